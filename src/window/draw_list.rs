//! A frame as textures in their places, in physical pixels.

use std::f32::consts::TAU;

use macroquad::prelude::{self as mq, Camera2D, DrawTextureParams, RenderTarget, Texture2D, vec2};

use crate::view::{Colour, Point, Rect};

pub struct DrawList {
    pub window: Rect,
    pub background: Colour,
    /// They are in order from the bottom up.
    pub sprites: Vec<Sprite>,
}

/// Two sprites that are equal colour the same pixels in the same way.
#[derive(PartialEq)]
pub struct Sprite {
    pub texture: Texture2D,
    pub place: Rect,
    pub colour: Colour,
    pub transform: Transform,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Transform {
    Plain,
    Mirrored,
    /// The turn is clockwise, in whole turns. Such a sprite can only be drawn whole.
    Turned {
        turns: f32,
        pivot: Point,
    },
    /// The texture is a disc: its quarters are corners, and its middle is stretched between them.
    Sliced {
        radius: f32,
    },
}

impl DrawList {
    /// Paints `areas` afresh, in a `target` of the window's size or else in the window itself.
    pub fn paint(&self, areas: &[Rect], target: Option<RenderTarget>) {
        let Rect { w, h, .. } = self.window;
        mq::set_camera(&Camera2D {
            zoom: vec2(2.0 / w, 2.0 / h),
            target: vec2(w / 2.0, h / 2.0),
            render_target: target,
            ..Default::default()
        });
        let background = self.background.0.into();
        if areas == [self.window] {
            mq::clear_background(background);
        } else {
            for area in areas {
                mq::draw_rectangle(area.x, area.y, area.w, area.h, background);
            }
        }
        for sprite in &self.sprites {
            sprite.draw_in(areas);
        }
        // Changing the camera hands what was drawn to OpenGL.
        mq::set_default_camera();
    }
}

impl Sprite {
    /// No pixel outside this is touched.
    pub fn reach(&self) -> Rect {
        let Transform::Turned { turns, pivot } = self.transform else { return self.place };
        let pivot = vec2(pivot.x, pivot.y);
        let centre = self.place.centre();
        let turn = mq::Vec2::from_angle(turns * TAU);
        let centre = pivot + turn.rotate(vec2(centre.x, centre.y) - pivot);
        let Rect { w, h, .. } = self.place;
        let turn = turn.abs();
        let (w, h) = (w * turn.x + h * turn.y, w * turn.y + h * turn.x);
        Rect::new(centre.x - w / 2.0, centre.y - h / 2.0, w, h)
    }

    pub fn is_turned(&self) -> bool {
        matches!(self.transform, Transform::Turned { .. })
    }

    /// Draws only what falls in `areas`, which must not overlap.
    fn draw_in(&self, areas: &[Rect]) {
        let reach = self.reach();
        let mut parts = areas.iter().filter_map(|area| area.shared_with(reach)).peekable();
        let whole = Rect::new(0.0, 0.0, self.texture.width(), self.texture.height());
        match self.transform {
            Transform::Plain => {
                for part in parts {
                    self.draw_part(whole, self.place, part);
                }
            }
            Transform::Mirrored => {
                let backwards = Rect { x: whole.w, w: -whole.w, ..whole };
                for part in parts {
                    self.draw_part(backwards, self.place, part);
                }
            }
            Transform::Sliced { radius } => {
                for part in parts {
                    self.draw_slices(radius, part);
                }
            }
            Transform::Turned { turns, pivot } if parts.peek().is_some() => {
                let rotation = turns * TAU;
                let pivot = Some(vec2(pivot.x, pivot.y));
                self.draw(self.place, DrawTextureParams { rotation, pivot, ..Default::default() })
            }
            Transform::Turned { .. } => {}
        }
    }

    fn draw_slices(&self, radius: f32, area: Rect) {
        let source = [(0.0, radius), (radius, 1.0), (radius + 1.0, radius)];
        let slices = |start: f32, length: f32| {
            source.into_iter().zip([
                (start, radius),
                (start + radius, length - 2.0 * radius),
                (start + length - radius, radius),
            ])
        };
        for ((source_y, source_h), (y, h)) in slices(self.place.y, self.place.h) {
            for ((source_x, source_w), (x, w)) in slices(self.place.x, self.place.w) {
                let source = Rect::new(source_x, source_y, source_w, source_h);
                self.draw_part(source, Rect::new(x, y, w, h), area);
            }
        }
    }

    /// With `source` stretched over `place`, draws what falls in `area`.
    fn draw_part(&self, source: Rect, place: Rect, area: Rect) {
        let Some(part) = place.shared_with(area) else { return };
        let (across, down) = (source.w / place.w, source.h / place.h);
        let source = Some(mq::Rect::new(
            source.x + (part.x - place.x) * across,
            source.y + (part.y - place.y) * down,
            part.w * across,
            part.h * down,
        ));
        self.draw(part, DrawTextureParams { source, ..Default::default() });
    }

    fn draw(&self, Rect { x, y, w, h }: Rect, params: DrawTextureParams) {
        let params = DrawTextureParams { dest_size: Some(vec2(w, h)), ..params };
        mq::draw_texture_ex(&self.texture, x, y, self.colour.0.into(), params);
    }
}
