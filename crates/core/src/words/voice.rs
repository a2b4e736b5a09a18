//! A device's voices, and which of them has been chosen for each language.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::rules::Language;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Voice {
    pub language: Language,
    /// No other voice of its language has it.
    pub name: String,
    pub standing: Standing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Standing {
    Sure,
    /// Android lists voices that are not installed, and speaks English in their place.
    Doubtful,
    Failed,
}

impl Voice {
    pub fn speaks(&self, language: Language) -> bool {
        self.language == language && self.standing != Standing::Failed
    }
}

/// Maps a language's code to a voice's name, or to `None` for no voice.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct VoiceChoices(BTreeMap<String, Option<String>>);

impl VoiceChoices {
    pub fn choose(&mut self, language: Language, name: Option<String>) {
        self.0.insert(language.code().to_owned(), name);
    }

    pub fn is_silent(&self, language: Language) -> bool {
        self.0.get(language.code()) == Some(&None)
    }

    pub fn has_chosen(&self, voice: &Voice) -> bool {
        matches!(self.0.get(voice.language.code()), Some(Some(name)) if *name == voice.name)
    }

    /// The chosen one while it works, and otherwise the first.
    pub fn voice_for<'a>(&self, language: Language, voices: &'a [Voice]) -> Option<&'a Voice> {
        let mut own = voices.iter().filter(|voice| voice.speaks(language));
        let best = own.clone().find(|voice| self.has_chosen(voice)).or_else(|| own.next());
        best.filter(|_| !self.is_silent(language))
    }
}
