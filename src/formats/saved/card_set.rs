//! A card set, and the workshop's draft of one.

use std::sync::Arc;

use super::album::{Album, Beside, carried};
use super::kind::FileKind;
use super::mirror::mirror;
use super::syntax::print;
use super::v2::card_set::{BackFile, CardSetFile, CategoryFile, DraftFile, SetFile, SheetFile, SymbolFile};
use super::v2::report::ReportFile;
use super::{migrate, report};
use crate::abilities::look::{Back, Category, Colour, Symbol};
use crate::abilities::{CardSet, SetSpec};
use crate::document::{CardsWork, Link, Reports, SheetSource};
use crate::formats::error::FormatError;
use crate::formats::error::saved::{Invalid, SavedError};
use crate::formats::limit::Limit;
use crate::formats::list::{self, Excess};
use crate::messages::excerpt;
use crate::timeline::Timeline;

mirror!(SymbolFile of Symbol { Helmet, Shield, Sword, Boot, Gem, Star, Heart, Crown, Drop, Key, Flag, Potion, Bolt });

fn colour(text: &str) -> Result<Colour, SavedError> {
    let digits = text
        .strip_prefix('#')
        .filter(|digits| digits.len() == 6 && digits.bytes().all(|digit| digit.is_ascii_hexdigit()));
    let number = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
    let [_, channels @ ..] =
        number.ok_or_else(|| SavedError::Field("colour", Invalid::Colour(excerpt(text))))?.to_be_bytes();
    Ok(Colour(channels))
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

impl From<SetSpec> for SetFile {
    fn from(spec: SetSpec) -> Self {
        let has_a_look = |category: &Category| category.colour.is_some() || category.symbol.is_some();
        let category = |category: Category| CategoryFile {
            name: category.name,
            colour: category.colour.map(hex),
            symbol: category.symbol.map(Into::into),
        };
        let categories = spec.categories.into_iter().filter(has_a_look).map(category).collect();
        Self {
            name: spec.name,
            categories,
            printed: spec.printed,
            back: Some(spec.back)
                .filter(|back| *back != Back::default())
                .map(|back| BackFile { colour: back.colour.map(hex), picture: back.picture.map(Into::into) }),
            cards: spec.cards.into_iter().map(Into::into).collect(),
        }
    }
}

impl SetFile {
    fn into_spec(self, album: &mut Album) -> Result<SetSpec, SavedError> {
        let category = |category: CategoryFile| {
            let colour = category.colour.as_deref().map(colour).transpose()?;
            Ok(Category { name: category.name, colour, symbol: category.symbol.map(Into::into) })
        };
        let categories = self.categories.into_iter().map(category).collect::<Result<_, SavedError>>()?;
        let back = self.back.unwrap_or_default();
        Ok(SetSpec {
            back: Back {
                colour: back.colour.as_deref().map(colour).transpose()?,
                picture: back.picture.map(|picture| album.picture(picture)),
            },
            name: self.name,
            printed: self.printed,
            categories,
            cards: self.cards.into_iter().map(|card| card.into_spec(album)).collect(),
        })
    }

    pub(super) fn into_set(self, album: &mut Album) -> Result<CardSet, SavedError> {
        CardSet::from_spec(&self.into_spec(album)?).map_err(SavedError::Set)
    }
}

/// What a named set keeps beside its cards.
#[derive(Debug, Default, PartialEq)]
pub struct Papers {
    /// It is saved with only the file's name for a path.
    pub sheet: Option<SheetSource>,
    pub reports: Reports,
}

fn read_reports(last: Option<ReportFile>, earlier: Option<ReportFile>) -> Reports {
    Reports { last: last.and_then(report::read), earlier: earlier.and_then(report::read) }
}

fn write_reports(reports: &Reports) -> [Option<ReportFile>; 2] {
    [&reports.last, &reports.earlier].map(|own| own.as_ref().map(report::write))
}

pub fn read(text: &str) -> Result<(CardSet, Papers), SavedError> {
    let file: CardSetFile = migrate::read(text)?;
    let set = file.set.into_set(&mut Album::new(file.pictures, &|_| None))?;
    let reports = read_reports(file.report, file.earlier_report);
    Ok((set, Papers { sheet: file.sheet.map(|sheet| by_name(sheet).into()), reports }))
}

pub fn write(set: &CardSet, papers: &Papers) -> Result<Vec<u8>, FormatError> {
    let (kind, pictures, set) = (FileKind::CardSet, carried(set.own_pictures()), set.to_spec().into());
    let sheet = papers.sheet.as_ref().map(|sheet| by_name(sheet.into()));
    let [report, earlier_report] = write_reports(&papers.reports);
    let file = CardSetFile {
        kind: kind.word(),
        version: kind.version(),
        set,
        sheet,
        report,
        earlier_report,
        pictures,
    };
    print(&file, Limit::CardSet)
}

/// A set from elsewhere must not make Pakli watch another folder, drive or computer.
fn by_name(sheet: SheetFile) -> SheetFile {
    SheetFile { path: sheet.path.rsplit(['/', '\\', ':']).next().unwrap_or_default().to_owned(), ..sheet }
}

pub fn read_draft(text: &str, beside: Beside) -> Result<(CardsWork, Link), SavedError> {
    let file: DraftFile = migrate::read(text)?;
    let mut album = Album::new(Default::default(), beside);
    let now = Arc::new(file.set.into_spec(&mut album)?);
    let mut states = |sets: Vec<SetFile>| {
        sets.into_iter().map(|set| set.into_spec(&mut album).map(Arc::new)).collect::<Result<_, _>>()
    };
    let sheet = file.sheet.map(Into::into);
    let draft = Timeline::resumed(states(file.past)?, now, states(file.undone)?);
    let reports = read_reports(file.report, file.earlier_report);
    Ok((CardsWork { draft, selected: file.selected, sheet, reports }, file.autosave.into()))
}

pub fn write_draft(work: &CardsWork, link: &Link) -> Result<Vec<u8>, FormatError> {
    if work.draft.now().cards.len() > list::LONGEST {
        return Err(SavedError::TooMany(Excess::Cards).into());
    }
    let state = |spec: &Arc<SetSpec>| SetFile::from(SetSpec::clone(spec));
    let [past, undone] = work.draft.to_save().map(|states| states.iter().map(state).collect());
    let sheet = work.sheet.as_ref().map(Into::into);
    let [report, earlier_report] = write_reports(&work.reports);
    let file = DraftFile {
        report,
        earlier_report,
        kind: FileKind::CardDraft.word(),
        version: FileKind::CardDraft.version(),
        autosave: link.into(),
        set: state(work.draft.now()),
        selected: work.selected,
        sheet,
        past,
        undone,
    };
    print(&file, Limit::Session)
}
