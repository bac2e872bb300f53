//! Judging plays: advice, plans, the bots, and the balance of a set.

pub mod advice;
pub mod balance;
pub mod chances;
mod choice;
pub mod plan;
mod planner;
mod playout;
mod quick;
pub mod reason;
pub mod rivals;
