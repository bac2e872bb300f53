//! `table`: one move at a time in a saved session.

use clap::{Args, Subcommand};
use serde_json::{Value, json};

use super::open_table as open;
use super::output::{Failure, LANG, Outcome, Output, tell, with_progress};
use super::table_file::Save;
use super::table_new::New;
use super::table_view::{as_json, play_as_json, show_any, show_turn};
use crate::abilities::chances::{self, Chance};
use crate::abilities::game::{Move, MoveError};
use crate::abilities::plan::{DEFAULT_DEPTH, Search};
use crate::abilities::session::Session;
use crate::abilities::{Advice, CardId, Play, Seat};
use crate::document::{AnyTable, OpenWork, TableWork};
use crate::formats::saved::session;
use crate::messages::{abilities as words, signed, tr};
use crate::open_table::{self, Place, Spot};

#[derive(Subcommand)]
pub enum Command {
    /// Start a game, free play or an open table
    New(New),
    /// Play a card; at an open table, lay it in the player's row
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
    /// Discard a card from the hand; at an open table, from the row too
    Discard {
        #[command(flatten)]
        turn: Turn,
        /// The card's name
        card: String,
    },
    /// Draw a card, at an open table
    Draw(FromPile),
    /// Shuffle the discards back into a draw pile, at an open table
    Shuffle(FromPile),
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
    /// Let people hold their hands on phones, and save each move
    Serve(super::serve::Serve),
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
pub struct FromPile {
    #[command(flatten)]
    turn: Turn,
    /// The deck's name [default: the player's own pile, else the first deck]
    #[arg(long)]
    deck: Option<String>,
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

impl Command {
    pub fn run(self, out: &mut Output) -> Outcome {
        match self {
            Self::New(new) => new.run(out),
            Self::Play { turn, card, on, pick } => {
                let in_a_game = |session: &Session, by| {
                    let card = find_card(session, &card)?;
                    let play = Play::new(card, by, target(session, card, by, on.as_deref())?);
                    let pick = pick.as_ref().map(|name| find_card(session, name)).transpose()?;
                    Ok(Move::Play(pick.map_or(play, |pick| play.picking(pick))))
                };
                turn.make(out, in_a_game, |work, by| {
                    if pick.is_some() {
                        return Err(Failure::Said(
                            "an open table has no rules, so --pick means nothing there".into(),
                        ));
                    }
                    let row =
                        Place::Row(if on.is_some() { open::find_seat(work, on.as_deref())? } else { by });
                    Ok(open_table::Move::Put(
                        open::find_card(work, by, &[Place::Hand(by)], &card)?,
                        Spot::End(row),
                    ))
                })
            }
            Self::Discard { turn, card } => turn.make(
                out,
                |session, by| Ok(Move::Discard { card: find_card(session, &card)?, by }),
                |work, by| {
                    let card = open::find_card(work, by, &[Place::Hand(by), Place::Row(by)], &card)?;
                    Ok(open_table::Move::Put(card, Spot::Discards))
                },
            ),
            Self::Draw(from) => from.make(out, |pile| open_table::Move::Draw(pile, 1)),
            Self::Shuffle(from) => from.make(out, open_table::Move::ShuffleBack),
            Self::Undo(save) => {
                step(&save, Session::undo_point, open_table::Session::undo_point, "undo", out)
            }
            Self::Redo(save) => {
                step(&save, Session::redo_point, open_table::Session::redo_point, "redo", out)
            }
            Self::Show { save, json: false } => show_any(&save.read()?, out),
            Self::Show { save, json: true } => out.json(&match save.read()? {
                AnyTable::Ruled(work) => as_json(&work.session),
                AnyTable::Open(work) => open::as_json(&work),
            }),
            Self::Serve(serve) => serve.run(out),
            Self::Advise(choice) => choice.advise(out),
            Self::Plan { choice, depth } => choice.plan(depth, out),
        }
    }
}

impl FromPile {
    fn make(self, out: &mut Output, made: fn(open_table::Pile) -> open_table::Move) -> Outcome {
        let refuse = |_: &Session, _| {
            Err(Failure::Said("this is no open table: here Pakli draws and shuffles by itself".into()))
        };
        self.turn.make(out, refuse, |work, by| Ok(made(open::find_pile(work, by, self.deck.as_deref())?)))
    }
}

fn find_card(session: &Session, name: &str) -> Outcome<CardId> {
    Ok(session::find_card(session.table().set(), name)?)
}

fn find_seat(session: &Session, name: &str) -> Outcome<Seat> {
    let table = session.table();
    table.find(name).ok_or_else(|| open::unknown_player(name, table.names()))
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

fn step(
    save: &Save,
    in_a_game: fn(&Session) -> Option<usize>,
    openly: fn(&open_table::Session) -> Option<usize>,
    verb: &str,
    out: &mut Output,
) -> Outcome {
    let mut file = save.lock()?;
    let stepped = match &mut file.table {
        AnyTable::Ruled(work) => in_a_game(&work.session).map(|point| work.session.go_to(point)),
        AnyTable::Open(work) => openly(&work.session).map(|point| work.session.history.go_to(point)),
    };
    stepped.ok_or_else(|| Failure::Said(format!("there is no move to {verb}")))?;
    file.write()?;
    show_any(&file.table, out)
}

impl Turn {
    fn mover(&self, session: &Session) -> Outcome<Seat> {
        match (&self.by, session.now().game()) {
            (Some(name), _) => find_seat(session, name),
            (None, Some(game)) => Ok(game.turn().ok_or(MoveError::GameOver)?),
            (None, None) => Ok(Seat::FIRST),
        }
    }

    /// If the move is refused, nothing is written.
    fn make(
        &self,
        out: &mut Output,
        in_a_game: impl FnOnce(&Session, Seat) -> Outcome<Move>,
        openly: impl FnOnce(&OpenWork, open_table::Seat) -> Outcome<open_table::Move>,
    ) -> Outcome {
        let mut file = self.save.lock()?;
        let (json, log) = match &mut file.table {
            AnyTable::Ruled(work) => self.make_in_a_game(&mut work.session, in_a_game)?,
            AnyTable::Open(work) => self.make_openly(work, openly)?,
        };
        file.write()?;
        if self.json {
            return out.json(&json);
        }
        out.line(log.trim_end())?;
        match &file.table {
            AnyTable::Ruled(work) if work.session.deal().is_some() => show_turn(&work.session, out),
            _ => Ok(()),
        }
    }

    fn make_in_a_game(
        &self,
        session: &mut Session,
        choose: impl FnOnce(&Session, Seat) -> Outcome<Move>,
    ) -> Outcome<(Value, String)> {
        let first = session.moves();
        // The window may have saved while a bot was still to move.
        session.let_bots_move();
        let (number, made) = (session.moves(), choose(session, self.mover(session)?)?);
        if let Err(why) = session.make(made) {
            return Err(Failure::Said(words::refusal(LANG, session.table(), made, why)));
        }
        session.let_bots_move();
        let discarded = session.entry(number).outcome.discards().map(|card| session.table().set().name(card));
        Ok((json!({"discarded": discarded.collect::<Vec<_>>()}), words::log(LANG, session, first)))
    }

    fn make_openly(
        &self,
        work: &mut OpenWork,
        choose: impl FnOnce(&OpenWork, open_table::Seat) -> Outcome<open_table::Move>,
    ) -> Outcome<(Value, String)> {
        let (by, first) = (open::find_seat(work, self.by.as_deref())?, work.session.history.moves());
        let made = choose(work, by)?;
        open::make(work, by, made.clone())?;
        let log = work.words(LANG).log(first);
        Ok(match (made, open::names(work, Place::Hand(by)).pop()) {
            (open_table::Move::Draw(..), Some(card)) => {
                (json!({"discarded": [], "drawn": [card]}), format!("{}: {card}", log.trim_end()))
            }
            _ => (json!({"discarded": []}), log),
        })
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
        let AnyTable::Ruled(TableWork { session, .. }) = self.turn.save.read()? else {
            return Err(Failure::Said("an open table has no rules to advise by".to_owned()));
        };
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
