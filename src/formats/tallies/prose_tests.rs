use super::list::List;
use super::read::read;
use crate::messages::{Language, Say};
use crate::twenty_one::check::{Leader, Showing};

/// Each player as `name|strategy|showing`.
fn players(text: &str) -> String {
    let leaders = match read(text.as_bytes()).map(|tallies| tallies.list) {
        Ok(List::Best(leaders)) => leaders,
        Ok(List::Everyone(records)) => records.into_iter().map(Leader::from).collect(),
        Err(error) => return error.say(Language::English),
    };
    let player = |Leader { name, strategy, showing, .. }| {
        let showing = match showing {
            Some(Showing::Counts { wins, games, .. }) => format!("{wins}/{games}"),
            Some(Showing::Rate { rate, .. }) => format!("{rate:.3}"),
            None => String::new(),
        };
        format!(
            "{}|{}|{showing}",
            name.unwrap_or_default(),
            strategy.map_or("?".to_owned(), |it| it.to_string())
        )
    };
    leaders.into_iter().map(player).collect::<Vec<_>>().join("; ")
}

fn assert_all(cases: &[(&str, &str)], fits: fn(&str, &str) -> bool) {
    let misread: Vec<_> = cases
        .iter()
        .map(|(text, due)| (text, due, players(text)))
        .filter(|(_, due, got)| !fits(got, due))
        .collect();
    assert!(misread.is_empty(), "{misread:#?}");
}

#[test]
fn a_player_is_read_from_a_line_as_students_print_it() {
    let cases = [
        ("21 {14: 70, 19: 20}", "|21,14=70,19=20|"),
        ("Játékos 15: merészség: 60, nyert/összes: 475/788", "Játékos 15|60|475/788"),
        (
            "1. hely: AdvJátékos 3 (merészség: 21 {14: 70, 19: 20}) arány: 0,603",
            "AdvJátékos 3|21,14=70,19=20|0.603",
        ),
        ("#1 Player 7 (daring 23%) - win ratio 60.3% (475/788)", "Player 7|23|475/788"),
        ("1) Jatekos15 - mereszseg=60 - nyeresi arany=60,3 %", "Jatekos15|60|0.603"),
        ("3. 14. játékos: merészség 20, 54,3%", "14. játékos|20|0.543"),
        ("7. játékos merészsége: 45%, nyert: 475 / összes: 788", "7. játékos|45|475/788"),
        ("1st: Anna, 60% daring, won 475 of 788 games", "Anna|60|475/788"),
        ("P3 win%=60.3 daring=60", "P3|60|0.603"),
        ("2. játékos: 60%-os merészség, nyert 475 játékot 788-ból", "2. játékos|60|475/788"),
        ("daring 0.5 {5: 1, 14: 0.7}", "|50,5=100,14=70|"),
        ("merészség: 50, merészség[14]=70", "|50,14=70|"),
        ("\u{1b}[1;32mAnna\u{1b}[0m 60 \u{1b}[31m475/788\u{1b}[0m", "Anna|60|475/788"),
        ("Anna 60 475 wins 788 games", "Anna|60|475/788"),
        ("Anna 60 0.6027918781725888", "Anna|60|0.603"),
        ("1 Player_3 60 475/788", "Player_3|60|475/788"),
        ("Player 15: 60 -> 60.3%", "Player 15|60|0.603"),
        ("Player(daring=0.6, win_rate=0.603)", "Player|60|0.603"),
        ("Merészség 20: 54%", "|20|0.540"),
        ("merészség: 60, nyertes játék száma/összes játék száma: 0.60", "|60|0.600"),
        ("daring 60 won/lost/games: 475/290/788", "|60|475/788"),
        ("daring: 60, wins: 60.3%, bust rate: 20%", "|60|0.603"),
        ("AdvJatekos [alap=50, {14=70, 19=20, 21=0}] 0.603", "AdvJatekos|50,14=70,19=20|0.603"),
        ("Adv 2: default 50, [(14, 70), (19, 20)], ratio 0.603", "Adv 2|50,14=70,19=20|0.603"),
        ("Merészség: 50 [14,70] [19,20] Arány: 0,603", "|50,14=70,19=20|0.603"),
        ("merészség: 50, beállítások: 14:70% 17-20:0%", "|50,14=70,17-20=0|"),
        ("daring: 50, wins: 475, games: 788, table: {'14': 70}", "|50,14=70|475/788"),
        ("daring 9 [9,9,9,9,9,9,9,9,9,9,9,9,9,9,70,9,9,9,9,9,9,0]", "|9,2-13=9,14=70,15-20=9|"),
        ("AdvJátékos 21 {14: 70, 19: 20} 0.603", "AdvJátékos 21|?|0.603"),
        ("AdvPlayer 2: daring 50, rate 0.603", "AdvPlayer 2|?|0.603"),
        ("Játékos 23: merészség 50, arány 0.603", "Játékos 23|?|0.603"),
    ];
    assert_all(&cases, |got, due| got == due);
}

#[test]
fn players_are_read_over_several_lines_and_among_titles_and_remarks() {
    let both = "A|50,14=70,19=20|0.603; B|23|0.540";
    let cases = [
        (
            "1. A merészség: 50 arány: 60.3%\n   14 -> 70%\n   19 -> 20%\n2. B merészség: 23 arány: 54.0%",
            both,
        ),
        (
            "Név: A\nAlap merészség: 50\n14-es összegnél: 70%\n19-nél 20%\nArány: 0,603\n\nNév: B\nMerészség: 23\nArány: 0,54",
            both,
        ),
        (
            "1. A\n  ratio: 0.603\n  daring: 50\n  settings:\n    total 14: daring 70\n    at 19: 20\n2. B\n  ratio: 0.54\n  daring: 23",
            both,
        ),
        (
            "1. A 0.603 daring 50\n  Finomhangolás: {14: 70, 19: 20}\n2. B 0.54 daring 23\nKész, 12 ms alatt.",
            both,
        ),
        (
            "10000 játék után a legjobb 5:\nHely  Név  Arány  Merészség\n1  A  60.3%  50 {14: 70, 19: 20}\n2  B  54%  23%",
            both,
        ),
        ("name,daring,ratio\nA,\"50,14=70,19=20\",0.603\nB,23,0.54", both),
        (
            "daring: 80\ndaring: 23\nTop 5\nA: 50 {14: 70,\n 19: 20} 0.603\nB: 23 0.54",
            "A|50,14=70,19=20|0.603; B|23|0.540",
        ),
        ("name  daring  wins  games\nA  21 {14: 70, 19: 20}  475  788", "A|21,14=70,19=20|475/788"),
        ("daring wins games\n21 {14: 70, 19: 20} 475 788", "|21,14=70,19=20|475/788"),
        ("Összes játék: 10000\nMerészség: 23\nNyert: 450\nÖsszes: 828\n\nFutási idő: 12", "|23|450/828"),
        ("Player 4\n  daring: 23\n  Record so far: 450/828", "Player 4|23|450/828"),
        ("daring 23\nrate 0.54\n-----\n14: 70\ndaring 50\nrate 0.6", "|23|0.540; |50,14=70|0.600"),
        ("daring;table;wins;games\n21;{14: 70};475;788\n30;{};400;788", "|21,14=70|475/788; |30|400/788"),
        ("Az 5 legjobb merészsége:\n23%\n21 {14: 70}\n31", "|23|; |21,14=70|; |31|"),
        ("1: 23\n2: 25\n3: 21 {4: 100}\n4: 31\n5: 20", "|23|; |25|; |21,4=100|; |31|; |20|"),
    ];
    assert_all(&cases, |got, due| got == due);
}

#[test]
fn a_figure_that_could_mean_two_things_is_refused_with_its_line() {
    let cases = [
        ("daring 20, 0.5\n54% 23%", "line 2, “54%”: it is not clear"),
        ("1. Player 3: 54%", "line 1, “54%”: it is not clear"),
        ("1. Player 23 0.54", "line 1, “1. Player 23 0.54”: this player has no daring"),
        ("60 475 788", "“475”: it is not clear"),
        ("daring 60, W/L: 475/290", "“475”: it is not clear"),
        ("daring 60, score: 0.6", "“0.6”: it is not clear"),
        ("daring 60, 475/788, 62.1%", "“62.1%”: this is not 475 wins"),
        ("daring 60, wins 475", "but not the games"),
        ("daring 60, 788/475", "more wins"),
        ("daring 60, rate 160%", "“160%”: expected a win rate"),
        ("daring 60, 0.6\n  17-től 0%", "line 2"),
        ("daring 60, 0.6\n  from 17 on only 10", "line 2"),
        ("daring 60, 0.6\n  stands at 17", "line 2, “17”"),
        ("daring 60, 0.6\n  total >= 17: 0", "line 2"),
        ("Kata: merészség: 60, arány: 0.6, megáll: 17", "“17”: it is not clear"),
        ("daring 60, 0.6, >=17: 0", "line 1"),
        ("daring 60 {14: 70}\n{14: 20}", "line 2, “20”: the total 14"),
        ("daring 60 {14: 170}", "“170”: the daring at a total"),
        ("daring 60 [70, 60, 50, 40]", "it is not clear"),
        ("Hello, world", "no player"),
    ];
    assert_all(&cases, |got, due| got.contains(due));
}

#[test]
fn everyone_is_read_once_though_the_best_five_stand_beside_them() {
    let lines: Vec<String> = (20..45).map(|daring| format!("daring: {daring}, won: 300/800\n")).collect();
    let (all, five) = (lines.concat(), lines[..5].concat());
    for text in [
        format!("{all}The winners\n{five}"),
        format!("Top 5\n{five}The rest\n{all}"),
        format!("A legjobb öt:\n20\n21\n22\n23\n24\nMinden játékos:\n{all}"),
    ] {
        let tallies = read(text.as_bytes()).unwrap();
        assert!(matches!(tallies.list, List::Everyone(records) if records.len() == 25), "{text}");
        assert_eq!(tallies.passed_over.len(), 5);
    }
}

proptest::proptest! {
    #[test]
    fn no_line_makes_it_panic(parts in proptest::collection::vec("daring|won|of|játékos|hely|top|at|arány|-nél|[0-9]{1,3}|[ ,.:=%#_/(){}\\[\\]\t\n→\u{a0}-]|  ", 0..40)) {
        if let Ok(List::Best(leaders)) = read(parts.concat().as_bytes()).map(|tallies| tallies.list) {
            assert!(leaders.iter().filter_map(|leader| leader.showing).all(|it| (0.0..=1.0).contains(&it.rate())));
        }
    }
}
