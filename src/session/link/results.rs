//! A pupil's results as a link, and finding such links in whatever text they were gathered in.

use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;

use super::error::LinkError;
use super::packing::{pack, unpack};
use super::site::Site;
use crate::store::{Player, Record};

const KEY: &str = "results=";
/// Released games refuse any other, so new fields are optional ones.
const VERSION: &str = "1";
const LONGEST_LABEL: usize = 24;
/// The lines that mail may have broken one link into.
const MOST_PIECES: usize = 60;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct HandIn {
    pub name: Player,
    pub rounds: Vec<Record>,
}

/// One link of a text.
#[derive(Debug, PartialEq)]
pub struct Found {
    /// The name that it shows, which is still there when the rest is damaged.
    pub label: String,
    pub content: Result<HandIn, LinkError>,
}

fn is_in_link(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_' | '.')
}

impl HandIn {
    pub fn at(&self, site: &Site) -> Result<String, LinkError> {
        let label: String =
            self.name.to_string().nfd().filter(char::is_ascii_alphanumeric).collect();
        Ok(format!("{site}#{KEY}{VERSION}.{label}.{}", pack(self)?))
    }

    /// `text` may be a page's fragment, or any number of links among other words.
    pub fn all_in(text: &str) -> Vec<Found> {
        if !text.contains(KEY.trim_end_matches('=')) {
            return Vec::new();
        }
        // Mail that guards its readers wraps a link in another, and escapes it.
        let text = format!("#{text}").replace("%23results%3D", "#results=");
        text.split(&format!("#{KEY}")).skip(1).map(Found::at_start_of).collect()
    }

    /// The name on it is the name of every round, and none is a daily word's.
    fn checked(mut self) -> Result<HandIn, LinkError> {
        let name: Player = self.name.to_string().parse().map_err(|_| LinkError::Damaged)?;
        for round in &mut self.rounds {
            (round.player, round.daily) = (name.to_string(), None);
        }
        self.rounds.iter().all(Record::is_of_this_version).then_some(self).ok_or(LinkError::Newer)
    }
}

impl Found {
    fn at_start_of(text: &str) -> Found {
        let pieces = text
            .split_whitespace()
            .map(|piece| piece.trim_start_matches('>'))
            .filter(|piece| !piece.is_empty());
        let (mut link, mut first) = (String::new(), None);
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
        let (version, label, packed) = (parts.next(), parts.next(), parts.next());
        let content = match (version, packed) {
            (Some(VERSION), Some(packed)) => unpack(packed).and_then(HandIn::checked),
            (Some(VERSION | ""), None) => Err(LinkError::CutShort),
            (Some(other), _) if other.parse::<u32>().is_ok() => Err(LinkError::Newer),
            _ => Err(LinkError::Damaged),
        };
        Found { label: label.unwrap_or_default().chars().take(LONGEST_LABEL).collect(), content }
    }
}
