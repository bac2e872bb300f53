//! `table serve`: phones as hands, with no window.

use std::net::SocketAddr;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use clap::Args;
use qrcode::render::unicode::Dense1x2;
use serde_json::json;

use super::output::{LANG, Outcome, Output, tell};
use super::table_file::{Locked, Save};
use crate::document::AnyTable;
use crate::messages::Say;
use crate::phones::{PhoneMove, Seating, ServeError, Server, own_addresses};
use crate::storage::Saves;
use crate::storage::phone_keys::KeysFile;

/// Long enough for people to read the move before.
const BOTS_PAUSE: Duration = Duration::from_millis(800);

#[derive(Args)]
pub struct Serve {
    #[command(flatten)]
    save: Save,
    /// Port 0 takes a free one [default: this computer's address on the local network]
    #[arg(long, value_name = "ADDRESS:PORT")]
    listen: Option<SocketAddr>,
    /// Free every seat, and shut out whoever has the last link
    #[arg(long)]
    new_code: bool,
    /// Print one line, {"join": URL}
    #[arg(long)]
    json: bool,
}

/// A move that cannot be saved is not made.
fn make(file: &mut Locked, server: &mut Server, made: PhoneMove) -> bool {
    let before = file.table.clone();
    let is_made = match (&mut file.table, made) {
        (AnyTable::Ruled(work), PhoneMove::Game(made)) => work.session.make(made).is_ok(),
        (AnyTable::Open(work), PhoneMove::Open(by, made)) => work.session.make(by, made).is_ok(),
        _ => false,
    };
    let is_saved = is_made && file.write().inspect_err(|error| tell("error", &error.say(LANG))).is_ok();
    if is_saved {
        server.publish(file.table.clone(), || true);
    } else {
        file.table = before;
    }
    is_saved
}

impl Serve {
    pub fn run(self, out: &mut Output) -> Outcome {
        let mut file = self.save.lock()?;
        let seating = Seating::of(&file.table).ok_or(ServeError::NoHands)?;
        let path = std::path::absolute(&self.save.save).unwrap_or(self.save.save);
        let keys = KeysFile::of(&Saves::find(), &format!("{path:?} {seating:?}"));
        let address = self.listen.unwrap_or_else(|| (own_addresses()[0].ip, 0).into());
        let (wake, news) = mpsc::channel();
        let mut server = Server::start(address, seating, (keys, !self.new_code), move || _ = wake.send(()))?;
        server.publish(file.table.clone(), || true);
        if self.json {
            out.json(&json!({"join": server.link()}))?;
        } else {
            // A terminal's ground is dark as a rule, so the light squares are the ones that are printed.
            out.line(
                server.qr_code().render().dark_color(Dense1x2::Light).light_color(Dense1x2::Dark).build(),
            )?;
            out.line(format!(
                "{}\nScan the code, or open the link, on the same network. Ctrl+C stops.",
                server.link()
            ))?;
        }
        out.flush()?;
        loop {
            while let Some(asked) = server.next_move() {
                if make(&mut file, &mut server, asked.made.clone()) {
                    asked.confirm();
                }
            }
            let started = Instant::now();
            let bots_move =
                if let AnyTable::Ruled(work) = &file.table { work.session.bots_choice() } else { None };
            if let Some(made) = bots_move {
                std::thread::sleep(BOTS_PAUSE.saturating_sub(started.elapsed()));
                make(&mut file, &mut server, PhoneMove::Game(made));
            } else if news.recv().is_err() {
                return Ok(());
            }
        }
    }
}
