//! `check arena`.

use std::io::Read;
use std::path::{Path, PathBuf};

use clap::Args;
use serde_json::{Value, json};

use crate::cli::output::{Failure, LANG, Outcome, Output, tell, with_progress};
use crate::formats::{Limit, tallies};
use crate::messages::{Say, arena_check as words};
use crate::storage::read;
use crate::twenty_one::check::{Record, Verdict, Wins};
use crate::twenty_one::{HouseRules, TwoAces};

#[derive(Args)]
pub struct Check {
    /// A row for each player with daring (or strategy), wins and games; - is standard input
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
    let player = |(record, wins): (&Record, Wins)| {
        json!({
            "row": record.row, "name": record.name, "strategy": record.strategy.to_string(),
            "games": record.games, "wins": wins.got, "expected": wins.expected, "deviations": wins.deviations(),
        })
    };
    let everyone = verdict.shown.fit.everyone;
    json!({
        "passed": verdict.passes(), "players": verdict.records.len(), "games": verdict.games,
        "fits": verdict.fitting.iter().map(reading).collect::<Vec<_>>(),
        "compared_with": reading(&verdict.shown.rules), "wins": everyone.got, "expected": everyone.expected,
        "furthest": verdict.furthest().into_iter().map(player).collect::<Vec<_>>(),
    })
}

fn for_people(verdict: &Verdict, out: &mut Output) -> Outcome {
    out.line(format!("{} ({}).\n", words::headline(LANG, verdict), words::size(LANG, verdict)))?;
    let (title, readings) = words::findings(LANG, verdict);
    out.line(format!("{title}:\n  {}\n", readings.join("\n  ")))?;
    out.line(format!("{}:", words::table_title(LANG, verdict)))?;
    let header = words::table_header(LANG);
    let rows = words::table_rows(LANG, verdict).into_iter().map(Vec::from);
    out.table("llrrrr", &header.each_ref().map(String::as_str), rows)?;
    out.line(format!("\n{}", words::caveats(LANG, verdict).join("\n")))
}
