//! Reading a set's sheet again. It is merged by cell with what was edited in the form since the last time.

mod cells;
mod changes;
mod looks;
mod pairing;
#[cfg(test)]
mod tests;

use std::collections::{HashMap, HashSet};

pub use self::cells::Column;
use self::cells::{NAME, PICTURE, Row, digest_in, distance, rows};
pub use self::changes::{Changes, Difference};
use crate::abilities::look::Picture;
use crate::abilities::{CardSpec, SetSpec, name_key};
use crate::document::{CellDigest, Field, LastRead};
use crate::messages::{Language, Say, excerpt, tr};

/// Something that both the form and the sheet have changed, and not alike.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Conflict {
    pub card: String,
    pub over: Dispute,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Dispute {
    Cell {
        column: Column,
        here: String,
        sheet: String,
    },
    /// The card was deleted in the form, and its row has changed.
    DeletedHere,
    /// The card was edited in the form, and its row is gone.
    DeletedInSheet,
}

/// Where the sheet has its way over what was done in the form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SheetWins {
    These(Vec<Conflict>),
    AllConflicts,
    /// Every edit is undone. Only a picture that the sheet has never had a say in stays.
    Everywhere,
}

impl SheetWins {
    pub const NOWHERE: Self = Self::These(Vec::new());

    pub fn over(&self, conflict: &Conflict) -> bool {
        if let Self::These(conflicts) = self { conflicts.contains(conflict) } else { true }
    }
}

#[derive(Debug)]
pub struct Reload {
    pub spec: SetSpec,
    /// What to remember of the sheet from now on.
    pub last_read: LastRead,
    /// All of them, whoever has won.
    pub conflicts: Vec<Conflict>,
    /// The cards that stay other than the sheet has them, or stay deleted.
    pub edited: Vec<String>,
    /// How many cards keep the set's copy of a picture whose file cannot be read.
    pub kept_pictures: usize,
}

/// What to remember of a sheet that is read for the first time.
pub fn first_read(sheet: &SetSpec) -> LastRead {
    LastRead {
        rows: rows(sheet).into_iter().map(|row| (row.key, row.digests)).collect(),
        ..LastRead::default()
    }
}

/// One side's version of a card.
#[derive(Clone, Copy)]
struct Version<'a> {
    card: &'a CardSpec,
    row: &'a Row,
    /// Its key in what was last read.
    origin: Option<&'a String>,
}

fn versions<'a>(spec: &'a SetSpec, rows: &'a [Row], last: &'a LastRead) -> Vec<Version<'a>> {
    let cards = spec.cards.iter().zip(rows).zip(pairing::origins(last, rows));
    cards.map(|((card, row), origin)| Version { card, row, origin }).collect()
}

/// For each of the sheet's cards, the place of the same card in the set.
fn partners(set: &[Version], sheet: &[Version]) -> Vec<Option<usize>> {
    let by_origin: HashMap<_, _> =
        set.iter().zip(0..).filter_map(|(card, place)| Some((card.origin?, place))).collect();
    let mut partners: Vec<_> = sheet.iter().map(|card| by_origin.get(card.origin?).copied()).collect();
    let taken: HashSet<usize> = partners.iter().flatten().copied().collect();
    let free = set.iter().zip(0..).filter(|(_, place)| !taken.contains(place));
    let mut by_name: HashMap<_, _> = free.map(|(card, place)| (&card.row.key, place)).collect();
    for (card, partner) in sheet.iter().zip(&mut partners).filter(|(_, partner)| partner.is_none()) {
        *partner = by_name.remove(&card.row.key);
    }
    partners
}

impl Reload {
    /// `sheet` has the cards as they are read now, and `last` what they were the time before.
    pub fn new(set: &SetSpec, last: &LastRead, sheet: &SetSpec, wins: &SheetWins) -> Self {
        let (set_rows, sheet_rows) = (rows(set), rows(sheet));
        let last = &pairing::known_rows(last, &set_rows, &sheet_rows);
        let (here, there) = (versions(set, &set_rows, last), versions(sheet, &sheet_rows, last));
        let before = |origin: Option<&String>| origin.map(|key| &last.rows[key][..]);
        let mut reload = Self {
            spec: SetSpec { cards: Vec::new(), ..looks::with_looks_of(set, sheet) },
            last_read: LastRead::default(),
            conflicts: Vec::new(),
            edited: Vec::new(),
            kept_pictures: 0,
        };
        let (partners, mut old_names) = (partners(&here, &there), HashMap::new());
        for (&theirs, partner) in there.iter().zip(&partners) {
            reload.last_read.rows.insert(theirs.row.key.clone(), theirs.row.digests.clone());
            match (partner.map(|place| here[place]), before(theirs.origin)) {
                (Some(ours), earlier) => {
                    let card =
                        reload.merge(ours, earlier.or(before(ours.origin)).unwrap_or_default(), theirs, wins);
                    old_names.extend([ours, theirs].map(|side| (side.row.key.clone(), card.name.clone())));
                    reload.spec.cards.push(card);
                }
                (None, Some(earlier)) if !reload.sheet_wins(theirs, earlier, Dispute::DeletedHere, wins) => {}
                (None, _) => reload.spec.cards.push(theirs.card.clone()),
            }
        }
        let taken: HashSet<usize> = partners.into_iter().flatten().collect();
        for (_, &ours) in here.iter().enumerate().filter(|(place, _)| !taken.contains(place)) {
            let goes = match before(ours.origin) {
                Some(earlier) if distance(earlier, &ours.row.digests) == 0 => true,
                Some(earlier) => reload.sheet_wins(ours, earlier, Dispute::DeletedInSheet, wins),
                None => *wins == SheetWins::Everywhere,
            };
            if !goes {
                reload.edited.extend(ours.origin.is_none().then(|| ours.card.name.clone()));
                reload.spec.cards.push(ours.card.clone());
            }
        }
        reload.keep_pictures_of(set);
        reload.spec.follow_renames(old_names);
        reload
    }

    /// Whether the sheet has its way with a card that only one side still has. That is a conflict if it has changed.
    fn sheet_wins(&mut self, left: Version, earlier: &[CellDigest], over: Dispute, wins: &SheetWins) -> bool {
        let (conflict, has_changed) =
            (Conflict { card: left.card.name.clone(), over }, distance(earlier, &left.row.digests) > 0);
        let sheet_wins = *wins == SheetWins::Everywhere || has_changed && wins.over(&conflict);
        self.edited.extend((!sheet_wins).then(|| conflict.card.clone()));
        self.conflicts.extend(has_changed.then_some(conflict));
        sheet_wins
    }

    fn merge(
        &mut self,
        ours: Version,
        earlier: &[CellDigest],
        theirs: Version,
        wins: &SheetWins,
    ) -> CardSpec {
        // It begins as the form has it, where a half-made rule is in no cell.
        let (mut card, mut is_edited) = (ours.card.clone(), false);
        let is_picture_lost = matches!(
            (&ours.card.picture, &theirs.card.picture),
            (Some(Picture::Own(_)), Some(Picture::Missing(_)))
        );
        let has_changed = |side: Version, column: &Column| {
            // Where either side has several categories or none, the values are part of their cell.
            let is_with_values = *column == Column::Field(Field::Categories)
                && [ours, theirs].iter().any(|side| side.card.categories.len() != 1);
            let differs = |column| side.row.digest(column) != digest_in(earlier, column);
            differs(column) || is_with_values && differs(&Column::Field(Field::Value))
        };
        for column in ours.row.columns_unlike(theirs.row) {
            let is_in_categories = *column == Column::Field(Field::Value)
                && [ours, theirs].iter().any(|side| side.row.text(column).is_empty());
            if is_in_categories || is_picture_lost && *column == PICTURE {
                continue;
            }
            let [here, sheet] = [ours, theirs].map(|side| side.row.text(column).to_owned());
            let conflict = Conflict {
                card: ours.row.text(&NAME).to_owned(),
                over: Dispute::Cell { column: column.clone(), here, sheet },
            };
            let (edited, changed) = (has_changed(ours, column), has_changed(theirs, column));
            let is_undone =
                *wins == SheetWins::Everywhere && theirs.row.digest(column).is_some() | (*column != PICTURE);
            if !edited || is_undone || changed && wins.over(&conflict) {
                column.copy(theirs.card, &mut card);
            } else {
                is_edited = true;
            }
            self.conflicts.extend((edited && changed).then_some(conflict));
        }
        if is_picture_lost && let Some(cells) = self.last_read.rows.get_mut(&theirs.row.key) {
            // Once the file is back, it is compared with what it was.
            cells.retain(|cell| cell.column != PICTURE.digest());
            cells.extend(earlier.iter().filter(|cell| cell.column == PICTURE.digest()));
            self.kept_pictures += 1;
        }
        // A back is named by a detail, and has the same rule as a picture: one that is lost stays.
        let is_back_lost =
            matches!((&card.back, &theirs.card.back), (Some(Picture::Own(_)), Some(Picture::Missing(_))));
        if !is_back_lost {
            card.back.clone_from(&theirs.card.back);
        }
        card.by_hand |= theirs.card.by_hand;
        self.edited.extend(is_edited.then(|| card.name.clone()));
        card
    }

    /// A new card, too, may name a picture that only the set still has.
    fn keep_pictures_of(&mut self, set: &SetSpec) {
        let copies: HashMap<_, _> = set
            .cards
            .iter()
            .filter_map(|card| card.picture.as_ref()?.own())
            .map(|copy| (name_key(copy.name()), copy))
            .collect();
        for picture in self.spec.cards.iter_mut().filter_map(|card| card.picture.as_mut()) {
            if let Picture::Missing(name) = picture
                && let Some(&copy) = copies.get(&name_key(name))
            {
                *picture = Picture::Own(copy.clone());
                self.kept_pictures += 1;
            }
        }
    }
}

/// An empty cell shows as a dash.
pub fn shown(cell: &str) -> String {
    if cell.is_empty() { "–".to_owned() } else { excerpt(cell) }
}

impl Conflict {
    /// What it is about, what the form has and what the sheet has.
    pub fn words(&self, lang: Language) -> [String; 3] {
        let card = excerpt(&self.card);
        match &self.over {
            Dispute::Cell { column, here, sheet } => {
                [format!("{card}, {}", column.say(lang)), shown(here), shown(sheet)]
            }
            Dispute::DeletedHere => [card, tr!(lang, "reload-is-deleted"), tr!(lang, "reload-is-changed")],
            Dispute::DeletedInSheet => [card, tr!(lang, "reload-is-changed"), tr!(lang, "reload-is-deleted")],
        }
    }
}
