//! Which move a bot makes.

use super::planner;
use super::quick;
use crate::abilities::play::bot::Bot;
use crate::abilities::play::game::Move;
use crate::abilities::play::session::Session;
use crate::abilities::play::view::View;
use crate::support::random::{Purpose, Random};

impl Bot {
    /// `None` only with an empty hand, which the player to move never has.
    #[inline]
    pub(in crate::abilities) fn choose(self, view: View, random: &mut Random) -> Option<Move> {
        match self {
            Self::Random => at_random(view, random),
            Self::Greedy => quick::choose(view),
            Self::Planner => planner::choose(view, random),
        }
    }
}

impl Session {
    /// The move of the bot whose turn it is. It depends only on the seed and the position.
    pub fn bots_choice(&self) -> Option<Move> {
        let mut random = Random::stream(self.deal()?.seed, Purpose::BotChoice, self.moves() as u64);
        self.bot_to_move()?.choose(self.now().game()?.movers_view()?, &mut random)
    }

    /// Lets bots move until it is a person's turn or the game is over.
    pub fn let_bots_move(&mut self) {
        while self.bots_choice().is_some_and(|made| self.make(made).is_ok()) {}
    }
}

fn at_random(view: View, random: &mut Random) -> Option<Move> {
    let hand = view.hand();
    let options = view.table().advise(view.seat(), &view.different_cards());
    if options.is_empty() {
        let card = hand.get(random.below(hand.len().max(1)))?.card;
        return Some(Move::Discard { card, by: view.seat() });
    }
    Some(Move::Play(options[random.below(options.len())].play))
}
