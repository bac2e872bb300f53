//! What was last printed of each set, so that only what has changed need be printed again.
//!
//! It is kept in the saves folder, since a sheet has no place for it and printing never writes to its input.

use std::fs;
use std::path::{Path, PathBuf};

use super::error::FileError;
use super::folder::Saves;
use crate::export::Printed;
use crate::support::fingerprint;

const FOLDER: &str = "printed";

#[derive(Clone, Debug)]
pub struct PrintRecord {
    saves: Saves,
    path: PathBuf,
}

impl PrintRecord {
    /// A set is known by its sheet, or else by its own file or its name.
    pub fn of(saves: &Saves, known_by: &Path) -> Self {
        let whole = fs::canonicalize(known_by).unwrap_or_else(|_| known_by.to_owned());
        let name = format!("{:016x}.txt", fingerprint::of(whole.as_os_str().as_encoded_bytes()));
        Self { saves: saves.clone(), path: saves.root().join(FOLDER).join(name) }
    }

    /// A line that cannot be read costs only a card that is printed again.
    pub fn read(&self) -> Printed {
        let card = |line: &str| {
            let mut numbers = line.split(' ').map(|number| u64::from_str_radix(number, 16).ok());
            Some((numbers.next()??, (numbers.next()??, numbers.next()?? as usize)))
        };
        fs::read_to_string(&self.path).unwrap_or_default().lines().filter_map(card).collect()
    }

    pub fn add(&self, printed: Printed) -> Result<(), FileError> {
        let mut all = self.read();
        all.extend(printed);
        let lines: String =
            all.iter().map(|(name, (face, copies))| format!("{name:x} {face:x} {copies:x}\n")).collect();
        fs::create_dir_all(self.path.with_file_name("")).map_err(FileError::writing(&self.path))?;
        self.saves.disk.write(&self.path, lines.as_bytes())
    }
}
