//! The secrets by which phones find their way back to a table after a restart. They are kept apart from any
//! save, which may be handed on, and only their owner can read them.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::folder::Saves;
use super::resume::files_in;
use crate::support::fingerprint;
use crate::support::logging::OrLog;

const PREFIX: &str = "phones-";
/// The guests of an earlier evening do not get in again.
const KEPT_FOR: Duration = Duration::from_secs(12 * 60 * 60);

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Keys {
    pub code: String,
    /// By seat.
    pub seats: Vec<Option<String>>,
    pub port: u16,
}

pub struct KeysFile {
    saves: Saves,
    path: PathBuf,
}

impl KeysFile {
    /// `table` tells a table from others. The keys of tables long since left are cleared away.
    pub fn of(saves: &Saves, table: &str) -> Self {
        let is_keys =
            |path: &Path| path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(PREFIX));
        for (path, date) in files_in(&saves.autosaves()) {
            if is_keys(&path) && date.elapsed().is_ok_and(|age| age > KEPT_FOR) {
                std::fs::remove_file(path).or_log("remove old keys");
            }
        }
        let name = format!("{PREFIX}{:016x}.json", fingerprint::of(table.as_bytes()));
        Self { saves: saves.clone(), path: saves.autosaves().join(name) }
    }

    pub fn read(&self) -> Option<Keys> {
        serde_json::from_slice(&std::fs::read(&self.path).ok()?).ok()
    }

    /// Without the file a game goes on, and only a restart means scanning again.
    pub fn write(&self, keys: &Keys) {
        self.saves.prepare().or_log("make the saves folder");
        let write = || -> std::io::Result<()> {
            // Made for its owner alone.
            let mut file = tempfile::NamedTempFile::new_in(self.saves.autosaves())?;
            file.write_all(&serde_json::to_vec(keys)?)?;
            file.persist(&self.path)?;
            Ok(())
        };
        write().or_log("keep the phones' keys");
    }
}
