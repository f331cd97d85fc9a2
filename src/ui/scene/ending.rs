//! How the end of a game looks: filled cells and a line through them, or a wave for a draw.

use std::f32::consts::PI;

use super::canvas::Canvas;
use crate::rules::{Area, Line, Outcome};
use crate::ui::board::motion::ease_out;
use crate::ui::board::view::BoardView;
use crate::ui::layout::geometry::Rect;
use crate::ui::theme::{Colour, dos};

/// How far a strike runs past the middle of its end cells, in cells.
const OVERSHOOT: f32 = 0.33;

/// In misère, the line belongs to the loser.
fn is_losing(view: &BoardView, line: &Line) -> bool {
    view.outcome != Some(Outcome::Win(line.mark))
}

/// The cells fill one after another.
pub fn fill_lines(canvas: &mut Canvas, view: &BoardView) {
    let palette = canvas.palette;
    for line in &view.lines {
        let colour = match (canvas.is_dos(), view.is_lost || is_losing(view, line)) {
            (true, false) => dos::GREEN,
            (true, true) => dos::RED,
            (false, false) => palette.tint(palette.marks[line.mark], 0.2),
            (false, true) => palette.tint(palette.muted, 0.2),
        };
        for (&area, place) in line.areas.iter().zip(0_u8..) {
            let start = 0.1 + 0.4 * f32::from(place) / (line.areas.len() - 1) as f32;
            let (square, spread) = (view.grid.area(area), view.motion.finale(start, start + 0.5));
            if spread <= 0.0 {
                continue;
            }
            if canvas.is_dos() && spread < 1.0 {
                flood(canvas, square, spread, colour);
            } else {
                canvas
                    .fill_tile(square.inset(square.width * 0.5 * (1.0 - ease_out(spread))), colour);
            }
        }
    }
}

/// A four-way flood fill spreads from its seed as a diamond, until the walls stop it.
fn flood(canvas: &mut Canvas, square: Rect, spread: f32, colour: Colour) {
    let reach = spread * square.width;
    for row in square.rows(24, 0.0) {
        let half = reach - (row.centre().y - square.centre().y).abs();
        if half > 0.0 {
            canvas.block(Rect::around(row.centre(), row.width.min(2.0 * half), row.height), colour);
        }
    }
}

/// A winning line is struck through. A losing one is broken into dashes.
pub fn strike_lines(canvas: &mut Canvas, view: &BoardView) {
    let drawn = ease_out(view.motion.finale(0.2, 0.7));
    for line in &view.lines {
        let (first, steps) = (view.grid.area(line.areas[0]), line.areas.len() - 1);
        let step = view.grid.area(line.areas[1]).centre() - first.centre();
        let last = view.grid.area(line.areas[steps]).centre();
        let (from, to) = (first.centre() - step * OVERSHOOT, last + step * OVERSHOOT);
        let (weight, colour) = match canvas.palette {
            _ if canvas.is_dos() => (0.07, dos::BLACK),
            palette if view.is_lost || is_losing(view, line) => (0.035, palette.muted),
            palette => (0.05, palette.marks[line.mark]),
        };
        let width = (first.width * weight).round().max(canvas.scale.stroke(2.0));
        let pieces = if is_losing(view, line) { dashes() } else { vec![(0.0, 1.0)] };
        for (start, end) in pieces.into_iter().filter(|&(start, _)| start < drawn) {
            canvas.line(from.lerp(to, start), from.lerp(to, end.min(drawn)), width, colour);
        }
    }
}

fn dashes() -> Vec<(f32, f32)> {
    (0..17_u8).step_by(2).map(|n| (f32::from(n) / 17.0, f32::from(n + 1) / 17.0)).collect()
}

/// How strongly a mark shows: those that had no part in the result fade.
pub fn strength(view: &BoardView, area: Area) -> f32 {
    let dimming = match view.outcome {
        Some(Outcome::Draw) => 0.45,
        Some(Outcome::Win(_)) if !view.lines.iter().any(|line| line.contains(area.corner)) => 0.6,
        _ => 0.0,
    };
    1.0 - dimming * view.motion.finale(0.2, 0.8)
}

/// How far a mark is off the ground, in sides of its square. At a draw they all lift and settle in
/// a wave, and a line that a person has won with hops.
pub fn lift(view: &BoardView, area: Area) -> f32 {
    let across = (view.grid.area(area).x - view.grid.rect.x) / view.grid.rect.width.max(1.0);
    let is_winning = |line: &Line| line.contains(area.corner) && !is_losing(view, line);
    match view.motion.celebration() {
        Some((_, seconds)) if view.lines.iter().any(is_winning) => {
            let hops = ((seconds - 0.3 - 0.15 * across) / 0.35).clamp(0.0, 2.0);
            -0.07 * (PI * hops).sin().abs()
        }
        _ if view.outcome == Some(Outcome::Draw) => {
            let start = 0.15 + 0.4 * across;
            -0.08 * (PI * view.motion.finale(start, start + 0.45)).sin()
        }
        _ => 0.0,
    }
}
