//! From bytes to text with `\n` line ends, or the reason why the bytes are not text.

use std::borrow::Cow;

use banana_core::words::reading::Findings;
use banana_core::words::{Doubt, Problem, ReadOptions};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8};

/// How much of a file is looked at to tell whether it is text.
const SAMPLE_CHARACTERS: usize = 256 << 10;

pub fn decode(
    bytes: &[u8],
    options: &ReadOptions,
    findings: &mut Findings,
) -> Result<(String, &'static Encoding), Problem> {
    if let Some(kind) = other_kind_of_file(bytes) {
        return Err(Problem::NotAList(kind.into()));
    }
    let is_unicode = Encoding::for_bom(bytes).is_some() || str::from_utf8(bytes).is_ok();
    let encoding = match options.encoding {
        // English words in UTF-16 are valid UTF-8 too.
        Some(chosen) if !is_unicode || !chosen.is_ascii_compatible() => chosen,
        _ if is_unicode => UTF_8,
        _ => guess(bytes),
    };
    let (text, encoding, _) = encoding.decode(bytes);
    // Any bytes are text in some old encoding, so there a few control characters are enough.
    if share_of_controls(&text) > if is_unicode { 1.0 / 4.0 } else { 1.0 / 32.0 } {
        return Err(Problem::Binary);
    }
    if !is_unicode {
        findings.choices.offer_encodings(encoding, bytes);
        if options.encoding.is_none() {
            findings.doubt(Doubt::Encoding(encoding));
        }
    }
    Ok((without_code_fences(with_plain_spaces(with_plain_line_ends(text))), encoding))
}

/// It is slow, so a long file is judged by a stretch around its first accent.
fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    let start = Encoding::ascii_valid_up_to(bytes).saturating_sub(SAMPLE_CHARACTERS);
    let end = bytes.len().min(start + 4 * SAMPLE_CHARACTERS);
    detector.feed(&bytes[start..end], end == bytes.len());
    detector.guess(None, Utf8Detection::Deny)
}

/// Escape does not count as a control: it marks colour codes, which turn up in pasted text.
fn share_of_controls(text: &str) -> f32 {
    let is_control = |c: &char| c.is_ascii_control() && !c.is_whitespace() && *c != '\u{1b}';
    let sample = || text.chars().take(SAMPLE_CHARACTERS);
    sample().filter(is_control).count() as f32 / sample().count().max(1) as f32
}

fn other_kind_of_file(bytes: &[u8]) -> Option<&'static str> {
    Some(match bytes {
        [b'{', b'\\', b'r', b't', b'f', ..] => "rtf",
        [0x1f, 0x8b, ..]
        | [b'P', b'K', 3, 4, ..]
        | [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..]
        | [0xfd, b'7', b'z', b'X', b'Z', ..]
        | [b'7', b'z', 0xbc, 0xaf, ..] => "archive",
        _ if bytes.get(257..262) == Some(b"ustar") && bytes.contains(&0) => "archive",
        [0x89, b'P', b'N', b'G', ..]
        | [0xff, 0xd8, 0xff, ..]
        | [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..]
        | [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..]
        | [b'I', b'I', b'*', 0, ..]
        | [b'M', b'M', 0, b'*', ..]
        | [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => "picture",
        _ => return None,
    })
}

/// A search for one character is so quick that several beat one search for any of them.
fn has_any(text: &str, characters: &[char]) -> bool {
    characters.iter().any(|&character| text.contains(character))
}

fn with_plain_line_ends(text: Cow<str>) -> String {
    const OTHER_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    if has_any(&text, &OTHER_ENDS) {
        text.replace("\r\n", "\n").replace(OTHER_ENDS, "\n")
    } else {
        text.into_owned()
    }
}

/// Text copied from a web page has no-break spaces, even around a dash or between words.
fn with_plain_spaces(text: String) -> String {
    const OTHER_SPACES: [char; 5] = ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{202f}'];
    if has_any(&text, &OTHER_SPACES) { text.replace(OTHER_SPACES, " ") } else { text }
}

/// A list copied from a chat comes between fence lines. Emptying them keeps the line numbers.
fn without_code_fences(text: String) -> String {
    if !text.contains("```") {
        return text;
    }
    text.split_inclusive('\n')
        .map(|line| if line.starts_with("```") { "\n" } else { line })
        .collect()
}
