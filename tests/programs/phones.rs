//! `table serve`, and each promise that is made of phones.

use std::io::Read;
use std::net::TcpStream;

use serde_json::{Value, json};

use crate::phone::{Phone, Served, all_with, labelled};
use crate::program::{Cli, column, list};

const ODD_NAME: &str = "<b>Béla</b>";

/// A deck of one face, for hands that are the same in any deal, and a deck of secrets.
fn open_table(seed: u64) -> Cli {
    let secrets: String =
        (0..20).map(|number| format!("Secret {number},1,Secrets,Hidden text {number}\n")).collect();
    let cli = Cli::with("cards.csv", format!("name,count,deck,text\nCoin,12,Coins,Worth one\n{secrets}"));
    cli.ok(&format!(
        "table new t.ron --open --cards cards.csv --hand 2 --players Anna,{ODD_NAME} --seed {seed}"
    ));
    cli
}

fn game(players: &str) -> Cli {
    let cli = Cli::with("cards.csv", crate::table::CARDS);
    cli.ok(&format!("table new t.ron --cards cards.csv --rounds 3 --seed 1 --players {players}"));
    cli
}

fn serve(cli: &Cli) -> Served {
    Served::start(cli.command("table serve t.ron"))
}

fn moves(cli: &Cli) -> Value {
    cli.json("table show t.ron")["moves"].clone()
}

/// All that a phone can get in one state: the view, each image in it, and the choices for everything in it.
fn everything(phone: &Phone, text: &str) -> Vec<u8> {
    let message: Value = serde_json::from_str(text).unwrap();
    // The state's number goes by the clock.
    let mut bytes = text.replace(&message["state"].to_string(), "").into_bytes();
    for card in all_with(&message, "image") {
        let image = phone.get(&format!("card/small/{}", card["image"].as_str().unwrap()));
        assert_eq!(image.status, 200);
        bytes.extend(image.head.bytes().chain(image.body));
    }
    for subject in all_with(&message, "about").into_iter().filter(|subject| !subject["about"].is_null()) {
        bytes.extend(phone.choices(&message, subject).to_string().bytes());
    }
    bytes
}

#[test]
fn at_an_open_table_other_hidden_cards_change_no_byte_that_a_phone_gets() {
    let watch = |seed| {
        let cli = open_table(seed);
        for line in ["draw t.ron --deck Secrets --by <b>Béla</b>"; 3]
            .into_iter()
            .chain(["draw t.ron --deck Secrets", "undo t.ron"])
        {
            cli.ok(&format!("table {line}"));
        }
        let served = serve(&cli);
        let [anna, bela] = [0, 1].map(|seat| Phone::seated(&served.link, seat));
        let (mut annas, mut belas) = (anna.listen(), bela.listen());
        let (mut got, mut secrets) = (everything(&anna, &annas.next_text()), String::new());
        let pile = "The draw pile (Secrets)";
        for (subject, labels) in [
            ("Secret", &["Play face down"][..]),
            (pile, &["Look at the top", "3 cards"]),
            ("Stop looking", &["Stop looking"]),
            ("Secret", &["Move to", "The top of the draw pile (Secrets)"]),
            (pile, &["Search"]),
            (pile, &["Shuffle"]),
            (pile, &["Draw a card"]),
        ] {
            let message = belas.next();
            bela.tap(&message, labelled(&message, subject), labels);
            got.extend(everything(&anna, &annas.next_text()));
            secrets += &message["view"]["hand"].to_string();
        }
        (got, secrets)
    };
    let [(first, first_secrets), (second, second_secrets)] = [1, 2].map(watch);
    assert!(first == second && first_secrets != second_secrets);
}

#[test]
fn in_a_game_other_hidden_cards_change_no_byte_that_a_phone_gets() {
    let watch = |belas: [&str; 3], rest: &str| {
        let cli = game("Anna,Bela");
        let text = String::from_utf8(cli.read("t.ron")).unwrap();
        let (start, end) = text.split_once("draw_pile: [").unwrap();
        let [one, two, three] = belas;
        let order = format!(
            "Boots Rust Sandals {one} Lead {two} Rust {three} Boots Boots Boots {rest} Spurs Rust Rust"
        );
        cli.write(
            "t.ron",
            format!(
                "{start}draw_pile: {:?}{}",
                Vec::from_iter(order.split(' ')),
                end.split_once(']').unwrap().1
            ),
        );
        cli.ok("table play t.ron Sandals");
        cli.ok("table undo t.ron");
        let served = serve(&cli);
        let [anna, bela] = [0, 1].map(|seat| Phone::seated(&served.link, seat));
        let mut annas = anna.listen();
        let mut got = everything(&anna, &annas.next_text());
        for (phone, card, label) in [(&anna, "Boots", "Play"), (&bela, "Rust", "Play on Anna")] {
            let message = phone.listen().next();
            phone.tap(&message, labelled(&message, card), &[label]);
            got.extend(everything(&anna, &annas.next_text()));
        }
        got
    };
    assert!(
        watch(["Spurs"; 3], "Sandals Sandals Sandals Lead Lead Lead")
            == watch(["Lead"; 3], "Spurs Spurs Spurs Sandals Sandals Sandals")
    );
}

#[test]
fn without_the_code_or_a_seat_a_request_learns_nothing() {
    let cli = open_table(1);
    let served = serve(&cli);
    let (anna, bela) = (Phone::seated(&served.link, 0), Phone::seated(&served.link, 1));
    let message = bela.listen().next();
    bela.tap(&message, labelled(&message, "The draw pile (Secrets)"), &["Draw a card"]);
    let image =
        format!("card/large/{}", labelled(&bela.listen().next(), "Secret ")["image"].as_str().unwrap());
    let stranger = Phone { code: "0".repeat(32), ..anna.clone() };
    let answers = ["", "page.js", "events", &image, "nothing"].map(|path| stranger.get(path));
    assert!(answers.iter().all(|answer| *answer == answers[0] && answer.status == 404));
    let unseated = Phone { key: "0".repeat(32), ..anna.clone() };
    assert_eq!([&bela, &anna, &unseated].map(|phone| phone.get(&image).status), [200, 404, 403]);
    assert_eq!(unseated.listen().next().as_object().unwrap().keys().collect::<Vec<_>>(), ["words", "seats"]);
    assert_eq!(unseated.post("seat", &json!({"seat": 1})).status, 409);
    let save = String::from_utf8(cli.read("t.ron")).unwrap();
    assert!(
        [&anna.code, &anna.key, &bela.key].iter().all(|secret| secret.len() == 32 && !save.contains(*secret))
    );
    assert_ne!(Phone::new(&serve(&open_table(1)).link).code, anna.code);
}

#[test]
fn a_seat_moves_only_for_itself_and_once() {
    let cli = game("Anna,Bela,Cili:greedy");
    let served = serve(&cli);
    assert_eq!(Phone::new(&served.link).post("seat", &json!({"seat": 2})).status, 409);
    let [anna, bela] = [0, 1].map(|seat| Phone::seated(&served.link, seat));
    let message = anna.listen().next();
    let card = &message["view"]["hand"][0];
    let discard = [list(&anna.choices(&message, card)).len() - 1];
    assert_eq!(bela.choose(&message, card, &discard).status, 409);
    let statuses = std::thread::scope(|scope| {
        [(); 6]
            .map(|()| scope.spawn(|| anna.choose(&message, card, &discard).status))
            .map(|thread| thread.join().unwrap())
    });
    assert_eq!(
        (statuses.iter().filter(|&&status| status == 204).count(), moves(&cli)),
        (1, json!(1)),
        "{statuses:?}"
    );
}

#[test]
fn a_bad_or_foreign_request_gets_a_short_refusal_and_changes_nothing() {
    let cli = open_table(1);
    let served = serve(&cli);
    let anna = Phone::seated(&served.link, 0);
    let (message, before, host) = (anna.listen().next(), cli.read("t.ron"), anna.address.to_string());
    let body = json!({"state": message["state"], "about": 0, "choice": [0]}).to_string();
    let good = anna.request("POST", "move", &body);
    let with = |body: &str| anna.request("POST", "move", body);
    for (request, status) in [
        (good.replace(&host, &format!("cards.example:{}", anna.address.port())), 403),
        (good.replace(&format!("Origin: http://{host}"), "Origin: http://cards.example"), 403),
        (good.replace(&format!("Origin: http://{host}"), "Origin: null"), 403),
        (good.replace("application/json", "text/plain"), 415),
        (good.replace("POST", "GET"), 405),
        (with("{"), 400),
        (with(&body.replace("\"about\"", "\"seat\":1,\"about\"")), 422),
        (with(&body.replace("[0]", "[99]")), 409),
        (with(&body.replace("[0]", "[]")), 409),
        (with(&body.replace(&message["state"].to_string(), "7")), 409),
        (with(&format!("{body}{}", " ".repeat(2_000))), 413),
        ("NONSENSE\r\n\r\n".to_owned(), 400),
    ] {
        let answer = anna.send(&request);
        assert!(answer.status == status && answer.body.len() < 200, "{request}: {answer:?}");
    }
    assert!(
        [0, 431].contains(
            &anna
                .send(&good.replace("Connection", &format!("Long: {}\r\nConnection", "x".repeat(50_000))))
                .status
        )
    );
    assert!(cli.read("t.ron") == before);
    assert_eq!(anna.send(&good).status, 204);
}

#[test]
fn the_page_may_load_nothing_from_elsewhere_and_names_stay_text() {
    let cli = open_table(1);
    let served = serve(&cli);
    let phone = Phone { language: "hu-HU,hu;q=0.9", ..Phone::new(&served.link) };
    let (page, lobby) = (phone.get(""), phone.listen().next());
    assert!(
        page.head.contains("content-security-policy: default-src 'none'; script-src 'self';")
            && page.head.contains("nosniff")
    );
    let script = String::from_utf8(phone.get("page.js").body).unwrap();
    assert!(script.contains("textContent") && !script.contains("HTML"));
    assert_eq!(
        (column(&lobby["seats"], "name"), &lobby["words"]["lang"]),
        (json!(["Anna", ODD_NAME]), &json!("hu"))
    );
}

#[test]
fn silent_and_flooding_clients_keep_nobody_from_playing() {
    let cli = open_table(1);
    let served = serve(&cli);
    let [anna, bela] = [0, 1].map(|seat| Phone::seated(&served.link, seat));
    let mut annas = anna.listen();
    let message = annas.next();
    let mut silent: Vec<_> = (0..300).map(|_| bela.dial("GET / HT")).collect();
    assert!((0..100_000).any(|_| bela.post("here", &json!({})).status == 429));
    anna.tap(&message, labelled(&message, "Coin"), &["Play"]);
    assert_eq!(annas.next()["view"]["log"], json!(["Anna played Coin"]));
    // The first gave way to later ones, and the last runs out of time.
    for place in [0, 299] {
        let ended = silent[place].read_to_end(&mut Vec::new());
        assert!(
            ended.is_ok() || ended.is_err_and(|error| error.kind() == std::io::ErrorKind::ConnectionReset)
        );
    }
}

#[test]
fn a_kill_loses_no_confirmed_move_and_phones_come_back_to_their_seats() {
    let cli = open_table(1);
    let served = serve(&cli);
    let (anna, link) = (Phone::seated(&served.link, 0), served.link.clone());
    let message = anna.listen().next();
    anna.tap(&message, labelled(&message, "Coin"), &["Play"]);
    drop(served);
    assert_eq!(moves(&cli), 1);
    let served = serve(&cli);
    // Another test may have been given the port meanwhile.
    let anna = Phone { address: Phone::new(&served.link).address, ..anna };
    assert_eq!(anna.listen().next()["view"]["player"], "Anna");
    assert_eq!(anna.choose(&message, labelled(&message, "Coin"), &[0]).status, 409);
    drop(served);
    let served = Served::start(cli.command("table serve t.ron --new-code"));
    assert_ne!(Phone::new(&served.link).code, Phone::new(&link).code);
    assert!(TcpStream::connect(Phone::new(&served.link).address).is_ok());
}

#[test]
fn a_whole_game_is_played_from_a_phone_against_a_bot() {
    let cli = game("Anna,Bela:greedy");
    let served = serve(&cli);
    let anna = Phone::seated(&served.link, 0);
    let mut views = anna.listen();
    let mut message = views.next();
    while !message["view"]["status"].as_str().unwrap().contains(" win") {
        if message["view"]["is_turn"] == true {
            let card = &message["view"]["hand"][0];
            let first = list(&anna.choices(&message, card))
                .iter()
                .position(|choice| choice["allowed"] == true)
                .unwrap();
            assert_eq!(anna.choose(&message, card, &[first]).status, 204);
        }
        message = views.next();
    }
    assert_eq!(
        (&cli.json("table show t.ron")["over"], list(&message["view"]["log"]).len()),
        (&json!(true), 6)
    );
}

#[test]
fn a_table_with_no_hands_is_not_served() {
    let cli = Cli::new();
    cli.ok("table new t.ron --free --players Anna");
    cli.refuses("table serve t.ron --listen 127.0.0.1:0", &["phones need a game"]);
}
