//! Which key reveals which character, and which keys a word is played with.

use std::collections::BTreeSet;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::language::Language;
use crate::text::{self, font};

/// Whether an accented letter shares the key of its base letter.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Accents {
    #[default]
    Folded,
    Exact,
}

/// Which letters have keys of their own.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Alphabet {
    pub accents: Accents,
    pub language: Option<Language>,
}

impl From<Accents> for Alphabet {
    fn from(accents: Accents) -> Alphabet {
        Alphabet { accents, language: None }
    }
}

impl Alphabet {
    fn own_letters(self) -> &'static str {
        self.language.map_or("", Language::own_letters)
    }
}

/// A key of the game's keyboard, named by its lower-case letter.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    letter: char,
    /// It is set only where the language does not use the usual capital.
    capital: Option<char>,
}

impl Key {
    /// The key that reveals `character`, or `None` for one that shows from the start.
    ///
    /// Judging a guess, revealing a box and building the keyboard all ask this one function,
    /// so no word can hold a letter that no key reaches.
    pub fn revealing(character: char, alphabet: impl Into<Alphabet>) -> Option<Key> {
        let alphabet = alphabet.into();
        let has_dotless_i = alphabet.language.is_some_and(Language::has_dotless_i);
        let own = alphabet.own_letters();
        let mut letter = match character.to_lowercase().next()? {
            'i' if character == 'I' && has_dotless_i => 'ı',
            'ς' => 'σ',
            'µ' => 'μ',
            // Older Romanian text has cedillas in place of commas.
            'ş' if own.contains('ș') => 'ș',
            'ţ' if own.contains('ț') => 'ț',
            other => other,
        };
        Script::of(letter)?;
        let is_own = matches!(letter, 'й' | 'ї') || own.contains(letter);
        if alphabet.accents == Accents::Folded && !is_own && !letter.is_ascii() {
            letter = text::decomposed(letter.encode_utf8(&mut [0; 4])).chars().next()?;
        }
        let capital = match letter {
            'ı' if has_dotless_i => Some('I'),
            'i' if has_dotless_i => Some('İ'),
            _ => None,
        };
        Some(Key { letter, capital })
    }

    pub fn letter(self) -> char {
        self.letter
    }

    pub fn has_usual_capital(self) -> bool {
        self.capital.is_none()
    }

    fn script(self) -> Script {
        Script::of(self.letter).unwrap_or(Script::Latin)
    }
}

/// The label on the key: a capital, unless that would name another key (ı) or two (ß).
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let usual = self.letter.to_uppercase().to_string();
        match self.capital {
            Some(capital) => write!(f, "{capital}"),
            None if usual.to_lowercase().chars().eq([self.letter]) => f.write_str(&usual),
            None => write!(f, "{}", self.letter),
        }
    }
}

pub fn is_letter(character: char) -> bool {
    Key::revealing(character, Accents::Exact).is_some()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Script {
    Latin,
    Greek,
    Cyrillic,
}

impl Script {
    fn of(character: char) -> Option<Script> {
        let script = match character {
            'a'..='z' | 'A'..='Z' => return Some(Script::Latin),
            '\u{c0}'..='\u{2af}' | '\u{1e00}'..='\u{1eff}' => Script::Latin,
            '\u{1d00}'..='\u{1d25}' | '\u{2c60}'..='\u{2c7b}' | '\u{a78b}'..='\u{a78c}' => {
                Script::Latin
            }
            'µ' | '\u{37b}'..='\u{3ff}' | '\u{1f00}'..='\u{1fff}' => Script::Greek,
            '\u{400}'..='\u{52f}' => Script::Cyrillic,
            _ => return None,
        };
        character.is_alphabetic().then_some(script)
    }

    fn alphabet(self) -> &'static str {
        match self {
            Script::Latin => "abcdefghijklmnopqrstuvwxyz",
            Script::Greek => "αβγδεζηθικλμνξοπρστυφχψω",
            Script::Cyrillic => "абвгдеёжзийклмнопрстуфхцчшщъыьэюя",
        }
    }

    /// The commoner letters of the languages that need more than the alphabet.
    fn further_letters(self) -> &'static str {
        match self {
            Script::Latin => "ßæðøþđħıłŋœàáâãäåçèéêëìíîïñòóôõöùúûüý",
            Script::Greek => "άέήίόύώϊϋΐΰ",
            Script::Cyrillic => "ђєіїјљњћџґў",
        }
    }
}

/// Every distinct letter of a list. Keyboards are built from it, not from one word's letters,
/// so that the keys give nothing away.
#[derive(Clone, Debug, Default)]
pub struct ListLetters {
    has_a_to_z: bool,
    has_digit: bool,
    others: BTreeSet<char>,
}

impl ListLetters {
    pub fn add(&mut self, word: &str) {
        self.has_digit |= word.bytes().any(|byte| byte.is_ascii_digit());
        for letter in word.chars().filter(|&c| is_letter(c)) {
            if letter.is_ascii() {
                self.has_a_to_z = true;
            } else {
                self.others.insert(letter);
            }
        }
    }

    /// Chooses keys for a word that has no list. A letter beyond the alphabet brings others like it,
    /// since a key that stood alone would be a letter of the word.
    pub fn disguising(word: &str, alphabet: Alphabet) -> ListLetters {
        let mut letters = ListLetters::default();
        letters.add(word);
        for key in word.chars().filter_map(|letter| Key::revealing(letter, alphabet)) {
            let script = key.script();
            if script.alphabet().contains(key.letter())
                || alphabet.own_letters().contains(key.letter())
            {
                continue;
            }
            letters.add(script.further_letters());
            if !script.further_letters().contains(key.letter()) {
                let row = u32::from(key.letter()) & !0xf;
                let neighbours = (row..row + 0x10).filter_map(char::from_u32);
                letters
                    .add(&neighbours.filter(|&letter| font::can_draw(letter)).collect::<String>());
            }
        }
        letters
    }

    /// The keys for one of the list's words, in the order they are laid out.
    pub fn keyboard_for(&self, word: &str, alphabet: Alphabet) -> Vec<Key> {
        self.keyboard(word.chars(), alphabet)
    }

    /// Returns the keys besides the letters', for spelling.
    pub fn signs(&self) -> impl Iterator<Item = char> {
        ('0'..='9').filter(|_| self.has_digit).chain(['\'', '-', ' '])
    }

    /// Every key that some word of the list is played with.
    pub fn all_keys(&self, alphabet: Alphabet) -> Vec<Key> {
        let latin = self.has_a_to_z.then_some('a');
        self.keyboard(self.others.iter().copied().chain(latin), alphabet)
    }

    fn keyboard(&self, letters: impl Iterator<Item = char>, alphabet: Alphabet) -> Vec<Key> {
        let key = |letter| Key::revealing(letter, alphabet);
        let used = Vec::from_iter(letters.filter_map(key).map(Key::script));
        let scripts = [Script::Latin, Script::Greek, Script::Cyrillic];
        let mut extras = Vec::from_iter(self.others.iter().copied().filter_map(key));
        extras.sort_by_cached_key(|&key| key);
        let mut keys = Vec::new();
        for script in scripts.into_iter().filter(|script| used.contains(script)) {
            let usual = script.alphabet().chars().chain(alphabet.own_letters().chars());
            for candidate in usual.filter_map(key).chain(extras.iter().copied()) {
                if candidate.script() == script && !keys.contains(&candidate) {
                    keys.push(candidate);
                }
            }
        }
        keys
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn keys_of(text: &str, alphabet: impl Into<Alphabet> + Copy) -> String {
        text.chars().filter_map(|c| Key::revealing(c, alphabet)).map(Key::letter).collect()
    }

    fn keyboard(word: &str, list: &str, accents: Accents) -> String {
        let mut letters = ListLetters::default();
        letters.add(list);
        letters.keyboard_for(word, accents.into()).into_iter().map(Key::letter).collect()
    }

    fn of(language: &str) -> Alphabet {
        Alphabet { accents: Accents::Folded, language: Language::named(language) }
    }

    #[test]
    fn a_language_s_own_letters_have_keys_and_its_other_accents_do_not() {
        assert_eq!(keys_of("Ñandú", of("es")), "ñandu");
        assert_eq!(keys_of("PÖLLÖ é", of("fi")), "pöllöe");
        assert_eq!(keys_of("Irmak İzmir kâğıt", of("tr")), "ırmakizmirkağıt");
        assert_eq!(keys_of("şș", of("ro")), "șș");
    }

    #[test]
    fn a_language_s_keys_are_there_whether_or_not_the_list_needs_them() {
        let further_labels = |word, language| -> String {
            let keys = ListLetters::default().keyboard_for(word, of(language));
            keys.iter().skip(8).map(Key::to_string).collect()
        };
        assert_eq!(further_labels("katt", "sv"), "IJKLMNOPQRSTUVWXYZÅÄÖ");
        assert_eq!(further_labels("ev", "tr"), "İJKLMNOPQRSTUVWXYZÇĞIÖŞÜ");
        assert_eq!(further_labels("pas", "sr"), "IJKLMNOPQRSTUVWXYZČĆĐŠŽ");
    }

    #[test]
    fn accented_letters_belong_to_their_base_key() {
        assert_eq!(keys_of("éÉñåάςİё", Accents::Folded), "eenaασiе");
    }

    #[test]
    fn letters_with_no_base_keep_their_own_key() {
        assert_eq!(keys_of("ßẞøŁæıЙї", Accents::Folded), "ßßøłæıйї");
    }

    #[test]
    fn exact_accents_give_each_accented_letter_a_key() {
        assert_eq!(keys_of("éÑåάς", Accents::Exact), "éñåάσ");
    }

    #[test]
    fn spaces_digits_and_punctuation_have_no_key() {
        assert_eq!(keys_of(" 2-’ʼ×º?", Accents::Folded), "");
    }

    #[test]
    fn every_key_is_pressed_by_its_own_letter_and_by_its_label() {
        for accents in [Accents::Folded.into(), Accents::Exact.into(), of("tr"), of("ro")] {
            for key in (char::MIN..='\u{ffff}').filter_map(|c| Key::revealing(c, accents)) {
                assert_eq!(Key::revealing(key.letter(), accents), Some(key));
                let label = key.to_string();
                assert!(
                    !is_letter(label.chars().next().unwrap())
                        || keys_of(&label, accents) == key.letter().to_string()
                );
            }
        }
    }

    #[test]
    fn extra_keys_follow_z_and_come_from_the_whole_list() {
        let keys = keyboard("cat", "cat Fuß smør їжак", Accents::Folded);
        assert_eq!(keys, "abcdefghijklmnopqrstuvwxyzßø");
    }

    #[test]
    fn a_secret_word_has_no_key_that_stands_alone() {
        let keys = |word, accents: Accents| -> String {
            let keys =
                ListLetters::disguising(word, accents.into()).keyboard_for(word, accents.into());
            keys.into_iter().map(Key::letter).collect()
        };
        assert_eq!(keys("café", Accents::Folded), "abcdefghijklmnopqrstuvwxyz");
        assert_eq!(keys("smør", Accents::Folded), "abcdefghijklmnopqrstuvwxyzßæðøþđħıłŋœ");
        for (one, other, accents) in [
            ("smør", "Fuß", Accents::Folded),
            ("їжак", "ђак", Accents::Folded),
            ("ɛna", "ɔna", Accents::Folded),
            ("año", "été", Accents::Exact),
            ("ήλιος", "νερό", Accents::Exact),
        ] {
            assert_eq!(keys(one, accents), keys(other, accents));
        }
    }

    #[test]
    fn greek_and_cyrillic_words_get_their_whole_alphabet() {
        let list = "cat ß ήλιος кот їжак";
        assert_eq!(keyboard("ήλιος", list, Accents::Folded), "αβγδεζηθικλμνξοπρστυφχψω");
        assert_eq!(keyboard("кот", list, Accents::Folded), "абвгдежзийклмнопрстуфхцчшщъыьэюяї");
    }
}
