//! An open table as a document: its cards and players, which the table itself knows only by number.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::pack::Pack;
use crate::abilities::open_play::{DeckSetup, DeckUse, OpenPlay, Setup};
use crate::abilities::{CardSet, SeatingError, name_key, player_names};
use crate::messages::open_table::{Names, Words};
use crate::messages::{Language, Say, tr};
use crate::open_table::{DeckStart, FaceId, Seat, Session, Start, StartError, Tally};

#[derive(Clone, Debug)]
pub struct OpenWork {
    pub pack: Pack,
    pub players: Arc<[String]>,
    /// The set-up for the next game, and the notes.
    pub play: Arc<OpenPlay>,
    pub session: Session,
    /// Who sits at the screen.
    pub acting: Seat,
    /// Of the earlier games at this table.
    pub earlier: Arc<BTreeMap<FaceId, Tally>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum LayingError {
    Seating(SeatingError),
    Start(StartError),
}

impl Say for LayingError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Seating(error) => error.say(lang),
            Self::Start(error) => error.say(lang),
        }
    }
}

impl Pack {
    /// What its set remembers, or else one draw pile for each deck, with `deal` from the first.
    pub fn setup(&self, deal: usize, lang: Language) -> Setup {
        let remembered = self.set().and_then(|set| set.open.setup.clone());
        let mut setup = remembered.unwrap_or_else(|| Setup {
            decks: self
                .decks()
                .iter()
                .take(1)
                .map(|(name, _)| DeckSetup { deal, ..DeckSetup::new(name) })
                .collect(),
            own_cards: Vec::new(),
            own_deal: 5,
            counters: vec![(tr!(lang, "counter-usual"), 0)],
            dice: 1,
            sides: 6,
        });
        setup.decks = self.decks().iter().map(|(name, _)| setup.deck(name)).collect();
        setup.own_cards.retain(|(name, _)| self.set().is_some_and(|set| set.find(name).is_some()));
        setup
    }

    fn start(&self, setup: &Setup, seats: usize, seed: u64) -> Start {
        let lay = |(name, mut cards): super::DeckList| {
            let DeckSetup { laid, times, deal, .. } = setup.deck(&name);
            cards.iter_mut().for_each(|(_, copies)| *copies = copies.saturating_mul(times));
            let (cards, own_cards) = match laid {
                DeckUse::DrawPile | DeckUse::Stacks => (cards, Vec::new()),
                DeckUse::EachPlayer => (Vec::new(), cards),
                DeckUse::LeftOut => Default::default(),
            };
            DeckStart { name, cards, own_cards, is_in_stacks: laid == DeckUse::Stacks, deal }
        };
        let mut decks: Vec<DeckStart> = self.decks().into_iter().map(lay).collect();
        for (name, copies) in &setup.own_cards {
            if let Some(card) = self.set().and_then(|set| Some(set.card(set.find(name)?))) {
                decks[card.deck].own_cards.push((FaceId(card.id.index()), *copies));
            }
        }
        let Setup { own_deal, dice, sides, .. } = *setup;
        Start { seats, decks, own_deal, counters: setup.counters.clone(), dice, sides, seed }
    }
}

impl OpenWork {
    pub fn new(
        pack: Pack,
        setup: Setup,
        players: &[impl AsRef<str>],
        seed: u64,
    ) -> Result<Self, LayingError> {
        let session = Session::new(pack.start(&setup, players.len(), seed)).map_err(LayingError::Start)?;
        let notes = pack.set().map(|set| set.open.notes.clone()).unwrap_or_default();
        let (players, play) =
            (player_names(players).map_err(LayingError::Seating)?, OpenPlay { setup: Some(setup), notes });
        Ok(Self { pack, players, play: Arc::new(play), session, acting: Seat(0), earlier: Arc::default() })
    }

    /// The same players and set-up, dealt afresh from the cards as they now are.
    pub fn again(&self, seed: u64, lang: Language) -> Result<Self, LayingError> {
        let setup = self.play.setup.clone().unwrap_or_else(|| self.pack.setup(0, lang));
        let earlier = Arc::new(self.with_earlier(self.session.table().final_tallies()));
        Ok(Self {
            play: self.play.clone(),
            earlier,
            ..Self::new(self.pack.clone(), setup, &self.players, seed)?
        })
    }

    fn with_earlier(&self, mut tallies: BTreeMap<FaceId, Tally>) -> BTreeMap<FaceId, Tally> {
        for (&face, &tally) in &*self.earlier {
            *tallies.entry(face).or_default() += tally;
        }
        tallies
    }

    /// Over all the games at this table, by the card's name.
    pub fn tallies(&self, lang: Language) -> BTreeMap<String, Tally> {
        let tallies = self.with_earlier(self.session.table().tallies().clone());
        tallies.into_iter().map(|(face, tally)| (self.pack.name(face, lang), tally)).collect()
    }

    /// `renewed` is from [`Pack::renewed`].
    pub fn take_faces(&mut self, renewed: Pack, lang: Language) {
        let names = self.pack.faces().map(|face| (self.pack.name(face, lang), renewed.name(face, lang)));
        for (old, new) in names.filter(|(old, new)| old != new) {
            Arc::make_mut(&mut self.play).rename_card(&old, &new);
        }
        self.pack = renewed;
    }

    /// Its set, remembering this table's set-up and notes.
    pub fn set_as_played(&self) -> Option<CardSet> {
        let mut set = CardSet::clone(self.pack.set()?);
        set.open = self.play.clone();
        Some(set)
    }

    pub fn find_seat(&self, name: &str) -> Option<Seat> {
        self.session.table().seats().find(|&seat| name_key(self.player(seat)) == name_key(name))
    }

    pub fn words(&self, lang: Language) -> Words<'_> {
        Words { names: self, lang }
    }

    pub fn deck_name(&self, deck: usize) -> &str {
        &self.session.start().decks[deck].name
    }
}

impl Names for OpenWork {
    fn session(&self) -> &Session {
        &self.session
    }

    fn player(&self, seat: Seat) -> &str {
        &self.players[seat.index()]
    }

    fn card(&self, face: FaceId, lang: Language) -> String {
        self.pack.name(face, lang)
    }
}
