//! Bytes to text, however an editor or a spreadsheet saved them. Every reader decodes through this.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::FormatError;
use crate::abilities::LINE_BREAKS;

/// What old systems put at the end of a file: Ctrl+Z, Ctrl+D, or zeros for padding.
const END_MARKS: [char; 3] = ['\x1a', '\x04', '\0'];

/// Decodes a stream piece by piece, into text whose lines all end in a line feed.
///
/// The encoding is told from a byte order mark, or from the zeros that UTF-16 has. Failing those
/// it is settled by the first piece that is not ASCII: UTF-8 or Windows-1250.
#[derive(Default)]
pub struct Decoder {
    inner: Option<encoding_rs::Decoder>,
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

    pub fn decode(&mut self, bytes: &[u8], last: bool) -> Result<String, FormatError> {
        let first = !std::mem::replace(&mut self.started, true);
        if self.inner.is_none() {
            let marked = first.then(|| marked_encoding(bytes)).flatten();
            self.unusual |= marked.is_some();
            let encoding = marked.or_else(|| (!bytes.is_ascii()).then(|| unmarked_encoding(bytes, last)));
            self.inner = encoding.map(Encoding::new_decoder_with_bom_removal);
        }
        let (text, sound) = match &mut self.inner {
            None => (String::from_utf8_lossy(bytes).into_owned(), true),
            Some(inner) => {
                let room = inner.max_utf8_buffer_length_without_replacement(bytes.len());
                let mut text = String::with_capacity(room.unwrap_or_default());
                let (result, _) = inner.decode_to_string_without_replacement(bytes, &mut text, last);
                (text, result == encoding_rs::DecoderResult::InputEmpty)
            }
        };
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
            return Err(FormatError::NotText { line: self.lines + 1 });
        }
        Ok(text)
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

fn marked_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // Without a mark, UTF-16 shows in the zero byte that each Latin letter has on one side.
    let pairs = &bytes.as_chunks::<2>().0[..(bytes.len() / 2).min(256)];
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let by_zeros =
        [(UTF_16BE, 0), (UTF_16LE, 1)].into_iter().find(|&(_, side)| 3 * zeros(side) > pairs.len().max(3));
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(by_zeros.map(|(encoding, _)| encoding))
}

/// Windows-1250 text is hardly ever valid UTF-8 by accident. So text that mostly is valid is UTF-8,
/// and if it has a bad byte it is damaged, which must not pass for other letters.
fn unmarked_encoding(bytes: &[u8], last: bool) -> &'static Encoding {
    let (mut valid, mut invalid) = (0, 0);
    let mut chunks = bytes.utf8_chunks().peekable();
    while let Some(chunk) = chunks.next() {
        valid += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        let may_go_on = !last && chunks.peek().is_none();
        invalid += usize::from(!chunk.invalid().is_empty() && !may_go_on);
    }
    if invalid > 0 && invalid >= valid { WINDOWS_1250 } else { UTF_8 }
}

pub fn decode(bytes: &[u8]) -> Result<String, FormatError> {
    Decoder::default().decode(bytes, true)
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
            for cut in 8..=bytes.len() {
                let mut decoder = Decoder::default();
                let start = decoder.decode(&bytes[..cut], false).unwrap();
                assert_eq!(start + &decoder.decode(&bytes[cut..], true).unwrap(), TEXT, "{bytes:?} at {cut}");
            }
        }
    }

    #[test]
    fn damage_is_refused_with_its_line() {
        assert_eq!(decode(&[TEXT.as_bytes(), b"\xff"].concat()), Err(FormatError::NotText { line: 3 }));
        assert_eq!(decode(b"C 8\nD T\nH A\n\0\0H 8"), Err(FormatError::NotText { line: 4 }));
        assert_eq!(decode(&[0; 64]), Err(FormatError::NotText { line: 1 }));
    }
}
