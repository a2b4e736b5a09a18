//! The numbers and bullets that begin the lines of a list.

/// What a line began with, before its entry.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Marker {
    #[default]
    None,
    Bullet,
    Number,
}

/// Takes a leading `1.`, `(2)`, `c)` or bullet off a line, but not the space after it.
pub fn split_marker(line: &str) -> (Marker, &str) {
    let start = line.trim_start();
    match (after_number(start), after_bullet(start)) {
        (Some(rest), _) => (Marker::Number, rest),
        (_, Some(rest)) => (Marker::Bullet, rest),
        _ => (Marker::None, line),
    }
}

fn after_number(line: &str) -> Option<&str> {
    let line = line.strip_prefix('(').unwrap_or(line);
    let rest = line.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < line.len() {
        let rest = rest.strip_prefix(".)").or_else(|| rest.strip_prefix(['.', ')']))?;
        return (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest);
    }
    let rest = line.strip_prefix(|c: char| c.is_ascii_alphabetic())?.strip_prefix(')')?;
    rest.starts_with(char::is_whitespace).then_some(rest)
}

fn after_bullet(line: &str) -> Option<&str> {
    // The last is the bullet that Word puts on the clipboard.
    let dot = line.strip_prefix(['•', '◦', '▪', '‣', '●', '○', '■', '□', '☐', '·', '\u{f0b7}']);
    dot.or_else(|| {
        line.strip_prefix(['-', '*', '+', '–', '—'])
            .filter(|rest| rest.starts_with(char::is_whitespace))
    })
}
