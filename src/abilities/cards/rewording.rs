//! A short cut past the check of a whole set, for the commonest edit: a key typed into one card's words.

use super::check::TEXT_LENGTH;
use super::names::{NAME_LENGTH, name_key, tidy_name, tidy_text};
use super::set::CardSet;
use super::spec::{CardSpec, SetSpec};
use crate::abilities::ids::CardId;
use crate::abilities::rules::condition::Condition;
use crate::abilities::rules::criterion::Criterion;
use crate::abilities::rules::extra::Extra;

impl CardSet {
    /// What [`Self::from_spec`] makes of `after`, given that it made this set of `before`. It declines
    /// unless they differ in one card's words alone, and those can bring no fault.
    pub(crate) fn reworded(&self, before: &SetSpec, after: &SetSpec) -> Option<Self> {
        let id = only_reworded(before, after)?;
        let spec = &after.cards[id.index()];
        let (name, text, flavour) = (tidy_name(&spec.name), tidy_text(&spec.text), tidy_text(&spec.flavour));
        let (old_key, key) = (name_key(self.name(id)), name_key(&name));
        let is_sound = (1..=NAME_LENGTH).contains(&name.chars().count())
            && (key == old_key || !self.by_name.contains_key(&key) && !self.is_asked_for(id))
            && [&text, &flavour].iter().all(|own| own.chars().count() <= TEXT_LENGTH)
            && (spec.has_effect() || !text.is_empty() || spec.by_hand);
        is_sound.then(|| {
            let mut set = self.clone();
            set.by_name.remove(&old_key);
            set.by_name.insert(key, id);
            let card = &mut set.cards[id.index()];
            (card.name, card.text, card.flavour, card.details) = (name, text, flavour, spec.details.clone());
            set
        })
    }

    fn is_asked_for(&self, id: CardId) -> bool {
        self.cards.iter().any(|card| {
            let conditions = card.requires.iter().chain(&card.keeps).flat_map(Condition::needs);
            conditions
                .chain(card.extras.iter().flat_map(Extra::needs))
                .any(|&need| need == Criterion::Card(id))
        })
    }
}

/// The card whose name, text, flavour or details are all that differs.
fn only_reworded(before: &SetSpec, after: &SetSpec) -> Option<CardId> {
    let place = before.cards.iter().zip(&after.cards).position(|(old, new)| old != new)?;
    let CardSpec { name, text, flavour, details, .. } = after.cards[place].clone();
    let reworded = CardSpec { name, text, flavour, details, ..before.cards[place].clone() };
    let SetSpec { name, categories, cards, printed, back, game } = after;
    let is_all = reworded == cards[place]
        && before.cards[place + 1..] == cards[place + 1..]
        && (&before.name, &before.categories, &before.printed, &before.back, &before.game)
            == (name, categories, printed, back, game);
    is_all.then_some(CardId(place as u16))
}

#[cfg(test)]
mod tests {
    use std::sync::Arc;

    use super::*;
    use crate::abilities::CriterionSpec;

    #[test]
    fn it_agrees_with_the_whole_check_or_declines() {
        let cards = vec![
            CardSpec::new("Elf").giving("race", 1),
            CardSpec::new("Bow").giving("hands", 2).requiring(CriterionSpec::Card("Elf".into())),
            CardSpec { text: "Sing.".into(), ..CardSpec::new("Song") },
        ];
        let before = SetSpec { cards, ..SetSpec::default() };
        let set = CardSet::from_spec(&before).unwrap();
        let edits: [fn(&mut SetSpec, usize, &str); 7] = [
            |spec, place, words| spec.cards[place].name = words.into(),
            |spec, place, words| spec.cards[place].text = words.into(),
            |spec, place, words| spec.cards[place].flavour = words.into(),
            |spec, place, words| spec.cards[place].details = Arc::new(vec![("Lore".into(), words.into())]),
            |spec, place, words| spec.cards[place].tags.push(words.into()),
            |spec, place, words| (spec.cards[place].text, spec.name) = (words.into(), "New".into()),
            SetSpec::rename_card,
        ];
        let lengths = [NAME_LENGTH, NAME_LENGTH + 1, TEXT_LENGTH + 1].map(|length| "ő".repeat(length));
        let mut taken = [0; 7];
        for words in
            ["", " \n", " ELF", "bow", "Új\r\níj "].into_iter().chain(lengths.iter().map(String::as_str))
        {
            for (number, place) in
                (0..edits.len()).flat_map(|number| (0..3).map(move |place| (number, place)))
            {
                let mut after = before.clone();
                edits[number](&mut after, place, words);
                if let Some(reworded) = set.reworded(&before, &after) {
                    assert_eq!(reworded, CardSet::from_spec(&after).unwrap());
                    taken[number] += 1;
                }
            }
        }
        assert_eq!(taken.map(|times| times > 0), [true, true, true, true, false, false, true]);
    }
}
