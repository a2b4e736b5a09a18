//! Paints a scene, in whole physical pixels.

use macroquad::prelude::FilterMode;

use super::draw_list::{DrawList, Sprite, Transform};
use super::kept::{Copier, KeptFrame};
use super::sheets::Sheets;
use super::textures::{CachedTexture, Prerendered, Subject, TextureCache};
use super::theme::Theme;
use super::viewport::Viewport;
use crate::view::{Colour, Item, Picture, Point, Pose, Rect, Scene};

pub struct Renderer {
    textures: TextureCache,
    kept: Option<KeptFrame>,
    /// These make up the scene in hand, from the bottom up.
    sprites: Vec<Sprite>,
    /// It is set, in pixels, while the items of an [`Item::Posed`] are being painted.
    pose: Option<Pose>,
}

impl Renderer {
    /// With a `copier` it paints only what has changed, and without one the whole of each frame.
    pub fn new(
        theme: Theme,
        sheets: Sheets,
        prerendered: Prerendered,
        copier: Option<Box<dyn Copier>>,
    ) -> Renderer {
        let textures = TextureCache::new(theme, sheets, prerendered);
        let kept = copier.map(KeptFrame::new);
        Renderer { textures, kept, sprites: Vec::new(), pose: None }
    }

    pub fn paint(&mut self, scene: &Scene, viewport: Viewport) {
        self.textures.start_frame(viewport.window);
        for item in &scene.items {
            self.item(item, viewport);
        }
        let sprites = std::mem::take(&mut self.sprites);
        let list = DrawList { window: viewport.window, background: scene.background, sprites };
        match &mut self.kept {
            Some(kept) => kept.paint(list),
            None => list.paint(&[viewport.window], None),
        }
    }

    fn item(&mut self, item: &Item, viewport: Viewport) {
        match *item {
            Item::Band { top, height, colour } => {
                let [top, bottom] =
                    [top, top + height].map(|y| viewport.point(Point { x: 0.0, y }).y.max(0.0));
                self.panel(Rect { y: top, h: bottom - top, ..viewport.window }, 0.0, 0.0, colour);
            }
            Item::Scenery { picture, area } => {
                self.scenery(picture, viewport.rect(area), viewport.window)
            }
            Item::Picture { picture, area, tint } => {
                let area = viewport.rect(area);
                self.place(Subject::picture(picture, area), Point { x: area.x, y: area.y }, tint);
            }
            Item::Panel { area, radius, colour } => {
                self.panel(viewport.rect(area), radius * viewport.scale, 0.0, colour)
            }
            Item::Ring { area, radius, width, colour } => self.panel(
                viewport.rect(area),
                radius * viewport.scale,
                (radius - width) * viewport.scale,
                colour,
            ),
            Item::Code { ref code, area } => {
                let Rect { x, y, w, .. } = viewport.rect(area);
                let subject = Subject::Code { code: code.clone(), side: w as u32 };
                self.place(subject, Point { x, y }, Colour::WHITE);
            }
            Item::Text { ref text, origin, size, colour } => {
                let tenths_of_size = (size * viewport.scale * 10.0) as u32;
                self.place(
                    Subject::Text { text: text.clone(), tenths_of_size },
                    viewport.point(origin),
                    colour,
                );
            }
            Item::Posed { pose, ref drawn } => {
                self.pose = Some(Pose { centre: viewport.point(pose.centre), ..pose });
                for item in &drawn.items {
                    self.item(item, viewport);
                }
                self.pose = None;
            }
            Item::KeyFace { key, area, .. } if self.textures.theme.key(key).is_some() => {
                let Rect { x, y, w, .. } = viewport.rect(area);
                self.place(
                    Subject::ThemedKey { key, side: w as u32 },
                    Point { x, y },
                    Colour::WHITE,
                );
            }
            Item::KeyFace { ref drawn, .. } => {
                for item in &drawn.items {
                    self.item(item, viewport);
                }
            }
        }
    }

    fn place(&mut self, subject: Subject, origin: Point, colour: Colour) {
        let Some(CachedTexture { texture, offset, .. }) = self.textures.get(subject) else {
            return;
        };
        let area =
            Rect::new(origin.x + offset.x, origin.y + offset.y, texture.width(), texture.height());
        let (place, transform) = self.pose.map_or((area, Transform::Plain), |pose| {
            texture.set_filter(FilterMode::Linear);
            (scaled(area, pose), Transform::Turned { turns: pose.turns, pivot: pose.centre })
        });
        self.sprites.push(Sprite { texture: texture.clone(), place, colour, transform });
    }

    fn scenery(&mut self, picture: Picture, area: Rect, window: Rect) {
        let subject = Subject::picture(picture, area);
        let Some(CachedTexture { texture, .. }) = self.textures.get(subject) else { return };
        let copies = ((window.w - area.w) / 2.0 / area.w).ceil() as i32;
        self.sprites.extend((-copies..=copies).map(|copy| Sprite {
            texture: texture.clone(),
            place: Rect::new(
                area.x + copy as f32 * area.w,
                area.y,
                texture.width(),
                texture.height(),
            ),
            colour: Colour::WHITE,
            transform: if copy % 2 == 0 { Transform::Plain } else { Transform::Mirrored },
        }));
    }

    fn panel(&mut self, area: Rect, radius: f32, hole: f32, colour: Colour) {
        let place = self.pose.map_or(area, |pose| scaled(area, pose));
        let radius = radius.round().min((place.w.min(place.h) / 2.0).floor());
        let disc = Subject::Disc { radius: radius as u32, hole: hole.round() as u32 };
        let Some(CachedTexture { texture, .. }) = self.textures.get(disc) else { return };
        self.sprites.push(Sprite {
            texture: texture.clone(),
            place,
            colour,
            transform: Transform::Sliced { radius },
        });
    }
}

fn scaled(area: Rect, Pose { centre, scale, squash, .. }: Pose) -> Rect {
    let (across, down) = (scale * (1.0 + squash), scale * (1.0 - squash));
    let (x, y) = (centre.x + (area.x - centre.x) * across, centre.y + (area.y - centre.y) * down);
    Rect::new(x, y, area.w * across, area.h * down)
}
