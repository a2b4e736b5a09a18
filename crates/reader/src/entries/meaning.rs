//! What an entry means as a teacher writes it: `quick(ly)`, `mouse/mice`, `grey OR gray`, `vet (doctor)`.

use banana_core::words::{OR, Slash};

/// Beside a word, these point to a footnote.
const MARKS: [char; 5] = ['*', '•', '†', '‡', ' '];
const DASHES: [char; 3] = ['-', '–', '—'];
/// In brackets, these are endings even after a space.
const ENDINGS: [&str; 8] = ["s", "es", "d", "ed", "ing", "ly", "ally", "ion"];
/// A word's last letter gives way to an ending that begins so: `baby(ies)`, `heureux(se)`.
const GIVING_WAY: [(char, &str); 5] =
    [('y', "ie"), ('y', "il"), ('e', "e"), ('x', "se"), ('f', "ve")];
/// Far more than any entry has.
const LONGEST: usize = 400;

#[derive(Debug, Default)]
pub struct Meaning<'a> {
    /// Each word has any other spellings after a bar.
    pub words: Vec<String>,
    pub gloss: &'a str,
    /// Whether a slash could have been taken another way.
    pub has_slash: bool,
}

/// Returns `None` for an entry that is just what it says.
pub fn of(written: &str, slash: Slash) -> Option<Meaning<'_>> {
    let has_sign = || written.contains(['(', '/', '*', '•', '†', '‡']) || written.contains(" OR ");
    if is_letters(written) || written.len() > LONGEST || !has_sign() || written == "and/or" {
        return None;
    }
    let (written, gloss) = without_gloss(without_marks(written));
    let written = Vec::from_iter(written.split(" OR ").map(without_marks)).join(OR);
    let sides = sides_of_slash(&written);
    let words = match (&sides, slash) {
        (Some(sides), Slash::Words) => sides.iter().flat_map(|side| with_endings(side)).collect(),
        (Some(sides), Slash::Spellings) => vec![sides.join(OR)],
        _ => with_endings(&written),
    };
    Some(Meaning { words, gloss, has_slash: sides.is_some() })
}

/// `doughnut, donut` is two spellings, but `yes, please` is not. The line is known to stand among single words.
pub fn spellings_in(line: &str) -> Option<String> {
    if !line.contains(',') || line.len() >= LONGEST {
        return None;
    }
    let (one, other) = without_marks(line).split_once(", ")?;
    let is_alike = strsim::normalized_levenshtein(one, other) > 0.5;
    let is_short = |side: &str| side.split(' ').count() <= 2 && !side.contains([',', '(']);
    (is_alike && is_short(one) && is_short(other)).then(|| [one, other].join(OR))
}

fn without_marks(text: &str) -> &str {
    Some(text.trim_matches(MARKS)).filter(|rest| is_word(rest)).unwrap_or(text)
}

fn is_word(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

fn is_letters(text: &str) -> bool {
    !text.is_empty() && text.chars().all(char::is_alphabetic)
}

/// A gloss that only spells the word out, as `critic + ise` does, would give it away.
fn without_gloss(text: &str) -> (&str, &str) {
    let letters = |text: &str| text.replace(|c: char| !c.is_alphabetic(), "");
    match text.strip_suffix(')').and_then(|rest| rest.split_once(" (")) {
        Some((word, gloss)) if is_word(word) && !gloss.contains(')') && !is_endings(gloss) => {
            (without_marks(word), if letters(gloss) == letters(word) { "" } else { gloss })
        }
        _ => (text, ""),
    }
}

fn is_endings(inside: &str) -> bool {
    inside
        .split([',', '/'])
        .map(str::trim)
        .all(|each| each.starts_with(DASHES) || ENDINGS.contains(&each))
}

/// `amigo/a` and `km/h` have none, and nor does a web address.
fn sides_of_slash(text: &str) -> Option<Vec<&str>> {
    let sides = Vec::from_iter(text.split('/').map(without_marks).map(str::trim));
    let is_ending = |side: &str| side.chars().count() <= if sides[0].len() > 4 { 2 } else { 1 };
    let is_whole = |side: &&str| {
        side.starts_with(char::is_alphabetic) && side.contains('(') == side.contains(')')
    };
    (sides.len() > 1
        && sides.iter().all(is_whole)
        && !sides[1..].iter().any(|side| is_ending(side)))
    .then_some(sides)
}

/// Brackets at the end make further words, and in the middle another spelling: `colo(u)r`.
fn with_endings(text: &str) -> Vec<String> {
    let parts = text.split_once('(').and_then(|(stem, rest)| Some((stem, rest.split_once(')')?)));
    let Some((stem, (inside, rest))) = parts.filter(|(stem, _)| is_word(stem)) else {
        return vec![text.to_owned()];
    };
    let endings = inside.split([',', '/']).map(|each| each.trim().trim_start_matches(DASHES));
    if rest.is_empty()
        && stem.trim_end().ends_with(char::is_alphabetic)
        && endings.clone().all(is_letters)
    {
        let stem = stem.trim_end();
        [stem.to_owned()].into_iter().chain(endings.map(|ending| joined(stem, ending))).collect()
    } else if is_letters(inside) && is_letters(stem) && is_letters(rest) {
        vec![format!("{stem}{inside}{rest}{OR}{stem}{rest}")]
    } else {
        vec![text.to_owned()]
    }
}

fn joined(stem: &str, ending: &str) -> String {
    let mut giving_way = GIVING_WAY.iter().filter(|(_, start)| ending.starts_with(start));
    giving_way.find_map(|&(last, _)| stem.strip_suffix(last)).unwrap_or(stem).to_owned() + ending
}
