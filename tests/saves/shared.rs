//! Many commands on one file.

use super::*;

#[test]
fn commands_that_race_lose_no_move_and_a_reader_always_finds_a_whole_file() {
    let folder = Folder::with(SESSION);
    let start = |_| folder.command(CLI).args(PLAY.split(' ')).spawn().unwrap();
    let players: Vec<_> = (0..24).map(start).collect();
    let mut seen = vec![folder.moves()];
    for player in players {
        let output = player.wait_with_output().unwrap();
        assert!(output.status.success(), "{output:?}");
        seen.push(folder.moves());
    }
    assert!(seen.is_sorted(), "{seen:?}");
    assert_eq!((folder.moves(), folder.names()), (3 + 24, vec!["x.ron".to_owned()]));
}

#[test]
fn of_commands_that_race_to_start_one_file_only_one_succeeds() {
    let folder = Folder::with("");
    let new = ["table", "new", "new.ron", "--free", "--players"];
    let start = |number| folder.command(CLI).args(new).arg(format!("Racer {number}")).spawn().unwrap();
    let racers: Vec<_> = (0..8).map(start).collect();
    let ends = racers.into_iter().map(|racer| racer.wait_with_output().unwrap());
    let winners: Vec<_> = ends.enumerate().filter(|(_, output)| output.status.success()).collect();
    let [(winner, _)] = &winners[..] else { panic!("{winners:?}") };
    assert!(fs::read_to_string(folder.path("new.ron")).unwrap().contains(&format!("Racer {winner}")));
}
