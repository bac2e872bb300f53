//! Lists that are given up on once they are far past their limit. Building all that fits in a file
//! of the largest size, only to refuse it, would take seconds and a gigabyte.

use std::marker::PhantomData;

use serde::de::{Deserialize, Deserializer, Error, SeqAccess, Visitor};

/// Above every limit on a count, and above the rows of a sheet, all of which a draft may hold.
pub(super) const LONGEST: usize = 250_000;

/// What a file has far too many of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Excess {
    Cards,
    Copies,
    Moves,
}

impl Excess {
    /// Only text passes through `serde`'s errors, so the name is what travels.
    pub(super) fn reported_by(error: &ron::Error) -> Option<Self> {
        let ron::Error::Message(name) = error else { return None };
        [Self::Cards, Self::Copies, Self::Moves].into_iter().find(|excess| format!("{excess:?}") == *name)
    }
}

struct List<T>(Excess, PhantomData<T>);

impl<'de, T: Deserialize<'de>> Visitor<'de> for List<T> {
    type Value = Vec<T>;

    fn expecting(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str("a list")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut items: A) -> Result<Vec<T>, A::Error> {
        let mut list = Vec::new();
        while let Some(item) = items.next_element()? {
            if list.len() == LONGEST {
                return Err(A::Error::custom(format!("{:?}", self.0)));
            }
            list.push(item);
        }
        Ok(list)
    }
}

pub(super) fn cards<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(List(Excess::Cards, PhantomData))
}

pub(super) fn moves<'de, D: Deserializer<'de>, T: Deserialize<'de>>(from: D) -> Result<Vec<T>, D::Error> {
    from.deserialize_seq(List(Excess::Moves, PhantomData))
}

/// The names of a draw pile, top card first.
#[derive(serde::Serialize)]
#[serde(transparent)]
pub struct Pile(pub Vec<String>);

impl<'de> Deserialize<'de> for Pile {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        from.deserialize_seq(List(Excess::Copies, PhantomData)).map(Self)
    }
}
