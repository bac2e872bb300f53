//! What is around the panels: the bar, notices, files and the start of the program.

mod announcer;
mod app;
mod bar;
mod dialogs;
mod files;
mod launch;
mod notices;
mod open_document;
mod pages;
mod phone_strip;
mod placement;
mod renderer;
#[cfg(unix)]
mod signals;

pub use app::{App, Launch};
pub use launch::main;
