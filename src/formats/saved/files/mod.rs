//! The formats, as structs. A version only adds optional fields and variants, so these read every earlier one too.

pub mod arena;
pub mod card_set;
pub mod deck;
pub mod layout;
pub mod link;
pub mod open_play;
pub mod open_table;
pub mod player;
pub mod report;
mod rules;
pub mod session;
pub mod settings;
