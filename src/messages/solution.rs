//! Words for checking a solution of the pile game.

use super::{Language, Say, excerpt, tr};
use crate::pile::cases::Aim;
use crate::pile::check::{Ending, Failure, Fault, Flaw, Mistake, Report, Run};
use crate::pile::stuck_count;

/// Of a longer output, the first and the last lines are shown: Java puts the cause first, Python last.
const LINES_SHOWN: usize = 8;
const LONGEST_LINE: usize = 200;

impl Say for Aim {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::OneCard => tr!(lang, "case-one-card"),
            Self::Twin => tr!(lang, "case-twin"),
            Self::AllStuck => tr!(lang, "case-all-stuck"),
            Self::NoneStuck => tr!(lang, "case-none-stuck"),
            Self::FitsOnlyAStuckCard => tr!(lang, "case-stuck-card"),
            Self::FitsOnlyTheFirstCard => tr!(lang, "case-first-card"),
            Self::WholeDeck => tr!(lang, "case-whole-deck"),
            Self::Random => tr!(lang, "case-random"),
            Self::RandomWithRepeats => tr!(lang, "case-repeats"),
        }
    }
}

/// Cards are named by their letters, which are what a program reads.
impl Say for Mistake {
    fn say(&self, lang: Language) -> String {
        let alike = |one: char, other: char| {
            tr!(lang, "mistake-alike", one = one.to_string(), other = other.to_string())
        };
        let never_matches = |letter: char| tr!(lang, "mistake-never-matches", letter = letter.to_string());
        match *self {
            Self::TwinFits => tr!(lang, "mistake-twin-fits"),
            Self::OnlySuit(_) => tr!(lang, "mistake-only-suit"),
            Self::OnlyRank(_) => tr!(lang, "mistake-only-rank"),
            Self::NeedsBoth => tr!(lang, "mistake-needs-both"),
            Self::NothingFits => tr!(lang, "mistake-nothing-fits"),
            Self::EverythingFits => tr!(lang, "mistake-everything-fits"),
            Self::ComparesWithPrevious => tr!(lang, "mistake-previous"),
            Self::ComparesWithFirst => tr!(lang, "mistake-first"),
            Self::CountsPlaced(_) => tr!(lang, "mistake-counts-placed"),
            Self::OneTooMany => tr!(lang, "mistake-one-too-many"),
            Self::OneTooFew => tr!(lang, "mistake-one-too-few"),
            Self::DropsFirstLine => tr!(lang, "mistake-drops-first"),
            Self::DropsLastLine => tr!(lang, "mistake-drops-last"),
            Self::StopsAtFirstStuck => tr!(lang, "mistake-stops-at-stuck"),
            Self::StopsAtALetter => tr!(lang, "mistake-stops-at-letter"),
            Self::LettersAlike => tr!(lang, "mistake-letters-alike"),
            Self::CourtsAlike => tr!(lang, "mistake-courts-alike"),
            Self::RanksAlike(one, other) => alike(one.letter(), other.letter()),
            Self::SuitsAlike(one, other) => alike(one.letter(), other.letter()),
            Self::RankNeverMatches(rank) => never_matches(rank.letter()),
            Self::SuitNeverMatches(suit) => never_matches(suit.letter()),
            Self::SkipsRank(rank) => tr!(lang, "mistake-skips", letter = rank.letter().to_string()),
        }
    }
}

/// The verdict, as a sentence.
impl Say for Report {
    fn say(&self, lang: Language) -> String {
        let flaws = self.flaws.iter().map(|(flaw, failure)| match flaw {
            Flaw::RepeatedCard => tr!(lang, "flaw-repeated-card"),
            Flaw::WaitsForKey => tr!(lang, "flaw-waits-for-key"),
            Flaw::ExitStatus => tr!(lang, "flaw-exit-status", status = exit_code(&failure.run)),
            Flaw::ExtraText => tr!(lang, "flaw-extra-text"),
        });
        let flaws = flaws.collect::<Vec<_>>().join("; ");
        let Some(Failure { fault, run, .. }) = &self.failure else {
            return if flaws.is_empty() {
                tr!(lang, "solution-passed", decks = self.decks)
            } else {
                tr!(lang, "solution-right-but", flaws = flaws)
            };
        };
        match fault {
            Fault::WaitsForKey => tr!(lang, "solution-waits"),
            Fault::InputUnread => tr!(lang, "solution-unread"),
            Fault::WrongAnswer if flaws.is_empty() => tr!(lang, "solution-wrong"),
            Fault::WrongAnswer => tr!(lang, "solution-wrong-and", flaws = flaws),
            _ => bad_ending(lang, run).unwrap_or_else(|| match run.printed.trim() {
                "" => tr!(lang, "solution-silent"),
                _ => tr!(lang, "solution-no-number"),
            }),
        }
    }
}

fn exit_code(run: &Run) -> String {
    let Ending::Crashed(status) = run.ending else { return String::new() };
    status.code().map(|code| code.to_string()).unwrap_or_default()
}

/// How a program ended, unless that was well.
pub fn bad_ending(lang: Language, run: &Run) -> Option<String> {
    Some(match run.ending {
        Ending::Crashed(status) => tr!(lang, "solution-crashed", status = status.to_string()),
        Ending::TimedOut(limit) => tr!(lang, "solution-hung", seconds = limit.as_secs_f64().to_string()),
        Ending::FloodedOutput => tr!(lang, "solution-flooded"),
        Ending::FloodedErrors => tr!(lang, "solution-flooded-errors"),
        Ending::FloodedDisk => tr!(lang, "solution-flooded-disk"),
        Ending::TookMemory(bytes) => tr!(lang, "solution-took-memory", mebibytes = (bytes >> 20).to_string()),
        Ending::LeftChildren => tr!(lang, "solution-left-children"),
        Ending::Finished => return None,
    })
}

/// As a clause that begins with "it".
pub fn likely_mistake(lang: Language, Failure { fault, deck, run, mistake, .. }: &Failure) -> Option<String> {
    match fault {
        Fault::Crash if run.has_read_past_the_end() => Some(tr!(lang, "mistake-reads-past-end")),
        Fault::Hang | Fault::Flood | Fault::Memory if deck.len() == 1 => {
            Some(tr!(lang, "mistake-never-stops"))
        }
        Fault::InputUnread => Some(tr!(lang, "mistake-other-input")),
        _ => mistake.map(|mistake| mistake.say(lang)),
    }
}

/// What was expected of the smallest deck, and what came.
pub fn comparison(lang: Language, Failure { deck, run, .. }: &Failure) -> String {
    let got = match run.printed.trim() {
        "" => tr!(lang, "solution-nothing"),
        number if run.is_a_bare_number() => number.to_owned(),
        text => tr!(lang, "solution-text", text = excerpt(text)),
    };
    tr!(lang, "solution-comparison", expected = stuck_count(deck).to_string(), got = got)
}

/// A program's own outputs under their headings, where an excerpt does not tell all.
pub fn outputs(lang: Language, run: &Run) -> Vec<(String, Vec<String>)> {
    let mut outputs = Vec::new();
    if excerpt(&run.printed) != run.printed.trim() {
        outputs.push((tr!(lang, "solution-output"), abridged(&run.printed)));
    }
    if !run.errors.trim().is_empty() {
        outputs.push((tr!(lang, "solution-errors"), abridged(&run.errors)));
    }
    outputs
}

pub fn abridged(output: &str) -> Vec<String> {
    let tidy = |line: &str| {
        let mut letters = line.chars().map(|c| if c.is_control() { ' ' } else { c });
        let start: String = letters.by_ref().take(LONGEST_LINE).collect();
        if letters.next().is_some() { start + "…" } else { start }
    };
    let mut lines: Vec<String> = output.trim().lines().map(tidy).collect();
    if lines.len() > LINES_SHOWN {
        lines.splice(LINES_SHOWN / 2..lines.len() - LINES_SHOWN / 2, ["…".to_owned()]);
    }
    lines
}
