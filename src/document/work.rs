//! What a document of each kind holds, and what its undo history weighs.

use std::sync::Arc;

use super::set_state::SetState;
use super::source::SheetSource;
use crate::abilities::balance::Report;
use crate::abilities::session::Session;
use crate::abilities::{Seat, SetSpec};
use crate::pile::puzzle::Puzzle;
use crate::support::timeline::{State, Timeline};
use crate::twenty_one::setup::Setup;
use crate::twenty_one::standings::Standings;
use crate::twenty_one::{HouseRules, Tally};

pub const MOST_DECK_CARDS: usize = 10_000_000;

#[derive(Clone, Debug)]
pub struct DeckWork {
    pub text: Timeline<Arc<str>>,
    /// The number of the card being looked at, counted from 1. Past the last card, the game is over.
    pub step: usize,
    pub puzzle: Option<Puzzle>,
    /// Whether the puzzle is in view, and not the deck.
    pub puzzling: bool,
    /// The file had a mark or an encoding that the text does not show, and a student's program would trip on.
    pub odd_bytes: bool,
}

#[derive(Clone, Debug)]
pub struct ArenaWork {
    pub setup: Timeline<Setup>,
    /// The place in the roster of the player being edited.
    pub selected: usize,
    pub results: Option<Arc<Standings>>,
    pub hands: Option<Hands>,
    /// Whether a hand is in view, and not the results.
    pub playing: bool,
}

/// The hands that were played one at a time. They count only against one opponent, under one set of rules.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Hands {
    pub rules: HouseRules,
    /// A place in the roster.
    pub opponent: usize,
    /// The player in the user's place, when the user only watches.
    pub stand_in: Option<usize>,
    pub tally: Tally,
}

#[derive(Clone, Debug)]
pub struct TableWork {
    pub session: Session,
    /// Whose play it is, in free play.
    pub acting: Seat,
    /// Whether advice is shown, once the user has said.
    pub advice: Option<bool>,
}

#[derive(Clone, Debug)]
pub struct CardsWork {
    pub draft: Timeline<SetState>,
    pub selected: usize,
    pub reports: Reports,
}

/// A set's last balance report, and the one before that.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Reports {
    pub last: Option<Arc<Report>>,
    pub earlier: Option<Arc<Report>>,
}

impl Reports {
    pub fn add(&mut self, report: Report) {
        self.earlier = self.last.replace(Arc::new(report));
    }
}

impl DeckWork {
    /// A step past the last card of any deck.
    pub const END: usize = MOST_DECK_CARDS + 1;

    pub fn new(text: &str) -> Self {
        Self {
            text: Timeline::new(text.into()),
            step: Self::END,
            puzzle: None,
            puzzling: false,
            odd_bytes: false,
        }
    }
}

impl ArenaWork {
    pub fn new(setup: Setup) -> Self {
        // The first advanced player, whose bars have most to show.
        Self {
            selected: setup.counts()[0],
            setup: Timeline::new(setup),
            results: None,
            hands: None,
            playing: false,
        }
    }
}

impl TableWork {
    pub fn new(session: Session) -> Self {
        Self { session, acting: Seat::FIRST, advice: None }
    }
}

impl CardsWork {
    pub fn new(spec: SetSpec) -> Self {
        Self::with_sheet(spec, None)
    }

    pub fn with_sheet(spec: SetSpec, sheet: Option<SheetSource>) -> Self {
        let draft = Timeline::new(SetState::new(spec, sheet.map(Arc::new)));
        Self { draft, selected: 0, reports: Reports::default() }
    }

    /// A copy of the set as it is now.
    pub fn to_spec(&self) -> SetSpec {
        self.draft.now().to_spec()
    }

    pub fn sheet(&self) -> Option<&SheetSource> {
        self.draft.now().sheet.as_deref()
    }
}

impl State for Arc<str> {
    fn weight(&self) -> usize {
        self.len()
    }
}

impl State for Setup {
    fn weight(&self) -> usize {
        200 + self
            .players
            .iter()
            .flat_map(|players| players.iter())
            .map(|player| 80 + player.name.len())
            .sum::<usize>()
    }
}
