//! What follows the `#` of a link.

use serde::{Deserialize, Serialize};

use super::error::LinkError;
use super::packing::{pack, unpack};
use super::site::{self, Site};
use super::words::Words;
use crate::rules::{Accents, Mode};
use crate::store::{Difficulty, Task};

/// The longest that Google Classroom takes as an attachment.
pub const LONGEST_ATTACHED: usize = 2024;
const KEY: &str = "play";
/// Released games refuse any other, so new fields are optional ones.
const VERSION: &str = "1";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Link {
    pub words: Words,
    pub seed: Option<u64>,
    /// A packed link brings the sender's rules. One that was written out leaves the player's own.
    pub rules: Option<(Difficulty, Accents)>,
    pub mode: Mode,
    /// Whether it is done as a task at home. Only a released or a typed link says so.
    pub asks_name: bool,
}

/// The options are packed with the words, so a link that is cut short fails its checksum and never
/// opens with some of them missing.
#[derive(Serialize, Deserialize)]
struct Packed {
    words: Words,
    #[serde(skip_serializing_if = "Option::is_none")]
    seed: Option<u64>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    gentle: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    bananas: Option<usize>,
    #[serde(default, skip_serializing_if = "Difficulty::is_no_extra")]
    extra: isize,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    exact_accents: bool,
    #[serde(default, skip_serializing_if = "Mode::is_default")]
    mode: Mode,
    #[serde(default, skip_serializing)]
    ask_name: bool,
}

impl Link {
    /// A task has its own order and rules.
    pub fn to_tasks(tasks: Vec<Task>) -> Link {
        Link::to(match <[Task; 1]>::try_from(tasks) {
            Ok([only]) => Words::Task(only.into()),
            Err(several) => Words::Tasks(several),
        })
    }

    pub fn to(words: Words) -> Link {
        Link { words, seed: None, rules: None, mode: Mode::default(), asks_name: false }
    }

    /// A test that was sent is always one, so that it can be handed in and its words stay hidden.
    pub fn is_task(&self) -> bool {
        match self.words {
            Words::Task(_) | Words::Tasks(_) => true,
            Words::Classic | Words::Pack(_) | Words::List(_) => {
                self.asks_name || (self.mode.is_test() && self.rules.is_some())
            }
            Words::Daily | Words::Secret(..) | Words::Card(_) | Words::Tablets(_) => false,
        }
    }

    pub fn at(&self, site: &Site) -> Result<String, LinkError> {
        let (Difficulty { gentle, bananas, extra }, accents) = self.rules.unwrap_or_default();
        let words = self.words.clone();
        let exact_accents = accents == Accents::Exact;
        let packed = pack(&Packed {
            words,
            seed: self.seed,
            gentle,
            bananas,
            extra,
            exact_accents,
            mode: self.mode,
            ask_name: self.asks_name,
        })?;
        Ok(format!("{site}#{KEY}={VERSION}.{packed}"))
    }

    /// Returns `None` for text that is no link, and so may be a list.
    pub fn in_pasted(text: &str) -> Option<Result<Link, LinkError>> {
        let address = site::after_scheme(text.trim().trim_start_matches('<'))?;
        let fragment = address.split_once('#').map_or("", |(_, fragment)| fragment);
        // Mail breaks a long link into lines, but a list may begin with the address of its source.
        let is_link =
            !address.contains(char::is_whitespace) || address.contains(&format!("#{KEY}="));
        is_link.then(|| Link::of_fragment(&fragment.split_whitespace().collect::<String>()))
    }

    pub fn of_fragment(fragment: &str) -> Result<Link, LinkError> {
        // The sentence that it stood in may have left its punctuation behind.
        let fragment = fragment.trim_end_matches(['.', ',', ')', '>', '!']);
        let mut words = None;
        let mut seed = None;
        let mut mode = Mode::default();
        let mut asks_name = false;
        for part in fragment.split('&') {
            match part.split_once('=').unwrap_or((part, "")) {
                (KEY, value) => return Link::of_packed(value),
                ("daily", _) => words = Some(Words::Daily),
                ("ask-name", _) => asks_name = true,
                ("pack", "") => return Err(LinkError::CutShort),
                ("pack", name) => words = Some(Words::Pack(name.to_lowercase())),
                ("seed", number) => seed = Some(number.parse().map_err(|_| LinkError::BadSeed)?),
                (word, _) => mode = Mode::of_keyword(word).unwrap_or(mode),
            }
        }
        let words = words.or(seed.map(|_| Words::Classic)).ok_or(LinkError::NoWords)?;
        Ok(Link { words, seed, rules: None, mode, asks_name })
    }

    fn of_packed(value: &str) -> Result<Link, LinkError> {
        let Packed { words, seed, gentle, bananas, extra, exact_accents, mode, ask_name } =
            match value.split_once('.') {
                Some((VERSION, packed)) => unpack(packed)?,
                Some((version, _)) if version.parse::<u32>().is_ok() => {
                    return Err(LinkError::Newer);
                }
                None if VERSION.starts_with(value) => return Err(LinkError::CutShort),
                _ => return Err(LinkError::Damaged),
            };
        let accents = if exact_accents { Accents::Exact } else { Accents::Folded };
        Ok(Link {
            words,
            seed,
            rules: Some((Difficulty { gentle, bananas, extra }, accents)),
            mode,
            asks_name: ask_name,
        })
    }
}
