//! Points and rectangles, in the window's own pixels.

pub use glam::Vec2 as Point;

/// A rectangle by its top left corner. Its width and height are never negative.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Rect {
    pub x: f32,
    pub y: f32,
    pub width: f32,
    pub height: f32,
}

impl Rect {
    pub fn new(x: f32, y: f32, width: f32, height: f32) -> Self {
        Self { x, y, width: width.max(0.0), height: height.max(0.0) }
    }

    pub fn around(centre: Point, width: f32, height: f32) -> Self {
        Self::new(centre.x - width / 2.0, centre.y - height / 2.0, width, height)
    }

    pub fn right(self) -> f32 {
        self.x + self.width
    }

    pub fn bottom(self) -> f32 {
        self.y + self.height
    }

    /// The point at these shares of the width and height.
    pub fn at(self, across: f32, down: f32) -> Point {
        Point::new(self.x + self.width * across, self.y + self.height * down)
    }

    pub fn centre(self) -> Point {
        self.at(0.5, 0.5)
    }

    pub fn contains(self, point: Point) -> bool {
        (self.x..self.right()).contains(&point.x) && (self.y..self.bottom()).contains(&point.y)
    }

    pub fn inset(self, margin: f32) -> Self {
        self.pad(margin, margin)
    }

    pub fn pad(self, sides: f32, ends: f32) -> Self {
        let shrink = |length: f32, by: f32| (length - 2.0 * by).max(0.0);
        Self::around(self.centre(), shrink(self.width, sides), shrink(self.height, ends))
    }

    pub fn shifted(self, by: Point) -> Self {
        Self { x: self.x + by.x, y: self.y + by.y, ..self }
    }

    /// As far from the right of `whole` as it was from the left.
    pub fn mirrored(self, whole: Self) -> Self {
        Self { x: whole.x + whole.right() - self.right(), ..self }
    }

    /// On whole pixels, so that straight edges are sharp.
    pub fn snapped(self) -> Self {
        let (x, y) = (self.x.round(), self.y.round());
        Self::new(x, y, self.right().round() - x, self.bottom().round() - y)
    }

    /// Splits off this much of the left side.
    pub fn cut_left(&mut self, width: f32) -> Self {
        let cut = Self { width: width.min(self.width), ..*self };
        *self = Self::new(cut.right(), self.y, self.width - cut.width, self.height);
        cut
    }

    /// Splits off this much of the right side.
    pub fn cut_right(&mut self, width: f32) -> Self {
        let rest = self.cut_left((self.width - width).max(0.0));
        std::mem::replace(self, rest)
    }

    /// Splits off this much of the top.
    pub fn cut_top(&mut self, height: f32) -> Self {
        let cut = Self { height: height.min(self.height), ..*self };
        *self = Self::new(self.x, cut.bottom(), self.width, self.height - cut.height);
        cut
    }

    /// Splits off this much of the top, and drops a gap under it.
    pub fn take_top(&mut self, height: f32, gap: f32) -> Self {
        (self.cut_top(height), self.cut_top(gap)).0
    }

    /// Splits off this much of the bottom, and drops a gap over it.
    pub fn take_bottom(&mut self, height: f32, gap: f32) -> Self {
        let rest = self.take_top((self.height - height - gap).max(0.0), gap);
        std::mem::replace(self, rest)
    }

    /// Divides the width in proportion to `weights`.
    pub fn columns(mut self, weights: &[f32], gap: f32) -> Vec<Self> {
        let gaps = gap * (weights.len() as f32 - 1.0);
        let each = (self.width - gaps).max(0.0) / weights.iter().sum::<f32>();
        let cut = |weight: &f32| (self.cut_left(weight * each), self.cut_left(gap)).0;
        weights.iter().map(cut).collect()
    }

    /// As [`columns`](Self::columns), but each gets the width that it needs first. If there is not
    /// enough for that, all are short by the same share.
    pub fn columns_at_least(self, weights: &[f32], needs: &[f32], gap: f32) -> Vec<Self> {
        let room = self.width - gap * (weights.len() as f32 - 1.0);
        let widths =
            |each: f32| weights.iter().zip(needs).map(move |(it, need)| need.max(it * each));
        let mut each = room / weights.iter().sum::<f32>();
        // Each round settles at least one more column on its need.
        for _ in weights {
            let flexible = weights.iter().zip(needs).filter(|&(it, &need)| it * each > need);
            let flexible: f32 = flexible.map(|(weight, _)| weight).sum();
            if flexible > 0.0 {
                each -= (widths(each).sum::<f32>() - room) / flexible;
            }
        }
        self.columns(&widths(each).map(|width| width.max(1.0)).collect::<Vec<_>>(), gap)
    }

    /// One of `count` by `count` equal squares.
    pub fn square(self, count: u8, row: u8, column: u8) -> Self {
        let side = self.width / f32::from(count);
        Self::new(self.x + side * f32::from(column), self.y + side * f32::from(row), side, side)
    }

    /// Divides the height equally.
    pub fn rows(mut self, count: usize, gap: f32) -> Vec<Self> {
        let each = ((self.height + gap) / count as f32 - gap).max(0.0);
        (0..count).map(|_| self.take_top(each, gap)).collect()
    }
}

/// The window's size in pixels, and how many of them make a point.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub width: f32,
    pub height: f32,
    pub dpi: f32,
}

impl Viewport {
    pub fn rect(self) -> Rect {
        Rect::new(0.0, 0.0, self.width, self.height)
    }
}
