//! Points and rectangles in canvas units.

/// The window as it opens, and the canvas of the classic layout at any size.
pub const CANVAS: Rect = Rect::new(0.0, 0.0, 1000.0, 450.0);

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub w: f32,
    pub h: f32,
}

impl Rect {
    pub const fn new(x: f32, y: f32, w: f32, h: f32) -> Rect {
        Rect { x, y, w, h }
    }

    pub fn right(self) -> f32 {
        self.x + self.w
    }

    pub fn bottom(self) -> f32 {
        self.y + self.h
    }

    pub fn centre(self) -> Point {
        Point { x: self.x + self.w / 2.0, y: self.y + self.h / 2.0 }
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn shared_with(self, other: Rect) -> Option<Rect> {
        let (x, y) = (self.x.max(other.x), self.y.max(other.y));
        let right = self.right().min(other.right());
        let bottom = self.bottom().min(other.bottom());
        (x < right && y < bottom).then(|| Rect::new(x, y, right - x, bottom - y))
    }

    /// Edges that touch, or that rounding has pushed together, do not count.
    #[cfg(test)]
    pub fn overlaps(self, other: Rect) -> bool {
        let a = self.inset(0.1);
        let b = other.inset(0.1);
        a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom()
    }

    #[cfg(test)]
    pub fn encloses(self, other: Rect) -> bool {
        let room = self.inset(-0.1);
        room.x <= other.x
            && room.y <= other.y
            && other.right() <= room.right()
            && other.bottom() <= room.bottom()
    }

    /// Smaller by `margin` on every side; larger if it is negative.
    pub fn inset(self, margin: f32) -> Rect {
        Rect::new(self.x + margin, self.y + margin, self.w - 2.0 * margin, self.h - 2.0 * margin)
    }

    pub fn moved(self, right: f32, down: f32) -> Rect {
        Rect { x: self.x + right, y: self.y + down, ..self }
    }

    /// Returns one of `count` equal columns.
    pub fn column(self, index: usize, count: usize, gap: f32) -> Rect {
        Rect { w: (self.w + gap) / count as f32 - gap, ..self }.in_grid(index, count, gap)
    }

    /// Cuts a piece off the left, and the gap after it.
    pub fn take_left(&mut self, width: f32, gap: f32) -> Rect {
        let piece = Rect { w: width, ..*self };
        self.x = self.x + width + gap;
        self.w = self.w - width - gap;
        piece
    }

    pub fn take_right(&mut self, width: f32, gap: f32) -> Rect {
        let piece = Rect { x: self.right() - width, w: width, ..*self };
        self.w -= width + gap;
        piece
    }

    pub fn take_top(&mut self, height: f32, gap: f32) -> Rect {
        let piece = Rect { h: height, ..*self };
        self.y = self.y + height + gap;
        self.h = self.h - height - gap;
        piece
    }

    pub fn take_bottom(&mut self, height: f32, gap: f32) -> Rect {
        let piece = Rect { y: self.bottom() - height, h: height, ..*self };
        self.h -= height + gap;
        piece
    }

    /// Returns a rectangle of this size with the same centre.
    pub fn centred(self, w: f32, h: f32) -> Rect {
        Rect::new(self.x + (self.w - w) / 2.0, self.y + (self.h - h) / 2.0, w, h)
    }

    /// Shrinks it about its centre until it is no larger than this.
    pub fn at_most(self, w: f32, h: f32) -> Rect {
        self.centred(self.w.min(w), self.h.min(h))
    }

    /// Cell `index` of a grid of `columns`, where this is the first cell.
    pub fn in_grid(self, index: usize, columns: usize, gap: f32) -> Rect {
        self.moved(
            (index % columns) as f32 * (self.w + gap),
            (index / columns) as f32 * (self.h + gap),
        )
    }
}
