//! Cards in play: from one mat up to a session with its history.

mod aim;
pub mod bot;
pub mod change;
pub mod event;
pub mod forecast;
pub mod game;
pub mod history;
pub mod mat;
mod resolve;
pub mod seat;
pub mod session;
mod simple;
pub mod table;
pub mod view;
