//! An open table's set-up and notes, in a set or a saved table.

use super::files::open_play::{DeckSetupFile, DeckUseFile, OpenPlayFile, SetupFile};
use super::mirror::mirror;
use crate::abilities::open_play::{DeckSetup, DeckUse, OpenPlay, Setup};

mirror!(DeckUseFile of DeckUse { DrawPile, EachPlayer, Stacks, LeftOut });

impl From<OpenPlay> for OpenPlayFile {
    fn from(OpenPlay { setup, notes }: OpenPlay) -> Self {
        let deck =
            |DeckSetup { name, laid, times, deal }| DeckSetupFile { name, laid: laid.into(), times, deal };
        let setup = setup.map(|Setup { decks, own_cards, own_deal, counters, dice, sides }| SetupFile {
            decks: decks.into_iter().map(deck).collect(),
            own_cards,
            own_deal,
            counters,
            dice,
            sides,
        });
        Self { setup, notes }
    }
}

impl From<OpenPlayFile> for OpenPlay {
    fn from(OpenPlayFile { setup, notes }: OpenPlayFile) -> Self {
        let deck =
            |DeckSetupFile { name, laid, times, deal }| DeckSetup { name, laid: laid.into(), times, deal };
        let setup = setup.map(|SetupFile { decks, own_cards, own_deal, counters, dice, sides }| Setup {
            decks: decks.into_iter().map(deck).collect(),
            own_cards,
            own_deal,
            counters,
            dice,
            sides,
        });
        Self { setup, notes }
    }
}
