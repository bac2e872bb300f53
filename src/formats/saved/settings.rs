//! What the window remembers between starts, beside the documents.

use super::files::settings::{PaceFile, PanelFile, PuzzlesFile, SettingsFile, TableChoicesFile, ThemeFile};
use super::header::{kind_of, read_file};
use super::kind::FileKind;
use super::mirror::mirror;
use super::syntax::print;
use crate::abilities::session::Participant;
use crate::document::Kind;
use crate::formats::error::FormatError;
use crate::formats::error::saved::SavedError;
use crate::formats::limit::Limit;
use crate::messages::Language;
use crate::pile::puzzle::Record;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ThemeChoice {
    #[default]
    System,
    Dark,
    Light,
}

/// How long a bot's move is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    Slow,
    Normal,
    Fast,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Settings {
    /// A language's code. Without one, the system's is used.
    pub language: Option<String>,
    pub theme: ThemeChoice,
    pub zoom: f32,
    pub window: [f32; 2],
    pub maximised: bool,
    pub panel: Kind,
    pub slide_cards: bool,
    pub cover_hands: bool,
    pub bot_pace: Pace,
    /// Here and not with the deck, since it outlasts any one deck.
    pub puzzles: Record,
    /// Named files, the latest first.
    pub recent: Vec<String>,
    pub new_table: Option<TableChoices>,
}

/// The last choices for a new table. The seed is not among them, so that each deal is fresh.
#[derive(Clone, Debug, PartialEq)]
pub struct TableChoices {
    pub free: bool,
    pub players: Vec<Participant>,
    pub hand: usize,
    /// Without a number, the usual one for so many players.
    pub rounds: Option<usize>,
}

mirror!(ThemeFile of ThemeChoice { System, Dark, Light });
mirror!(PaceFile of Pace { Slow, Normal, Fast });
mirror!(PanelFile of Kind { Deck, Arena, Table, Cards });

impl Default for Settings {
    fn default() -> Self {
        SettingsFile::default().into()
    }
}

impl From<SettingsFile> for Settings {
    fn from(file: SettingsFile) -> Self {
        let PuzzlesFile { begun, solved, without_hints } = file.puzzles;
        let new_table = file.new_table.map(|table| TableChoices {
            free: table.free,
            players: table.players.into_iter().map(Into::into).collect(),
            hand: table.hand,
            rounds: table.rounds,
        });
        Self {
            language: file.language,
            theme: file.theme.into(),
            zoom: file.zoom,
            window: file.window,
            maximised: file.maximised,
            panel: file.panel.into(),
            slide_cards: file.slide_cards,
            cover_hands: file.cover_hands,
            bot_pace: file.bot_pace.into(),
            puzzles: Record { begun, solved, without_hints },
            recent: file.recent,
            new_table,
        }
    }
}

impl From<Settings> for SettingsFile {
    fn from(settings: Settings) -> Self {
        let Record { begun, solved, without_hints } = settings.puzzles;
        let new_table = settings.new_table.map(|table| TableChoicesFile {
            free: table.free,
            players: table.players.into_iter().map(Into::into).collect(),
            hand: table.hand,
            rounds: table.rounds,
        });
        Self {
            kind: FileKind::Settings.word(),
            version: FileKind::Settings.version(),
            language: settings.language,
            theme: settings.theme.into(),
            zoom: settings.zoom,
            window: settings.window,
            maximised: settings.maximised,
            panel: settings.panel.into(),
            slide_cards: settings.slide_cards,
            cover_hands: settings.cover_hands,
            bot_pace: settings.bot_pace.into(),
            puzzles: PuzzlesFile { begun, solved, without_hints },
            recent: settings.recent,
            new_table,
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
        let mut settings = Self::from(read_file::<SettingsFile>(text)?);
        let usual = Self::default();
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
        print(&SettingsFile::from(self.clone()), Limit::Session)
    }
}
