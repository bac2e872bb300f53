//! The saved table that a `table` command reads and changes.

use std::path::PathBuf;

use clap::Args;

use super::output::Outcome;
use crate::document::{AnyTable, Link, Work};
use crate::storage::{Disk, FileError, Lock, read};

#[derive(Args)]
pub struct Save {
    /// The session's .ron file, which the window opens too
    pub save: PathBuf,
}

/// A table whose file nothing else can change meanwhile.
pub struct Locked {
    pub table: AnyTable,
    path: PathBuf,
    link: Option<Link>,
    _lock: Lock,
}

impl Save {
    pub fn read(&self) -> Outcome<AnyTable> {
        Ok(read::work(&self.save)?.0)
    }

    pub fn lock(&self) -> Outcome<Locked> {
        let _lock = Lock::take(&self.save)?;
        let (table, link) = read::work(&self.save)?;
        Ok(Locked { table, path: self.save.clone(), link, _lock })
    }
}

impl Locked {
    pub fn write(&mut self) -> Result<(), FileError> {
        let document = self.table.clone().into_document();
        let bytes = match &mut self.link {
            Some(link) => {
                link.note_edit();
                document.write_autosave(link)
            }
            None => document.write(),
        };
        Disk::default().write(&self.path, &bytes.map_err(FileError::unfit(&self.path))?)
    }
}
