//! `cards print` and `cards images`.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, LANG, Outcome, Output, note_all, with_progress};
use super::reading::Source;
use super::writing::{Force, refusal, written};
use crate::abilities::CardSet;
use crate::export::{self, Cards, ImageKind, Paper};
use crate::formats::saved::session::find_card;
use crate::messages::Language;
use crate::storage::Disk;
use crate::storage::save::{self, export_each};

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
    fn of<'a>(&self, set: &'a CardSet) -> Outcome<Cards<'a>> {
        let named = self.cards.iter().map(|name| find_card(set, name));
        let ids =
            if self.cards.is_empty() { set.ids().collect() } else { named.collect::<Result<Vec<_>, _>>()? };
        Ok(Cards::new(set, &ids, if self.hungarian { Language::Hungarian } else { LANG }))
    }
}

impl Print {
    pub fn run(self, out: &mut Output) -> Outcome {
        if !self.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::Said(format!("{}: expected a name that ends in .pdf", self.out.display())));
        }
        let set = self.chosen.source.set()?;
        let cards = self.chosen.of(&set)?;
        let Self { save_ink, backs, bleed, rules, .. } = self;
        let paper = if self.letter { Paper::Letter } else { Paper::A4 };
        let print = export::Print { paper, save_ink, backs, bleed, rules };
        let pdf = with_progress(|progress| Some(print.pdf(&cards, progress)))??;
        let overwrite = self.chosen.force.overwrite(&self.out, self.chosen.source.file.as_deref());
        written(save::export(&Disk::default(), &self.out, &pdf, overwrite))?;
        note_all(&export::Print::warnings(&cards));
        out.line(format!("{}: {}", self.out.display(), print.summary(&cards, LANG)))
    }
}

impl Images {
    pub fn run(self, out: &mut Output) -> Outcome {
        let set = self.chosen.source.set()?;
        let cards = self.chosen.of(&set)?;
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
