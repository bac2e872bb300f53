//! The chance of each way in which a game can end for one player.

use super::booking::{Ending, Endings};
use crate::twenty_one::exact::Odds;

/// By [`Ending`].
#[derive(Clone, Copy, Default)]
pub(super) struct Chances([f64; Ending::ALL.len()]);

impl Chances {
    pub fn new(player: Odds, other: Odds) -> Self {
        let lone_bust = other.win - player.loss;
        Self([player.win, player.loss, player.draw, lone_bust, player.bust - lone_bust])
    }

    /// Adds a game that ends in one of two ways, each as likely.
    pub fn add(&mut self, endings: [Ending; 2], chance: f64) {
        for ending in endings {
            self.0[ending as usize] += chance / 2.0;
        }
    }

    pub fn only(&self, ending: Ending) -> f64 {
        self.0[ending as usize]
    }

    pub fn of(&self, endings: Endings) -> f64 {
        Ending::ALL
            .into_iter()
            .filter(|&ending| endings.has(ending))
            .map(|ending| self.0[ending as usize])
            .sum()
    }

    /// That a game is counted for both players, where `other` is the opponent's side of it.
    pub fn for_both(&self, other: &Self, endings: Endings) -> f64 {
        let counted = |ending: Ending| match ending {
            Ending::Win => 0.0,
            _ if !endings.has(ending) => 0.0,
            Ending::Draw | Ending::BothBust => self.0[ending as usize],
            Ending::Loss | Ending::LoneBust => {
                f64::from(endings.has(Ending::Win)) * (self.0[ending as usize] + other.0[ending as usize])
            }
        };
        Ending::ALL.into_iter().map(counted).sum()
    }

    pub fn blended(blend: &[f64], each: impl Fn(usize) -> Self) -> Self {
        let add = |sum: Self, (member, share): (usize, &f64)| {
            let chances = each(member);
            Self(std::array::from_fn(|ending| sum.0[ending] + share * chances.0[ending]))
        };
        blend.iter().enumerate().fold(Self::default(), add)
    }
}
