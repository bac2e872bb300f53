//! Judging plays: advice, plans, the bots, and the balance of a set.

pub mod advice;
pub mod balance;
pub mod chances;
mod choice;
mod greedy;
pub mod plan;
mod planner;
mod playout;
