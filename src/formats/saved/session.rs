//! A table session. It holds its cards, its shuffles and every move, so it needs no other file,
//! and loading it runs neither a bot nor a random generator.

use std::sync::Arc;

use super::files::session::{BotFile, GameFile, HistoryFile, MoveFile, PlayerFile, SessionFile};
use super::header::read_file;
use super::kind::FileKind;
use super::mirror::mirror;
use super::pictures::{Beside, SavedPictures, carried};
use super::syntax::print;
use crate::abilities::bot::Bot;
use crate::abilities::game::{Move, Settings};
use crate::abilities::history::Entry;
use crate::abilities::session::{Deal, Participant, ReplayError, Session};
use crate::abilities::{CardId, CardSet, Play, Seat, Table, nearest};
use crate::document::{Link, TableWork};
use crate::formats::error::FormatError;
use crate::formats::error::saved::{Invalid, SavedError};
use crate::formats::limit::Limit;
use crate::formats::list::Pile;
use crate::messages::excerpt;

mirror!(BotFile of Bot { Random, Greedy, Planner });

impl From<Participant> for PlayerFile {
    fn from(participant: Participant) -> Self {
        Self { name: participant.name, bot: participant.bot.map(Into::into) }
    }
}

impl From<PlayerFile> for Participant {
    fn from(player: PlayerFile) -> Self {
        Self { name: player.name, bot: player.bot.map(Into::into) }
    }
}

pub fn find_card(set: &CardSet, name: &str) -> Result<CardId, Invalid> {
    let near = || nearest(name, set.ids().map(|card| set.name(card)));
    set.find(name).ok_or_else(|| Invalid::UnknownCard { name: excerpt(name), near: near() })
}

fn find_cards(set: &CardSet, Pile(names): &Pile) -> Result<Vec<CardId>, Invalid> {
    names.iter().map(|name| find_card(set, name)).collect()
}

fn find_seat(table: &Table, name: &str) -> Result<Seat, Invalid> {
    table.find(name).ok_or_else(|| Invalid::UnknownPlayer(excerpt(name)))
}

fn restore(session: &mut Session, saved: &MoveFile) -> Result<(), Invalid> {
    let table = session.table();
    let (MoveFile::Play { by, card, reshuffle, .. } | MoveFile::Discard { by, card, reshuffle }) = saved;
    let (by, card) = (find_seat(table, by)?, find_card(table.set(), card)?);
    let made = match saved {
        MoveFile::Play { on, pick, .. } => {
            let pick = pick.as_ref().map(|name| find_card(table.set(), name)).transpose()?;
            Move::Play(Play { card, by, on: find_seat(table, on)?, pick })
        }
        MoveFile::Discard { .. } => Move::Discard { card, by },
    };
    let order = reshuffle.as_ref().map(|names| find_cards(table.set(), names)).transpose()?;
    session.restore(made, order.as_deref()).map_err(|error| match error {
        ReplayError::Refused(why) => Invalid::Refused(Box::new(session.table().clone()), made, why),
        ReplayError::Reshuffle => Invalid::Reshuffle,
    })
}

/// Parses, checks and replays a session. The link is there if the file is an autosave.
pub fn read(text: &str, beside: Beside) -> Result<(TableWork, Option<Link>), SavedError> {
    let file: SessionFile = read_file(text)?;
    let set = Arc::new(file.set.into_set(&mut SavedPictures::new(file.pictures, beside))?);
    let deal = |game: &GameFile| {
        let order =
            find_cards(&set, &game.draw_pile).map_err(|invalid| SavedError::Field("draw_pile", invalid))?;
        Ok(Deal {
            settings: Settings { hand: game.hand, rounds: game.rounds },
            seed: game.seed,
            order: order.into(),
        })
    };
    let deal = file.game.as_ref().map(deal).transpose()?;
    let participants: Vec<Participant> = file.players.into_iter().map(Into::into).collect();
    let mut session = Session::new(set, &participants, deal).map_err(SavedError::Start)?;

    session.earlier = file.game.map(|game| game.earlier_games).unwrap_or_default();
    if session.earlier.iter().any(|scores| scores.len() != participants.len()) {
        return Err(SavedError::Field("earlier_games", Invalid::Inconsistent));
    }
    let HistoryFile { position, moves } = file.history;
    for (index, saved) in moves.iter().enumerate() {
        restore(&mut session, saved).map_err(|invalid| SavedError::Move(index + 1, invalid))?;
    }
    if !session.go_to(position) {
        return Err(SavedError::Field("position", Invalid::Beyond { value: position, most: moves.len() }));
    }
    let acting = file.acting.map_or(Ok(Seat::FIRST), |name| find_seat(session.table(), &name));
    let acting = acting.map_err(|invalid| SavedError::Field("acting", invalid))?;
    Ok((TableWork { session, acting, advice: file.advice }, file.autosave.map(Into::into)))
}

pub fn write(work: &TableWork, autosave: Option<&Link>) -> Result<Vec<u8>, FormatError> {
    let (session, table) = (&work.session, work.session.table());
    let player = |seat: Seat| table.name(seat).to_owned();
    let names =
        |cards: &[CardId]| Pile(cards.iter().map(|&card| table.set().name(card).to_owned()).collect());
    let saved_move = |entry: &Entry| {
        let (by, card) = (player(entry.made.by()), table.set().name(entry.made.card()).to_owned());
        let reshuffle = entry.reshuffle.as_deref().map(names);
        match entry.made {
            Move::Play(play) => {
                let pick = play.pick.map(|pick| table.set().name(pick).to_owned());
                MoveFile::Play { by, card, on: player(play.on), pick, reshuffle }
            }
            Move::Discard { .. } => MoveFile::Discard { by, card, reshuffle },
        }
    };
    let file = SessionFile {
        kind: FileKind::Session.word(),
        version: FileKind::Session.version(),
        autosave: autosave.map(Into::into),
        players: session.participants().into_iter().map(Into::into).collect(),
        acting: (work.acting != Seat::FIRST).then(|| player(work.acting)),
        advice: work.advice,
        set: table.set().to_spec().into(),
        pictures: carried(table.set().own_pictures().filter(|_| autosave.is_none())),
        game: session.deal().map(|deal| GameFile {
            hand: deal.settings.hand,
            rounds: deal.settings.rounds,
            seed: deal.seed,
            earlier_games: session.earlier.clone(),
            draw_pile: names(&deal.order),
        }),
        history: HistoryFile {
            position: session.moves(),
            moves: session.entries().map(saved_move).collect(),
        },
    };
    print(&file, Limit::Session)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::tests::{random_game, random_move};
    use crate::support::random::Random;

    fn saved_and_loaded(session: &Session) -> Session {
        let bytes = write(&TableWork::new(session.clone()), None).unwrap();
        read(std::str::from_utf8(&bytes).unwrap(), &|_| None).unwrap().0.session
    }

    #[test]
    fn every_position_survives_save_and_load_with_its_undone_moves() {
        let mut random = Random::new(5);
        for _ in 0..30 {
            let mut session = random_game(&mut random);
            while let Some(made) = random_move(&session, &mut random) {
                let mut resumed = saved_and_loaded(&session);
                assert_eq!(resumed.make(made), session.make(made));
                assert_eq!(resumed, session);
            }
            session.go_to(random.below(session.moves()));
            assert_eq!(saved_and_loaded(&session), session);
        }
    }
}
