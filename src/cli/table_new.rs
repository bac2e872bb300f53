//! `table new`.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::Args;

use super::balance::bot;
use super::output::{Failure, LANG, Outcome, Output, seed_or_fresh};
use super::reading::Reading;
use super::table_file::Save;
use super::table_view::show_any;
use super::writing::written;
use crate::abilities::game::Settings;
use crate::abilities::session::{Deal, Participant, Session};
use crate::document::{AnyTable, OpenWork, Pack, TableWork, Work};
use crate::messages::Say;
use crate::storage::save::{Overwrite, save};
use crate::storage::{Disk, FileError, FileErrorKind, file_name};

#[derive(Clone, Copy, clap::ValueEnum)]
enum PlayingCards {
    French,
    Hungarian,
}

#[derive(Args)]
pub struct New {
    #[command(flatten)]
    save: Save,
    /// Names, as in Anna,Bela; Bela:normal seats a bot: easy, normal or hard (random, greedy or planner)
    #[arg(long, required = true, value_delimiter = ',')]
    players: Vec<String>,
    /// A card set or sheet [default: the built-in set]
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// Free play: no hands and no turns
    #[arg(long, conflicts_with_all = ["hand", "rounds"])]
    free: bool,
    /// An open table: people apply the rules, and Pakli deals, hides and counts
    #[arg(long, conflicts_with_all = ["free", "rounds"])]
    open: bool,
    /// Ordinary playing cards, for an open table
    #[arg(long, requires = "open", conflicts_with = "cards")]
    pack: Option<PlayingCards>,
    /// Cards dealt to each player [default: the set's, else 4, or none at an open table]
    #[arg(long)]
    hand: Option<usize>,
    /// Rounds in the game [default: the set's, else 12, or 10 with five players]
    #[arg(long)]
    rounds: Option<usize>,
    /// The same seed gives the same deal
    #[arg(long)]
    seed: Option<u64>,
    /// Replace the file if there is one
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    reading: Reading,
}

impl New {
    pub fn run(self, out: &mut Output) -> Outcome {
        let path: &Path = &self.save.save;
        file_name(&path.file_name().unwrap_or_default().to_string_lossy(), "")
            .map_err(|_| FileErrorKind::BadName.at(path))?;
        let table =
            if self.open { AnyTable::Open(self.open_table()?) } else { AnyTable::Ruled(self.game()?) };
        let bytes = table.clone().into_document().write().map_err(FileError::unfit(path))?;
        // A saved game is work, and never a mere output.
        let overwrite = if self.force { Overwrite::Anything } else { Overwrite::Nothing };
        written(save(&Disk::default(), path, &bytes, overwrite))?;
        show_any(&table, out)
    }

    fn open_table(&self) -> Outcome<OpenWork> {
        if self.players.iter().any(|name| name.rsplit_once(':').is_some_and(|(_, kind)| bot(kind).is_ok())) {
            return Err(Failure::Said("an open table has no bots, as it knows no rules".to_owned()));
        }
        let pack = match self.pack {
            Some(PlayingCards::French) => Pack::French,
            Some(PlayingCards::Hungarian) => Pack::Hungarian,
            None => Pack::of(Arc::new(self.reading.to_lay_openly(self.cards.as_deref())?)),
        };
        let mut setup = pack.setup(0, LANG);
        match self.hand {
            Some(hand) if setup.has_own_piles() => setup.own_deal = hand,
            Some(hand) => setup.decks[0].deal = hand,
            None => {}
        }
        Ok(OpenWork::new(pack, setup, &self.players, seed_or_fresh(self.seed))?)
    }

    fn game(&self) -> Outcome<TableWork> {
        let participant = |text: &String| match text.rsplit_once(':') {
            Some((name, kind)) => Ok(Participant { name: name.to_owned(), bot: Some(bot(kind)?) }),
            None => Ok(Participant { name: text.clone(), bot: None }),
        };
        let participants = self.players.iter().map(participant).collect::<Outcome<Vec<_>>>()?;
        let set = self.reading.to_play(self.cards.as_deref())?;
        let settings = Settings::of(&set, participants.len()).but(self.hand, self.rounds);
        let set =
            Arc::new(set.played_at(if self.free { set.game } else { settings.size(participants.len()) }));
        let deal = (!self.free).then(|| Deal::shuffled(&set, settings, seed_or_fresh(self.seed)));
        let mut session = Session::new(set, &participants, deal).map_err(|error| match error {
            error if error.suggests_free_play() => Failure::Said(format!("{} (--free)", error.say(LANG))),
            other => other.into(),
        })?;
        session.let_bots_move();
        Ok(TableWork::new(session))
    }
}
