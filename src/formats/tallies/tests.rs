use super::error::TallyError;
use super::list::List;
use crate::formats::sheet::workbook_tests::ods_of;
use crate::messages::{Language, Say};
use crate::twenty_one::check::Record;

struct Read {
    records: Vec<Record>,
    passed_over: Vec<usize>,
    sheet: Option<String>,
}

/// With no records for a list of the best.
fn read(bytes: &[u8]) -> Result<Read, TallyError> {
    let tallies = super::read::read(bytes)?;
    let records = if let List::Everyone(records) = tallies.list { records } else { Vec::new() };
    Ok(Read { records, passed_over: tallies.passed_over, sheet: tallies.sheet })
}

const PLAYERS: &str = "60 1234 2800, 50,14=70,17-20=0 987 2800";

fn players(bytes: impl AsRef<[u8]>) -> String {
    match read(bytes.as_ref()) {
        Ok(tallies) => {
            let records = tallies
                .records
                .iter()
                .map(|record| format!("{} {} {}", record.strategy, record.wins, record.games));
            records.collect::<Vec<_>>().join(", ")
        }
        Err(error) => error.say(Language::English),
    }
}

#[test]
fn results_are_read_as_students_print_and_save_them() {
    let texts = [
        "daring,wins,games\n60,1234,2800\n\"50,14=70,17-20=0\",987,2800\n",
        "daring,wins,games\r\n60,1234,2800\r\n50,14=70,17-20=0,987,2800\r\n",
        "games,wins,strategy\n2800,1234,60\n2800,987,50,14=70,17-20=0\n",
        "Aréna, 2800 játék\n\nNév;Merészség (%);Nyerések száma;Nyerés %;Összes játékok száma\n\
         Anna;60 %;1 234;44,1;2 800\nBéla;\"50,14=70,17-20=0\";987;35,3;2.800\nÖsszesen;;2221;;5600\n",
        "name\tdaring\tstrategy\twins\tgames\nA\t0.6\tbasic\t1,234\t2,800\nB\t0.5\t14=70,17-20=0\t987\t2,800.00\n",
        "Name\t\tDaring\tWins\tGames\nLong-named Anna\t60\t1234\t2800\nB\t\t50,14=70,17-20=0\t987\t2800\n",
        "Results\n#  Player    Win rate  Games   Wins  Daring\n-----\n1  Player 1     44.1%  2,800  1 234  60%\n\
         2  Player 2     35.3%  2,800    987  50, 14=70, 17-20=0\nTotal  5,600  2,221\n\nDone in 12 ms.",
        "name daring wins games\nPlayer 1 60 % 1234 2800\nBold Bea 50,14=70,17-20=0 987 2800\n",
        "| daring | wins | total |\n|---|---|---|\n| 60 | 1234 | 2800 |\n| 50,14=70,17-20=0 | 987 | 2800 |\n",
        "Eredmény:\n1. játékos merészség: 60%, nyerések: 1234 (44,1%), játékok: 2800\n\
         2. játékos merészség: 50,14=70,17-20=0, nyerések: 987 (35,3%), játékok: 2800.\n",
        "Player(daring=60, wins=1234, games=2800)\nPlayer(daring=50,14=70,17-20=0, wins=987, games=2800)",
        "Best\ndaring;wins;games\n60;1234;2800\nAll\nwins;daring;games\n1234;60;2800\n987;50,14=70,17-20=0;2800\n",
        "daring;wins;games\n60;1234;2800\n50,14=70,17-20=0;987;2800\n;2221;5600\nAverage;1110,5;2800\n",
    ];
    for text in texts {
        assert_eq!(players(text), PLAYERS, "{text}");
    }
}

#[test]
fn busts_losses_and_draws_are_read_wherever_they_are_given() {
    let others = |text: &str| {
        let record = &read(text.as_bytes()).unwrap().records[0];
        [record.busts, record.losses, record.draws]
    };
    for text in [
        "daring,wins,busts,losses,draws,games\n60,9,1200,3,4,2000",
        "Merészség;Nyerések száma;Hibák száma;Vesztések száma;Döntetlenek;Összes játék\n60;9;1 200;3;4;2000",
        "Ties  Lost  Bust %  Over 21  Won  Daring  Total\n4  3  60%  1,200  9  60  2000",
        "merészség: 60, nyert: 9, besokallt: 1200 (60%), vereség: 3, döntetlen: 4, játék: 2000",
        "daring,wins,games\n60,9,2000\nAgain\ndaring,wins,errors,loss,tie,games\n60,9,1200,3,4,2000",
    ] {
        assert_eq!(others(text), [Some(1_200), Some(3), Some(4)], "{text}");
    }
    assert_eq!(others("daring,wins,bust,losses,draws,games\n60,9,60%,3,,2000"), [None, Some(3), None]);
}

#[test]
fn a_workbooks_percentages_are_darings_and_its_longest_list_is_read() {
    let row = |cells: [&str; 3]| {
        let cell = |text: &str| match text.parse::<f64>() {
            Ok(_) => format!("<table:table-cell office:value-type=\"float\" office:value=\"{text}\"/>"),
            Err(_) => format!(
                "<table:table-cell office:value-type=\"string\"><text:p>{text}</text:p></table:table-cell>"
            ),
        };
        format!("<table:table-row>{}</table:table-row>", cells.map(cell).concat())
    };
    let best = row(["daring", "wins", "games"]) + &row(["0.57", "60", "100"]);
    let all = best.clone() + &row(["1", "5", "100"]);
    let book = ods_of(&format!(
        "<office:document-content><office:body><office:spreadsheet><table:table table:name=\"Best\">{best}\
         </table:table><table:table table:name=\"All\">{all}</table:table></office:spreadsheet></office:body>\
         </office:document-content>"
    ));
    assert_eq!(players(&book), "57 60 100, 100 5 100");
    assert_eq!(read(&book).unwrap().sheet.as_deref(), Some("All"));
}

#[test]
fn a_row_that_may_be_a_players_is_read_whole_or_refused_with_its_place() {
    let cases = [
        ("daring,wins,games\n60,900,800", "row 2, column B (wins), “900”: more wins"),
        ("daring,wins,games\n60,,800", "row 2, column B (wins): the cell is empty"),
        ("daring,wins,busts,games\n60,4,2,8\n70,4,,8", "row 3, column C (busts): the cell is empty"),
        ("daring,wins,lost,games\n60,4,many,8", "column C (lost), “many”: expected a count"),
        ("daring,wins,games\n60,51%,800", "“51%”: expected a count"),
        ("daring,wins,games\n60,-4,800", "“-4”: expected a count"),
        ("daring,wins,games\n60,412.000,800.000", "“412.000”: the mark could be"),
        ("daring,wins,games\n60,1,234,2,800", "more cells than the header"),
        ("daring;wins;games\n37,5;400;800", "“37,5”: expected a whole percentage"),
        ("daring;wins;games\n160;400;800", "column A (daring), “160”"),
        ("daring;wins;games\nbold;400;800", "column A (daring), “bold”"),
        ("daring;wins;games\n;400;800", "column A (daring): the cell is empty"),
        ("daring;wins;games\n60;n/a;n/a", "“n/a”: expected a count"),
        ("daring;wins;won;games\n60;1;2;8", "row 1, column C, “won”: an earlier column"),
        ("daring;wins;games\n60;400;800\nTotal;9000;20000", "some players are missing"),
        ("daring wins games\n60 1 234 2 800", "line 2, “60 1 234 2 800”"),
        ("name games wins daring\nAnna 1 900 850 60", "line 2"),
        ("name  daring  wins  games\nPlayer 7      400  800", "line 2"),
        ("name\tdaring\twins\tgames\nPlayer 7\t\t400\t800", "column B (daring): the cell is empty"),
        ("daring: 60, wins: 4, games: 8\ndaring: 70, wins: 4", "line 2"),
        ("", "no player"),
    ];
    for (text, words) in cases {
        assert!(players(text).contains(words), "{text}: {}", players(text));
    }
}

#[test]
fn rows_that_are_left_out_are_told() {
    let tallies =
        read(b"name,daring,wins,games\nTotal,60,4,8\n-,-,-,-\nAdvanced\nB,70,3,8\nSum,,7,16").unwrap();
    assert_eq!((tallies.records.len(), tallies.passed_over), (2, vec![4, 6]));
}

#[test]
fn a_player_whose_name_begins_like_a_mean_is_not_left_out() {
    let tallies = read(b"name,daring,wins,games\nAverage Joe,50,4,8\nB,70,2,8\nAverage,60,3,8").unwrap();
    assert_eq!((tallies.records.len(), tallies.passed_over), (2, vec![4]));
}

proptest::proptest! {
    #[test]
    fn no_text_makes_it_panic(parts in proptest::collection::vec("daring|wins|games|név|[0-9]{1,3}|[ ,;:=%(\t\né\"]|  ", 0..60)) {
        for header in ["", "név daring wins games\n"] {
            if let Ok(tallies) = read((header.to_owned() + &parts.concat()).as_bytes()) {
                assert!(tallies.records.iter().all(|record| record.wins <= record.games));
            }
        }
    }
}
