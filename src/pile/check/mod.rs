//! Checking a student's solution: trying it on many decks, and finding a small one that it fails.

mod mistake;
mod run;
mod shrink;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

pub use mistake::Mistake;
use run::Spot;
pub use run::{Ending, Fault, Flaw, Run};

use super::{Card, cases, stuck_count};
use crate::support::parallel::Progress;

/// The edge cases, and the random decks that follow them.
const WRITTEN_CASES: usize = 40;
/// How many decks tell where in its output a solution has its answer.
const SAMPLE: usize = 10;

#[derive(Clone, Debug)]
pub struct Report {
    /// How many decks a right solution is given.
    pub decks: usize,
    /// How many of them were answered rightly before the first that was not.
    pub passed: usize,
    /// The exercise asks for one, though the answer is taken without.
    pub lacks_line_end: bool,
    /// On a real deck.
    pub failure: Option<Failure>,
    /// Each with a deck that shows it, the gravest first. The check goes on after these.
    pub flaws: Vec<(Flaw, Failure)>,
}

impl Report {
    /// The gravest thing found. Without one, the solution has passed.
    pub fn worst(&self) -> Option<&Failure> {
        self.failure.as_ref().or(self.flaws.first().map(|(_, failure)| failure))
    }
}

#[derive(Clone, Debug)]
pub struct Failure {
    pub fault: Fault,
    /// The smallest deck found that has this fault, and what the solution did with it.
    pub deck: Vec<Card>,
    pub run: Run,
    /// The number that was taken for its answer.
    pub answer: Option<i64>,
    pub mistake: Option<Mistake>,
}

/// A solution, and what it has done with each deck so far.
struct Trials<S> {
    solution: S,
    runs: BTreeMap<Vec<Card>, Run>,
    spot: Spot,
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

    fn fault(&mut self, deck: &[Card]) -> Result<Option<Fault>, E> {
        Ok(self.run(deck)?.fault(deck, self.spot))
    }

    /// Takes the spot whose numbers are all right, or else those of a known mistake, or else most often right.
    fn find_spot(&mut self, sample: &[Vec<Card>]) -> Result<(), E> {
        for deck in sample {
            let run = self.run(deck)?;
            if run.is_a_bare_number() || !matches!(run.ending, Ending::Finished | Ending::Crashed(_)) {
                return Ok(());
            }
        }
        let merit = |&spot: &Spot| {
            let answers = || self.runs.iter().map(|(deck, run)| (deck, run.number(spot)));
            let right = answers().filter(|&(deck, number)| number == Some(stuck_count(deck) as i64)).count();
            let is_known =
                |mistake: &Mistake| answers().all(|(deck, number)| number == Some(mistake.answer(deck)));
            (right == self.runs.len(), Mistake::all().iter().any(is_known), right)
        };
        self.spot = Spot::all().rev().max_by_key(merit).unwrap_or(Spot::LAST);
        Ok(())
    }

    /// The mistake that gives the solution's answer to every real deck, of those so far and of `decks`.
    /// Repeated cards only decide between such mistakes, as many solutions have a second slip there.
    fn mistake(&mut self, decks: &[Vec<Card>], progress: &Progress) -> Result<Option<Mistake>, E> {
        let spot = self.spot;
        let gives =
            |mistake: &Mistake, deck: &[Card], run: &Run| run.number(spot) == Some(mistake.answer(deck));
        let mut suspects = Mistake::all();
        for (deck, run) in self.runs.iter().filter(|(deck, _)| cases::is_real(deck)) {
            suspects.retain(|mistake| gives(mistake, deck, run));
        }
        for deck in decks {
            if suspects.is_empty() {
                break;
            }
            let run = self.run(deck)?;
            if run.fault(deck, spot).is_some_and(Fault::is_slow) {
                return Ok(None);
            } else if cases::is_real(deck) {
                suspects.retain(|mistake| gives(mistake, deck, &run));
            }
            progress.advance(1);
        }
        let gives_all = |mistake: &&Mistake| self.runs.iter().all(|(deck, run)| gives(mistake, deck, run));
        let with_a_second_slip = suspects.iter().find(|&&mistake| mistake != Mistake::TwinFits);
        Ok(suspects.iter().find(gives_all).or(with_a_second_slip).copied())
    }

    fn failure(&mut self, fault: Fault, deck: Vec<Card>, mistake: Option<Mistake>) -> Result<Failure, E> {
        let run = self.run(&deck)?;
        Ok(Failure { fault, deck, answer: run.number(self.spot), run, mistake })
    }
}

/// An error from `solution`, such as that the user has cancelled, ends the check.
pub fn check<E>(
    dealing: cases::Dealing,
    progress: &Progress,
    solution: impl FnMut(&[Card]) -> Result<Run, E>,
) -> Result<Report, E> {
    let written = cases::written(dealing).take(WRITTEN_CASES).map(|case| case.cards);
    let mut decks: Vec<Vec<Card>> = written.chain(cases::every_pair()).collect();
    // The real ones first, so that a slip with a repeated card hides nothing.
    decks.sort_by_cached_key(|deck| !cases::is_real(deck));
    let mut trials = Trials { solution, runs: BTreeMap::new(), spot: Spot::LAST };
    let mut report =
        Report { decks: decks.len(), passed: 0, lacks_line_end: false, failure: None, flaws: Vec::new() };
    progress.begin(decks.len() as u64);
    trials.find_spot(&decks[..SAMPLE])?;
    for deck in &decks {
        let run = trials.run(deck)?;
        if let Some(fault) = run.fault(deck, trials.spot) {
            let deck = shrink::smallest(deck, fault, |smaller| trials.fault(smaller))?;
            let rest = &decks[report.passed..];
            let mistake = if fault == Fault::WrongAnswer { trials.mistake(rest, progress)? } else { None };
            let failure = trials.failure(fault, deck, mistake)?;
            if cases::is_real(&failure.deck) {
                report.failure = Some(failure);
            } else {
                report.flaws.insert(0, (Flaw::RepeatedCard, failure));
            }
            break;
        }
        for (flaw, fault) in run.flaws() {
            if report.flaws.iter().all(|&(known, _)| known != flaw) {
                report.flaws.push((flaw, trials.failure(fault, deck.clone(), None)?));
            }
        }
        report.passed += 1;
        report.lacks_line_end |= !run.printed.contains('\n');
        progress.advance(1);
    }
    Ok(report)
}
