//! A face for a card that is small on the screen. It leaves parts out whole, and so breaks off in no sentence.

use super::content::{Content, Illustration};
use super::layouts;
use super::style::{Medium, Style};
use crate::face::{Face, Point};

/// A card that is narrower is small. A wider one is there to be read, and shows as much as fits.
pub(super) const WIDTH: f32 = 200.0;

/// From what is missed least. Pointing at the card shows all of it.
const LEAVING_OUT: [fn(&mut Content); 4] = [
    |_| {},
    |content| (content.flavour, content.footer) = Default::default(),
    |content| content.boxes.retain(|_| content.rules.is_empty()),
    |content| content.type_line.retain(|_| content.has_rule_face),
];

/// The same where the words do not fit at all.
const WITHOUT_WORDS: [fn(&mut Content); 3] = [
    |content| {
        (content.rules, content.boxes, content.list, content.choices) = ("…".into(), vec![], vec![], vec![])
    },
    |content| content.rules.clear(),
    |content| content.type_line.clear(),
];

pub(super) fn lay_out(whole: &Content, size: Point) -> Face {
    let mut content = whole.clone();
    // A picture tells a small card at a glance, so one that was only found counts as much as a chosen one.
    if let Some(Illustration::Found(art)) = &whole.illustration {
        content.illustration = Some(Illustration::Chosen(art.clone()));
    }
    // A phrase has no name to stand for it, so its beginning must.
    let steps = LEAVING_OUT.len() + if whole.title.is_empty() { 0 } else { WITHOUT_WORDS.len() };
    let mut tried: Vec<Face> = Vec::new();
    for leave_out in LEAVING_OUT.iter().chain(&WITHOUT_WORDS).take(steps) {
        if tried.len() == LEAVING_OUT.len() && tried.iter().any(|face| !face.words_are_cut) {
            break;
        }
        leave_out(&mut content);
        let face = layouts::lay_out(&Style::new(&content, size, Medium::Screen));
        if !face.words_are_cut && !face.lacks_picture {
            return Face { words_are_cut: !tried.is_empty(), ..face };
        }
        tried.push(face);
    }
    let best = (1..tried.len()).find(|&step| !tried[step].words_are_cut).unwrap_or(tried.len() - 1);
    Face { words_are_cut: true, ..tried.swap_remove(best) }
}
