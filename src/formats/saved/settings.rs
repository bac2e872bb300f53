//! What the window remembers between starts, beside the documents.

use serde::{Deserialize, Serialize};

use super::session::PlayerFile;
use super::{FileKind, SavedError, VERSION, kind_of, parse, print};
use crate::document::Kind;
use crate::formats::{FormatError, Limit};
use crate::messages::Language;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum ThemeChoice {
    #[default]
    System,
    Dark,
    Light,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Settings {
    kind: String,
    version: u64,
    /// A language's code. Without one, the system's is used.
    pub language: Option<String>,
    pub theme: ThemeChoice,
    pub zoom: f32,
    pub window: [f32; 2],
    pub maximised: bool,
    pub panel: Kind,
    pub slide_cards: bool,
    pub cover_hands: bool,
    /// Named files, the latest first.
    pub recent: Vec<String>,
    pub new_table: Option<TableChoices>,
}

/// The last choices for a new table. The seed is not among them, so that each deal is fresh.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TableChoices {
    pub free: bool,
    pub players: Vec<PlayerFile>,
    pub hand: usize,
    /// Without a number, the usual one for so many players.
    pub rounds: Option<usize>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            kind: FileKind::Settings.word(),
            version: VERSION,
            language: None,
            theme: ThemeChoice::System,
            zoom: 1.0,
            window: [1280.0, 800.0],
            maximised: false,
            panel: Kind::Deck,
            slide_cards: true,
            cover_hands: true,
            recent: Vec::new(),
            new_table: None,
        }
    }
}

impl Settings {
    pub const ZOOMS: std::ops::RangeInclusive<f32> = 0.5..=3.0;
    pub const SMALLEST_WINDOW: [f32; 2] = [640.0, 400.0];

    pub fn read(text: &str) -> Result<Self, SavedError> {
        if kind_of(text)? != FileKind::Settings {
            return Err(SavedError::NoHeader);
        }
        // A silly number must not make a window that cannot be used to put it right.
        let (mut settings, usual): (Self, Self) = (parse(text)?, Self::default());
        if !Self::ZOOMS.contains(&settings.zoom) {
            settings.zoom = usual.zoom;
        }
        if !settings
            .window
            .iter()
            .zip(Self::SMALLEST_WINDOW)
            .all(|(side, least)| (least..=8192.0).contains(side))
        {
            settings.window = usual.window;
        }
        Ok(settings)
    }

    pub fn language_or(&self, system: Language) -> Language {
        self.language.as_deref().map_or(system, Language::for_locale)
    }

    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        print(self, Limit::Session)
    }
}
