//! Every speed figure of the manual, a line each: `cargo bench --no-default-features`.
//!
//! Each is the median of several runs. The arena is timed beside `benches/plain21.cpp`, built here
//! with `g++ -O2`, or beside the program that `PAKLI_BASELINE` names, which must play as many games
//! of 21 as its argument says.

use std::error::Error;
use std::hint::black_box;
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};
use std::{env, fs};

use pakli::internal::workloads::{self, Cards, LongSession};
use pakli::pile::best_order;
use pakli::twenty_one::{Arena, HouseRules, SettingError, Strategy};

type Outcome = Result<(), Box<dyn Error>>;

/// Peak memory belongs to a whole process, so the benchmark runs itself again with this flag.
const MEMORY_FLAG: &str = "--memory-after";
/// With a number of games, it measures only how open a game of two planners is at half time.
const HALF_TIME_FLAG: &str = "--half-time";
/// With a file, it prints that, and gives the time and the peak memory.
const PRINT_FLAG: &str = "--print";
/// Times only reading and printing cards.
const CARDS_FLAG: &str = "--cards";
/// Times only the card table.
const TABLE_FLAG: &str = "--table";

fn main() -> Outcome {
    let arena = Arena::new(workloads::default_roster(), HouseRules::default())?;
    if let Some(games) = env::args().skip_while(|argument| argument != MEMORY_FLAG).nth(1) {
        black_box(arena.run(games.parse()?, 1, 2, &Default::default()));
        print!("{}", peak_memory().unwrap_or_else(|| "not known on this system".to_owned()));
        return Ok(());
    }
    if let Some(games) = env::args().skip_while(|argument| argument != HALF_TIME_FLAG).nth(1) {
        let (rate, [low, high]) = workloads::half_time_leader_wins(games.parse()?);
        let [rate, low, high] = [rate, low, high].map(|share| 100.0 * share);
        report("the leader at half time wins", format!("{rate:.1}%, 95% range {low:.1} to {high:.1}"));
        return Ok(());
    }
    if env::args().any(|argument| argument == TABLE_FLAG) {
        card_table();
        return Ok(());
    }
    if let Some(file) = env::args().skip_while(|argument| argument != PRINT_FLAG).nth(1) {
        let took = time(|| workloads::print(file.as_ref()));
        print!("{took:.1?}, {}", peak_memory().unwrap_or_default());
        return Ok(());
    }
    let folder = tempfile::tempdir()?;
    if env::args().any(|argument| argument == CARDS_FLAG) {
        return import(folder.path()).and_then(|()| photographs(folder.path()));
    }
    arena_speed(&arena, baseline(folder.path()))?;
    exact_odds()?;
    card_table();
    pile_game(folder.path())?;
    import(folder.path())?;
    for moves in [1_000, 10_000, 100_000].into_iter() {
        session(moves, folder.path());
    }
    photographs(folder.path())?;
    arena_memory()
}

/// `None`, after saying why, where the C++ program cannot be built.
fn baseline(folder: &Path) -> Option<Command> {
    if let Some(program) = env::var_os("PAKLI_BASELINE") {
        return Some(Command::new(program));
    }
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/plain21.cpp");
    let program = folder.join("plain21").with_extension(env::consts::EXE_EXTENSION);
    match output_of(Command::new("g++").arg("-O2").arg(source).arg("-o").arg(&program)) {
        Ok(_) => Some(Command::new(program)),
        Err(why) => {
            report("baseline", format!("not timed: {why}"));
            None
        }
    }
}

/// The four take turns, so that a machine whose speed drifts is fair to each.
fn arena_speed(arena: &Arena, mut baseline: Option<Command>) -> Outcome {
    const GAMES: u64 = 50_000_000;
    const BASELINE_GAMES: u64 = 2_000_000;
    let on = |threads| time(|| arena.run(GAMES, 1, threads, &Default::default()));
    let again = Arena::new(workloads::default_roster(), HouseRules::default().with_ask_again(true))?;
    let asking_again = || time(|| again.run(GAMES, 1, 1, &Default::default()));
    if let Some(command) = &mut baseline {
        output_of(command.arg(BASELINE_GAMES.to_string()))?;
    }
    let rounds: Vec<[Duration; 4]> = (0..11)
        .map(|_| [on(1), on(2), time(|| baseline.as_mut().map(Command::output)), asking_again()])
        .collect();
    let rate_of = |place: usize, games| rate(games, median(rounds.iter().map(|round| round[place])));
    let (one, two, plain) = (rate_of(0, GAMES), rate_of(1, GAMES), rate_of(2, BASELINE_GAMES));
    report("arena, one thread", format!("{:.1} million games/s", one / 1e6));
    report("arena, two threads", format!("{:.1} million games/s, {:.2} times one", two / 1e6, two / one));
    let again = rate_of(3, GAMES);
    report("arena, ask again, one thread", format!("{:.1} million games/s", again / 1e6));
    if baseline.is_some() {
        let figure = format!(
            "{:.2} million games/s; one thread is {:.1} times that, and {:.1} under ask again",
            plain / 1e6,
            one / plain,
            again / plain
        );
        report("baseline", figure);
    }
    Ok(())
}

fn arena_memory() -> Outcome {
    for power in [4, 9] {
        let games = 10_u64.pow(power).to_string();
        let peak = output_of(Command::new(env::current_exe()?).args([MEMORY_FLAG, &games]))?;
        report(&format!("arena, peak memory for 10^{power} games"), peak);
    }
    Ok(())
}

fn exact_odds() -> Outcome {
    let roster: Vec<Strategy> = workloads::default_roster().iter().map(|player| *player.strategy()).collect();
    // No two play alike, since those who do would share their sums.
    let advanced = |n: u64| Strategy::new(20 + n % 50)?.with(2..=11, 100)?.with(14..=14, 5 * (n / 50));
    let crowd = (0..1_000).map(advanced).collect::<Result<Vec<_>, SettingError>>()?;
    let (usual, again) = (HouseRules::default(), HouseRules::default().with_ask_again(true));
    report_time("exact odds, default roster", median_of(51, || workloads::exact_odds(&roster, &usual)));
    report_time(
        "exact odds, 1,000 different players",
        median_of(7, || workloads::exact_odds(&crowd, &usual)),
    );
    // The slowest kind of opponent has a daring of their own at every total.
    let falling =
        (2..=20).try_fold(Strategy::new(50)?, |own, total| own.with(total..=total, 99 - 4 * total))?;
    report_time("ask again, a duel", median_of(51, || workloads::exact_duel(&roster[0], &falling, &again)));
    report_time("ask again, default roster", median_of(11, || workloads::exact_odds(&roster, &again)));
    report_time("ask again, the curve", median_of(5, || workloads::exact_curve(&roster, &again)));
    report_time("unbeatable strategy", median_of(51, workloads::unbeatable_strategy));
    report_time("best strategy", median_of(51, || workloads::best_strategy_against(&roster)));
    Ok(())
}

fn card_table() {
    let per_second = |games, time| format!("{:.0} games/s", rate(games, time));
    for (cards, name) in [(Cards::Plain, "plain"), (Cards::BuiltIn, "built-in")] {
        let greedy = median_of(5, workloads::four_greedy_bots(cards, 50_000));
        report(&format!("four greedy bots, {name}"), per_second(50_000, greedy));
        let planner = median_of(3, workloads::planner_against_greedy(cards, 100));
        report(&format!("planner against greedy, {name}"), per_second(100, planner));
    }
    report_time("balance report, 2 to 6 seats", median_of(3, workloads::balance_report));
    report_time("suggest changes for three cards", median_of(1, workloads::tuning));
    for (players, hand, rounds) in [(2, 4, 12), (5, 4, 10), (6, 50, 10_000)] {
        let time = median_of(5, workloads::chances_to_win(players, hand, rounds));
        report_time(&format!("chances, {players} players, hands of {hand}"), time);
    }
    report_time("plan, hand of 8 at 6 players", median_of(51, workloads::plan_for_eight_cards()));
}

fn pile_game(folder: &Path) -> Outcome {
    const CARDS: u64 = 10_000_000;
    let decks = workloads::decks_of_every_size(40);
    let worst = decks.iter().map(|deck| median_of(3, || best_order(deck))).max().unwrap_or_default();
    report_time(&format!("best order, worst of {} decks", decks.len()), worst);

    let file = folder.join("deck.txt");
    fs::write(&file, workloads::deck_text(CARDS as usize))?;
    let streamed = rate(CARDS, median_of(5, || workloads::count_stuck(&file)));
    report("pile, streaming a file", format!("{:.0} million cards/s", streamed / 1e6));
    Ok(())
}

fn import(folder: &Path) -> Outcome {
    const DETAILS: usize = 14;
    let row = |n: usize| {
        let (given, needed, value) = (n % 20, (n + 1) % 20, 1 + n % 9);
        let requires = if n.is_multiple_of(3) { format!("slot {needed}>=2") } else { String::new() };
        let details: String = (0..DETAILS).map(|column| format!(",detail {}", n * column % 97)).collect();
        format!("Card {n},2,slot {given},{value},{requires},\"A line of text, for card {n}.\"{details}\n")
    };
    let rows: String = (0..10_000).map(row).collect();
    let file = folder.join("cards.csv");
    let headings: String = (0..DETAILS).map(|column| format!(",Column {column}")).collect();
    fs::write(&file, format!("name,count,categories,value,requires,text{headings}\n{rows}"))?;
    report_time("import, 10,000 cards with 20 columns", median_of(7, || workloads::import(&file)));

    let row = |n: usize| {
        let requires = if n.is_multiple_of(2) { format!("Crad {}", n + 1) } else { String::new() };
        format!("Card {n},slot {},{requires}\n", n % 20)
    };
    let rows: String = (0..10_000).map(row).collect();
    fs::write(&file, format!("name,categories,requires\n{rows}"))?;
    report_time("import, 5,000 of them misspelt", median_of(7, || workloads::refused_import(&file)));
    Ok(())
}

fn session(moves: usize, folder: &Path) {
    let mut session = LongSession::new(moves, folder);
    report_time(&format!("{moves} moves: open"), median_of(5, || session.open()));
    // In turn, so that the session keeps its length and every autosave has something new to write.
    let rounds: Vec<[Duration; 4]> = (0..7)
        .map(|_| {
            let (undo, play) = (time(|| session.undo()), time(|| session.play()));
            [undo, play, time(|| session.submit()), time(|| session.flush())]
        })
        .collect();
    for (step, name) in ["undo", "move", "autosave, UI thread", "autosave, write"].iter().enumerate() {
        report_time(&format!("{moves} moves: {name}"), median(rounds.iter().map(|round| round[step])));
    }
}

/// The first autosave, which also stores the pictures, is left out.
fn photographs(folder: &Path) -> Outcome {
    for (with_photographs, name) in [(false, "no picture"), (true, "a photograph each")] {
        let [_, set] = workloads::cards_with_pictures(folder, 300, with_photographs);
        report_time(&format!("300 cards, {name}: open"), median_of(3, || workloads::import(&set)));
        let mut session = LongSession::with_cards(&set, folder);
        let mut step = || {
            session.play();
            session.submit();
            session.flush();
        };
        step();
        report_time(
            &format!("300 cards, {name}: a move and its autosave"),
            median((0..31).map(|_| time(&mut step))),
        );
    }
    for (file, name) in workloads::cards_with_pictures(folder, 500, true).iter().zip(["sheet", "saved set"]) {
        let figures = output_of(Command::new(env::current_exe()?).arg(PRINT_FLAG).arg(file))?;
        report(&format!("PDF of 500 photographs, {name}"), figures);
    }
    Ok(())
}

fn time<T>(work: impl FnOnce() -> T) -> Duration {
    let start = Instant::now();
    black_box(work());
    start.elapsed()
}

fn median(times: impl Iterator<Item = Duration>) -> Duration {
    let mut times: Vec<Duration> = times.collect();
    times.sort_unstable();
    times[times.len() / 2]
}

fn median_of<T>(runs: usize, mut work: impl FnMut() -> T) -> Duration {
    median((0..runs).map(|_| time(&mut work)))
}

fn rate(count: u64, time: Duration) -> f64 {
    count as f64 / time.as_secs_f64()
}

fn report(work: &str, figure: String) {
    println!("{work:<56}{figure}");
}

fn report_time(work: &str, time: Duration) {
    report(work, format!("{time:.1?}"));
}

fn output_of(command: &mut Command) -> Result<String, String> {
    match command.output() {
        Ok(output) if output.status.success() => Ok(String::from_utf8_lossy(&output.stdout).into_owned()),
        Ok(output) => Err(format!("{command:?} ended with {}", output.status)),
        Err(error) => Err(format!("{command:?} did not start: {error}")),
    }
}

/// As Linux counts it.
fn peak_memory() -> Option<String> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}
