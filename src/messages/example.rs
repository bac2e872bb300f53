//! Words for checking the ability-card exercise's worked example.

use super::{Language, Say, tr};
use crate::abilities::example::{Mistake, Statement, Verdict};

/// As the exercise prints them.
pub fn line(statements: impl IntoIterator<Item = Statement>) -> String {
    let parts = statements.into_iter().enumerate().map(|(place, statement)| match statement {
        Statement::Ability { category, card } => format!("{category}: {card}"),
        Statement::Discard(card) if place == 0 => format!("kidobni: {card}"),
        Statement::Discard(card) => card.to_owned(),
    });
    parts.collect::<Vec<_>>().join(", ")
}

impl Say for Verdict {
    fn say(&self, lang: Language) -> String {
        let (expected, got) = match self {
            Self::Right => return tr!(lang, "example-right"),
            Self::WithoutDiscards => return tr!(lang, "example-without-discards"),
            Self::Absent => return tr!(lang, "example-absent"),
            Self::Wrong { expected, got, .. } => (expected, got),
        };
        let (card, expected) = (expected.after, line(expected.statements.iter().copied()));
        let Some((number, _)) = got.first() else {
            return tr!(lang, "example-ends", card = card, expected = expected);
        };
        let got = super::excerpt(&line(got.iter().map(|&(_, statement)| statement)));
        tr!(lang, "example-wrong", card = card, expected = expected, got = got, line = number.to_string())
    }
}

impl Say for Mistake {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::KeepsOldCard => tr!(lang, "example-keeps-old-card"),
            Self::OneCategory => tr!(lang, "example-one-category"),
            Self::ForgetsOthers => tr!(lang, "example-forgets-others"),
            Self::WrongDiscards => tr!(lang, "example-wrong-discards"),
        }
    }
}
