//! What is to be handed out, and in which form.

use std::sync::Arc;

use crate::abilities::{CardId, CardSet};
use crate::export::{Cards, ImageKind, Images, Page, Print, PrintWarning};
use crate::messages::{Language, Say, sentence, tr};
use crate::ui::context::FileAction;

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

    pub fn action(self, lang: Language) -> FileAction {
        if let Some(kind) = self.image_kind() {
            return FileAction::Images { cards: self.ids(), set: self.set, kind };
        }
        let make = Arc::new(move |progress: &_| {
            self.options.print.pdf(&self.cards(lang), progress).map_err(|error| sentence(&error.say(lang)))
        });
        FileAction::Export { name: tr!(lang, "file-name-cards"), extension: "pdf", make }
    }
}
