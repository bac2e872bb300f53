//! What reading a sheet again would change in a set.

use std::collections::HashMap;
use std::sync::Arc;

use super::export::Speller;
use crate::abilities::{CardSet, CardSpec, SetSpec, name_key};
use crate::document::Field;
use crate::fingerprint;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Changes {
    pub added: Vec<String>,
    pub removed: Vec<String>,
    /// Each with what differs in it.
    pub changed: Vec<(String, Vec<Difference>)>,
    /// Those removed or changed that were made or edited in the form, so that the sheet has never had them so.
    pub edits_lost: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Difference {
    pub part: Part,
    pub before: String,
    pub after: String,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Part {
    Field(Field),
    Detail(String),
}

/// A card as a sheet would have it. That is the same before and after a save, and in every release.
struct Spelt {
    name: String,
    cells: Vec<(Part, String)>,
}

fn spelt(spec: &SetSpec) -> Vec<Spelt> {
    let cards = CardSet::with_faults(spec).0.to_spec().cards;
    let speller = Speller::of(&cards);
    let spell = |card: &CardSpec| {
        let fields = Field::ALL.map(|field| (Part::Field(field), speller.entries(card, field).join(", ")));
        let mut details = Vec::clone(&card.details);
        details.sort_unstable();
        let details = details.into_iter().map(|(heading, text)| (Part::Detail(heading), text));
        let cells = fields.into_iter().chain(details).filter(|(_, text)| !text.is_empty()).collect();
        Spelt { name: card.name.clone(), cells }
    };
    cards.iter().map(spell).collect()
}

impl Spelt {
    /// The picture is left out, since one that was chosen in the form outlasts a reload.
    fn digest(&self) -> u32 {
        let cells = self.cells.iter().filter(|(part, _)| *part != Part::Field(Field::Picture));
        let word = |part: &'_ Part| match part {
            Part::Field(field) => field.word().to_owned(),
            Part::Detail(heading) => heading.clone(),
        };
        let text: String = cells.map(|(part, text)| format!("{}\t{text}\n", word(part))).collect();
        (fingerprint::of(text.as_bytes()) >> 32) as u32
    }

    fn get(&self, part: &Part) -> &str {
        self.cells.iter().find(|(own, _)| own == part).map_or("", |(_, text)| text)
    }

    fn differences(&self, new: &Self) -> Vec<Difference> {
        if self.cells == new.cells {
            return Vec::new();
        }
        let parts = self.cells.iter().chain(new.cells.iter().filter(|(part, _)| self.get(part).is_empty()));
        let differ = parts.map(|(part, _)| part).filter(|part| self.get(part) != new.get(part));
        differ
            .map(|part| Difference {
                part: part.clone(),
                before: self.get(part).into(),
                after: new.get(part).into(),
            })
            .collect()
    }
}

/// What to remember of the cards that a sheet gave.
pub fn digests(spec: &SetSpec) -> Arc<[u32]> {
    let mut digests: Vec<u32> = spelt(spec).iter().map(Spelt::digest).collect();
    digests.sort_unstable();
    digests.into()
}

impl Changes {
    /// `digests` are those of the sheet's cards when it was last read.
    pub fn between(old: &SetSpec, new: &SetSpec, digests: &[u32]) -> Self {
        let (old, new, mut changes) = (spelt(old), spelt(new), Self::default());
        let by_name = |cards: &[Spelt]| -> HashMap<String, usize> {
            cards.iter().map(|card| name_key(&card.name)).zip(0..).collect()
        };
        let (old_places, new_places) = (by_name(&old), by_name(&new));
        for card in &old {
            match new_places.get(&name_key(&card.name)).map(|&place| card.differences(&new[place])) {
                Some(differences) if differences.is_empty() => continue,
                Some(differences) => changes.changed.push((card.name.clone(), differences)),
                None => changes.removed.push(card.name.clone()),
            }
            if digests.binary_search(&card.digest()).is_err() {
                changes.edits_lost.push(card.name.clone());
            }
        }
        let added = new.iter().filter(|card| !old_places.contains_key(&name_key(&card.name)));
        Self { added: added.map(|card| card.name.clone()).collect(), ..changes }
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// `new`, with the cards of `old` that were made or edited in the form.
    pub fn keeping_edits(&self, old: &SetSpec, new: &SetSpec) -> SetSpec {
        let keys: std::collections::HashSet<String> =
            self.edits_lost.iter().map(|name| name_key(name)).collect();
        let cards = old.cards.iter().filter(|card| keys.contains(&name_key(&card.name))).cloned().collect();
        let mut kept = new.clone();
        kept.merge(&SetSpec { cards, ..SetSpec::default() });
        kept
    }
}
