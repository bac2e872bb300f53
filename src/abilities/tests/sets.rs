//! Seeded random card sets.

use crate::abilities::{
    Action, CardSet, CardSpec, Condition, CriterionSpec, Extra, Given, MOST_PLACES, MOST_TAGS_ASKED_FOR,
    MOST_TERMS, Places, Target, Term,
};
use crate::support::random::Random;

pub fn pick<T: Clone>(random: &mut Random, items: &[T]) -> T {
    items[random.below(items.len())].clone()
}

/// A small set, in which cards often meet. A third only give and remove categories of one place.
pub fn random_set(random: &mut Random) -> CardSet {
    let (is_plain, size) = (random.below(3) == 0, 8 + random.below(5));
    let sizes = (0..4).map(|_| if is_plain { 1 } else { pick(random, &[1, 1, 2, 2, 3, 4]) }).collect();
    Maker { random, size, sizes, tags: 2, most_terms: 3, is_plain }.set()
}

/// A set with as many places, tags and terms as there may be, whose rules name more cards than have a trait each.
pub fn largest_set(random: &mut Random) -> CardSet {
    let (largest, mut sizes, mut left) = (1 + random.below(4), Vec::new(), MOST_PLACES);
    while left > 0 {
        let size = 1 + random.below(largest.min(left));
        sizes.push(size as u8);
        left -= size;
    }
    Maker { random, size: 300, sizes, tags: MOST_TAGS_ASKED_FOR, most_terms: MOST_TERMS, is_plain: false }
        .set()
}

struct Maker<'a> {
    random: &'a mut Random,
    size: usize,
    /// The places of each category.
    sizes: Vec<u8>,
    tags: usize,
    most_terms: usize,
    is_plain: bool,
}

fn category(number: usize) -> String {
    format!("category {number}")
}

fn tag(number: usize) -> String {
    format!("tag {number}")
}

impl Maker<'_> {
    fn set(mut self) -> CardSet {
        CardSet::new((0..self.size).map(|number| self.card(number)).collect()).unwrap()
    }

    fn one_in(&mut self, times: usize) -> bool {
        self.random.below(times) == 0
    }

    fn value(&mut self) -> i32 {
        self.random.below(9) as i32 - 3
    }

    fn card(&mut self, number: usize) -> CardSpec {
        let mut order = Vec::from_iter(0..self.sizes.len());
        self.random.shuffle(&mut order);
        let mut given = pick(self.random, &[0, 0, 1, 1, 1, 2, 3]);
        let mut card = CardSpec::new(format!("card {number}"));
        // The first cards bring every category and tag into the set, and ask for each tag.
        if number < self.sizes.len().max(self.tags) {
            order.sort_by_key(|&index| index != number);
            given = given.max(1);
        }
        if number < self.tags && !self.is_plain {
            card.tags.push(tag(number));
            card.extras.push(Extra::Per(self.value(), CriterionSpec::Tag(tag(number))));
        }
        card.count = 1 + self.random.below(3) as u32;
        for &index in &order[..given] {
            let of = self.sizes[index];
            let takes = if self.one_in(2) { 1 } else { 1 + self.random.below(of.into()) as u8 };
            card.categories.push(Given {
                places: Some(Places { takes, of }),
                ..Given::new(category(index), self.value())
            });
        }
        let removed = given..given.max(1) + usize::from(self.one_in(4));
        card.removes = order[removed].iter().map(|&index| category(index)).collect();
        card.target = pick(self.random, &[None, None, Some(Target::Opponent), Some(Target::Any)]);
        while self.one_in(3) {
            card.requires.push(self.condition());
        }
        if !self.is_plain {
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
            let kind = Some(self.criterion()).filter(CriterionSpec::can_be_taken);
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
        while self.one_in(3) {
            card.tags.push(tag(self.random.below(self.tags)));
        }
        while self.one_in(4) {
            card.keeps.push(self.condition());
        }
        if self.one_in(4) {
            card.extras.push(Extra::If(self.value(), self.condition()));
        }
        let counted = self.criterion();
        if counted.number().is_none() && self.one_in(3) {
            card.extras.push(Extra::Per(self.value(), counted));
        }
    }

    fn criterion(&mut self) -> CriterionSpec {
        let category = category(self.random.below(self.sizes.len()));
        match self.random.below(if self.is_plain { 3 } else { 4 }) {
            0 => CriterionSpec::Category(category),
            1 => CriterionSpec::AtLeast(category, self.value()),
            2 => CriterionSpec::Card(format!("card {}", self.random.below(self.size))),
            _ => CriterionSpec::Tag(tag(self.random.below(self.tags))),
        }
    }

    fn condition(&mut self) -> Condition<CriterionSpec> {
        if self.is_plain {
            return Condition::plain(self.criterion());
        }
        // With more than a "not" or so, a long condition would always hold.
        let count = pick(self.random, &[1, 1, 2, self.most_terms]);
        let term = |_| Term { not: self.one_in(count.max(3)), criterion: self.criterion() };
        Condition { terms: (0..count).map(term).collect() }
    }
}
