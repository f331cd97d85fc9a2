//! What the board shows to help: numbers, ghost marks, the cursor, a hint, a review's ratings.

use super::canvas::{Canvas, Pen};
use crate::rules::{Area, Move};
use crate::ui::board_view::{BoardView, Guide};
use crate::ui::geometry::{Point, Rect};
use crate::ui::theme::Colour;

pub fn draw(canvas: &mut Canvas, view: &BoardView) {
    let (look, grid) = (canvas.look, view.grid);
    for guide in &view.guides {
        match *guide {
            Guide::Ghost(spot, mark) => {
                let strength = if canvas.is_small(grid.cell(spot)) { 0.45 } else { 0.28 };
                canvas.mark(mark, grid.cell(spot), 1.0, look.faded(look.marks[mark], strength));
            }
            Guide::Cursor(spot) => brackets(canvas, grid.cell(spot)),
            Guide::Ring(spot, mark) => canvas.ring(grid.cell(spot), look.marks[mark]),
            Guide::Refused(area) => {
                let square = grid.area(area);
                let sway = Point::new(view.motion.shake(area) * square.width * 0.03, 0.0);
                canvas.ring(square.shifted(sway), look.muted);
            }
            Guide::Destination(board, mark) => {
                dotted(canvas, grid.area(Area::board(board)), look.marks[mark]);
            }
            Guide::Number(spot, digit) => number(canvas, view, spot, digit),
            Guide::BoardNumber(board, digit) => {
                let (square, side) = (grid.area(Area::board(board)), canvas.scale.text(18.0));
                let badge = Rect::around(square.at(0.09, 0.09), side, side);
                canvas.fill(badge, side / 2.0, look.accent);
                canvas.text(&digit.to_string(), badge, Pen::new(12.0, look.on_accent));
            }
            Guide::Rating(spot, prospect, ref word) => {
                rating(canvas, grid.cell(spot), word, look.prospect(prospect));
            }
        }
    }
}

fn dotted(canvas: &mut Canvas, square: Rect, colour: Colour) {
    let edge = square.inset(square.width * 0.075);
    let corners = [edge.at(0.0, 0.0), edge.at(1.0, 0.0), edge.at(1.0, 1.0), edge.at(0.0, 1.0)];
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        for dot in 1..12_u8 {
            canvas.dot(from.lerp(to, f32::from(dot) / 12.0), canvas.scale.stroke(3.0), colour);
        }
    }
}

/// Four corners, unlike any other highlight.
fn brackets(canvas: &mut Canvas, square: Rect) {
    let frame = square.inset(square.width * 0.08);
    let width = (square.width * 0.03).round().max(canvas.scale.stroke(2.0));
    let length = if canvas.is_small(square) { 0.5 } else { 0.22 };
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let corner = frame.at(across, down);
        for towards in [frame.at(0.5, down), frame.at(across, 0.5)] {
            canvas.line(corner, corner.lerp(towards, length), width, canvas.look.text);
        }
    }
}

/// In the middle of a small cell, or of one of Turbo C's, unless something else is there.
/// Otherwise in a corner.
fn number(canvas: &mut Canvas, view: &BoardView, spot: Move, digit: u8) {
    let (square, muted) = (view.grid.cell(spot), canvas.look.muted);
    let is_covered = view.guides.iter().any(|guide| guide.covers(spot));
    let (rect, size) = match (canvas.is_small(square), is_covered) {
        (true, true) => return,
        (true, false) => (square, 13.0),
        (false, false) if canvas.is_dos() && view.outcome.is_none() => (square, 30.0),
        (false, _) => {
            (Rect::around(square.at(0.175, 0.185), square.width * 0.2, square.width * 0.2), 16.0)
        }
    };
    canvas.text(&digit.to_string(), rect, Pen::new(size, muted));
}

fn rating(canvas: &mut Canvas, square: Rect, word: &str, colour: Colour) {
    if canvas.is_small(square) {
        let size = if square.width < canvas.scale.of(34.0) { 11.0 } else { 15.0 };
        canvas.text(word, square, Pen::new(size, colour));
    } else {
        let badge = Rect::around(square.centre(), square.width * 0.56, square.width * 0.26);
        canvas.fill(badge, badge.height / 2.0, colour);
        canvas.text(word, badge, Pen::new(17.0, canvas.look.background));
    }
}
