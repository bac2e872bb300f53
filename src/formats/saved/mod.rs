//! The RON files that Pakli writes. Each begins with its kind and its format version.
//!
//! The structs in here are the formats. They are apart from the rule types so that a rename there
//! cannot break a save; a change here needs a new version and a migration.

pub mod arena;
pub mod card_set;
pub mod deck;
mod error;
mod header;
mod list;
mod mirror;
pub mod session;
pub mod settings;

use ron::extensions::Extensions;
use serde::Serialize;
use serde::de::DeserializeOwned;

pub use error::{Invalid, SavedError};
pub use header::{FileKind, VERSION, kind_of, looks_like_ron};

use super::{FormatError, Limit};

fn options() -> ron::Options {
    ron::Options::default().with_default_extension(Extensions::IMPLICIT_SOME)
}

fn parse<T: DeserializeOwned>(text: &str) -> Result<T, SavedError> {
    options().from_str(text).map_err(|error| SavedError::syntax(&error, text))
}

/// One card, player or move a line. It refuses to make a file that would be too large to read.
fn print(file: &impl Serialize, limit: Limit) -> Result<Vec<u8>, FormatError> {
    let layout = ron::ser::PrettyConfig::new().depth_limit(3).new_line("\n");
    let text = options().to_string_pretty(file, layout).expect("plain structs always serialise") + "\n";
    limit.check(text.len() as u64)?;
    Ok(text.into_bytes())
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// What an autosave knows beside its document.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Link {
    /// Whether the user has put any work into it.
    pub touched: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub file: Option<Origin>,
    /// Whether it has work that a named file has no place for: a long run's results, or a puzzle.
    #[serde(default, skip_serializing_if = "is_default")]
    pub progress: bool,
}

/// The named file that a document was read from or saved to.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, serde::Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Origin {
    pub path: String,
    /// Of the file's bytes at that time.
    pub fingerprint: u64,
    /// Whether the document has changed since.
    pub older: bool,
}

impl Link {
    /// For the user's own work, which no named file holds.
    pub const UNNAMED: Self = Self { touched: true, file: None, progress: false };

    /// The named file that, when it was last seen, held all that the autosave does.
    pub fn whole_copy(&self) -> Option<&Origin> {
        self.file.as_ref().filter(|file| !file.older && !self.progress)
    }

    pub fn note_edit(&mut self) {
        self.touched = true;
        self.file.iter_mut().for_each(|file| file.older = true);
    }
}
