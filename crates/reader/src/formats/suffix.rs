//! Frequency lists and spelling dictionaries, whose words have counts or flags beside them.

use banana_core::words::reading::Extra;

use super::plain;
use crate::prose;
use crate::structure::{Role, Rows, SAMPLE_ROWS};

/// A count or flags are dropped only if nearly every line has them: `Apollo 11` and `and/or` among other words stay whole.
pub fn shared_extra(text: &str) -> Option<Extra> {
    let lines: Vec<&str> = plain::lines(text).map(|line| line.text).take(SAMPLE_ROWS).collect();
    if has_flags(&lines) { Some(Extra::Flags) } else { has_counts(&lines).then_some(Extra::Count) }
}

pub fn read(text: &str, extra: Extra, rows: &mut Rows) {
    for (index, line) in plain::lines(text).enumerate() {
        let word = match extra {
            // Indented lines are its licence.
            Extra::Flags if line.is_indented || (index == 0 && prose::is_number(line.text)) => {
                continue;
            }
            Extra::Flags => without_flags(line.text),
            Extra::Count => counted(line.text).map_or(line.text, |(word, _)| word).to_owned(),
        };
        rows.push(line.number, Role::Word, &[&word]);
    }
}

/// A Hunspell dictionary begins with its number of words.
fn has_flags(lines: &[&str]) -> bool {
    let is_flagged = |line: &str| {
        line.split_once('/').is_some_and(|(word, flags)| {
            let flags = flags.split_whitespace().next().filter(|first| flags.starts_with(first));
            word.contains(char::is_lowercase)
                && flags.is_some_and(|flags| !flags.contains(char::is_lowercase))
        })
    };
    let flagged = lines.iter().filter(|line| is_flagged(line)).count();
    match lines {
        [first, rest @ ..] if first.parse::<u32>().is_ok() => {
            rest.iter().any(|line| line.contains('/') && !line.contains(' ')) || flagged > 0
        }
        _ => flagged >= 3 && flagged * 2 > lines.len(),
    }
}

/// A slash that is part of the word is written `\/`. Notes on grammar may follow, as in `po:noun`.
fn without_flags(line: &str) -> String {
    let slash = line.match_indices('/').map(|(at, _)| at).find(|&at| !line[..at].ends_with('\\'));
    let note = line.find(':').and_then(|colon| line[..colon].rfind(' '));
    let end = [slash, note, line.find('\t')].into_iter().flatten().min();
    line[..end.unwrap_or(line.len())].replace("\\/", "/")
}

/// A number that is a hint, as in `ten,10` or `Hastings,1066`, does not fall from line to line as
/// a count does, or else is round. After a mere space, it is enough that the words are plain ones.
fn has_counts(lines: &[&str]) -> bool {
    let Some(counts) = lines.iter().map(|line| counted(line)).collect::<Option<Vec<_>>>() else {
        return false;
    };
    let falls = counts.windows(2).all(|pair| pair[0].1 >= pair[1].1);
    let is_ragged =
        counts.iter().filter(|(_, count)| *count > 100.0 && count % 10.0 != 0.0).count() * 2
            > counts.len();
    let is_spaced = !lines.iter().any(|line| line.contains(['\t', ',', ';']));
    let is_plain = counts.iter().all(|(word, _)| !word.contains(char::is_uppercase));
    counts.len() >= 3 && if is_spaced && is_plain { true } else { falls && is_ragged }
}

/// Matches one word with a number after or before it.
fn counted(line: &str) -> Option<(&str, f64)> {
    let (first, rest) = line.split_once([' ', '\t', ',', ';'])?;
    let number =
        |text: &str| text.trim().replace(',', "").parse().ok().filter(|_| prose::is_number(text));
    let (word, count) = match number(rest) {
        Some(count) => (first, count),
        None if line[first.len()..].starts_with(' ') => (rest.trim(), number(first)?),
        None => return None,
    };
    (!word.contains([' ', '\t']) && !word.ends_with(':') && !prose::is_number(word))
        .then_some((word, count))
}
