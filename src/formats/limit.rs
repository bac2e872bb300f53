//! How large each kind of input may be.

/// Room for every copy as a row of its own, and as many again for titles and notes.
pub const MOST_ROWS: usize = 200_000;
pub const MOST_CELLS: usize = 4_000_000;
pub const MOST_COLUMNS: usize = 500;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Limit {
    Deck,
    /// A deck's autosave, in which every line end takes two bytes.
    DeckAutosave,
    CardSet,
    Session,
    /// A set, a session or a workbook together with its pictures. The rest of it has its own limit.
    WithPictures,
}

impl Limit {
    pub fn bytes(self) -> usize {
        self.mebibytes() << 20
    }

    pub(super) fn mebibytes(self) -> usize {
        match self {
            Self::Deck => 128,
            Self::DeckAutosave => 260,
            Self::CardSet => 32,
            Self::Session => 64,
            Self::WithPictures => 512,
        }
    }
}
