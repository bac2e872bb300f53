//! Scripted deals.

use super::Outcome::{Bust, Draw, Loss, Win};
use super::*;

/// Deals these ranks in order: alsó, felső and király are `2`, `3` and `4`.
fn dealer(ranks: &str, rules: HouseRules) -> Dealer {
    let card = |(place, letter): (usize, char)| {
        let suit = Suit::ALL[ranks[..place].matches(letter).count()];
        Card::new(suit, Rank::ALL["234789XA".find(letter).unwrap()])
    };
    Dealer::new(Deck::giving_first(&ranks.char_indices().map(card).collect::<Vec<_>>()), rules)
}

#[test]
fn scripted_deals_end_as_the_rules_say() {
    let usual = HouseRules::default();
    let aces = |two_aces| usual.with_two_aces(two_aces);
    let values = |values: [u64; 8]| usual.with_values(&values).unwrap();
    let (stand, to_17, always) = ("100,2-20=0", "100,17-20=0", "100");
    for (ranks, rules, strategy, totals, outcomes) in [
        ("XX98", usual, stand, [19, 18], [Win, Loss]),
        ("X988", usual, stand, [18, 17], [Win, Loss]),
        ("X989", usual, stand, [18, 18], [Draw, Draw]),
        ("XX479", usual, to_17, [23, 17], [Bust, Win]),
        ("XX4498", usual, to_17, [23, 22], [Bust, Bust]),
        ("AXX92", usual, always, [21, 21], [Draw, Draw]),
        ("22337788", usual, to_17, [20, 20], [Draw, Draw]),
        ("AXA9", usual, to_17, [21, 19], [Win, Loss]),
        ("AXAA", usual, always, [21, 21], [Draw, Draw]),
        ("AXAA", aces(TwoAces::Best), always, [21, 21], [Win, Loss]),
        ("AAAA", aces(TwoAces::Best), always, [21, 21], [Draw, Draw]),
        ("AXA9", aces(TwoAces::Bust), to_17, [22, 19], [Bust, Win]),
        ("AX29A", aces(TwoAces::Best), to_17, [24, 19], [Bust, Win]),
        (
            "AXAX",
            values([2, 3, 4, 7, 8, 9, 10, 10]).with_two_aces(TwoAces::Best),
            stand,
            [20, 20],
            [Draw, Draw],
        ),
        ("X847X", usual.with_min_stand(15).unwrap(), stand, [24, 15], [Bust, Win]),
        ("XX23", values([1, 1, 2, 7, 8, 9, 10, 11]), stand, [11, 11], [Draw, Draw]),
    ] {
        let [mut first, mut second] = ["A", "B"].map(|name| Player::new(name, strategy.parse().unwrap()));
        let game = dealer(ranks, rules).play(&mut first, &mut second);
        let sides = [Side::First, Side::Second];
        assert_eq!(sides.map(|side| game.hand(side).total()), totals, "{ranks} {rules:?}");
        assert_eq!(sides.map(|side| game.outcome(side).unwrap()), outcomes, "{ranks} {rules:?}");
        for (player, outcome) in [first, second].iter().zip(outcomes) {
            assert_eq!((player.tally().count(outcome), player.tally().games()), (1, 1));
        }
    }
}

#[test]
fn a_player_who_declined_is_asked_again_only_under_that_rule() {
    use Side::{First, Second};
    for (ask_again, script) in [
        (false, &[(First, false), (Second, true), (Second, true), (Second, false)][..]),
        (
            true,
            &[
                (First, false),
                (Second, true),
                (First, true),
                (Second, false),
                (First, false),
                (Second, false),
            ],
        ),
        (true, &[(First, false), (Second, false)]),
    ] {
        let mut dealer = dealer("223344", HouseRules::default().with_ask_again(ask_again));
        let mut game = dealer.deal();
        for &(side, wants_card) in script {
            assert_eq!((game.asked(), game.outcome(side)), (Some(side), None));
            dealer.answer(&mut game, wants_card);
        }
        assert_eq!(game.asked(), None);
    }
}
