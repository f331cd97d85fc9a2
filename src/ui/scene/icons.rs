//! The pictures on buttons.

use super::canvas::Canvas;
use crate::ui::geometry::Point;
use crate::ui::page::Icon;
use crate::ui::theme::Colour;

pub fn draw(canvas: &mut Canvas, icon: Icon, centre: Point, colour: Colour) {
    let unit = canvas.scale.text(1.0);
    let (across, down, width) =
        (Point::new(unit, 0.0), Point::new(0.0, unit), (2.4 * unit).round());
    match icon {
        Icon::More => {
            for step in [-7.0, 0.0, 7.0] {
                canvas.dot(centre + across * step, 3.6 * unit, colour);
            }
        }
        Icon::Previous => chevron(canvas, centre, across * -3.5, width, colour),
        Icon::Next => chevron(canvas, centre, across * 3.5, width, colour),
        Icon::Minus | Icon::Plus => {
            canvas.line(centre - across * 6.0, centre + across * 6.0, width, colour);
            if icon == Icon::Plus {
                canvas.line(centre - down * 6.0, centre + down * 6.0, width, colour);
            }
        }
    }
}

/// An arrowhead with its tip at `centre + pointing`.
pub fn chevron(canvas: &mut Canvas, centre: Point, pointing: Point, width: f32, colour: Colour) {
    let side = Point::new(pointing.y, -pointing.x) * 2.0;
    for end in [centre - pointing + side, centre - pointing - side] {
        canvas.line(end, centre + pointing, width, colour);
    }
}
