//! What one printed line says of a player. Every number on it is given a meaning, or kept as unexplained.

use std::ops::{Range, RangeInclusive};

use super::label::{self, Label};
use super::token::{Kind, Number, Token, tokens};
use crate::twenty_one::{LIMIT, Outcome};

/// The highest total that a table of darings may go on to: an ace on top of 21.
const HIGHEST_TOTAL: u64 = LIMIT as u64 + 11;
/// Those of `14-es` and `14-nél`, and not of `14-től`, which would mean more than one total.
const TOTAL_ENDINGS: [&str; 6] = ["", "es", "as", "os", "nel", "nal"];

/// A number, and the words by which a message quotes it.
#[derive(Clone, Debug, PartialEq)]
pub struct Figure {
    pub number: Number,
    pub text: String,
    pub row: usize,
}

#[derive(Debug, Default)]
pub struct Line {
    pub rank: Option<u64>,
    pub name: Option<String>,
    /// The number in the name, and whether the word before it makes it sure to be no daring.
    pub name_number: Option<(Figure, bool)>,
    pub labelled: Vec<(Label, Figure)>,
    /// Darings by total.
    pub table: Vec<(RangeInclusive<u64>, Figure)>,
    /// With no label, and with one that is not known.
    pub bare: Vec<Figure>,
    pub unknown: Vec<Figure>,
    pub words: Vec<String>,
}

/// What the lines above say of the next.
#[derive(Clone, Copy)]
pub struct Context {
    /// A line may begin with this number alone for its rank.
    pub next_rank: Option<u64>,
    pub has_decimal_commas: bool,
}

struct Reader<'a> {
    text: &'a str,
    row: usize,
    tokens: Vec<Token>,
    /// Which tokens have been given a meaning.
    taken: Vec<bool>,
    line: Line,
}

impl Line {
    pub fn read(text: &str, row: usize, context: Context) -> Self {
        let tokens = tokens(text, context.has_decimal_commas);
        let mut reader =
            Reader { text, row, taken: vec![false; tokens.len()], tokens, line: Self::default() };
        reader.line.words =
            (0..reader.tokens.len()).filter_map(|at| reader.word(at)).map(str::to_owned).collect();
        reader.rank(context.next_rank);
        reader.ordinal_name();
        reader.list_by_total();
        reader.each(Reader::daring_at_total);
        reader.each(Reader::with_slashes);
        reader.each(Reader::with_label);
        reader.name();
        reader.each(Reader::leftover);
        reader.line
    }

    pub fn has_figures(&self) -> bool {
        !self.labelled.is_empty() || !self.table.is_empty() || !self.bare.is_empty()
    }

    /// Whether its words call someone a player, or give their name or their kind.
    pub fn introduces(&self) -> bool {
        let is_title = |word: &String| matches!(Label::of(&[word]), Some(Label::Name | Label::Kind));
        self.words.first().is_some_and(is_title) || self.words.iter().any(|word| label::is_player(word))
    }

    pub fn has(&self, label: Label) -> bool {
        self.labelled.iter().any(|(own, _)| *own == label)
    }
}

impl Reader<'_> {
    /// Calls `read` at each number that has no meaning yet.
    fn each(&mut self, read: fn(&mut Self, usize) -> Option<()>) {
        for at in 0..self.tokens.len() {
            if self.number(at).is_some() {
                read(self, at);
            }
        }
    }

    fn kind(&self, at: usize) -> Option<&Kind> {
        self.tokens.get(at).filter(|_| !self.taken[at]).map(|token| &token.kind)
    }

    fn word(&self, at: usize) -> Option<&str> {
        if let Kind::Word(word) = self.kind(at)? { Some(word) } else { None }
    }

    fn number(&self, at: usize) -> Option<&Number> {
        if let Kind::Number(number) = self.kind(at)? { Some(number) } else { None }
    }

    fn is_mark(&self, at: usize, marks: &str) -> bool {
        matches!(self.kind(at), Some(Kind::Mark(mark)) if marks.contains(*mark))
    }

    fn is_link(&self, at: usize) -> bool {
        self.kind(at) == Some(&Kind::Link)
    }

    fn quote(&self, tokens: Range<usize>) -> String {
        self.text[self.tokens[tokens.start].span.start..self.tokens[tokens.end - 1].span.end].to_owned()
    }

    fn figure(&self, at: usize) -> Option<Figure> {
        Some(Figure { number: self.number(at)?.clone(), text: self.quote(at..at + 1), row: self.row })
    }

    fn take(&mut self, tokens: Range<usize>) {
        self.taken[tokens].fill(true);
    }

    /// The first place from `at` on that is not skipped.
    fn past(&self, at: usize, skips: impl Fn(usize) -> bool) -> usize {
        (at..self.tokens.len()).find(|&at| !skips(at)).unwrap_or(self.tokens.len())
    }

    /// Where the run of skipped places that ends before `at` begins.
    fn back(&self, at: usize, skips: impl Fn(usize) -> bool) -> usize {
        (0..at).rfind(|&at| !skips(at)).map_or(0, |at| at + 1)
    }

    /// The label whose words end before `end`, and where it begins.
    fn label_ending(&self, end: usize) -> Option<(Label, usize)> {
        let start = self.back(end, |at| self.word(at).is_some() || self.is_mark(at, "_%"));
        let places: Vec<usize> = (start..end).filter(|&at| !self.is_mark(at, "_")).collect();
        let words: Vec<&str> = places.iter().map(|&at| self.word(at).unwrap_or("%")).collect();
        Label::ending(&words).map(|(label, length)| (label, places[places.len() - length]))
    }

    /// Where the label of the number at `at` would end.
    fn before_link(&self, at: usize) -> usize {
        let end = self.back(at, |at| self.is_link(at) || self.is_mark(at, "("));
        // As in `daring (%): 60`.
        if end >= 3 && self.quote(end - 3..end) == "(%)" { end - 3 } else { end }
    }

    fn rank(&mut self, next: Option<u64>) -> Option<()> {
        let is_rank_word = |at| self.word(at).is_some_and(label::is_rank);
        let at = self.past(0, |at| self.is_mark(at, "#[(|│*-.") || is_rank_word(at) || self.is_link(at));
        let number = self.number(at).filter(|number| !number.is_percent)?;
        let rank = number.whole()?;
        let is_ordinal = ["st", "nd", "rd", "th"].contains(&number.ending.as_str());
        let is_marked = is_ordinal
            || self.is_mark(at + 1, ".)]")
            || (0..at).any(|at| self.is_mark(at, "#") || is_rank_word(at));
        if !is_marked && (Some(rank) != next || at + 1 == self.tokens.len()) {
            return None;
        }
        self.take(0..self.past(at + 1, |at| self.is_mark(at, ".)]") || is_rank_word(at) || self.is_link(at)));
        self.line.rank = Some(rank);
        Some(())
    }

    /// “7. játékos” is a name, though its number may be the rank too.
    fn ordinal_name(&mut self) -> Option<()> {
        let word = (2..self.tokens.len()).find(|&at| self.word(at) == Some("jatekos"))?;
        let (Kind::Number(number), Kind::Mark('.')) =
            (&self.tokens[word - 2].kind, &self.tokens[word - 1].kind)
        else {
            return None;
        };
        if self
            .number(self.past(word + 1, |at| self.is_link(at) || self.is_mark(at, "#_")))
            .is_none_or(|next| next.is_percent)
            || !self.taken[word - 2]
        {
            let figure =
                Figure { number: number.clone(), text: self.quote(word - 2..word - 1), row: self.row };
            (self.line.name, self.line.name_number) =
                (Some(self.quote(word - 2..word + 1)), Some((figure, true)));
            self.take(word - 2..word + 1 + usize::from(self.is_link(word + 1)));
        }
        Some(())
    }

    /// An array with a daring for each total from 0 to 21.
    fn list_by_total(&mut self) -> Option<()> {
        let start =
            (0..self.tokens.len()).find(|&at| self.is_mark(at, "[{") && self.number(at + 1).is_some())? + 1;
        let end = self.past(start, |at| self.number(at).is_some() || self.is_mark(at, ",;"));
        let darings: Vec<Figure> = (start..end).filter_map(|at| self.figure(at)).collect();
        if darings.len() == usize::from(LIMIT) + 1 {
            self.line.table.extend((0..).map(|total| total..=total).zip(darings));
            self.take(start..end);
        }
        Some(())
    }

    /// As in `14: 70`, `17-20=0`, `(14, 70)` and `14-es összegnél 70%`.
    fn daring_at_total(&mut self, at: usize) -> Option<()> {
        let total =
            self.number(at).filter(|it| !it.is_percent && TOTAL_ENDINGS.contains(&it.ending.as_str()))?;
        let first: u64 = total.digits.parse().ok().filter(|&first| first <= HIGHEST_TOTAL)?;
        let lead = self.back(at, |at| self.is_link(at) || self.is_mark(at, "#_-["));
        let word_before = lead.checked_sub(1).and_then(|at| self.word(at));
        let after_words = self.past(at + 1, |at| self.word(at).is_some_and(label::is_total));
        let is_called_total =
            word_before.is_some_and(label::is_total) || !total.ending.is_empty() || after_words > at + 1;
        let is_pair =
            at > 0 && self.is_mark(at - 1, "([") && self.is_mark(at + 1, ",;") && self.is_mark(at + 3, ")]");
        let value = if is_called_total {
            let is_filler = |word| label::is_daring(word) || ["a", "is", "szint"].contains(&word);
            self.past(after_words, |at| {
                self.is_link(at) || self.is_mark(at, ",-") || self.word(at).is_some_and(is_filler)
            })
        } else if is_pair || self.is_link(at + 1) {
            at + 2
        } else if self.is_mark(at + 1, "]") && self.is_link(at + 2) {
            at + 3
        } else {
            return None;
        };
        let daring = self.figure(value).filter(|_| !self.is_mark(value + 1, "/"))?;
        // Not `Player 15: 60`, `daring 20: 54%` or `wins: 12: 30`.
        let is_anothers = match self.label_ending(self.before_link(at)) {
            _ if is_called_total || is_pair || self.tokens[at].is_in_brackets => false,
            Some((Label::Daring, _)) => first >= u64::from(LIMIT) - 1,
            Some(_) => true,
            None => word_before.is_some() && !self.is_link(at - 1) && daring.number.whole().is_none(),
        };
        let is_a_bound = (self.back(at, |at| self.is_link(at)).saturating_sub(1)..at)
            .any(|at| self.is_mark(at, "<>≤≥"))
            || word_before.is_some_and(label::is_bound);
        let is_named = word_before.is_some_and(label::is_player)
            && !self.is_link(at - 1)
            && !self.tokens[at].is_in_brackets;
        let is_a_rate = daring.number.decimal().is_none_or(|(_, step)| step < 0.005);
        if is_anothers
            || is_a_bound
            || is_named
            || is_a_rate
            || first > LIMIT.into() && daring.number.whole().is_none()
        {
            return None;
        }
        // Above 21 a number is a total only within a table.
        if first > LIMIT.into()
            && !is_called_total
            && !self.tokens[at].is_in_brackets
            && daring.number.whole() != Some(0)
        {
            return None;
        }
        let start = if word_before.is_some_and(label::is_total) { lead - 1 } else { at };
        self.line.table.push((first..=total.to.unwrap_or(first), daring));
        self.take(start..value + 1);
        Some(())
    }

    /// As in `475/788`, `won 475 of 788`, `won/lost/games: 475/290/788` and `won/games: 0.603`.
    fn with_slashes(&mut self, first: usize) -> Option<()> {
        let is_over = |at| self.is_mark(at, "/") || matches!(self.word(at), Some("of" | "out"));
        let mut values = vec![first];
        while let Some(&last) = values.last()
            && let next = self.past(last + 1, is_over)
            && next > last + 1
            && self.number(next).is_some()
        {
            values.push(next);
        }
        let (mut labels, mut start) = (Vec::new(), first);
        let mut end = self.before_link(first);
        while let Some((label, begins)) = self.label_ending(end).filter(|(label, _)| label.is_a_figure()) {
            labels.insert(0, label);
            start = begins;
            if begins == 0 || !self.is_mark(begins - 1, "/") {
                break;
            }
            end = begins - 1;
        }
        let wins = Label::Count(Outcome::Win);
        let has_slashed_words = end > 1 && self.is_mark(end - 2, "/");
        let mut end = values[values.len() - 1] + 1;
        let labels = match (&labels[..], values.len()) {
            ([_, _, ..], count) if count == labels.len() => labels,
            ([own, Label::Games], 1) if *own == wins => vec![Label::WinRate],
            ([] | [_], 1) => return None,
            ([count @ Label::Count(_)], 2) => vec![*count, Label::Games],
            ([] | [Label::WinRate], 2) if !has_slashed_words => vec![wins, Label::Games],
            _ => {
                self.line.bare.extend(values.iter().filter_map(|&at| self.figure(at)).collect::<Vec<_>>());
                self.take(start..end);
                return None;
            }
        };
        let figures: Vec<Figure> = values.iter().filter_map(|&at| self.figure(at)).collect();
        self.line.labelled.extend(labels.into_iter().zip(figures));
        // The last word of `475 of 788 games` labels nothing more.
        end += usize::from(
            self.label_after(end - 1)
                .is_some_and(|(_, after)| !self.is_link(after) && self.number(after).is_none()),
        );
        self.take(start..end);
        Some(())
    }

    /// The label that follows the number at `at`, and the place after it.
    fn label_after(&self, at: usize) -> Option<(Label, usize)> {
        let end = self.past(at + 1, |at| self.word(at).is_some());
        let words: Vec<&str> = (at + 1..end).filter_map(|at| self.word(at)).collect();
        Label::of(&words).filter(|label| label.is_a_figure()).map(|label| (label, end))
    }

    /// Whether labels follow their numbers here, as in `475 wins 788 games` but not in `7 wins 475`.
    fn is_labelled_after(&self, at: usize) -> bool {
        self.label_after(at).is_some_and(|(_, end)| {
            !self.is_link(end) && (self.number(end).is_none() || self.is_labelled_after(end))
        })
    }

    /// As the 3 of `Player 3` and of `P3`.
    fn is_in_a_name(&self, at: usize) -> bool {
        let word =
            at.checked_sub(1).and_then(|before| Some((self.word(before)?, self.tokens[before].span.end)));
        word.is_some_and(|(word, end)| label::is_player(word) || end == self.tokens[at].span.start)
    }

    fn with_label(&mut self, at: usize) -> Option<()> {
        // As in “788-ból 475”.
        let is_games = self.number(at)?.ending == "bol";
        let before = is_games
            .then_some((Label::Games, at))
            .or(self.label_ending(self.before_link(at)))
            .filter(|(label, _)| label.is_a_figure());
        let after = || self.label_after(at).filter(|_| self.is_labelled_after(at) && !self.is_in_a_name(at));
        let (label, mut tokens) = before
            .map(|(label, start)| (label, start..at + 1))
            .or_else(|| after().map(|(label, end)| (label, at..end)))?;
        let figure = self.figure(at)?;
        let label = match label {
            Label::Count(Outcome::Win) if figure.number.count().is_none() => Label::WinRate,
            Label::Count(_) if figure.number.count().is_none() => Label::OtherRate,
            label => label,
        };
        self.line.labelled.push((label, figure));
        // What is in brackets after the busts is their rate, and not that of the wins.
        let is_another_count = matches!(label, Label::Count(count) if count != Outcome::Win);
        if is_another_count && self.is_mark(tokens.end, "(") && self.is_mark(tokens.end + 2, ")") {
            tokens.end += 3;
        }
        self.take(tokens);
        Some(())
    }

    /// The first words that label nothing, with the number that follows them closely.
    fn name(&mut self) -> Option<()> {
        let mut start = (0..self.tokens.len())
            .find(|&at| self.word(at).is_some())
            .filter(|_| self.line.name.is_none())?;
        let own_label = self.word(start).and_then(|word| Label::of(&[word]));
        let is_announced = own_label == Some(Label::Name) && self.is_link(start + 1);
        if is_announced && self.word(start + 2).is_some() {
            start += 2;
        } else if own_label.is_some_and(|label| label != Label::Name) {
            return None;
        }
        let is_in_name = |at| self.word(at).is_some() && !self.tokens[at].is_apart || self.is_mark(at, "_");
        let mut end = self.past(start + 1, is_in_name);
        let is_sure = (start..end).filter_map(|at| self.word(at)).any(label::is_player);
        // Before a colon and a lone number, other words are the label of something else.
        let numbers = self.tokens.iter().filter(|token| matches!(token.kind, Kind::Number(_))).count();
        if self.is_link(end) && !is_sure && !is_announced && numbers < 2 {
            return None;
        }
        let at = self.past(end, |at| self.is_mark(at, "#-") || is_announced && self.is_link(at));
        if let Some(figure) =
            self.figure(at).filter(|it| it.number.whole().is_some() && !it.number.is_percent)
            && !self.tokens[at].is_apart
        {
            let is_joined = self.tokens[at].span.start == self.tokens[at - 1].span.end;
            self.line.name_number = Some((figure, is_sure || is_joined));
            end = at + 1;
        }
        // Words after the figures are a name only if they say so.
        let is_first = (0..start)
            .all(|at| !matches!(self.tokens[at].kind, Kind::Number(_)) || at < 3 && self.line.rank.is_some());
        if is_first || is_sure || is_announced {
            self.line.name = Some(self.quote(start..end));
            self.take(start..end + usize::from(self.is_link(end)));
        } else {
            self.line.name_number = None;
        }
        Some(())
    }

    fn leftover(&mut self, at: usize) -> Option<()> {
        let figure = self.figure(at)?;
        let has_label = at >= 2 && self.is_link(at - 1) && self.word(at - 2).is_some();
        (if has_label { &mut self.line.unknown } else { &mut self.line.bare }).push(figure);
        Some(())
    }
}
