//! One playable word with its hint, and the reasons why some text is not one.

use std::fmt;

use serde::ser::SerializeStruct;
use smol_str::SmolStr;

use super::blank;
use crate::i18n::say;
use crate::rules;
use crate::text::{self, font};

/// It stands between the spellings of one word.
pub const OR: &str = "|";
/// After a bar, it begins what a voice is to say: `read|say:red`.
pub const SAY: &str = "say:";
const MAX_ENTRY_LENGTH: usize = 60;
const MAX_SHOWN_HINT_LENGTH: usize = 500;

/// The spellings, and after a line break any hint. A short one allocates nothing, which is what keeps a
/// list of millions within its memory.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry(SmolStr);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum SkipReason {
    NoWord,
    NoLetter,
    TooLong,
    Undrawable(char),
    Damaged,
    Duplicate,
    Heading,
    Note,
    Example,
    /// It is the rule of one of several parts.
    Rule,
    XmlEntity,
}

impl Entry {
    /// `grey|gray` is one word, with either spelling right.
    pub fn new(written: &str, hint: &str) -> Result<Entry, SkipReason> {
        // Tidying could shorten it, but is not worth doing to megabytes.
        if written.trim().len() > 100 * MAX_ENTRY_LENGTH {
            return Err(SkipReason::TooLong);
        }
        let mut written = text::clean(written);
        if written.contains('|') && written.contains(rules::is_letter) {
            let is_filled = |piece: &&str| !said_in(piece).unwrap_or(piece).is_empty();
            let pieces = Vec::from_iter(spellings_in(&written).filter(is_filled));
            ensure_playable(
                pieces.first().filter(|first| said_in(first).is_none()).unwrap_or(&""),
            )?;
            pieces.iter().try_for_each(|piece| ensure_playable(said_in(piece).unwrap_or(piece)))?;
            written = pieces.join(OR);
        } else {
            ensure_playable(&written)?;
        }
        Ok(Entry(written.into()).with_hint(hint))
    }

    pub fn with_hint(self, hint: &str) -> Entry {
        match text::clean(hint).as_str() {
            "" => self,
            hint => Entry([self.written(), hint].join("\n").into()),
        }
    }

    /// Returns the first spelling, which is the one that is shown, spoken and recorded.
    pub fn word(&self) -> &str {
        let end = self.0.bytes().position(|byte| matches!(byte, b'|' | b'\n'));
        &self.0[..end.unwrap_or(self.0.len())]
    }

    pub fn spellings(&self) -> impl Iterator<Item = &str> {
        let mut pieces = spellings_in(self.written());
        pieces.next().into_iter().chain(pieces.filter(|piece| said_in(piece).is_none()))
    }

    /// A spelling for the voice alone, where it might say the word wrongly.
    pub fn said_as(&self) -> Option<&str> {
        spellings_in(self.written()).skip(1).find_map(said_in)
    }

    fn written(&self) -> &str {
        self.0.split_once('\n').map_or(&self.0, |(written, _)| written)
    }

    pub fn letter_count(&self) -> usize {
        self.word().chars().filter(|&c| rules::is_letter(c)).count()
    }

    pub fn has_hint(&self) -> bool {
        self.whole_hint().is_some()
    }

    pub fn whole_hint(&self) -> Option<&str> {
        self.0.split_once('\n').map(|(_, hint)| hint)
    }

    /// The word with any other spellings, and the whole hint, which is empty if there is none.
    pub fn cells(&self) -> [&str; 2] {
        [self.written(), self.whole_hint().unwrap_or_default()]
    }

    /// The hint as it is shown once the word is known.
    pub fn hint(&self) -> Option<String> {
        Some(text::excerpt(self.whole_hint()?, MAX_SHOWN_HINT_LENGTH))
    }

    /// The hint as a player sees it: the answer, in any case and with any accents, is blanked out.
    pub fn safe_hint(&self) -> Option<String> {
        Some(
            self.spellings().fold(self.hint()?, |hint, answer| blank::answer_out_of(&hint, answer)),
        )
    }

    /// A word that is to be spelled must not show in its hint, even inside a longer one.
    pub fn hint_to_spell_by(&self) -> Option<String> {
        let hint = self.safe_hint()?;
        Some(self.spellings().fold(hint, |hint, answer| blank::letters_out_of(&hint, answer)))
    }
}

/// `cell` is a word as [`Entry::cells`] gives it.
fn spellings_in(cell: &str) -> impl Iterator<Item = &str> {
    cell.split('|').map(str::trim)
}

fn said_in(piece: &str) -> Option<&str> {
    let (start, rest) = piece.split_at_checked(SAY.len())?;
    start.eq_ignore_ascii_case(SAY).then(|| rest.trim())
}

/// Returns the first spelling.
pub fn word_in(cell: &str) -> &str {
    spellings_in(cell).next().unwrap_or_default()
}

fn ensure_playable(word: &str) -> Result<(), SkipReason> {
    if word.is_empty() {
        Err(SkipReason::NoWord)
    } else if word.chars().nth(MAX_ENTRY_LENGTH).is_some() {
        Err(SkipReason::TooLong)
    } else if word.contains(char::REPLACEMENT_CHARACTER) {
        Err(SkipReason::Damaged)
    } else if let Some(character) = word.chars().find(|&c| !font::can_draw(c)) {
        Err(SkipReason::Undrawable(character))
    } else if !word.chars().any(rules::is_letter) {
        Err(SkipReason::NoLetter)
    } else {
        Ok(())
    }
}

/// This is the output of `check --json`.
impl serde::Serialize for Entry {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let others = Vec::from_iter(self.spellings().skip(1));
        let mut fields = serializer.serialize_struct(
            "Entry",
            2 + others.len().min(1) + usize::from(self.said_as().is_some()),
        )?;
        fields.serialize_field("word", self.word())?;
        fields.serialize_field("hint", &self.whole_hint())?;
        if !others.is_empty() {
            fields.serialize_field("also", &others)?;
        }
        if let Some(said) = self.said_as() {
            fields.serialize_field("say", said)?;
        }
        fields.end()
    }
}

impl SkipReason {
    /// It is short enough for a row of the editor.
    pub fn in_brief(self) -> String {
        match self {
            Self::NoWord => say!("brief-no-word"),
            Self::NoLetter => say!("brief-no-letter"),
            Self::TooLong => say!("brief-too-long", most = MAX_ENTRY_LENGTH),
            Self::Undrawable(_) => say!("brief-undrawable"),
            Self::Damaged | Self::XmlEntity => say!("brief-damaged"),
            Self::Duplicate => say!("brief-duplicate"),
            Self::Heading => say!("brief-heading"),
            Self::Note => say!("brief-note"),
            Self::Example => say!("brief-example"),
            Self::Rule => say!("brief-rule"),
        }
    }

    /// Tells the player who typed the word, and does not repeat it, since it may be a secret.
    pub fn as_refusal(self) -> String {
        say!("secret-refused", reason = self.to_string())
    }
}

impl fmt::Display for SkipReason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match self {
            Self::NoWord => say!("skip-no-word"),
            Self::NoLetter => say!("skip-no-letter"),
            Self::TooLong => say!("skip-too-long", most = MAX_ENTRY_LENGTH),
            Self::Undrawable(character) => {
                say!("skip-undrawable", code = format!("{:04X}", u32::from(*character)))
            }
            Self::Damaged => say!("skip-damaged"),
            Self::Duplicate => say!("skip-duplicate"),
            Self::Heading => say!("skip-heading"),
            Self::Note => say!("skip-note"),
            Self::Example => say!("skip-example"),
            Self::Rule => say!("skip-rule"),
            Self::XmlEntity => say!("skip-xml-entity"),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_unplayable_entry_is_refused_with_its_reason() {
        assert_eq!(Entry::new("1234", ""), Err(SkipReason::NoLetter));
        assert_eq!(Entry::new("a猫", ""), Err(SkipReason::Undrawable('猫')));
        assert_eq!(Entry::new(&"é".repeat(61), ""), Err(SkipReason::TooLong));
        assert!(Entry::new(&"e\u{301}".repeat(60), "").is_ok());
    }
}
