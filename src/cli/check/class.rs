//! `check class`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use serde_json::{Value, json};

use super::running::{Trial, stoppable};
use crate::cli::output::{Failure, LANG, Outcome, Output, tell, with_progress};
use crate::cli::writing::{Force, refusal};
use crate::formats::sheet::Dialect;
use crate::marking::class::{Class, Exercise, Mark, Marking, Marks, feedback, sheet};
use crate::messages::{Language, Say, tr};
use crate::pile::Card;
use crate::storage::Disk;
use crate::storage::save::export_all;
use crate::support::parallel::Progress;

#[derive(Clone, Copy, ValueEnum)]
enum Which {
    /// The pile game
    Pile,
    /// The 21 arena
    Arena,
    /// The ability cards' worked example
    Table,
}

#[derive(Args)]
pub struct Check {
    exercise: Which,
    /// Moodle's or Canvas's download, or a folder with a folder or a file for each student. Their programs run with your rights
    #[arg(value_name = "FOLDER-OR-ZIP")]
    work: PathBuf,
    #[command(flatten)]
    trial: Trial,
    /// Print CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    /// Write a page for each student into this folder
    #[arg(long, value_name = "FOLDER")]
    feedback: Option<PathBuf>,
    /// Write those pages in Hungarian
    #[arg(long, requires = "feedback")]
    hungarian: bool,
    #[command(flatten)]
    force: Force,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Outcome {
        let class = Class::read(&self.work);
        let class = class
            .map_err(|error| Failure::Said(LANG.at(self.work.display().to_string(), error.say(LANG))))?;
        let exercise = match self.exercise {
            Which::Pile => Exercise::Pile,
            Which::Arena => Exercise::Arena,
            Which::Table => Exercise::Table,
        };
        // Only the pile game's programs are dealt anything.
        let dealing = (exercise == Exercise::Pile).then(|| self.trial.dealing());
        let marking =
            Marking { exercise, dealing: dealing.unwrap_or_default(), timeout: self.trial.timeout() };
        let marks =
            with_progress(|progress| stoppable(|is_stopped| class.mark(marking, progress, is_stopped)))?;
        for note in marks.notes(LANG) {
            tell("note", &note);
        }
        let printed = if self.json {
            let students: Vec<_> = marks.marks.iter().map(as_json).collect();
            out.json(&json!({ "students": students, "seed": dealing.map(|dealing| dealing.seed) }))
        } else if self.csv {
            out.bytes(&sheet::write(&marks, Dialect::Plain))
        } else {
            in_words(&marks, out)
        };
        // The marks are out before a page can be refused, and the pages are written even if nobody reads the marks.
        let printed = printed.and_then(|()| out.flush());
        if let Some(folder) = &self.feedback {
            let pages = feedback::pages(&marks, if self.hungarian { Language::Hungarian } else { LANG });
            let overwrite = self.force.overwrite(folder, None);
            export_all(&Disk::default(), folder, &pages, overwrite, &Progress::default()).map_err(refusal)?;
        }
        printed
    }
}

fn as_json(mark: &Mark) -> Value {
    let told = mark.told(LANG);
    json!({
        "name": mark.name,
        "passed": mark.grade().has_passed(),
        "verdict": told.verdict,
        "mistake": told.mistake,
        "smallest": told.smallest.map(|(deck, _)| deck.iter().map(Card::to_string).collect::<Vec<_>>()),
        "grade": mark.grade().word(),
        "file": mark.file,
    })
}

fn in_words(marks: &Marks, out: &mut Output) -> Outcome {
    let rows = marks.marks.iter().flat_map(|mark| {
        let told = mark.told(LANG);
        let details = [
            told.mistake.as_ref().map(|mistake| tr!(LANG, "solution-mistake", mistake = mistake)),
            told.deck().map(|deck| tr!(LANG, "class-smallest", deck = deck)),
            told.file
                .filter(|file| Some(file) != mark.file.as_ref())
                .map(|file| tr!(LANG, "mark-file", file = file)),
        ];
        let details = details.into_iter().flatten().map(|line| vec![String::new(), String::new(), line]);
        std::iter::once(vec![mark.name.clone(), mark.grade().say(LANG), told.verdict]).chain(details)
    });
    out.table("lll", &[], rows)?;
    out.line(format!("\n{}", marks.summary(LANG)))
}
