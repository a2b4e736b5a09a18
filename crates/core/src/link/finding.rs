//! Finds links with results in whatever text they were gathered in, however mail has rewritten them.

use percent_encoding::percent_decode_str;

use super::code;
use super::error::LinkError;
use super::packing::{unpack, unpack_bytes};
use crate::classroom::{HandIn, Results};
use crate::store::{Name, Record};

const KEY: &str = "results";
const LONGEST_LABEL: usize = 24;
/// The lines that mail may have broken one link into.
const MOST_PIECES: usize = 60;
/// Each program that guards its readers wraps a link in another, and escapes it once more.
const MOST_WRAPPINGS: usize = 4;
/// The most that has been seen in place of the equals sign is `&#x3D;`.
const LONGEST_SIGN: usize = 6;

/// A link that was found in a text.
#[derive(Debug, PartialEq)]
pub struct Found {
    /// The name that it shows, which is still there when the rest is damaged.
    pub label: String,
    pub content: Result<Results, LinkError>,
}

fn is_in_link(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_' | '.')
}

/// Whether it begins with a version, a label and the start of a zlib stream.
fn has_shape_of_results(text: &str) -> bool {
    let [b'0'..=b'9', b'.', rest @ ..] = text.as_bytes() else { return false };
    let label = rest.iter().take_while(|byte| byte.is_ascii_alphanumeric()).count();
    matches!(rest[label..], [b'.', b'e', b'J' | b'N', ..])
}

/// Returns an empty string for a text that can hold no link.
fn unwrapped(text: &str) -> String {
    if !text.contains(KEY) {
        return String::new();
    }
    let unwrap = |text: String, _| {
        percent_decode_str(&without_proofpoint(&text)).decode_utf8_lossy().into_owned()
    };
    (0..MOST_WRAPPINGS).fold(format!("#{text}"), unwrap)
}

/// Proofpoint's v2 links write `-` for the `%` of an escape and `_` for a slash. So the payload's own
/// two become `-2D` and `-5F`.
fn without_proofpoint(text: &str) -> String {
    let mut pieces = text.split("/v2/url?u=");
    let before = pieces.next().unwrap_or_default().to_owned();
    pieces.fold(before, |text, piece| {
        let (wrapped, rest) = piece.split_at(piece.find('&').unwrap_or(piece.len()));
        text + " " + &wrapped.replace('-', "%").replace('_', "/") + rest
    })
}

/// The rest of the text, from where each link's content begins.
fn starts_in(text: &str) -> impl Iterator<Item = &str> {
    text.match_indices(KEY).filter_map(|(at, _)| {
        let after = &text[at + KEY.len()..];
        let mut skipped = (1..=LONGEST_SIGN).filter_map(|length| after.get(length..));
        let plain = after.strip_prefix('=').filter(|_| text[..at].ends_with('#'));
        skipped.find(|rest| has_shape_of_results(rest)).or(plain)
    })
}

impl Found {
    /// `text` may be a page's fragment, or any number of links among other words.
    pub fn all_in(text: &str) -> Vec<Found> {
        starts_in(&unwrapped(text)).map(Found::at_start_of).collect()
    }

    fn at_start_of(text: &str) -> Found {
        let pieces = text
            .split_whitespace()
            .map(|piece| piece.trim_start_matches('>'))
            .filter(|piece| !piece.is_empty());
        let mut link = String::new();
        let mut first = None;
        for piece in pieces.take(MOST_PIECES) {
            link.extend(piece.chars().take_while(|&character| is_in_link(character)));
            match Found::of(&link) {
                cut @ Found { content: Err(LinkError::CutShort), .. } => first = Some(cut),
                // What followed a link that was cut short is no part of it.
                found @ Found { content: Err(_), .. } => return first.unwrap_or(found),
                found => return found,
            }
        }
        first.unwrap_or_else(|| Found::of(""))
    }

    fn of(link: &str) -> Found {
        let mut parts = link.split('.');
        let version = parts.next();
        let label = parts.next();
        let content = match (version, parts.next()) {
            (Some("1"), Some(packed)) => unpack(packed).and_then(of_version_1),
            (Some("2"), Some(packed)) => unpack_bytes(packed).and_then(|bytes| code::read(&bytes)),
            (Some("1" | "2" | ""), None) => Err(LinkError::CutShort),
            (Some(other), _) if other.parse::<u32>().is_ok() => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        };
        Found { label: label.unwrap_or_default().chars().take(LONGEST_LABEL).collect(), content }
    }
}

/// Puts the sender's name on every round. A round that is handed in never counts as a daily word.
fn of_version_1(mut hand_in: HandIn) -> Result<Results, LinkError> {
    let name: Name = hand_in.name.parse().map_err(|_| LinkError::Damaged)?;
    hand_in.name = name.to_string();
    for round in &mut hand_in.rounds {
        round.player = name.to_string();
        round.daily = None;
    }
    if !hand_in.rounds.iter().all(Record::is_of_this_version) {
        return Err(LinkError::Newer);
    }
    Ok(Results { task: None, pupils: vec![hand_in] })
}
