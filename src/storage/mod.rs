//! The saves folder, safe writing, locks and autosave. Every file is read and written through here.

pub mod autosave;
mod busy_file;
mod disk;
mod error;
mod folder;
mod lock;
mod order;
mod output;
pub mod phone_keys;
mod picture_search;
pub mod pictures;
pub mod printed;
pub mod read;
pub mod recent;
pub mod resume;
pub mod save;
pub mod sheet_export;
pub mod sheet_pictures;
#[cfg(test)]
mod tests;
pub mod watch;

pub use disk::{Disk, Step};
pub use error::{FileError, FileErrorKind};
pub use folder::{Saves, file_name};
pub use lock::Lock;
