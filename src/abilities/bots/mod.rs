//! Judging plays: advice, plans, the bots, and the balance of a set.

pub mod advice;
pub mod balance;
mod choice;
mod greedy;
pub mod plan;
mod planner;
