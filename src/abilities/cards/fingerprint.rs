//! A number that stands for a set's rules. Saved balance reports keep it, so every word that goes into it is
//! spelt out, here or by its rule, and never changes, whatever the types come to be called.

use super::set::CardSet;
use super::spec::{CardSpec, Given};
use crate::abilities::rules::action::{Action, Argument};
use crate::abilities::rules::condition::{Condition, Term};
use crate::abilities::rules::criterion::CriterionSpec;
use crate::abilities::rules::extra::Extra;
use crate::abilities::rules::target::Target;

impl CardSet {
    /// Changes when anything does that bots play by.
    pub(crate) fn rules_fingerprint(&self) -> u64 {
        let of_card = |card| crate::support::fingerprint::of(rules(&self.card_spec(card)).as_bytes());
        self.ids().map(of_card).fold(0, u64::wrapping_add)
    }
}

fn rules(card: &CardSpec) -> String {
    let target = match card.target() {
        Target::Oneself => "Oneself",
        Target::Opponent => "Opponent",
        Target::Any => "Any",
        Target::Opponents => "Opponents",
        Target::Everyone => "Everyone",
    };
    let lists = [
        list(&card.categories, category),
        list(&card.tags, |tag| quoted(tag)),
        list(&card.requires, condition),
        list(&card.keeps, condition),
        list(&card.extras, bonus),
        list(&card.removes, |name| quoted(name)),
        list(&card.actions, action),
    ];
    format!("({}, {}, {}, Some({target}))", quoted(&card.name), card.count, lists.join(", "))
}

fn list<T>(items: &[T], spell: impl Fn(&T) -> String) -> String {
    format!("[{}]", items.iter().map(spell).collect::<Vec<_>>().join(", "))
}

fn quoted(name: &str) -> String {
    format!("\"{}\"", name.replace('\\', "\\\\").replace('"', "\\\""))
}

fn optional(item: Option<String>) -> String {
    item.map_or("None".to_owned(), |item| format!("Some({item})"))
}

fn category(Given { category, value, places }: &Given) -> String {
    let places = places.map(|places| format!("Places {{ takes: {}, of: {} }}", places.takes, places.of));
    format!("Given {{ category: {}, value: {value}, places: {} }}", quoted(category), optional(places))
}

fn criterion(criterion: &CriterionSpec) -> String {
    let number = criterion.number().map(|number| format!(", {number}")).unwrap_or_default();
    format!("{}({}{number})", criterion.fingerprint_word(), quoted(criterion.name()))
}

fn condition(condition: &Condition<CriterionSpec>) -> String {
    let term = |term: &Term<CriterionSpec>| {
        format!("Term {{ not: {}, need: {} }}", term.not, criterion(&term.criterion))
    };
    format!("Condition {{ terms: {} }}", list(&condition.terms, term))
}

fn bonus(bonus: &Extra<CriterionSpec>) -> String {
    match bonus {
        Extra::If(value, when) => format!("If({value}, {})", condition(when)),
        Extra::Per(value, each) => format!("Per({value}, {})", criterion(each)),
    }
}

fn action(action: &Action<CriterionSpec>) -> String {
    let word = action.fingerprint_word();
    match action.clone().argument() {
        Argument::None => word.to_owned(),
        Argument::Kind(kind) => format!("{word}({})", optional(kind.as_ref().map(criterion))),
        Argument::Amount(amount) => format!("{word}({amount})"),
        Argument::Count(count, _) => format!("{word}({count})"),
    }
}
