//! `arena`.

use std::num::NonZeroUsize;
use std::path::PathBuf;

use clap::Args;
use serde_json::json;

use super::odds::{RuleFlags, strategy};
use super::output::{LANG, Outcome, Output, counted, seed_or_fresh, with_progress};
use crate::document::ArenaWork;
use crate::formats::results;
use crate::formats::sheet::Dialect;
use crate::messages::Say;
use crate::messages::twenty_one::certainty;
use crate::storage::read;
use crate::support::parallel::all_cores;
use crate::twenty_one::Player;
use crate::twenty_one::lineup::PlayerLabel;
use crate::twenty_one::setup::Setup;
use crate::twenty_one::standings::{BEST, Standings};

#[derive(Args)]
pub struct Arena {
    /// A setup saved by the window; flags change what it says
    #[arg(value_name = "SETUP.ron")]
    setup: Option<PathBuf>,
    /// How many games [default: 10000]
    #[arg(long)]
    games: Option<u64>,
    /// The same seed gives the same roster and result
    #[arg(long)]
    seed: Option<u64>,
    /// How many threads; this never changes the result [default: all cores]
    #[arg(long)]
    threads: Option<NonZeroUsize>,
    /// A player, as in 60 or 100,17-20=0; two or more replace the roster
    #[arg(long = "player", value_name = "STRATEGY")]
    players: Vec<String>,
    /// List everyone, not only the best five
    #[arg(long)]
    all: bool,
    /// Everyone, as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Everyone, as JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Arena {
    fn setup(&self) -> Outcome<Setup> {
        let mut setup = match &self.setup {
            Some(path) => read::work::<ArenaWork>(path)?.0.setup.now().clone(),
            None => Setup::new(seed_or_fresh(self.seed)),
        };
        setup.seed = self.seed.unwrap_or(setup.seed);
        setup.games = self.games.unwrap_or(setup.games);
        setup.rules = self.rules.over(setup.rules)?;
        if !self.players.is_empty() {
            let player = |(text, number): (&String, _)| {
                Ok(Player::new(PlayerLabel::Basic(number).say(LANG), strategy(text)?))
            };
            setup.players = Some(self.players.iter().zip(1..).map(player).collect::<Outcome<_>>()?);
        }
        Ok(setup)
    }

    pub fn run(self, out: &mut Output) -> Outcome {
        let setup = self.setup()?;
        let roster = setup.roster(&|label| label.say(LANG));
        let threads = self.threads.map_or_else(all_cores, NonZeroUsize::get);
        let standings =
            with_progress(|progress| Standings::play(&setup, roster, threads, progress).transpose())??;
        if self.csv {
            out.bytes(&results::write(&standings, Dialect::Plain))
        } else if self.json {
            out.json(&as_json(&standings))
        } else {
            for_people(&standings, if self.all { usize::MAX } else { BEST }, out)
        }
    }
}

fn as_json(standings: &Standings) -> serde_json::Value {
    let player = |&index: &usize| {
        let Player { name, strategy, tally } = &standings.players[index];
        let [wins, busts, losses, draws] = tally.counts();
        json!({
            "name": name, "kind": results::kind(strategy), "strategy": strategy.to_string(),
            "wins": wins, "busts": busts, "losses": losses, "draws": draws, "games": tally.games(),
            "win_rate": tally.win_rate().unwrap_or_default(), "interval": tally.interval(),
            "exact": standings.exact_rate(index),
        })
    };
    let Setup { seed, games, rules, .. } = standings.setup;
    let players: Vec<_> = standings.ranking.iter().map(player).collect();
    json!({"seed": seed, "games": games, "rules": rules.say(LANG), "players": players})
}

fn for_people(standings: &Standings, places: usize, out: &mut Output) -> Outcome {
    let Setup { seed, games, rules, .. } = standings.setup;
    out.line(format!("{}, seed {seed}. Rules: {}\n", counted(games, "game"), rules.say(LANG)))?;
    let percent = |chance: Option<f64>| chance.map_or("–".to_owned(), |chance| LANG.percent(chance, 1));
    let rows = standings.ranking.iter().take(places).zip(1..).map(|(&index, place): (_, usize)| {
        let Player { name, strategy, tally } = &standings.players[index];
        let [low, high] = tally.interval().map(|end| LANG.decimal(end * 100.0, 1));
        let mut row =
            vec![place.to_string(), name.clone(), percent(tally.win_rate()), format!("{low}–{high}")];
        row.push(percent(standings.exact_rate(index)));
        row.extend([tally.games()].into_iter().chain(tally.counts()).map(|count| LANG.whole(count)));
        row.push(strategy.say(LANG));
        row
    });
    let header = [
        "#",
        "Player",
        "Win rate",
        "95% range",
        "Exact",
        "Games",
        "Wins",
        "Busts",
        "Losses",
        "Draws",
        "Takes a card",
    ];
    out.table("rlrrrrrrrrl", &header, rows)?;
    out.line(format!("\n{}", certainty(LANG, standings)))
}
