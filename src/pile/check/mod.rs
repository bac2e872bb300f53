//! Checking a student's solution: trying it on many decks, and finding a small one that it fails.

mod mistake;
mod run;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use mistake::Mistake;
pub use run::{Ending, Fault, Run};

use super::{Card, cases};
use crate::support::parallel::Progress;

/// The edge cases, and the random decks that follow them.
const WRITTEN_CASES: usize = 40;

#[derive(Clone, Debug)]
pub struct Report {
    /// How many decks a right solution is given.
    pub decks: usize,
    /// How many of them were answered rightly before the first that was not.
    pub passed: usize,
    /// The exercise asks for one, though the answer is taken without.
    pub lacks_line_end: bool,
    pub failure: Option<Failure>,
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub fault: Fault,
    /// The smallest deck found that has this fault, and what the solution did with it.
    pub deck: Vec<Card>,
    pub run: Run,
    pub mistake: Option<Mistake>,
}

/// A solution, and what it has done with each deck so far.
struct Trials<S> {
    solution: S,
    runs: BTreeMap<Vec<Card>, Run>,
}

impl<E, S: FnMut(&[Card]) -> Result<Run, E>> Trials<S> {
    fn run(&mut self, deck: &[Card]) -> Result<Run, E> {
        if let Some(run) = self.runs.get(deck) {
            return Ok(run.clone());
        }
        let run = (self.solution)(deck)?;
        self.runs.insert(deck.to_vec(), run.clone());
        Ok(run)
    }

    /// The mistake that gives every answer so far, and the solution's answer to each of `decks` too.
    fn mistake(&mut self, decks: &[Vec<Card>], progress: &Progress) -> Result<Option<Mistake>, E> {
        let gives = |mistake: &Mistake, deck: &[Card], run: &Run| run.answer() == Some(mistake.answer(deck));
        let mut suspects = Mistake::all();
        suspects.retain(|mistake| self.runs.iter().all(|(deck, run)| gives(mistake, deck, run)));
        for deck in decks {
            if suspects.is_empty() {
                break;
            }
            let run = self.run(deck)?;
            suspects.retain(|mistake| gives(mistake, deck, &run));
            progress.advance(1);
        }
        Ok(suspects.first().copied())
    }
}

/// An error from `solution`, such as that the user has cancelled, ends the check.
pub fn check<E>(
    dealing: cases::Dealing,
    progress: &Progress,
    solution: impl FnMut(&[Card]) -> Result<Run, E>,
) -> Result<Report, E> {
    let written = cases::written(dealing).take(WRITTEN_CASES).map(|case| case.cards);
    let decks: Vec<Vec<Card>> = written.chain(cases::every_pair()).collect();
    let mut trials = Trials { solution, runs: BTreeMap::new() };
    let mut report = Report { decks: decks.len(), passed: 0, lacks_line_end: false, failure: None };
    progress.begin(decks.len() as u64);
    for deck in &decks {
        let run = trials.run(deck)?;
        if let Some(fault) = run.fault(deck) {
            let deck = shrink::smallest(deck, fault, |smaller| Ok(trials.run(smaller)?.fault(smaller)))?;
            let rest = &decks[report.passed..];
            let mistake = if fault == Fault::WrongAnswer { trials.mistake(rest, progress)? } else { None };
            report.failure = Some(Failure { fault, run: trials.run(&deck)?, deck, mistake });
            break;
        }
        report.passed += 1;
        report.lacks_line_end |= !run.printed.contains('\n');
        progress.advance(1);
    }
    Ok(report)
}
