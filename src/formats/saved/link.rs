//! An autosave's link to its named file.

use super::files::link::{LinkFile, OriginFile};
use crate::document::{Link, Origin};

impl From<&Link> for LinkFile {
    fn from(link: &Link) -> Self {
        let Link { touched, file, progress } = link.clone();
        let file = file.map(|Origin { path, fingerprint, older }| OriginFile { path, fingerprint, older });
        Self { touched, file, progress }
    }
}

impl From<LinkFile> for Link {
    fn from(LinkFile { touched, file, progress }: LinkFile) -> Self {
        let file = file.map(|OriginFile { path, fingerprint, older }| Origin { path, fingerprint, older });
        Self { touched, file, progress }
    }
}
