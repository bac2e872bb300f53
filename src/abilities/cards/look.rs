//! How a category shows on its cards. The rules carry this along and never read it.

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub [u8; 3]);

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
