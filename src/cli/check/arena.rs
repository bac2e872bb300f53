//! `check arena`.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Map, Value, json};

use crate::cli::output::{Failure, LANG, Outcome, Output, tell, with_progress};
use crate::formats::{Limit, tallies};
use crate::messages::{Say, arena_check as words};
use crate::storage::read;
use crate::twenty_one::check::{Count, CountFit, Mistake, Record, Verdict};
use crate::twenty_one::{self, HouseRules, TwoAces};

#[derive(Args)]
pub struct Check {
    /// A row for each player with daring (or strategy), wins and games, and any of busts, losses and draws; - is standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    /// The results, and what to call them in a message.
    fn source(&self) -> Outcome<(Vec<u8>, String)> {
        if self.file != Path::new("-") {
            return Ok((read::sheet_bytes(&self.file)?, self.file.display().to_string()));
        }
        let (mut bytes, name) = (Vec::new(), "standard input");
        let read = std::io::stdin().lock().take(Limit::CardSet.bytes() as u64 + 1).read_to_end(&mut bytes);
        read.map_err(|error| Failure::Said(LANG.at(name, error.to_string())))?;
        Ok((bytes, name.to_owned()))
    }

    pub fn run(self, out: &mut Output) -> Outcome {
        let (bytes, name) = self.source()?;
        let refused = |error: &dyn Say| Failure::Said(LANG.at(&name, error.say(LANG)));
        let tallies = tallies::read(&bytes).map_err(|error| refused(&error))?;
        for note in tallies.notes(LANG) {
            tell("note", &note);
        }
        let verdict = with_progress(|progress| Verdict::on(tallies.records, progress).transpose())?
            .map_err(|error| refused(&error))?;
        let printed = if self.json { out.json(&as_json(&verdict)) } else { for_people(&verdict, out) };
        let printed = printed.and_then(|()| out.flush());
        // A closed pipe must not turn a failure into a success.
        if verdict.passes() {
            printed
        } else {
            Err(Failure::Said("the results fit no reading of the rules".to_owned()))
        }
    }
}

fn as_json(verdict: &Verdict) -> Value {
    let reading = |rules: &HouseRules| {
        let two_aces = match rules.two_aces() {
            TwoAces::TwentyOne => "21",
            TwoAces::Best => "best",
            TwoAces::Bust => "bust",
        };
        json!({
            "rules": rules.say(LANG), "values": rules.values(), "two_aces": two_aces,
            "min_stand": rules.min_stand(), "ask_again": rules.asks_again(), "deal_through": rules.deals_through(),
        })
    };
    let furthest = |of: &CountFit| {
        let player = |(record, count): (&Record, Count)| {
            json!({
                "row": record.row, "name": record.name, "strategy": record.strategy.to_string(),
                "games": record.games, count_key(of): count.got, "expected": count.expected,
                "deviations": count.deviations,
            })
        };
        verdict.furthest(of).into_iter().map(player).collect::<Vec<_>>()
    };
    let count = |of: &CountFit| {
        let Count { got, expected, deviations } = of.everyone;
        let count = json!({
            "fits": of.holds, "got": got, "expected": expected, "deviations": deviations, "furthest": furthest(of),
        });
        (count_key(of).to_owned(), count)
    };
    let wins = verdict.wins();
    json!({
        "passed": verdict.passes(), "players": verdict.records.len(), "games": verdict.games,
        "fits": verdict.fitting.iter().map(reading).collect::<Vec<_>>(),
        "compared_with": reading(&verdict.shown.rules), "wins": wins.everyone.got, "expected": wins.everyone.expected,
        "furthest": furthest(wins), "counts": verdict.shown.counts.iter().map(count).collect::<Map<_, _>>(),
        "both_bust": if verdict.shown.both_bust_is_a_draw { "draw" } else { "bust" },
        "miscounted_rows": verdict.miscounted().map(|record| record.row).collect::<Vec<_>>(),
        "mistakes": verdict.mistakes.iter().map(mistake_key).collect::<Vec<_>>(),
        "faults": words::faults(LANG, verdict),
    })
}

fn count_key(count: &CountFit) -> &'static str {
    match count.of {
        twenty_one::Outcome::Win => "wins",
        twenty_one::Outcome::Bust => "busts",
        twenty_one::Outcome::Loss => "losses",
        twenty_one::Outcome::Draw => "draws",
    }
}

fn mistake_key(mistake: &Mistake) -> &'static str {
    match mistake {
        Mistake::CardValues(_) => "card_values",
        Mistake::BustAsLoss => "bust_as_loss",
        Mistake::BustAlsoAsLoss => "bust_also_as_loss",
        Mistake::LossAsBust => "loss_as_bust",
        Mistake::BustsAndLossesSwapped => "busts_and_losses_swapped",
        Mistake::BothBustAsWin => "both_bust_as_win",
        Mistake::BothBustAsLoss => "both_bust_as_loss",
        Mistake::BothBustUncounted => "both_bust_uncounted",
        Mistake::DrawAsWin => "draw_as_win",
        Mistake::DrawAsLoss => "draw_as_loss",
        Mistake::NoDraws => "no_draws",
    }
}

fn for_people(verdict: &Verdict, out: &mut Output) -> Outcome {
    out.line(format!("{} ({}).", words::headline(LANG, verdict), words::size(LANG, verdict)))?;
    for fault in words::faults(LANG, verdict) {
        out.line(fault)?;
    }
    let (title, readings) = words::findings(LANG, verdict);
    out.line(format!("\n{title}:\n  {}\n", readings.join("\n  ")))?;
    out.line(format!("{}:", words::table_title(LANG, verdict)))?;
    let header = words::table_header(LANG);
    let rows = words::table_rows(LANG, verdict).into_iter().map(Vec::from);
    out.table("llrrrr", &header.each_ref().map(String::as_str), rows)?;
    let caveats = words::caveats(LANG, verdict);
    if caveats.is_empty() { Ok(()) } else { out.line(format!("\n{}", caveats.join("\n"))) }
}
