//! The numbers on a card that a suggestion can change.

use crate::abilities::cards::spec::CardSpec;
use crate::abilities::rules::action::Action;
use crate::abilities::rules::extra::Extra;

/// One of a card's numbers, by its place in its list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Number {
    Value(usize),
    Bonus(usize),
    Points,
}

impl Number {
    pub(super) fn all(card: &CardSpec) -> impl Iterator<Item = Self> + use<> {
        (0..card.categories.len())
            .map(Self::Value)
            .chain((0..card.extras.len()).map(Self::Bonus))
            .chain([Self::Points])
    }

    pub(super) fn set(self, card: &mut CardSpec, to: i32) {
        let Some(from) = self.within(card).map(|number| std::mem::replace(number, to)) else { return };
        let numbers = |card: &mut CardSpec, which: &mut dyn Iterator<Item = Self>| -> Vec<i32> {
            which.filter_map(|number| number.within(card).copied()).collect()
        };
        let (mut earlier, mut rest) =
            (Self::all(card).take_while(|&n| n != self), Self::all(card).filter(|&n| n != self));
        let turn = numbers(card, &mut earlier).into_iter().filter(|&number| number == from).count();
        let mut others = numbers(card, &mut rest);
        others.extend(
            card.actions.iter().filter_map(|action| {
                if let Action::Draw(cards) = action { Some(*cards as i32) } else { None }
            }),
        );
        others.extend(card.criteria_mut().filter_map(|criterion| criterion.number()));
        if let Some(text) = super::text::with_number(&card.text, from, to, &others, turn) {
            card.text = text;
        }
    }

    pub(super) fn within(self, card: &mut CardSpec) -> Option<&mut i32> {
        match self {
            Self::Value(place) => card.categories.get_mut(place).map(|given| &mut given.value),
            Self::Bonus(place) => {
                card.extras.get_mut(place).map(|(Extra::If(value, _) | Extra::Per(value, _))| value)
            }
            Self::Points => card
                .actions
                .iter_mut()
                .find_map(|action| if let Action::Points(points) = action { Some(points) } else { None }),
        }
    }
}
