//! The state as a list of lines, arcs, fills and text: today's `line`, `arc`, `floodfill`,
//! `rectangle` and `outtextxy`.

mod board;
mod canvas;
mod controls;
mod ending;
mod guides;
mod marks;
mod pictures;
mod scores;

use super::app::App;
use super::page::Page;
use super::theme::{Look, dos};
use super::{Colour, Point, Rect, Style};
use canvas::{Canvas, Pen};

/// Shapes in the order in which they are painted.
#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub background: Colour,
    pub style: Style,
    pub shapes: Vec<Shape>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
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

/// One line of text.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub text: String,
    /// The left end of the baseline, on a whole pixel.
    pub origin: Point,
    pub size: u16,
    pub colour: Colour,
}

pub fn scene(app: &App) -> Scene {
    let (look, page) = (Look::of(app.settings.theme), Page::of(app));
    let mut canvas = Canvas::new(look, page.scale);
    if look.style == Style::Dos {
        double_frame(&mut canvas, app.viewport.rect());
    }
    if !app.screen.is_sheet() {
        let layout = app.layout();
        scores::draw(&mut canvas, app, &layout);
        status(&mut canvas, app, layout.status);
        board::draw(&mut canvas, app, layout.board);
        if let Some(caption) = app.caption() {
            let colour = if app.remark.is_some() { look.text } else { look.muted };
            canvas.text(&caption, layout.caption, Pen::new(16.0, colour));
        }
    }
    controls::draw(&mut canvas, app, &page);
    canvas.finish()
}

fn double_frame(canvas: &mut Canvas, window: Rect) {
    let line = canvas.scale.stroke(1.5);
    for step in [2.0, 4.0] {
        let rect = window.inset((canvas.scale.of(1.75) * step).round());
        canvas.outline(rect, 0.0, line, dos::LIGHT_GREY);
    }
}

/// The headline, with three dots that ripple while the computer thinks.
fn status(canvas: &mut Canvas, app: &App, rect: Rect) {
    let (look, scale) = (canvas.look, canvas.scale);
    let is_thinking = app.session.computer_to_move().is_some();
    let room = rect.pad(if is_thinking { scale.of(36.0) } else { 0.0 }, 0.0);
    let text = if look.style == Style::Dos { app.status().to_uppercase() } else { app.status() };
    let ink = canvas.text(&text, room, Pen::new(26.0, look.heading));
    if is_thinking {
        let lit = (!app.settings.reduced_motion).then_some(app.now.as_millis() / 160 % 3);
        for dot in 0..3 {
            let centre = Point::new(
                ink.right() + scale.of(8.0 + 10.0 * dot as f32),
                ink.bottom() - scale.of(2.5),
            );
            let colour = if lit.is_none_or(|lit| lit == dot) {
                look.heading
            } else {
                look.faded(look.heading, 0.35)
            };
            canvas.dot(centre, scale.of(5.0), colour);
        }
    }
}
