//! Telling from a file's content what it holds, and reading and writing it as that.

use std::sync::Arc;

use super::deck::{self, Reading};
use super::error::FormatError;
use super::error::deck::Cause;
use super::error::saved::SavedError;
use super::limit::Limit;
use super::saved::card_set::SetMetadata;
use super::saved::header::{kind_of, looks_like_ron};
use super::saved::kind::FileKind;
use super::saved::pictures::Beside;
use super::sheet::{self, Outline};
use super::{saved, text};
use crate::abilities::CardSet;
use crate::abilities::look::{OwnPicture, Picture};
use crate::document::{CardsWork, DeckWork, Document, Link};

impl Document {
    /// As a named file. Work that would not read back, being half done, is refused.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        match self {
            Self::Deck(work) => {
                let text = work.text.now();
                Limit::Deck.check(text.len() as u64)?;
                check_deck(&text::decode(text.as_bytes())?).map(|()| text.as_bytes().to_vec())
            }
            Self::Arena(work) => saved::arena::write(work, None),
            Self::Table(work) => saved::session::write(work, None),
            Self::OpenTable(work) => saved::open_table::write(work, None),
            Self::Cards(work) => {
                let set = CardSet::from_spec(&work.to_spec()).map_err(SavedError::Set)?;
                saved::card_set::write(
                    &set,
                    &SetMetadata { sheet: work.sheet().cloned(), reports: work.reports.clone() },
                )
            }
        }
    }

    /// The set that a table plays with, remembering how it is played there.
    pub fn set_as_played(&self) -> Option<CardSet> {
        match self {
            Self::Table(work) => Some(work.session.set_as_played()),
            Self::OpenTable(work) => work.set_as_played(),
            Self::Deck(_) | Self::Arena(_) | Self::Cards(_) => None,
        }
    }

    /// The pictures that its autosave names and does not hold.
    pub fn own_pictures(&self) -> Vec<&Arc<OwnPicture>> {
        match self {
            Self::Deck(_) | Self::Arena(_) => Vec::new(),
            Self::Table(work) => work.session.table().set().own_pictures().collect(),
            Self::OpenTable(work) => work.pack.set().into_iter().flat_map(|set| set.own_pictures()).collect(),
            Self::Cards(work) => {
                let states = work.draft.to_save().into_iter().flatten().chain([work.draft.now()]);
                let pictures = states.flat_map(|state| {
                    let of_cards =
                        state.cards.iter().flat_map(|card| card.pictures()).filter_map(Picture::own);
                    of_cards.chain(state.header.shared_pictures())
                });
                pictures.collect()
            }
        }
    }

    pub fn write_autosave(&self, link: &Link) -> Result<Vec<u8>, FormatError> {
        match self {
            Self::Deck(work) => saved::deck::write(work, link),
            Self::Arena(work) => saved::arena::write(work, Some(link)),
            Self::Table(work) => saved::session::write(work, Some(link)),
            Self::OpenTable(work) => saved::open_table::write(work, Some(link)),
            Self::Cards(work) => saved::card_set::write_draft(work, link),
        }
    }
}

/// What a file turned out to hold.
#[derive(Clone, Debug)]
pub enum Content {
    /// With its link, if it is an autosave.
    Document(Box<Document>, Option<Link>),
    /// How its bytes are read depends on what the user chooses.
    Sheet,
}

/// What a file's start and name say it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Form {
    Ron(Option<FileKind>),
    Sheet,
    Deck,
}

impl Form {
    /// How much of a file [`Self::of`] wants.
    pub const HEAD: usize = 1 << 16;

    /// The name counts only where the content says nothing, as in a file that was cut short.
    pub fn of(head: &[u8], extension: &str) -> Self {
        if sheet::is_workbook(head) {
            return Self::Sheet;
        }
        let start = text::decode_start(head).unwrap_or_else(|_| String::from_utf8_lossy(head).into_owned());
        if looks_like_ron(&start) {
            return Self::Ron(kind_of(&start).ok());
        }
        let (outline, reading) = (sheet::outline(&start), Reading::of(&start));
        let mostly = |is: fn(&Cause) -> bool| {
            2 * reading.faults.iter().filter(|fault| is(&fault.cause)).count() > reading.faults.len()
        };
        let has_strange_words = mostly(|cause| matches!(cause, Cause::Unknown(_) | Cause::NoCard));
        match extension.to_ascii_lowercase().as_str() {
            _ if outline == Outline::CardSheet => Self::Sheet,
            _ if reading.cards.len() > reading.fault_count => Self::Deck,
            "ron" => Self::Ron(None),
            _ if outline != Outline::NamedTable && mostly(|cause| *cause == Cause::ExtraColumn) => Self::Deck,
            "csv" | "tsv" | "xlsx" | "ods" => Self::Sheet,
            _ if outline == Outline::NamedTable || outline == Outline::Table && has_strange_words => {
                Self::Sheet
            }
            // Lines with no playing card among them are names or phrases.
            _ if reading.cards.is_empty() && reading.fault_count > 2 && has_strange_words => Self::Sheet,
            _ => Self::Deck,
        }
    }

    pub fn limit(self) -> Limit {
        match self {
            Self::Ron(Some(FileKind::CardSet)) | Self::Sheet => Limit::CardSet,
            Self::Ron(Some(FileKind::Deck)) => Limit::DeckAutosave,
            Self::Ron(_) => Limit::Session,
            Self::Deck => Limit::Deck,
        }
    }

    /// For the whole of a file that begins so.
    pub fn limit_with_pictures(self, head: &[u8]) -> Limit {
        let may_have_any =
            matches!(self, Self::Ron(Some(FileKind::CardSet | FileKind::Session | FileKind::OpenTable)))
                || sheet::is_workbook(head);
        if may_have_any { Limit::WithPictures } else { self.limit() }
    }

    pub fn read(self, bytes: &[u8]) -> Result<Content, FormatError> {
        self.read_with(bytes, &|_| None)
    }

    /// As [`Self::read`], for a file that may be an autosave with pictures beside it.
    pub fn read_with(self, bytes: &[u8], beside: Beside) -> Result<Content, FormatError> {
        let (document, link) = match self {
            Self::Sheet => return Ok(Content::Sheet),
            Self::Ron(_) => {
                let text = text::decode_save(bytes)?;
                saved::check_size(&text, self.limit())?;
                read_ron(&text, beside)?
            }
            Self::Deck => {
                let mut decoder = text::Decoder::default();
                let text = decoder.decode(bytes, true)?;
                check_deck(&text)?;
                (Document::Deck(DeckWork { odd_bytes: !decoder.is_plain(), ..DeckWork::new(&text) }), None)
            }
        };
        Ok(Content::Document(Box::new(document), link))
    }
}

fn check_deck(text: &str) -> Result<(), FormatError> {
    deck::first_fault(text).map_or(Ok(()), |fault| Err(FormatError::Deck(fault)))
}

pub(super) fn read_ron(text: &str, beside: Beside) -> Result<(Document, Option<Link>), SavedError> {
    match kind_of(text)? {
        FileKind::Session => {
            saved::session::read(text, beside).map(|(work, link)| (Document::Table(work), link))
        }
        FileKind::OpenTable => {
            saved::open_table::read(text, beside).map(|(work, link)| (Document::OpenTable(work), link))
        }
        FileKind::Arena => saved::arena::read(text).map(|(work, link)| (Document::Arena(work), link)),
        FileKind::Deck => saved::deck::read(text).map(|(work, link)| (Document::Deck(work), Some(link))),
        FileKind::CardDraft => {
            saved::card_set::read_draft(text, beside).map(|(work, link)| (Document::Cards(work), Some(link)))
        }
        FileKind::CardSet => {
            let (set, SetMetadata { sheet, reports }) = saved::card_set::read(text)?;
            Ok((Document::Cards(CardsWork { reports, ..CardsWork::with_sheet(set.to_spec(), sheet) }), None))
        }
        FileKind::Settings => Err(SavedError::NoHeader),
    }
}
