//! The packs that there are, as text.

use super::course::{WEEKS, Week};
use crate::i18n::{Locale, say};
use crate::rules::Language;

/// An ordinary list file whose first line is a comment with its title.
pub struct Pack {
    pub name: &'static str,
    pub level: Level,
    /// The pack's language is not stated in its file, because there it would give German more keys.
    code: &'static str,
    pub(crate) text: &'static str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    FirstWords,
    TrickyWords,
    Topics,
}

macro_rules! packs {
    ($($level:ident $code:literal: $($name:literal),*;)*) => {
        &[$($(Pack {
            name: $name,
            level: Level::$level,
            code: $code,
            text: include_str!(concat!("../../../assets/packs/", $name, ".txt")),
        }),*),*]
    };
}

/// New ones go last, since scripts may read the `packs` command by line.
pub static PACKS: &[Pack] = packs! {
    Topics "en": "animals", "birds-and-bugs", "body", "food", "home", "jobs", "music-and-tales",
        "nature", "ocean", "school", "space", "sports", "travel";
    Topics "es": "spanish";
    Topics "fr": "french";
    Topics "de": "german";
    FirstWords "en": "three-letters", "blends", "long-vowels";
    TrickyWords "en": "sight-words", "homophones", "misspelled";
};

impl Pack {
    pub fn named(name: &str) -> Option<&'static Pack> {
        PACKS.iter().find(|pack| pack.name.eq_ignore_ascii_case(name))
    }

    /// A language that has no title of its own for the pack takes the one in its file.
    pub fn title(&self) -> String {
        let title = self.text.lines().next().unwrap_or_default().trim_start_matches(['#', ' ']);
        say!("pack-title", title = title, name = self.name)
    }

    pub fn is_in(&self, locale: Locale) -> bool {
        self.code == locale.code()
    }

    pub fn language(&self) -> Option<Language> {
        Language::named(self.code)
    }
}

/// A list that is compiled in, and that `--pack` and a link know by its name.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    Pack(&'static Pack),
    Week(&'static Week),
    /// It has every word of the course, in order, for Find my level to choose from.
    Placement,
}

const PLACEMENT: &str = "placement";

impl BuiltIn {
    pub fn all() -> impl Iterator<Item = BuiltIn> {
        PACKS.iter().map(BuiltIn::Pack).chain(WEEKS.iter().map(BuiltIn::Week))
    }

    pub fn named(name: &str) -> Option<BuiltIn> {
        Pack::named(name)
            .map(BuiltIn::Pack)
            .or_else(|| Week::named(name).map(BuiltIn::Week))
            .or((name == PLACEMENT).then_some(BuiltIn::Placement))
    }

    pub fn name(self) -> &'static str {
        match self {
            BuiltIn::Pack(pack) => pack.name,
            BuiltIn::Week(week) => &week.name,
            BuiltIn::Placement => PLACEMENT,
        }
    }

    pub fn title(self) -> String {
        match self {
            BuiltIn::Pack(pack) => pack.title(),
            BuiltIn::Week(week) => week.title(),
            BuiltIn::Placement => say!("mode-placement"),
        }
    }
}
