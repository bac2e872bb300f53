//! One game, card by card. This is the statement of the rules that everything else is tested against.

use super::{Card, Deck, Hand, HouseRules, LIMIT, Outcome, Player, Strategy};

/// One of the two places at the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    /// Dealt to and asked first.
    First,
    /// Dealt to and asked second.
    Second,
}

impl Side {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];

    pub(crate) fn other(self) -> Self {
        match self {
            Self::First => Self::Second,
            Self::Second => Self::First,
        }
    }
}

/// A game between two hands, in progress or over.
#[derive(Clone, Debug)]
pub struct Game {
    hands: [Hand; 2],
    declined: [bool; 2],
    asked: Option<Side>,
    card_taken_this_round: bool,
}

impl Game {
    /// The cards on one side.
    pub fn hand(&self, side: Side) -> &Hand {
        &self.hands[side as usize]
    }

    /// Whom the dealer is asking, or `None` when the game is over.
    pub fn asked(&self) -> Option<Side> {
        self.asked
    }

    /// How the game ended for one side, or `None` while it goes on.
    pub fn outcome(&self, side: Side) -> Option<Outcome> {
        self.asked.is_none().then(|| self.standing(side))
    }

    fn standing(&self, side: Side) -> Outcome {
        self.hand(side).score().against(self.hand(side.other()).score())
    }

    fn first_to_ask(&self, sides: &[Side]) -> Option<Side> {
        sides.iter().copied().find(|&side| !self.declined[side as usize] && self.hand(side).total() < LIMIT)
    }

    fn ask_after(&mut self, side: Side, rules: &HouseRules) {
        self.asked = self.first_to_ask(&Side::BOTH[side as usize + 1..]);
        if self.asked.is_none() && std::mem::take(&mut self.card_taken_this_round) {
            if rules.asks_again() {
                self.declined = [false; 2];
            }
            self.asked = self.first_to_ask(&Side::BOTH);
        }
    }
}

/// What lay behind one answer of a strategy.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Decision {
    pub total: u8,
    pub daring: u8,
    /// From 1 to 100.
    pub roll: usize,
}

impl Decision {
    pub fn wants_card(self) -> bool {
        self.roll <= usize::from(self.daring)
    }
}

/// Holds the deck, deals, and asks the players in turn.
#[derive(Clone, Debug)]
pub struct Dealer {
    deck: Deck,
    rules: HouseRules,
}

impl Dealer {
    /// A dealer with this deck. The players' chances are drawn from the deck's seed too.
    pub fn new(deck: Deck, rules: HouseRules) -> Self {
        Self { deck, rules }
    }

    /// Starts a game: two cards each, dealt alternately.
    pub fn deal(&mut self) -> Game {
        if !self.rules.deals_through() {
            self.deck.shuffle();
        }
        let hands = [Hand::empty(), Hand::empty()];
        let mut game = Game { hands, declined: [false; 2], asked: None, card_taken_this_round: false };
        for side in [Side::First, Side::Second, Side::First, Side::Second] {
            self.give(&mut game, side);
        }
        game.asked = game.first_to_ask(&Side::BOTH);
        game
    }

    /// Takes the answer of the side that is being asked. A player below the lowest total to stand
    /// on gets a card whatever they say.
    pub(crate) fn answer(&mut self, game: &mut Game, wants_card: bool) {
        let Some(side) = game.asked else { return };
        if wants_card || self.rules.must_draw(game.hand(side).total()) {
            self.give(game, side);
            game.card_taken_this_round = true;
        } else {
            game.declined[side as usize] = true;
        }
        game.ask_after(side, &self.rules);
    }

    /// Lets `strategy` answer for the side that is being asked.
    pub fn ask(&mut self, game: &mut Game, strategy: &Strategy) {
        self.ask_openly(game, strategy);
    }

    /// As [`Self::ask`], and tells how the answer came about.
    pub(crate) fn ask_openly(&mut self, game: &mut Game, strategy: &Strategy) -> Option<Decision> {
        let total = game.hand(game.asked?).total();
        let decision =
            Decision { total, daring: strategy.daring_at(total), roll: self.deck.random.below(100) + 1 };
        self.answer(game, decision.wants_card());
        Some(decision)
    }

    pub(crate) fn cards_left(&self) -> usize {
        self.deck.remaining().len()
    }

    /// Plays a whole game and adds it to both players' tallies.
    pub fn play(&mut self, first: &mut Player, second: &mut Player) -> Game {
        let mut game = self.deal();
        while let Some(side) = game.asked {
            self.ask(&mut game, if side == Side::First { &first.strategy } else { &second.strategy });
        }
        first.tally.record(game.standing(Side::First));
        second.tally.record(game.standing(Side::Second));
        game
    }

    /// Of the cards that `side` has not seen since the shuffle, how many would bust them, and how
    /// many there are.
    pub(crate) fn busting_cards(&self, game: &Game, side: Side) -> (usize, usize) {
        let mut deck = self.deck.clone();
        Self::refill(&mut deck, game);
        let unseen = || deck.remaining().iter().chain(game.hand(side.other()).cards());
        let busts = |card: &&Card| game.hand(side).total() + self.rules.value(card.rank()) > LIMIT;
        (unseen().filter(busts).count(), unseen().count())
    }

    pub(super) fn pick_pair(&mut self, players: usize) -> [usize; 2] {
        let first = self.deck.random.below(players);
        let second = self.deck.random.below(players - 1);
        [first, second + usize::from(second >= first)]
    }

    fn refill(deck: &mut Deck, game: &Game) {
        if !deck.has_cards() {
            deck.shuffle_without(game.hands.iter().flat_map(Hand::cards));
        }
    }

    fn give(&mut self, game: &mut Game, side: Side) {
        Self::refill(&mut self.deck, game);
        // The deck is worth at least 64 and two hands at most 62, so a card is always there.
        if let Some(card) = self.deck.next_card() {
            game.hands[side as usize].add(card, &self.rules);
        }
    }
}
