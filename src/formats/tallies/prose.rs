//! Results with no header of counts: players in lines of their own words, as most programs print them.

use std::ops::Range;

use super::entry::{Entry, Player};
use super::error::TallyError;
use super::label::{self, Label};
use super::line::{Context, Line};
use super::list::{List, Tallies};
use super::split::{LONGEST_LINE, at_gaps, at_spaces, numbered};
use crate::formats::text::folded;
use crate::twenty_one::check::{Leader, Record, Showing};
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::standings::BEST;
use crate::twenty_one::{Outcome, Strategy};

/// In words, with its label. A longer line without a figure is a remark.
const LONGEST_NAME: usize = 3;

/// What stands under one title.
#[derive(Default)]
struct Section {
    is_of_the_best: bool,
    lists_darings: bool,
    entries: Vec<Entry>,
}

/// The columns of figures that a line of titles names, if it names nothing else but ranks, names and kinds.
fn header(text: &str) -> Option<Vec<Label>> {
    let at_marks = |text: &str| text.split([',', ';']).map(str::to_owned).collect();
    let labels = |title: &String| {
        let title = folded(title).replace('%', " %");
        let parts = title.split('/').map(|part| {
            let words = part.split(|c: char| !c.is_alphabetic() && !"%#".contains(c));
            Label::of(&words.filter(|word| !word.is_empty()).collect::<Vec<_>>())
        });
        parts.collect::<Option<Vec<Label>>>()
    };
    [at_marks, at_gaps, at_spaces].into_iter().find_map(|split| {
        let mut columns = split(text).iter().map(labels).collect::<Option<Vec<_>>>()?.concat();
        let is_a_header = columns.len() >= 2 && columns.contains(&Label::Daring);
        // A second column of settings holds the table, which needs no label.
        let first = columns.iter().position(|&label| label == Label::Daring);
        let mut places = 0..;
        columns.retain(|&label| (places.next() == first || label != Label::Daring) && label.is_a_figure());
        (is_a_header && !text.contains(|c: char| c.is_ascii_digit())).then_some(columns)
    })
}

fn is_a_rule(text: &str) -> bool {
    !text.contains(|c: char| c.is_alphanumeric() || "{}[]".contains(c))
}

fn indent(text: &str) -> usize {
    text.len() - text.trim_start().len()
}

fn sections(text: &str) -> Vec<Section> {
    let (mut done, mut section) = (Vec::new(), Section::default());
    let (mut columns, mut has_decimal_commas) = (Vec::new(), true);
    let mut last_row = 0;
    for (row, text) in numbered(text).filter(|(_, text)| text.len() <= LONGEST_LINE && !is_a_rule(text)) {
        // An empty or a ruled line ends a player who has their daring.
        let is_set_off = row > std::mem::replace(&mut last_row, row) + 1;
        if let Some(named) = header(text) {
            (columns, has_decimal_commas) = (named, !text.contains(','));
            continue;
        }
        let next_rank = match section.entries.iter().rfind(|entry| !entry.is_a_remark()) {
            Some(last) if indent(text) > indent(&last.text) => None,
            Some(last) => last.said.rank.map(|rank| rank.saturating_add(1)),
            None => Some(1),
        };
        let line = Line::read(text, row, Context { next_rank, has_decimal_commas });
        let says = |is: fn(&str) -> bool| line.words.iter().any(|word| is(word));
        let has_settings = line.has(Label::Daring) || !line.table.is_empty();
        let has_results = line.has(Label::WinRate) || line.has(Label::Count(Outcome::Win));
        if says(label::is_best)
            && !has_settings
            && !has_results
            && line.rank.is_none_or(|rank| rank == BEST as u64)
        {
            let next =
                Section { is_of_the_best: true, lists_darings: says(label::is_daring), entries: Vec::new() };
            done.push(std::mem::replace(&mut section, next));
            columns.clear();
        } else if says(label::is_everyone)
            && !text.contains(|c: char| c.is_ascii_digit())
            && indent(text) == 0
            && line.introduces()
        {
            done.push(std::mem::take(&mut section));
        } else if text.contains(|c: char| c.is_ascii_digit())
            || line.words.len() <= LONGEST_NAME && (line.introduces() || says(label::says_advanced))
        {
            let mut entry = Entry { row, text: text.to_owned(), said: line };
            entry.put_under(&columns);
            let goes_on = |last: &&mut Entry| {
                // What is indented under a player is theirs, even if it cannot be understood.
                let is_under =
                    entry.is_a_remark() && !last.is_a_remark() && indent(text) > indent(&last.text);
                (is_under || last.goes_on_in(&entry.said)) && !(is_set_off && last.said.has(Label::Daring))
            };
            match section.entries.last_mut().filter(goes_on) {
                Some(last) => last.add(entry.said),
                None => section.entries.push(entry),
            }
        }
    }
    done.push(section);
    done
}

impl Section {
    /// The players, and the rows of the remarks among and below them.
    fn read(self) -> (Result<Vec<Player>, TallyError>, Vec<usize>) {
        let (remarks, players): (Vec<_>, Vec<_>) = self.entries.into_iter().partition(Entry::is_a_remark);
        let first = players.first().map_or(usize::MAX, |entry| entry.row);
        let remarks = remarks.iter().map(|entry| entry.row).filter(|&row| row > first).collect();
        (players.into_iter().map(|entry| entry.player(self.lists_darings)).collect(), remarks)
    }

    fn rows(&self) -> Vec<usize> {
        self.entries.iter().filter(|entry| !entry.is_a_remark()).map(|entry| entry.row).collect()
    }
}

/// If everyone has their settings and their counts.
fn records(players: &[Player]) -> Option<Vec<Record>> {
    let record = |Player { leader, is_idle, .. }: &Player| {
        let (wins, games, [busts, losses, draws]) = match leader.showing {
            Some(Showing::Counts { wins, games, others }) => (wins, games, others),
            None if *is_idle => (0, 0, [None; 3]),
            _ => return None,
        };
        let Leader { row, name, strategy, .. } = leader.clone();
        Some(Record { row, name, strategy: strategy?, wins, busts, losses, draws, games })
    };
    players.iter().map(record).collect()
}

/// Drops a count that the last player alone has, which belongs to a summary below the list.
fn without_summary(mut players: Vec<Player>) -> Vec<Player> {
    if let [.., before, last] = &mut players[..]
        && let Some(Showing::Counts { others: usual, .. }) = before.leader.showing
        && let Some(Showing::Counts { others, .. }) = &mut last.leader.showing
    {
        *others = std::array::from_fn(|count| usual[count].and(others[count]));
    }
    players
}

/// Drops five that stand first or last and are all listed again, under a title that is not known.
fn without_repeats(mut players: Vec<Player>, passed_over: &mut Vec<usize>) -> Vec<Player> {
    let Some(rest) = players.len().checked_sub(BEST).filter(|&rest| rest > BEST) else { return players };
    let is_same = |a: &Leader, b: &Leader| a.showing.is_some() && *a == Leader { row: a.row, ..b.clone() };
    let is_repeated = |five: &Range<usize>| {
        let others = || players[..five.start].iter().chain(&players[five.end..]);
        players[five.clone()].iter().all(|one| others().any(|other| is_same(&one.leader, &other.leader)))
    };
    if let Some(five) = [0..BEST, rest..rest + BEST].into_iter().find(is_repeated) {
        passed_over.extend(players.drain(five).map(|player| player.leader.row));
    }
    players
}

fn leaders(players: Vec<Player>) -> Vec<Leader> {
    // The advanced players are made last, so in a list with no table their numbers give them away.
    let has_tables = players.iter().any(|player| player.leader.strategy.is_some_and(|it| it.is_advanced()));
    let is_late = |number| !has_tables && number >= Lineup::default().basic() as u64;
    let leader = |Player { leader, number, .. }| Leader {
        strategy: leader.strategy.filter(|_| !number.is_some_and(is_late)),
        ..leader
    };
    players.into_iter().map(leader).collect()
}

/// Everyone's counts tell the most. Failing those, the last list under a title like “the best five” is read.
pub fn read(text: &str) -> Result<Tallies, TallyError> {
    let mut lists = Vec::new();
    for section in sections(text) {
        let (rows, is_of_the_best) = (section.rows(), section.is_of_the_best);
        let (players, mut remarks) = section.read();
        let players = players.map(|players| without_repeats(without_summary(players), &mut remarks));
        let is_everyone =
            rows.len() > BEST && players.as_deref().is_ok_and(|players| records(players).is_some());
        lists.extend((!rows.is_empty()).then_some(((is_everyone, is_of_the_best), rows, players, remarks)));
    }
    let chosen = (0..lists.len()).max_by_key(|&place| lists[place].0).ok_or(TallyError::NoPlayers)?;
    let ((is_everyone, is_of_the_best), _, players, mut passed_over) = lists.remove(chosen);
    passed_over.extend(lists.into_iter().flat_map(|(_, rows, ..)| rows));
    passed_over.sort_unstable();
    let players = players?;
    let list = match records(&players).filter(|_| is_everyone || !is_of_the_best).map(List::of) {
        Some(everyone @ List::Everyone(_)) => everyone,
        _ => List::Best(leaders(players)),
    };
    Ok(Tallies { list, passed_over, sheet: None })
}

/// A cell like `21 {14: 70, 19: 20}`.
pub fn settings(cell: &str) -> Option<Strategy> {
    let context = Context { next_rank: None, has_decimal_commas: false };
    let said = (cell.len() <= LONGEST_LINE).then(|| Line::read(cell, 0, context))?;
    Entry { row: 0, text: String::new(), said }.settings()
}
