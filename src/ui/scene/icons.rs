//! The pictures on buttons, as strokes on a grid that runs from -10 to 10 each way.

use super::canvas::Canvas;
use crate::engine::Level;
use crate::session::SeatKind;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::role::Icon;
use crate::ui::theme::Colour;

type Vertex = (f32, f32);

enum Stroke {
    Path(&'static [Vertex]),
    /// Around a centre at a radius, between two angles in degrees clockwise from the right.
    Curve(Vertex, f32, f32, f32),
    Dot(Vertex),
}

use Stroke::{Curve, Dot, Path};

const ROBOT: [Stroke; 3] = [
    Path(&[
        (-6.0, -5.0),
        (6.0, -5.0),
        (9.0, -2.0),
        (9.0, 7.0),
        (6.0, 10.0),
        (-6.0, 10.0),
        (-9.0, 7.0),
        (-9.0, -2.0),
        (-6.0, -5.0),
    ]),
    Path(&[(0.0, -5.0), (0.0, -8.0)]),
    Dot((0.0, -9.0)),
];

#[rustfmt::skip]
fn strokes(icon: Icon) -> &'static [Stroke] {
    match icon {
        Icon::Menu => &[
            Path(&[(-8.0, -6.0), (8.0, -6.0)]), Path(&[(-8.0, 0.0), (8.0, 0.0)]), Path(&[(-8.0, 6.0), (8.0, 6.0)]),
        ],
        Icon::Undo => &[
            Path(&[(-4.0, -7.0), (-8.0, -3.0), (-4.0, 1.0)]), Path(&[(-8.0, -3.0), (3.0, -3.0)]),
            Curve((3.0, 2.0), 5.0, -90.0, 90.0), Path(&[(3.0, 7.0), (-2.0, 7.0)]),
        ],
        Icon::Redo => &[
            Path(&[(4.0, -7.0), (8.0, -3.0), (4.0, 1.0)]), Path(&[(8.0, -3.0), (-3.0, -3.0)]),
            Curve((-3.0, 2.0), 5.0, 90.0, 270.0), Path(&[(-3.0, 7.0), (2.0, 7.0)]),
        ],
        Icon::Hint => &[
            Curve((0.0, -2.5), 6.0, 125.0, 415.0),
            Path(&[(-3.4, 2.4), (-2.5, 5.0), (2.5, 5.0), (3.4, 2.4)]), Path(&[(-2.0, 8.5), (2.0, 8.5)]),
        ],
        Icon::Review => &[Path(&[(-8.0, 5.0), (-3.0, -3.0), (2.0, 3.0), (8.0, -6.0)])],
        Icon::Again => &[Curve((0.0, 0.0), 7.0, 15.0, 320.0), Path(&[(6.5, -8.5), (6.5, -3.5), (1.5, -3.5)])],
        Icon::Play => &[Path(&[(-5.0, -7.0), (7.0, 0.0), (-5.0, 7.0), (-5.0, -7.0)])],
        Icon::Steps => &[Path(&[(-9.0, 7.0), (-3.0, 7.0), (-3.0, 0.0), (3.0, 0.0), (3.0, -7.0), (9.0, -7.0)])],
        Icon::Done => &[Path(&[(-7.0, 0.5), (-2.0, 5.5), (7.0, -5.5)])],
        Icon::More => &[Dot((-7.0, 0.0)), Dot((0.0, 0.0)), Dot((7.0, 0.0))],
        Icon::Previous => &[Path(&[(3.5, -7.0), (-3.5, 0.0), (3.5, 7.0)])],
        Icon::Next => &[Path(&[(-3.5, -7.0), (3.5, 0.0), (-3.5, 7.0)])],
        Icon::Earlier => &[Path(&[(-1.0, -6.0), (-7.0, 0.0), (-1.0, 6.0)]), Path(&[(7.0, -6.0), (1.0, 0.0), (7.0, 6.0)])],
        Icon::Later => &[Path(&[(1.0, -6.0), (7.0, 0.0), (1.0, 6.0)]), Path(&[(-7.0, -6.0), (-1.0, 0.0), (-7.0, 6.0)])],
        Icon::Up => &[Path(&[(-6.0, 3.0), (0.0, -3.0), (6.0, 3.0)])],
        Icon::Down => &[Path(&[(-6.0, -3.0), (0.0, 3.0), (6.0, -3.0)])],
        Icon::Minus => &[Path(&[(-7.0, 0.0), (7.0, 0.0)])],
        Icon::Plus => &[Path(&[(-7.0, 0.0), (7.0, 0.0)]), Path(&[(0.0, -7.0), (0.0, 7.0)])],
        Icon::Copy => &[
            Path(&[(-3.0, -3.0), (8.0, -3.0), (8.0, 8.0), (-3.0, 8.0), (-3.0, -3.0)]),
            Path(&[(-8.0, 3.0), (-8.0, -8.0), (3.0, -8.0)]),
        ],
        Icon::Delete => &[
            Path(&[(-8.0, -5.0), (8.0, -5.0)]), Path(&[(-3.0, -5.0), (-2.5, -8.5), (2.5, -8.5), (3.0, -5.0)]),
            Path(&[(-6.0, -5.0), (-5.0, 8.5), (5.0, 8.5), (6.0, -5.0)]),
        ],
        Icon::Pencil => &[
            Path(&[(-8.0, 8.0), (-6.5, 2.5), (4.0, -8.0), (8.0, -4.0), (-2.5, 6.5), (-8.0, 8.0)]),
            Path(&[(1.0, -5.0), (5.0, -1.0)]),
        ],
        Icon::Branch => &[
            Path(&[(-8.0, -4.0), (8.0, -4.0)]), Path(&[(-4.0, -4.0), (2.0, 5.0), (8.0, 5.0)]), Dot((8.0, -4.0)), Dot((8.0, 5.0)),
        ],
        Icon::Pause => &[Path(&[(-4.0, -7.0), (-4.0, 7.0)]), Path(&[(4.0, -7.0), (4.0, 7.0)])],
        Icon::Flag => &[Path(&[(-6.0, 9.0), (-6.0, -8.0), (8.0, -8.0), (4.5, -3.5), (8.0, 1.0), (-6.0, 1.0)])],
        Icon::Globe => &[
            Curve((0.0, 0.0), 9.0, 0.0, 360.0), Path(&[(-9.0, 0.0), (9.0, 0.0)]),
            Curve((8.125, 0.0), 12.125, 132.0, 228.0), Curve((-8.125, 0.0), 12.125, -48.0, 48.0),
        ],
        Icon::Face(SeatKind::Human) => &[Curve((0.0, -4.0), 4.7, 0.0, 360.0), Curve((0.0, 11.5), 8.0, 192.0, 348.0)],
        // Each named level looks a little more intent than the last.
        Icon::Face(SeatKind::Computer(level)) if level < Level::MEDIUM => &[
            Curve((-4.0, 1.3), 1.9, 200.0, 340.0), Curve((4.0, 1.3), 1.9, 200.0, 340.0),
            Curve((0.0, 3.2), 4.0, 15.0, 165.0),
        ],
        Icon::Face(SeatKind::Computer(level)) if level < Level::HARD => &[
            Dot((-4.0, 0.5)), Dot((4.0, 0.5)), Curve((0.0, 1.5), 5.0, 55.0, 125.0),
        ],
        Icon::Face(SeatKind::Computer(level)) if level < Level::EXPERT => &[
            Dot((-4.0, 2.0)), Dot((4.0, 2.0)), Path(&[(-6.0, -2.0), (-2.0, -0.5)]),
            Path(&[(6.0, -2.0), (2.0, -0.5)]), Path(&[(-2.5, 6.5), (2.5, 6.5)]),
        ],
        Icon::Face(SeatKind::Computer(_)) => &[
            Curve((-3.9, 0.8), 2.8, 0.0, 360.0), Curve((3.9, 0.8), 2.8, 0.0, 360.0),
            Path(&[(-1.0, 0.5), (1.0, 0.5)]), Path(&[(-2.0, 7.0), (1.5, 7.0), (3.2, 6.0)]),
        ],
    }
}

/// `side` is that of the square which it fills.
pub fn draw(canvas: &mut Canvas, icon: Icon, centre: Point, side: f32, colour: Colour) {
    match icon {
        // These point the same way in every language.
        Icon::Done | Icon::Play | Icon::Again => {
            let square = Rect::around(centre, side, side);
            canvas
                .with_direction(false, square, |canvas| stroke(canvas, icon, centre, side, colour))
        }
        _ => stroke(canvas, icon, centre, side, colour),
    }
}

fn stroke(canvas: &mut Canvas, icon: Icon, centre: Point, side: f32, colour: Colour) {
    let unit = side / 20.0;
    let at = |(x, y): Vertex| centre + Point::new(x, y) * unit;
    let (head, weight): (&[_], _) = match icon {
        Icon::Face(SeatKind::Computer(_)) => (&ROBOT, 1.3),
        Icon::Face(SeatKind::Human) | Icon::Globe => (&[], 1.3),
        _ => (&[], 2.0),
    };
    let width = (weight * unit).max(1.0);
    for stroke in head.iter().chain(strokes(icon)) {
        match *stroke {
            Path(vertices) => canvas.path(vertices.iter().copied().map(at), width, colour),
            Dot(vertex) => canvas.dot(at(vertex), 1.9 * width, colour),
            Curve(middle, radius, from, to) => {
                let angles = (0..=16_u8).map(|step| from + (to - from) * f32::from(step) / 16.0);
                let points = angles
                    .map(|it| at(middle) + Point::from_angle(it.to_radians()) * (radius * unit));
                canvas.path(points, width, colour);
            }
        }
    }
}
