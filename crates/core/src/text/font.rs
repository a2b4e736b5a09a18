//! The one typeface: what it can draw, and how wide text comes out.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, GlyphId, PxScale};

use super::tidy::clusters;

/// The height of a capital, as a share of the text size.
pub const CAP_HEIGHT: f32 = 0.714;

pub static FONT: LazyLock<FontRef<'static>> = LazyLock::new(|| {
    FontRef::try_from_slice(include_bytes!(concat!(env!("OUT_DIR"), "/font.ttf")))
        .expect("the embedded font is valid")
});

/// The widths of Latin, Greek and Cyrillic are kept, since looking glyphs up would be half the time of
/// laying a screen out.
static ADVANCES: LazyLock<Vec<f32>> =
    LazyLock::new(|| ('\0'..'\u{500}').map(unscaled_advance).collect());

/// The first and last of each run of characters. With this, the reader does without the font.
const DRAWABLE: &[[u32; 2]] = include!(concat!(env!("OUT_DIR"), "/drawable.rs"));

/// Word processors insert these two hyphens, which the font lacks.
fn as_drawn(character: char) -> char {
    if matches!(character, '\u{2010}' | '\u{2011}') { '-' } else { character }
}

pub fn glyph(character: char) -> GlyphId {
    FONT.glyph_id(as_drawn(character))
}

pub fn can_draw(character: char) -> bool {
    let code = u32::from(as_drawn(character));
    character.is_ascii()
        || DRAWABLE
            .get(DRAWABLE.partition_point(|&[_, last]| last < code))
            .is_some_and(|&[first, _]| first <= code)
}

/// The scale at which one em is `size`.
pub fn scale(size: f32) -> PxScale {
    PxScale::from(FONT.height_unscaled() * per_font_unit(size))
}

pub fn advance(character: char, size: f32) -> f32 {
    let unscaled = ADVANCES.get(character as usize).copied();
    unscaled.unwrap_or_else(|| unscaled_advance(character)) * per_font_unit(size)
}

fn unscaled_advance(character: char) -> f32 {
    FONT.h_advance_unscaled(glyph(character))
}

fn per_font_unit(size: f32) -> f32 {
    size / FONT.units_per_em().unwrap_or(1000.0)
}

pub fn width(text: &str, size: f32) -> f32 {
    text.chars().map(|character| advance(character, size)).sum()
}

/// Cuts text short, with an ellipsis, where it would be wider than `room`.
pub fn shorten(text: &str, size: f32, room: f32) -> String {
    if width(text, size) <= room {
        return text.to_owned();
    }
    let mut used = advance('…', size);
    let fits = |&character: &char| {
        used += advance(character, size);
        used <= room
    };
    text.chars().take_while(fits).chain(['…']).collect()
}

/// Breaks text into lines no wider than `room`: between words, and inside one only if it must.
pub fn wrap(text: &str, size: f32, room: f32) -> Vec<String> {
    let mut lines = Vec::new();
    let mut line = String::new();
    for word in text.split(' ') {
        if !line.is_empty() {
            line.push(' ');
            if width(&line, size) + width(word, size) > room {
                lines.push(std::mem::take(&mut line).trim_end().to_owned());
            }
        }
        let mut used = width(&line, size);
        for cluster in clusters(word) {
            used += width(cluster, size);
            if used > room && !line.is_empty() {
                lines.push(std::mem::take(&mut line));
                used = width(cluster, size);
            }
            line.push_str(cluster);
        }
    }
    lines.push(line);
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_can_be_drawn_is_what_the_font_has() {
        assert!(('\u{80}'..=char::MAX).all(|each| can_draw(each) == (glyph(each) != GlyphId(0))));
    }

    #[test]
    fn lines_break_between_words_and_inside_one_that_is_too_long() {
        let room = width("mmmmm", 10.0) + 0.1;
        assert_eq!(wrap("mm mm mmm mmmmmmm", 10.0, room), ["mm mm", "mmm", "mmmmm", "mm"]);
    }

    #[test]
    fn text_that_is_too_wide_ends_in_an_ellipsis() {
        assert_eq!(shorten("mmmmm", 10.0, width("mm…", 10.0) + 0.1), "mm…");
        assert_eq!(shorten("mm", 10.0, 100.0), "mm");
    }
}
