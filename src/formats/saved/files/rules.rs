//! A card's conditions, bonuses and actions as they are saved. Each is converted here too, so that a new rule
//! needs one file for both.

use serde::{Deserialize, Serialize};

use crate::abilities::{Action, Condition, CriterionSpec, Extra, Term};
use crate::formats::saved::mirror::mirror;

#[derive(Serialize, Deserialize)]
pub enum CriterionFile {
    Category(String),
    AtLeast(String, i32),
    Card(String),
    Tag(String),
}

/// A plain criterion is written bare, as version 1 wrote it.
#[derive(Serialize, Deserialize)]
pub enum ConditionFile {
    Category(String),
    AtLeast(String, i32),
    Card(String),
    Tag(String),
    Not(CriterionFile),
    AnyOf(Vec<TermFile>),
}

#[derive(Serialize, Deserialize)]
pub enum TermFile {
    Has(CriterionFile),
    Not(CriterionFile),
}

#[derive(Serialize, Deserialize)]
pub enum ExtraFile {
    If(i32, ConditionFile),
    Per(i32, CriterionFile),
}

#[derive(Serialize, Deserialize)]
pub enum ActionFile {
    Steal(CriterionFile),
    StealAny,
    Destroy(CriterionFile),
    DestroyAny,
    Points(i32),
    Draw(u32),
    Again,
}

mirror!(CriterionFile of CriterionSpec { Category(name), AtLeast(name, value), Card(name), Tag(name) });

impl From<Condition<CriterionSpec>> for ConditionFile {
    fn from(condition: Condition<CriterionSpec>) -> Self {
        let term = |Term { not, criterion }: Term<CriterionSpec>| {
            if not { TermFile::Not(criterion.into()) } else { TermFile::Has(criterion.into()) }
        };
        match <[_; 1]>::try_from(condition.terms) {
            Ok([Term { not: true, criterion }]) => Self::Not(criterion.into()),
            Ok([Term { not: false, criterion }]) => match criterion {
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
            TermFile::Has(criterion) => Term { not: false, criterion: criterion.into() },
            TermFile::Not(criterion) => Term { not: true, criterion: criterion.into() },
        };
        match condition {
            ConditionFile::Category(name) => Self::plain(CriterionSpec::Category(name)),
            ConditionFile::AtLeast(name, value) => Self::plain(CriterionSpec::AtLeast(name, value)),
            ConditionFile::Card(name) => Self::plain(CriterionSpec::Card(name)),
            ConditionFile::Tag(name) => Self::plain(CriterionSpec::Tag(name)),
            ConditionFile::Not(criterion) => Self { terms: vec![term(TermFile::Not(criterion))] },
            ConditionFile::AnyOf(terms) => Self { terms: terms.into_iter().map(term).collect() },
        }
    }
}

impl From<Extra<CriterionSpec>> for ExtraFile {
    fn from(extra: Extra<CriterionSpec>) -> Self {
        match extra {
            Extra::If(value, condition) => Self::If(value, condition.into()),
            Extra::Per(value, criterion) => Self::Per(value, criterion.into()),
        }
    }
}

impl From<ExtraFile> for Extra<CriterionSpec> {
    fn from(extra: ExtraFile) -> Self {
        match extra {
            ExtraFile::If(value, condition) => Self::If(value, condition.into()),
            ExtraFile::Per(value, criterion) => Self::Per(value, criterion.into()),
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
