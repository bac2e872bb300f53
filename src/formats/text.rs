//! Bytes to text, however an editor or a spreadsheet saved them. Every reader decodes through this.

use std::borrow::Cow;

use encoding_rs::{DecoderResult, Encoding, UTF_8};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::encoding;
use crate::abilities::LINE_BREAKS;

/// What old systems put at the end of a file: Ctrl+Z, Ctrl+D, or zeros for padding.
const END_MARKS: [char; 3] = ['\x1a', '\x04', '\0'];

/// The bytes stop being text on this line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText {
    pub line: usize,
}

/// Decodes a stream piece by piece, into text whose lines all end in a line feed.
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
        if !self.started && !last && bytes.len() < encoding::START {
            return 0;
        }
        let marked = if self.started { None } else { encoding::marked(bytes) };
        let ascii = encoding::sample_start(bytes);
        if marked.is_none() && !last && bytes.len() - ascii < encoding::SAMPLE {
            return ascii;
        }
        self.unusual |= marked.is_some();
        let encoding = marked.unwrap_or_else(|| encoding::guessed(bytes, last));
        self.inner = Some(encoding.new_decoder_with_bom_removal());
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

/// In the `chosen` encoding unless the file itself shows one. An older one that was used comes with the text.
pub fn decode_as(
    bytes: &[u8],
    chosen: Option<&'static Encoding>,
) -> Result<(String, Option<&'static Encoding>), NotText> {
    let marked = encoding::marked(bytes);
    let encoding = marked.or(chosen).unwrap_or_else(|| encoding::guessed(bytes, true));
    let mut decoder = Decoder { inner: Some(encoding.new_decoder_with_bom_removal()), ..Decoder::default() };
    Ok((decoder.decode(bytes, true)?, Some(encoding).filter(|&own| marked.is_none() && own != UTF_8)))
}

/// All of a file's start, which may end in the middle of a letter.
pub fn decode_start(start: &[u8]) -> Result<String, NotText> {
    let encoding = encoding::marked(start).unwrap_or_else(|| encoding::guessed(start, false));
    Decoder { inner: Some(encoding.new_decoder_with_bom_removal()), ..Decoder::default() }
        .decode(start, false)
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
                ways.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
                ways.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
                ways.push(text.into_bytes());
            }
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
                assert!(decoder.held.len() < encoding::SAMPLE);
            }
        }
    }

    #[test]
    fn short_texts_in_older_encodings_are_told_apart() {
        for (encoding, text) in [
            (WINDOWS_1250, "name,slot\nCipő,láb\n"),
            (WINDOWS_1250, "name,slot\nÖv,derék\nÍj,kéz\n"),
            (WINDOWS_1250, "# © Kovács Ödön\nkőr ász\n"),
            (WINDOWS_1250, "név;szöveg\nTűz;„Éget” – ±2\n"),
            (ISO_8859_2, "name,slot\nTűzgyűrű,kéz\nŐrző,fej\n"),
            (WINDOWS_1251, "name,slot\nШлем,голова\nСапоги,ноги\n"),
        ] {
            assert_eq!(decode(&encoding.encode(text).0).as_deref(), Ok(text));
        }
    }

    #[test]
    fn damage_is_refused_with_its_line() {
        assert_eq!(decode(&[TEXT.as_bytes(), b"\xff"].concat()), Err(NotText { line: 3 }));
        assert_eq!(decode(b"C 8\nD T\nH A\n\0\0H 8"), Err(NotText { line: 4 }));
        assert_eq!(decode(&[0; 64]), Err(NotText { line: 1 }));
    }
}
