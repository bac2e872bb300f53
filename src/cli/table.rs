//! `table`: one move at a time in a saved session.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use clap::{Args, Subcommand};
use serde_json::json;

use super::balance::bot;
use super::output::{Failure, LANG, Outcome, Output, seed_or_fresh, tell, with_progress};
use super::reading::Reading;
use super::table_view::{as_json, play_as_json, show, show_turn};
use super::writing::written;
use crate::abilities::chances::{self, Chance};
use crate::abilities::game::{Move, MoveError, Settings};
use crate::abilities::plan::{DEFAULT_DEPTH, Search};
use crate::abilities::session::{Deal, Participant, Session};
use crate::abilities::{Advice, CardId, Play, Seat};
use crate::document::TableWork;
use crate::formats::saved::{Invalid, session};
use crate::messages::{Say, abilities as words, excerpt, signed, tr};
use crate::storage::save::{Overwrite, save};
use crate::storage::{Disk, FileError, FileErrorKind, Lock, file_name, read};

#[derive(Subcommand)]
pub enum Command {
    /// Start a game, or free play
    New(New),
    /// Play a card
    Play {
        #[command(flatten)]
        turn: Turn,
        /// The card's name
        card: String,
        /// Whom to play it on, unless it is for several players [default: the only target allowed, else oneself]
        #[arg(long, value_name = "PLAYER")]
        on: Option<String>,
        /// The target's card to steal, destroy or replace [default: the best to take, the least to replace]
        #[arg(long, value_name = "CARD")]
        pick: Option<String>,
    },
    /// Discard a card from the hand, in a game
    Discard {
        #[command(flatten)]
        turn: Turn,
        /// The card's name
        card: String,
    },
    /// Take back a person's last move, and the bots' moves after it
    Undo(Save),
    /// Make an undone move again
    Redo(Save),
    /// Show the table
    Show {
        #[command(flatten)]
        save: Save,
        /// Print JSON, with every hand
        #[arg(long)]
        json: bool,
    },
    /// List every legal play, best first
    Advise(Choice),
    /// Find the best few plays in a row
    Plan {
        #[command(flatten)]
        choice: Choice,
        /// The most plays in the plan
        #[arg(long, default_value_t = DEFAULT_DEPTH)]
        depth: usize,
    },
}

#[derive(Args)]
pub struct Save {
    /// The session's .ron file, which the window opens too
    save: PathBuf,
}

#[derive(Args)]
pub struct Turn {
    #[command(flatten)]
    save: Save,
    /// Who moves [default: whose turn it is; in free play, the first player]
    #[arg(long, value_name = "PLAYER")]
    by: Option<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

#[derive(Args)]
pub struct Choice {
    #[command(flatten)]
    turn: Turn,
    /// The cards to choose from [default: the hand; in free play, the whole set]
    #[arg(value_name = "CARD")]
    cards: Vec<String>,
}

#[derive(Args)]
pub struct New {
    #[command(flatten)]
    save: Save,
    /// Names, as in Anna,Bela; Bela:greedy seats a bot (random, greedy or planner)
    #[arg(long, required = true, value_delimiter = ',')]
    players: Vec<String>,
    /// A card set or sheet [default: the built-in set]
    #[arg(long, value_name = "FILE")]
    cards: Option<PathBuf>,
    /// Free play: no hands and no turns
    #[arg(long, conflicts_with_all = ["hand", "rounds"])]
    free: bool,
    /// Cards dealt to each player [default: the set's, else 4]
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

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::New(new) => new.run(out),
            Self::Play { turn, card, on, pick } => turn.make(out, |session, by| {
                let card = find_card(session, &card)?;
                let play = Play::new(card, by, target(session, card, by, on.as_deref())?);
                let pick = pick.map(|name| find_card(session, &name)).transpose()?;
                Ok(Move::Play(pick.map_or(play, |pick| play.picking(pick))))
            }),
            Self::Discard { turn, card } => {
                turn.make(out, |session, by| Ok(Move::Discard { card: find_card(session, &card)?, by }))
            }
            Self::Undo(save) => save.step(Session::undo_point, "there is no move to undo", out),
            Self::Redo(save) => save.step(Session::redo_point, "there is no move to redo", out),
            Self::Show { save, json: true } => out.json(&as_json(&save.read()?)),
            Self::Show { save, json: false } => show(&save.read()?, out),
            Self::Advise(choice) => choice.advise(out),
            Self::Plan { choice, depth } => choice.plan(depth, out),
        }
    }
}

fn find_card(session: &Session, name: &str) -> Outcome<CardId> {
    Ok(session::find_card(session.table().set(), name)?)
}

fn find_seat(session: &Session, name: &str) -> Outcome<Seat> {
    let table = session.table();
    table.find(name).ok_or_else(|| {
        Failure::Said(format!(
            "{}; expected one of {}",
            Invalid::UnknownPlayer(excerpt(name)).say(LANG),
            table.names().join(", ")
        ))
    })
}

fn target(session: &Session, card: CardId, by: Seat, on: Option<&str>) -> Outcome<Seat> {
    let (table, card_name) = (session.table(), session.table().set().name(card));
    let Some(name) = on else {
        let ask = || Failure::Said(format!("{card_name} could go on several players; say which with --on"));
        return table.obvious_target(card, by).ok_or_else(ask);
    };
    let (seat, target) = (find_seat(session, name)?, table.set().card(card).target);
    if target.is_several() {
        tell("note", &format!("{card_name} is played on {}, so --on is not needed", target.word()));
        return Ok(by);
    }
    Ok(seat)
}

impl Save {
    fn read(&self) -> Outcome<Session> {
        Ok(read::work::<TableWork>(&self.save)?.0.session)
    }

    /// Holds the file's lock from reading to writing. If `change` fails, nothing is written.
    fn change<T>(&self, change: impl FnOnce(&mut Session) -> Outcome<T>) -> Outcome<(Session, T)> {
        let path = &self.save;
        let _lock = Lock::take(path)?;
        let (mut work, mut link) = read::work::<TableWork>(path)?;
        let result = change(&mut work.session)?;
        if let Some(link) = &mut link {
            link.note_edit();
        }
        Disk::default()
            .write(path, &session::write(&work, link.as_ref()).map_err(FileError::unfit(path))?)?;
        Ok((work.session, result))
    }

    fn step(&self, point: fn(&Session) -> Option<usize>, at_the_end: &str, out: &mut Output) -> Outcome {
        let step = |session: &mut Session| {
            Ok(session.go_to(point(session).ok_or_else(|| Failure::Said(at_the_end.to_owned()))?))
        };
        show(&self.change(step)?.0, out)
    }
}

impl Turn {
    fn mover(&self, session: &Session) -> Outcome<Seat> {
        match (&self.by, session.now().game()) {
            (Some(name), _) => find_seat(session, name),
            (None, Some(game)) => Ok(game.turn().ok_or(MoveError::GameOver)?),
            (None, None) => Ok(Seat::FIRST),
        }
    }

    fn make(&self, out: &mut Output, choose: impl FnOnce(&Session, Seat) -> Outcome<Move>) -> Outcome {
        let (session, (first, number)) = self.save.change(|session| {
            let first = session.moves();
            // The window may have saved while a bot was still to move.
            session.let_bots_move();
            let (number, made) = (session.moves(), choose(session, self.mover(session)?)?);
            if let Err(why) = session.make(made) {
                return Err(Failure::Said(words::refusal(LANG, session.table(), made, why)));
            }
            session.let_bots_move();
            Ok((first, number))
        })?;
        if self.json {
            let discarded =
                session.entry(number).outcome.discards().map(|card| session.table().set().name(card));
            return out.json(&json!({"discarded": discarded.collect::<Vec<_>>()}));
        }
        out.line(words::log(LANG, &session, first).trim_end())?;
        session.now().game().map_or(Ok(()), |_| show_turn(&session, out))
    }
}

/// `None` in free play. Only the moves that the player could make now have a chance.
fn win_chances(session: &Session, by: Seat) -> Outcome<Option<Vec<Chance>>> {
    let (Some(game), Some(deal)) = (session.now().game(), session.deal()) else { return Ok(None) };
    if game.turn() != Some(by) {
        return Ok(Some(Vec::new()));
    }
    with_progress(|progress| chances::estimate(game.view(by), deal.seed, progress)).map(Some)
}

impl Choice {
    fn read(&self) -> Outcome<(Session, Seat, Vec<CardId>)> {
        let session = self.turn.save.read()?;
        let by = self.turn.mover(&session)?;
        let named = self.cards.iter().map(|name| find_card(&session, name)).collect::<Outcome<Vec<_>>>()?;
        // As in `table show`, only JSON gives every hand away.
        if named.is_empty() && !self.turn.json && session.deal().is_some() && session.open_hand() != Some(by)
        {
            let player = session.table().name(by);
            return Err(Failure::Said(format!(
                "the hand of {player} is hidden; name the cards, or use --json"
            )));
        }
        let cards = if named.is_empty() { session.cards_at_hand(by) } else { named };
        Ok((session, by, cards))
    }

    fn advise(&self, out: &mut Output) -> Outcome {
        let (session, by, cards) = self.read()?;
        let table = session.table();
        let options = table.advise(by, &cards);
        if self.turn.json {
            let chances = win_chances(&session, by)?;
            let option = |advice: &Advice| {
                let mut option = play_as_json(table, advice.play);
                option["gain"] = json!(advice.gain);
                if let Some(chances) = &chances {
                    let tried = chances.iter().find(|tried| tried.made == Move::Play(advice.play));
                    option["win_chance"] = json!(tried.map(|tried| tried.chance));
                }
                option
            };
            let options: Vec<_> = options.iter().map(option).collect();
            return out.json(&json!({"options": options}));
        }
        if options.first().is_none_or(|best| best.gain <= 0) {
            out.line(tr!(LANG, "advice-none"))?;
        }
        let rows = options.iter().map(|advice| {
            vec![
                signed(advice.gain),
                words::play(LANG, table, advice.play),
                words::arithmetic(LANG, table, advice).join("; "),
            ]
        });
        out.table("rll", &[], rows)
    }

    fn plan(&self, depth: usize, out: &mut Output) -> Outcome {
        let (session, by, cards) = self.read()?;
        let table = session.table();
        let search = Search::in_session(&session, by, &cards, depth)?;
        let plan = with_progress(|progress| search.run(progress))?;
        if self.turn.json {
            let moves = plan.plays.iter().map(|&play| play_as_json(table, play));
            return out.json(&json!({"moves": moves.collect::<Vec<_>>(), "gain": plan.gain}));
        }
        for (&play, number) in plan.plays.iter().zip(1_usize..) {
            out.line(format!("{number}. {}", words::play(LANG, table, play)))?;
        }
        out.line(if plan.plays.is_empty() {
            tr!(LANG, "advice-none")
        } else {
            format!("Gain: {}", signed(plan.gain))
        })
    }
}

impl New {
    fn run(self, out: &mut Output) -> Outcome {
        let path: &Path = &self.save.save;
        file_name(&path.file_name().unwrap_or_default().to_string_lossy(), "")
            .map_err(|_| FileErrorKind::BadName.at(path))?;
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
        let work = TableWork::new(session);
        let bytes = session::write(&work, None).map_err(FileError::unfit(path))?;
        // A saved game is work, and never a mere output.
        let overwrite = if self.force { Overwrite::Anything } else { Overwrite::Nothing };
        written(save(&Disk::default(), path, &bytes, overwrite))?;
        show(&work.session, out)
    }
}
