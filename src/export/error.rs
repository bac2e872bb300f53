//! Why cards could not be handed out.

use crate::messages::{Language, Say, tr};

#[derive(Clone, Debug, PartialEq)]
pub enum PrintError {
    NoCopies,
    Cancelled,
    Pdf(String),
    Image(String),
}

impl Say for PrintError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::NoCopies => tr!(lang, "print-no-copies"),
            Self::Cancelled => tr!(lang, "print-cancelled"),
            Self::Image(detail) => tr!(lang, "images-failed", detail = detail),
            Self::Pdf(detail) => tr!(lang, "print-failed", detail = detail),
        }
    }
}
