//! What went wrong with which file.

use std::io;
use std::path::{Path, PathBuf};

use super::busy_file::is_in_use;
use crate::document::Kind;
use crate::face::picture::PictureError;
use crate::formats::FormatError;
use crate::messages::{Language, Say, tr};

#[derive(Clone, Debug, PartialEq)]
pub struct FileError {
    pub path: PathBuf,
    pub kind: Box<FileErrorKind>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum FileErrorKind {
    Read(IoCause),
    /// The file is still the old one.
    Write(IoCause),
    /// The file is the new one, but a power cut could still bring the old one back.
    Unsynced(IoCause),
    Format(FormatError),
    /// The work cannot be written as it stands.
    Unfit(FormatError),
    WrongKind(Kind),
    Picture(PictureError),
    InUse,
    Changed,
    Deleted,
    Exists,
    /// It is not as Pakli last exported it.
    Foreign,
    BadName,
    AmongAutosaves,
}

/// An I/O error that can be copied.
#[derive(Clone, Debug, PartialEq)]
pub struct IoCause(pub io::ErrorKind, String);

impl From<io::Error> for IoCause {
    fn from(error: io::Error) -> Self {
        Self(if is_in_use(&error) { io::ErrorKind::ResourceBusy } else { error.kind() }, error.to_string())
    }
}

impl FileErrorKind {
    pub fn at(self, path: &Path) -> FileError {
        FileError { path: path.to_owned(), kind: Box::new(self) }
    }
}

impl FileError {
    pub(super) fn reading(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| FileErrorKind::Read(error.into()).at(path)
    }

    pub(super) fn writing(path: &Path) -> impl Fn(io::Error) -> Self {
        move |error| FileErrorKind::Write(error.into()).at(path)
    }

    pub fn in_format<E: Into<FormatError>>(path: &Path) -> impl Fn(E) -> Self {
        move |error| FileErrorKind::Format(error.into()).at(path)
    }

    pub fn unfit(path: &Path) -> impl Fn(FormatError) -> Self {
        move |error| FileErrorKind::Unfit(error).at(path)
    }

    /// Whether the user's word is all that it takes to write the file.
    pub fn is_in_the_way(&self) -> bool {
        matches!(*self.kind, FileErrorKind::Exists | FileErrorKind::Foreign)
    }

    pub fn is_not_found(&self) -> bool {
        matches!(*self.kind, FileErrorKind::Read(IoCause(io::ErrorKind::NotFound, _)))
    }

    /// Whether it could not be read because another program has it open.
    pub(super) fn is_in_use(&self) -> bool {
        matches!(*self.kind, FileErrorKind::Read(IoCause(io::ErrorKind::ResourceBusy, _)))
    }

    pub fn is_from_a_newer_release(&self) -> bool {
        matches!(&*self.kind, FileErrorKind::Format(error) if error.is_from_a_newer_release())
    }

    /// Whether the file could be read, and its content is what is wrong.
    pub fn is_damage(&self) -> bool {
        matches!(*self.kind, FileErrorKind::Format(_) | FileErrorKind::WrongKind(_))
            && !self.is_from_a_newer_release()
    }
}

impl Say for IoCause {
    fn say(&self, lang: Language) -> String {
        use io::ErrorKind::*;
        match self.0 {
            NotFound => tr!(lang, "io-not-found"),
            PermissionDenied | ReadOnlyFilesystem => tr!(lang, "io-not-allowed"),
            StorageFull | QuotaExceeded => tr!(lang, "io-full"),
            ResourceBusy => tr!(lang, "io-held"),
            IsADirectory => tr!(lang, "io-is-a-folder"),
            NotADirectory | AlreadyExists => tr!(lang, "io-not-a-folder"),
            _ => self.1.clone(),
        }
    }
}

impl Say for FileErrorKind {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Read(cause) => tr!(lang, "file-read", cause = cause.say(lang)),
            Self::Write(cause) => tr!(lang, "file-write", cause = cause.say(lang)),
            Self::Unsynced(cause) => tr!(lang, "file-unsynced", cause = cause.say(lang)),
            Self::Format(error) => error.say(lang),
            Self::Unfit(error) => tr!(lang, "file-unfit", cause = error.say(lang)),
            Self::WrongKind(kind) => tr!(lang, "file-wrong-kind", kind = kind.say(lang).to_lowercase()),
            Self::Picture(error) => error.say(lang),
            Self::InUse => tr!(lang, "file-in-use"),
            Self::Changed => tr!(lang, "file-changed"),
            Self::Deleted => tr!(lang, "file-deleted"),
            Self::Exists => tr!(lang, "file-exists"),
            Self::Foreign => tr!(lang, "file-foreign"),
            Self::BadName => tr!(lang, "file-bad-name"),
            Self::AmongAutosaves => tr!(lang, "file-among-autosaves"),
        }
    }
}

impl Say for FileError {
    fn say(&self, lang: Language) -> String {
        lang.at(self.path.display().to_string(), self.kind.say(lang))
    }
}
