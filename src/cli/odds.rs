//! `odds`, `best-strategy` and `unbeatable`, and the house rule flags that `arena` shares with them.

use clap::{Args, ValueEnum};
use serde_json::{Map, json};

use super::output::{Failure, LANG, Outcome, Output};
use crate::messages::twenty_one::{greatest_edge, takes_a_card};
use crate::messages::{Say, excerpt, tr};
use crate::support::parallel::Progress;
use crate::twenty_one::best_strategy::best_strategy;
use crate::twenty_one::exact::Model;
use crate::twenty_one::unbeatable::unbeatable;
use crate::twenty_one::{HouseRules, Strategy, TwoAces};

#[derive(Clone, Copy, ValueEnum)]
enum Aces {
    #[value(name = "21")]
    TwentyOne,
    Best,
    Bust,
}

#[derive(Args)]
#[command(next_help_heading = "House rules")]
pub struct RuleFlags {
    /// The eight card values, alsó to ász [default: 2,3,4,7,8,9,10,11]
    #[arg(long, value_delimiter = ',')]
    values: Option<Vec<u64>>,
    /// What an opening hand of two aces counts as [default: 21]
    #[arg(long)]
    two_aces: Option<Aces>,
    /// A player must draw below this total
    #[arg(long, value_name = "N")]
    min_stand: Option<u64>,
    /// Ask both players in every round, until neither takes a card
    #[arg(long)]
    ask_again: bool,
    /// Shuffle only when the deck has run out
    #[arg(long)]
    deal_through: bool,
}

impl RuleFlags {
    /// `rules`, changed where a flag says so.
    pub fn over(&self, mut rules: HouseRules) -> Outcome<HouseRules> {
        if let Some(values) = &self.values {
            rules = rules.with_values(values)?;
        }
        if let Some(total) = self.min_stand {
            rules = rules.with_min_stand(total)?;
        }
        let two_aces = self.two_aces.map_or(rules.two_aces(), |aces| match aces {
            Aces::TwentyOne => TwoAces::TwentyOne,
            Aces::Best => TwoAces::Best,
            Aces::Bust => TwoAces::Bust,
        });
        let (again, through) =
            (self.ask_again || rules.asks_again(), self.deal_through || rules.deals_through());
        Ok(rules.with_two_aces(two_aces).with_ask_again(again).with_deal_through(through))
    }

    fn model(&self) -> Outcome<(Model, String)> {
        let rules = self.over(HouseRules::default())?;
        Ok((Model::new(&rules).ok_or_else(|| Failure::Said(tr!(LANG, "no-exact-figures")))?, rules.say(LANG)))
    }
}

fn no_search() -> Failure {
    Failure::Said(tr!(LANG, "no-strategy-search"))
}

pub fn strategy(text: &str) -> Outcome<Strategy> {
    text.parse().map_err(|error| Failure::Said(format!("strategy “{}”: {error}", excerpt(text))))
}

#[derive(Args)]
pub struct Odds {
    /// A strategy: a daring, then any exceptions by total, as in 50,14=70,17-20=0
    a: String,
    /// The opponent's strategy
    b: String,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Odds {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (a, b, (model, rules)) = (strategy(&self.a)?, strategy(&self.b)?, self.rules.model()?);
        let (odds, totals) = (model.odds(&a, &b), model.totals(&a, &b));
        let outcomes = [("win", odds.win), ("draw", odds.draw), ("loss", odds.loss), ("bust", odds.bust)];
        let standing = totals.standing.iter().enumerate().filter(|(_, chance)| **chance > 0.0);
        let totals = standing
            .map(|(total, &chance)| (total.to_string(), chance))
            .chain([("bust".to_owned(), totals.bust)]);
        if self.json {
            let totals: Map<_, _> = totals.map(|(total, chance)| (total, json!(chance))).collect();
            return out.json(&json!({
                "win": odds.win, "draw": odds.draw, "loss": odds.loss, "bust": odds.bust, "totals": totals, "rules": rules,
            }));
        }
        out.line(format!("A takes a card: {}\nB takes a card: {}", a.say(LANG), b.say(LANG)))?;
        out.line(format!("A against B, exactly. Rules: {rules}\n"))?;
        out.table("lr", &[], outcomes.map(|(name, chance)| vec![name.to_owned(), LANG.percent(chance, 2)]))?;
        out.line("")?;
        out.table(
            "rr",
            &["Total", "Chance"],
            totals.map(|(total, chance)| vec![total, LANG.percent(chance, 2)]),
        )
    }
}

#[derive(Args)]
pub struct BestStrategy {
    /// The strategies of the field; each is met equally often
    #[arg(required = true, value_name = "STRATEGY")]
    field: Vec<String>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl BestStrategy {
    pub fn run(self, out: &mut Output) -> Outcome {
        let field = self.field.iter().map(|text| strategy(text)).collect::<Outcome<Vec<_>>>()?;
        let (model, rules) = self.rules.model()?;
        let best = best_strategy(&model, &model.prospects(&field).ok_or_else(no_search)?);
        if self.json {
            return out
                .json(&json!({"strategy": best.strategy.to_string(), "win": best.win, "rules": rules}));
        }
        out.line(format!(
            "{} wins {} of its games against this field.\nIt takes a card: {}\nRules: {rules}",
            best.strategy,
            LANG.percent(best.win, 2),
            best.strategy.say(LANG)
        ))
    }
}

#[derive(Args)]
pub struct Unbeatable {
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    rules: RuleFlags,
}

impl Unbeatable {
    pub fn run(self, out: &mut Output) -> Outcome {
        let (model, rules) = self.rules.model()?;
        let found = unbeatable(&model, &Progress::default()).ok_or_else(no_search)?;
        if self.json {
            return out
                .json(&json!({"strategy": found.strategy.to_string(), "edge": found.edge, "rules": rules}));
        }
        let (words, edge) = (takes_a_card(LANG, &found.strategy), greatest_edge(LANG, &found));
        out.line(format!("{}\n{words}\n{edge}\nRules: {rules}", found.strategy))
    }
}
