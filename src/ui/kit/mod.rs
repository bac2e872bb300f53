//! The theme and the controls that the window is built from. It knows no game.

pub mod alt_gr;
pub mod charts;
pub mod drop_down;
pub mod focus;
pub mod job;
pub mod layout;
pub mod memo;
pub mod painted;
pub mod scrolling;
pub mod table;
pub mod theme;
pub mod widgets;
