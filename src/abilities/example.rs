//! The worked example of the ability-card exercise, which is all of a solution's output that its text fixes.

use super::{CardSet, CardSpec, Play, Table};

pub const CATEGORIES: [&str; 2] = ["labbeli", "sisak"];
pub const CARDS: [(&str, &[&str]); 4] = [
    ("Csizma", &["labbeli"]),
    ("Szandal", &["labbeli"]),
    ("Kupak", &["sisak"]),
    ("Buvarruha", &["sisak", "labbeli"]),
];
const PLAYS: [&str; 4] = ["Csizma", "Kupak", "Szandal", "Buvarruha"];

/// One thing that a line says.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Statement {
    Ability { category: &'static str, card: &'static str },
    Discard(&'static str),
}

impl Statement {
    fn is_a_discard(self) -> bool {
        matches!(self, Self::Discard(_))
    }
}

/// A statement of a solution's, and the number of its line.
pub type Said = (usize, Statement);

/// A line of the example: what it says, and the card after whose play it comes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub after: &'static str,
    pub statements: Vec<Statement>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mistake {
    KeepsOldCard,
    /// A card of two categories is in only one.
    OneCategory,
    ForgetsOthers,
    WrongDiscards,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Right,
    /// The abilities are right, and nothing is said of what is discarded.
    WithoutDiscards,
    /// `got` is empty where the output has ended too soon.
    Wrong {
        expected: Line,
        got: Vec<Said>,
        mistake: Option<Mistake>,
    },
    /// None of the example's lines is there.
    Absent,
}

/// The lines as Pakli's own table plays them. `None` would be a fault in the constants above.
fn lines() -> Option<Vec<Line>> {
    let spec = |(name, categories): (&str, &[&str])| {
        categories.iter().fold(CardSpec::new(name), |card, &category| card.giving(category, 1))
    };
    let mut table = Table::new(CardSet::new(CARDS.map(spec).to_vec()).ok()?, &["Jatekos"]).ok()?;
    let (seat, mut lines) = (table.seats().next()?, Vec::new());
    for after in PLAYS {
        let discarded = table.play(Play::new(table.set().find(after)?, seat, seat)).ok()?;
        let discards = discarded.iter().map(|card| Statement::Discard(CARDS[card.index()].0));
        let abilities = table.abilities(seat).filter_map(|(name, card, _)| {
            let category = CATEGORIES.into_iter().find(|&category| category == name)?;
            Some(Statement::Ability { category, card: CARDS[card.index()].0 })
        });
        let both = [discards.collect::<Vec<_>>(), abilities.collect()];
        lines.extend(
            both.into_iter().filter(|line| !line.is_empty()).map(|statements| Line { after, statements }),
        );
    }
    Some(lines)
}

/// A line's parts may come in any order, and on several lines. What follows the example is the student's own.
pub fn judge(said: &[Said]) -> Verdict {
    if said.is_empty() {
        return Verdict::Absent;
    }
    let tells_discards = said.iter().any(|(_, statement)| statement.is_a_discard());
    let mut rest = said;
    for expected in lines().into_iter().flatten() {
        let is_of_discards = expected.statements[0].is_a_discard();
        if is_of_discards && !tells_discards {
            continue;
        }
        let got = take_line(&mut rest, expected.statements.len());
        let mut statements: Vec<_> = got.iter().map(|&(_, statement)| statement).collect();
        statements.sort_unstable();
        if statements.len() != expected.statements.len()
            || !expected.statements.iter().all(|statement| statements.contains(statement))
        {
            let mistake = mistake(&expected, &statements, is_of_discards);
            return Verdict::Wrong { expected, got: got.to_vec(), mistake };
        }
    }
    if tells_discards { Verdict::Right } else { Verdict::WithoutDiscards }
}

/// Whole lines that say one sort of thing, until they have `count` statements or begin a category anew.
fn take_line<'a>(rest: &mut &'a [Said], count: usize) -> &'a [Said] {
    let goes_on = |&taken: &usize| {
        let ((line, last), (next_line, next)) = (rest[taken - 1], rest[taken]);
        let is_anew = rest[..taken].iter().any(|&(_, earlier)| {
            matches!((earlier, next), (Statement::Ability { category: one, .. }, Statement::Ability { category: other, .. }) if one == other)
        });
        last.is_a_discard() == next.is_a_discard() && (line == next_line || (taken < count && !is_anew))
    };
    let length = (1..rest.len()).find(|taken| !goes_on(taken)).unwrap_or(rest.len());
    let (line, later) = rest.split_at(length);
    *rest = later;
    line
}

fn mistake(expected: &Line, got: &[Statement], is_of_discards: bool) -> Option<Mistake> {
    let has_played = |statement: &&Statement| matches!(statement, Statement::Ability { card, .. } if *card == expected.after);
    let places = |statements: &[Statement]| statements.iter().filter(has_played).count();
    let is_old =
        |statement: &Statement| !statement.is_a_discard() && !expected.statements.contains(statement);
    if is_of_discards || got.first()?.is_a_discard() {
        Some(Mistake::WrongDiscards)
    } else if places(got) == 1 && places(&expected.statements) == 2 {
        Some(Mistake::OneCategory)
    } else if got.iter().any(|statement| is_old(statement) && !has_played(&statement)) {
        Some(Mistake::KeepsOldCard)
    } else {
        (places(got) == got.len()).then_some(Mistake::ForgetsOthers)
    }
}
