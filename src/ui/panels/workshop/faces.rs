//! Faces that are kept from frame to frame, since laying out a card's words costs far more than painting it.

use std::collections::HashMap;
use std::sync::Arc;

use egui::Vec2;

use super::checked::Checked;
use crate::abilities::look::{Colour, Symbol};
use crate::abilities::{Card, CardId, CardSet};
use crate::face::Face;
use crate::face::ability::{Artist, Medium};
use crate::messages::Language;
use crate::messages::card::{printed_details, rule_lines};
use crate::ui::kit::memo::{Memo, Same};

/// All that a face follows from, but for its size. An edit to another card seldom changes it.
#[derive(PartialEq, Eq)]
struct Subject {
    card: Card,
    lang: Language,
    categories: Vec<(String, (Colour, Symbol))>,
    /// These name other cards, categories and tags.
    rules: Vec<String>,
    details: String,
}

impl Subject {
    fn of(Artist { set, looks, lang }: Artist, id: CardId) -> Self {
        let card = set.card(id).clone();
        let categories = card.values.iter().map(|&(id, _)| (set.category(id).name.clone(), looks.get(id)));
        let (rules, details) = (rule_lines(lang, set, id), printed_details(set, id));
        Self { categories: categories.collect(), card, lang, rules, details }
    }
}

#[derive(Default)]
pub struct KeptFace {
    subject: Memo<(Same<CardSet>, CardId, Language), Arc<Subject>>,
    face: Memo<(Arc<Subject>, Vec2), Face>,
}

impl KeptFace {
    pub fn get(&mut self, checked: &Checked, card: CardId, size: Vec2) -> &Face {
        let artist = checked.artist();
        let version = (Same(checked.set.clone()), card, artist.lang);
        let subject = self.subject.get(version, || Arc::new(Subject::of(artist, card)));
        self.face.get((subject.clone(), size), || artist.face(card, size.into(), Medium::Screen).0)
    }
}

/// The faces of the cards in view.
#[derive(Default)]
pub struct Faces(HashMap<CardId, KeptFace>);

impl Faces {
    pub fn get(&mut self, checked: &Checked, card: CardId, size: Vec2) -> &Face {
        self.0.entry(card).or_default().get(checked, card, size)
    }

    pub fn keep_only(&mut self, cards: &[CardId]) {
        self.0.retain(|card, _| cards.contains(card));
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::{CardSpec, CriterionSpec, SetSpec};

    const SIZE: Vec2 = egui::vec2(200.0, 280.0);

    fn spec() -> SetSpec {
        let mut bow = CardSpec::new("Bow").giving("hands", 2).requiring(CriterionSpec::Card("Elf".into()));
        bow.details = Arc::new(vec![("Rarity".into(), "Rare".into())]);
        let cards = vec![bow, CardSpec::new("Elf").giving("race", 1), CardSpec::new("Cap").giving("head", 1)];
        SetSpec { cards, ..SetSpec::default() }
    }

    /// Whether the first card's face outlasts an edit. Either way it must be the right one.
    fn is_kept_through(edit: fn(&mut SetSpec), lang: Language) -> bool {
        let (mut kept, mut edited) = (KeptFace::default(), spec());
        edit(&mut edited);
        let (before, after) = (Checked::new(spec(), Language::English), Checked::new(edited, lang));
        let card = before.set.find("Bow").unwrap();
        kept.get(&before, card, SIZE);
        // An emptied face shows whether it is laid out again.
        let mut face = std::mem::take(&mut kept.face.last_mut().unwrap().marks);
        let now = kept.get(&after, card, SIZE).marks.clone();
        let is_kept = now.is_empty();
        face = if is_kept { face } else { now };
        assert_eq!(face, after.artist().face(card, SIZE.into(), Medium::Screen).0.marks);
        is_kept
    }

    #[test]
    fn a_face_is_laid_out_again_only_when_something_on_it_changes() {
        assert!(is_kept_through(|spec| spec.rename_card(2, "Hat"), Language::English));
        assert!(is_kept_through(|spec| spec.cards[1].text = "Tall.".into(), Language::English));
        assert!(!is_kept_through(|_| {}, Language::Hungarian));
        let edits: [fn(&mut SetSpec); 6] = [
            |spec| spec.cards[0].flavour = "Twang.".into(),
            |spec| spec.rename_card(1, "Fairy"),
            |spec| spec.rename_category("hands", "paws"),
            |spec| spec.resize_category("hands", 2),
            |spec| spec.printed.push("Rarity".into()),
            |spec| {
                let (name, colour) = ("hands".into(), Some(Colour([1, 2, 3])));
                spec.set_look(crate::abilities::look::Category { name, colour, symbol: None });
            },
        ];
        for edit in edits {
            assert!(!is_kept_through(edit, Language::English));
        }
    }
}
