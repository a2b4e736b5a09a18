//! Finds each letter on a page, and where it stands.

use std::panic::resume_unwind;

use banana_core::words::Problem;
use hayro_interpret::font::{Glyph, GlyphRun};
use hayro_interpret::hayro_cmap::BfString;
use hayro_interpret::hayro_syntax::object::Dict;
use hayro_interpret::hayro_syntax::page::Page;
use hayro_interpret::kurbo::{BezPath, Point, Rect};
use hayro_interpret::{
    BlendMode, ClipPath, Context, Device, DrawMode, DrawProps, Image, ImageDrawProps,
    InterpreterCache, InterpreterSettings, RenderContent, SoftMask, TransformExt, interpret_page,
};

use crate::pieces::Piece;

/// A glyph's own units, across its font's size.
const EM: f64 = 1000.0;
/// What drawing anything costs, since a few bytes can have it drawn again and again.
const COST: usize = 32;

pub fn on<'a>(page: &Page<'a>, cache: &InterpreterCache<'a>, budget: &mut usize) -> Vec<Piece> {
    let (width, height) = page.render_dimensions();
    let area = Rect::new(0.0, 0.0, width.into(), height.into());
    let settings = InterpreterSettings {
        render_content: RenderContent::PAGE,
        ..InterpreterSettings::default()
    };
    let mut context =
        Context::new(page.initial_transform(true).to_kurbo(), area, cache, page.xref(), settings);
    let mut finder = Finder { area, glyphs: Vec::new(), open: Vec::new(), budget };
    interpret_page(page, &mut context, &mut finder);
    finder.glyphs
}

struct Finder<'a> {
    area: Rect,
    glyphs: Vec<Piece>,
    /// Each open stretch of content says whether it is a running header or footer.
    open: Vec<bool>,
    budget: &'a mut usize,
}

impl Finder<'_> {
    fn spend(&mut self) {
        let left = self.budget.checked_sub(COST);
        *self.budget = left.unwrap_or_else(|| resume_unwind(Box::new(Problem::TooSwollen)));
    }
}

impl<'a> Device<'a> for Finder<'_> {
    fn draw_glyph_run(&mut self, run: &GlyphRun<'_, 'a>, props: DrawProps<'a>, _: &DrawMode) {
        for glyph in run.glyphs() {
            self.spend();
            let place = props.transform * glyph.transform();
            let advance = match &**glyph {
                Glyph::Outline(own) => own.advance_width(),
                Glyph::Type3(own) => own.advance_width(),
            };
            let start = place * Point::ZERO;
            let end = place * Point::new(advance.map_or(EM / 2.0, f64::from), 0.0);
            let size = (place * Point::new(0.0, EM)).distance(start);
            let text = match glyph.as_unicode() {
                Some(BfString::Char(letter)) => letter.to_string(),
                Some(BfString::String(letters)) => letters,
                None => char::REPLACEMENT_CHARACTER.to_string(),
            };
            // A watermark slants, and a margin's label stands on end.
            let is_level = (end.y - start.y).abs() <= (end.x - start.x) / 8.0;
            if is_level
                && size.is_normal()
                && self.area.contains(start)
                && !self.open.contains(&true)
            {
                self.glyphs.push(Piece {
                    text,
                    left: start.x,
                    right: end.x,
                    baseline: start.y,
                    size,
                });
            }
        }
    }

    fn begin_marked_content(&mut self, tag: &[u8], properties: Option<&Dict<'_>>) {
        self.spend();
        self.open
            .push(tag == b"Artifact" && properties.is_some_and(|own| own.contains_key(b"Subtype")));
    }

    fn end_marked_content(&mut self) {
        self.open.pop();
    }

    fn draw_path(&mut self, _: &BezPath, _: DrawProps<'a>, _: &DrawMode) {
        self.spend();
    }

    fn push_clip_path(&mut self, _: &ClipPath) {
        self.spend();
    }

    fn push_transparency_group(
        &mut self,
        _: f32,
        _: Option<SoftMask<'a>>,
        _: BlendMode,
        _: bool,
        _: bool,
    ) {
        self.spend();
    }

    fn draw_image(&mut self, _: Image<'a, '_>, _: ImageDrawProps<'a>) {
        self.spend();
    }

    fn pop_clip(&mut self) {}

    fn pop_transparency_group(&mut self) {}
}
