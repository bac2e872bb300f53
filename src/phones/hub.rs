//! What the server and the table's keeper share: who has which seat, the table as last saved, and moves on their way.

use std::collections::{HashMap, VecDeque};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rand::TryRng;
use tokio::sync::{oneshot, watch};

use super::allowances::Allowances;
use super::images::Images;
use super::sight::{PhoneMove, Seating, Sight};
use crate::document::AnyTable;
use crate::messages::Language;
use crate::storage::phone_keys::{Keys, KeysFile};
use crate::support::mutex::lock;

/// A page answers every ping, so one that has been silent for this long is asleep or gone.
pub const SILENCE: Duration = Duration::from_secs(25);
const MOST_WAITING: usize = 32;

/// 128 bits from the system.
pub fn secret() -> std::io::Result<String> {
    let mut bytes = [0; 16];
    rand::rngs::SysRng
        .try_fill_bytes(&mut bytes)
        .map_err(|error| std::io::Error::other(error.to_string()))?;
    Ok(format!("{:032x}", u128::from_le_bytes(bytes)))
}

/// It takes as long wherever the two first differ.
pub fn is_same_secret(one: &str, other: &str) -> bool {
    one.len() == other.len()
        && one.bytes().zip(other.bytes()).fold(0, |differs, (a, b)| differs | (a ^ b)) == 0
}

/// One state of the table that is safely on the disk.
pub struct Published {
    pub state: u64,
    pub table: AnyTable,
    sights: Mutex<HashMap<(usize, Language), Arc<Sight>>>,
}

impl Published {
    pub fn new(state: u64, table: AnyTable) -> Arc<Self> {
        Arc::new(Self { state, table, sights: Mutex::default() })
    }

    pub fn sight(&self, seat: usize, lang: Language) -> Arc<Sight> {
        lock(&self.sights)
            .entry((seat, lang))
            .or_insert_with(|| Arc::new(Sight::of(&self.table, self.state, seat, lang)))
            .clone()
    }
}

/// A phone's move. Dropping it refuses it.
pub struct Asked {
    pub made: PhoneMove,
    pub(super) state: u64,
    answer: oneshot::Sender<()>,
}

impl Asked {
    /// Says that it was made. The phone hears so once the table after it is published.
    pub fn confirm(self) {
        // A phone that has gone meanwhile finds its move on the table.
        _ = self.answer.send(());
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Presence {
    Free,
    Connected,
    /// Its phone has the seat, and is asleep or out of reach.
    Away,
}

struct Seats {
    keys: Keys,
    /// By seat: how many streams are open, and when the last request came.
    streams: Vec<(usize, Instant)>,
}

pub struct Hub {
    pub code: String,
    pub seating: Seating,
    pub published: watch::Sender<Option<Arc<Published>>>,
    pub images: Images,
    pub allowances: Mutex<Allowances>,
    pub asked: Mutex<VecDeque<Asked>>,
    seats: Mutex<Seats>,
    file: KeysFile,
    /// Tells the keeper that a move has come, or a phone has come or gone.
    wake: Box<dyn Fn() + Send + Sync>,
}

impl Hub {
    pub fn new(keys: Keys, file: KeysFile, seating: Seating, wake: Box<dyn Fn() + Send + Sync>) -> Self {
        file.write(&keys);
        let (code, streams) = (keys.code.clone(), vec![(0, Instant::now()); keys.seats.len()]);
        let (published, images, allowances, asked) = Default::default();
        Self {
            code,
            seating,
            published,
            images,
            allowances,
            asked,
            seats: Mutex::new(Seats { keys, streams }),
            file,
            wake,
        }
    }

    pub fn seat_of(&self, key: &str) -> Option<usize> {
        lock(&self.seats)
            .keys
            .seats
            .iter()
            .position(|own| own.as_ref().is_some_and(|own| is_same_secret(own, key)))
    }

    /// The same, for a request that has just come.
    pub fn hear_from(&self, key: &str) -> Option<usize> {
        self.seat_of(key).inspect(|&seat| lock(&self.seats).streams[seat].1 = Instant::now())
    }

    pub fn is_silent(&self, seat: usize) -> bool {
        lock(&self.seats).streams[seat].1.elapsed() > SILENCE
    }

    pub fn presence(&self) -> Vec<Presence> {
        let seats = lock(&self.seats);
        let of = |(key, &(streams, _)): (&Option<String>, _)| match (key, streams) {
            (None, _) => Presence::Free,
            (_, 0) => Presence::Away,
            _ => Presence::Connected,
        };
        seats.keys.seats.iter().zip(&seats.streams).map(of).collect()
    }

    fn change_seats(&self, change: impl FnOnce(&mut [Option<String>]) -> bool) -> bool {
        let mut seats = lock(&self.seats);
        let is_changed = change(&mut seats.keys.seats);
        if is_changed {
            self.file.write(&seats.keys);
            drop(seats);
            self.published.send_modify(|_| {});
            (self.wake)();
        }
        is_changed
    }

    /// Returns the seat's new secret, if it is a person's and is free.
    pub fn take_seat(&self, seat: usize) -> Option<String> {
        let key =
            secret().ok().filter(|_| self.seating.0.get(seat).is_some_and(|(_, is_person)| *is_person))?;
        self.change_seats(|keys| keys[seat].is_none() && keys[seat].replace(key.clone()).is_none())
            .then_some(key)
    }

    pub fn free_seat(&self, seat: usize) {
        self.change_seats(|keys| keys[seat].take().is_some());
    }

    /// The answer is an error if the move is refused.
    pub fn ask(&self, state: u64, made: PhoneMove) -> oneshot::Receiver<()> {
        let ((answer, answered), mut waiting) = (oneshot::channel(), lock(&self.asked));
        if waiting.len() < MOST_WAITING {
            waiting.push_back(Asked { made, state, answer });
        }
        drop(waiting);
        (self.wake)();
        answered
    }

    fn count_stream(&self, seat: usize, change: isize) {
        let mut seats = lock(&self.seats);
        seats.streams[seat].0 = seats.streams[seat].0.saturating_add_signed(change);
        drop(seats);
        (self.wake)();
    }
}

/// A seat counts as connected while one of these lasts.
pub struct Listening {
    hub: Arc<Hub>,
    pub seat: usize,
}

impl Listening {
    pub fn new(hub: Arc<Hub>, seat: usize) -> Self {
        hub.count_stream(seat, 1);
        Self { hub, seat }
    }
}

impl Drop for Listening {
    fn drop(&mut self) {
        self.hub.count_stream(self.seat, -1);
    }
}
