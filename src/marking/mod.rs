//! Running a student's program. What counts as right is in each game's `check`.

pub mod command;
mod process_tree;
pub mod program;
