//! From bytes to text with `\n` line ends, or the reason why the bytes are not text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use super::collect::Collector;
use super::legacy;
use super::options::ReadOptions;
use crate::language::say;
use crate::words::problem::Problem;

/// How much of a file is looked at to tell what it is.
const SAMPLE_BYTES: usize = 256 << 10;

/// The text, and the name of its encoding.
pub fn decode(
    bytes: &[u8],
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<(String, String), Problem> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    if let Some(kind) = other_kind_of_file(sample) {
        return Err(Problem::NotAList(kind));
    }
    let (text, encoding) = to_text(bytes, sample, options, found)?;
    if is_mostly_controls(&text) {
        return Err(Problem::Binary);
    }
    Ok((without_code_fences(with_plain_spaces(with_plain_line_ends(text))), encoding))
}

fn to_text<'a>(
    bytes: &'a [u8],
    sample: &[u8],
    options: &ReadOptions,
    found: &mut Collector,
) -> Result<(Cow<'a, str>, String), Problem> {
    if let Some(text) = utf32(bytes) {
        return Ok((text.into(), "UTF-32".to_owned()));
    }
    let known =
        Encoding::for_bom(bytes).map(|(encoding, _)| encoding).or_else(|| unmarked_utf16(sample));
    let (encoding, remark) = match known {
        Some(encoding) => (encoding, "certain"),
        None if str::from_utf8(bytes).is_ok() => (UTF_8, "certain"),
        None if sample.iter().filter(|&&byte| is_control(byte.into())).count() * 32
            > sample.len() =>
        {
            return Err(Problem::Binary);
        }
        None if options.encoding.is_some() => (legacy::choose(bytes, options, found), "certain"),
        None if is_mostly_utf8(bytes) => (UTF_8, "damaged"),
        None => match declared_in_xml(sample) {
            Some(encoding) => (encoding, "certain"),
            None => (legacy::choose(bytes, options, found), "guessed"),
        },
    };
    Ok((encoding.decode(bytes).0, say!("encoding", name = encoding.name(), state = remark)))
}

fn other_kind_of_file(sample: &[u8]) -> Option<&'static str> {
    Some(match sample {
        [b'{', b'\\', b'r', b't', b'f', ..] => "rtf",
        [b'%', b'P', b'D', b'F', b'-', ..] => "pdf",
        [0x1f, 0x8b, ..]
        | [b'P', b'K', 3, 4, ..]
        | [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..]
        | [0xfd, b'7', b'z', b'X', b'Z', ..]
        | [b'7', b'z', 0xbc, 0xaf, ..] => "archive",
        _ if sample.get(257..262) == Some(b"ustar") && sample.contains(&0) => "archive",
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

fn utf32(bytes: &[u8]) -> Option<String> {
    let to_number = match bytes {
        [0xff, 0xfe, 0, 0, ..] => u32::from_le_bytes,
        [0, 0, 0xfe, 0xff, ..] => u32::from_be_bytes,
        _ => return None,
    };
    bytes[4..].as_chunks().0.iter().map(|&unit| char::from_u32(to_number(unit))).collect()
}

/// In UTF-16, the alphabets that the game plays have a tiny number in every other byte.
fn unmarked_utf16(sample: &[u8]) -> Option<&'static Encoding> {
    let pairs: &[[u8; 2]] = sample.as_chunks().0;
    let is_high_half = |half: usize| {
        let typical = pairs.iter().filter(|pair| pair[half] <= 4 && pair[1 - half] != 0);
        typical.count() * 10 > pairs.len() * 9
    };
    [(1, UTF_16LE), (0, UTF_16BE)]
        .into_iter()
        .find(|&(half, _)| is_high_half(half))
        .map(|(_, encoding)| encoding)
}

/// One stray byte must not turn every good accent in a UTF-8 file into two wrong letters.
fn is_mostly_utf8(bytes: &[u8]) -> bool {
    let (mut good, mut bad) = (0, 0);
    for chunk in bytes.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    good >= bad
}

/// The legacy encoding that an XML declaration names. A claim to be Unicode is known false by now.
fn declared_in_xml(sample: &[u8]) -> Option<&'static Encoding> {
    let declaration = sample.strip_prefix(b"<?xml")?.split(|&byte| byte == b'>').next()?;
    let (_, value) = str::from_utf8(declaration).ok()?.split_once("encoding")?;
    let label = value.split(['"', '\'']).nth(1)?;
    Encoding::for_label(label.as_bytes()).filter(|encoding| encoding.output_encoding() != UTF_8)
}

/// Escape is left out: it marks colour codes, which turn up in pasted text.
fn is_control(character: char) -> bool {
    character.is_ascii_control() && !character.is_whitespace() && character != '\u{1b}'
}

fn is_mostly_controls(text: &str) -> bool {
    let sample = || text.chars().take(SAMPLE_BYTES);
    sample().filter(|&c| is_control(c)).count() * 4 > sample().count()
}

fn with_plain_line_ends(text: Cow<str>) -> String {
    const OTHER_ENDS: [char; 6] = ['\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
    if text.contains(OTHER_ENDS) {
        text.replace("\r\n", "\n").replace(OTHER_ENDS, "\n")
    } else {
        text.into_owned()
    }
}

/// Text copied from a web page has no-break spaces, even around a dash or between words.
fn with_plain_spaces(text: String) -> String {
    const OTHER_SPACES: [char; 5] = ['\u{a0}', '\u{2002}', '\u{2003}', '\u{2009}', '\u{202f}'];
    if text.contains(OTHER_SPACES) { text.replace(OTHER_SPACES, " ") } else { text }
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
