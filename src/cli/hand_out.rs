//! `cards print` and `cards images`.

use std::path::{Path, PathBuf};

use clap::Args;

use super::output::{Failure, LANG, Outcome, Output, note_all, tell, with_progress};
use super::reading::Source;
use super::writing::{Force, refusal, written};
use crate::export::{self, Cards, ImageKind, Paper};
use crate::formats::saved::session::find_card;
use crate::messages::{Language, tr};
use crate::storage::printed::PrintRecord;
use crate::storage::save::{self, export_each};
use crate::storage::{Disk, Saves, read};
use crate::support::logging::OrLog;

#[derive(Args)]
struct Chosen {
    /// Only this card; may be given many times
    #[arg(long = "card", value_name = "NAME")]
    cards: Vec<String>,
    /// Write the rules in Hungarian
    #[arg(long)]
    hungarian: bool,
    #[command(flatten)]
    force: Force,
    #[command(flatten)]
    source: Source,
}

#[derive(Args)]
pub struct Print {
    /// The file to write
    #[arg(long, value_name = "OUT.pdf")]
    out: PathBuf,
    /// Use Letter paper, not A4
    #[arg(long)]
    letter: bool,
    /// Leave out the coloured grounds
    #[arg(long)]
    save_ink: bool,
    /// Follow each page with its backs, to print on both sides, turned on the long edge
    #[arg(long)]
    backs: bool,
    /// Carry the colours an eighth of an inch past the cuts
    #[arg(long)]
    bleed: bool,
    /// Add a page with the rules of the game
    #[arg(long)]
    rules: bool,
    /// Only the cards that have changed since this set was last printed, and copies that are new
    #[arg(long)]
    changed: bool,
    #[command(flatten)]
    chosen: Chosen,
}

#[derive(Args)]
pub struct Images {
    /// The folder to write into; it is made if need be
    #[arg(long, value_name = "FOLDER")]
    out: PathBuf,
    /// Add the eighth of an inch that print shops cut off: 825 × 1125 pixels, not 750 × 1050
    #[arg(long)]
    bleed: bool,
    /// Write sheets and a saved object for Tabletop Simulator instead
    #[arg(long, conflicts_with = "bleed")]
    tabletop: bool,
    #[command(flatten)]
    chosen: Chosen,
}

impl Chosen {
    fn read(&self) -> Outcome<read::Cards> {
        self.source.reading.to_hand_out(self.source.file.as_deref())
    }

    fn of<'a>(&self, read::Cards { set, to_mend, .. }: &'a read::Cards) -> Outcome<Cards<'a>> {
        let named = self.cards.iter().map(|name| find_card(set, name));
        let mut ids =
            if self.cards.is_empty() { set.ids().collect() } else { named.collect::<Result<Vec<_>, _>>()? };
        ids.retain(|card| !to_mend.contains(&card.index()));
        Ok(Cards::new(set, &ids, if self.hungarian { Language::Hungarian } else { LANG }))
    }
}

impl Print {
    pub fn run(self, out: &mut Output) -> Outcome {
        if !self.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::Said(format!("{}: expected a name that ends in .pdf", self.out.display())));
        }
        let read = self.chosen.read()?;
        let sheet = read.metadata.sheet.as_ref().map(|sheet| Path::new(&sheet.path));
        let record = PrintRecord::of(
            &Saves::find(),
            sheet.or(self.chosen.source.file.as_deref()).unwrap_or(read.set.title().as_ref()),
        );
        let all = self.chosen.of(&read)?;
        let has_copies = all.copies() > 0;
        let cards = if self.changed { all.changed_since(&record.read()) } else { all };
        if has_copies && cards.copies() == 0 {
            return out.line(tr!(LANG, "print-nothing-changed"));
        }
        let Self { save_ink, backs, bleed, rules, .. } = self;
        let paper = if self.letter { Paper::Letter } else { Paper::A4 };
        let print = export::Print { paper, save_ink, backs, bleed, rules };
        let pdf = with_progress(|progress| Some(print.pdf(&cards, progress)))??;
        let overwrite = self.chosen.force.overwrite(&self.out, self.chosen.source.file.as_deref());
        written(save::export(&Disk::default(), &self.out, &pdf, overwrite))?;
        record.add(cards.printed()).or_log("remember what was printed");
        note_all(&export::Print::warnings(&cards));
        if !backs && cards.have_own_backs() {
            tell("note", "these cards have backs of their own, such as answers; --backs prints them");
        }
        out.line(format!("{}: {}", self.out.display(), print.summary(&cards, LANG)))
    }
}

impl Images {
    pub fn run(self, out: &mut Output) -> Outcome {
        let read = self.chosen.read()?;
        let cards = self.chosen.of(&read)?;
        let kind = if self.tabletop { ImageKind::Tabletop } else { ImageKind::Cards { bleed: self.bleed } };
        let images = export::Images::new(&cards, kind)?;
        let overwrite = self.chosen.force.overwrite(&self.out, None);
        let (names, files) = (images.file_names(), images.files(&self.out));
        with_progress(|progress| {
            Some(export_each(&Disk::default(), &self.out, &names, files, overwrite, progress))
        })?
        .map_err(refusal)??;
        note_all(&images.warnings());
        out.line(format!("{}: {}", self.out.display(), images.summary(LANG)))
    }
}
