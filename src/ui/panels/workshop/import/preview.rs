//! What some choices make of a sheet. It reads every row, so it is worked out off the UI thread.

use std::collections::HashSet;
use std::sync::Arc;

use crate::abilities::{CardId, CardSet, SetSpec};
use crate::document::{Choices, LastRead, SheetSource, Sheets};
use crate::face::card::Looks;
use crate::formats::FormatError;
use crate::formats::reload::{self, Changes, Conflict, Reload, SheetWins};
use crate::formats::sheet::{Book, Import};
use crate::messages::Country;
use crate::storage::sheet_pictures::SheetPictures;
use crate::support::parallel::Progress;

#[derive(Clone)]
pub enum Destination {
    NewSet,
    /// In place of this set's cards, as one edit.
    Reload(Arc<SetSpec>),
    /// Added to the open set.
    Paste,
    Table,
}

/// What stays the same while the user chooses.
pub struct Subject {
    pub bytes: Vec<u8>,
    /// As it was last read, or with only its path. Pasted rows have none.
    pub source: Option<SheetSource>,
    pub destination: Destination,
    pub country: Country,
    pub pictures: SheetPictures,
}

/// A sheet's cells in one encoding.
pub struct Opened {
    pub book: Book,
    encoding: Option<String>,
    /// For each of several sheets.
    pub card_counts: Vec<usize>,
}

impl Opened {
    pub fn new(subject: &Subject, encoding: Option<String>) -> Result<Self, FormatError> {
        let book = Book::read(&subject.bytes, encoding.as_deref(), subject.country)?;
        let names = book.grids.iter().filter_map(|grid| grid.name.clone()).filter(|_| book.grids.len() > 1);
        let count = |name| {
            Import::new(&book, &Choices { sheets: Sheets::Named(vec![name]), ..Choices::default() })
                .spec
                .cards
                .len()
        };
        Ok(Self { card_counts: names.map(count).collect(), book, encoding })
    }
}

pub struct Preview {
    pub opened: Arc<Opened>,
    /// For a reload, its cards are merged with the set's.
    pub import: Import,
    pub set: Arc<CardSet>,
    /// The cards that need no mending.
    pub sound: Arc<[CardId]>,
    pub looks: Looks,
    pub merge: Option<Merge>,
    pub last_read: Arc<LastRead>,
}

/// What a reload would do to the set.
pub struct Merge {
    pub changes: Changes,
    pub conflicts: Vec<Conflict>,
    pub edited: Vec<String>,
    pub kept_pictures: usize,
}

impl Preview {
    pub fn new(
        subject: &Subject,
        mut opened: Arc<Opened>,
        choices: &Choices,
        wins: &SheetWins,
        progress: &Progress,
    ) -> Result<Self, FormatError> {
        if opened.encoding != choices.encoding {
            opened = Arc::new(Opened::new(subject, choices.encoding.clone())?);
        }
        let mut import = Import::new(&opened.book, choices);
        // The set's own layout says which columns name pictures, and how large those are.
        if let Destination::Reload(old) = &subject.destination {
            import.spec.decks = old.decks_with(&import.spec);
        }
        subject.pictures.take_in(&mut import, progress);
        import.notes.extend(import.left_off());
        let (merge, last_read) = match (&subject.source, &subject.destination) {
            (Some(source), Destination::Reload(old)) => {
                let Reload { spec, last_read, conflicts, edited, kept_pictures } =
                    Reload::new(old, &source.last_read, &import.spec, wins);
                let changes = Changes::between(old, &spec);
                import.spec = spec;
                (Some(Merge { changes, conflicts, edited, kept_pictures }), last_read)
            }
            _ => (None, reload::first_read(&import.spec)),
        };
        let (set, faults) = CardSet::with_faults(&import.spec);
        let faulty: HashSet<_> = faults.iter().filter_map(|fault| fault.card()).collect();
        let sound = set.ids().filter(|card| !faulty.contains(&card.index())).collect();
        Ok(Self {
            opened,
            looks: Looks::of(&set),
            import,
            set: Arc::new(set),
            sound,
            merge,
            last_read: Arc::new(last_read),
        })
    }
}
