//! What a user of the library and of `pakli-cli` sees.

#![allow(clippy::unwrap_used)]

mod balance;
mod cards;
mod check_arena;
mod check_class;
mod check_pile;
mod designs;
mod exercises;
mod hand_out;
mod layers;
mod open_table;
mod other_sheets;
mod phone;
mod phones;
mod pile;
mod program;
mod reloading;
mod replacing;
mod rules;
mod table;
mod twenty_one;
mod usage;
mod whole_design;
