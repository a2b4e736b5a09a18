//! A built-in sentence, as the course and the lexicon write it: `Dad [s(ai)d] no.`
//!
//! The word is in square brackets, its tricky part in round ones, and after `=` how to say it.
//! Where America has no such word, the line has another sentence for it after `||`.

use crate::i18n::English;
use crate::rules::pattern::Highlight;
use crate::words::entry::{OR, SAY};

pub const OR_IN_AMERICA: &str = " || ";
static AMERICAN: &str = include_str!("../../../assets/course/american.txt");

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sentence {
    pub word: String,
    pub text: String,
    pub say: Option<&'static str>,
    pub tricky: Option<Highlight>,
}

pub fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().filter(|line| !line.is_empty() && !line.starts_with('#'))
}

/// Returns each British spelling with the American one.
pub fn varying() -> impl Iterator<Item = (&'static str, &'static str)> {
    lines(AMERICAN).filter_map(|line| line.split_once(' '))
}

/// `text` is British.
pub fn spelled(text: &str, english: English) -> String {
    let respell = |piece: &str| {
        let word = piece.trim_end_matches(|c: char| !c.is_alphabetic());
        match varying().find(|&(british, _)| british == word) {
            Some((_, american)) => american.to_owned() + &piece[word.len()..],
            None => piece.to_owned(),
        }
    };
    match english {
        English::British => text.to_owned(),
        English::American => {
            text.split_inclusive(|c: char| !c.is_alphabetic()).map(respell).collect()
        }
    }
}

/// Returns the word as the line writes it, which is the British way.
pub fn word_of(line: &str) -> Option<String> {
    Some(line.split(['[', ']', '=']).nth(1)?.replace(['(', ')'], ""))
}

impl Sentence {
    pub fn of_line(line: &'static str, english: English) -> Option<Sentence> {
        let line = match (line.split_once(OR_IN_AMERICA), english) {
            (Some((own, _)), English::British) | (Some((_, own)), English::American) => own,
            (None, _) => line,
        };
        let (before, rest) = line.split_once('[')?;
        let (inside, after) = rest.split_once(']')?;
        let (marked, say) =
            inside.split_once('=').map_or((inside, None), |(word, say)| (word, Some(say)));
        let word = spelled(&word_of(line)?, english);
        // Counted from each end, the part stays in place when the spelling changes.
        let tricky =
            marked.split_once('(').zip(marked.split_once(')')).map(|((start, _), (_, end))| {
                let count = word.chars().count();
                (0..count).map(|at| (start.len()..count - end.len()).contains(&at)).collect()
            });
        let text = [&spelled(before, english), &word, &spelled(after, english)]
            .map(String::as_str)
            .concat();
        Some(Sentence { word, text, say, tricky })
    }

    /// The word and the hint, as a list has them.
    pub fn cells(self) -> [String; 2] {
        let say = self.say.map(|say| [OR, SAY, say].concat());
        [self.word + &say.unwrap_or_default(), self.text]
    }
}
