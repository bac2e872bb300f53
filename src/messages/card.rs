//! A card's rules in words. They are made from the rules, so the two cannot disagree.

use super::card_text;
use super::{Language, Say, signed, tr};
use crate::abilities::deck::{Slot, Source};
use crate::abilities::reach::Obstacle;
use crate::abilities::{
    Action, CardId, CardSet, CategoryId, Condition, Criterion, CriterionKind, Extra, Target, Term,
};

impl Say for Target {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Oneself => tr!(lang, "target-self"),
            Self::Opponent => tr!(lang, "target-opponent"),
            Self::Any => tr!(lang, "target-any"),
            Self::Opponents => tr!(lang, "target-opponents"),
            Self::Everyone => tr!(lang, "target-everyone"),
        }
    }
}

impl Say for CriterionKind {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Category(()) => tr!(lang, "need-category"),
            Self::AtLeast(..) => tr!(lang, "need-at-least"),
            Self::Card(()) => tr!(lang, "need-card"),
            Self::Tag(()) => tr!(lang, "need-tag"),
        }
    }
}

/// A kind of term, as the form offers it.
pub fn term_kind(lang: Language, not: bool, kind: CriterionKind) -> String {
    match (not, kind) {
        (false, Criterion::Category(())) => tr!(lang, "has-category"),
        (false, Criterion::AtLeast(..)) => tr!(lang, "has-at-least"),
        (false, Criterion::Card(())) => tr!(lang, "has-card"),
        (false, Criterion::Tag(())) => tr!(lang, "has-tag"),
        (true, Criterion::Category(())) => tr!(lang, "lacks-category"),
        (true, Criterion::AtLeast(..)) => tr!(lang, "lacks-at-least"),
        (true, Criterion::Card(())) => tr!(lang, "lacks-card"),
        (true, Criterion::Tag(())) => tr!(lang, "lacks-tag"),
    }
}

pub fn criterion(lang: Language, set: &CardSet, criterion: Criterion) -> String {
    match set.named(criterion) {
        Criterion::AtLeast(category, least) => tr!(lang, "rule-at-least", category = category, least = least),
        Criterion::Category(name) | Criterion::Card(name) | Criterion::Tag(name) => name,
    }
}

/// "Elf or no Armour".
pub fn condition(lang: Language, set: &CardSet, condition: &Condition<Criterion>) -> String {
    let term = |term: &Term<Criterion>| match (term.not, term.criterion) {
        (false, asked) => criterion(lang, set, asked),
        (true, asked) => tr!(lang, "rule-not", need = criterion(lang, set, asked)),
    };
    let either = |first, second| tr!(lang, "rule-or", first = first, second = second);
    condition.terms.iter().map(term).reduce(either).unwrap_or_default()
}

/// "you have Elf or Dwarf", or "you have Elf or you have no Armour".
fn clause(lang: Language, set: &CardSet, rule: &Condition<Criterion>) -> String {
    let term = |term: &Term<Criterion>| match criterion(lang, set, term.criterion) {
        need if term.not => tr!(lang, "rule-lacking", need = need),
        need => tr!(lang, "rule-having", need = need),
    };
    if rule.terms.iter().all(|term| !term.not) {
        return tr!(lang, "rule-having", need = condition(lang, set, rule));
    }
    rule.terms
        .iter()
        .map(term)
        .reduce(|first, second| tr!(lang, "rule-or", first = first, second = second))
        .unwrap_or_default()
}

pub fn extra(lang: Language, set: &CardSet, extra: &Extra<Criterion>) -> String {
    let value = signed(extra.value());
    match extra {
        Extra::If(_, when) => {
            tr!(lang, "rule-extra-if", value = value, clause = clause(lang, set, when))
        }
        Extra::Per(_, counted) => {
            tr!(lang, "rule-extra-per", value = value, need = criterion(lang, set, *counted))
        }
    }
}

pub fn action(lang: Language, set: &CardSet, action: &Action<Criterion>) -> String {
    match *action {
        Action::Steal(Some(kind)) => tr!(lang, "rule-steal", kind = criterion(lang, set, kind)),
        Action::Steal(None) => tr!(lang, "rule-steal-any"),
        Action::Destroy(Some(kind)) => tr!(lang, "rule-destroy", kind = criterion(lang, set, kind)),
        Action::Destroy(None) => tr!(lang, "rule-destroy-any"),
        Action::Points(points) => tr!(lang, "rule-points", value = signed(points), count = points.abs()),
        Action::Draw(cards) => tr!(lang, "rule-draw", cards = cards),
        Action::Again => tr!(lang, "rule-again"),
    }
}

/// An action's entry in the form's menu, and the name of its line there.
pub fn action_name<N>(lang: Language, action: &Action<N>) -> String {
    match action {
        Action::Steal(_) => tr!(lang, "form-steal"),
        Action::Destroy(_) => tr!(lang, "form-destroy"),
        Action::Points(_) => tr!(lang, "form-points"),
        Action::Draw(_) => tr!(lang, "form-draw"),
        Action::Again => tr!(lang, "form-again"),
    }
}

/// How the printed rules explain an action.
pub fn action_explained<N>(lang: Language, action: &Action<N>) -> String {
    match action {
        Action::Steal(_) => tr!(lang, "rules-steal"),
        Action::Destroy(_) => tr!(lang, "rules-destroy"),
        Action::Points(_) => tr!(lang, "rules-points"),
        Action::Draw(_) => tr!(lang, "rules-draw"),
        Action::Again => tr!(lang, "rules-again"),
    }
}

pub fn obstacle(lang: Language, set: &CardSet, card: CardId, obstacle: Obstacle) -> String {
    let card = set.card(card);
    match obstacle {
        Obstacle::Requires(number) => {
            tr!(lang, "obstacle-need", need = condition(lang, set, &card.requires[number]))
        }
        Obstacle::Keeps(number) => {
            tr!(lang, "obstacle-keeps", need = condition(lang, set, &card.keeps[number]))
        }
        Obstacle::NothingToRemove => tr!(lang, "obstacle-nothing-to-remove"),
    }
}

/// The name of one of a card's categories, with the places it takes if there are several: "Hands (1/2)".
pub fn category_on(set: &CardSet, card: CardId, category: CategoryId) -> String {
    let name = &set.category(category).name;
    match set.card(card).places_in(category).filter(|places| places.of > 1) {
        Some(places) => format!("{name} ({}/{})", places.takes, places.of),
        None => name.clone(),
    }
}

/// Every rule of a card beyond its values and tags, and whom it is for unless that is oneself: a line each.
pub fn rule_lines(lang: Language, set: &CardSet, card: CardId) -> Vec<String> {
    let card = set.card(card);
    let is_plain = |rule: &&Condition<Criterion>| rule.terms.iter().all(|term| !term.not);
    let (plain, negated): (Vec<_>, Vec<_>) = card.requires.iter().partition(is_plain);
    // A comma alone would leave it unclear how far an "or" reaches.
    let between = if plain.iter().any(|rule| rule.terms.len() > 1) { "; " } else { ", " };
    let needs = Vec::from_iter(plain.iter().map(|rule| condition(lang, set, rule))).join(between);
    let removes: Vec<&str> = card.removes.iter().map(|&id| set.category(id).name.as_str()).collect();
    let mut lines = Vec::new();
    lines.extend((!plain.is_empty()).then(|| tr!(lang, "card-needs", needs = needs)));
    lines.extend(negated.iter().map(|rule| tr!(lang, "card-only-if", clause = clause(lang, set, rule))));
    lines.extend(card.keeps.iter().map(|rule| tr!(lang, "card-keeps", clause = clause(lang, set, rule))));
    lines.extend(card.extras.iter().map(|rule| extra(lang, set, rule)));
    lines.extend((!removes.is_empty()).then(|| tr!(lang, "card-removes", categories = removes.join(", "))));
    lines.extend(card.actions.iter().map(|rule| action(lang, set, rule)));
    lines.extend((card.target != Target::Oneself).then(|| card.target.say(lang)));
    lines
}

/// All that a card does, on one line.
pub fn card_rules(lang: Language, set: &CardSet, id: CardId) -> String {
    let card = set.card(id);
    let value =
        |&(category, value): &(_, i32)| format!("{} {}", category_on(set, id, category), signed(value));
    let tags = (!card.tags.is_empty()).then(|| tr!(lang, "card-tags", tags = card.tags.join(", ")));
    let printed = set
        .deck_of(id)
        .placements
        .iter()
        .filter(|placed| matches!(placed.source, Source::Detail | Source::Value))
        .filter(|placed| placed.slot != Slot::NotPrinted && !placed.heading.is_empty());
    let details = printed
        .map(|placed| (&placed.heading, card_text::cell(set, id, placed)))
        .filter(|(_, text)| !text.is_empty());
    let said = std::iter::once(card_text::text(set, id))
        .chain(details.map(|(heading, text)| format!("{heading}\u{a0}{text}")));
    let text =
        said.filter(|words| card.is_text_only() && !words.is_empty()).map(|words| words.replace('\n', " "));
    card.values
        .iter()
        .map(value)
        .chain(tags)
        .chain(rule_lines(lang, set, id))
        .chain(text)
        .collect::<Vec<_>>()
        .join("; ")
}
