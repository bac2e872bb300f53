//! What a set remembers of being played at an open table. The rules carry this along and never read it.

use std::collections::BTreeMap;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct OpenPlay {
    pub setup: Option<Setup>,
    /// What was jotted down during play, by the card's name.
    pub notes: BTreeMap<String, String>,
}

/// How an open table is laid.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    /// A deck that is not here is one draw pile, from which nothing is dealt.
    pub decks: Vec<DeckSetup>,
    /// Cards of which each player's own draw pile has so many, by name.
    pub own_cards: Vec<(String, u32)>,
    /// How many each player is dealt from that.
    pub own_deal: usize,
    /// Each with the number that it starts at.
    pub counters: Vec<(String, i32)>,
    pub dice: usize,
    pub sides: u8,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DeckSetup {
    pub name: String,
    pub laid: DeckUse,
    /// How many of the whole deck are used.
    pub times: u32,
    /// To each player, from a draw pile.
    pub deal: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DeckUse {
    DrawPile,
    /// Each player's own draw pile has the whole of it.
    EachPlayer,
    /// Face up in the middle, with a stack for each card.
    Stacks,
    LeftOut,
}

impl DeckSetup {
    pub fn new(name: &str) -> Self {
        Self { name: name.to_owned(), laid: DeckUse::DrawPile, times: 1, deal: 0 }
    }
}

impl Setup {
    pub fn deck(&self, name: &str) -> DeckSetup {
        self.decks.iter().find(|deck| deck.name == name).cloned().unwrap_or_else(|| DeckSetup::new(name))
    }

    pub fn has_own_piles(&self) -> bool {
        !self.own_cards.is_empty() || self.decks.iter().any(|deck| deck.laid == DeckUse::EachPlayer)
    }
}

impl OpenPlay {
    /// An empty note is none.
    pub fn jot(&mut self, card: &str, note: &str) {
        if note.is_empty() {
            self.notes.remove(card);
        } else {
            self.notes.insert(card.to_owned(), note.to_owned());
        }
    }

    pub fn named_cards(&self) -> Vec<String> {
        let own = self.setup.iter().flat_map(|setup| &setup.own_cards).map(|(name, _)| name);
        self.notes.keys().chain(own).cloned().collect()
    }

    pub fn rename_card(&mut self, old: &str, new: &str) {
        if let Some(note) = self.notes.remove(old) {
            self.jot(new, &note);
        }
        let own = self.setup.iter_mut().flat_map(|setup| &mut setup.own_cards);
        own.filter(|(name, _)| name == old).for_each(|(name, _)| new.clone_into(name));
    }
}
