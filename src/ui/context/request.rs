//! What can be asked of the window.

use std::path::PathBuf;
use std::sync::Arc;

use super::command::Command;
use super::files::{Export, FileUse, Intent, Output};
use crate::abilities::look::Picture;
use crate::abilities::open_play::Setup;
use crate::abilities::{CardSet, GameSize, SetSpec};
use crate::document::{Document, Kind, Pack, SheetSource};
use crate::open_table::FaceId;
use crate::storage::save::Overwrite;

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
    /// Ask the user for a file or folder.
    Choose(FileUse),
    /// The same, with the window's own dialog.
    ChooseHere(FileUse),
    Read(Intent, PathBuf),
    Write(Output, PathBuf, Overwrite),
    /// Go on in another saves folder.
    MoveSaves(PathBuf),
    /// Ask how to lay a table with these cards. With `true`, an open one is offered first.
    NewTable(Pack, bool),
    /// A game was begun with this set, which remembers its size if the workshop has it.
    Played(Arc<CardSet>, GameSize),
    /// An open table was laid with this set, which remembers how if the workshop has it.
    Laid(Pack, Setup),
    /// Keep a note on this card of the open table.
    Jot(FaceId, String),
    /// Show this set in the workshop, opening a copy of it there if the workshop has no version of it.
    EditCards(Arc<CardSet>),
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
    /// Select the card in this place in the workshop, and show its form.
    EditCard(usize),
    /// Give the back of the selected card's deck this picture.
    SetBackPicture(Picture),
    /// Put the table back to the point after this many moves.
    GoToMove(usize),
    PlayOnPhones,
    RetryAutosaves,
    StopExports,
    QuitAnyway,
}

impl Intent {
    pub fn ask_which(self) -> Request {
        Request::Choose(FileUse::Read(self))
    }
}

impl Export {
    pub fn ask_where(self) -> Request {
        Request::Choose(FileUse::Write(Output::Export(self)))
    }
}

impl FileUse {
    /// What follows once the user has chosen.
    pub fn with(self, path: PathBuf, overwrite: Overwrite) -> Request {
        match self {
            Self::Read(intent) => Request::Read(intent, path),
            Self::Write(output) => Request::Write(output, path, overwrite),
            Self::SavesFolder => Request::MoveSaves(path),
        }
    }
}
