//! A card's rules in words. They are made from the rules, so the two cannot disagree.

use super::card_text::{self, with_line_breaks};
use super::{Language, Say, signed, tr};
use crate::abilities::reach::Obstacle;
use crate::abilities::{
    Action, CardId, CardSet, CategoryId, Condition, Criterion, Detail, Extra, Target, Term,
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

pub fn need(lang: Language, set: &CardSet, need: Criterion) -> String {
    match need {
        Criterion::Category(category) => set.category(category).name.clone(),
        Criterion::AtLeast(category, value) => {
            format!("{} ≥ {}", set.category(category).name, lang.whole(value))
        }
        Criterion::Card(card) => set.name(card).to_owned(),
        Criterion::Tag(tag) => set.tag(tag).to_owned(),
    }
}

/// "Elf or no Armour".
pub fn condition(lang: Language, set: &CardSet, condition: &Condition<Criterion>) -> String {
    let term = |term: &Term<Criterion>| match (term.not, term.need) {
        (false, own) => need(lang, set, own),
        (true, Criterion::AtLeast(category, least)) => {
            tr!(lang, "rule-not-at-least", category = &set.category(category).name, least = least)
        }
        (true, own) => tr!(lang, "rule-not", need = need(lang, set, own)),
    };
    let either = |first, second| tr!(lang, "rule-or", first = first, second = second);
    condition.terms.iter().map(term).reduce(either).unwrap_or_default()
}

pub fn extra(lang: Language, set: &CardSet, extra: &Extra<Criterion>) -> String {
    let value = signed(extra.value());
    match extra {
        Extra::If(_, own) => tr!(lang, "rule-extra-if", value = value, condition = condition(lang, set, own)),
        Extra::Per(_, own) => tr!(lang, "rule-extra-per", value = value, need = need(lang, set, *own)),
    }
}

pub fn action(lang: Language, set: &CardSet, action: &Action<Criterion>) -> String {
    match *action {
        Action::Steal(Some(kind)) => tr!(lang, "rule-steal", kind = need(lang, set, kind)),
        Action::Steal(None) => tr!(lang, "rule-steal-any"),
        Action::Destroy(Some(kind)) => tr!(lang, "rule-destroy", kind = need(lang, set, kind)),
        Action::Destroy(None) => tr!(lang, "rule-destroy-any"),
        Action::Points(points) => tr!(lang, "rule-points", value = signed(points), count = points.abs()),
        Action::Draw(cards) => tr!(lang, "rule-draw", cards = cards),
        Action::Again => tr!(lang, "rule-again"),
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
    let all = |own: &[Condition<Criterion>]| {
        // A comma alone would leave it unclear how far an "or" reaches.
        let between = if own.iter().any(|own| own.terms.len() > 1) { "; " } else { ", " };
        own.iter().map(|own| condition(lang, set, own)).collect::<Vec<_>>().join(between)
    };
    let removes: Vec<&str> = card.removes.iter().map(|&id| set.category(id).name.as_str()).collect();
    let mut lines = Vec::new();
    lines.extend((!card.requires.is_empty()).then(|| tr!(lang, "card-needs", needs = all(&card.requires))));
    lines.extend((!card.keeps.is_empty()).then(|| tr!(lang, "card-keeps", needs = all(&card.keeps))));
    lines.extend(card.extras.iter().map(|own| extra(lang, set, own)));
    lines.extend((!removes.is_empty()).then(|| tr!(lang, "card-removes", categories = removes.join(", "))));
    lines.extend(card.actions.iter().map(|own| action(lang, set, own)));
    lines.extend((card.target != Target::Oneself).then(|| card.target.say(lang)));
    lines
}

/// The details that a card shows. A number or a mark means nothing without its heading.
pub fn printed_details(set: &CardSet, card: CardId) -> String {
    let words = |(heading, text): &Detail| {
        let text = with_line_breaks(text).replace('\n', " ");
        if text.chars().filter(|c| c.is_alphabetic()).count() > 1 {
            text
        } else {
            format!("{heading}\u{a0}{text}")
        }
    };
    set.printed(card).filter(|(_, text)| !text.is_empty()).map(words).collect::<Vec<_>>().join(" · ")
}

/// All that a card does, on one line.
pub fn card_rules(lang: Language, set: &CardSet, id: CardId) -> String {
    let card = set.card(id);
    let value =
        |&(category, value): &(_, i32)| format!("{} {}", category_on(set, id, category), signed(value));
    let tags = (!card.tags.is_empty()).then(|| tr!(lang, "card-tags", tags = card.tags.join(", ")));
    let said = [card_text::text(set, id).replace('\n', " "), printed_details(set, id)];
    let text = said.into_iter().filter(|own| card.is_text_only() && !own.is_empty());
    card.values
        .iter()
        .map(value)
        .chain(tags)
        .chain(rule_lines(lang, set, id))
        .chain(text)
        .collect::<Vec<_>>()
        .join("; ")
}
