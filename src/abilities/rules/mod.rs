//! A file for each kind of rule that a card can state: how it is written, and what it does.
//!
//! A rule that names things is generic over the name: [`need::Named`] as a designer wrote it, and
//! [`need::Need`] once it has been looked up.

pub mod action;
pub mod condition;
pub mod extra;
pub mod need;
pub mod places;
pub mod target;
