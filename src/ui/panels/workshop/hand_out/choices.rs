//! What is to be handed out, and in which form.

use std::sync::Arc;

use crate::abilities::{CardId, CardSet};
use crate::export::{Cards, ImageKind, Images, Page, Paper, Print, PrintWarning, Printed};
use crate::messages::{Language, Say, sentence, tr};
use crate::storage::printed::PrintRecord;
use crate::storage::save::{export, export_each};
use crate::support::logging::OrLog;
use crate::ui::context::Export;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Pdf,
    Images,
    Tabletop,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub way: Way,
    /// Its bleed is that of the images too.
    pub print: Print,
    pub only_ticked: bool,
    /// For a PDF: only what has changed since the last.
    pub only_changed: bool,
}

#[derive(Clone)]
pub struct Choices {
    pub set: Arc<CardSet>,
    /// The cards that need no mending.
    pub sound: Arc<[CardId]>,
    pub ticked: Arc<[CardId]>,
    pub printed: Arc<Printed>,
    record: PrintRecord,
    pub options: Options,
}

impl Choices {
    pub fn new(
        set: Arc<CardSet>,
        sound: Arc<[CardId]>,
        ticked: Arc<[CardId]>,
        record: PrintRecord,
        lang: Language,
    ) -> Self {
        // An answer is no use unless it is printed.
        let backs = Cards::new(&set, &sound, lang).have_own_backs();
        let print = Print { paper: Paper::usual(), backs, ..Print::default() };
        let options = Options { way: Way::Pdf, print, only_ticked: !ticked.is_empty(), only_changed: false };
        Self { set, sound, ticked, printed: Arc::new(record.read()), record, options }
    }

    fn cards(&self, lang: Language) -> Cards<'_> {
        let cards =
            Cards::new(&self.set, if self.options.only_ticked { &self.ticked } else { &self.sound }, lang);
        if self.options.only_changed && self.options.way == Way::Pdf {
            cards.changed_since(&self.printed)
        } else {
            cards
        }
    }

    fn image_kind(&self) -> Option<ImageKind> {
        match self.options.way {
            Way::Pdf => None,
            Way::Images => Some(ImageKind::Cards { bleed: self.options.print.bleed }),
            Way::Tabletop => Some(ImageKind::Tabletop),
        }
    }

    /// How many pages or images there will be, and that in words.
    pub fn extent(&self, lang: Language) -> (usize, String) {
        let (cards, print) = (self.cards(lang), self.options.print);
        match self.image_kind().map(|kind| Images::new(&cards, kind)) {
            None if self.options.only_changed && cards.copies() == 0 => {
                (0, tr!(lang, "print-nothing-changed"))
            }
            None => (print.pages(&cards).len(), print.summary(&cards, lang)),
            Some(Ok(images)) => (images.page_count(), images.summary(lang)),
            Some(Err(why)) => (0, sentence(&why.say(lang))),
        }
    }

    pub fn page(&self, index: usize, lang: Language) -> Option<Page> {
        let (cards, print) = (self.cards(lang), self.options.print);
        match self.image_kind() {
            None => print.pages(&cards).nth(index).map(|page| page()),
            Some(kind) => Some(Images::new(&cards, kind).ok()?.page(index).0),
        }
    }

    pub fn warnings(&self, lang: Language) -> Vec<PrintWarning> {
        Print::warnings(&self.cards(lang))
    }

    pub fn export(self, lang: Language) -> Export {
        let said = move |why: &dyn Say| sentence(&why.say(lang));
        let Some(kind) = self.image_kind() else {
            return Export::new(Some((tr!(lang, "file-name-cards"), "pdf")), move |to| {
                let cards = self.cards(lang);
                let pdf = self.options.print.pdf(&cards, to.progress).map_err(|why| said(&why));
                if to.progress.is_cancelled() {
                    return Ok(None);
                }
                let kept_aside = export(to.disk, to.path, &pdf?, to.overwrite)?;
                self.record.add(cards.printed()).or_log("remember what was printed");
                Ok(kept_aside)
            });
        };
        Export::new(None, move |to| {
            let cards = self.cards(lang);
            let images = Images::new(&cards, kind).map_err(|why| said(&why))?;
            let (names, files) = (images.file_names(), images.files(to.path));
            export_each(to.disk, to.path, &names, files, to.overwrite, to.progress)?
                .map_err(|why| said(&why))?;
            Ok(None)
        })
    }
}
