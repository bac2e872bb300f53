//! What panels and dialogs are given, and how they ask for things without knowing the shell.

mod command;
mod cx;
pub mod dialog;
mod files;
mod notice;
mod panel;
mod request;

pub use command::Command;
pub use cx::{Change, Cx, Dialog, Outbox};
pub use dialog::Question;
pub use files::{Export, ExportError, ExportTarget, Exported, FileUse, Intent, Output};
pub use notice::Notice;
pub use panel::{Gesture, Panel, Step};
pub use request::Request;
