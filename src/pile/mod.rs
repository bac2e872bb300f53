//! The pile game: French cards are laid in order, and those that do not fit are stuck.
//!
//! ```
//! use pakli::pile::{Card, Pile, Rank, Suit, Verdict};
//!
//! let mut pile = Pile::new();
//! pile.lay(Card::new(Suit::Clubs, Rank::Eight));
//! assert_eq!(pile.lay(Card::new(Suit::Diamonds, Rank::Ten)), Verdict::NoMatch);
//! assert_eq!(pile.lay(Card::new(Suit::Hearts, Rank::Eight)), Verdict::SameRank);
//! assert_eq!(pile.stuck(), 1);
//! ```

mod best_order;
mod card;
pub(crate) mod cases;
pub(crate) mod check;
pub(crate) mod deal;
mod game;
pub(crate) mod luck;
pub(crate) mod puzzle;
mod repeats;
mod trail;

pub use best_order::{BestOrder, best_order};
pub use card::{Card, Rank, Suit};
pub(crate) use game::verdicts;
pub use game::{Pile, Verdict, stuck_count};
