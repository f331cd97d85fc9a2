//! What a scene is made of: lines, arcs, fills, outlines and text.

use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::text::typeface::Line;
use crate::ui::theme::{Colour, Style};

/// Primitives in the order in which they are painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub background: Colour,
    pub style: Style,
    pub primitives: Vec<Primitive>,
}

/// One shape for the window to paint.
#[derive(Clone, Debug, PartialEq)]
pub enum Primitive {
    Line {
        from: Point,
        to: Point,
        width: f32,
        colour: Colour,
    },
    /// Clockwise from the top, through a share of a full turn.
    Arc {
        centre: Point,
        radius: f32,
        turn: f32,
        width: f32,
        colour: Colour,
    },
    Fill {
        rect: Rect,
        radius: f32,
        colour: Colour,
    },
    /// Drawn inside the rectangle.
    Outline {
        rect: Rect,
        radius: f32,
        width: f32,
        colour: Colour,
    },
    Text(Text),
}

/// One line of shaped text, in its place.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub line: Line,
    /// The left end of the baseline, on a whole pixel.
    pub origin: Point,
    pub size: u16,
    pub colour: Colour,
}

impl Primitive {
    /// Moves it to the other side of `whole`. Text reads as it did.
    pub(super) fn mirror(&mut self, whole: Rect) {
        let across = |x: f32| whole.x + whole.right() - x;
        match self {
            Self::Line { from, to, .. } => (from.x, to.x) = (across(from.x), across(to.x)),
            Self::Arc { centre, .. } => centre.x = across(centre.x),
            Self::Fill { rect, .. } | Self::Outline { rect, .. } => {
                *rect = rect.mirrored(whole).snapped()
            }
            Self::Text(Text { line, origin, .. }) => {
                origin.x = across(origin.x + line.width).round()
            }
        }
    }
}
