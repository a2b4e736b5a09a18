//! Paints a scene, in whole physical pixels.

use macroquad::prelude::FilterMode;

use super::kept::{Copier, KeptFrame};
use super::painting::{Manner, Painting, Stroke};
use super::stamps::{HeadStart, Stamp, Stamps, Subject};
use super::theme::Theme;
use super::viewport::Viewport;
use crate::view::{Colour, Item, Picture, Point, Pose, Rect, Scene};

pub struct Painter {
    stamps: Stamps,
    kept: Option<KeptFrame>,
    /// Those of the scene in hand, from the bottom up.
    strokes: Vec<Stroke>,
    /// In pixels, while the items of an [`Item::Posed`] are being painted.
    pose: Option<Pose>,
}

impl Painter {
    /// With a `copier` it paints only what has changed, and without one the whole of each frame.
    pub fn new(theme: Theme, head_start: HeadStart, copier: Option<Box<dyn Copier>>) -> Painter {
        let (stamps, kept) = (Stamps::new(theme, head_start), copier.map(KeptFrame::new));
        Painter { stamps, kept, strokes: Vec::new(), pose: None }
    }

    pub fn paint(&mut self, scene: &Scene, viewport: Viewport) {
        self.stamps.start_frame(viewport.window);
        scene.items.iter().for_each(|item| self.item(item, viewport));
        let strokes = std::mem::take(&mut self.strokes);
        let painting = Painting { window: viewport.window, background: scene.background, strokes };
        match &mut self.kept {
            Some(kept) => kept.paint(painting),
            None => painting.paint(&[viewport.window], None),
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
                self.stamp(Subject::picture(picture, area), Point { x: area.x, y: area.y }, tint);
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
                self.stamp(subject, Point { x, y }, Colour::WHITE);
            }
            Item::Text { ref text, origin, size, colour } => {
                let tenths_of_size = (size * viewport.scale * 10.0) as u32;
                self.stamp(
                    Subject::Text { text: text.clone(), tenths_of_size },
                    viewport.point(origin),
                    colour,
                );
            }
            Item::Posed { pose, ref drawn } => {
                self.pose = Some(Pose { centre: viewport.point(pose.centre), ..pose });
                drawn.items.iter().for_each(|item| self.item(item, viewport));
                self.pose = None;
            }
            Item::KeyFace { key, area, .. } if self.stamps.theme.key(key).is_some() => {
                let Rect { x, y, w, .. } = viewport.rect(area);
                self.stamp(
                    Subject::ThemedKey { key, side: w as u32 },
                    Point { x, y },
                    Colour::WHITE,
                );
            }
            Item::KeyFace { ref drawn, .. } => {
                drawn.items.iter().for_each(|item| self.item(item, viewport))
            }
        }
    }

    fn stamp(&mut self, subject: Subject, origin: Point, colour: Colour) {
        let Stamp { texture, offset, .. } = self.stamps.get(subject);
        let area =
            Rect::new(origin.x + offset.x, origin.y + offset.y, texture.width(), texture.height());
        let (place, manner) = self.pose.map_or((area, Manner::Plain), |pose| {
            texture.set_filter(FilterMode::Linear);
            (scaled(area, pose), Manner::Turned { turns: pose.turns, pivot: pose.centre })
        });
        self.strokes.push(Stroke { texture: texture.clone(), place, colour, manner });
    }

    fn scenery(&mut self, picture: Picture, area: Rect, window: Rect) {
        let texture = &self.stamps.get(Subject::picture(picture, area)).texture;
        let copies = ((window.w - area.w) / 2.0 / area.w).ceil() as i32;
        self.strokes.extend((-copies..=copies).map(|copy| Stroke {
            texture: texture.clone(),
            place: Rect::new(
                area.x + copy as f32 * area.w,
                area.y,
                texture.width(),
                texture.height(),
            ),
            colour: Colour::WHITE,
            manner: if copy % 2 == 0 { Manner::Plain } else { Manner::Mirrored },
        }));
    }

    fn panel(&mut self, area: Rect, radius: f32, hole: f32, colour: Colour) {
        let place = self.pose.map_or(area, |pose| scaled(area, pose));
        let radius = radius.round().min((place.w.min(place.h) / 2.0).floor());
        let disc = Subject::Disc { radius: radius as u32, hole: hole.round() as u32 };
        let texture = self.stamps.get(disc).texture.clone();
        self.strokes.push(Stroke { texture, place, colour, manner: Manner::Sliced { radius } });
    }
}

fn scaled(area: Rect, Pose { centre, scale, .. }: Pose) -> Rect {
    let (x, y) = (centre.x + (area.x - centre.x) * scale, centre.y + (area.y - centre.y) * scale);
    Rect::new(x, y, area.w * scale, area.h * scale)
}
