//! How an open document stands to its named file.

/// What an autosave knows beside its document.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Link {
    /// Whether the user has put any work into it.
    pub touched: bool,
    pub file: Option<Origin>,
    /// Whether it has work that a named file has no place for: a long run's results, a tally or a puzzle.
    pub progress: bool,
}

/// The named file that a document was read from or saved to.
#[derive(Clone, Debug, PartialEq, Eq)]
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

    /// Whether it is still a sample or a blank, with nothing of the user's in it.
    pub fn is_untouched(&self) -> bool {
        !self.touched && self.file.is_none()
    }

    pub fn note_edit(&mut self) {
        self.touched = true;
        if let Some(file) = &mut self.file {
            file.older = true;
        }
    }
}
