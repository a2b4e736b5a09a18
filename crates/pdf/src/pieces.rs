//! Joins a page's letters into the stretches of text that an eye sees. Gaps are in font sizes.

/// A narrower gap is within a word.
const SPACE: f64 = 0.15;
/// A wider gap is between two columns.
const GUTTER: f64 = 0.8;
/// A list's number or bullet may stand this far before its word.
const INDENT: f64 = 4.0;
/// Baselines that are this near are one.
const LEVEL: f64 = 0.3;
const LIGATURES: [(char, &str); 5] =
    [('ﬀ', "ff"), ('ﬁ', "fi"), ('ﬂ', "fl"), ('ﬃ', "ffi"), ('ﬄ', "ffl")];

/// A letter, or a stretch of them. It is measured from the page's top left corner.
pub struct Piece {
    pub text: String,
    pub left: f64,
    pub right: f64,
    pub baseline: f64,
    pub size: f64,
}

impl Piece {
    fn is_marker(&self) -> bool {
        let text = self.text.trim_end_matches(['.', ')']);
        let is_number =
            text.len() < self.text.len() && text.bytes().all(|byte| byte.is_ascii_digit());
        is_number || (text.chars().count() == 1 && !text.contains(char::is_alphanumeric))
    }
}

/// Returns them line by line, from the left.
pub fn of(mut glyphs: Vec<Piece>) -> Vec<Piece> {
    glyphs.retain(|glyph| !glyph.text.is_empty());
    glyphs.sort_by(|one, other| one.baseline.total_cmp(&other.baseline));
    let is_level =
        |one: &Piece, next: &Piece| next.baseline - one.baseline < LEVEL * one.size.min(next.size);
    let mut pieces = Vec::new();
    for line in glyphs.chunk_by_mut(is_level) {
        line.sort_by(|one, other| one.left.total_cmp(&other.left));
        pieces.extend(joined(line));
    }
    for piece in &mut pieces {
        for (ligature, letters) in LIGATURES {
            piece.text = piece.text.replace(ligature, letters);
        }
    }
    pieces
}

fn joined(line: &[Piece]) -> Vec<Piece> {
    let mut pieces: Vec<Piece> = Vec::new();
    let mut before: Option<&Piece> = None;
    let mut has_space = false;
    for glyph in line {
        if glyph.text.trim().is_empty() {
            has_space = true;
            continue;
        }
        // Bold type and shadows are sometimes the same letter drawn twice.
        let is_repeat = |own: &Piece| {
            own.text == glyph.text && glyph.left - own.left < (own.right - own.left) / 2.0
        };
        if before.replace(glyph).is_some_and(is_repeat) {
            continue;
        }
        let gap = |piece: &Piece| (glyph.left - piece.right) / glyph.size;
        match pieces.last_mut() {
            Some(piece) if gap(piece) < if piece.is_marker() { INDENT } else { GUTTER } => {
                if has_space || gap(piece) > SPACE {
                    piece.text.push(' ');
                }
                piece.text += &glyph.text;
                (piece.right, piece.size) = (glyph.right, glyph.size.max(piece.size));
            }
            _ => pieces.push(Piece { text: glyph.text.clone(), ..*glyph }),
        }
        has_space = false;
    }
    pieces
}
