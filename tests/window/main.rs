//! The window, driven as a user drives it: by the pointer, the keyboard, pastes and dropped files.

#![allow(clippy::unwrap_used)]

mod arena;
mod arena_check;
mod balance;
mod class;
mod design;
mod desktop;
mod driver;
mod form;
mod gallery;
mod hand_out;
mod layout;
mod open_table;
#[path = "../programs/phone.rs"]
mod phone;
mod phones;
mod pictures;
mod pile;
mod quitting;
mod resuming;
mod saving;
mod table;
mod table_rules;
mod workshop;
