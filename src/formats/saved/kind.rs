//! The kinds of RON file, and the version of each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    Session,
    OpenTable,
    CardSet,
    /// The workshop's autosave, which need not be a valid set.
    CardDraft,
    Arena,
    /// The pile panel's autosave. A named deck is plain text.
    Deck,
    Settings,
}

impl FileKind {
    pub const ALL: [Self; 7] = [
        Self::Session,
        Self::OpenTable,
        Self::CardSet,
        Self::CardDraft,
        Self::Arena,
        Self::Deck,
        Self::Settings,
    ];

    pub fn word(self) -> String {
        let word = match self {
            Self::Session => "table-session",
            Self::OpenTable => "open-table",
            Self::CardSet => "card-set",
            Self::CardDraft => "card-draft",
            Self::Arena => "arena-setup",
            Self::Deck => "deck-draft",
            Self::Settings => "window-settings",
        };
        word.to_owned()
    }

    /// The version that is written. Every one from 1 up to it is read.
    pub fn version(self) -> u64 {
        match self {
            Self::Session | Self::OpenTable | Self::CardSet | Self::CardDraft => 3,
            Self::Arena | Self::Deck | Self::Settings => 2,
        }
    }
}
