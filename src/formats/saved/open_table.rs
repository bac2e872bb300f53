//! An open table. It holds its cards, how it was laid and every move, so it needs no other file.

use std::sync::Arc;

use super::files::open_table::{
    AudienceFile, CardsFile, DeckStartFile, EntryFile, HistoryFile, MoveFile, OpenTableFile, PackFile,
    PileFile, PlaceFile, SpotFile, StartFile,
};
use super::header::read_file;
use super::kind::FileKind;
use super::mirror::mirror;
use super::pictures::{Beside, SavedPictures, carried};
use super::syntax::print;
use crate::abilities::open_play::OpenPlay;
use crate::abilities::player_names;
use crate::document::{LayingError, Link, OpenWork, Pack};
use crate::formats::error::FormatError;
use crate::formats::error::saved::{Invalid, SavedError};
use crate::formats::limit::Limit;
use crate::open_table::{
    Audience, Cards, CopyId, DeckStart, Entry, FaceId, Move, Pile, Place, Seat, Session, Spot, Start, Tally,
};

macro_rules! numbered {
    ($($name:ident by $number:ty),*) => {$(
        impl From<$number> for $name {
            fn from(number: $number) -> Self {
                Self(number)
            }
        }

        impl From<$name> for $number {
            fn from(value: $name) -> Self {
                value.0
            }
        }
    )*};
}

numbered!(Seat by u8, CopyId by u32);
mirror!(PileFile of Pile { Deck(deck), Own(seat) });
mirror!(PlaceFile of Place { Draw(pile), Discards(pile), Hand(seat), Row(seat), Middle });
mirror!(CardsFile of Cards { One(copy), Stack(copy), All(place) });
mirror!(SpotFile of Spot { End(place), NewStack(place), Bottom(pile), Before(copy), Onto(copy), Discards });
mirror!(AudienceFile of Audience { Nobody, One(seat), All });
mirror!(MoveFile of Move {
    Put(cards, spot), PutFaceDown(cards, spot), Draw(pile, count), Deal(pile, count), Shuffle(pile), ShuffleBack(pile),
    ShuffleUnder(pile), Gather(pile), Look(pile, count), Search(pile), StopLooking, Turn(copy), Straighten(place),
    Flip(cards), Mark(copy, change), TakeRandom(seat), Show(copy, audience), Count(seat, counter, change),
    AddCounter(name, start), Roll(count, sides), GiveTurn(seat),
});

/// A place in a list of this length.
fn within(field: &'static str, value: usize, length: usize) -> Result<usize, SavedError> {
    let beyond = SavedError::Field(field, Invalid::Beyond { value, most: length.saturating_sub(1) });
    (value < length).then_some(value).ok_or(beyond)
}

/// Parses, checks and replays a table. The link is there if the file is an autosave.
pub fn read(text: &str, beside: Beside) -> Result<(OpenWork, Option<Link>), SavedError> {
    let file: OpenTableFile = read_file(text)?;
    let pack = match file.pack {
        PackFile::French => Pack::French,
        PackFile::Hungarian => Pack::Hungarian,
        PackFile::Set(set) => {
            Pack::of(Arc::new(set.into_set(&mut SavedPictures::new(file.pictures, beside))?))
        }
    };
    let face = |face| within("cards", face, pack.faces().len()).map(FaceId);
    let faces = |cards: Vec<(usize, u32)>| {
        cards
            .into_iter()
            .map(|(number, copies)| Ok((face(number)?, copies)))
            .collect::<Result<_, SavedError>>()
    };
    let deck = |DeckStartFile { name, cards, own_cards, in_stacks, deal }| {
        Ok(DeckStart {
            name,
            cards: faces(cards)?,
            own_cards: faces(own_cards)?,
            is_in_stacks: in_stacks,
            deal,
        })
    };
    let StartFile { seed, decks, own_deal, counters, dice, sides } = file.start;
    let decks = decks.into_iter().map(deck).collect::<Result<_, SavedError>>()?;
    let start = Start { seats: file.players.len(), decks, own_deal, counters, dice, sides, seed };
    let mut session = Session::new(start).map_err(|error| SavedError::Laying(LayingError::Start(error)))?;
    let players =
        player_names(&file.players).map_err(|error| SavedError::Laying(LayingError::Seating(error)))?;
    let HistoryFile { position, moves } = file.history;
    within("position", position, moves.len() + 1)?;
    for (EntryFile { by, made, lot }, number) in moves.into_iter().zip(1..) {
        match session.restore(Seat(by), made.into(), lot.unwrap_or_default()) {
            Ok(entry) if entry.lot == lot => {}
            Ok(_) => return Err(SavedError::Move(number, Invalid::Inconsistent)),
            Err(why) => return Err(SavedError::Move(number, Invalid::RefusedOpenly(why))),
        }
    }
    session.history.go_to(position);
    within("acting", file.acting.into(), players.len())?;
    let earlier = file
        .earlier
        .into_iter()
        .map(|(number, (drawn, played))| Ok((face(number)?, Tally { drawn, played })));
    let (earlier, play) = (Arc::new(earlier.collect::<Result<_, SavedError>>()?), Arc::new(file.play.into()));
    Ok((
        OpenWork { pack, players, play, session, acting: Seat(file.acting), earlier },
        file.autosave.map(Into::into),
    ))
}

pub fn write(work: &OpenWork, autosave: Option<&Link>) -> Result<Vec<u8>, FormatError> {
    let (Start { decks, own_deal, counters, dice, sides, seed, .. }, history) =
        (work.session.start().clone(), &work.session.history);
    let numbers =
        |cards: Vec<(FaceId, u32)>| cards.into_iter().map(|(face, copies)| (face.0, copies)).collect();
    let deck = |DeckStart { name, cards, own_cards, is_in_stacks, deal }| DeckStartFile {
        name,
        cards: numbers(cards),
        own_cards: numbers(own_cards),
        in_stacks: is_in_stacks,
        deal,
    };
    let entry = |entry: &Entry| EntryFile { by: entry.by.0, made: entry.made.clone().into(), lot: entry.lot };
    let file = OpenTableFile {
        kind: FileKind::OpenTable.word(),
        version: FileKind::OpenTable.version(),
        autosave: autosave.map(Into::into),
        players: work.players.to_vec(),
        acting: work.acting.0,
        pack: match &work.pack {
            Pack::French => PackFile::French,
            Pack::Hungarian => PackFile::Hungarian,
            Pack::Set(set, _) => PackFile::Set(Box::new(set.to_spec().into())),
        },
        play: OpenPlay::clone(&work.play).into(),
        earlier: work.earlier.iter().map(|(face, tally)| (face.0, (tally.drawn, tally.played))).collect(),
        start: StartFile {
            seed,
            decks: decks.into_iter().map(deck).collect(),
            own_deal,
            counters,
            dice,
            sides,
        },
        history: HistoryFile { position: history.moves(), moves: history.entries().map(entry).collect() },
        pictures: carried(
            work.pack.set().filter(|_| autosave.is_none()).into_iter().flat_map(|set| set.own_pictures()),
        ),
    };
    print(&file, Limit::Session)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::messages::{Language, Say};

    fn work(session: &Session) -> OpenWork {
        let players = session.table().seats().map(|seat| format!("Player {}", seat.0)).collect();
        let (play, acting, earlier) = Default::default();
        OpenWork { pack: Pack::French, players, play, session: session.clone(), acting, earlier }
    }

    fn text(work: &OpenWork) -> String {
        String::from_utf8(write(work, None).unwrap()).unwrap()
    }

    #[test]
    fn no_moves_undoing_saving_and_resuming_lose_or_double_a_card_or_show_a_hidden_one() {
        crate::open_table::tests::play_at_random(60, |session| {
            let resumed = read(&text(&work(session)), &|_| None).unwrap().0.session;
            assert_eq!(resumed, *session);
            resumed
        });
    }

    #[test]
    fn a_file_that_was_edited_wrongly_is_refused_with_the_place() {
        let lang = Language::English;
        let mut work =
            OpenWork::new(Pack::Hungarian, Pack::Hungarian.setup(4, lang), &["Anna", "Béla"], 1).unwrap();
        work.session.make(Seat(0), Move::Draw(Pile::Deck(0), 2)).unwrap();
        for (old, new, said) in [
            ("(31, 1)", "(32, 1)", "field cards"),
            ("acting: 0", "acting: 2", "field acting"),
            ("position: 1", "position: 2", "field position"),
            ("by: 0", "by: 7", "move 1"),
            ("Draw(Deck(0), 2)", "Draw(Deck(0), 25)", "move 1"),
            ("Draw(Deck(0), 2)", "Shuffle(Deck(0))", "move 1"),
            ("\"Béla\"", "\"anna\"", "two players"),
        ] {
            let error = read(&text(&work).replace(old, new), &|_| None).unwrap_err().say(lang);
            assert!(error.starts_with(said), "{error}");
        }
    }
}
