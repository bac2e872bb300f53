//! Keeping a card's own text true when one of its numbers changes.

use std::ops::Range;

const SIGNS: [char; 3] = ['+', '-', '−'];

/// `text` with `to` where it gives `from`. `None` if it does not, or if the number there may mean something else.
///
/// `others` are the card's other numbers, and `turn` is how many of those that come earlier equal `from`.
pub(super) fn with_number(text: &str, from: i32, to: i32, others: &[i32], turn: usize) -> Option<String> {
    let mentions = mentions(text, &from.unsigned_abs().to_string());
    let sign = |at: &Range<usize>| text[..at.start].chars().next_back().filter(|c| SIGNS.contains(c));
    let signed: Vec<_> =
        mentions.iter().filter(|at| sign(at).is_some_and(|sign| (sign == '+') == (from > 0))).collect();
    let unsigned: Vec<_> = mentions.iter().filter(|at| sign(at).is_none()).collect();
    let twins = others.iter().filter(|other| other.abs() == from.abs()).count();
    let chosen = match (&signed[..], &unsigned[..]) {
        ([], [only]) if twins == 0 => vec![*only],
        (all, _) if !others.contains(&from) => all.to_vec(),
        (all, _) => all.get(turn).into_iter().copied().collect(),
    };
    let mut new = text.to_owned();
    for &at in chosen.iter().rev() {
        new.replace_range(at.clone(), &to.unsigned_abs().to_string());
    }
    (new != text).then_some(new)
}

/// Where these digits stand as a whole number by themselves, and not in `110`, `1.10`, `d10` or `10%`.
fn mentions(text: &str, digits: &str) -> Vec<Range<usize>> {
    let is_apart = |mut beside: Box<dyn Iterator<Item = char> + '_>| match beside.next() {
        Some('.' | ',' | ':' | '/') => !beside.next().is_some_and(|c| c.is_ascii_digit()),
        next => !next.is_some_and(|c| c.is_alphanumeric() || c == '%'),
    };
    let places = text.match_indices(digits).map(|(start, _)| start..start + digits.len());
    places
        .filter(|at| {
            is_apart(Box::new(text[..at.start].chars().rev())) && is_apart(Box::new(text[at.end..].chars()))
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_number_that_changes_is_reworded() {
        for (text, others, turn, expected) in [
            ("Gives +10.", &[][..], 0, Some("Gives +4.")),
            ("Worth 10 points.", &[], 0, Some("Worth 4 points.")),
            ("+10 armour, for 10 gold; -10 luck", &[], 0, Some("+4 armour, for 10 gold; -10 luck")),
            ("+10, and +10 with an Elf", &[10], 1, Some("+10, and +4 with an Elf")),
            ("Needs armour 10.", &[10], 0, None),
            ("110 gold, 10% luck, d10, 10.5", &[], 0, None),
            ("Gives +{value}.", &[], 0, None),
        ] {
            assert_eq!(with_number(text, 10, 4, others, turn).as_deref(), expected, "{text}");
        }
    }
}
