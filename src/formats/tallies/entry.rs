//! One player of a printed list, from one line or several.

use super::error::{Fault, TallyError};
use super::figure;
use super::label::{self, Label};
use super::line::{Figure, Line};
use crate::formats::sheet::is_sum_label;
use crate::messages::excerpt;
use crate::twenty_one::check::{Leader, Showing};
use crate::twenty_one::lineup::Lineup;
use crate::twenty_one::{HouseRules, Outcome, Strategy};

const WINS: Label = Label::Count(Outcome::Win);
/// Those at which a card can bust.
const DOUBTFUL_TOTALS: std::ops::RangeInclusive<u64> = 11..=20;

pub struct Entry {
    pub row: usize,
    /// Of its first line.
    pub text: String,
    /// What all its lines say together.
    pub said: Line,
}

/// An entry whose figures all make sense.
pub struct Player {
    pub leader: Leader,
    /// The number in the name.
    pub number: Option<u64>,
    /// Given in place of a showing, by one who did not play.
    pub is_idle: bool,
}

fn fault(figure: &Figure, fault: Fault) -> TallyError {
    TallyError::Line { row: figure.row, text: excerpt(&figure.text), fault }
}

fn is_a_fraction(figure: &Figure) -> bool {
    !figure.number.is_percent && figure::is_a_fraction(&figure.number.digits)
}

/// `in_fractions` says whether the player's 1 is 100%.
fn daring(figure: &Figure, in_fractions: bool) -> Result<u64, TallyError> {
    let in_percent = |(value, _)| {
        if in_fractions && value <= 1.0 && !figure.number.is_percent { value * 100.0 } else { value }
    };
    let whole = figure.number.decimal().map(in_percent).and_then(figure::whole_percent);
    whole.ok_or_else(|| fault(figure, Fault::NotADaring))
}

/// With the step to which it is rounded.
fn rate(figure: &Figure) -> Result<(f64, f64), TallyError> {
    let scaled = |(value, step): (f64, f64)| {
        let whole = if figure.number.is_percent || value > 1.0 { 100.0 } else { 1.0 };
        (value <= whole).then_some((value / whole, step / whole))
    };
    figure.number.decimal().and_then(scaled).ok_or_else(|| fault(figure, Fault::NotARate))
}

impl Entry {
    /// Whether `line` goes on about this player.
    pub fn goes_on_in(&self, line: &Line) -> bool {
        let said = &self.said;
        let is_begun = said.rank.is_some() || said.introduces() && !said.has_figures() || !self.is_a_remark();
        let repeats = line.labelled.iter().any(|(label, _)| *label != Label::OtherRate && said.has(*label));
        // Words before a table or the wins, like “Results”, need not be a name.
        let names = line.name.is_some()
            && (line.name_number.is_some() || line.has(Label::Daring) || line.introduces());
        let names_another = names && (said.name.is_some() || said.has_figures());
        let has_own_daring = !line.bare.is_empty()
            && said.has_figures()
            && (line.table.is_empty() || line.bare.iter().any(|it| it.number.whole().is_some()));
        is_begun && line.rank.is_none() && !repeats && !names_another && !has_own_daring
    }

    pub fn add(&mut self, line: Line) {
        let said = &mut self.said;
        if said.name.is_none() && !said.has_figures() && line.table.is_empty() {
            (said.name, said.name_number) = (line.name, line.name_number);
        } else {
            said.bare.extend(line.name_number.map(|(figure, _)| figure));
        }
        said.labelled.extend(line.labelled);
        said.table.extend(line.table);
        said.bare.extend(line.bare);
        said.unknown.extend(line.unknown);
        said.words.extend(line.words);
    }

    fn figure(&self, label: Label) -> Option<&Figure> {
        self.said.labelled.iter().find(|(own, _)| *own == label).map(|(_, figure)| figure)
    }

    /// Whether it is a title, a total or a remark, and no player.
    pub fn is_a_remark(&self) -> bool {
        let said = &self.said;
        let is_a_summary =
            said.words.first().is_some_and(|word| is_sum_label(word) || figure::is_mean_label(word));
        let has_range = self.figure(Label::Daring).is_some_and(|figure| figure.number.to.is_some());
        let is_listed = said.rank.is_some() || said.name_number.as_ref().is_some_and(|(_, is_sure)| *is_sure);
        // Two small numbers in other words could be a total and its daring.
        let is_small = |figure: &&Figure| figure.number.whole().is_some_and(|number| number <= 100);
        let small =
            said.bare.iter().chain(&said.unknown).chain(said.name_number.iter().map(|(figure, _)| figure));
        let could_be_settings =
            small.filter(is_small).count() >= 2 && !said.words.iter().any(|word| label::is_player(word));
        let has_figures = [Label::Daring, Label::WinRate, WINS].into_iter().any(|label| said.has(label))
            || !said.table.is_empty()
            || !said.bare.is_empty() && (is_listed || said.words.len() <= 1)
            || said.name_number.is_some() && said.rank.is_some();
        has_range
            || is_a_summary && said.rank.is_none() && !said.has(Label::Daring)
            || !has_figures && !could_be_settings
    }

    /// Gives the figures that have no label those of the header's columns, if there is one for each.
    pub fn put_under(&mut self, columns: &[Label]) {
        let missing: Vec<Label> = columns.iter().copied().filter(|&label| !self.said.has(label)).collect();
        if missing.len() == self.said.bare.len() {
            self.said.labelled.extend(missing.into_iter().zip(self.said.bare.drain(..)));
        }
    }

    /// Labels what can only be the daring or the win rate. `lists_darings` is what the title says.
    fn label_the_rest(&mut self, lists_darings: bool) -> Result<(), TallyError> {
        let said = &mut self.said;
        if !said.has(Label::Daring)
            && !said.bare.iter().any(|figure| figure.number.whole().is_some() && !figure.number.is_percent)
            && let Some((figure, _)) = said.name_number.take_if(|(_, is_sure)| !*is_sure)
        {
            said.name =
                said.name.take().map(|name| name.trim_end_matches(&figure.text).trim_end().to_owned());
            said.bare.insert(0, figure);
        }
        let (mut whole, parts): (Vec<_>, Vec<_>) =
            said.bare.drain(..).partition(|figure| figure.number.whole().is_some());
        said.labelled.extend(parts.into_iter().map(|figure| (Label::WinRate, figure)));
        if !said.has(Label::Daring) {
            let plain = whole.iter().position(|figure| !figure.number.is_percent);
            let is_no_rate =
                lists_darings || said.has(Label::WinRate) || said.has(WINS) || !said.table.is_empty();
            let [low, high] = Lineup::default().daring().map(u64::from);
            let is_usual =
                |&place: &usize| whole[place].number.whole().is_some_and(|it| (low..=high).contains(&it));
            let place = plain.or((whole.len() == 1 && is_no_rate).then_some(0));
            let place = place.filter(|place| is_usual(place) || !said.table.is_empty() && whole.len() == 1);
            said.labelled.extend(place.map(|place| (Label::Daring, whole.remove(place))));
        }
        if said.has(Label::Daring)
            && !said.has(Label::WinRate)
            && whole.len() == 1
            && whole[0].number.is_percent
        {
            said.labelled.extend(whole.pop().map(|figure| (Label::WinRate, figure)));
        }
        // A figure of another name is of no use, unless it may be the rate that is missing, or a total to stand on.
        let lacks_rate = !said.has(Label::WinRate) && !said.has(WINS);
        let may_matter = |figure: &&Figure| {
            lacks_rate || figure.number.whole().is_some_and(|it| DOUBTFUL_TOTALS.contains(&it))
        };
        let unknown = said.unknown.iter().find(may_matter);
        let is_twice = |&(place, (label, _)): &(usize, &(Label, Figure))| {
            *label != Label::OtherRate && said.labelled[..place].iter().any(|(earlier, _)| earlier == label)
        };
        let twice = said.labelled.iter().enumerate().find(is_twice).map(|(_, (_, figure))| figure);
        whole.first().or(unknown).or(twice).map_or(Ok(()), |figure| Err(fault(figure, Fault::Unexplained)))
    }

    /// `None` for an advanced player whose settings are not all given.
    fn strategy(&self) -> Result<Option<Strategy>, TallyError> {
        let (table, own) = (&self.said.table, self.figure(Label::Daring));
        let in_fractions = table.iter().map(|(_, figure)| figure).chain(own).any(is_a_fraction);
        let daring = |figure| daring(figure, in_fractions);
        let mut strategy = match own {
            Some(figure) if table.is_empty() || daring(figure)? > 0 => {
                Strategy::new(daring(figure)?).map_err(|error| fault(figure, Fault::Strategy(error)))?
            }
            None if table.is_empty() && !self.is_called_advanced() => return Err(self.fault(Fault::NoDaring)),
            _ => Strategy::flat(0),
        };
        let asked = u64::from(*Strategy::TOTALS.start())..=u64::from(*Strategy::TOTALS.end());
        for (place, (totals, figure)) in table.iter().enumerate() {
            if table[..place].iter().any(|(earlier, _)| earlier == totals) {
                return Err(fault(figure, Fault::TotalTwice(*totals.start())));
            }
            // Nobody is asked at the other totals.
            if totals.is_empty() || asked.clone().any(|total| totals.contains(&total)) {
                let totals = *totals.start().max(asked.start())..=*totals.end().min(asked.end());
                strategy = strategy
                    .with(totals, daring(figure)?)
                    .map_err(|error| fault(figure, Fault::Strategy(error)))?;
            }
        }
        let is_whole = match own {
            Some(_) => !table.is_empty() || !self.is_called_advanced(),
            None => HouseRules::default().open_totals().all(|total| strategy.exception(total).is_some()),
        };
        Ok(is_whole.then_some(strategy))
    }

    fn is_called_advanced(&self) -> bool {
        self.said.words.iter().any(|word| label::says_advanced(word))
    }

    fn fault(&self, fault: Fault) -> TallyError {
        TallyError::Line { row: self.row, text: excerpt(&self.text), fault }
    }

    fn count(&self, label: Label) -> Result<Option<u64>, TallyError> {
        self.figure(label)
            .map(|figure| figure.number.count().ok_or_else(|| fault(figure, Fault::NotACount)))
            .transpose()
    }

    fn showing(&self) -> Result<Option<Showing>, TallyError> {
        let printed = self.figure(Label::WinRate).map(|figure| Ok((figure, rate(figure)?))).transpose()?;
        let (wins, games) = match (self.count(WINS)?, self.count(Label::Games)?, printed) {
            (Some(wins), Some(games), _) if wins > games => {
                return Err(self.fault(Fault::WinsAboveGames(games)));
            }
            (Some(_), Some(0), _) | (None, _, None) => return Ok(None),
            (Some(wins), Some(games), _) => (wins, games),
            (_, _, Some((_, (rate, step)))) => return Ok(Some(Showing::Rate { rate, step })),
            (Some(_), None, None) => return Err(self.fault(Fault::NoGames)),
        };
        // A whole step is allowed, since a program may cut its decimals off.
        if let Some((figure, (rate, step))) = printed
            && (rate - wins as f64 / games as f64).abs() > step.max(f32::EPSILON.into())
        {
            return Err(fault(figure, Fault::RateDisagrees { wins, games }));
        }
        let [busts, losses, draws] =
            [Outcome::Bust, Outcome::Loss, Outcome::Draw].map(|it| self.count(Label::Count(it)));
        Ok(Some(Showing::Counts { wins, games, others: [busts?, losses?, draws?] }))
    }

    pub fn player(mut self, lists_darings: bool) -> Result<Player, TallyError> {
        self.label_the_rest(lists_darings)?;
        let (strategy, showing) = (self.strategy()?, self.showing()?);
        let is_idle = self.count(Label::Games)? == Some(0);
        let number = self.said.name_number.and_then(|(figure, _)| figure.number.whole());
        let name = self.said.name.as_deref().map(excerpt);
        Ok(Player { leader: Leader { row: self.row, name, strategy, showing }, number, is_idle })
    }

    /// A cell like `21 {14: 70, 19: 20}`, if it is a daring with a table and nothing else.
    pub fn settings(mut self) -> Option<Strategy> {
        self.label_the_rest(true).ok()?;
        let is_all = self.said.labelled.iter().all(|(label, _)| *label == Label::Daring)
            && !self.said.table.is_empty();
        self.strategy().ok()?.filter(|_| is_all)
    }
}
