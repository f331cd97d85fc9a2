//! Draws a page as lines, arcs, fills and text. It knows nothing of screens or modes.

mod board;
mod canvas;
mod cards;
mod celebration;
mod controls;
mod ending;
mod guides;
mod history;
mod icons;
mod levels;
mod marks;
mod pictures;
mod primitives;
mod stones;
mod texts;

pub use primitives::{Primitive, Scene, Text};

use super::layout::geometry::Rect;
use super::page::role::Role;
use super::page::{Node, Page, Scroll};
use super::theme::{Palette, dos};
use crate::i18n::language::runs_right_to_left;
use canvas::Canvas;

pub fn draw(page: &Page, palette: &'static Palette, window: Rect) -> Scene {
    let mut canvas = Canvas::new(palette, page.scale.unenlarged(), page.typeface);
    canvas.black = page.black();
    match (&page.board, &page.stones) {
        (Some(view), Some(stones)) => board::draw_with_stones(&mut canvas, view, stones),
        (Some(view), None) => board::draw(&mut canvas, view),
        (None, _) => {}
    }
    canvas.scale = page.scale;
    if let Some(scroll) = page.scroll {
        let in_view =
            |it: &&Node| it.rect.bottom() > scroll.view.y && it.rect.y < scroll.view.bottom();
        let rows: Vec<_> = page.nodes.iter().filter(|node| node.scrolls).filter(in_view).collect();
        nodes(&mut canvas, page, &rows);
        scroll_frame(&mut canvas, scroll, window);
    }
    if canvas.is_dos() {
        double_frame(&mut canvas, window);
    }
    let fixed: Vec<_> = page.nodes.iter().filter(|node| !node.scrolls).collect();
    nodes(&mut canvas, page, &fixed);
    if let Some(view) = &page.board
        && let Some((it, seconds)) = view.motion.celebration()
    {
        // Confetti is in colour, even when the marks are stones.
        canvas.black = None;
        celebration::draw(&mut canvas, it, seconds, view.grid.rect);
    }
    canvas.finish()
}

fn nodes(canvas: &mut Canvas, page: &Page, nodes: &[&Node]) {
    let (control_size, label_sizes) =
        (controls::text_sizes(canvas, page), texts::sizes(canvas, page));
    for node in nodes {
        let is_hovered = page.interaction.hovered == Some(node.id);
        let is_right_to_left = match &node.role {
            Role::Field { text, .. } if !text.is_empty() => runs_right_to_left(text),
            _ => page.typeface.is_right_to_left(),
        };
        canvas.with_direction(is_right_to_left, node.rect, |canvas| match node.role {
            Role::Cell { .. } | Role::Slice | Role::Notch => {}
            Role::Status { mood, is_centred } => texts::status(canvas, node, mood, is_centred),
            Role::Caption { tone, is_centred } => texts::caption(canvas, node, tone, is_centred),
            Role::Label(label) => texts::label(canvas, node, label, &label_sizes),
            Role::Panel => texts::panel(canvas, node.rect),
            Role::Tally(ref figure) => texts::tally(canvas, node, figure),
            Role::Count { grade, count, ref label } => {
                texts::count(canvas, node.rect, grade, count, label)
            }
            Role::Side(mark) => texts::side(canvas, node, mark),
            Role::Tab => texts::tab(canvas, page, node, is_hovered),
            Role::Field { ref text, is_selected } => texts::field(canvas, node, text, is_selected),
            Role::Player(player) => cards::player(canvas, node, player, is_hovered),
            Role::Graph { ref chances, ref mistakes, shown } => {
                history::graph(canvas, node.rect, chances, mistakes, shown)
            }
            Role::Entry(ref entry) => history::entry(canvas, node, entry, is_hovered),
            Role::Switch { is_on } => controls::switch(canvas, node, is_on),
            Role::Slider { level, ref stops, ref names } => {
                levels::slider(canvas, node.rect, level, stops, names)
            }
            Role::LevelBar(ref bar) => levels::bar(canvas, node.rect, bar),
            Role::LevelGraph(ref heights) => levels::graph(canvas, node.rect, heights),
            Role::Picture(icon) => {
                let side = 0.8 * node.rect.width.min(node.rect.height);
                icons::draw(canvas, icon, node.rect.centre(), side, canvas.palette.text)
            }
            Role::Line { ref chance, ref moves, is_best } => {
                history::line(canvas, node.rect, (chance, moves), is_best, is_hovered)
            }
            Role::Track => controls::track(canvas, page, node),
            Role::Meter { done, steps } => cards::meter(canvas, node.rect, done, steps),
            Role::Button { .. } | Role::Option(_) | Role::Card { .. } | Role::Course { .. } => {
                controls::control(canvas, page, node, control_size)
            }
        });
    }
    if let Some(node) = nodes.iter().find(|node| Some(node.id) == page.interaction.focused) {
        controls::focus_ring(canvas, node);
    }
}

/// Covers what has scrolled out of view, and shows how much there is of it.
fn scroll_frame(canvas: &mut Canvas, scroll: Scroll, mut window: Rect) {
    let (palette, scale, view) = (canvas.palette, canvas.scale, scroll.view);
    let above = window.cut_top(view.y);
    window.cut_top(view.height);
    let edges = [
        (above, view.y, scroll.offset > 0.0),
        (window, view.bottom(), scroll.offset + 1.0 < scroll.overflow),
    ];
    for (cover, y, hides_more) in edges {
        canvas.block(cover, palette.background);
        if hides_more {
            canvas.block(Rect { y, height: scale.stroke(1.0), ..view }, palette.fine_grid);
        }
    }
    let thumb = scroll.thumb(scale);
    let thumb = Rect::around(thumb.centre(), scale.stroke(6.0), thumb.height);
    canvas.fill(thumb, thumb.width / 2.0, palette.muted);
}

fn double_frame(canvas: &mut Canvas, window: Rect) {
    let line = canvas.scale.stroke(1.5);
    for step in [2.0, 4.0] {
        let rect = window.inset((canvas.scale.of(1.75) * step).round());
        canvas.outline(rect, 0.0, line, dos::LIGHT_GREY);
    }
}
