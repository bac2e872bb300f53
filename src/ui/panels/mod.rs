//! The four panels. Each owns its state and its dialogs, and knows nothing of the others.

pub mod arena;
mod bot_choice;
pub mod class;
mod move_log;
pub mod new_table;
pub mod open_table;
pub mod pile;
pub mod table;
pub mod workshop;
