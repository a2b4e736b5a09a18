//! Textures made at exactly the size they are shown, so that everything is sharp at any scale.
//!
//! macroquad's own text keeps every glyph at every size for good, and grows with each resize.

use std::collections::HashMap;
use std::collections::hash_map::Entry;

use ab_glyph::{Font, OutlinedGlyph, point};
use banana_core::link::QrCode;
use banana_core::rules::Key;
use banana_core::text::font::{self, FONT};
use image::{Rgba, RgbaImage};
use macroquad::texture::{FilterMode, Texture2D};

use super::sheets::{Sheets, built_in_sheet};
use super::theme::Theme;
use super::{art, scaling};
use crate::game::OPENING_PICTURES;
use crate::view::{CANVAS, Picture, Point, Rect};

/// The limits hold a few screens' worth. Beyond either, the textures that are not on the screen are let go.
const MAX_TEXTURES: usize = 400;
const MAX_WINDOWFULS: f32 = 3.0;
/// A theme's picture keeps its shape, up to this many times the built-in one's width.
const WIDEST_THEMED: f32 = 1.4;

/// What a texture shows. Sizes are in pixels.
#[derive(Clone, PartialEq, Eq, Hash)]
pub enum Subject {
    Picture {
        picture: Picture,
        width: u32,
        height: u32,
    },
    ThemedKey {
        key: Key,
        side: u32,
    },
    Text {
        text: String,
        tenths_of_size: u32,
    },
    Code {
        code: QrCode,
        side: u32,
    },
    /// A white disc, whose quarters are a panel's corners and whose middle is the rest.
    Disc {
        radius: u32,
        /// The radius of a clear middle, which makes it a ring.
        hole: u32,
    },
}

impl Subject {
    pub fn picture(picture: Picture, area: Rect) -> Subject {
        Subject::Picture { picture, width: area.w as u32, height: area.h as u32 }
    }
}

pub struct CachedTexture {
    pub texture: Texture2D,
    /// It leads from the subject's origin to the texture's top-left corner.
    pub offset: Point,
    is_in_use: bool,
}

impl CachedTexture {
    fn new(image: &RgbaImage, offset: Point) -> CachedTexture {
        let texture = Texture2D::from_rgba8(image.width() as u16, image.height() as u16, image);
        texture.set_filter(FilterMode::Nearest);
        CachedTexture { texture, offset, is_in_use: true }
    }
}

/// The opening scene's large pictures, drawn before there is a window to make textures in.
#[derive(Default)]
pub struct Prerendered(Vec<(Subject, RgbaImage)>);

impl Prerendered {
    /// Work that needs no window, and so can be done while OpenGL starts.
    pub fn job(theme: &Theme) -> impl FnOnce() -> Prerendered + Send + use<> {
        let mut built_in = OPENING_PICTURES.to_vec();
        built_in.retain(|&(picture, _)| theme.picture(picture).is_none());
        let prepare = |(picture, area)| {
            let subject = Subject::picture(picture, area);
            let (image, _) = render(&subject, &Theme::default(), built_in_sheet)?;
            Some((subject, image))
        };
        move || Prerendered(built_in.into_iter().filter_map(prepare).collect())
    }
}

pub struct TextureCache {
    pub theme: Theme,
    sheets: Sheets,
    window: Rect,
    made: HashMap<Subject, CachedTexture>,
}

impl TextureCache {
    pub fn new(theme: Theme, sheets: Sheets, prerendered: Prerendered) -> TextureCache {
        let cached = |(subject, image)| (subject, CachedTexture::new(&image, Point::default()));
        TextureCache {
            theme,
            sheets,
            window: CANVAS,
            made: prerendered.0.into_iter().map(cached).collect(),
        }
    }

    /// Lets go of old textures. It is safe only between frames, when none is waiting to be drawn.
    pub fn start_frame(&mut self, window: Rect) {
        let pixels: f32 =
            self.made.values().map(|cached| cached.texture.size().element_product()).sum();
        if std::mem::replace(&mut self.window, window) != window {
            self.made.clear();
        } else if self.made.len() > MAX_TEXTURES || pixels > MAX_WINDOWFULS * window.w * window.h {
            self.made.retain(|_, cached| cached.is_in_use);
        }
        for cached in self.made.values_mut() {
            cached.is_in_use = false;
        }
    }

    /// Returns `None` for a word's picture that has yet to come.
    pub fn get(&mut self, subject: Subject) -> Option<&CachedTexture> {
        let cached = match self.made.entry(subject) {
            Entry::Occupied(made) => made.into_mut(),
            Entry::Vacant(room) => {
                let (image, offset) = render(room.key(), &self.theme, self.sheets)?;
                room.insert(CachedTexture::new(&image, offset))
            }
        };
        cached.is_in_use = true;
        Some(cached)
    }
}

fn render(subject: &Subject, theme: &Theme, sheets: Sheets) -> Option<(RgbaImage, Point)> {
    let image = match *subject {
        Subject::Text { ref text, tenths_of_size } => {
            return Some(render_text(text, tenths_of_size as f32 / 10.0));
        }
        Subject::Code { ref code, side } => return Some(render_code(code, side)),
        Subject::Disc { radius, hole } => render_disc(radius, hole),
        Subject::ThemedKey { key, side } => theme
            .key(key)
            .map_or_else(|| RgbaImage::new(1, 1), |own| scaling::scaled(own.clone(), side, side)),
        Subject::Picture { picture, width, height } => match theme.picture(picture) {
            Some(own) => return Some(render_themed(picture, own, width, height)),
            None => art::picture(picture, (width, height), sheets)?,
        },
    };
    Some((image, Point::default()))
}

/// In the classic layout it starts at the built-in picture's corner. In the others it is centred,
/// and stands where the tree stands or hangs where the banana hangs.
fn render_themed(picture: Picture, own: &RgbaImage, width: u32, height: u32) -> (RgbaImage, Point) {
    let (width, height) = (width as f32, height as f32);
    let shape = own.width() as f32 / own.height().max(1) as f32;
    let widest = if picture == Picture::WideTree { width } else { width * WIDEST_THEMED };
    let w = (shape * height).min(widest).floor().max(1.0);
    let h = (w / shape).round().clamp(1.0, height);
    let centred = ((width - w) / 2.0).round();
    let (h, offset) = match picture {
        Picture::WideTree => (h, Point { x: centred, y: height - h }),
        Picture::HangingBanana(_) => (h, Point { x: centred, y: 0.0 }),
        _ => (height, Point::default()),
    };
    (scaling::scaled(own.clone(), w as u32, h as u32), offset)
}

fn white(opacity: f32) -> Rgba<u8> {
    Rgba([255, 255, 255, (opacity * 255.0).round() as u8])
}

fn render_disc(radius: u32, hole: u32) -> RgbaImage {
    let side = 2 * radius + 1;
    RgbaImage::from_fn(side, side, |x, y| {
        let distance = (x as f32 - radius as f32).hypot(y as f32 - radius as f32);
        let inside = if hole > 0 { distance - hole as f32 } else { 1.0 };
        white(inside.min(radius as f32 + 1.0 - distance))
    })
}

/// Small squares are all one size, since a pixel more or less would mislead a scanner.
fn render_code(code: &QrCode, room: u32) -> (RgbaImage, Point) {
    let side = if (1..4).contains(&(room / code.side)) { room - room % code.side } else { room };
    let image = RgbaImage::from_fn(side, side, |x, y| {
        let is_dark = code.is_dark(x * code.side / side, y * code.side / side);
        if is_dark { Rgba([0, 0, 0, 255]) } else { white(1.0) }
    });
    let margin = ((room - side) / 2) as f32;
    (image, Point { x: margin, y: margin })
}

fn render_text(text: &str, size: f32) -> (RgbaImage, Point) {
    let mut pen = 0.0;
    let outline = |character| {
        let glyph =
            font::glyph(character).with_scale_and_position(font::scale(size), point(pen, 0.0));
        pen += font::advance(character, size);
        FONT.outline_glyph(glyph)
    };
    let glyphs: Vec<OutlinedGlyph> = text.chars().filter_map(outline).collect();
    let mut min = point(0.0, 0.0);
    let mut max = point(1.0, 1.0);
    for bounds in glyphs.iter().map(OutlinedGlyph::px_bounds) {
        min = point(min.x.min(bounds.min.x), min.y.min(bounds.min.y));
        max = point(max.x.max(bounds.max.x), max.y.max(bounds.max.y));
    }

    let mut image =
        RgbaImage::from_pixel((max.x - min.x) as u32, (max.y - min.y) as u32, white(0.0));
    for glyph in &glyphs {
        let corner = glyph.px_bounds().min - min;
        glyph.draw(|x, y, coverage| {
            if let Some(pixel) =
                image.get_pixel_mut_checked(corner.x as u32 + x, corner.y as u32 + y)
            {
                pixel[3] = pixel[3].saturating_add(white(coverage)[3]);
            }
        });
    }
    (image, Point { x: min.x, y: min.y })
}
