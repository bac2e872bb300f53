//! From rows of cells to the players' records.

use super::column::{Column, is_a_header};
use super::error::{Fault, TallyError};
use super::list::{List, Tallies};
use super::{figure, prose};
use crate::formats::error::sheet::Problem;
use crate::formats::sheet::{from_text, is_number, is_sum_label};
use crate::formats::text::folded;
use crate::messages::excerpt;
use crate::twenty_one::check::Record;
use crate::twenty_one::{Arena, Strategy};

/// A line with several figures is a remark only if it has this many words, and more words than figures.
const REMARK_WORDS: usize = 5;

pub struct Row {
    pub number: usize,
    /// By column. Of a printed line that does not fall into the columns, the whole line.
    pub cells: Vec<String>,
    pub is_uneven: bool,
}

impl Row {
    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", String::as_str)
    }

    fn words(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().flat_map(|cell| cell.split_whitespace())
    }

    pub fn is_a_header(&self) -> bool {
        is_a_header(self.cells.iter().map(String::as_str))
    }

    fn label(&self) -> &str {
        self.words().find(|word| word.contains(char::is_alphanumeric)).unwrap_or_default()
    }

    fn is_a_sum(&self) -> bool {
        self.words().take(2).any(is_sum_label)
    }

    fn is_a_mean(&self) -> bool {
        figure::is_mean_label(&folded(self.label()))
    }

    fn is_a_remark(&self) -> bool {
        let words = self.words().filter(|word| word.contains(char::is_alphabetic)).count();
        let figures = self.words().filter(|word| word.starts_with(|c: char| c.is_ascii_digit())).count();
        figures < 2 || words >= REMARK_WORDS.max(figures + 1)
    }
}

/// Which column holds what.
struct Header<'a> {
    row: &'a Row,
    name: Option<usize>,
    daring: Option<usize>,
    strategy: Option<usize>,
    wins: usize,
    busts: Option<usize>,
    losses: Option<usize>,
    draws: Option<usize>,
    games: usize,
}

impl<'a> Header<'a> {
    fn of(row: &'a Row, below: &[Row]) -> Result<Self, TallyError> {
        // A column that the check can do without may be left empty, or hold rates under a count's name.
        let has_no_counts = |place: usize| {
            let rows = below.iter().take_while(|row| !row.is_a_header()).filter(|row| !row.is_uneven);
            rows.map(|row| row.cell(place))
                .all(|cell| cell.ends_with('%') || !cell.contains(char::is_alphanumeric))
        };
        let all = |column| {
            let is_optional = matches!(column, Column::Busts | Column::Losses | Column::Draws);
            let named =
                (0..row.cells.len()).filter(move |&place| Column::named(row.cell(place)) == Some(column));
            named.filter(move |&place| !(is_optional && has_no_counts(place)))
        };
        let only = |column| match all(column).nth(1) {
            Some(second) => Err(fault_at(row, second, "", Fault::ColumnTwice)),
            None => Ok(all(column).next()),
        };
        Ok(Self {
            row,
            name: all(Column::Name).next_back(),
            daring: only(Column::Daring)?,
            strategy: only(Column::Strategy)?,
            wins: only(Column::Wins)?.ok_or(TallyError::NoPlayers)?,
            busts: only(Column::Busts)?,
            losses: only(Column::Losses)?,
            draws: only(Column::Draws)?,
            games: only(Column::Games)?.or(all(Column::Total).next()).ok_or(TallyError::NoPlayers)?,
        })
    }

    fn fault(&self, row: &Row, column: usize, fault: Fault) -> TallyError {
        fault_at(row, column, self.row.cell(column), fault)
    }

    fn count(&self, row: &Row, column: usize) -> Result<u64, TallyError> {
        figure::count(row.cell(column)).map_err(|fault| self.fault(row, column, fault))
    }

    /// Beside a daring, the strategy may be only its exceptions, or only a word for the kind of player.
    fn strategy(&self, row: &Row, in_fractions: bool) -> Result<Strategy, TallyError> {
        let read = |column, text: &str| {
            let code = figure::strategy(text, in_fractions);
            code.or_else(|fault| prose::settings(text).ok_or_else(|| self.fault(row, column, fault)))
        };
        let has_figures = |&column: &usize| row.cell(column).contains(|c: char| c.is_ascii_digit());
        match (self.daring, self.strategy.filter(has_figures)) {
            (Some(daring), Some(strategy)) if is_only_exceptions(row.cell(strategy)) => {
                read(strategy, &format!("{},{}", read(daring, row.cell(daring))?, row.cell(strategy)))
            }
            (daring, strategy) => {
                let column = strategy.or(daring).or(self.strategy).ok_or(TallyError::NoPlayers)?;
                read(column, row.cell(column))
            }
        }
    }

    fn record(&self, row: &Row, in_fractions: bool) -> Result<Record, TallyError> {
        let columns = self.row.cells.len();
        if row.is_uneven {
            return Err(TallyError::Uneven { row: row.number, text: excerpt(row.cell(0)), columns });
        } else if row.cells.len() > columns {
            return Err(self.fault(row, row.cells.len() - 1, Fault::Sheet(Problem::BeyondHeader)));
        }
        let strategy = self.strategy(row, in_fractions)?;
        let (wins, games) = (self.count(row, self.wins)?, self.count(row, self.games)?);
        if wins > games {
            return Err(self.fault(row, self.wins, Fault::WinsAboveGames(games)));
        }
        let given = |column: Option<usize>| column.map(|column| self.count(row, column)).transpose();
        let (busts, losses, draws) = (given(self.busts)?, given(self.losses)?, given(self.draws)?);
        let name =
            self.name.map(|column| excerpt(from_text(row.cell(column)))).filter(|name| !name.is_empty());
        Ok(Record { row: row.number, name, strategy, wins, busts, losses, draws, games })
    }

    fn settings(&self, row: &'a Row) -> impl Iterator<Item = &'a str> {
        [self.daring, self.strategy].into_iter().flatten().map(|column| row.cell(column))
    }

    /// The row's record, or `None` if it is a total, a mean or a remark. `listed` is the games so far.
    fn player(&self, row: &'a Row, in_fractions: bool, listed: u64) -> Result<Option<Record>, TallyError> {
        let games = figure::count(row.cell(self.games)).ok().filter(|_| !row.is_uneven);
        let adds_up = games == Some(listed) && listed > 0;
        let has_no_daring = !self.settings(row).any(|cell| cell.contains(|c: char| c.is_ascii_digit()));
        let has_no_counts = || !is_number(row.cell(self.wins)) && !is_number(row.cell(self.games));
        match self.record(row, in_fractions) {
            Ok(record) if row.is_a_mean() && record.name.as_deref().is_some_and(is_a_full_name) => {
                Ok(Some(record))
            }
            _ if row.is_a_mean() || adds_up && (row.is_a_sum() || has_no_daring) => Ok(None),
            _ if row.is_a_sum() && listed > 0 && games > Some(listed) => {
                Err(self.fault(row, self.games, Fault::TotalAbove(listed)))
            }
            Ok(record) => Ok(Some(record)),
            Err(_) if row.is_a_sum() || row.label().is_empty() => Ok(None),
            Err(_) if row.is_uneven && row.is_a_remark() => Ok(None),
            Err(_)
                if !row.is_uneven
                    && has_no_counts()
                    && !self.settings(row).any(is_number)
                    && row.is_a_remark() =>
            {
                Ok(None)
            }
            Err(error) => Err(error),
        }
    }
}

fn is_only_exceptions(cell: &str) -> bool {
    figure::is_an_exception(&cell.replace(':', "=")) || cell.starts_with(['{', '['])
}

/// “Average Joe” is a player, where “Average” and “Average score:” are not.
fn is_a_full_name(name: &str) -> bool {
    name.contains(' ') && !name.ends_with([':', ')'])
}

fn fault_at(row: &Row, column: usize, header: &str, fault: Fault) -> TallyError {
    TallyError::Cell {
        row: row.number,
        column,
        header: excerpt(header),
        text: excerpt(row.cell(column)),
        fault,
    }
}

pub fn read(rows: &[Row]) -> Result<Tallies, TallyError> {
    let start = rows.iter().position(Row::is_a_header).ok_or(TallyError::NoPlayers)?;
    let body = &rows[start + 1..];
    let mut header = Header::of(&rows[start], body)?;
    let in_fractions = body.iter().any(|row| header.settings(row).any(figure::is_a_fraction));
    let (mut lists, mut list, mut passed_over) = (Vec::new(), Vec::<Record>::new(), Vec::new());
    let (mut listed, mut plain_wins, mut doubtful_wins) = (0, false, None);
    for (place, row) in body.iter().enumerate() {
        if row.is_a_header() {
            header = Header::of(row, &body[place + 1..])?;
            lists.push(std::mem::take(&mut list));
        } else if let Some(record) = header.player(row, in_fractions, listed)? {
            if figure::has_three_zeros(row.cell(header.wins)) {
                doubtful_wins.get_or_insert_with(|| {
                    header.fault(row, header.wins, Fault::Sheet(Problem::AmbiguousNumber))
                });
            } else {
                plain_wins = true;
            }
            listed += record.games;
            list.push(record);
        } else if !row.label().is_empty() {
            passed_over.push(row.number);
            lists.push(std::mem::take(&mut list));
        }
    }
    if let Some(error) = doubtful_wins.filter(|_| !plain_wins) {
        return Err(error);
    }
    lists.push(list);
    let records = without_repeats(lists, &mut passed_over);
    Ok(Tallies { list: List::of(records), passed_over, sheet: None })
}

/// Leaves out a list whose players all stand in a longer one, as the best five do beside everyone.
fn without_repeats(mut lists: Vec<Vec<Record>>, passed_over: &mut Vec<usize>) -> Vec<Record> {
    lists.sort_by_key(|list| {
        std::cmp::Reverse((list.len(), list.first().map(|record| record.counts().count())))
    });
    let mut records: Vec<Record> = Vec::new();
    for list in lists {
        let is_listed = |record: &Record| {
            records.iter().any(|other| {
                (&other.name, other.strategy, other.wins, other.games)
                    == (&record.name, record.strategy, record.wins, record.games)
            })
        };
        // Too many players are refused anyway, and comparing them all would be slow.
        if records.len() <= *Arena::PLAYERS.end() && list.iter().all(is_listed) {
            passed_over.extend(list.iter().map(|record| record.row));
        } else {
            records.extend(list);
        }
    }
    records.sort_by_key(|record| record.row);
    passed_over.sort_unstable();
    records
}
