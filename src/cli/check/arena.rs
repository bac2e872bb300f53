//! `check arena`.

use std::path::PathBuf;

use clap::Args;
use serde_json::{Map, Value, json};

use crate::cli::output::{Failure, LANG, Outcome, Output, tell, with_progress};
use crate::formats::tallies;
use crate::messages::Say;
use crate::messages::arena_check::Account;
use crate::twenty_one::check::{
    BestFive, Count, CountFit, Judgement, Leader, Mistake, Record, Showing, Verdict,
};
use crate::twenty_one::{self, HouseRules, TwoAces};

#[derive(Args)]
pub struct Check {
    /// What the program printed: its best five with their daring settings, or everyone with their wins and games too; - is standard input
    file: PathBuf,
    /// Print JSON
    #[arg(long)]
    json: bool,
}

impl Check {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (bytes, name) = super::printed(&self.file)?;
        let report = with_progress(|progress| tallies::check(&bytes, LANG, progress))?;
        for note in &report.notes {
            tell("note", note);
        }
        let verdict = report.judgement.map_err(|fault| Failure::Said(LANG.at(&name, fault)))?;
        let account = verdict.account(LANG);
        let printed =
            if self.json { out.json(&as_json(&verdict, &account)) } else { for_people(account, out) };
        let unfit = || Failure::Said("the results fit no reading of the rules".to_owned());
        super::conclude(out, printed, (!verdict.passes()).then(unfit))
    }
}

fn as_json(judgement: &Judgement, account: &Account) -> Value {
    let mut keys = match judgement {
        Judgement::Everyone(verdict) => of_everyone(verdict),
        Judgement::BestFive(verdict) => of_best_five(verdict),
    };
    keys["passed"] = json!(judgement.passes());
    keys["verdict"] = json!(account.summary());
    keys["mistakes"] = judgement.mistakes().iter().map(mistake_key).collect();
    keys["faults"] = json!(if judgement.passes() { &[] } else { &account.findings[..] });
    keys
}

fn reading(rules: &HouseRules) -> Value {
    let two_aces = match rules.two_aces() {
        TwoAces::TwentyOne => "21",
        TwoAces::Best => "best",
        TwoAces::Bust => "bust",
    };
    json!({
        "rules": rules.say(LANG), "values": rules.values(), "two_aces": two_aces,
        "min_stand": rules.min_stand(), "ask_again": rules.asks_again(), "deal_through": rules.deals_through(),
    })
}

fn of_best_five(verdict: &BestFive) -> Value {
    let player = |(leader, typical): (&Leader, &Option<f64>)| {
        let wins = if let Some(Showing::Counts { wins, .. }) = leader.showing { Some(wins) } else { None };
        json!({
            "row": leader.row, "name": leader.name, "strategy": leader.strategy.map(|it| it.to_string()),
            "wins": wins, "games": leader.showing.and_then(Showing::games),
            "win_rate": leader.showing.map(Showing::rate), "usual_rate": typical,
        })
    };
    json!({
        "list": "best_five", "players": verdict.leaders.len(),
        "fits": verdict.fitting.iter().map(reading).collect::<Value>(), "compared_with": reading(&verdict.shown),
        "best_five": verdict.leaders.iter().zip(&verdict.typical).map(player).collect::<Value>(),
        "suspected": verdict.suspected.as_ref().map(mistake_key),
        "not_ruled_out": verdict.not_ruled_out.iter().map(mistake_key).collect::<Value>(),
    })
}

fn of_everyone(verdict: &Verdict) -> Value {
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
        "list": "everyone", "suspected": verdict.suspected().as_ref().map(mistake_key),
        "players": verdict.records.len(), "games": verdict.games,
        "fits": verdict.fitting.iter().map(reading).collect::<Vec<_>>(),
        "compared_with": reading(&verdict.shown.rules), "wins": wins.everyone.got, "expected": wins.everyone.expected,
        "furthest": furthest(wins), "counts": verdict.shown.counts.iter().map(count).collect::<Map<_, _>>(),
        "both_bust": if verdict.shown.both_bust_is_a_draw { "draw" } else { "bust" },
        "miscounted_rows": verdict.miscounted().map(|record| record.row).collect::<Vec<_>>(),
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
        Mistake::BustCanWin => "bust_can_win",
        Mistake::OneCardAtMost => "one_card_at_most",
        Mistake::FirstWinsTies => "first_wins_ties",
        Mistake::DaringReversed => "daring_reversed",
        Mistake::WorstFive => "worst_five",
    }
}

fn for_people(account: Account, out: &mut Output) -> Outcome {
    out.line(format!("{} ({}).", account.headline, account.size))?;
    for finding in account.findings {
        out.line(finding)?;
    }
    out.line(format!("\n{}:\n  {}\n", account.readings_title, account.readings.join("\n  ")))?;
    out.line(format!("{}:", account.table_title))?;
    let mut rows = account.table.into_iter();
    let header = rows.next().unwrap_or_default();
    out.table("llrrrr", &header.each_ref().map(String::as_str), rows.map(Vec::from))?;
    if account.caveats.is_empty() { Ok(()) } else { out.line(format!("\n{}", account.caveats.join("\n"))) }
}
