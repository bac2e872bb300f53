//! A designer's own text as a card shows it, with its line breaks and the numbers that it names.

use crate::abilities::deck::{FaceKind, Placement, Source};
use crate::abilities::{Action, Card, CardId, CardSet, name_key};

pub fn text(set: &CardSet, card: CardId) -> String {
    shown(set, card, &set.card(card).text)
}

/// What a card has in one of its deck's columns, as it was written.
pub fn cell(set: &CardSet, id: CardId, column: &Placement) -> String {
    let card = set.card(id);
    let detail =
        || card.details.iter().find(|(heading, _)| *heading == column.heading).map(|(_, text)| text.clone());
    match column.source {
        Source::Name => card.title().to_owned(),
        Source::Categories => {
            card.values.iter().map(|&(id, _)| set.category(id).name.as_str()).collect::<Vec<_>>().join(", ")
        }
        // A cell that is no plain number, or that is 0 and not blank, was kept as it was written.
        Source::Value => {
            let value = card.values.first().map(|&(_, value)| value);
            let value = value.filter(|&value| value != 0 && set.deck_of(id).kind == FaceKind::Columns);
            detail().or(value.map(|value| value.to_string())).unwrap_or_default()
        }
        Source::Tags => card.tags.join(", "),
        Source::Text => card.text.clone(),
        Source::Flavour => card.flavour.clone(),
        Source::Detail => detail().unwrap_or_default(),
    }
}

pub fn shown(set: &CardSet, id: CardId, written: &str) -> String {
    let card = set.card(id);
    let mut pieces = written.split('{');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some((number(set, card, &name_key(name))?, rest)))
        {
            Some((number, rest)) => {
                // In `+{value}` the sign follows the number.
                let is_signed = text.ends_with(['+', '−']) || text == "-" || text.ends_with(" -");
                if is_signed {
                    text.pop();
                }
                let sign = if number < 0 {
                    "−"
                } else if is_signed {
                    "+"
                } else {
                    ""
                };
                text += &format!("{sign}{}{rest}", number.unsigned_abs());
            }
            None => text.extend(["{", piece]),
        }
    }
    with_line_breaks(&text)
}

/// `None` if the card has no number of that name, which then stays as it was typed.
fn number(set: &CardSet, card: &Card, name: &str) -> Option<i32> {
    let (kind, which) =
        name.split_once(':').map_or((name, None), |(kind, which)| (kind.trim(), Some(which.trim())));
    let action = |number: fn(&Action<_>) -> Option<i32>| card.actions.iter().find_map(number);
    let of_rules = match (kind, which) {
        ("value" | "érték", None) => (!card.is_one_shot()).then_some(card.worth),
        ("value" | "érték", Some(category)) => card
            .values
            .iter()
            .find(|(id, _)| name_key(&set.category(*id).name) == category)
            .map(|&(_, value)| value),
        ("bonus" | "bónusz", _) => {
            let place = which.unwrap_or("1").parse::<usize>().ok()?.checked_sub(1)?;
            card.extras.get(place).map(|bonus| bonus.value())
        }
        ("points" | "pont", None) => {
            action(|action| if let Action::Points(points) = action { Some(*points) } else { None })
        }
        ("draw" | "húz", None) => {
            action(|action| if let Action::Draw(cards) = action { Some(*cards as i32) } else { None })
        }
        _ => return None,
    };
    // A card with no category has its value as a detail.
    of_rules.or_else(|| card.details.iter().find(|(heading, _)| name_key(heading) == name)?.1.parse().ok())
}

/// A text with real line breaks for the marks that other card tools use: `\n`, `<br>` and `%n`.
pub fn with_line_breaks(text: &str) -> String {
    const MARKS: [&str; 5] = ["\\n", "<br>", "<br/>", "<br />", "%n"];
    let (mut broken, mut rest) = (String::with_capacity(text.len()), text);
    while let Some(at) = rest.find(['\\', '<', '%']) {
        broken.push_str(&rest[..at]);
        rest = &rest[at..];
        let mark = MARKS.into_iter().find(|mark| {
            rest.starts_with(mark)
                || mark.len() > 2
                    && rest.get(..mark.len()).is_some_and(|start| start.eq_ignore_ascii_case(mark))
        });
        // Hungarian puts endings on a percentage: "50%nak".
        let is_an_ending = mark == Some("%n")
            && broken.ends_with(char::is_numeric)
            && rest[2..].starts_with(char::is_lowercase);
        let mark = mark.filter(|_| !is_an_ending);
        broken.push_str(if mark.is_some() { "\n" } else { &rest[..1] });
        rest = &rest[mark.map_or(1, str::len)..];
    }
    broken + rest
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::abilities::{CardSpec, CriterionSpec, Extra};

    #[test]
    fn a_text_shows_the_numbers_that_it_names_and_leaves_other_braces() {
        let card = CardSpec {
            extras: vec![Extra::Per(3, CriterionSpec::Category("feet".into()))],
            actions: vec![Action::Draw(2)],
            ..CardSpec::new("Suit").giving("head", 5).giving("feet", -1)
        };
        for (written, expected) in [
            ("+{value}, or {Value: Head} and +{érték:feet}", "+4, or 5 and −1"),
            ("{bonus} each.\\nDraw {draw}.", "3 each.\nDraw 2."),
            ("{points} {bonus:2} {coin} {value {{value}}", "{points} {bonus:2} {coin} {value {4}"),
        ] {
            let set = CardSet::new(vec![CardSpec { text: written.into(), ..card.clone() }]).unwrap();
            assert_eq!(text(&set, set.find("Suit").unwrap()), expected);
        }
    }
}
