//! One card of a saved set.

use std::sync::Arc;

use super::files::card_set::{CardFile, GivenFile, PlacesFile, TargetFile};
use super::mirror::mirror;
use super::pictures::SavedPictures;
use crate::abilities::{CardSpec, Given, Places, Target, tidy_name, tidy_text};

mirror!(TargetFile of Target { Oneself, Opponent, Any, Opponents, Everyone });

fn all<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

impl From<CardSpec> for CardFile {
    fn from(card: CardSpec) -> Self {
        Self {
            name: card.name,
            title: card.title,
            deck: card.deck,
            back: card.back.map(Into::into),
            count: card.count,
            categories: all(card.categories),
            tags: card.tags,
            requires: all(card.requires),
            keeps: all(card.keeps),
            extra: all(card.extras),
            removes: card.removes,
            actions: all(card.actions),
            target: card.target.map(Into::into),
            text: card.text,
            picture: card.picture.map(Into::into),
            details: Arc::unwrap_or_clone(card.details),
            flavour: card.flavour,
            by_hand: card.by_hand,
            unread: card.unread,
        }
    }
}

impl CardFile {
    pub(super) fn into_spec(self, pictures: &mut SavedPictures) -> CardSpec {
        CardSpec {
            name: self.name,
            title: self.title,
            deck: self.deck,
            back: self.back.map(|picture| pictures.picture(picture)),
            count: self.count,
            categories: all(self.categories),
            tags: self.tags,
            requires: all(self.requires),
            keeps: all(self.keeps),
            extras: all(self.extra),
            removes: self.removes,
            actions: all(self.actions),
            target: self.target.map(Into::into),
            text: self.text,
            picture: self.picture.map(|picture| pictures.picture(picture)),
            details: Arc::new(
                self.details.iter().map(|(heading, text)| (tidy_name(heading), tidy_text(text))).collect(),
            ),
            flavour: self.flavour,
            by_hand: self.by_hand,
            unread: self.unread,
        }
    }
}

impl From<Given> for GivenFile {
    fn from(Given { category, value, places }: Given) -> Self {
        Self(category, value, places.map(|Places { takes, of }| PlacesFile { takes, of }))
    }
}

impl From<GivenFile> for Given {
    fn from(GivenFile(category, value, places): GivenFile) -> Self {
        Self { category, value, places: places.map(|PlacesFile { takes, of }| Places { takes, of }) }
    }
}
