//! What a voice is given to say.

use super::guess_language;
use super::list::WordList;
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

    pub fn text(&self) -> &str {
        &self.text
    }
}

/// With `filling` for each blank and any ending that it has kept.
fn filled(hint: &str, filling: &str) -> String {
    let mut whole = String::new();
    let mut rest = hint;
    while let Some((before, after)) = rest.split_once(BLANK) {
        whole.extend([before, filling]);
        rest = after.trim_start_matches('_').trim_start_matches(char::is_alphabetic);
    }
    whole + rest
}

/// There is no speech where the language is not known.
impl WordList {
    pub fn spoken_word(&self, index: usize) -> Option<Speech> {
        Speech::new(self.entries()[index].word(), self.spoken_language(), Tempo::Usual)
    }

    /// The hint with the word in its place, if it is a sentence that has the word.
    pub fn sentence(&self, index: usize) -> Option<String> {
        let entry = self.explained(index);
        let is_sentence =
            |shown: &String| shown.contains(BLANK) && shown.split(' ').count() >= SHORTEST_SENTENCE;
        let sentence = entry.safe_hint().filter(is_sentence).and(entry.hint())?;
        Some(filled(&sentence, entry.word()))
    }

    /// As a teacher gives a spelling: the word, any sentence that has it, and the word again.
    pub fn dictation(&self, index: usize, tempo: Tempo) -> Option<Speech> {
        let word = self.entries()[index].word();
        let text = match self.sentence(index) {
            Some(sentence) => {
                let stop = if sentence.ends_with(['.', '!', '?']) { "" } else { "." };
                format!("{word}. {sentence}{stop} {word}.")
            }
            None => word.to_owned(),
        };
        Speech::new(&text, self.spoken_language(), tempo)
    }

    /// With a pause for the answer. A list of translations has its hints in another language.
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
            ("cat - It purrs a lot", "en: cat"),
            ("hear", "en: hear. Can you hear the birds sing? hear."),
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
