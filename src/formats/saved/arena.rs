//! An arena setup. Its autosave also has the undo history, the last results and the tally of hands.

use std::sync::Arc;

use super::files::arena::{
    ArenaFile, AutosaveFile, HandsFile, LineupFile, PlayerFile, ResultsFile, RulesFile, SetupFile,
    TwoAcesFile,
};
use super::header::read_file;
use super::kind::FileKind;
use super::mirror::mirror;
use super::syntax::print;
use crate::document::{ArenaWork, Hands, Link};
use crate::formats::error::FormatError;
use crate::formats::error::saved::{Invalid, SavedError};
use crate::formats::limit::Limit;
use crate::support::timeline::Timeline;
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::setup::Setup;
use crate::twenty_one::standings::Standings;
use crate::twenty_one::{Arena, HouseRules, Player, SettingError, Tally, TwoAces};

mirror!(TwoAcesFile of TwoAces { TwentyOne, Best, Bust });

fn in_field(name: &'static str) -> impl Fn(SettingError) -> SavedError {
    move |error| SavedError::Field(name, Invalid::Setting(error))
}

fn read_players(players: Vec<PlayerFile>) -> Result<Vec<Player>, SavedError> {
    if !Arena::PLAYERS.contains(&players.len()) {
        return Err(in_field("players")(SettingError::Players(players.len() as u64)));
    }
    let player = |(player, number): (PlayerFile, usize)| {
        Ok(Player::new(
            player.name,
            player.strategy.parse().map_err(|error| SavedError::Player(number, error))?,
        ))
    };
    players.into_iter().zip(1..).map(player).collect()
}

fn write_players(players: &[Player]) -> Vec<PlayerFile> {
    players
        .iter()
        .map(|player| PlayerFile { name: player.name.clone(), strategy: player.strategy.to_string() })
        .collect()
}

impl RulesFile {
    fn new(rules: HouseRules) -> Self {
        Self {
            values: rules.values().map(u64::from).into(),
            two_aces: rules.two_aces().into(),
            min_stand: rules.min_stand().into(),
            ask_again: rules.asks_again(),
            deal_through: rules.deals_through(),
        }
    }

    fn checked(self) -> Result<HouseRules, SavedError> {
        let house =
            HouseRules::default().with_values(&<[u64; 8]>::from(self.values)).map_err(in_field("values"))?;
        let house = house.with_min_stand(self.min_stand).map_err(in_field("min_stand"))?;
        Ok(house
            .with_two_aces(self.two_aces.into())
            .with_ask_again(self.ask_again)
            .with_deal_through(self.deal_through))
    }
}

impl HandsFile {
    fn new(Hands { rules, opponent, stand_in, tally }: Hands) -> Self {
        Self { rules: RulesFile::new(rules), opponent, stand_in, tally: tally.counts() }
    }

    fn checked(self) -> Result<Hands, SavedError> {
        let Self { rules, opponent, stand_in, tally } = self;
        if tally.iter().any(|count| count > Arena::GAMES.end()) {
            return Err(SavedError::Field("tally", Invalid::Inconsistent));
        }
        Ok(Hands { rules: rules.checked()?, opponent, stand_in, tally: Tally::from_counts(tally) })
    }
}

impl SetupFile {
    fn new(setup: &Setup) -> Self {
        let Setup { games, seed, rules, lineup, ref players } = *setup;
        Self {
            games,
            seed,
            rules: RulesFile::new(rules),
            lineup: LineupFile {
                basic: lineup.basic() as u64,
                advanced: lineup.advanced() as u64,
                daring: lineup.daring().map(u64::from),
            },
            players: players.as_deref().map(write_players),
        }
    }

    fn checked(self) -> Result<Setup, SavedError> {
        let Self { games, seed, rules, lineup, players } = self;
        if !Arena::GAMES.contains(&games) {
            return Err(in_field("games")(SettingError::Games(games)));
        }
        Ok(Setup {
            games,
            seed,
            rules: rules.checked()?,
            lineup: Lineup::new(lineup.basic, lineup.advanced, lineup.daring).map_err(in_field("lineup"))?,
            players: players.map(read_players).transpose()?.map(Into::into),
        })
    }
}

impl ResultsFile {
    fn checked(self) -> Result<Arc<Standings>, SavedError> {
        let (setup, mut players) = (self.setup.checked()?, read_players(self.players)?);
        let counted: u128 = self.tallies.iter().flatten().map(|&count| u128::from(count)).sum();
        if self.tallies.len() != players.len() || counted != 2 * u128::from(setup.games) {
            return Err(SavedError::Field("tallies", Invalid::Inconsistent));
        }
        for (player, counts) in players.iter_mut().zip(self.tallies) {
            player.tally = Tally::from_counts(counts);
        }
        Ok(Arc::new(Standings::restored(setup, players)))
    }
}

pub fn read(text: &str) -> Result<(ArenaWork, Option<Link>), SavedError> {
    let file: ArenaFile = read_file(text)?;
    let now = file.setup.checked()?;
    let Some(AutosaveFile { link, selected, past, undone, results, hands, playing }) = file.autosave else {
        return Ok((ArenaWork::new(now), None));
    };
    let states =
        |setups: Vec<SetupFile>| setups.into_iter().map(SetupFile::checked).collect::<Result<_, _>>();
    let setup = Timeline::resumed(states(past)?, now, states(undone)?);
    let results = results.map(ResultsFile::checked).transpose()?;
    let hands = hands.map(HandsFile::checked).transpose()?;
    Ok((ArenaWork { setup, selected, results, hands, playing }, Some(link.into())))
}

pub fn write(work: &ArenaWork, link: Option<&Link>) -> Result<Vec<u8>, FormatError> {
    let autosave = link.map(|link| {
        let [past, undone] = work.setup.to_save().map(|states| states.iter().map(SetupFile::new).collect());
        let results = work.results.as_ref().map(|standings| ResultsFile {
            setup: SetupFile::new(&standings.setup),
            players: write_players(&standings.players),
            tallies: standings.players.iter().map(|player| player.tally.counts()).collect(),
        });
        let (hands, playing) = (work.hands.map(HandsFile::new), work.playing);
        AutosaveFile { link: link.into(), selected: work.selected, past, undone, results, hands, playing }
    });
    let setup = SetupFile::new(work.setup.now());
    let kind = FileKind::Arena;
    print(&ArenaFile { kind: kind.word(), version: kind.version(), setup, autosave }, Limit::Session)
}
