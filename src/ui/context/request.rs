//! What can be asked of the window.

use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use crate::abilities::look::{Back, Picture};
use crate::abilities::{CardId, CardSet, GameSize, SetSpec};
use crate::document::{Document, Kind, SheetSource};
use crate::export::ImageKind;
use crate::pile::cases::Dealing;
use crate::storage::save::Overwrite;
use crate::support::parallel::Progress;

/// Asked for while drawing, and carried out afterwards.
#[derive(Clone)]
pub enum Request {
    Run(Command),
    /// Put this in its panel as an unnamed document, and go there.
    Begin {
        document: Box<Document>,
        is_own_work: bool,
    },
    /// Save this panel's document, whichever panel is in view by then.
    Save(Kind),
    /// Ask the user for a file or folder, then do the action.
    Choose(FileAction),
    /// The same, with the window's own dialog.
    ChooseHere(FileAction),
    /// Do the action with this path.
    Use(FileAction, PathBuf, Overwrite),
    NewTable(Arc<CardSet>),
    /// A game was begun with this set, which remembers its size if the workshop has it.
    Played(Arc<CardSet>, GameSize),
    /// Show this set's balance in the workshop, opening a copy of it there if need be.
    Balance(Arc<CardSet>),
    /// Take these cards into the workshop: as a new set, or as an edit of the open one.
    Imported {
        spec: Arc<SetSpec>,
        source: Option<SheetSource>,
        as_edit: bool,
    },
    /// Show what reading the workshop's sheet again would change.
    ReloadSheet,
    /// Give the workshop's selected card this picture, or with `None` one by its name.
    SetPicture(Option<Picture>),
    /// Give the workshop's set this back.
    SetBack(Back),
    /// The same for only its picture.
    SetBackPicture(Picture),
    /// Put the table back to the point after this many moves.
    GoToMove(usize),
    RetryAutosaves,
    StopExports,
    QuitAnyway,
}

/// Makes the bytes of an export, or says in words why not.
pub type Maker = Arc<dyn Fn(&Progress) -> Result<Vec<u8>, String> + Send + Sync>;

/// What a file or folder is wanted for.
#[derive(Clone)]
pub enum FileAction {
    Open,
    /// A document's own named file, in place of the document.
    Reopen,
    /// A deck file with bad lines, to be mended in the editor.
    OpenAsText,
    CardsForTable,
    Import,
    /// For the workshop's selected card.
    Picture,
    /// For the back of the workshop's set.
    BackPicture,
    /// For the dialog in front, which reads it itself.
    ForDialog,
    /// The same, for a solution to check, which may be a file of any kind.
    Program,
    /// Read this sheet again, into the open card set.
    Reload(Box<SheetSource>, Arc<SetSpec>),
    Save(Kind),
    Export {
        name: String,
        extension: &'static str,
        make: Maker,
    },
    /// A set as CSV, with its pictures.
    ExportSheet(Arc<CardSet>),
    Images {
        set: Arc<CardSet>,
        cards: Arc<[CardId]>,
        kind: ImageKind,
    },
    Tests {
        count: usize,
        dealing: Dealing,
    },
    SavesFolder,
}
