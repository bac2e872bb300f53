//! The limit on how fast requests may come.

use std::collections::HashMap;
use std::net::IpAddr;
use std::time::Instant;

/// A table of small cards is many images at once.
const BURST: f32 = 300.0;
const PER_SECOND: f32 = 50.0;
const MOST_REMEMBERED: usize = 1_000;

/// How many requests each seat, or each device without one, has left, and since when.
#[derive(Default)]
pub struct Allowances(HashMap<Result<usize, IpAddr>, (f32, Instant)>);

impl Allowances {
    pub fn spend(&mut self, who: Result<usize, IpAddr>) -> bool {
        if self.0.len() > MOST_REMEMBERED {
            self.0.clear();
        }
        let (left, since) = self.0.entry(who).or_insert((BURST, Instant::now()));
        (*left, *since) = ((*left + since.elapsed().as_secs_f32() * PER_SECOND).min(BURST), Instant::now());
        let has_any = *left >= 1.0;
        *left -= f32::from(has_any);
        has_any
    }
}
