//! The languages that the game speaks. A word list can be in many more.

use std::fmt;

use serde::{Serialize, Serializer};

/// A row of [`LOCALES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Locale(usize);

struct Facts {
    code: &'static str,
    own_name: &'static str,
}

macro_rules! locales {
    ($($code:literal $own_name:literal),*) => {
        const LOCALES: &[Facts] = &[$(Facts { code: $code, own_name: $own_name }),*];

        /// Each language's Fluent file in a folder of assets/language.
        macro_rules! in_each_language {
            ($folder:literal) => {
                [$(include_str!(concat!("../../assets/language/", $folder, $code, ".ftl"))),*]
            };
        }
        pub(super) use in_each_language;
    };
}

locales!["en" "English", "es" "Español", "fr" "Français", "de" "Deutsch"];

impl Locale {
    pub const ENGLISH: Locale = Locale(0);
    pub(super) const COUNT: usize = LOCALES.len();

    pub fn all() -> impl Iterator<Item = Locale> {
        (0..Locale::COUNT).map(Locale)
    }

    /// A tag is such as `es`, `es-MX` or `es_MX.UTF-8`.
    pub fn of_tag(tag: &str) -> Option<Locale> {
        match tag.split(['-', '_', '.', '@']).next()? {
            // It is how Unix asks for no translation.
            "C" | "POSIX" => Some(Locale::ENGLISH),
            code => Locale::all().find(|locale| locale.code().eq_ignore_ascii_case(code)),
        }
    }

    /// The first that the game speaks of a system's preferences, or else English.
    pub fn first_of(tags: impl IntoIterator<Item = String>) -> Locale {
        tags.into_iter().find_map(|tag| Locale::of_tag(&tag)).unwrap_or_default()
    }

    pub fn code(self) -> &'static str {
        LOCALES[self.0].code
    }

    pub(super) fn index(self) -> usize {
        self.0
    }
}

/// A language is shown by its own name for itself.
impl fmt::Display for Locale {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(LOCALES[self.0].own_name)
    }
}

impl Serialize for Locale {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}
