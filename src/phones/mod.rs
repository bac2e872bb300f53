//! Phones as hands: a server that sends each seat what it may see, and hands its moves to whoever keeps the table.
//!
//! That keeper, the window or `table serve`, makes the move and saves it. Only then do the phones learn of it.

mod addresses;
mod allowances;
mod connections;
mod guard;
mod hub;
mod images;
mod routes;
mod server;
mod sight;

pub use addresses::{Address, own_addresses};
pub use hub::Presence;
pub use server::{ServeError, Server};
pub use sight::{PhoneMove, Seating};
