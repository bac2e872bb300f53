//! What a file is wanted for. That is said where the user asks, and travels with the request.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::abilities::SetSpec;
use crate::document::{Kind, SheetSource};
use crate::storage::save::{Overwrite, export, export_all};
use crate::storage::{Disk, FileError};
use crate::support::parallel::Progress;

#[derive(Clone)]
pub enum FileUse {
    Read(Intent),
    Write(Output),
    SavesFolder,
}

/// What the user means by a file that is to be read.
#[derive(Clone)]
pub enum Intent {
    /// Whatever it holds goes to the panel for that.
    Open,
    /// The same, but a set or a sheet is to be played with.
    OpenAtTable,
    /// Its cards are to be played with, even a session's.
    CardsForTable,
    /// Plain text is a sheet, and not a deck.
    Import,
    /// A deck file with bad lines, to be mended in the editor.
    MendDeck,
    /// Read this sheet again, into these cards.
    Reload(Box<SheetSource>, Arc<SetSpec>),
    /// For the workshop's selected card.
    CardPicture,
    BackPicture,
    /// For the dialog in front, which reads it itself.
    ForDialog,
    /// The same, for a solution to check, which may be a file of any kind.
    Program,
    /// The same, for the work that a class has handed in.
    ClassZip,
    ClassFolder,
}

#[derive(Clone)]
pub enum Output {
    Save(Kind),
    Export(Export),
}

/// Something to write that Pakli can make again. It is made off the UI thread.
#[derive(Clone)]
pub struct Export {
    /// The name to offer, and its extension. An export without one fills a folder.
    pub file: Option<(String, &'static str)>,
    pub write: Arc<dyn Fn(ExportTarget) -> Exported + Send + Sync>,
}

/// Where an export goes.
pub struct ExportTarget<'a> {
    pub disk: &'a Disk,
    pub path: &'a Path,
    pub overwrite: Overwrite,
    pub progress: &'a Progress,
}

/// On success, where a file that could not be read was kept.
pub type Exported = Result<Option<PathBuf>, ExportError>;

pub enum ExportError {
    /// With the reason in words.
    NotMade(String),
    NotWritten(FileError),
}

impl From<String> for ExportError {
    fn from(why: String) -> Self {
        Self::NotMade(why)
    }
}

impl From<FileError> for ExportError {
    fn from(error: FileError) -> Self {
        Self::NotWritten(error)
    }
}

impl Export {
    pub fn new(
        file: Option<(String, &'static str)>,
        write: impl Fn(ExportTarget) -> Exported + Send + Sync + 'static,
    ) -> Self {
        Self { file, write: Arc::new(write) }
    }

    /// `make` gives each file's name and text.
    pub fn folder(make: impl Fn() -> Vec<(String, String)> + Send + Sync + 'static) -> Self {
        Self::new(None, move |to| {
            export_all(to.disk, to.path, &make(), to.overwrite, to.progress)?;
            Ok(None)
        })
    }

    /// `make` gives the file's bytes, or says in words why not.
    pub fn file(
        name: String,
        extension: &'static str,
        make: impl Fn(&Progress) -> Result<Vec<u8>, String> + Send + Sync + 'static,
    ) -> Self {
        Self::new(Some((name, extension)), move |to| {
            let bytes = make(to.progress)?;
            Ok(if to.progress.is_cancelled() {
                None
            } else {
                export(to.disk, to.path, &bytes, to.overwrite)?
            })
        })
    }
}
