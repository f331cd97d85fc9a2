//! X is two strokes and O is an arc.

use std::f32::consts::TAU;

use super::canvas::Canvas;
use crate::rules::Mark;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::theme::Colour;

impl Canvas {
    /// A mark in a square, drawn as far as `progress`.
    pub fn mark(&mut self, mark: Mark, square: Rect, progress: f32, colour: Colour) {
        if let Some(black) = self.black {
            return self.stone(mark == black, square, colour);
        }
        let (centre, side) = (square.centre(), square.width);
        // A small mark needs more of its square, and a heavier stroke, to be read.
        let (reach, radius, width) = match (self.is_dos(), self.is_small(square)) {
            (false, false) => (0.225, 0.265, side * 0.095),
            (false, true) => (0.215, 0.255, side * 0.115),
            (true, false) => (0.3, 0.33, self.scale.stroke(3.0)),
            (true, true) => (0.26, 0.3, self.scale.stroke(2.0)),
        };
        match mark {
            Mark::O => self.arc(centre, side * radius, progress, width, colour),
            Mark::X => {
                for (across, drawn) in [(1.0, 2.0 * progress), (-1.0, 2.0 * progress - 1.0)] {
                    let arm = Point::new(across, 1.0) * (side * reach);
                    if drawn > 0.0 {
                        let tip = (centre - arm).lerp(centre + arm, f32::min(drawn, 1.0));
                        self.line(centre - arm, tip, width, colour);
                    }
                }
            }
        }
    }

    /// A whole mark, in a square of this side.
    pub fn mark_at(&mut self, mark: Mark, centre: Point, side: f32, colour: Colour) {
        self.mark(mark, Rect::around(centre, side, side), 1.0, colour);
    }

    /// A mark that is breaking up, which no ghost of one can be taken for.
    pub fn dotted_mark(&mut self, mark: Mark, square: Rect, colour: Colour) {
        let (centre, side) = (square.centre(), square.width);
        let offset = |dot: u8| match mark {
            Mark::O => Point::from_angle(TAU * f32::from(dot) / 14.0) * 0.265,
            Mark::X => {
                let along = (f32::from(dot % 7) - 3.0) * 0.075;
                Point::new(if dot < 7 { along } else { -along }, along)
            }
        };
        (0..14).for_each(|dot| self.dot(centre + offset(dot) * side, side * 0.05, colour));
    }

    /// The part of a square that a highlight covers, and its corner radius.
    pub fn tile(&self, square: Rect) -> (Rect, f32) {
        let margin =
            if self.is_dos() { 0.0 } else { (square.width * 0.06).max(self.scale.of(2.0)) };
        (square.inset(margin), square.width * 0.13)
    }

    pub fn fill_tile(&mut self, square: Rect, colour: Colour) {
        let (rect, radius) = self.tile(square);
        self.fill(rect, radius, colour);
    }

    pub fn ring(&mut self, square: Rect, colour: Colour) {
        if self.is_on_wood {
            return self.arc(
                square.centre(),
                square.width * 0.48,
                1.0,
                self.scale.stroke(2.5),
                colour,
            );
        }
        let (rect, radius) = self.tile(square);
        let width = self.scale.stroke(if self.is_small(square) { 2.0 } else { 3.0 });
        // Clear of the grid line, which is as thin as the ring.
        let margin = if self.is_dos() { width.min(square.width * 0.03) * 2.0 } else { 0.0 };
        self.outline(rect.inset(margin), radius, width, colour);
    }
}
