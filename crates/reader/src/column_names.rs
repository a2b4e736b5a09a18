//! The names that people give to the columns of a list, and to the keys of its objects.

use banana_core::rules::Language;
use banana_core::text;
use banana_core::words::{Column, ReadOptions};

const WORD_NAMES: [&str; 16] = [
    "word",
    "term",
    "answer",
    "vocabulary",
    "front",
    "mot",
    "wort",
    "palabra",
    "phrase",
    "spelling",
    "spelling word",
    "vocabulary word",
    "vocab",
    "keyword",
    "wörter",
    "woerter",
];
const HINT_NAMES: [&str; 25] = [
    "hint",
    "clue",
    "definition",
    "meaning",
    "description",
    "translation",
    "question",
    "back",
    "indice",
    "hinweis",
    "tipp",
    "pista",
    "sentence",
    "example sentence",
    "example",
    "dictation",
    "définition",
    "definición",
    "significado",
    "bedeutung",
    "traduction",
    "traducción",
    "übersetzung",
    "satz",
    "frase",
];
const CATEGORY_NAMES: [&str; 15] = [
    "category",
    "topic",
    "theme",
    "group",
    "unit",
    "lesson",
    "week",
    "level",
    "deck",
    "categoría",
    "catégorie",
    "kategorie",
    "semana",
    "semaine",
    "woche",
];
/// A heading may have more words than one of these, as in `Spelling rule`.
const RULE_NAMES: [&str; 7] = ["rule", "pattern", "focus", "objective", "regla", "règle", "regel"];
/// Beyond the names of the languages that a list can be in.
const MORE_LANGUAGES: [&str; 22] = [
    "arabic",
    "chinese",
    "hebrew",
    "hindi",
    "indonesian",
    "japanese",
    "korean",
    "mandarin",
    "swahili",
    "vietnamese",
    "inglés",
    "inglês",
    "inglese",
    "anglais",
    "englisch",
    "engels",
    "espagnol",
    "spanisch",
    "francés",
    "französisch",
    "alemán",
    "allemand",
];
const MAX_NAME_LENGTH: usize = 100;

pub fn tidy(name: &str) -> String {
    text::clean(&text::excerpt(name.trim(), MAX_NAME_LENGTH)).to_lowercase()
}

/// The word's or the hint's column among tidied `names`: the user's name, or else a usual one.
fn find_named(names: &[String], chosen: Option<&Column>, usual: &[&str]) -> Option<usize> {
    match chosen {
        Some(Column::Name(chosen)) => {
            let chosen = tidy(chosen);
            names.iter().position(|name| *name == chosen)
        }
        _ => usual.iter().find_map(|&usual| {
            names.iter().position(|name| name == usual || name.strip_suffix('s') == Some(usual))
        }),
    }
}

/// The word's and the hint's place among a header's cells or an object's keys.
pub fn named<'a>(
    names: impl Iterator<Item = &'a str>,
    options: &ReadOptions,
) -> (Option<usize>, Option<usize>) {
    let names: Vec<String> = names.map(tidy).collect();
    let word = find_named(&names, options.word_column.as_ref(), &WORD_NAMES);
    // `Definition and sentence` has two of the names.
    let joins_names = |name: &String| {
        let pair = name.split_once(" and ").or_else(|| name.split_once(['/', '&']));
        pair.is_some_and(|(one, _)| HINT_NAMES.contains(&one.trim()))
    };
    let hint = find_named(&names, options.hint_column.as_ref(), &HINT_NAMES);
    let is_chosen = matches!(options.hint_column, Some(Column::Name(_)));
    (word, hint.or_else(|| names.iter().position(joins_names).filter(|_| !is_chosen)))
}

pub fn is_column_name(cell: &str) -> bool {
    named([cell].into_iter(), &ReadOptions::default()) != (None, None)
}

/// A template that nobody has filled in. A short list such as "front, back" is not one.
pub fn is_header_alone(text: &str) -> bool {
    let text = text.trim_matches(|c: char| c.is_whitespace() || ",;".contains(c));
    let names = || text.split([',', ';', '\t']).map(|cell| tidy(cell.trim().trim_matches('"')));
    !text.contains('\n')
        && names().all(|name| is_column_name(&name) || ["no", "no.", "#"].contains(&&*name))
        && names().filter(|name| is_column_name(name)).count() > 1
        && names().any(|name| ["word", "mot", "wort", "palabra"].contains(&name.as_str()))
}

pub fn category<'a>(names: impl Iterator<Item = &'a str>) -> Option<usize> {
    find_named(&names.map(tidy).collect::<Vec<_>>(), None, &CATEGORY_NAMES)
}

pub fn rule<'a>(mut names: impl Iterator<Item = &'a str>) -> Option<usize> {
    names.position(|name| tidy(name).split([' ', '/']).any(|word| RULE_NAMES.contains(&word)))
}

pub fn is_language(cell: &str) -> bool {
    let name = tidy(cell);
    MORE_LANGUAGES.contains(&name.as_str())
        || (Language::named(&name).is_some() && !name.contains('-'))
}

/// Every place that has one of a word's usual names, and then of a hint's, the likeliest first.
pub fn all_named(names: &[String]) -> [Vec<usize>; 2] {
    let names = Vec::from_iter(names.iter().map(|name| tidy(name)));
    [&WORD_NAMES[..], &HINT_NAMES]
        .map(|usual| usual.iter().filter_map(|&name| find_named(&names, None, &[name])).collect())
}
