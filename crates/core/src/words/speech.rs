//! What a voice is given to say.

use super::entry::Entry;
use super::lexicon::guess_language;
use super::lexicon::sentence::Sentence;
use super::list::WordList;
use crate::i18n::Locales;
use crate::rules::Language;
use crate::text;

/// A blank in a hint is a run of underscores that begins so.
const BLANK: &str = "__";
const SHORTEST_SENTENCE: usize = 3;

/// Words and their punctuation, and nothing that any voice takes for markup or a command.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Speech {
    text: String,
    pub language: Language,
    pub tempo: Tempo,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tempo {
    Usual,
    Slow,
}

impl Speech {
    fn new(text: &str, language: Option<Language>, tempo: Tempo) -> Option<Speech> {
        let is_spoken = |c: char| c.is_alphanumeric() || "'’-.,:;?!".contains(c);
        let plain =
            text::clusters(text).map(|each| if each.starts_with(is_spoken) { each } else { " " });
        let plain = text::clean(&plain.collect::<String>());
        let text = plain.trim_start_matches(|c: char| !c.is_alphanumeric()).to_owned();
        (!text.is_empty()).then_some(Speech { text, language: language?, tempo })
    }

    /// A message is spoken in the language of whoever is addressed.
    pub fn of_message(text: &str) -> Option<Speech> {
        Speech::new(text, Language::named(Locales::spoken().code()), Tempo::Usual)
    }

    pub fn of_words(text: &str, language: Option<Language>) -> Option<Speech> {
        Speech::new(text, language, Tempo::Usual)
    }

    /// Numbers are said in the voice's own language, so a child hears at once which that is.
    pub fn sample(language: Language) -> Speech {
        Speech { text: format!("{language}. 1, 2, 3, 4, 5."), language, tempo: Tempo::Usual }
    }

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// Puts `filling` in place of each blank and any ending that it has kept.
fn filled(hint: &str, filling: &str) -> String {
    let mut whole = String::new();
    let mut rest = hint;
    while let Some((before, after)) = rest.split_once(BLANK) {
        whole.extend([before, filling]);
        rest = after.trim_start_matches('_').trim_start_matches(char::is_alphabetic);
    }
    whole + rest
}

/// A voice takes a word in capitals for initials, and spells it out.
fn without_shouting(text: &str) -> String {
    let quietly = |word: &str| match word.chars().filter(|c| c.is_uppercase()).count() {
        0 | 1 => word.to_owned(),
        _ => word.to_lowercase(),
    };
    text.split_inclusive(|c: char| !c.is_alphabetic()).map(quietly).collect()
}

/// Whether its hint has the word in it, or a blank for the word.
pub fn is_sentence(entry: &Entry) -> bool {
    entry
        .safe_hint()
        .is_some_and(|shown| shown.contains(BLANK) && shown.split(' ').count() >= SHORTEST_SENTENCE)
}

/// There is no speech where the language is not known.
impl WordList {
    pub fn spoken_word(&self, index: usize) -> Option<Speech> {
        Speech::new(&without_shouting(&self.as_said(index)), self.spoken_language(), Tempo::Usual)
    }

    /// A borrowed way to say it goes only with the sentence that it was written for.
    fn as_said(&self, index: usize) -> String {
        let entry = &self.entries()[index];
        let is_in_use = |borrowed: &Sentence| self.sentence(index).as_ref() == Some(&borrowed.text);
        let borrowed = || self.borrowed_sentence(index).filter(is_in_use)?.say;
        entry.said_as().or_else(borrowed).unwrap_or(entry.word()).to_owned()
    }

    fn in_sentence(&self, index: usize) -> Option<Entry> {
        Some(self.for_spelling(index)).filter(is_sentence)
    }

    /// Returns the sentence with the word in its place.
    pub fn sentence(&self, index: usize) -> Option<String> {
        let entry = self.in_sentence(index)?;
        Some(filled(&entry.hint()?, entry.word()))
    }

    /// Gives a spelling as a teacher does: the word, any sentence that has it, and the word again.
    pub fn dictation(&self, index: usize, tempo: Tempo) -> Option<Speech> {
        let word = self.as_said(index);
        let sentence = match self.in_sentence(index) {
            Some(entry) if word != entry.word() => {
                entry.safe_hint().map(|shown| filled(&shown, &word))
            }
            _ => self.sentence(index),
        };
        let text = match sentence {
            Some(sentence) => {
                let stop = if sentence.ends_with(['.', '!', '?']) { "" } else { "." };
                format!("{word}. {sentence}{stop} {word}.")
            }
            None => word,
        };
        Speech::new(&without_shouting(&text), self.spoken_language(), tempo)
    }

    /// A pause stands for the answer. A list of translations has its hints in another language.
    pub fn spoken_hint(&self, index: usize) -> Option<Speech> {
        let hint = filled(&self.explained(index).safe_hint()?, " ... ");
        let is_own = self.entries()[index].has_hint() && !self.is_pack();
        let hints = self.entries().iter().filter_map(|entry| entry.whole_hint());
        let language = is_own.then(|| guess_language::of_hints(hints)).flatten();
        let could_write = |language: &Language| {
            let mut letters =
                hint.chars().filter(|c| c.is_alphabetic()).flat_map(char::to_lowercase);
            letters.all(|letter| letter.is_ascii() || language.letters().any(|own| own == letter))
        };
        Speech::new(&hint, language.or(self.spoken_language().filter(could_write)), Tempo::Usual)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::list;

    fn said(speech: Option<Speech>) -> String {
        speech.map_or_else(String::new, |speech| {
            format!("{}: {}", speech.language.code(), speech.text)
        })
    }

    #[test]
    fn a_sentence_is_dictated_whole_and_a_definition_is_not() {
        for (line, expected) in [
            ("their - It is their dog", "en: their. It is their dog. their."),
            ("there - Who is ___?", "en: there. Who is there? there."),
            ("SAID - I SAID so", "en: said. I said so. said."),
            ("lynx - It purrs a lot", "en: lynx"),
            ("cat - It purrs a lot", "en: cat"),
            ("cat", "en: cat. The cat likes to drink milk. cat."),
            ("# borrowing: off\ncat", "en: cat"),
            ("groan", "en: groan. That bad joke made everyone groan. groan."),
            ("color", "en: color. What color is your coat? color."),
            ("# language: fr\nver", "fr: ver. La poule picore un ver de terre. ver."),
            ("read", "en: reed. I can reed this book. reed."),
            ("read - I read it last week", "en: read. I read it last week. read."),
            ("read|say:red - I read it last week", "en: red. I red it last week. red."),
            ("# language: fi\npöllö", "fi: pöllö"),
            ("pöllö", ""),
        ] {
            assert_eq!(said(list(line).dictation(0, Tempo::Usual)), expected);
        }
    }

    #[test]
    fn a_hint_is_read_in_its_own_language_without_the_answer() {
        assert_eq!(said(list("cat - All cats purr").spoken_hint(0)), "en: All ... purr");
        let translations = list("# language: fr\npain - bread\nchien - dog");
        assert_eq!(said(translations.spoken_hint(0)), "en: bread");
        assert_eq!(said(translations.spoken_word(0)), "fr: pain");
        assert_eq!(said(list("cat - кошка").spoken_hint(0)), "");
    }

    #[test]
    fn markup_commands_and_options_are_only_words() {
        for (text, expected) in [
            ("-w /tmp/x", "en: w tmp x"),
            ("!-!QUIT", "en: QUIT"),
            ("a [[volm 0]] <audio src=\"b\"/>", "en: a volm 0 audio src b"),
            ("$(rm x) `y` &amp; \u{1}50S", "en: rm x y amp; 50S"),
            ("<>", ""),
        ] {
            assert_eq!(said(Speech::new(text, Language::named("en"), Tempo::Usual)), expected);
        }
    }
}
