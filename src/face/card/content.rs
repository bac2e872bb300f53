//! What one card shows in each slot. Its face follows from this and a size, and from nothing else.

use std::sync::Arc;

use super::Artist;
use crate::abilities::deck::{Corner, Deck, FaceKind, Layout, Placement, Sign, Slot, Source};
use crate::abilities::look::{OwnPicture, Picture, Symbol};
use crate::abilities::{Action, Card, CardId, CategoryId, Target};
use crate::face::picture::{Art, library};
use crate::face::{Colour, RED};
use crate::messages::card::rule_lines;
use crate::messages::card_text::{cell, shown};
use crate::messages::{Say, signed, tr};

/// A cell with what says its meaning.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Labelled {
    pub heading: String,
    pub sign: Sign,
    pub text: String,
}

impl Labelled {
    /// The heading, if it is to be shown where there is no shape to say it.
    pub(super) fn label(&self) -> &str {
        if self.sign == Sign::Bare { "" } else { &self.heading }
    }

    fn in_a_line(&self) -> String {
        let text = self.text.replace('\n', " ");
        match self.label() {
            "" => text,
            label if is_words(&text) => format!("{label}: {text}"),
            label => format!("{label}\u{a0}{text}"),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Illustration {
    /// The designer's choice.
    Chosen(Art),
    /// One that fits the card's name.
    Found(Art),
    Symbol(Symbol),
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Content {
    pub(super) layout: Layout,
    pub(super) has_rule_face: bool,
    pub(super) colour: Colour,
    pub(super) title: String,
    /// What it is worth by Pakli's rules. It takes the top left corner.
    pub(super) value: Option<i32>,
    /// In the order of [`Corner`].
    pub(super) corners: [Option<Labelled>; 4],
    pub(super) illustration: Option<Illustration>,
    /// A rule face has them over its picture.
    pub(super) tags: String,
    pub(super) type_line: String,
    /// Pakli's rules, in words.
    pub(super) rules: String,
    pub(super) boxes: Vec<Labelled>,
    pub(super) list: Vec<Labelled>,
    pub(super) choices: Vec<String>,
    pub(super) flavour: String,
    pub(super) footer: String,
    pub(super) back: String,
    pub(super) symbols: Arc<[Arc<OwnPicture>]>,
}

fn is_words(text: &str) -> bool {
    text.chars().filter(|c| c.is_alphabetic()).nth(1).is_some()
}

fn join(all: &mut String, between: &str, more: &str) {
    all.extend([if all.is_empty() || more.is_empty() { "" } else { between }, more]);
}

impl Content {
    pub(super) fn of(artist: &Artist, id: CardId) -> Self {
        let (set, card, deck) = (artist.set, artist.set.card(id), artist.set.deck_of(id));
        let has_rule_face = deck.kind != FaceKind::Columns;
        let mut content = Self {
            layout: deck.layout,
            has_rule_face,
            colour: artist.colour(id),
            title: String::new(),
            value: artist.number(id).filter(|_| has_rule_face),
            corners: Default::default(),
            illustration: artist.illustration(id),
            tags: String::new(),
            type_line: String::new(),
            rules: String::new(),
            boxes: Vec::new(),
            list: Vec::new(),
            choices: Vec::new(),
            flavour: String::new(),
            footer: String::new(),
            back: String::new(),
            symbols: set.symbols.clone(),
        };
        let mut rules = rule_lines(artist.lang, set, id);
        if has_rule_face {
            content.tags = card.tags.join(" · ");
            content.type_line = band(artist, card, deck);
            // The band says whom it is for.
            rules.truncate(
                rules.len().saturating_sub((card.is_one_shot() && card.target != Target::Oneself).into()),
            );
        }
        content.rules = rules.join("\n");
        for placed in &deck.placements {
            let text = shown(set, id, &cell(set, id, placed));
            match placed.source {
                _ if matches!(text.trim(), "" | "-" | "–" | "—" | "N/A" | "n/a")
                    && deck.kind != FaceKind::Version2
                    || text.is_empty() => {}
                _ if placed.slot == Slot::Back
                    && card.back.as_ref().is_some_and(|file| file.name() == cell(set, id, placed)) => {}
                Source::Categories | Source::Tags if has_rule_face => {}
                // Such a card has no category, so its value counts for nothing and is only shown.
                Source::Value if has_rule_face => content.take(placed, Slot::Footer, text),
                Source::Text
                    if deck.kind == FaceKind::Version2 && !card.is_text_only() && card.flavour.is_empty() =>
                {
                    content.take(
                        placed,
                        if placed.slot == Slot::TextBox { Slot::Flavour } else { placed.slot },
                        text,
                    )
                }
                Source::Detail
                    if deck.kind == FaceKind::Version2 && placed.slot == Slot::Footer && is_words(&text) =>
                {
                    content.take(&Placement { sign: Sign::Bare, ..placed.clone() }, placed.slot, text)
                }
                _ => content.take(placed, placed.slot, text),
            }
        }
        // Where the answer's column is one of the choices, its place must not give it away.
        let in_slot = |slot| deck.placements.iter().filter(move |placed| placed.slot == slot);
        if in_slot(Slot::Back)
            .any(|answer| in_slot(Slot::Choice).any(|choice| choice.is_of_same_column(answer)))
        {
            content.choices.sort_unstable();
        }
        // An answer that is only a letter says which choice that is.
        if let [letter @ (b'A'..=b'Z' | b'a'..=b'z')] = content.back.as_bytes()
            && let Some(choice) = content.choices.get(usize::from(letter.to_ascii_uppercase() - b'A'))
        {
            content.back = format!("{}\n{choice}", content.back);
        }
        content
    }

    fn take(&mut self, placed: &Placement, slot: Slot, text: String) {
        let cell = Labelled { heading: placed.heading.replace('_', " "), sign: placed.sign.clone(), text };
        let is_free = |corner| {
            self.corners[corner as usize].is_none() && !(corner == Corner::TopLeft && self.value.is_some())
        };
        match slot {
            Slot::Title => join(&mut self.title, " ", &cell.in_a_line()),
            Slot::Corner(corner) if self.layout != Layout::Numbers && is_free(corner) => {
                self.corners[corner as usize] = Some(cell)
            }
            Slot::Corner(_) | Slot::List => self.list.push(cell),
            Slot::TypeLine if self.type_line.to_lowercase() == cell.text.to_lowercase() => {}
            Slot::TypeLine => join(&mut self.type_line, " · ", &cell.in_a_line()),
            Slot::TextBox => self.boxes.push(cell),
            Slot::Choice => self.choices.push(cell.text),
            Slot::Flavour => join(&mut self.flavour, "\n", &cell.text),
            Slot::Footer => join(&mut self.footer, " · ", &cell.in_a_line()),
            Slot::Back if cell.label().is_empty() => join(&mut self.back, "\n", &cell.text),
            Slot::Back => join(&mut self.back, "\n", &cell.in_a_line()),
            Slot::Picture | Slot::Colour | Slot::NotPrinted => {}
        }
    }

    /// All that the face says, for a screen reader or a tooltip.
    pub fn in_words(&self) -> String {
        let labelled =
            self.corners.iter().flatten().chain(&self.boxes).chain(&self.list).map(Labelled::in_a_line);
        let all = [self.type_line.clone(), self.rules.clone()]
            .into_iter()
            .chain(labelled)
            .chain(self.choices.clone());
        let mut words = String::new();
        all.chain([self.flavour.clone(), self.footer.clone()]).for_each(|part| join(&mut words, "; ", &part));
        let mut whole = self.title.clone();
        join(&mut whole, ": ", &words.replace('\n', " "));
        whole
    }
}

/// The card's categories with a dot for each place, or whom it is for if it has none.
fn band(artist: &Artist, card: &Card, deck: &Deck) -> String {
    // The corner already says a value that counts once.
    let with_values = card.values.iter().skip(1).any(|&(_, value)| value != 0);
    let entry = |&(category, value): &(CategoryId, i32)| {
        let mut entry = artist.set.category(category).name.clone();
        if let Some(places) = card.places_in(category).filter(|places| places.of > 1) {
            let [full, empty] = [places.takes, places.of - places.takes].map(usize::from);
            entry.extend(["\u{a0}", &"●".repeat(full), &"○".repeat(empty)]);
        }
        if with_values { format!("{entry}\u{a0}{}", signed(value)) } else { entry }
    };
    if !card.values.is_empty() {
        card.values.iter().map(entry).collect::<Vec<_>>().join(", ")
    } else if !card.is_text_only() || card.target != Target::Oneself {
        card.target.say(artist.lang)
    } else if deck.kind == FaceKind::Version2 && !card.text.is_empty() {
        tr!(artist.lang, "card-text-only")
    } else {
        String::new()
    }
}

impl Artist<'_> {
    /// The number for the corner of a rule face: what the card is worth, or else the points that it gives.
    pub fn number(&self, id: CardId) -> Option<i32> {
        let card = self.set.card(id);
        let points =
            |action: &Action<_>| if let Action::Points(points) = action { Some(*points) } else { None };
        let has_values = self.looks.has_values || self.set.deck_of(id).kind == FaceKind::Version2;
        if card.is_one_shot() {
            card.actions.iter().find_map(points)
        } else {
            has_values.then_some(card.worth)
        }
    }

    pub(super) fn illustration(&self, id: CardId) -> Option<Illustration> {
        let (card, deck) = (self.set.card(id), self.set.deck_of(id));
        let named = deck.placements.iter().filter(|placed| placed.slot == Slot::Picture);
        let drawn = || named.filter_map(|placed| library::called(&cell(self.set, id, placed))).next();
        // A note says that a file is missing. Only a rule face, which always has a picture, shows that too.
        let chosen = card
            .picture
            .as_ref()
            .filter(|picture| deck.kind != FaceKind::Columns || !matches!(picture, Picture::Missing(_)));
        if let Some(art) = chosen.map(Art::of).or_else(|| Some(Art::Drawing(drawn()?.drawing))) {
            return Some(Illustration::Chosen(art));
        }
        let found = match deck.kind {
            FaceKind::Version2 => library::by_ending(&card.name),
            _ if card.picture.is_some()
                || self.looks.decks[card.deck].has_own_pictures
                || deck.layout == Layout::Words =>
            {
                None
            }
            FaceKind::Rules => library::fitting(card.title()),
            FaceKind::Columns => library::named_last(card.title()),
        };
        let symbol = || match card.values.first() {
            Some(&(category, _)) => self.looks.get(category).1,
            None if self.colour(id) == RED => Symbol::Bolt,
            None => Symbol::Star,
        };
        let found = found.map(|entry| Illustration::Found(Art::Drawing(entry.drawing)));
        found.or_else(|| (deck.kind != FaceKind::Columns).then(|| Illustration::Symbol(symbol())))
    }
}
