//! One card of a saved set, with its rules.

use std::sync::Arc;

use super::files::card_set::{
    ActionFile, CardFile, ConditionFile, CriterionFile, ExtraFile, GivenFile, PlacesFile, TargetFile,
    TermFile,
};
use super::mirror::mirror;
use super::pictures::SavedPictures;
use crate::abilities::{
    Action, CardSpec, Condition, CriterionSpec, Extra, Given, Places, Target, Term, tidy_name, tidy_text,
};

mirror!(TargetFile of Target { Oneself, Opponent, Any, Opponents, Everyone });
mirror!(CriterionFile of CriterionSpec { Category(name), AtLeast(name, value), Card(name), Tag(name) });

fn all<A: Into<B>, B>(items: Vec<A>) -> Vec<B> {
    items.into_iter().map(Into::into).collect()
}

impl From<CardSpec> for CardFile {
    fn from(card: CardSpec) -> Self {
        Self {
            name: card.name,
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

impl From<Condition<CriterionSpec>> for ConditionFile {
    fn from(condition: Condition<CriterionSpec>) -> Self {
        let term = |Term { not, need }: Term<CriterionSpec>| {
            if not { TermFile::Not(need.into()) } else { TermFile::Has(need.into()) }
        };
        match <[_; 1]>::try_from(condition.terms) {
            Ok([Term { not: true, need }]) => Self::Not(need.into()),
            Ok([Term { not: false, need }]) => match need {
                CriterionSpec::Category(name) => Self::Category(name),
                CriterionSpec::AtLeast(name, value) => Self::AtLeast(name, value),
                CriterionSpec::Card(name) => Self::Card(name),
                CriterionSpec::Tag(name) => Self::Tag(name),
            },
            Err(terms) => Self::AnyOf(terms.into_iter().map(term).collect()),
        }
    }
}

impl From<ConditionFile> for Condition<CriterionSpec> {
    fn from(condition: ConditionFile) -> Self {
        let term = |term| match term {
            TermFile::Has(need) => Term { not: false, need: need.into() },
            TermFile::Not(need) => Term { not: true, need: need.into() },
        };
        match condition {
            ConditionFile::Category(name) => Self::plain(CriterionSpec::Category(name)),
            ConditionFile::AtLeast(name, value) => Self::plain(CriterionSpec::AtLeast(name, value)),
            ConditionFile::Card(name) => Self::plain(CriterionSpec::Card(name)),
            ConditionFile::Tag(name) => Self::plain(CriterionSpec::Tag(name)),
            ConditionFile::Not(need) => Self { terms: vec![term(TermFile::Not(need))] },
            ConditionFile::AnyOf(terms) => Self { terms: terms.into_iter().map(term).collect() },
        }
    }
}

impl From<Extra<CriterionSpec>> for ExtraFile {
    fn from(extra: Extra<CriterionSpec>) -> Self {
        match extra {
            Extra::If(value, condition) => Self::If(value, condition.into()),
            Extra::Per(value, need) => Self::Per(value, need.into()),
        }
    }
}

impl From<ExtraFile> for Extra<CriterionSpec> {
    fn from(extra: ExtraFile) -> Self {
        match extra {
            ExtraFile::If(value, condition) => Self::If(value, condition.into()),
            ExtraFile::Per(value, need) => Self::Per(value, need.into()),
        }
    }
}

impl From<Action<CriterionSpec>> for ActionFile {
    fn from(action: Action<CriterionSpec>) -> Self {
        match action {
            Action::Steal(kind) => kind.map_or(Self::StealAny, |kind| Self::Steal(kind.into())),
            Action::Destroy(kind) => kind.map_or(Self::DestroyAny, |kind| Self::Destroy(kind.into())),
            Action::Points(points) => Self::Points(points),
            Action::Draw(cards) => Self::Draw(cards),
            Action::Again => Self::Again,
        }
    }
}

impl From<ActionFile> for Action<CriterionSpec> {
    fn from(action: ActionFile) -> Self {
        match action {
            ActionFile::Steal(kind) => Self::Steal(Some(kind.into())),
            ActionFile::StealAny => Self::Steal(None),
            ActionFile::Destroy(kind) => Self::Destroy(Some(kind.into())),
            ActionFile::DestroyAny => Self::Destroy(None),
            ActionFile::Points(points) => Self::Points(points),
            ActionFile::Draw(cards) => Self::Draw(cards),
            ActionFile::Again => Self::Again,
        }
    }
}
