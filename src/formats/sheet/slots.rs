//! A deck's first layout, from its cells. Every column is on the card, unless it is bookkeeping.

use super::cell;
use super::headers::{self, Meaning};
use super::layout::{Column, Layout};
use super::row::Cells;
use super::sample::Sample;
use super::slot_words::{self, Hint};
use crate::abilities::deck::{self, Corner, Deck, FaceKind, Placement, Sign, Slot, Source};
use crate::document::Field;
use crate::face::card::colour_named;
use crate::face::picture;

/// With more letters than this in its heading or its cells, a number has no room in a corner.
const LONGEST_IN_A_CORNER: [usize; 2] = [18, 9];
const MOST_LABELS: usize = 40;
/// Up to so many different numbers under `Number` are the cards' own, and not a count of the rows.
const MOST_RANKS: usize = 21;
/// So many columns of labels make a list of their own, and fewer go to the footer.
const LABELS_FOR_A_LIST: usize = 3;

/// What a column is, before it has a place.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Kind {
    Fixed(Slot),
    Number,
    Sentences,
    /// One of several like `Taboo 1` and `Taboo 2`, whose headers say nothing to a player.
    InSeries,
    /// A few that come again and again.
    Labels,
    /// Short, and meaningless without its header.
    Fact,
}

struct Candidate<'a> {
    column: &'a Column,
    source: Source,
    /// Empty where the sheet has none.
    header: &'a str,
    sample: Sample<'a>,
    /// The share of the cards that have something in it.
    fullness: f32,
    kind: Kind,
}

fn source(field: Option<Field>, is_summed: bool) -> Option<Source> {
    Some(match field {
        None => Source::Detail,
        Some(Field::Value) if is_summed => Source::Detail,
        Some(Field::Value) => Source::Value,
        Some(Field::Name) => Source::Name,
        Some(Field::Categories) => Source::Categories,
        Some(Field::Tags) => Source::Tags,
        Some(Field::Text) => Source::Text,
        Some(Field::Flavour) => Source::Flavour,
        Some(_) => return None,
    })
}

/// `7`, `25%`, `1d6` and `1500 Ft`, and the `X` or `*` that stands for a number.
fn is_figure(cell: &str) -> bool {
    let letters = cell.chars().filter(|c| c.is_alphabetic()).count();
    cell::is_number(cell)
        || cell.contains(char::is_numeric) && letters <= 3 && cell.len() <= 12
        || ["X", "*", "J", "Q", "K"].contains(&cell)
}

/// `#8c2f4e`, or the same without its mark where that is neither a number nor a word.
fn is_a_colour_code(cell: &str) -> bool {
    let is_mixed = cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic);
    (cell.starts_with('#') || is_mixed) && colour_named(cell).is_some()
}

fn is_flag(cell: &str) -> bool {
    ["yes", "no", "true", "false", "igen", "nem", "ja", "nein", "oui", "non"].contains(&&*cell.to_lowercase())
        || cell.chars().filter(|c| c.is_alphabetic()).count() <= 1 && cell.is_ascii()
}

/// The header without the number or letter that it ends in, if it does.
fn stem(header: &str) -> Option<&str> {
    let without_number = header.trim_end_matches(char::is_numeric);
    let is_lettered = header
        .rsplit([' ', '_'])
        .next()
        .is_some_and(|last| last.len() == 1 && ("a"..="h").contains(&&*last.to_lowercase()));
    if without_number.len() < header.len() {
        Some(without_number)
    } else {
        is_lettered.then(|| &header[..header.len() - 1])
    }
}

impl Candidate<'_> {
    fn has(&self, hint: Hint) -> bool {
        slot_words::has(self.header, hint)
    }

    fn is(&self, hint: Hint) -> bool {
        slot_words::is(self.header, hint)
    }

    fn is_long(&self) -> bool {
        self.sample.is_prose() || self.sample.mean_length() > 28
    }

    fn is_bookkeeping(&self) -> bool {
        let is_address = |cell: &str| cell.starts_with("http") && cell.contains("://") && !cell.contains(' ');
        let is_a_file = |cell: &str| {
            super::sample::is_a_file(cell) && (!cell.contains(' ') || cell.contains(['/', '\\']))
        };
        let is_unique = 10 * self.sample.variety() > 9 * self.sample.cells().len();
        let is_numbered =
            headers::means(self.header, Meaning::Serial) && self.sample.cells().len() > MOST_RANKS;
        // A note may be a musical one, and a status what a card inflicts.
        let says_so = self.has(Hint::Remark) && !self.sample.mostly(is_figure)
            || self.has(Hint::Bookkeeping)
                && (!self.is_long() || self.sample.mostly(super::sample::is_a_file));
        self.column.is_serial
            || says_so
            || (self.has(Hint::Id) || is_numbered) && is_unique
            || self.sample.mostly(|cell| {
                is_address(cell)
                    || is_a_file(cell)
                    || cell::is_failed_formula(cell)
                    || cell == cell::UNCALCULATED
            })
    }

    fn kind(&self) -> Kind {
        let (sample, is_detail) = (&self.sample, self.source == Source::Detail);
        let names_files =
            sample.mostly(|cell| picture::is_named_as_one(cell.as_ref()) && !cell.contains("://"));
        let is_called_a_name =
            self.source == Source::Name && headers::means(self.header, Meaning::Field(Field::Name));
        let is_short = sample.mean_length() <= LONGEST_IN_A_CORNER[1];
        let is_own_shape = [Hint::Cost, Hint::Attack, Hint::Health].into_iter().any(|hint| self.is(hint));
        Kind::Fixed(match self.source {
            _ if is_called_a_name => Slot::Title,
            _ if self.has(Hint::Wrong) => Slot::Choice,
            _ if self.is(Hint::Back)
                || self.has(Hint::Back)
                    && (names_files || !sample.mostly(is_figure) && !self.has(Hint::Remark)) =>
            {
                Slot::Back
            }
            _ if is_detail
                && (names_files
                    || self.is(Hint::Picture)
                        && sample.is_words()
                        && !self.is_long()
                        && !self.is_bookkeeping()) =>
            {
                Slot::Picture
            }
            Source::Name | Source::Detail if self.is_bookkeeping() => Slot::NotPrinted,
            Source::Name => Slot::Title,
            Source::Categories | Source::Tags => Slot::TypeLine,
            _ if sample.mostly(is_a_colour_code) => Slot::Colour,
            // Beside a code such as `1A`, this is the name that players read.
            _ if headers::means(self.header, Meaning::Field(Field::Name))
                && sample.is_words()
                && !self.is_long()
                && self.fullness > 0.9
                && 2 * sample.variety() > sample.cells().len() =>
            {
                Slot::TypeLine
            }
            // A description may well be rules, which are never set faintly.
            _ if self.has(Hint::Flavour) => Slot::Flavour,
            Source::Detail
                if self.is_long() && sample.mostly(|cell| cell.starts_with(['"', '“', '„', '«'])) =>
            {
                Slot::Flavour
            }
            Source::Text | Source::Flavour => return Kind::Sentences,
            _ if self.has(Hint::Credit) && !self.is_long() => Slot::Footer,
            _ if sample.mostly(is_figure) || self.source == Source::Value || is_own_shape && is_short => {
                return Kind::Number;
            }
            _ if self.is_long() => return Kind::Sentences,
            _ if sample.mostly(is_flag) && !self.is(Hint::Rarity) => return Kind::Fact,
            _ if self.has(Hint::Rarity) => Slot::Footer,
            _ if self.has(Hint::Kind)
                && self.header.chars().all(|c| !c.is_numeric() || self.is(Hint::Kind)) =>
            {
                Slot::TypeLine
            }
            _ if sample.variety() <= MOST_LABELS
                && 3 * sample.variety() <= 2 * sample.cells().len()
                && self.fullness > 0.7 =>
            {
                return Kind::Labels;
            }
            _ => return Kind::Fact,
        })
    }

    fn heading_sign(&self) -> Sign {
        if self.header.is_empty() { Sign::Bare } else { Sign::Heading }
    }
}

/// Of `rows`, which are the cards of one deck in one sheet.
pub fn deck(name: &str, layout: &Layout, headers: &[&str], rows: &[Cells]) -> Deck {
    let is_summed = layout.with(Some(Field::Value)).nth(1).is_some();
    let mut columns: Vec<Candidate> = Vec::new();
    let mut is_past_a_gap = false;
    for (index, (column, &header)) in layout.columns().iter().zip(headers).enumerate() {
        is_past_a_gap |= index > 0 && layout.columns()[index - 1].place + 1 < column.place;
        let (sample, fullness) = Sample::of(rows.iter().map(|cells| cells.row), column.place);
        let Some(source) = source(column.role, is_summed).filter(|_| !sample.cells().is_empty()) else {
            continue;
        };
        let mut candidate = Candidate { column, source, header, sample, fullness, kind: Kind::Fact };
        // Designers keep their sums beside the cards, past an empty column or under no header.
        let is_beside = source == Source::Detail
            && layout.header.is_some()
            && (is_past_a_gap || header.is_empty())
            && fullness < 0.5;
        candidate.kind = if is_beside { Kind::Fixed(Slot::NotPrinted) } else { candidate.kind() };
        columns.push(candidate);
    }
    find_series_and_backs(&mut columns);
    let mut deck = Deck::new(name);
    (deck.kind, deck.layout) = if layout.has_rules {
        (FaceKind::Rules, deck::Layout::Classic)
    } else {
        (FaceKind::Columns, choose_layout(&columns))
    };
    let placed = place(&columns, &deck);
    deck.placements.retain(|usual| placed.iter().all(|other| !other.is_of_same_column(usual)));
    deck.placements.splice(..0, placed);
    deck
}

/// What only several columns together tell.
fn find_series_and_backs(columns: &mut [Candidate]) {
    let asks = |column: &Candidate| {
        column.has(Hint::Question) || column.sample.mostly(|cell| cell.ends_with(['?', '？']))
    };
    let is_quiz = columns.iter().any(asks);
    let is_alike = |one: &Candidate, next: &Candidate| {
        stem(one.header).is_some() && stem(one.header) == stem(next.header)
    };
    for series in columns.chunk_by_mut(is_alike).filter(|series| series.len() > 1 && !series.iter().any(asks))
    {
        for column in series {
            column.kind = match column.kind {
                Kind::Fixed(Slot::NotPrinted | Slot::Picture) => continue,
                _ if is_quiz => Kind::Fixed(Slot::Choice),
                Kind::Fact | Kind::Labels | Kind::Sentences if !column.sample.mostly(is_flag) => {
                    Kind::InSeries
                }
                other => other,
            };
        }
    }
    // A word and its meaning, with no numbers to play by, is a card to learn from.
    let first_language = columns.iter().position(|column| column.is(Hint::Language));
    let texts = columns
        .iter()
        .filter(|column| column.kind == Kind::Sentences && !column.is(Hint::Definition))
        .count();
    if texts <= 1 && columns.iter().all(|column| column.kind != Kind::Number) {
        for (index, column) in columns.iter_mut().enumerate().skip(1) {
            if column.is(Hint::Definition) || column.is(Hint::Language) && Some(index) > first_language {
                column.kind = Kind::Fixed(Slot::Back);
            }
        }
    }
}

fn choose_layout(columns: &[Candidate]) -> deck::Layout {
    let on_a_card = |kind: Kind| {
        columns.iter().filter(|column| column.kind == kind).map(|column| column.fullness).sum::<f32>()
    };
    let has = |slot: Slot| on_a_card(Kind::Fixed(slot)) > 0.0;
    let (numbers, texts, facts) =
        (on_a_card(Kind::Number), on_a_card(Kind::Sentences), on_a_card(Kind::Fact));
    let answers = columns.iter().any(|column| {
        column.kind == Kind::Fixed(Slot::Back) && column.sample.tells_rows_apart(column.sample.cells().len())
    });
    let is_a_phrase = if has(Slot::Title) {
        texts == 0.0 && numbers == 0.0 && facts == 0.0
    } else {
        texts <= 1.0 && numbers <= 2.0
    };
    if numbers > 4.5 || numbers > 2.5 && texts < 0.25 {
        deck::Layout::Numbers
    } else if has(Slot::Choice) || answers && numbers <= 1.0 && texts <= 2.0 || is_a_phrase {
        deck::Layout::Words
    } else {
        deck::Layout::Classic
    }
}

fn place(columns: &[Candidate], deck: &Deck) -> Vec<Placement> {
    let count = |kinds: &[Kind]| columns.iter().filter(|column| kinds.contains(&column.kind)).count();
    let mut needs_type_line = count(&[Kind::Fixed(Slot::TypeLine)]) == 0 && deck.kind == FaceKind::Columns;
    let has_list = deck.layout == deck::Layout::Numbers
        || count(&[Kind::Labels, Kind::Fact]) >= LABELS_FOR_A_LIST + usize::from(needs_type_line);
    let is_lead = |column: &Candidate| {
        deck.layout == deck::Layout::Words
            && column.source == Source::Text
            && count(&[Kind::Fixed(Slot::Title)]) == 0
    };
    let is_only_words =
        count(&[Kind::Sentences, Kind::InSeries, Kind::Fact]) == 1 && deck.kind == FaceKind::Columns;
    let mut corners = corners(columns, deck).into_iter();
    let mut placed = Vec::new();
    for column in columns {
        let (slot, sign) = match column.kind {
            Kind::Fixed(Slot::Footer) if column.has(Hint::Credit) || column.sample.mostly(is_flag) => {
                (Slot::Footer, column.heading_sign())
            }
            Kind::Fixed(Slot::Back) if count(&[column.kind]) > 1 => (Slot::Back, column.heading_sign()),
            Kind::Fixed(slot) => (slot, Sign::Bare),
            Kind::Number => corners.next().unwrap_or((Slot::List, column.heading_sign())),
            Kind::Sentences if count(&[Kind::Sentences]) > 1 && !is_lead(column) => {
                (Slot::TextBox, column.heading_sign())
            }
            Kind::Sentences | Kind::InSeries => (Slot::TextBox, Sign::Bare),
            Kind::Labels if std::mem::take(&mut needs_type_line) => (Slot::TypeLine, Sign::Bare),
            Kind::Fact
                if is_only_words
                    && !column.sample.mostly(is_flag)
                    && deck.layout != deck::Layout::Numbers =>
            {
                (Slot::TextBox, Sign::Bare)
            }
            Kind::Labels if !has_list => (Slot::Footer, column.heading_sign()),
            Kind::Labels | Kind::Fact => (Slot::List, column.heading_sign()),
        };
        let placement = Placement::new(column.source, &column.column.heading, slot, sign);
        // Beside wrong answers, the right one has to be a choice too.
        let is_a_choice = slot == Slot::Back && columns.iter().any(|other| other.has(Hint::Wrong));
        let again = is_a_choice.then(|| Placement { slot: Slot::Choice, ..placement.clone() });
        // A column of colours is the one to colour the card.
        let is_colours = slot == Slot::TypeLine && column.sample.mostly(|cell| colour_named(cell).is_some());
        placed.insert(if is_colours { 0 } else { placed.len() }, placement);
        placed.extend(again);
    }
    placed
}

/// The place of each column of numbers. Where not all have room in a corner, only those with a shape get one.
fn corners(columns: &[Candidate], deck: &Deck) -> Vec<(Slot, Sign)> {
    use Corner::*;
    let numbers: Vec<_> = columns.iter().filter(|column| column.kind == Kind::Number).collect();
    let has_rules = deck.kind != FaceKind::Columns;
    let mut free = vec![BottomLeft, BottomRight, TopRight, TopLeft];
    free.truncate(if has_rules { 3 } else { 4 });
    let mut take =
        |wanted: Corner| free.iter().position(|&corner| corner == wanted).map(|index| free.remove(index));
    let shapes = [
        (Hint::Cost, if has_rules { TopRight } else { TopLeft }, Sign::Coin),
        (Hint::Attack, BottomLeft, Sign::Diamond),
        (Hint::Health, BottomRight, Sign::Heart),
    ];
    let shaped = |column: &&Candidate| match shapes.iter().find(|(hint, ..)| column.is(*hint)) {
        _ if has_rules && column.source == Source::Value => {
            Some((Slot::Corner(TopLeft), column.heading_sign()))
        }
        shape => shape.and_then(|(_, corner, sign)| Some((Slot::Corner(take(*corner)?), sign.clone()))),
    };
    let mut places: Vec<_> = numbers.iter().map(shaped).collect();
    let has_room = |column: &Candidate| {
        column.header.chars().count() <= LONGEST_IN_A_CORNER[0]
            && column.sample.cells().iter().all(|cell| cell.chars().count() <= LONGEST_IN_A_CORNER[1])
    };
    let others = || numbers.iter().zip(&places).filter(|(_, place)| place.is_none());
    if others().count() > free.len() || !others().all(|(column, _)| has_room(column)) {
        free.clear();
    } else if others().count() == 1 && free.contains(&TopRight) {
        free = vec![TopRight];
    }
    let mut free = free.into_iter().map(Slot::Corner);
    let placed = numbers.iter().zip(&mut places);
    placed
        .map(|(column, place)| {
            place.take().unwrap_or_else(|| (free.next().unwrap_or(Slot::List), column.heading_sign()))
        })
        .collect()
}
