//! `cards print` and `cards images`.

use std::path::PathBuf;

use clap::Args;

use super::output::{Failure, LANG, Outcome, Output, note_all, with_progress, write_file};
use super::reading::Source;
use crate::formats::{pdf, saved};
use crate::messages::Language;
use crate::storage::save::Overwrite;

#[derive(Args)]
pub struct Print {
    /// The file to write
    #[arg(long, value_name = "OUT.pdf")]
    out: PathBuf,
    /// Print only this card; may be given many times
    #[arg(long = "card", value_name = "NAME")]
    cards: Vec<String>,
    /// Use Letter paper, not A4
    #[arg(long)]
    letter: bool,
    /// Leave out the coloured grounds
    #[arg(long)]
    save_ink: bool,
    /// Write the cards' rules in Hungarian
    #[arg(long)]
    hungarian: bool,
    #[command(flatten)]
    source: Source,
}

impl Print {
    pub fn run(self, out: &mut Output) -> Outcome {
        if !self.out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("pdf")) {
            return Err(Failure::Said(format!("{}: expected a name that ends in .pdf", self.out.display())));
        }
        let set = self.source.set()?;
        let named = self.cards.iter().map(|name| saved::session::find_card(&set, name));
        let cards =
            if self.cards.is_empty() { set.ids().collect() } else { named.collect::<Result<Vec<_>, _>>()? };
        let paper = if self.letter { pdf::Paper::Letter } else { pdf::Paper::A4 };
        let lang = if self.hungarian { Language::Hungarian } else { LANG };
        let print = pdf::Print { set: &set, cards: &cards, paper, save_ink: self.save_ink, lang };
        write_file(&self.out, &with_progress(|progress| Some(print.pdf(progress)))??, Overwrite::Anything)?;
        note_all(&print.warnings());
        out.line(format!("{}: {}", self.out.display(), print.summary(LANG)))
    }
}
