//! A phone's side of the wire, written out by hand so that tests see every byte. It dials only the loopback address.

#![allow(dead_code, reason = "the window's tests and the benchmark use other parts of it")]

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{SocketAddr, TcpStream};
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::{Value, json};

/// `pakli-cli table serve`, which is killed when this is dropped.
pub struct Served {
    child: Child,
    pub link: String,
}

impl Served {
    pub fn start(mut serve: Command) -> Self {
        let mut child =
            serve.args(["--listen", "127.0.0.1:0", "--json"]).stdout(Stdio::piped()).spawn().unwrap();
        let mut line = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut line).unwrap();
        Self {
            link: serde_json::from_str::<Value>(&line).unwrap()["join"].as_str().unwrap().to_owned(),
            child,
        }
    }
}

impl Drop for Served {
    fn drop(&mut self) {
        self.child.kill().unwrap();
        self.child.wait().unwrap();
    }
}

#[derive(Debug, PartialEq)]
pub struct Answer {
    pub status: u16,
    /// In lower case, and without the date.
    pub head: String,
    pub body: Vec<u8>,
}

#[derive(Clone)]
pub struct Phone {
    pub address: SocketAddr,
    pub code: String,
    pub key: String,
    pub language: &'static str,
}

fn read_head(reader: &mut impl BufRead) -> String {
    let lines = reader.lines().map_while(Result::ok).take_while(|line| !line.is_empty());
    Vec::from_iter(lines.filter(|line| !line.starts_with("date:")).map(|line| line.to_lowercase())).join("\n")
}

impl Phone {
    pub fn new(link: &str) -> Self {
        let (address, code) =
            link.strip_prefix("http://").unwrap().trim_end_matches('/').split_once('/').unwrap();
        let address: SocketAddr = address.parse().unwrap();
        assert!(address.ip().is_loopback());
        Self { address, code: code.to_owned(), key: String::new(), language: "en" }
    }

    pub fn seated(link: &str, seat: usize) -> Self {
        let phone = Self::new(link);
        let head = phone.post("seat", &json!({"seat": seat})).head;
        Self { key: head.split_once("set-cookie: seat=").unwrap().1[..32].to_owned(), ..phone }
    }

    pub fn request(&self, method: &str, path: &str, body: &str) -> String {
        let Self { address, code, key, language } = self;
        format!(
            "{method} /{code}/{path} HTTP/1.1\r\nHost: {address}\r\nOrigin: http://{address}\r\nCookie: seat={key}\r\n\
             Accept-Language: {language}\r\nContent-Type: application/json\r\nConnection: close\r\nContent-Length: {}\r\n\r\n{body}",
            body.len()
        )
    }

    pub fn dial(&self, request: &str) -> BufReader<TcpStream> {
        let mut stream = TcpStream::connect(self.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        // A request that is too long is refused before it has all been sent.
        _ = stream.write_all(request.as_bytes());
        BufReader::new(stream)
    }

    /// A connection that is only closed has the status 0.
    pub fn send(&self, request: &str) -> Answer {
        let (mut reader, mut body) = (self.dial(request), Vec::new());
        let head = read_head(&mut reader);
        _ = reader.read_to_end(&mut body);
        Answer { status: head.split(' ').nth(1).map_or(0, |status| status.parse().unwrap()), head, body }
    }

    pub fn get(&self, path: &str) -> Answer {
        self.send(&self.request("GET", path, ""))
    }

    pub fn post(&self, path: &str, body: &Value) -> Answer {
        self.send(&self.request("POST", path, &body.to_string()))
    }

    pub fn listen(&self) -> Views {
        let mut reader = self.dial(&self.request("GET", "events", ""));
        assert!(read_head(&mut reader).starts_with("http/1.1 200"));
        Views(reader)
    }

    /// `subject` is a card or a button of the view in `message`.
    pub fn choices(&self, message: &Value, subject: &Value) -> Value {
        serde_json::from_slice(
            &self.post("choices", &json!({"state": message["state"], "about": subject["about"]})).body,
        )
        .unwrap()
    }

    pub fn choose(&self, message: &Value, subject: &Value, choice: &[usize]) -> Answer {
        self.post("move", &json!({"state": message["state"], "about": subject["about"], "choice": choice}))
    }

    /// Taps the choice that has these labels on the way to it.
    #[track_caller]
    pub fn tap(&self, message: &Value, subject: &Value, labels: &[&str]) {
        let (mut level, mut path) = (self.choices(message, subject), Vec::new());
        for label in labels {
            let place = level.as_array().unwrap().iter().position(|choice| choice["label"] == *label);
            path.push(place.unwrap_or_else(|| panic!("no {label} in {level}")));
            level = level[path[path.len() - 1]]["more"].take();
        }
        assert_eq!(self.choose(message, subject, &path).status, 204);
    }
}

pub struct Views(BufReader<TcpStream>);

impl Views {
    pub fn next_text(&mut self) -> String {
        let mut lines = (&mut self.0).lines().map(Result::unwrap);
        lines.find(|line| line.starts_with("data: {")).unwrap()["data: ".len()..].to_owned()
    }

    pub fn next(&mut self) -> Value {
        serde_json::from_str(&self.next_text()).unwrap()
    }
}

/// Every object in `value` that has this key.
pub fn all_with<'a>(value: &'a Value, key: &str) -> Vec<&'a Value> {
    let inside: Vec<&Value> = match value {
        Value::Array(items) => items.iter().collect(),
        Value::Object(fields) => fields.values().collect(),
        _ => Vec::new(),
    };
    value
        .get(key)
        .map(|_| value)
        .into_iter()
        .chain(inside.into_iter().flat_map(|part| all_with(part, key)))
        .collect()
}

#[track_caller]
pub fn labelled<'a>(message: &'a Value, start: &str) -> &'a Value {
    let found = all_with(message, "about")
        .into_iter()
        .find(|subject| subject["label"].as_str().unwrap().starts_with(start));
    found.unwrap_or_else(|| panic!("no {start} in {message}"))
}
