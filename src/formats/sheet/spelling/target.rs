//! `self`, `opponent`, `any`, `opponents`, `everyone`.

use super::words::is_one_of;
use crate::abilities::Target;
use crate::formats::error::sheet::Problem;

impl Target {
    /// Folded, and first the one that is written.
    fn words(self) -> impl Iterator<Item = &'static str> {
        let words = match self {
            Self::Oneself => {
                "self,me,myself,own,oneself,you,yourself,en,sajat,sajat maga,sajat magadra,magam,magamra,maga,magara,magad,magadra,onmaga,onmagara"
            }
            Self::Opponent => {
                "opponent,an opponent,one opponent,enemy,other,other player,another player,rival,ellenfel,ellenfelre,egy ellenfel,ellenseg,masik,masik jatekos,masik jatekosra"
            }
            Self::Any => {
                "any,anyone,anybody,any player,either,barki,barkire,barmelyik,barmelyik jatekos,akarki"
            }
            Self::Opponents => {
                "opponents,all opponents,every opponent,each opponent,enemies,all enemies,others,all others,all other players,everyone else,ellenfelek,ellenfelekre,minden ellenfel,minden ellenfelre,osszes ellenfel,az osszes ellenfel,tobbiek,mindenki mas"
            }
            Self::Everyone => {
                "everyone,everybody,all,all players,every player,each player,mindenki,mindenkire,minden jatekos,minden jatekosra"
            }
        };
        words.split(',')
    }

    /// As sheets and JSON spell it.
    pub(crate) fn word(self) -> &'static str {
        self.words().next().unwrap_or_default()
    }
}

pub fn read(cell: &str) -> Result<Target, Problem> {
    let is_named = |target: &Target| is_one_of(cell, &Vec::from_iter(target.words()));
    Target::ALL.into_iter().find(is_named).ok_or(Problem::Target)
}
