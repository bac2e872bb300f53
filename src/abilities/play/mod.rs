//! Cards in play: from one mat up to a session with its history.

mod aim;
pub mod bot;
mod draft;
pub mod event;
pub mod game;
pub mod history;
pub mod mat;
mod outlook;
mod resolve;
pub mod seat;
pub mod session;
pub mod standings;
pub mod table;
pub mod view;
