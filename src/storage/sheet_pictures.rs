//! Giving a sheet's cards their pictures, backs and symbols.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};

use super::error::FileErrorKind;
use super::picture_search::PictureFiles;
use super::pictures;
use crate::abilities::deck::{CardSize, Slot, Source};
use crate::abilities::look::{OwnPicture, Picture};
use crate::abilities::{CardSpec, SetSpec};
use crate::document::Field;
use crate::face::picture::import::import_picture;
use crate::face::picture::{PictureError, is_named_as_one, library};
use crate::face::text::symbol_names;
use crate::formats::Limit;
use crate::formats::sheet::{Import, SheetNote};
use crate::messages::excerpt;
use crate::support::mutex;
use crate::support::parallel::{self, Progress};

const MOST_NOTES: usize = 5;
const MOST_SYMBOLS: usize = 200;

/// A file by its path from the sheet's folder, or a picture in the workbook by its name, for a card of some size.
type Wanted = (String, CardSize);

/// The pictures of one sheet. Each is read once, however often the sheet is.
pub struct SheetPictures {
    /// Pasted rows have no folder.
    files: Option<PictureFiles>,
    read: Mutex<HashMap<Wanted, Result<Arc<OwnPicture>, PictureError>>>,
}

impl SheetPictures {
    pub fn new(sheet: Option<&Path>) -> Self {
        Self { files: sheet.map(PictureFiles::beside), read: Mutex::default() }
    }

    /// Each that fails stays missing, and the first few get a note.
    pub fn take_in(&self, import: &mut Import, progress: &Progress) {
        let Import { spec, embedded, notes, columns, .. } = import;
        let mut symbols = BTreeMap::new();
        if let Some(files) = &self.files {
            find_columns(spec, files);
            // Under a column of pictures an empty cell means none, or a picture could never be taken off.
            let by_name = columns.iter().all(|column| column.role != Some(Field::Picture));
            let found = name_pictures(spec, files, by_name);
            notes.extend((!found.is_empty()).then_some(SheetNote::PicturesByName(found)));
            symbols = find_symbols(spec, files);
        }
        let sizes: HashMap<String, CardSize> =
            spec.decks.iter().map(|deck| (deck.name.clone(), deck.size)).collect();
        let mut places = Vec::new();
        for CardSpec { picture, back, deck, .. } in &mut spec.cards {
            for picture in [picture, back].into_iter().flatten() {
                let Picture::Missing(name) = &*picture else { continue };
                let file = match &self.files {
                    _ if embedded.contains_key(name) => Ok(name.clone()),
                    Some(files) => files.named(name, deck),
                    None => continue,
                };
                places.push((
                    picture,
                    file.map(|file| (file, sizes.get(deck).copied().unwrap_or(CardSize::POKER))),
                ));
            }
        }
        let wanted = places
            .iter()
            .filter_map(|(_, file)| file.clone().ok())
            .chain(symbols.values().map(|file| (file.clone(), CardSize::SYMBOL)));
        let mut read = mutex::lock(&self.read);
        let mut unread: Vec<Wanted> = wanted.filter(|wanted| !read.contains_key(wanted)).collect();
        unread.sort_by(|one, other| one.0.cmp(&other.0));
        unread.dedup();
        // As text, a saved picture is a third longer.
        let (room, taken) =
            ((Limit::WithPictures.bytes() - Limit::Session.bytes()) / 4 * 3, AtomicUsize::new(0));
        let results = parallel::each(&unread, progress, |(file, size)| {
            let picture = match embedded.get(file) {
                _ if taken.load(Ordering::Relaxed) > room => Err(PictureError::NoRoom),
                Some(bytes) => import_picture(file, bytes, *size),
                None => self.file(file, *size),
            }?;
            let fits =
                taken.fetch_add(picture.bytes().len(), Ordering::Relaxed) + picture.bytes().len() <= room;
            if fits { Ok(Arc::new(picture)) } else { Err(PictureError::NoRoom) }
        });
        read.extend(unread.into_iter().zip(results.into_iter().flatten()));

        let mut failures = BTreeMap::new();
        for (picture, file) in places {
            match file.and_then(|wanted| read.get(&wanted).cloned().unwrap_or(Err(PictureError::NotFound))) {
                Ok(found) => *picture = Picture::Own(Arc::new(found.named(picture.name()))),
                Err(why) => drop(failures.insert(excerpt(picture.name()), why)),
            }
        }
        let symbol = |(name, file): (String, String)| {
            Some(Arc::new(read.get(&(file, CardSize::SYMBOL))?.as_ref().ok()?.named(&name)))
        };
        spec.symbols = symbols.into_iter().filter_map(symbol).collect();
        let more = failures.len().saturating_sub(MOST_NOTES);
        notes.extend(
            failures.into_iter().take(MOST_NOTES).map(|(name, why)| SheetNote::Picture { name, why }),
        );
        notes.extend((more > 0).then_some(SheetNote::MorePictures(more)));
    }

    fn file(&self, name: &str, size: CardSize) -> Result<OwnPicture, PictureError> {
        let path = self.files.as_ref().ok_or(PictureError::NotFound)?.path(name);
        let bytes = pictures::bytes(&path).map_err(|error| {
            if let FileErrorKind::Picture(why) = *error.kind { why } else { PictureError::NotFound }
        });
        import_picture(name, &bytes?, size)
    }
}

/// In a deck with no column of pictures, takes for one the first that mostly names a different file for each card.
fn find_columns(spec: &mut SetSpec, files: &PictureFiles) {
    const CARDS_JUDGED: usize = 40;
    for deck in spec.decks.iter_mut().filter(|deck| !deck.has(Slot::Picture)) {
        let cards: Vec<_> =
            spec.cards.iter().filter(|card| card.deck == deck.name).take(CARDS_JUDGED).collect();
        let names_files = |heading: &str| {
            let found: BTreeSet<_> =
                cards.iter().filter_map(|card| files.called(card.detail(heading)?, &card.deck)).collect();
            2 * found.len() > cards.len()
        };
        let may_be = |slot| matches!(slot, Slot::NotPrinted | Slot::List | Slot::TextBox);
        let column = deck.placements.iter_mut().find(|placed| {
            placed.source == Source::Detail && may_be(placed.slot) && names_files(&placed.heading)
        });
        if let Some(column) = column.filter(|_| cards.iter().all(|card| card.picture.is_none())) {
            column.slot = Slot::Picture;
        }
    }
}

/// Notes on each card the files that its cells name, or that is named after it. Returns the files of that last kind.
fn name_pictures(spec: &mut SetSpec, files: &PictureFiles, by_name: bool) -> Vec<String> {
    let mut found = Vec::new();
    for card in &mut spec.cards {
        let Some(deck) = spec.decks.iter().find(|deck| deck.name == card.deck) else { continue };
        let cells = |slot| {
            deck.placements
                .iter()
                .filter(move |placed| placed.slot == slot)
                .filter_map(|placed| card.detail(&placed.heading))
        };
        let is_a_file = |cell: &&str| is_named_as_one(cell.as_ref());
        // A word that no file has may still name one of Pakli's drawings.
        let named = cells(Slot::Picture)
            .find(|cell| is_a_file(cell) || files.named(cell, &card.deck).is_ok())
            .map(str::to_owned);
        let unknown = cells(Slot::Picture)
            .find(|cell| cell.contains(char::is_alphabetic) && library::called(cell).is_none())
            .map(str::to_owned);
        let back = cells(Slot::Back).find(is_a_file).map(str::to_owned);
        card.back = back.map(Picture::Missing);
        card.picture = match card.picture.take() {
            Some(Picture::Library(id)) if files.called(&id, &card.deck).is_some() => {
                Some(Picture::Missing(id))
            }
            None if named.is_none() => {
                let title = card.title.as_ref().unwrap_or(&card.name);
                let file = files.called(title, &card.deck).filter(|_| by_name);
                found.extend(file.as_deref().map(excerpt));
                file.or(unknown).map(Picture::Missing)
            }
            picture => picture.or(named.map(Picture::Missing)),
        };
    }
    found
}

/// The file for each name that a text has in braces or brackets.
fn find_symbols(spec: &SetSpec, files: &PictureFiles) -> BTreeMap<String, String> {
    let texts = spec.cards.iter().flat_map(|card| {
        [&card.name, &card.text, &card.flavour].into_iter().chain(card.details.iter().map(|(_, text)| text))
    });
    let names: BTreeSet<String> = texts.flat_map(|text| symbol_names(text)).map(str::to_lowercase).collect();
    let found = |name: String| {
        Some((
            files
                .called(&name, "")
                .or_else(|| files.named(&name, "").ok().filter(|_| is_named_as_one(name.as_ref())))?,
            name,
        ))
    };
    names.into_iter().filter_map(found).map(|(file, name)| (name, file)).take(MOST_SYMBOLS).collect()
}
