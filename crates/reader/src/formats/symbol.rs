//! Cuts a line once, at a dash, a colon or whatever other sign the lines share.

use banana_core::words::reading::Separator;

/// They are tried in this order.
pub const SIGNS: [char; 15] =
    ['=', '→', '>', '#', '~', ':', '…', '/', '\\', '*', '@', '_', '&', '-', ' '];

/// Returns the word and the rest.
pub fn cut(line: &str, separator: Separator) -> Option<(&str, &str)> {
    let at_first = |marks: &[&str]| {
        marks.iter().filter_map(|mark| line.split_once(mark)).min_by_key(|(word, _)| word.len())
    };
    match separator {
        Separator::Dash => at_first(&[" - ", " – ", " — "]).or_else(|| {
            let uneven = at_first(&["-- ", " --", "- ", " -", "– ", " –", "—"]);
            let is_in_brackets = |word: &str| word.contains('(') && !word.contains(')');
            uneven.filter(|pair| {
                has_both(pair) && !pair.1.starts_with('>') && !is_in_brackets(pair.0)
            })
        }),
        Separator::Colon => at_first(&[": "]),
        Separator::Symbol(sign) => at_sign(line.trim(), sign).filter(has_both),
        Separator::Cells(_) => None,
    }
}

fn has_both((word, rest): &(&str, &str)) -> bool {
    word.contains(char::is_alphabetic) && rest.contains(char::is_alphanumeric)
}

fn at_sign(line: &str, sign: char) -> Option<(&str, &str)> {
    let (word, rest) = match sign {
        ' ' => return line.split_once("  ").filter(|(_, rest)| !rest.trim().contains("  ")),
        _ => line.split_once(sign)?,
    };
    let is_spaced = word.ends_with(' ') && rest.trim_start_matches(sign).starts_with(' ');
    let divides = match sign {
        // These are found inside words too: and/or, x-ray, https://, <b>.
        '/' | '\\' | '*' | '@' | '_' => is_spaced,
        '-' => word.starts_with(char::is_lowercase) && rest.starts_with(char::is_uppercase),
        '&' => !word.ends_with(' ') && rest.contains(' '),
        ':' => !rest.starts_with('/'),
        '>' => !word.contains('<'),
        _ => true,
    };
    // The sign may be part of an arrow, or be doubled.
    let is_of_arrow = |c: char| c == sign || (matches!(sign, '=' | '>') && "<-=>".contains(c));
    divides.then(|| (word.trim_end_matches(is_of_arrow), rest.trim_start_matches(is_of_arrow)))
}
