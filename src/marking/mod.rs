//! Building and running students' programs. What counts as right is in each game's `check`.

mod build;
pub mod class;
pub mod command;
mod process_tree;
pub mod program;
