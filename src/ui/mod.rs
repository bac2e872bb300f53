//! The window. It turns gestures into moves and states into pictures, and holds no rules.

mod app;
mod arena;
mod bar;
mod carry;
mod charts;
mod command;
mod desk;
mod dialogs;
mod drop_down;
mod felt;
mod files;
mod focus;
mod job;
mod launch;
mod motion;
mod notices;
mod paint;
mod panel;
mod pile;
mod scrolling;
mod search;
mod table;
mod theme;
mod widgets;
mod workshop;

pub use app::App;
pub use launch::{Launch, main};
