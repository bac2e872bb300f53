//! A card set, and the workshop's draft of one.

use std::collections::HashMap;
use std::sync::Arc;

use super::files::card_set::{CardSetFile, CategoryFile, DraftFile, SetFile, SheetFile, SymbolFile};
use super::files::report::ReportFile;
use super::header::read_file;
use super::kind::FileKind;
use super::layout::{colour, deck_of_version_2, hex};
use super::mirror::mirror;
use super::pictures::{Beside, SavedPictures, carried};
use super::report;
use super::syntax::print;
use crate::abilities::look::{Category, Picture, Symbol};
use crate::abilities::{CardSet, GameSize, SetSpec};
use crate::document::{CardsWork, Link, Reports, SetState, SheetSource};
use crate::formats::error::FormatError;
use crate::formats::error::saved::SavedError;
use crate::formats::limit::Limit;
use crate::formats::list::{self, Excess};
use crate::support::timeline::Timeline;

mirror!(SymbolFile of Symbol { Helmet, Shield, Sword, Boot, Gem, Star, Heart, Crown, Drop, Key, Flag, Potion, Bolt });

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
            printed: Vec::new(),
            back: None,
            decks: Some(spec.decks.into_iter().map(Into::into).collect()),
            symbols: spec.symbols.iter().cloned().map(Picture::Own).map(Into::into).collect(),
            hand: spec.game.hand,
            rounds: spec.game.rounds,
            open_table: (spec.open != Arc::default()).then(|| Arc::unwrap_or_clone(spec.open).into()),
            cards: spec.cards.into_iter().map(Into::into).collect(),
        }
    }
}

impl SetFile {
    fn into_spec(self, pictures: &mut SavedPictures) -> Result<SetSpec, SavedError> {
        let category = |category: CategoryFile| {
            let colour = colour(category.colour)?;
            Ok(Category { name: category.name, colour, symbol: category.symbol.map(Into::into) })
        };
        let categories = self.categories.into_iter().map(category).collect::<Result<_, SavedError>>()?;
        let cards: Vec<_> = self.cards.into_iter().map(|card| card.into_spec(pictures)).collect();
        let decks = match self.decks {
            Some(decks) => {
                decks.into_iter().map(|deck| deck.into_deck(pictures)).collect::<Result<_, _>>()?
            }
            None => vec![deck_of_version_2(&self.printed, self.back, &cards, pictures)?],
        };
        let symbols =
            self.symbols.into_iter().filter_map(|symbol| pictures.picture(symbol).own().cloned()).collect();
        let game = GameSize { hand: self.hand, rounds: self.rounds };
        Ok(SetSpec {
            name: self.name,
            categories,
            cards,
            decks,
            symbols,
            game,
            open: Arc::new(self.open_table.unwrap_or_default().into()),
        })
    }

    pub(super) fn into_set(self, pictures: &mut SavedPictures) -> Result<CardSet, SavedError> {
        CardSet::from_spec(&self.into_spec(pictures)?).map_err(SavedError::Set)
    }
}

/// What a named set keeps beside its cards.
#[derive(Debug, Default, PartialEq)]
pub struct SetMetadata {
    /// It is saved with only the file's name for a path.
    pub sheet: Option<SheetSource>,
    pub reports: Reports,
}

fn read_reports(last: Option<ReportFile>, earlier: Option<ReportFile>) -> Reports {
    Reports {
        last: last.and_then(report::read).map(Arc::new),
        earlier: earlier.and_then(report::read).map(Arc::new),
    }
}

fn write_reports(reports: &Reports) -> [Option<ReportFile>; 2] {
    [&reports.last, &reports.earlier].map(|report| report.as_deref().map(report::write))
}

pub fn read(text: &str) -> Result<(CardSet, SetMetadata), SavedError> {
    let file: CardSetFile = read_file(text)?;
    let set = file.set.into_set(&mut SavedPictures::new(file.pictures, &|_| None))?;
    let reports = read_reports(file.report, file.earlier_report);
    Ok((set, SetMetadata { sheet: file.sheet.map(|sheet| by_name(sheet).into()), reports }))
}

pub fn write(set: &CardSet, metadata: &SetMetadata) -> Result<Vec<u8>, FormatError> {
    let (kind, pictures, set) = (FileKind::CardSet, carried(set.own_pictures()), set.to_spec().into());
    let sheet = metadata.sheet.as_ref().map(|sheet| by_name(sheet.into()));
    let [report, earlier_report] = write_reports(&metadata.reports);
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
    let file: DraftFile = read_file(text)?;
    let mut pictures = SavedPictures::new(Default::default(), beside);
    let now =
        SetState::new(file.set.into_spec(&mut pictures)?, file.sheet.map(|sheet| Arc::new(sheet.into())));
    let past = read_states(file.past, file.past_sheets, &now, &mut pictures)?;
    let undone = read_states(file.undone, file.undone_sheets, &now, &mut pictures)?;
    let (draft, reports) =
        (Timeline::resumed(past, now, undone), read_reports(file.report, file.earlier_report));
    Ok((CardsWork { draft, selected: file.selected, reports }, file.autosave.into()))
}

/// The sheets of some states, by place, where they differ from that of the next state towards now.
type SheetChanges = Vec<(usize, Option<SheetFile>)>;

/// The state nearest to now is the last.
fn read_states(
    sets: Vec<SetFile>,
    sheets: SheetChanges,
    now: &SetState,
    pictures: &mut SavedPictures,
) -> Result<Vec<SetState>, SavedError> {
    let (mut changes, mut sheet, mut states) =
        (HashMap::<_, _>::from_iter(sheets), now.sheet.clone(), Vec::new());
    for (place, set) in sets.into_iter().enumerate().rev() {
        if let Some(changed) = changes.remove(&place) {
            sheet = changed.map(|changed| Arc::new(changed.into()));
        }
        states.push(SetState::new(set.into_spec(pictures)?, sheet.clone()));
    }
    states.reverse();
    Ok(states)
}

fn write_states(states: &[SetState], now: &SetState) -> (Vec<SetFile>, SheetChanges) {
    let with_next = states.iter().zip(states.iter().skip(1).chain([now])).enumerate();
    let changes = with_next.filter(|(_, (state, next))| state.sheet != next.sheet);
    (
        states.iter().map(|state| state.to_spec().into()).collect(),
        changes.map(|(place, (state, _))| (place, state.sheet.as_deref().map(Into::into))).collect(),
    )
}

pub fn write_draft(work: &CardsWork, link: &Link) -> Result<Vec<u8>, FormatError> {
    if work.draft.now().cards.len() > list::LONGEST {
        return Err(SavedError::TooMany(Excess::Cards).into());
    }
    let [(past, past_sheets), (undone, undone_sheets)] =
        work.draft.to_save().map(|states| write_states(states, work.draft.now()));
    let sheet = work.sheet().map(Into::into);
    let [report, earlier_report] = write_reports(&work.reports);
    let file = DraftFile {
        report,
        earlier_report,
        kind: FileKind::CardDraft.word(),
        version: FileKind::CardDraft.version(),
        autosave: link.into(),
        set: work.to_spec().into(),
        selected: work.selected,
        sheet,
        past,
        undone,
        past_sheets,
        undone_sheets,
    };
    print(&file, Limit::Session)
}
