//! Where everything is, for drawing and hit-testing alike.
//!
//! Lengths are written in units: one unit is one point in a window of the usual size.

use super::geometry::{Point, Rect, Viewport};

/// What the two arrangements are designed in.
const TALL: Point = Point::new(520.0, 700.0);
const WIDE: Point = Point::new(980.0, 590.0);
const COLUMN: f32 = 480.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    unit: f32,
    dpi: f32,
}

impl Scale {
    fn fitting(design: Point, viewport: Viewport) -> Self {
        let unit = (viewport.width / design.x).min(viewport.height / design.y);
        Self { unit, dpi: viewport.dpi }
    }

    pub fn of(self, units: f32) -> f32 {
        units * self.unit
    }

    /// A stroke of whole pixels.
    pub fn stroke(self, units: f32) -> f32 {
        self.of(units).round().max(1.0)
    }

    /// Text shrinks less than the rest, to stay legible in a small window.
    pub fn text(self, units: f32) -> f32 {
        units * self.unit.max(0.8 * self.dpi)
    }

    /// The size in pixels below which text cannot be read.
    pub fn smallest_text(self) -> u16 {
        (8.0 * self.dpi).ceil() as u16
    }
}

/// The middle of the window, in which sheets are laid out. It is 660 units tall.
pub fn column(viewport: Viewport) -> (Rect, Scale) {
    let scale = Scale::fitting(TALL, viewport);
    // In a low window, the width that is to spare goes to the text.
    let width =
        (COLUMN * scale.unit.max(scale.dpi)).min(viewport.width - scale.of(TALL.x - COLUMN));
    (Rect::around(viewport.rect().centre(), width, scale.of(660.0)), scale)
}

/// What a screen shows beside its board, the status, the caption and the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extra {
    Scores,
    Graph,
}

/// A screen with a board on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub scale: Scale,
    /// The board has the full height, and all the rest is in a panel beside it.
    pub is_wide: bool,
    pub extra: Rect,
    pub status: Rect,
    pub board: Rect,
    pub caption: Rect,
    /// Only a wide window has room for the list of moves.
    pub moves: Option<Rect>,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, extra: Extra) -> Self {
        let ((column, tall), wide) = (column(viewport), Scale::fitting(WIDE, viewport));
        if wide.unit > tall.unit {
            Self::wide(viewport, wide, extra)
        } else {
            Self::tall(column, tall, extra)
        }
    }

    fn tall(mut rest: Rect, scale: Scale, extra: Extra) -> Self {
        let scores = (extra == Extra::Scores).then(|| rest.take_top(scale.of(58.0), scale.of(9.0)));
        let status = rest.take_top(scale.of(46.0), scale.of(11.0));
        let buttons = rest.take_bottom(scale.of(56.0), scale.of(4.0));
        let extra = scores.unwrap_or_else(|| {
            rest.take_bottom(scale.of(58.0), scale.of(2.0)).shifted(Point::new(0.0, -scale.of(2.0)))
        });
        // Text shrinks less than the rest, so its room must too.
        let caption = rest.take_bottom(scale.text(62.0), scale.of(2.0));
        let board = Rect::around(rest.centre(), rest.height, rest.height);
        Self { scale, is_wide: false, extra, status, board, caption, moves: None, buttons }
    }

    fn wide(viewport: Viewport, scale: Scale, extra: Extra) -> Self {
        let (gap, height) = (scale.of(8.0), scale.of(WIDE.y - 28.0));
        let spare = viewport.width - scale.of(WIDE.x);
        let width = scale.of(WIDE.x - 40.0) + spare.min(scale.text(80.0));
        let centre = viewport.rect().centre() + Point::new(scale.of(4.0), 0.0);
        let mut rest = Rect::around(centre, width, height);
        let board = rest.cut_left(height);
        rest.cut_left(scale.of(16.0));
        let scores = (extra == Extra::Scores).then(|| rest.take_top(scale.of(54.0), gap));
        let status = rest.take_top(scale.of(46.0), gap);
        let caption = rest.take_top(scale.text(116.0), gap);
        let buttons = rest.take_bottom(scale.of(110.0), gap);
        let extra = scores.unwrap_or_else(|| rest.take_bottom(scale.of(64.0), gap));
        Self { scale, is_wide: true, extra, status, board, caption, moves: Some(rest), buttons }
    }
}
