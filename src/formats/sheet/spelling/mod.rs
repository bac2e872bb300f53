//! How a sheet spells each kind of rule. A file reads its kind and writes it, so the two agree.

pub mod action;
pub mod category;
pub mod condition;
pub mod extra;
pub mod names;
pub mod target;
mod words;
