//! Reading files, and never more of one than its limit.

use std::collections::HashSet;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use super::error::{FileError, FileErrorKind};
use super::sheet_pictures::SheetPictures;
use super::{busy_file, pictures};
use crate::abilities::{CardSet, SetSpec};
use crate::document::{CardsWork, Choices, Document, Kind, Link, SheetSource, Work};
use crate::formats::content::{Content, Form};
use crate::formats::deck::{self, Cause, DeckReader, LineFault, Note, Spelling};
use crate::formats::error::sheet::SheetError;
use crate::formats::saved::card_set::SetMetadata;
use crate::formats::saved::{SavedError, kind_of};
use crate::formats::sheet::{Book, Import, Remedy, SheetNote};
use crate::formats::text::{Decoder, decode_start};
use crate::formats::{FormatError, Limit, reload};
use crate::messages::{Country, Language};
use crate::pile::Card;
use crate::support::parallel::Progress;

/// A file's bytes, and what they look like.
pub struct Bytes {
    pub bytes: Vec<u8>,
    pub form: Form,
}

pub fn bytes(path: &Path) -> Result<Bytes, FileError> {
    bytes_as(path, |form| form)
}

/// `expect` may overrule what the file looks like, before that sets its limit.
fn bytes_as(path: &Path, expect: impl Fn(Form) -> Form) -> Result<Bytes, FileError> {
    let file = busy_file::open(path).map_err(FileError::reading(path))?;
    let mut bytes = Vec::new();
    (&file).take(Form::HEAD as u64).read_to_end(&mut bytes).map_err(FileError::reading(path))?;
    let form = expect(Form::of(&bytes, &path.extension().unwrap_or_default().to_string_lossy()));
    // Before the limit, which a newer release may have raised.
    if form == Form::Ron(None)
        && let Ok(head) = decode_start(&bytes)
        && let Err(newer @ (SavedError::Newer { .. } | SavedError::UnknownKind(_))) = kind_of(&head)
    {
        return Err(FileError::in_format(path)(newer));
    }
    let limit = form.limit_with_pictures(&bytes);
    let within = |size: u64| limit.check(size).map_err(FileError::in_format(path));
    within(file.metadata().map_or(0, |metadata| metadata.len()))?;
    // A pipe has no length to ask for.
    let room = (limit.bytes() + 1 - bytes.len()) as u64;
    bytes.reserve(file.metadata().map_or(0, |metadata| metadata.len() as usize));
    (&file).take(room).read_to_end(&mut bytes).map_err(FileError::reading(path))?;
    within(bytes.len() as u64)?;
    Ok(Bytes { bytes, form })
}

impl Bytes {
    pub fn content(&self, path: &Path) -> Result<Content, FileError> {
        let content = self.form.read_with(&self.bytes, &|key| pictures::beside(path, key));
        let mut content = content.map_err(FileError::in_format(path))?;
        // A named set knows its sheet by name alone, and looks for it in its own folder.
        if let Content::Document(document, None) = &mut content
            && let Document::Cards(work) = &mut **document
            && let Some(sheet) = work.sheet()
        {
            let path = path.with_file_name("").join(&sheet.path).to_string_lossy().into_owned();
            work.draft =
                CardsWork::with_sheet(work.to_spec(), Some(SheetSource { path, ..sheet.clone() })).draft;
        }
        Ok(content)
    }
}

/// A RON file that must be of one kind.
pub fn work<W: Work>(path: &Path) -> Result<(W, Option<Link>), FileError> {
    let file = bytes_as(path, |form| if matches!(form, Form::Ron(_)) { form } else { Form::Ron(None) })?;
    match file.content(path)? {
        Content::Document(document, link) => W::from_document(*document).map(|work| (work, link)),
        Content::Sheet => None,
    }
    .ok_or_else(|| FileErrorKind::WrongKind(W::KIND).at(path))
}

pub fn sheet_bytes(path: &Path) -> Result<Vec<u8>, FileError> {
    bytes_as(path, |_| Form::Sheet).map(|file| file.bytes)
}

/// A file that is meant to hold cards, so that plain text in it is a sheet and not a deck.
pub fn cards_bytes(path: &Path) -> Result<Bytes, FileError> {
    bytes_as(path, |form| if form == Form::Deck { Form::Sheet } else { form })
}

#[derive(Debug)]
pub struct Cards {
    pub set: CardSet,
    pub notes: Vec<SheetNote>,
    /// The places of the cards that have `faults`.
    pub to_mend: HashSet<usize>,
    pub faults: Vec<SheetError>,
    /// Its sheet is the one that they were read from, or that their set remembers.
    pub metadata: SetMetadata,
    pub is_a_sheet: bool,
}

/// What to do about a sheet's faulty cards.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Faulty {
    Refuse,
    /// They are in the set, and [`Cards::to_mend`] says which they are.
    Keep,
}

/// The cards of a set, of a session, or of a sheet. `design` changes their looks before any picture is sized for them.
pub fn cards(
    path: &Path,
    choices: &Choices,
    faulty: Faulty,
    design: &dyn Fn(&mut SetSpec),
    progress: &Progress,
) -> Result<Cards, FileError> {
    let file = cards_bytes(path)?;
    let Content::Document(document, _) = file.content(path)? else {
        let country = Country::of_user(Language::of_system());
        let book = Book::read(&file.bytes, choices.encoding.as_deref(), country)
            .map_err(FileError::in_format(path))?;
        let mut import = Import::new(&book, choices);
        let has_no_header = import.notes.iter().any(|note| note.remedy() == Some(Remedy::HeaderRow));
        if has_no_header && *choices == Choices::default() && Form::Deck.read(&file.bytes).is_ok() {
            return Err(FileErrorKind::WrongKind(Kind::Cards).at(path));
        }
        let to_mend =
            import.faulty_cards().filter(|_| faulty == Faulty::Keep && !import.faults.is_empty()).cloned();
        if import.faults.is_empty() || to_mend.is_some() {
            design(&mut import.spec);
            SheetPictures::new(Some(path)).take_in(&mut import, progress);
            import.notes.extend(import.left_off());
        }
        let set = if to_mend.is_some() { Ok(CardSet::with_faults(&import.spec).0) } else { import.whole() };
        let set = set.map_err(FileError::in_format(path))?;
        let (path, fingerprint) =
            (path.to_string_lossy().into_owned(), Some(crate::support::fingerprint::of(&file.bytes)));
        let last_read = Arc::new(reload::first_read(&import.spec));
        let sheet = SheetSource { path, choices: choices.clone(), fingerprint, last_read };
        return Ok(Cards {
            set,
            notes: import.notes,
            to_mend: to_mend.unwrap_or_default(),
            faults: import.faults,
            metadata: SetMetadata { sheet: Some(sheet), ..SetMetadata::default() },
            is_a_sheet: true,
        });
    };
    let (mut spec, metadata) = match *document {
        Document::Cards(work) => {
            (work.to_spec(), SetMetadata { sheet: work.sheet().cloned(), reports: work.reports })
        }
        other => (
            other.set_as_played().ok_or_else(|| FileErrorKind::WrongKind(Kind::Cards).at(path))?.to_spec(),
            SetMetadata::default(),
        ),
    };
    design(&mut spec);
    let set = CardSet::from_spec(&spec).map_err(SavedError::Set).map_err(FileError::in_format(path))?;
    Ok(Cards { metadata, ..Cards::of(set) })
}

impl Cards {
    pub fn of(set: CardSet) -> Self {
        let (notes, to_mend, faults, metadata) = Default::default();
        Self { set, notes, to_mend, faults, metadata, is_a_sheet: false }
    }
}

/// The same with nothing chosen.
pub fn card_set(path: &Path) -> Result<(CardSet, Vec<SheetNote>), FileError> {
    cards(path, &Choices::default(), Faulty::Refuse, &|_| {}, &Progress::default())
        .map(|cards| (cards.set, cards.notes))
}

pub fn deck_file(path: &Path, spelling: Spelling, each: impl FnMut(Card)) -> Result<Vec<Note>, FileError> {
    let file = busy_file::open(path).map_err(FileError::reading(path))?;
    Limit::Deck
        .check(file.metadata().map_or(0, |metadata| metadata.len()))
        .map_err(FileError::in_format(path))?;
    deck_stream(file, path, spelling, each)
}

/// Hands over the cards one by one, in constant memory, and stops at the first fault.
pub fn deck_stream(
    mut source: impl Read,
    name: &Path,
    spelling: Spelling,
    mut each: impl FnMut(Card),
) -> Result<Vec<Note>, FileError> {
    let (mut decoder, mut reader) = (Decoder::default(), DeckReader::new(spelling));
    let (mut piece, mut size, mut fault) = (Vec::with_capacity(deck::PIECE), 0, None);
    loop {
        piece.clear();
        size += source
            .by_ref()
            .take(deck::PIECE as u64)
            .read_to_end(&mut piece)
            .map_err(FileError::reading(name))?;
        Limit::Deck.check(size as u64).map_err(FileError::in_format(name))?;
        let last = piece.len() < deck::PIECE;
        let text = decoder.decode(&piece, last).map_err(FileError::in_format(name))?;
        let mut sink = |found| match found {
            Ok((card, _)) => each(card),
            Err(first) => fault = fault.take().or(Some(first)),
        };
        reader.feed(&text, &mut sink);
        if last {
            reader.finish(&mut sink);
        }
        if spelling == Spelling::Strict && !decoder.is_plain() {
            let text = crate::messages::excerpt(text.lines().next().unwrap_or_default());
            fault.get_or_insert(LineFault { line: 1, text, cause: Cause::NotPlainText });
        }
        match fault {
            Some(fault) => return Err(FileErrorKind::Format(FormatError::Deck(fault)).at(name)),
            None if last => return Ok(reader.notes()),
            None => {}
        }
    }
}
