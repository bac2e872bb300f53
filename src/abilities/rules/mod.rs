//! A file for each kind of rule that a card can state: how it is written, and what it does.
//!
//! A rule that names things is generic over the name: [`criterion::CriterionSpec`] as a designer wrote it, and
//! [`criterion::Criterion`] once it has been looked up.

pub mod action;
pub mod condition;
pub mod criterion;
pub mod extra;
pub mod places;
pub mod target;
