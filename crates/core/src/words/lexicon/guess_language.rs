//! Which language some text is in, where nobody has said. The lexicons are all the evidence.

use std::collections::HashSet;
use std::sync::LazyLock;

use super::borrowing::{LEXICONS, Lexicon};
use crate::rules::Language;

const SAMPLE: usize = 300;
/// A list shorter than this may be English even if none of its words is known.
const FEW: usize = 5;

/// Every word of each lexicon and of its hints.
static VOCABULARIES: LazyLock<Vec<(Language, HashSet<String>)>> = LazyLock::new(|| {
    let vocabulary = |lexicon: &Lexicon| {
        let hints = lexicon.loans.values().filter_map(|loan| loan.hint);
        let texts = lexicon.loans.keys().map(String::as_str).chain(hints);
        (lexicon.language, texts.flat_map(words_in).collect())
    };
    LEXICONS.iter().map(vocabulary).collect()
});

struct Sample(Vec<String>);

fn words_in(text: &str) -> impl Iterator<Item = String> {
    text.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

impl Sample {
    fn of<'a>(texts: impl Iterator<Item = &'a str>) -> Sample {
        Sample(texts.flat_map(words_in).take(SAMPLE).collect())
    }

    fn known_in(&self, language: Language) -> usize {
        let vocabulary = VOCABULARIES.iter().filter(|(own, _)| *own == language);
        vocabulary.flat_map(|(_, known)| self.0.iter().filter(|&word| known.contains(word))).count()
    }

    /// The one language that knows most of the words, and half of them at least.
    fn evident(&self) -> Option<Language> {
        let mut counts = Vec::from_iter(
            VOCABULARIES.iter().map(|&(language, _)| (self.known_in(language), language)),
        );
        counts.sort_by_cached_key(|&(count, _)| count);
        let [.., (second, _), (most, language)] = counts[..] else { return None };
        (most > second.max(1) && 2 * most >= self.0.len()).then_some(language)
    }

    /// English is the game's own, so it needs only to be plausible.
    fn english(&self) -> Option<Language> {
        let english = Language::ENGLISH;
        let count = self.0.len();
        let foreign = self.0.iter().filter(|word| !word.is_ascii()).count();
        let is_familiar = count < FEW || 10 * self.known_in(english) >= count;
        (is_familiar && 10 * foreign <= count).then_some(english)
    }
}

pub fn of_words<'a>(words: impl Iterator<Item = &'a str>) -> Option<Language> {
    let sample = Sample::of(words);
    sample.evident().or_else(|| sample.english())
}

/// Returns `None` unless they are plainly in one of the lexicons' languages.
pub fn of_hints<'a>(hints: impl Iterator<Item = &'a str>) -> Option<Language> {
    Sample::of(hints).evident()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_given_a_language_only_on_evidence() {
        for (words, code) in [
            ("friend because necessary", Some("en")),
            ("pain gain main rain train", Some("en")),
            ("zygote", Some("en")),
            ("cat dog fox café", Some("en")),
            ("pain chat chien", Some("fr")),
            ("el perro, el gato", Some("es")),
            ("Hund Katze Maus", Some("de")),
            ("kissa koira hevonen lehmä", None),
            ("gatto cavallo mucca pecora coniglio", None),
            ("кот", None),
        ] {
            assert_eq!(of_words(words.split(' ')).map(Language::code), code, "{words}");
        }
    }
}
