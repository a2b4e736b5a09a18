//! Whether one word is another with a plain ending. Both are in lower case, without accents.

/// Endings that follow a word as it stands, in English and the other languages of the packs.
const AFTER_ANY_WORD: [&str; 2] = ["s", "es"];
/// Before these English drops an e, turns y into i, or doubles a consonant.
const BEGINNING_WITH_A_VOWEL: [&str; 5] = ["ed", "ing", "er", "ers", "est"];
/// These endings apply only to a word with a capital, as German nouns have: a hat is not hate.
const GERMAN: [&str; 5] = ["e", "en", "n", "er", "ern"];
const GREEK_AND_RUSSIAN: [&str; 17] =
    ["σ", "ν", "а", "я", "ы", "и", "у", "ю", "е", "ом", "ем", "ов", "ев", "ей", "ам", "ами", "ах"];

/// The word that another may be a form of.
pub struct Base<'a> {
    pub letters: &'a str,
    pub has_capital: bool,
}

impl Base<'_> {
    /// What `form` adds to this word, if it is a form of it: nothing, if it is the word itself.
    pub fn ending_of<'f>(&self, form: &'f str) -> Option<&'f str> {
        let word = self.letters;
        // "as" is no form of "a", nor "bed" of "be".
        if form == word || word.chars().count() < 3 {
            return (form == word).then_some("");
        }
        let after = |stem: &str, endings: &[&str]| {
            form.strip_prefix(stem).filter(|ending| endings.contains(ending))
        };
        let changed = |last: &str, to: &str, endings: &[&str]| {
            after(&format!("{}{to}", word.strip_suffix(last)?), endings)
        };
        let last = &word[word.char_indices().last()?.0..];
        let as_it_stands = [
            (&AFTER_ANY_WORD[..], true),
            (&GREEK_AND_RUSSIAN, true),
            (&GERMAN, self.has_capital),
            (&["d", "r", "rs", "st"], last == "e"),
            (&["x"], last == "u"),
            (&BEGINNING_WITH_A_VOWEL, !must_double(word)),
        ];
        let plain = as_it_stands
            .into_iter()
            .filter(|&(_, applies)| applies)
            .find_map(|(endings, _)| after(word, endings));
        plain
            .or_else(|| changed(last, &last.repeat(2), &BEGINNING_WITH_A_VOWEL))
            .or_else(|| changed("e", "", &["ing"]))
            .or_else(|| changed("y", "i", &["es", "ed", "er", "est"]))
            .or_else(|| changed("f", "v", &["es"]))
            .or_else(|| changed("fe", "v", &["es"]))
    }
}

/// A consonant after one short vowel is doubled: "hop" gives "hopping", and "hoping" is another word's.
fn must_double(word: &str) -> bool {
    let is_vowel = |letter: &u8| b"aeiou".contains(letter);
    matches!(word.as_bytes(), [start @ .., vowel, last]
        if !start.iter().any(is_vowel) && is_vowel(vowel) && !b"aeiouwxy".contains(last))
}
