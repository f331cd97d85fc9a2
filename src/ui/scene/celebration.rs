//! What a person's win sets off. It all stays clear of the board, and of the words.

use std::f32::consts::TAU;

use fastrand::Rng;

use super::canvas::Canvas;
use crate::rules::Mark;
use crate::ui::board::motion::{Celebration, ease_out};
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::theme::{Colour, dos};

/// How long one burst lasts, in seconds.
const BURST: f32 = 1.15;

const SPARKS: [Colour; 5] =
    [dos::YELLOW, dos::LIGHT_CYAN, dos::LIGHT_MAGENTA, dos::LIGHT_GREEN, dos::LIGHT_RED];

pub fn draw(canvas: &mut Canvas, celebration: Celebration, seconds: f32, board: Rect) {
    let taken: Vec<_> = canvas.text_boxes().chain([board]).collect();
    let bursts: u8 = match celebration {
        Celebration::Game => 1,
        Celebration::Match => 5,
    };
    let spacing = (celebration.length().as_secs_f32() - BURST) / f32::from(bursts);
    for burst in 0..bursts {
        let age = (seconds - spacing * f32::from(burst)) / BURST;
        // The same seed on every frame makes each piece keep its own course.
        let mut rng = Rng::with_seed(burst.into());
        match canvas.is_dos() {
            _ if !(0.0..1.0).contains(&age) => {}
            true => fireworks(canvas, &mut rng, age, board, &taken),
            false => confetti(canvas, &mut rng, age, board, &taken),
        }
    }
}

/// Small marks, thrown out from behind the board.
fn confetti(canvas: &mut Canvas, rng: &mut Rng, age: f32, board: Rect, taken: &[Rect]) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    for piece in 0..70_usize {
        let heading = Point::from_angle(TAU * rng.f32());
        let edge = board.width / 2.0 / heading.x.abs().max(heading.y.abs());
        let flight = scale.of(20.0 + 90.0 * rng.f32()) * ease_out(age);
        let centre = board.centre()
            + heading * (edge + flight)
            + Point::new(0.0, scale.of(45.0) * age * age);
        let side = scale.of(16.0 + 16.0 * rng.f32()) * (3.0 * (1.0 - age)).min(1.0);
        if is_clear(taken, centre, side) {
            let colour = [palette.marks.x, palette.marks.o, palette.win][piece % 3];
            canvas.mark_at(Mark::BOTH[piece % 2], centre, side, colour);
        }
    }
}

/// Turbo C's: rings of square pixels, in jerky steps and changing colours.
fn fireworks(canvas: &mut Canvas, rng: &mut Rng, age: f32, board: Rect, taken: &[Rect]) {
    let (scale, step) = (canvas.scale, (age * 12.0) as usize + 1);
    for rocket in 0..8_u8 {
        let across = if rocket % 2 == 0 { -0.06 } else { 1.06 };
        let centre = board.at(across, f32::from(rocket / 2) * 0.3 + 0.1 * rng.f32());
        let reach = scale.of(2.5 + 2.5 * rng.f32()) * step as f32;
        for (ray, share) in (0..16_u8).flat_map(|ray| [(ray, 1.0), (ray, 0.6)]) {
            let at = centre + Point::from_angle(TAU * f32::from(ray) / 16.0) * (reach * share);
            let side = scale.stroke(4.0);
            if is_clear(taken, at, 2.0 * side) {
                let colour = SPARKS[(step / 2 + usize::from(rocket)) % SPARKS.len()];
                canvas.block(Rect::around(at, side, side), colour);
            }
        }
    }
}

fn is_clear(taken: &[Rect], centre: Point, side: f32) -> bool {
    !taken.iter().any(|it| it.inset(-side / 2.0).contains(centre))
}
