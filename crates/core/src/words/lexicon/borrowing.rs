//! The built-in words of each language, with the hints and pictures that any list can borrow.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::glossary::GLOSSARY;
use super::sentence::{Sentence, lines};
use super::sentences;
use crate::rules::Language;
use crate::words::built_in::catalogue::{Level, PACKS};

pub(crate) static PICTURES: &str = include_str!("../../../assets/lexicon/pictures.txt");
/// Each language has its code, more hints and its articles. The order is that of the pictures' columns.
pub(crate) static SOURCES: [(&str, &str, &str); 4] = [
    ("en", GLOSSARY, "a an the"),
    ("es", include_str!("../../../assets/lexicon/es.txt"), "el la los las un una"),
    ("fr", include_str!("../../../assets/lexicon/fr.txt"), "l le la les un une des du"),
    ("de", include_str!("../../../assets/lexicon/de.txt"), "der die das ein eine"),
];

pub static LEXICONS: LazyLock<Vec<Lexicon>> =
    LazyLock::new(|| (0..SOURCES.len()).filter_map(Lexicon::of_column).collect());

/// A word's picture, by its row in the table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Illustration(pub usize);

/// What a word can borrow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Loan {
    pub hint: Option<&'static str>,
    pub picture: Option<Illustration>,
}

/// Whether a list's words take what they lack from the lexicon.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Borrowing {
    #[default]
    On,
    Off,
}

pub struct Lexicon {
    pub language: Language,
    articles: &'static str,
    /// The key is the word in lower case.
    pub loans: HashMap<String, Loan>,
}

impl Illustration {
    pub fn of(english: &str) -> Option<Illustration> {
        Borrowing::On.loan(english, Some(Language::ENGLISH)).picture
    }

    /// Returns the words that it is a picture of, with the usual one first.
    pub fn words(self, language: Language) -> impl Iterator<Item = &'static str> {
        let column = SOURCES.iter().position(|&(code, ..)| code == language.code());
        let row = lines(PICTURES).nth(self.0).zip(column);
        row.into_iter().flat_map(|(row, column)| words_in(row, column))
    }
}

fn words_in(row: &str, column: usize) -> impl Iterator<Item = &str> {
    let cell = row.split_once(' ').and_then(|(_, cells)| cells.split('|').nth(column));
    cell.unwrap_or_default().split(',').map(str::trim).filter(|word| !word.is_empty())
}

impl Borrowing {
    pub fn is_on(&self) -> bool {
        *self == Borrowing::On
    }

    pub fn loan(self, word: &str, language: Option<Language>) -> Loan {
        let language = language.filter(|_| self.is_on());
        let lexicon = language.and_then(|own| LEXICONS.iter().find(|each| each.language == own));
        lexicon.and_then(|lexicon| lexicon.look_up(word)).unwrap_or_default()
    }

    /// Returns a definition, or else a sentence.
    pub fn hint(self, word: &str, language: Option<Language>) -> Option<String> {
        let definition = self.loan(word, language).hint.map(str::to_owned);
        definition.or_else(|| Some(self.sentence(word, language)?.text))
    }

    pub fn sentence(self, word: &str, language: Option<Language>) -> Option<Sentence> {
        sentences::for_word(word, language.filter(|_| self.is_on())?)
    }
}

impl Lexicon {
    fn of_column(column: usize) -> Option<Lexicon> {
        let (code, more_hints, articles) = SOURCES[column];
        let language = Language::named(code)?;
        let mut packs =
            Vec::from_iter(PACKS.iter().filter(|pack| pack.language() == Some(language)));
        // Where two packs have a word, a learner's hint is the easier.
        packs.sort_by_cached_key(|pack| pack.level == Level::Topics);

        let mut loans: HashMap<String, Loan> = HashMap::new();
        let texts = packs.iter().map(|pack| pack.text).chain([more_hints]);
        for (word, hint) in texts.flat_map(lines).filter_map(|row| row.split_once(" - ")) {
            loans.entry(word.to_lowercase()).or_default().hint.get_or_insert(hint);
        }
        for (at, row) in lines(PICTURES).enumerate() {
            for word in words_in(row, column) {
                loans.entry(word.to_lowercase()).or_default().picture = Some(Illustration(at));
            }
        }
        Some(Lexicon { language, articles, loans })
    }

    /// Teachers of languages list a noun with its article.
    fn look_up(&self, word: &str) -> Option<Loan> {
        let word = word.trim().to_lowercase();
        let noun = || {
            let (first, rest) = word.split_once([' ', '\'', '’'])?;
            self.articles.split(' ').any(|article| article == first).then_some(rest)
        };
        self.loans.get(&word).or_else(|| self.loans.get(noun()?)).copied()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn loan(word: &str, code: &str) -> Loan {
        Borrowing::On.loan(word, Language::named(code))
    }

    #[test]
    fn a_word_borrows_only_from_its_own_language() {
        let bread = loan("bread", "en").picture;
        assert!(bread.is_some());
        for (word, code) in [("pain", "fr"), ("le Pain", "fr"), ("pan", "es"), ("das Brot", "de")] {
            assert_eq!(loan(word, code).picture, bread, "{word}");
        }
        assert_eq!(loan("pain", "fr").hint, Some("Le boulanger le fait cuire"));
        for (word, code) in [("pain", "en"), ("Gift", "de"), ("bread", "fi"), ("my bread", "en")] {
            assert_eq!(loan(word, code), Loan::default(), "{word}");
        }
        assert_eq!(Borrowing::Off.loan("bread", Language::named("en")), Loan::default());
    }

    #[test]
    fn no_word_has_two_pictures() {
        for (at, row) in lines(PICTURES).enumerate() {
            let columns: Vec<&str> = row.split_once(' ').unwrap().1.split('|').collect();
            assert_eq!(columns.len(), SOURCES.len(), "{row}");
            for (words, (code, ..)) in columns.into_iter().zip(SOURCES) {
                for word in words.split(',').filter(|word| !word.trim().is_empty()) {
                    assert_eq!(loan(word, code).picture, Some(Illustration(at)), "{word}");
                }
            }
        }
    }
}
