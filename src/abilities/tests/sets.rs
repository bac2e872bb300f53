//! Seeded random card sets.

use crate::abilities::{
    Action, CardSet, CardSpec, Condition, CriterionSpec, Extra, Given, Places, Target, Term,
};
use crate::support::random::Random;

const CATEGORIES: [&str; 4] = ["head", "feet", "hand", "back"];
const TAGS: [&str; 2] = ["red", "old"];

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

/// A third are simple. The others use every rule, and half of those keep to forms that can be packed.
pub fn random_set(random: &mut Random) -> CardSet {
    let (is_simple, is_packed) = pick(random, &[(true, false), (false, true), (false, false)]);
    let size = 8 + random.below(5);
    let sizes = CATEGORIES.map(|_| if is_simple { 1 } else { pick(random, &[1, 1, 2, 2, 3, 4]) });
    let mut maker = Maker { random, size, sizes, is_simple, is_packed };
    let set = CardSet::new((0..size).map(|number| maker.card(number)).collect()).unwrap();
    assert!(set.is_simple || !is_simple && (set.packed.is_some() || !is_packed));
    set
}

struct Maker<'a> {
    random: &'a mut Random,
    size: usize,
    sizes: [u8; 4],
    is_simple: bool,
    is_packed: bool,
}

impl Maker<'_> {
    fn one_in(&mut self, times: usize) -> bool {
        self.random.below(times) == 0
    }

    fn value(&mut self) -> i32 {
        self.random.below(9) as i32 - 3
    }

    fn card(&mut self, number: usize) -> CardSpec {
        let mut order = [0, 1, 2, 3];
        self.random.shuffle(&mut order);
        let mut given = pick(self.random, &[0, 0, 1, 1, 1, 2, 3]);
        let mut card = CardSpec::new(format!("card {number}"));
        // The first cards bring every category and tag into the set.
        if number < CATEGORIES.len() {
            order = [0, 1, 2, 3].map(|step| (number + step) % 4);
            given = given.max(1);
            card.tags.push(TAGS[number % 2].into());
        }
        card.count = 1 + self.random.below(3) as u32;
        for &index in &order[..given] {
            let of = self.sizes[index];
            let takes = match (self.is_packed, self.one_in(2)) {
                (true, _) if given > 1 || self.one_in(4) => of,
                (true, _) | (false, true) => 1,
                (false, false) => 1 + self.random.below(of.into()) as u8,
            };
            card.categories.push(Given {
                places: Some(Places { takes, of }),
                ..Given::new(CATEGORIES[index], self.value())
            });
        }
        let removed = given..given.max(1) + usize::from(self.one_in(4));
        card.removes = order[removed].iter().map(|&index| CATEGORIES[index].into()).collect();
        card.target = pick(self.random, &[None, None, Some(Target::Opponent), Some(Target::Any)]);
        while self.one_in(3) && (card.requires.is_empty() || !self.is_packed) {
            card.requires.push(self.condition());
        }
        if !self.is_simple {
            self.enrich(&mut card);
        }
        card
    }

    fn enrich(&mut self, card: &mut CardSpec) {
        let actions = [
            Action::Points(pick(self.random, &[-4, 5])),
            Action::Again,
            Action::Draw(pick(self.random, &[1, 2, 5])),
        ];
        card.actions = actions.into_iter().filter(|_| self.one_in(5)).collect();
        if card.categories.is_empty() {
            let kind = pick(
                self.random,
                &[None, Some(CriterionSpec::Category("hand".into())), Some(CriterionSpec::Tag("red".into()))],
            );
            match self.random.below(5) {
                0 | 1 => card.actions.push(Action::Steal(kind)),
                2 => card.actions.push(Action::Destroy(kind)),
                3 => card.target = Some(pick(self.random, &[Target::Opponents, Target::Everyone])),
                _ => card.text = "Sing.".into(),
            }
            if !card.target().is_several() && !self.one_in(4) {
                card.removes.clear();
            }
            return;
        }
        card.tags.extend(TAGS.into_iter().filter(|_| self.one_in(3)).map(Into::into));
        if self.one_in(3) {
            card.keeps.push(self.condition());
        }
        if self.one_in(4) {
            card.extras.push(Extra::If(self.value(), self.condition()));
        }
        if let need @ (CriterionSpec::Category(_) | CriterionSpec::Tag(_) | CriterionSpec::Card(_)) =
            self.need()
            && self.one_in(3)
        {
            card.extras.push(Extra::Per(self.value(), need));
        }
    }

    fn need(&mut self) -> CriterionSpec {
        match self.random.below(if self.is_simple { 3 } else { 4 }) {
            0 => CriterionSpec::Category(pick(self.random, &CATEGORIES).into()),
            1 if let index = self.random.below(4)
                && (self.sizes[index] == 1 || !self.is_packed) =>
            {
                CriterionSpec::AtLeast(CATEGORIES[index].into(), self.value())
            }
            1 | 2 => CriterionSpec::Card(format!("card {}", self.random.below(self.size))),
            _ => CriterionSpec::Tag(pick(self.random, &TAGS).into()),
        }
    }

    fn condition(&mut self) -> Condition<CriterionSpec> {
        if self.is_simple {
            return Condition::plain(self.need());
        }
        let count = pick(self.random, &[1, 1, 2, 3]);
        Condition {
            terms: (0..count)
                .map(|place| Term {
                    not: self.one_in(3) && (place == 0 || !self.is_packed),
                    need: self.need(),
                })
                .collect(),
        }
    }
}
