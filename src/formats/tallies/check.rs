//! From what a student's arena printed to the verdict on it.

use super::list::List;
use super::read::read;
use crate::messages::{Language, Say};
use crate::support::parallel::Progress;
use crate::twenty_one::check::{BestFive, Judgement, Verdict};

pub struct Report {
    /// The verdict, or in words why there is none.
    pub judgement: Result<Judgement, String>,
    /// What the reader left out.
    pub notes: Vec<String>,
}

/// `None` if it is cancelled.
pub fn check(output: &[u8], lang: Language, progress: &Progress) -> Option<Report> {
    let tallies = match read(output) {
        Ok(tallies) => tallies,
        Err(error) => return Some(Report { judgement: Err(error.say(lang)), notes: Vec::new() }),
    };
    let notes = tallies.notes(lang);
    let judgement = match tallies.list {
        List::Everyone(records) => Verdict::on(records, progress).transpose()?.map(Judgement::Everyone),
        List::Best(leaders) => BestFive::on(leaders).map(Judgement::BestFive),
    };
    Some(Report { judgement: judgement.map_err(|error| error.say(lang)), notes })
}
