//! How cards and categories look. The rules carry this along and never read it.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

impl Colour {
    /// From `#c2302b`.
    pub fn from_code(code: &str) -> Option<Self> {
        let digits = code.strip_prefix('#').filter(|digits| digits.len() == 6 && !digits.starts_with('+'))?;
        let [_, channels @ ..] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
        Some(Self(channels))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Symbol {
    Helmet,
    Shield,
    Sword,
    Boot,
    Gem,
    Star,
    Heart,
    Crown,
    Drop,
    Key,
    Flag,
    Potion,
    Bolt,
}

impl Symbol {
    pub const ALL: [Self; 13] = {
        use Symbol::*;
        [Helmet, Shield, Sword, Boot, Gem, Star, Heart, Crown, Drop, Key, Flag, Potion, Bolt]
    };
}

/// A category's name, and its colour and symbol where the designer chose them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Category {
    pub name: String,
    pub colour: Option<Colour>,
    pub symbol: Option<Symbol>,
}

/// The picture that a designer chose for a card.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Picture {
    /// One of Pakli's own, by its id.
    Library(String),
    Own(Arc<OwnPicture>),
    /// A file that was named and could not be taken in.
    Missing(String),
}

impl Picture {
    /// The id in the library, or the file's name.
    pub fn name(&self) -> &str {
        match self {
            Self::Library(name) | Self::Missing(name) => name,
            Self::Own(picture) => picture.name(),
        }
    }

    pub fn own(&self) -> Option<&Arc<OwnPicture>> {
        if let Self::Own(picture) = self { Some(picture) } else { None }
    }
}

/// What the cards of a deck have on their other side. With neither part, it is Pakli's own.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Back {
    pub colour: Option<Colour>,
    pub picture: Option<Picture>,
}

/// A PNG or a JPEG, with the name of the file that it came from.
pub struct OwnPicture {
    name: String,
    bytes: Arc<[u8]>,
    digest: u64,
}

impl OwnPicture {
    pub fn new(name: &str, bytes: Vec<u8>) -> Self {
        let digest = crate::support::fingerprint::of(&bytes);
        Self { name: name.to_owned(), bytes: bytes.into(), digest }
    }

    /// The same picture under another name.
    pub fn named(&self, name: &str) -> Self {
        Self { name: name.to_owned(), bytes: self.bytes.clone(), digest: self.digest }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn shared_bytes(&self) -> Arc<[u8]> {
        self.bytes.clone()
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    /// Stands for the bytes, so that comparing sets does not read their pictures.
    pub fn digest(&self) -> u64 {
        self.digest
    }
}

impl PartialEq for OwnPicture {
    fn eq(&self, other: &Self) -> bool {
        (self.digest, &self.name) == (other.digest, &other.name)
    }
}

impl Eq for OwnPicture {}

impl Hash for OwnPicture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.digest.hash(state);
    }
}

impl fmt::Debug for OwnPicture {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{} ({:016x})", self.name, self.digest)
    }
}
