//! The languages that a list can be in, and the letters that each one uses.

use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A row of [`LANGUAGES`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Language(&'static Facts);

/// The ISO 639-1 code, the English name, its own name, the letters that its alphabet counts as
/// its own, and those that it only writes.
type Facts = [&'static str; 5];

const LANGUAGES: &[Facts] = &[
    ["en", "English", "English", "", "àâäçèéêëîïñôöûü"],
    ["es", "Spanish", "Español", "ñ", "áéíóúü"],
    ["fr", "French", "Français", "", "àâæçèéêëîïôœùûüÿ"],
    ["de", "German", "Deutsch", "äöüß", "é"],
    ["az", "Azerbaijani", "Azərbaycanca", "çəğıöşü", ""],
    ["ca", "Catalan", "Català", "", "àçèéíïòóúü"],
    ["cs", "Czech", "Čeština", "čřšž", "áďéěíňóťúůý"],
    ["cy", "Welsh", "Cymraeg", "", "áâéêëîïôöûŵŷ"],
    ["da", "Danish", "Dansk", "æøå", "é"],
    ["et", "Estonian", "Eesti", "šžõäöü", ""],
    ["eo", "Esperanto", "Esperanto", "ĉĝĥĵŝŭ", ""],
    ["eu", "Basque", "Euskara", "ñ", ""],
    ["ga", "Irish", "Gaeilge", "", "áéíóú"],
    ["gl", "Galician", "Galego", "ñ", "áéíïóúü"],
    ["hr", "Croatian", "Hrvatski", "čćđšž", ""],
    ["is", "Icelandic", "Íslenska", "áðéíóúýþæö", ""],
    ["it", "Italian", "Italiano", "", "àèéìíîòóù"],
    ["la", "Latin", "Latina", "", "āēīōūë"],
    ["lv", "Latvian", "Latviešu", "āčēģīķļņšūž", ""],
    ["lt", "Lithuanian", "Lietuvių", "ąčęėįšųūž", ""],
    ["hu", "Hungarian", "Magyar", "öőüű", "áéíóú"],
    ["nl", "Dutch", "Nederlands", "", "áäèéêëíïóöúü"],
    ["no", "Norwegian", "Norsk", "æøå", "èéêòóô"],
    ["pl", "Polish", "Polski", "ąćęłńóśźż", ""],
    ["pt", "Portuguese", "Português", "", "àáâãçéêíóôõúü"],
    ["ro", "Romanian", "Română", "ăâîșț", "şţ"],
    ["sq", "Albanian", "Shqip", "çë", ""],
    ["sk", "Slovak", "Slovenčina", "äčôšž", "áďéíĺľňóŕťúý"],
    ["sl", "Slovenian", "Slovenščina", "čšž", ""],
    ["fi", "Finnish", "Suomi", "åäö", "šž"],
    ["sv", "Swedish", "Svenska", "åäö", "é"],
    ["tr", "Turkish", "Türkçe", "çğıöşü", "âîû"],
    ["el", "Greek", "Ελληνικά", "", "αβγδεζηθικλμνξοπρσςτυφχψωάέήίόύώϊϋΐΰ"],
    ["be", "Belarusian", "Беларуская", "ёіў", "абвгдежзйклмнопрстуфхцчшыьэюя"],
    ["bg", "Bulgarian", "Български", "", "абвгдежзийклмнопрстуфхцчшщъьюя"],
    ["mk", "Macedonian", "Македонски", "ѓѕјљњќџ", "абвгдежзиклмнопрстуфхцчш"],
    ["ru", "Russian", "Русский", "ё", "абвгдежзийклмнопрстуфхцчшщъыьэюя"],
    ["sr", "Serbian", "Српски", "ђјљњћџčćđšž", "абвгдежзиклмнопрстуфхцчш"],
    ["uk", "Ukrainian", "Українська", "ґєії", "абвгдежзийклмнопрстуфхцчшщьюя"],
];

impl Language {
    pub const ENGLISH: Language = Language(&LANGUAGES[0]);

    pub fn all() -> impl Iterator<Item = Language> {
        LANGUAGES.iter().map(Language)
    }

    /// Takes a language's code or name. A region or script after a code is passed over, as in `pt-BR`.
    pub fn named(name: &str) -> Option<Language> {
        let name = name.trim().split(['-', '_', '@']).next()?.to_lowercase();
        let name = if matches!(name.as_str(), "nb" | "nn") { "no" } else { &name };
        Language::all()
            .find(|language| language.0[..3].iter().any(|known| known.to_lowercase() == name))
    }

    pub fn code(self) -> &'static str {
        self.0[0]
    }

    /// The letters that get keys of their own, in lower case.
    pub fn own_letters(self) -> &'static str {
        self.0[3]
    }

    /// Every lower-case letter that it writes beyond a to z.
    pub fn letters(self) -> impl Iterator<Item = char> {
        self.0[3].chars().chain(self.0[4].chars())
    }

    /// Whether I is the capital of ı, and İ that of i.
    pub fn has_dotless_i(self) -> bool {
        self.own_letters().contains('ı')
    }
}

/// The language's own rules apply if it is known.
pub fn lower_case(text: &str, language: Option<Language>) -> String {
    if language.is_some_and(Language::has_dotless_i) {
        text.replace('I', "ı").replace('İ', "i").to_lowercase()
    } else {
        text.to_lowercase()
    }
}

/// A language is shown by its own name for itself.
impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0[2])
    }
}

impl Serialize for Language {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.code())
    }
}

impl<'a> Deserialize<'a> for Language {
    fn deserialize<D: Deserializer<'a>>(source: D) -> Result<Language, D::Error> {
        Language::named(&String::deserialize(source)?)
            .ok_or_else(|| de::Error::custom("no such language"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::font;

    #[test]
    fn a_language_is_known_by_its_code_or_either_name() {
        for name in ["es", "ES", "es-MX", "es_419", " Spanish", "español"] {
            assert_eq!(Language::named(name).map(Language::code), Some("es"), "{name}");
        }
        assert_eq!(Language::named("nb_NO").map(Language::code), Some("no"));
        assert_eq!(Language::named("Elvish"), None);
    }

    #[test]
    fn the_font_draws_every_name_and_letter() {
        assert!(LANGUAGES.concat().concat().chars().all(font::can_draw));
    }
}
