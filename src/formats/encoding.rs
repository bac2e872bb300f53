//! Which encoding some bytes are in.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, ISO_8859_2, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1250};

/// How much of a file's start [`marked`] looks at.
pub const START: usize = 512;
/// How much [`guessed`] looks at, from [`sample_start`] on. Guessing is far slower than decoding.
pub const SAMPLE: usize = 1 << 16;
/// With no hint a short Hungarian file passes for a Western one, and `Cipő` becomes `Cipõ`.
const HINT: &[u8] = b"hu";

/// The encoding that a file's start shows, by a byte order mark or by the zeros of UTF-16.
pub fn marked(bytes: &[u8]) -> Option<&'static Encoding> {
    // Each Latin letter has a zero byte on one side.
    let (pairs, _) = bytes[..bytes.len().min(START)].as_chunks::<2>();
    let zeros = |side: usize| pairs.iter().filter(|pair| pair[side] == 0 && pair[1 - side] != 0).count();
    let by_zeros =
        [(UTF_16BE, 0), (UTF_16LE, 1)].into_iter().find(|&(_, side)| 3 * zeros(side) > pairs.len().max(3));
    Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or(by_zeros.map(|(encoding, _)| encoding))
}

/// ASCII tells nothing, but for the two letters before the first accent.
pub fn sample_start(bytes: &[u8]) -> usize {
    Encoding::ascii_valid_up_to(bytes).saturating_sub(2)
}

/// `last` says whether the file ends with these bytes.
pub fn guessed(bytes: &[u8], last: bool) -> &'static Encoding {
    let rest = &bytes[sample_start(bytes)..];
    let sample = &rest[..rest.len().min(SAMPLE)];
    if is_mostly_utf8(sample) {
        return UTF_8;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, last && sample.len() < SAMPLE);
    let guess = detector.guess(Some(HINT), Utf8Detection::Allow);
    // Hungarian letters are the same in both, and the detector would rather see Š than Windows' ©.
    if guess == ISO_8859_2 { WINDOWS_1250 } else { guess }
}

/// One bad byte makes the detector rule UTF-8 out. Such a file is damaged, and must be refused rather
/// than have all its accents read as other letters.
fn is_mostly_utf8(sample: &[u8]) -> bool {
    let text = String::from_utf8_lossy(sample);
    2 * text.matches(char::REPLACEMENT_CHARACTER).count() < text.matches(|c: char| !c.is_ascii()).count()
}
