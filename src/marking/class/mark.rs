//! What came of one student's work, and how that is said.

use super::download::Unreadable;
use crate::abilities::example;
use crate::marking::build::NotBuilt;
use crate::messages::{Language, Say, sentence, solution, some, tr};
use crate::pile::Card;
use crate::pile::check::{Ending, Fault, Report, Run};
use crate::twenty_one::check::Judgement;

/// What a program written on Windows asks for in vain elsewhere.
const ONLY_ON_WINDOWS: [&str; 3] = ["conio.h", "windows.h", "msvcrt"];

/// The best first. What could not be checked may yet be right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Grade {
    Right,
    Partly,
    Unchecked,
    Wrong,
}

impl Grade {
    pub fn of(report: &Report) -> Self {
        match (&report.failure, report.flaws.is_empty()) {
            (Some(_), _) => Self::Wrong,
            (None, false) => Self::Partly,
            (None, true) => Self::Right,
        }
    }

    /// As CSV and JSON spell it.
    pub fn word(self) -> &'static str {
        ["right", "partly", "unchecked", "wrong"][self as usize]
    }

    /// `None` where nothing is known.
    pub fn has_passed(self) -> Option<bool> {
        (self != Self::Unchecked).then_some(self == Self::Right)
    }
}

impl Say for Grade {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Right => tr!(lang, "grade-right"),
            Self::Partly => tr!(lang, "grade-partly"),
            Self::Unchecked => tr!(lang, "grade-unchecked"),
            Self::Wrong => tr!(lang, "grade-wrong"),
        }
    }
}

pub(super) enum Finding {
    /// With the names of what was handed in instead.
    NoSource(Vec<String>),
    Unreadable(String, Unreadable),
    NotBuilt(NotBuilt),
    Pile(Box<Report>),
    Table(example::Verdict, Run),
    /// Or why its output could not be judged, in each language.
    Arena(Result<Box<Judgement>, [String; Language::ALL.len()]>, Run),
}

impl Finding {
    pub fn grade(&self) -> Grade {
        match self {
            Self::NoSource(_) | Self::NotBuilt(NotBuilt::Refused(_)) => Grade::Wrong,
            Self::Unreadable(..) | Self::NotBuilt(_) => Grade::Unchecked,
            Self::Pile(report) => Grade::of(report),
            Self::Table(example::Verdict::Right, run) if run.ending == Ending::Finished => Grade::Right,
            Self::Table(example::Verdict::Right | example::Verdict::WithoutDiscards, _) => Grade::Partly,
            Self::Arena(Ok(judgement), run) if judgement.passes() => {
                if run.ending == Ending::Finished {
                    Grade::Right
                } else {
                    Grade::Partly
                }
            }
            // The exercise leaves the layout free, so one that is not understood is no fault.
            Self::Arena(Err(_), run) if run.ending == Ending::Finished && !run.printed.trim().is_empty() => {
                Grade::Unchecked
            }
            Self::Table(..) | Self::Arena(..) => Grade::Wrong,
        }
    }

    /// Lower is better. Of two wrong programs, the one that is about this exercise is told of.
    pub fn rank(&self) -> (Grade, u8) {
        let distance = match self {
            Self::Pile(report) => match report.failure.as_ref().map(|failure| failure.fault) {
                Some(Fault::InputUnread) => 3,
                Some(Fault::WrongAnswer) | None => 0,
                Some(_) => 1,
            },
            Self::Table(example::Verdict::Absent, _) => 3,
            Self::Table(..) | Self::Arena(Ok(_), _) => 0,
            _ => 2,
        };
        (self.grade(), distance)
    }
}

pub struct Mark {
    pub name: String,
    /// Where the program that was marked begins.
    pub file: Option<String>,
    /// How many were handed in.
    pub(super) programs: usize,
    pub(super) finding: Finding,
}

/// A mark in words.
#[derive(Default)]
pub struct Told {
    pub verdict: String,
    /// As a clause.
    pub mistake: Option<String>,
    /// The smallest deck that shows it, and what was expected of it and what came.
    pub smallest: Option<(Vec<Card>, String)>,
    /// What the program or the compiler printed, under headings.
    pub outputs: Vec<(String, Vec<String>)>,
    pub file: Option<String>,
}

impl Told {
    /// On one line.
    pub fn deck(&self) -> Option<String> {
        self.smallest.as_ref().map(|(deck, _)| Vec::from_iter(deck.iter().map(Card::to_string)).join(", "))
    }
}

fn windows_only(run: &Run, lang: Language) -> Option<String> {
    let name = ONLY_ON_WINDOWS.into_iter().find(|name| !cfg!(windows) && run.errors.contains(name))?;
    Some(tr!(lang, "mark-windows-only", name = name))
}

impl Mark {
    pub fn grade(&self) -> Grade {
        self.finding.grade()
    }

    pub fn told(&self, lang: Language) -> Told {
        let only = |verdict| Told { verdict, ..Told::default() };
        let told = match &self.finding {
            Finding::NoSource(files) if files.is_empty() => only(tr!(lang, "mark-nothing")),
            Finding::NoSource(files) => only(tr!(lang, "mark-no-source", files = some(files))),
            Finding::Unreadable(file, cause) => {
                let cause = match cause {
                    Unreadable::LargerThan(bytes) => tr!(lang, "class-file-too-large", most = bytes >> 20),
                    Unreadable::Broken(cause) => cause.clone(),
                };
                only(tr!(lang, "mark-unreadable", file = file, cause = cause))
            }
            Finding::NotBuilt(NotBuilt::NoCompiler(_)) => only(tr!(lang, "mark-no-compiler")),
            Finding::NotBuilt(NotBuilt::NotRun(why)) => {
                only(tr!(lang, "mark-not-run", cause = why.say(lang)))
            }
            Finding::NotBuilt(NotBuilt::Refused(run)) => refused(run, lang),
            Finding::Pile(report) => of_pile(report, lang),
            Finding::Table(verdict, run) => {
                let mistake =
                    if let example::Verdict::Wrong { mistake, .. } = verdict { *mistake } else { None };
                let said = if *verdict == example::Verdict::Absent {
                    Err(verdict.say(lang))
                } else {
                    Ok(verdict.say(lang))
                };
                self.of_one_run(run, said, mistake.map(|mistake| mistake.say(lang)), lang)
            }
            Finding::Arena(Ok(judgement), run) => {
                let (account, mistake) = (judgement.account(lang), judgement.mistakes().first());
                // A named mistake is the first finding too.
                let said = if mistake.is_some() { sentence(&account.headline) } else { account.summary() };
                self.of_one_run(
                    run,
                    Ok(said),
                    mistake.map(|mistake| mistake.say(lang).trim_end_matches('.').to_owned()),
                    lang,
                )
            }
            Finding::Arena(Err(causes), run) => {
                let said = match run.printed.trim() {
                    "" => tr!(lang, "solution-silent"),
                    _ => tr!(lang, "mark-output-unread", cause = &causes[lang as usize]),
                };
                self.of_one_run(run, Err(said), None, lang)
            }
        };
        let file = self.file.as_ref().map(|file| match self.programs {
            1 => file.clone(),
            count => tr!(lang, "mark-best-of", file = file, count = count),
        });
        Told { file, ..told }
    }

    /// `judged` is an error where the output had nothing to judge. A bad ending then says more.
    fn of_one_run(
        &self,
        run: &Run,
        judged: Result<String, String>,
        mistake: Option<String>,
        lang: Language,
    ) -> Told {
        let verdict = match (judged, solution::bad_ending(lang, run)) {
            (Ok(judged), Some(ending)) => {
                format!("{judged} {}", tr!(lang, "mark-ended-badly", ending = ending))
            }
            (Err(_), Some(verdict)) | (Ok(verdict) | Err(verdict), None) => verdict,
        };
        let outputs = if self.grade() == Grade::Right { Vec::new() } else { solution::outputs(lang, run) };
        Told { verdict, mistake: mistake.or_else(|| windows_only(run, lang)), outputs, ..Told::default() }
    }
}

fn refused(run: &Run, lang: Language) -> Told {
    let mistake = match run.ending {
        Ending::TimedOut(_) | Ending::TookMemory(_) | Ending::FloodedDisk => {
            Some(tr!(lang, "mark-build-stopped"))
        }
        _ => windows_only(run, lang).or_else(|| {
            let is_the_error = |line: &&str| {
                ["error", "Error", "undefined reference"].iter().any(|sign| line.contains(sign))
            };
            solution::abridged(run.errors.lines().find(is_the_error)?).pop()
        }),
    };
    let outputs = vec![(tr!(lang, "mark-compiler-said"), solution::abridged(&run.errors))];
    Told { verdict: tr!(lang, "mark-not-built"), mistake, outputs, ..Told::default() }
}

fn of_pile(report: &Report, lang: Language) -> Told {
    let Some(failure) = report.worst() else {
        let note = if report.lacks_line_end {
            format!(" {}", tr!(lang, "solution-line-end"))
        } else {
            String::new()
        };
        return Told { verdict: report.say(lang) + &note, ..Told::default() };
    };
    Told {
        verdict: report.say(lang),
        mistake: windows_only(&failure.run, lang).or_else(|| solution::likely_mistake(lang, failure)),
        smallest: Some((failure.deck.clone(), solution::comparison(lang, failure))),
        outputs: solution::outputs(lang, &failure.run),
        file: None,
    }
}
