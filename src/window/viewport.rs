//! How the canvas sits in the window: as large as fits, and centred.

use crate::view::{Point, Rect};

/// All its measures are in physical pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub window: Rect,
    pub scale: f32,
    origin: Point,
}

impl Viewport {
    pub fn showing(canvas: Rect) -> Viewport {
        let (width, height) = macroquad::miniquad::window::screen_size();
        Viewport::within(Rect::new(0.0, 0.0, width.max(1.0), height.max(1.0)), canvas)
    }

    pub fn within(window: Rect, canvas: Rect) -> Viewport {
        let scale = (window.w / canvas.w).min(window.h / canvas.h);
        let margin = |room: f32, used: f32| ((room - used * scale) / 2.0).round();
        Viewport {
            window,
            scale,
            origin: Point { x: margin(window.w, canvas.w), y: margin(window.h, canvas.h) },
        }
    }

    pub fn to_canvas(self, x: f32, y: f32) -> Point {
        Point { x: (x - self.origin.x) / self.scale, y: (y - self.origin.y) / self.scale }
    }

    /// The result is on a whole pixel, which keeps edges sharp.
    pub fn point(self, point: Point) -> Point {
        Point {
            x: self.origin.x + (point.x * self.scale).round(),
            y: self.origin.y + (point.y * self.scale).round(),
        }
    }

    /// Its size does not depend on its place, so a moving picture is scaled only once.
    pub fn rect(self, area: Rect) -> Rect {
        let Point { x, y } = self.point(Point { x: area.x, y: area.y });
        Rect::new(
            x,
            y,
            (area.w * self.scale).round().max(1.0),
            (area.h * self.scale).round().max(1.0),
        )
    }
}
