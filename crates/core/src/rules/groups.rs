//! The groups of letters that stand for one sound, and what children write in their place.

use std::ops::Range;

use super::language::Language;
use super::marking::to_be_written;
use crate::text;

static TABLE: &str = include_str!("../../assets/lexicon/groups.txt");
/// Each has the letter that is not said in brackets.
const SILENT: [&str; 20] = [
    "(k)n-", "(g)n-", "(w)r-", "w(h)-", "r(h)-", "g(h)-", "(p)s-", "-m(b)", "-m(n)", "-(g)n",
    "(b)t", "s(t)le", "s(t)en", "a(l)k", "a(l)f", "a(l)m", "ou(l)d", "s(c)e", "s(c)i", "g(u)e",
];

/// A word as it has to be written, in small letters.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Letters(pub Vec<char>);

/// The ways to spell each sound of one language.
pub struct Sounds {
    lines: Vec<Vec<&'static str>>,
    pub is_english: bool,
}

pub fn is_vowel(letter: char) -> bool {
    let base = text::decomposed(letter.encode_utf8(&mut [0; 4])).chars().next();
    base.is_some_and(|base| "aeiouyœæø".contains(base))
}

/// Strips the signs that say where a piece may stand.
pub fn bare(piece: &str) -> &str {
    Some(piece.trim_matches(['-', '*'])).filter(|rest| !rest.is_empty()).unwrap_or(piece)
}

impl Letters {
    pub fn of(word: &str) -> Letters {
        let small = |letter: &str| letter.chars().flat_map(char::to_lowercase).next();
        let plain = |letter| if letter == '’' { '\'' } else { letter };
        Letters(to_be_written(word).into_iter().filter_map(small).map(plain).collect())
    }

    pub fn text(&self, place: Range<usize>) -> String {
        self.0[place].iter().collect()
    }

    /// Returns where `piece` ends, if it stands at `start`. `-ing` must end the word and `un-` begin it.
    pub fn end_of(&self, piece: &str, start: usize) -> Option<usize> {
        let letters = bare(piece);
        let end = start + letters.chars().count();
        let is_anchored = letters != piece;
        let is_placed = !is_anchored
            || ((!piece.starts_with('-') || end == self.0.len())
                && (!piece.ends_with('-') || start == 0));
        (is_placed && self.0.get(start..end)?.iter().copied().eq(letters.chars())).then_some(end)
    }

    pub fn is_double(&self, place: &Range<usize>) -> bool {
        matches!(self.0[place.clone()], [one, other] if one == other && one.is_alphabetic() && !is_vowel(one))
    }

    /// The rules are those of English.
    pub fn is_silent(&self, at: usize) -> bool {
        let is_in = |context: &str| {
            let before = bare(context).find('(').unwrap_or(0);
            let piece = context.replace(['(', ')'], "");
            at.checked_sub(before).and_then(|start| self.end_of(&piece, start)).is_some()
        };
        let is_last_e = matches!(&self.0[..], [stem @ .., last, 'e']
            if at == stem.len() + 1 && !is_vowel(*last) && stem.iter().copied().any(is_vowel));
        is_last_e || SILENT.into_iter().any(is_in)
    }
}

impl Sounds {
    /// A language that the table lacks has only its double letters.
    pub fn of(language: Option<Language>) -> Sounds {
        let code = language.map_or("", Language::code);
        let below = TABLE.lines().skip_while(|line| line.trim_matches(['[', ']']) != code).skip(1);
        let lines =
            below.take_while(|line| !line.starts_with('[')).map(|line| line.split(' ').collect());
        Sounds { lines: lines.collect(), is_english: code == "en" }
    }

    /// They cover the word, in order.
    pub fn groups(&self, word: &Letters) -> Vec<Range<usize>> {
        let count = word.0.len();
        let ending = (1..count).find(|&start| self.is_ending(word, start)).unwrap_or(count);
        let mut groups = Vec::new();
        let mut start = 0;
        while start < ending {
            let inner = self.pieces().filter(|piece| !piece.starts_with('-'));
            let ends = inner.filter_map(|piece| word.end_of(piece, start));
            let ends = ends.filter(|&end| end <= ending && !is_parted(word, start..end));
            let double =
                Some(start + 2).filter(|&end| end <= ending && word.is_double(&(start..end)));
            let end = ends.chain(double).max().unwrap_or(start + 1);
            groups.push(start..end);
            start = end;
        }
        groups.extend((ending < count).then_some(ending..count));
        groups
    }

    /// `-al` ends `metal`, but not `seal` or `pal`.
    fn is_ending(&self, word: &Letters, start: usize) -> bool {
        let mut endings = self.pieces().filter(|piece| piece.starts_with('-'));
        let Some(ending) = endings.find(|piece| word.end_of(piece, start).is_some()) else {
            return false;
        };
        let stem = &word.0[..start];
        let is_a_beat = ending.contains('l') || bare(ending).starts_with(is_vowel);
        match ending {
            "-are" | "-ere" => !is_vowel(stem[start - 1]),
            _ => stem.iter().copied().any(is_vowel) && !(is_a_beat && is_vowel(stem[start - 1])),
        }
    }

    fn pieces(&self) -> impl Iterator<Item = &'static str> {
        self.lines.iter().flatten().copied().filter(|piece| !piece.starts_with('*'))
    }

    /// Returns each line that has these letters, with the others on it. The lines that they lead come first.
    fn lines_with(&self, group: &str) -> Vec<&[&'static str]> {
        let has_group = |line: &&Vec<&str>| line.iter().any(|piece| bare(piece) == group);
        let mut lines = Vec::from_iter(self.lines.iter().filter(has_group).map(Vec::as_slice));
        lines.sort_by_cached_key(|line| bare(line[0]) != group);
        lines
    }

    pub fn sound_alike(&self, one: &str, other: &str) -> bool {
        self.lines_with(one).into_iter().flatten().any(|piece| bare(piece) == other)
    }

    /// What a child might write for this group of the word, the likeliest first.
    pub fn decoys(&self, word: &Letters, place: Range<usize>) -> Vec<String> {
        let group = word.text(place.clone());
        let is_last = place.end == word.0.len();
        let fits = |piece: &&&str| {
            (!piece.starts_with('-') || is_last) && (!piece.ends_with('-') || place.start == 0)
        };
        let alike = self
            .lines_with(&group)
            .into_iter()
            .flatten()
            .filter(fits)
            .map(|piece| bare(piece).to_owned());
        let single = word.is_double(&place).then(|| word.text(place.start..place.start + 1));
        let may_double = place.len() == 1
            && "bdfglmnprstz".contains(&group)
            && place.start.checked_sub(1).is_some_and(|before| is_vowel(word.0[before]));
        let doubled = may_double.then(|| group.repeat(2));
        let mut decoys = Vec::from_iter(
            [text::unaccented(&group)].into_iter().chain(single).chain(alike).chain(doubled),
        );
        decoys.retain(|decoy| *decoy != group && !decoy.is_empty());
        decoys
    }
}

/// In `very` and `carry` the r begins the next beat, and is no part of the vowel.
fn is_parted(word: &Letters, place: Range<usize>) -> bool {
    let last = word.0[place.end - 1];
    place.len() > 1
        && is_vowel(word.0[place.start])
        && "rnm".contains(last)
        && word.0.get(place.end).is_some_and(|&next| is_vowel(next) || next == last)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grouped(word: &str, code: &str) -> String {
        let letters = Letters::of(word);
        let groups = Sounds::of(Language::named(code)).groups(&letters);
        Vec::from_iter(groups.into_iter().map(|place| letters.text(place))).join(" ")
    }

    #[test]
    fn a_word_is_cut_into_the_letters_of_each_sound() {
        for (code, expected) in [
            ("en", "c a tch"),
            ("en", "kn igh t"),
            ("en", "s t a tion"),
            ("en", "c a rr y"),
            ("en", "d a n ce"),
            ("en", "t a b le"),
            ("en", "s m i l e"),
            ("en", "s ea l"),
            ("en", "w e n t"),
            ("fr", "ch â t eau"),
            ("fr", "b a n a n e"),
            ("de", "sch w ie r i g"),
            ("fi", "k i ss a"),
        ] {
            assert_eq!(grouped(&expected.replace(' ', ""), code), expected);
        }
    }
}
