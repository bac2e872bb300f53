//! Bytes to text, however an editor or a spreadsheet saved them. Every reader decodes through this.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{DecoderResult, Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::abilities::LINE_BREAKS;
use crate::messages::Country;

/// How much a guess looks at, from the first accent on. Guessing is far slower than decoding.
const SAMPLE: usize = 1 << 16;
/// What old systems put at the end of a file: Ctrl+Z, Ctrl+D, or zeros for padding.
const END_MARKS: [char; 3] = ['\x1a', '\x04', '\0'];

/// The bytes stop being text on this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    pub line: usize,
}

/// ASCII tells nothing, but for the two letters before the first accent.
fn sample_start(bytes: &[u8]) -> usize {
    Encoding::ascii_valid_up_to(bytes).saturating_sub(2)
}

/// `last` says whether the file ends with these bytes. A byte order mark overrules the guess.
fn guess(bytes: &[u8], last: bool, country: Country) -> &'static Encoding {
    let rest = &bytes[sample_start(bytes)..];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&rest[..rest.len().min(SAMPLE)], last && rest.len() <= SAMPLE);
    detector.guess(country.domain(), Utf8Detection::Allow)
}

/// Decodes a stream piece by piece, into text whose lines all end in a line feed. By default it expects
/// the only accents that matter to be Hungarian, as in a deck, whoever the user is.
///
/// How the stream is cut makes no difference: bytes are held back until there are enough to tell the
/// encoding by.
#[derive(Default)]
pub struct Decoder {
    /// `None` until the encoding is known.
    inner: Option<encoding_rs::Decoder>,
    held: Vec<u8>,
    /// Whether any text has come out.
    started: bool,
    after_return: bool,
    ended: bool,
    lines: usize,
    unusual: bool,
}

impl Decoder {
    fn of(encoding: &'static Encoding) -> Self {
        Self { inner: Some(encoding.new_decoder()), ..Self::default() }
    }

    /// Whether a program that expects ASCII lines, ending in LF or CRLF, could read it all so far.
    pub fn is_plain(&self) -> bool {
        !self.unusual
    }

    pub fn decode(&mut self, bytes: &[u8], last: bool) -> Result<String, NotText> {
        let bytes = if self.held.is_empty() { Cow::from(bytes) } else { [&self.held, bytes].concat().into() };
        let (ready, held) = bytes.split_at(self.settle(&bytes, last));
        self.held = held.to_vec();
        let (text, sound) = match &mut self.inner {
            None => (String::from_utf8_lossy(ready).into_owned(), true),
            Some(inner) => {
                let room = inner.max_utf8_buffer_length_without_replacement(ready.len());
                let mut text = String::with_capacity(room.unwrap_or_default());
                let (result, _) = inner.decode_to_string_without_replacement(ready, &mut text, last);
                (text, result == DecoderResult::InputEmpty)
            }
        };
        let first = !self.started;
        self.started |= !text.is_empty();
        let mut text = self.with_line_feeds(text);
        let is_mark = |byte: &u8| END_MARKS.contains(&char::from(*byte));
        let has_mark = text.as_bytes().iter().fold(false, |found, byte| found | is_mark(byte));
        let end = if self.ended { Some(0) } else { has_mark.then(|| text.find(END_MARKS)).flatten() };
        let tail = end.map(|end| text.split_off(end)).unwrap_or_default();
        self.lines += text.bytes().filter(|&byte| byte == b'\n').count();
        self.ended = end.is_some();
        self.unusual |= self.ended;
        // A file of zeros is what a crash can leave, and must not pass for an empty one.
        let all_zeros = first && text.is_empty() && tail.starts_with('\0');
        if !sound || all_zeros || !tail.chars().all(|c| c.is_whitespace() || END_MARKS.contains(&c)) {
            return Err(NotText { line: self.lines + 1 });
        }
        Ok(text)
    }

    /// Takes an encoding if these bytes are enough to tell it by. Returns how many can be decoded now.
    fn settle(&mut self, bytes: &[u8], last: bool) -> usize {
        if self.inner.is_some() {
            return bytes.len();
        }
        let ascii = sample_start(bytes);
        if !last && bytes.len() - ascii < SAMPLE {
            return ascii;
        }
        self.unusual |= Encoding::for_bom(bytes).is_some();
        self.inner = Some(guess(bytes, last, Country::HUNGARY).new_decoder());
        bytes.len()
    }

    fn with_line_feeds(&mut self, mut text: String) -> String {
        if text.is_empty() {
            return text;
        }
        let split_pair =
            std::mem::replace(&mut self.after_return, text.ends_with('\r')) && text.starts_with('\n');
        if split_pair {
            text.remove(0);
        }
        if text.contains('\r') {
            text = text.replace("\r\n", "\n");
        }
        if (text.contains('\r') || !text.is_ascii()) && text.contains(LINE_BREAKS) {
            self.unusual |= text.strip_suffix('\r').unwrap_or(&text).contains(LINE_BREAKS);
            text = text.replace(LINE_BREAKS, "\n");
        }
        text
    }
}

pub fn decode(bytes: &[u8]) -> Result<String, NotText> {
    Decoder::default().decode(bytes, true)
}

/// A save is UTF-8, or UTF-16 with its mark. Nothing is guessed, so a damaged one cannot pass for whole.
pub fn decode_save(bytes: &[u8]) -> Result<String, NotText> {
    Decoder::of(UTF_8).decode(bytes, true)
}

/// In the `chosen` encoding unless the file has a byte order mark. An older one that was used comes with the text.
pub fn decode_sheet(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
    country: Country,
) -> Result<(String, Option<&'static Encoding>), NotText> {
    let encoding = chosen.unwrap_or_else(|| guess(bytes, true, country));
    let is_older = encoding != UTF_8 && Encoding::for_bom(bytes).is_none();
    Ok((Decoder::of(encoding).decode(bytes, true)?, is_older.then_some(encoding)))
}

/// All of a file's start, which may end in the middle of a letter.
pub fn decode_start(start: &[u8]) -> Result<String, NotText> {
    Decoder::of(guess(start, false, Country::HUNGARY)).decode(start, false)
}

/// Pasted text with the line ends that decoding gives, and without end marks.
pub fn pasted(text: &str) -> String {
    text.replace("\r\n", "\n").replace(LINE_BREAKS, "\n").replace(END_MARKS, "")
}

/// In lower case and without accents, for matching words however they were typed.
pub fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    text.nfkd().filter(|&c| !is_combining_mark(c)).flat_map(char::to_lowercase).collect()
}

/// Marks that take no room, which web pages and joined files leave behind.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{ad}' | '\u{fe0e}' | '\u{fe0f}' | '\u{202a}'..='\u{202e}')
}

#[cfg(test)]
mod tests {
    use encoding_rs::{ISO_8859_2, WINDOWS_1250, WINDOWS_1251};

    use super::*;

    const TEXT: &str = "Kőr ász\nkáró 10\n";

    fn saved_every_way() -> Vec<Vec<u8>> {
        let mut ways = Vec::new();
        for text in ["\n", "\r\n", "\r"].map(|end| TEXT.replace('\n', end)) {
            for text in [text.clone(), format!("\u{feff}{text}"), format!("{text}\x1a")] {
                ways.push(text.into_bytes());
            }
            let marked = format!("\u{feff}{text}");
            ways.push(marked.encode_utf16().flat_map(u16::to_le_bytes).collect());
            ways.push(marked.encode_utf16().flat_map(u16::to_be_bytes).collect());
            ways.push(WINDOWS_1250.encode(&text).0.into_owned());
        }
        ways
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text_wherever_the_stream_is_cut() {
        for bytes in saved_every_way() {
            for cut in 0..=bytes.len() {
                let mut decoder = Decoder::default();
                let start = decoder.decode(&bytes[..cut], false).unwrap();
                assert_eq!(start + &decoder.decode(&bytes[cut..], true).unwrap(), TEXT, "{bytes:?} at {cut}");
            }
        }
    }

    #[test]
    fn the_first_accent_may_stand_anywhere_about_the_end_of_a_read() {
        const READ: usize = 1 << 16;
        for before in READ - 8..READ + 4 {
            let text = "\n".repeat(before) + TEXT;
            for bytes in [text.as_bytes(), &WINDOWS_1250.encode(&text).0] {
                let mut decoder = Decoder::default();
                let start = decoder.decode(&bytes[..READ], false).unwrap();
                assert!(start + &decoder.decode(&bytes[READ..], true).unwrap() == text, "after {before}");
            }
        }
    }

    #[test]
    fn a_long_stream_is_not_held_back() {
        for line in [&b"C 8\n"[..], "kőr 8\n".as_bytes(), b"k\xf5r 8\n"] {
            let mut decoder = Decoder::default();
            for _ in 0..100 {
                decoder.decode(&line.repeat(1000), false).unwrap();
                assert!(decoder.held.len() < SAMPLE);
            }
        }
    }

    #[test]
    fn short_texts_in_older_encodings_are_told_apart() {
        for (encoding, text) in [
            (WINDOWS_1250, "name,slot\nCipő,láb\n"),
            (WINDOWS_1250, "name,slot\nÖv,derék\nÍj,kéz\n"),
            (WINDOWS_1250, "név;szöveg\nTűz;„Éget” – ±2\n"),
            (ISO_8859_2, "name,slot\nTűzgyűrű,kéz\nŐrző,fej\n"),
            (WINDOWS_1251, "name,slot\nШлем,голова\nСапоги,ноги\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Ok(text));
        }
    }

    #[test]
    fn damage_is_refused_with_its_line() {
        assert_eq!(decode_save(&[TEXT.as_bytes(), b"\xff"].concat()), Err(NotText { line: 3 }));
        assert_eq!(decode(b"C 8\nD T\nH A\n\0\0H 8"), Err(NotText { line: 4 }));
        assert_eq!(decode(&[0; 64]), Err(NotText { line: 1 }));
    }
}
