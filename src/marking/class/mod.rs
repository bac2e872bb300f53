//! Marking a whole class: finding each student's work, building it and checking it, side by side.

mod download;
pub mod feedback;
mod mark;
pub mod sheet;
mod students;

use std::collections::BTreeSet;
use std::path::Path;
use std::time::Duration;

pub use mark::{Grade, Mark, Told};

use self::mark::Finding;
use self::students::Student;
use super::build::source::{Source, SourceLanguage};
use super::build::tools::{self, Tools};
use super::build::{Builder, NotBuilt, starts};
use super::program::{IsCancelled, NotRun, Program, kept};
use crate::abilities::example;
use crate::formats::{exercise_log, tallies};
use crate::messages::{Language, Say, some, tr};
use crate::pile::cases::Dealing;
use crate::pile::check::check;
use crate::support::parallel::{self, Progress};

const MOST_STUDENTS: usize = 2_000;
/// Of one student's programs, no more are tried.
const MOST_PROGRAMS: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exercise {
    Pile,
    Arena,
    Table,
}

impl Say for Exercise {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Pile => tr!(lang, "exercise-pile"),
            Self::Arena => tr!(lang, "exercise-arena"),
            Self::Table => tr!(lang, "exercise-table"),
        }
    }
}

#[derive(Debug)]
pub enum ClassError {
    Unreadable(String),
    Empty,
    TooManyFiles,
    TooManyStudents,
    TooLarge,
}

impl Say for ClassError {
    fn say(&self, lang: Language) -> String {
        match self {
            Self::Unreadable(cause) => tr!(lang, "class-no-zip", cause = cause),
            Self::Empty => tr!(lang, "class-empty"),
            Self::TooManyFiles => tr!(lang, "class-too-many-files", most = download::MOST_FILES),
            Self::TooManyStudents => tr!(lang, "class-too-many-students", most = MOST_STUDENTS),
            Self::TooLarge => tr!(lang, "class-too-large", most = download::MOST_BYTES >> 20),
        }
    }
}

/// Whether a file that is dropped on the window is a class's work.
pub fn is_a_download(path: &Path) -> bool {
    download::is_zip(&path.to_string_lossy()) || path.is_dir()
}

/// What was handed in, held in memory. The teacher's files are not touched again.
pub struct Class {
    students: Vec<Student>,
    left_out: Vec<String>,
}

#[derive(Clone, Copy)]
pub struct Marking {
    pub exercise: Exercise,
    /// Everyone gets the same decks.
    pub dealing: Dealing,
    /// For each run of a program.
    pub timeout: Duration,
}

pub struct Marks {
    pub exercise: Exercise,
    /// By the students' names.
    pub marks: Vec<Mark>,
    left_out: Vec<String>,
}

impl Class {
    pub fn read(path: &Path) -> Result<Self, ClassError> {
        let (students, left_out) = students::sort(download::read(path)?);
        if students.len() > MOST_STUDENTS {
            return Err(ClassError::TooManyStudents);
        }
        let has_work =
            students.iter().any(|student| !student.sources.is_empty() || !student.unreadable.is_empty());
        if has_work { Ok(Self { students, left_out }) } else { Err(ClassError::Empty) }
    }

    pub fn names(&self) -> impl ExactSizeIterator<Item = &str> {
        self.students.iter().map(|student| student.name.as_str())
    }

    /// `None` if it was cancelled or stopped.
    pub fn mark(&self, marking: Marking, progress: &Progress, is_stopped: IsCancelled) -> Option<Marks> {
        let is_cancelled = &|| {
            if is_stopped() {
                progress.cancel();
            }
            progress.is_cancelled()
        };
        let builder = Builder { tools: &Tools::default(), timeout: marking.timeout, is_cancelled };
        let marks = parallel::each(&self.students, progress, |student| marking.student(student, &builder))?;
        Some(Marks { exercise: marking.exercise, marks, left_out: self.left_out.clone() })
    }
}

impl Marking {
    /// Of several programs the best counts, since the others may be drafts or other exercises.
    fn student(self, student: &Student, builder: &Builder) -> Mark {
        let (starts, name) = (starts(&student.sources), student.name.clone());
        let mut tried: Vec<(Finding, &Source)> = Vec::new();
        for &(start, language) in starts.iter().take(MOST_PROGRAMS) {
            let built = builder.build(start, language, &student.sources);
            let checked = built.and_then(|built| Ok(self.check(&built.program, builder.is_cancelled)?));
            tried.push((checked.unwrap_or_else(Finding::NotBuilt), start));
            if tried.iter().any(|(finding, _)| finding.grade() == Grade::Right) {
                break;
            }
        }
        let best = tried.into_iter().min_by_key(|(finding, _)| finding.rank());
        let (finding, file) = match (best, student.unreadable.first()) {
            // What could not be read may be the program, or a part of it.
            (None | Some((Finding::NotBuilt(NotBuilt::Refused(_)), _)), Some((file, cause))) => {
                (Finding::Unreadable(file.clone(), cause.clone()), None)
            }
            (Some((finding, start)), _) => (finding, Some(start.path.join("/"))),
            (None, None) => {
                let headers = student.sources.iter().map(|source| source.name().to_owned());
                (Finding::NoSource(headers.chain(student.other_files.clone()).collect()), None)
            }
        };
        Mark { name, file, programs: starts.len(), finding }
    }

    fn check(self, program: &Program, is_cancelled: IsCancelled) -> Result<Finding, NotRun> {
        if self.exercise == Exercise::Pile {
            let solution = |deck: &[_]| program.run_on_deck(deck, is_cancelled);
            return check(self.dealing, &Progress::default(), solution)
                .map(|report| Finding::Pile(report.into()));
        }
        let run = program.run(&[], is_cancelled)?;
        if self.exercise == Exercise::Table {
            return Ok(Finding::Table(example::judge(&exercise_log::read(&run.printed)), kept(run)));
        }
        let judge =
            |lang| Some(tallies::check(run.printed.as_bytes(), lang, &Progress::default())?.judgement);
        let judgement = judge(Language::English).ok_or(NotRun::Cancelled)?;
        let in_every_language =
            |_| Language::ALL.map(|lang| judge(lang).and_then(Result::err).unwrap_or_default());
        Ok(Finding::Arena(judgement.map(Box::new).map_err(in_every_language), kept(run)))
    }
}

impl Marks {
    pub fn summary(&self, lang: Language) -> String {
        let count = |grade| self.marks.iter().filter(|mark| mark.grade() == grade).count();
        let [right, partly, unchecked, wrong] =
            [Grade::Right, Grade::Partly, Grade::Unchecked, Grade::Wrong].map(count);
        tr!(lang, "class-summary", right = right, partly = partly, wrong = wrong, unchecked = unchecked)
    }

    /// What the teacher should know that is no student's fault. A missing compiler is named only here.
    pub fn notes(&self, lang: Language) -> Vec<String> {
        let missing = self.marks.iter().filter_map(|mark| match mark.finding {
            Finding::NotBuilt(NotBuilt::NoCompiler(language)) => Some(language),
            _ => None,
        });
        let lacking = |language: SourceLanguage| {
            let tools = tools::names(language).collect::<Vec<_>>().join(" / ");
            tr!(lang, "class-no-compiler", language = language.name(), tools = tools)
        };
        let left_out =
            (!self.left_out.is_empty()).then(|| tr!(lang, "class-left-out", files = some(&self.left_out)));
        missing.collect::<BTreeSet<_>>().into_iter().map(lacking).chain(left_out).collect()
    }
}
