//! Which of several autosaves a start brings back, and how Recent tells them apart.

use std::time::{Duration, SystemTime};

use super::autosaving::{dated, deck, listed, resumed, resumed_text, window};
use super::*;
use crate::document::Link;
use crate::storage::autosave::{Autosave, Status};
use crate::storage::recent;
use crate::storage::resume::ResumeError;

const YEAR: Duration = Duration::from_hours(365 * 24);

fn work_on(autosave: &Autosave, text: &str) {
    autosave.set_latest(true);
    autosave.submit(deck(text, &Link::UNNAMED));
    assert_eq!(autosave.flush(), Status::Saved);
}

fn worked_on(saves: &Saves, text: &str) -> Autosave {
    let autosave = window(saves, &[], &Link::UNNAMED);
    work_on(&autosave, text);
    autosave
}

fn file_with(saves: &Saves, words: &str) -> PathBuf {
    listed(saves).into_iter().map(|item| item.path).find(|path| text(path).contains(words)).unwrap()
}

#[test]
fn the_last_work_wins_over_later_writes_and_whatever_the_dates_say() {
    let now = SystemTime::now();
    for dates in [[now + YEAR, now], [now, now + YEAR], [now, now - YEAR], [now + 2 * YEAR, now + YEAR]] {
        let (_home, saves) = folder();
        let (last, earlier) = (worked_on(&saves, "S 2"), worked_on(&saves, "C 8"));
        work_on(&last, "H A");
        earlier.submit(deck("C 8", &Link::UNNAMED));
        drop((last, earlier, window(&saves, &["D 3"], &Link::default())));
        for (words, date) in ["C 8", "H A"].into_iter().zip(dates) {
            dated(&file_with(&saves, words), date);
        }
        assert_eq!(resumed_text(&saves).unwrap(), "H A");
    }
}

#[test]
fn without_a_list_the_dates_decide_but_not_for_an_untouched_copy_or_one_from_the_future() {
    let (_home, saves) = folder();
    for (text, link) in
        [("S 2", Link::UNNAMED), ("C 8", Link::UNNAMED), ("H A", Link::UNNAMED), ("D 3", Link::default())]
    {
        drop(window(&saves, &[text], &link));
    }
    dated(&file_with(&saves, "H A"), SystemTime::now() + YEAR);
    put(&saves.autosaves(), "deck-order.txt", b"\0\xff../x\n");
    assert!(text(&listed(&saves)[3].path).contains("H A"));
    let starts: Vec<_> = std::iter::from_fn(|| resumed(&saves).0).take(5).collect();
    assert_eq!(
        Vec::from_iter(starts.iter().map(|found| &**found.work.text.now())),
        ["C 8", "S 2", "H A", "D 3"]
    );
}

#[test]
fn a_start_says_so_when_another_window_has_the_last_work() {
    let (_home, saves) = folder();
    drop(worked_on(&saves, "C 8"));
    let _other = worked_on(&saves, "H A");
    let (found, errors) = resumed(&saves);
    assert_eq!((&**found.unwrap().work.text.now(), errors), ("C 8", vec![ResumeError::OpenElsewhere]));
}

#[test]
fn an_autosave_whose_lock_cannot_be_had_still_opens_and_so_does_the_copy_before_it() {
    let (_home, saves) = folder();
    drop(window(&saves, &["C 8", "H A"], &Link::UNNAMED));
    let path = file_with(&saves, "H A");
    // In the way of any account, root included.
    let lock = path.with_file_name(format!(".{}.lock", path.file_name().unwrap().display()));
    #[cfg(unix)]
    std::os::unix::fs::symlink("nowhere/lock", lock).unwrap();
    #[cfg(not(unix))]
    fs::create_dir(lock).unwrap();
    assert_eq!(resumed_text(&saves).unwrap(), "H A");

    fs::write(&path, "(kind").unwrap();
    let (Some(found), errors) = resumed(&saves) else { panic!("nothing opens") };
    assert_eq!((&**found.work.text.now(), found.slot.is_none(), &*text(&path)), ("C 8", true, "(kind"));
    assert!(matches!(errors[..], [ResumeError::PassedOver(_)]), "{errors:?}");
}

#[test]
fn no_two_rows_of_recent_read_the_same() {
    let (home, saves) = folder();
    for (text, link) in [
        ("C 8 H A S 2 D 4", Link::UNNAMED),
        ("C 8 H A S 2 D 5", Link::UNNAMED),
        ("H 2", Link::UNNAMED),
        ("H 3", Link::UNNAMED),
        ("H 3", Link::default()),
    ] {
        drop(window(&saves, &[text], &link));
    }
    let gists = |items: Vec<recent::Item>| Vec::from_iter(items.into_iter().map(|item| item.gist.unwrap().1));
    assert_eq!(
        gists(listed(&saves)),
        [
            "1 card · H 3 · not edited",
            "1 card · H 3",
            "1 card · H 2",
            "4 cards · C 8, H A, S 2, … · no. 2",
            "4 cards · C 8, H A, S 2, … · no. 1",
        ]
    );
    let opened =
        ["monday", "friday"].map(|day| put(&home.path().join(day), "x.txt", "C 8").display().to_string());
    let rows = gists(recent::list(&saves, &opened, Language::English, &Default::default()));
    assert!(["monday", "friday"].iter().all(|day| rows.iter().any(|row| row.ends_with(day))), "{rows:?}");
}
