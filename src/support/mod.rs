//! Small tools that know no game.

pub mod fingerprint;
pub mod history;
pub mod logging;
pub mod mutex;
pub mod parallel;
pub mod random;
#[cfg(unix)]
pub mod signals;
pub mod statistics;
pub mod timeline;
