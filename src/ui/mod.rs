//! The window. It turns gestures into moves and states into pictures, and holds no rules.
//!
//! Imports go one way: `shell → panels → context → cards → kit`.

mod cards;
mod context;
mod kit;
mod panels;
mod shell;

pub use shell::{App, Launch, main};
