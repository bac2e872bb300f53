//! `Elf`, `not Elf`, `Dwarf or armour>=3`.

use super::names::{IN_A_CONDITION, Names, unmistakable};
use super::words::{after, cuts};
use crate::abilities::{Condition, CriterionSpec, Fault, MOST_TERMS, Term};
use crate::formats::error::sheet::Problem;

const NOT: [&str; 2] = ["not", "nem"];
const OR: [&str; 2] = ["or", "vagy"];
/// No name is long enough to hold the word "or" more often.
const MOST_ORS_IN_A_NAME: usize = crate::abilities::NAME_LENGTH / "or ".len() + 1;

pub fn read(entry: &str, names: &Names) -> Result<Condition<CriterionSpec>, Problem> {
    let (mut terms, mut rest) = (Vec::new(), Some(entry));
    while let Some(text) = rest {
        if terms.len() == MOST_TERMS {
            return Err(Problem::Card(Fault::TooManyEntries(MOST_TERMS)));
        }
        let mut ends: Vec<_> =
            cuts(text, &OR).take(MOST_ORS_IN_A_NAME + 1).map(|(term, rest)| (term, Some(rest))).collect();
        ends.push((text, None));
        // The longest stretch that names something is one term, though it has an "or" in it.
        let known = ends.iter().rev().find_map(|&(term, rest)| Some((known_term(term, names)?, rest)));
        let (term, later) = match known {
            Some(found) => found,
            None => (unknown_term(ends[0].0, names)?, ends[0].1),
        };
        terms.push(term);
        rest = later;
    }
    Ok(Condition { terms })
}

fn known_term(text: &str, names: &Names) -> Option<Term<CriterionSpec>> {
    let term = |not, text| names.known(text, IN_A_CONDITION).map(|criterion| Term { not, criterion });
    term(false, text).or_else(|| term(true, after(text, &NOT)?))
}

fn unknown_term(text: &str, names: &Names) -> Result<Term<CriterionSpec>, Problem> {
    let negated = after(text, &NOT);
    Ok(Term { not: negated.is_some(), criterion: names.read(negated.unwrap_or(text), IN_A_CONDITION)? })
}

pub fn write(condition: &Condition<CriterionSpec>, names: &Names) -> String {
    let spell = |gap: &str| {
        let term = |Term { not, criterion }: &Term<CriterionSpec>| {
            let criterion = names.write(criterion, IN_A_CONDITION);
            if *not { format!("{}{gap}{criterion}", NOT[0]) } else { criterion }
        };
        condition.terms.iter().map(term).collect::<Vec<_>>().join(&format!("{gap}{}{gap}", OR[0]))
    };
    unmistakable(spell, |text| read(text, names).as_ref() == Ok(condition))
}

/// Whether an entry is a condition, or a slip away from one.
pub fn is_meant(entry: &str, names: &Names) -> bool {
    match read(entry, names) {
        Ok(condition) => {
            let is_bare = matches!(condition.as_plain(), Some(CriterionSpec::Card(_)));
            let last_word = entry.split_whitespace().next_back().filter(|&word| is_bare && word != entry);
            condition.criteria().map(CriterionSpec::name).chain(last_word).any(|name| names.has_nearly(name))
        }
        Err(_) => entry.split(['>', '≥']).next().is_some_and(|name| names.has_nearly(name)),
    }
}
