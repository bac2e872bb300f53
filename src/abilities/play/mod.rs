//! Cards in play: from one mat up to a session with its history.

pub mod bot;
pub mod game;
pub mod history;
pub mod mat;
pub mod session;
pub mod table;
pub mod view;
