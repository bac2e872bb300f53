//! The balance reports that a set keeps.

use super::files::report::{CardReportFile, FindingFile, PairFile, ReportFile};
use super::mirror::mirror;
use crate::abilities::MOST_PLAYERS;
use crate::abilities::balance::{CardReport, Finding, Pair, Report, SeatReport, Worth};
use crate::abilities::game::Settings;

mirror!(FindingFile of Finding { Decisive, DecisivePair, Unplayable, NeverUnlocked, UnlocksOthers, Useless, TooFewGames, NotJudged });

pub(super) fn write(report: &Report) -> ReportFile {
    let card = |card: &CardReport| CardReportFile {
        name: card.name.clone(),
        worth: (card.worth.mean, card.worth.error),
        drawn: card.drawn,
        played: card.played,
        mean_gain: card.mean_gain,
        win_rate: card.win_rate,
        finding: card.finding.map(Into::into),
    };
    let Report { settings: Settings { hand, rounds }, games, deals, seed, rules, tie_rate, .. } = *report;
    let seats = report.seats.iter().map(|seat| (seat.bot.into(), seat.win_rate)).collect();
    ReportFile {
        hand,
        rounds,
        games,
        deals,
        seed,
        rules,
        tie_rate,
        seats,
        cards: report.cards.iter().map(card).collect(),
        pairs: report
            .pairs
            .iter()
            .cloned()
            .map(|Pair { names, worth, seats }| PairFile { names, worth: (worth.mean, worth.error), seats })
            .collect(),
        further: report.further.iter().map(write).collect(),
    }
}

/// `None` for figures that no games could give. The cards are worth more than their report, so the set still opens.
pub(super) fn read(file: ReportFile) -> Option<Report> {
    let ReportFile { hand, rounds, games, deals, seed, rules, tie_rate, seats, cards, pairs, further } = file;
    let rates = seats.iter().map(|seat| seat.1).chain([tie_rate]);
    let mut rates = rates.chain(
        cards.iter().flat_map(|card| [card.worth.0.abs(), card.worth.1, card.win_rate.unwrap_or(0.0)]),
    );
    if !(2..=MOST_PLAYERS).contains(&seats.len()) || !rates.all(|rate| (0.0..=1.0).contains(&rate)) {
        return None;
    }
    let card =
        |CardReportFile { name, worth: (mean, error), drawn, played, mean_gain, win_rate, finding }| {
            CardReport {
                name,
                worth: Worth { mean, error },
                drawn,
                played,
                mean_gain: mean_gain.filter(|gain| gain.is_finite()),
                win_rate,
                finding: finding.map(Into::into),
            }
        };
    let seats = seats.into_iter().map(|(bot, win_rate)| SeatReport { bot: bot.into(), win_rate }).collect();
    let (settings, cards) = (Settings { hand, rounds }, cards.into_iter().map(card).collect());
    let pair =
        |PairFile { names, worth: (mean, error), seats }| Pair { names, worth: Worth { mean, error }, seats };
    let (pairs, further) =
        (pairs.into_iter().map(pair).collect(), further.into_iter().map(read).collect::<Option<_>>()?);
    let report = Report { settings, games, deals, seed, tie_rate, seats, cards, rules, pairs, further };
    report.further.iter().all(|other| other.cards.len() == report.cards.len()).then_some(report)
}
