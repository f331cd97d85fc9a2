//! Where everything is, for drawing and hit-testing alike.
//!
//! Lengths are written in units: one unit is one point in a window of the usual size.

use super::geometry::{Point, Rect, Viewport};
use crate::rules::PerMark;

/// What the two arrangements are designed in.
const TALL: Point = Point::new(520.0, 700.0);
const WIDE: Point = Point::new(960.0, 590.0);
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

/// The screen on which the game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub scale: Scale,
    /// Scores and buttons flank the board, rather than lying above and below it.
    pub is_wide: bool,
    pub scores: Rect,
    pub status: Rect,
    pub board: Rect,
    pub caption: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport) -> Self {
        let centre = viewport.rect().centre();
        let (column, tall) = column(viewport);
        let wide = Scale::fitting(WIDE, viewport);
        let is_wide = wide.unit > tall.unit;
        let scale = if is_wide { wide } else { tall };
        let place = |x, y, width, height| {
            Rect::around(centre + Point::new(x, y) * scale.unit, width, scale.of(height))
        };
        let board = |side| place(0.0, 0.0, scale.of(side), side);
        if is_wide {
            let (side, middle) = (scale.of(200.0), scale.of(720.0));
            Self {
                scale,
                is_wide,
                scores: place(-355.0, 0.0, side, 200.0),
                status: place(0.0, -251.0, middle, 46.0),
                board: board(440.0),
                caption: place(0.0, 252.0, middle, 56.0),
                buttons: place(355.0, 0.0, side, 340.0),
            }
        } else {
            Self {
                scale,
                is_wide,
                scores: place(0.0, -298.0, column.width, 58.0),
                status: place(0.0, -237.0, column.width, 46.0),
                board: board(412.0),
                caption: place(0.0, 244.0, column.width, 64.0),
                buttons: place(0.0, 304.0, column.width, 48.0),
            }
        }
    }

    /// The players' cards, and the space for draws between them.
    pub fn score_cards(&self) -> (PerMark<Rect>, Rect) {
        let parts = if self.is_wide {
            self.scores.rows(3, self.scale.of(10.0))
        } else {
            self.scores.columns(&[190.0, 100.0, 190.0], 0.0)
        };
        (PerMark { x: parts[0], o: parts[2] }, parts[1])
    }
}
