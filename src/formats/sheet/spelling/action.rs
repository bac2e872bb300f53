//! `steal hands`, `destroy any`, `points -4`, `draw 2`, `again`.

use super::names::{Names, TO_TAKE};
use super::words::{is_nearly, is_one_of};
use crate::abilities::{Action, CriterionSpec, Fault};
use crate::formats::error::sheet::Problem;
use crate::formats::sheet::cell;

// The first of each is the one that is written.
const STEAL: &[&str] = &["steal", "steals", "lop", "ellop"];
const DESTROY: &[&str] = &["destroy", "destroys", "elpusztit"];
const POINTS: &[&str] = &["points", "point", "pont"];
const DRAW: &[&str] = &["draw", "draws", "huz"];
const AGAIN: &[&str] = &["again", "play again", "move again", "ujra"];
const ANY: &[&str] = &["any", "any card", "anything", "barmi", "barmit"];
const CARDS: &[&str] = &["card", "cards", "lap", "lapot", "kartya", "kartyat"];

/// The first word and the rest, as in `draw 2`, `draw: 2` or `points-4`.
fn split(entry: &str) -> (&str, &str) {
    let ends_word = |c: char| c.is_whitespace() || c.is_ascii_digit() || ":=+".contains(c);
    let end = entry.find(|c| ends_word(c) || cell::MINUS_SIGNS.contains(&c)).unwrap_or(entry.len());
    let (verb, rest) = entry.split_at(end);
    (verb, rest.trim_start().trim_start_matches([':', '=']).trim_start())
}

/// `2` of `2 cards`.
fn without_unit<'a>(text: &'a str, units: &[&str]) -> Option<&'a str> {
    text.rsplit_once(char::is_whitespace).filter(|(_, unit)| is_one_of(unit, units)).map(|(number, _)| number)
}

/// A number too large for its type is out of the action's range too.
fn number<T: TryFrom<i64>>(text: &str) -> Result<T, Problem> {
    T::try_from(cell::whole_number(text)?).map_err(|_| Problem::Card(Fault::ActionNumber))
}

pub fn read(entry: &str, names: &Names) -> Result<Action<CriterionSpec>, Problem> {
    let (verb, rest) = split(entry);
    let kind = || if is_one_of(rest, ANY) { Ok(None) } else { names.read(rest, TO_TAKE).map(Some) };
    if is_one_of(entry, AGAIN) {
        Ok(Action::Again)
    } else if rest.is_empty() {
        Err(Problem::Action)
    } else if is_one_of(verb, STEAL) {
        kind().map(Action::Steal)
    } else if is_one_of(verb, DESTROY) {
        kind().map(Action::Destroy)
    } else if is_one_of(verb, DRAW) {
        number(without_unit(rest, CARDS).unwrap_or(rest)).map(Action::Draw)
    } else if is_one_of(verb, POINTS) {
        number(rest).map(Action::Points)
    } else {
        number(without_unit(entry, POINTS).ok_or(Problem::Action)?).map(Action::Points)
    }
}

pub fn write(action: &Action<CriterionSpec>, names: &Names) -> String {
    let kind = |kind: &Option<CriterionSpec>| match kind.as_ref().map(|named| names.write(named, TO_TAKE)) {
        Some(name) if is_one_of(&name, ANY) => format!("\\{name}"),
        Some(name) => name,
        None => ANY[0].to_owned(),
    };
    match action {
        Action::Steal(taken) => format!("{} {}", STEAL[0], kind(taken)),
        Action::Destroy(taken) => format!("{} {}", DESTROY[0], kind(taken)),
        Action::Points(points) => format!("{} {points}", POINTS[0]),
        Action::Draw(cards) => format!("{} {cards}", DRAW[0]),
        Action::Again => AGAIN[0].to_owned(),
    }
}

/// Whether an entry is an action, or a slip away from one. A sentence, such as "Draw 2 cards", is not.
pub fn is_meant(entry: &str, names: &Names) -> bool {
    let (verb, rest) = split(entry);
    let is_object = rest.split_whitespace().count() == 1 || names.known(rest, TO_TAKE).is_some();
    is_nearly(entry, AGAIN)
        || is_object && [STEAL, DESTROY, POINTS, DRAW].iter().any(|words| is_nearly(verb, words))
}
