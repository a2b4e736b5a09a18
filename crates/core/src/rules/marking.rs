//! Marks a spelling against its word, lined up so that one slip is one mistake.

use serde::{Deserialize, Serialize};

use super::language::Language;
use super::letters::{Accents, Alphabet, Key};
use crate::i18n::say;
use crate::text;

/// Beyond this many, naming each mistake would help nobody.
const MOST_NAMED: usize = 4;

/// One place in a try, with what was written there.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark<'a> {
    Right(&'a str),
    Wrong(&'a str),
    Extra(&'a str),
    Missing,
    Swapped(&'a str, &'a str),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marking<'a>(pub Vec<Mark<'a>>);

/// What a character counts as, and its text.
type Unit<'a> = (char, &'a str);
/// The number of mistakes, and then of wrong letters. A tie goes to the marking with more right letters.
type Cost = (usize, usize);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Capitals {
    #[default]
    Free,
    Count,
}

/// What makes two letters the same.
#[derive(Clone, Copy, Debug, Default)]
pub struct Standard {
    pub language: Option<Language>,
    pub capitals: Capitals,
}

/// The shape of an apostrophe or a hyphen makes no difference.
fn counts_as(character: char, Standard { language, capitals }: Standard) -> char {
    match character {
        _ if capitals == Capitals::Count && character.is_uppercase() => character,
        '’' | '‘' | 'ʼ' | '`' | '´' | '′' => '\'',
        '‐' | '‑' | '–' | '—' => '-',
        _ => Key::revealing(character, Alphabet { accents: Accents::Exact, language })
            .map_or(character, Key::letter),
    }
}

fn units(text: &str, standard: Standard) -> Vec<Unit<'_>> {
    let unit = |cluster: &str| Some(counts_as(cluster.chars().next()?, standard));
    text::clusters(text).filter_map(|cluster| Some((unit(cluster)?, cluster))).collect()
}

/// Other punctuation in a word cannot be heard and has no key, so it may be written or left out.
fn is_spelled(character: char) -> bool {
    super::letters::is_letter(character) || matches!(character, '0'..='9' | '\'' | '-' | ' ')
}

fn without<'a>(mut units: Vec<Unit<'a>>, unspelled: &[char]) -> Vec<Unit<'a>> {
    units.retain(|(character, _)| !unspelled.contains(character));
    // Dropping punctuation must not leave a double space, or a space at the start.
    let words = units.split_inclusive(|&(character, _)| character == ' ');
    let mut units: Vec<Unit> = words.filter(|word| word[0].0 != ' ').flatten().copied().collect();
    units.pop_if(|&mut (character, _)| character == ' ');
    units
}

fn to_compare<'a>(typed: &'a str, word: &'a str, standard: Standard) -> [Vec<Unit<'a>>; 2] {
    let word = units(word, standard);
    let unspelled = Vec::from_iter(word.iter().map(|unit| unit.0).filter(|&c| !is_spelled(c)));
    [units(typed, standard), word].map(|units| without(units, &unspelled))
}

impl Standard {
    pub fn is_same(self, typed: &str, word: &str) -> bool {
        let [typed, word] = to_compare(typed, word, self);
        typed.iter().map(|unit| unit.0).eq(word.iter().map(|unit| unit.0))
    }
}

/// What has to be written of a word, a character at a time.
pub fn to_be_written(word: &str) -> Vec<&str> {
    let [_, word] = to_compare("", word, Standard::default());
    word.into_iter().map(|(_, text)| text).collect()
}

/// The marks that could come first, the one that is preferred in a tie before the others.
fn openings<'a>(typed: &[Unit<'a>], word: &[Unit]) -> impl Iterator<Item = Mark<'a>> + use<'a> {
    let (both, swapped) = match (typed, word) {
        ([one, ..], [own, ..]) if one.0 == own.0 => (Some(Mark::Right(one.1)), None),
        ([one, two, ..], [first, second, ..]) if (one.0, two.0) == (second.0, first.0) => {
            (Some(Mark::Wrong(one.1)), Some(Mark::Swapped(one.1, two.1)))
        }
        ([one, ..], [_, ..]) => (Some(Mark::Wrong(one.1)), None),
        _ => (None, None),
    };
    let extra = typed.first().map(|one| Mark::Extra(one.1));
    let missing = word.first().map(|_| Mark::Missing);
    [swapped, both, extra, missing].into_iter().flatten()
}

impl Mark<'_> {
    /// How many characters of the try it covers, and of the word.
    pub(super) fn span(self) -> (usize, usize) {
        match self {
            Mark::Right(_) | Mark::Wrong(_) => (1, 1),
            Mark::Extra(_) => (1, 0),
            Mark::Missing => (0, 1),
            Mark::Swapped(..) => (2, 2),
        }
    }

    pub fn is_mistake(self) -> bool {
        !matches!(self, Mark::Right(_))
    }

    fn added_to(self, (mistakes, wrong): Cost) -> Cost {
        (
            mistakes + usize::from(self.is_mistake()),
            wrong + usize::from(matches!(self, Mark::Wrong(_))),
        )
    }
}

impl<'a> Marking<'a> {
    pub fn of(typed: &'a str, word: &'a str, standard: Standard) -> Marking<'a> {
        let [typed, word] = to_compare(typed, word, standard);
        // For each place in both: the least that the rest can cost, and the mark that begins it.
        let mut best = vec![vec![(Cost::default(), None); word.len() + 1]; typed.len() + 1];
        for at in (0..=typed.len()).rev() {
            for own in (0..=word.len()).rev() {
                let costed = openings(&typed[at..], &word[own..]).map(|mark| {
                    let (down, across) = mark.span();
                    (mark.added_to(best[at + down][own + across].0), Some(mark))
                });
                best[at][own] = costed.min_by_key(|&(cost, _)| cost).unwrap_or_default();
            }
        }
        let mut marks = Vec::new();
        let mut at = 0;
        let mut own = 0;
        while let (_, Some(mark)) = best[at][own] {
            marks.push(mark);
            at += mark.span().0;
            own += mark.span().1;
        }
        Marking(marks)
    }

    /// Tells a child in a few words what was wrong.
    pub fn summary(&self) -> String {
        match Vec::from_iter(self.0.iter().filter(|mark| mark.is_mistake()))[..] {
            [Mark::Wrong(_)] => say!("summary-wrong"),
            [Mark::Extra(_)] => say!("summary-extra"),
            [Mark::Missing] => say!("summary-missing"),
            [Mark::Swapped(..)] => say!("summary-swapped"),
            ref mistakes => say!("summary-several", count = mistakes.len()),
        }
    }

    /// Names each mistake by its place in the try, for those who cannot see the marks.
    pub fn in_words(&self) -> String {
        let mut sentences = Vec::new();
        let mut written = 0;
        for &mark in &self.0 {
            let place = written + 1;
            sentences.extend(match mark {
                Mark::Right(_) => None,
                Mark::Wrong(text) => Some(say!("mark-wrong", place = place, text = text)),
                Mark::Extra(text) => Some(say!("mark-extra", place = place, text = text)),
                Mark::Missing => Some(say!("mark-missing", after = written)),
                Mark::Swapped(one, two) => Some(say!(
                    "mark-swapped",
                    place = place,
                    next = place + 1,
                    one = one,
                    two = two
                )),
            });
            written += mark.span().0;
        }
        if sentences.len() > MOST_NAMED { self.summary() } else { sentences.join(" ") }
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn is_spelled_right(typed: &str, word: &str, language: Option<Language>) -> bool {
        Standard { language, capitals: Capitals::Free }.is_same(typed, word)
    }
    use crate::testing::seeded;

    fn marked(typed: &str, word: &str) -> String {
        let written = |mark| match mark {
            Mark::Right(text) => text.to_owned(),
            Mark::Wrong(text) => format!("({text})"),
            Mark::Extra(text) => format!("[{text}]"),
            Mark::Missing => "^".to_owned(),
            Mark::Swapped(one, two) => format!("<{one}{two}>"),
        };
        Marking::of(typed, word, Standard::default()).0.into_iter().map(written).collect()
    }

    #[test]
    fn one_slip_is_one_mistake_and_the_rest_is_kept() {
        for (typed, word, expected) in [
            ("freind", "friend", "fr<ei>nd"),
            ("frend", "friend", "fr^end"),
            ("nife", "knife", "^nife"),
            ("untill", "until", "until[l]"),
            ("Seperate", "separate", "Sep(e)rate"),
            ("neccesary", "necessary", "nec[c]es^ary"),
            ("cafe", "café", "caf(e)"),
            ("dont", "don't", "don^t"),
            ("icecream", "ice cream", "ice^cream"),
            ("ice cream", "ice-cream", "ice( )cream"),
            ("cat!", "cat", "cat[!]"),
        ] {
            assert_eq!(marked(typed, word), expected);
        }
    }

    #[test]
    fn case_the_shape_of_an_apostrophe_and_silent_punctuation_do_not_count() {
        for (typed, word, code) in [
            ("FEBRUARY", "February", "en"),
            ("don’t", "don't", "en"),
            ("l'été", "L’Été", "fr"),
            ("qué tal", "¿Qué tal?", "es"),
            ("ça va ?", "ça va ?", "fr"),
            ("ça va", "ça va ?", "fr"),
            ("ırmak", "Irmak", "tr"),
            ("ήλιοσ", "Ήλιος", "el"),
            ("дома", "до\u{301}ма", "ru"),
        ] {
            assert!(is_spelled_right(typed, word, Language::named(code)), "{typed}");
        }
        for (typed, word) in [("irmak", "Irmak"), ("strasse", "Straße"), ("r2", "R3")] {
            assert!(!is_spelled_right(typed, word, Language::named("tr")), "{typed}");
        }
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn there_are_as_few_mistakes_as_can_be(typed in "[abc]{0,7}", word in "[abc]{1,7}") {
            let Marking(marks) = Marking::of(&typed, &word, Standard::default());
            let mistakes = marks.iter().filter(|mark| mark.is_mistake()).count();
            prop_assert_eq!(mistakes, strsim::osa_distance(&typed, &word));
            prop_assert_eq!(marked(&typed, &word).replace(|c: char| !c.is_alphabetic(), ""), typed);
        }
    }
}
