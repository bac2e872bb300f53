//! Version 2 of the kinds of file that have one.

pub mod arena;
