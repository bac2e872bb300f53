//! What is to be handed out, and in which form.

use std::sync::Arc;

use crate::abilities::{CardId, CardSet};
use crate::export::{Cards, ImageKind, Images, Page, Print, PrintWarning};
use crate::messages::{Language, Say, sentence, tr};
use crate::storage::save::export_each;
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
}

#[derive(Clone)]
pub struct Choices {
    pub set: Arc<CardSet>,
    pub ticked: Arc<[CardId]>,
    pub options: Options,
}

impl Choices {
    fn ids(&self) -> Arc<[CardId]> {
        if self.options.only_ticked { self.ticked.clone() } else { self.set.ids().collect() }
    }

    fn cards(&self, lang: Language) -> Cards<'_> {
        Cards::new(&self.set, &self.ids(), lang)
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
            None => (print.page_count(&cards), print.summary(&cards, lang)),
            Some(Ok(images)) => (images.page_count(), images.summary(lang)),
            Some(Err(why)) => (0, sentence(&why.say(lang))),
        }
    }

    pub fn page(&self, index: usize, lang: Language) -> Option<Page> {
        let (cards, print) = (self.cards(lang), self.options.print);
        match self.image_kind() {
            None => (index < print.page_count(&cards)).then(|| print.page(&cards, index)),
            Some(kind) => Some(Images::new(&cards, kind).ok()?.page(index).0),
        }
    }

    pub fn warnings(&self, lang: Language) -> Vec<PrintWarning> {
        Print::warnings(&self.cards(lang))
    }

    pub fn export(self, lang: Language) -> Export {
        let said = move |why: &dyn Say| sentence(&why.say(lang));
        let Some(kind) = self.image_kind() else {
            let make = move |progress: &_| {
                self.options.print.pdf(&self.cards(lang), progress).map_err(|why| said(&why))
            };
            return Export::file(tr!(lang, "file-name-cards"), "pdf", make);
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
