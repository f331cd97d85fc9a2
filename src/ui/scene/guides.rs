//! What the board shows to help: numbers, ghost marks, the cursor, and the coach's drawings.

use super::canvas::{Canvas, Pen};
use super::icons;
use crate::rules::{Area, Line, Mark, Move};
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::role::Icon;
use crate::ui::theme::Colour;

/// A band along a run of cells, or a tile under each small board. It goes under the marks.
pub fn highlight(canvas: &mut Canvas, view: &BoardView, line: &Line) {
    let colour = canvas.palette.wash(canvas.palette.marks[line.mark]);
    let squares: Vec<_> = line.areas.iter().map(|&area| view.grid.area(area)).collect();
    match squares[..] {
        [first, .., last] if line.areas[0].span == 1 && !canvas.is_dos() => {
            let share = if canvas.is_small(first) { 0.86 } else { 0.64 };
            canvas.line(first.centre(), last.centre(), first.width * share, colour);
        }
        _ => squares.into_iter().for_each(|square| canvas.fill_tile(square, colour)),
    }
}

pub fn draw(canvas: &mut Canvas, view: &BoardView) {
    let (palette, scale, grid) = (canvas.palette, canvas.scale, view.grid);
    for guide in &view.guides {
        match *guide {
            // The palette has no paler mark that would stand out.
            Guide::Ghost(mv, mark) if canvas.is_dos() && view.guides.contains(&Guide::Hint(mv)) => {
                canvas.mark(mark, grid.cell(mv), 1.0, palette.win);
            }
            Guide::Ghost(mv, mark) => ghost(canvas, grid.cell(mv), mark),
            Guide::Step { mv, mark, number, is_current } => {
                step(canvas, grid.cell(mv), mark, number, is_current)
            }
            Guide::Dot(mv, mark) => {
                let square = grid.cell(mv);
                let share = if canvas.is_small(square) { 0.3 } else { 0.13 };
                canvas.dot(square.centre(), square.width * share, palette.marks[mark]);
            }
            Guide::Chance { mv, percent, is_best } => {
                chance(canvas, grid.cell(mv), percent, is_best)
            }
            Guide::Tried(mv) => canvas.ring(grid.cell(mv), palette.muted),
            Guide::Cursor(mv) => brackets(canvas, grid.cell(mv)),
            Guide::Hint(mv) => suggestion(canvas, grid.cell(mv)),
            Guide::Better { mv, is_best } => better(canvas, view, mv, is_best),
            Guide::Played { mv, is_mistake } => {
                let square = grid.cell(mv);
                canvas
                    .ring(square, if canvas.is_on_wood { palette.last_move } else { palette.text });
                if is_mistake {
                    let (corner, side) = corner_badge(canvas, square);
                    let side = side.max(1.3 * f32::from(scale.smallest_text()));
                    badge(canvas, corner, side, "?", palette.loss);
                }
            }
            Guide::Refused(area) => {
                let square = grid.area(area);
                let sway = Point::new(view.motion.shake(area) * square.width * 0.03, 0.0);
                canvas.ring(square.shifted(sway), palette.muted);
            }
            Guide::Destination(board, mark) => {
                dotted(canvas, grid.area(Area::board(board)), palette.marks[mark])
            }
            Guide::Arrow(mv, board) => arrow(canvas, grid.cell(mv), grid.area(Area::board(board))),
            Guide::Number(mv, digit) => number(canvas, view, mv, digit),
            Guide::BoardNumber(board, digit) => {
                let centre = grid.area(Area::board(board)).at(0.09, 0.09);
                badge(canvas, centre, scale.text(18.0), &digit.to_string(), palette.accent);
            }
            Guide::Rating(mv, result, ref word) => {
                rating(canvas, view, mv, word, palette.result(result))
            }
        }
    }
    for guide in &view.guides {
        if let Guide::Better { mv, is_best: true } = *guide
            && has_ghost(view, mv)
        {
            corner_tick(canvas, grid.cell(mv));
        }
    }
}

/// A character or two on a disc.
pub fn badge(canvas: &mut Canvas, centre: Point, side: f32, text: &str, colour: Colour) {
    let rect = Rect::around(centre, side, side);
    canvas.fill(rect, side / 2.0, colour);
    canvas.text(
        text,
        rect,
        Pen::new(0.68 * side / canvas.scale.text(1.0), canvas.palette.on_accent),
    );
}

/// A green disc, or for a lesser move a green ring. A cell with no room for the figure goes without.
fn chance(canvas: &mut Canvas, square: Rect, percent: u8, is_best: bool) {
    let (palette, side) =
        (canvas.palette, (square.width * 0.92).min(canvas.scale.text(52.0)).round());
    let (disc, figure) = (Rect::around(square.centre(), side, side), percent.to_string());
    let (ground, ink) =
        if is_best { (palette.win, palette.on_accent) } else { (palette.background, palette.win) };
    canvas.fill(disc, side / 2.0, ground);
    canvas.outline(disc, side / 2.0, canvas.scale.stroke(1.5), palette.win);
    let digits = figure.len().max(2) as f32;
    if side >= 1.1 * digits * f32::from(canvas.scale.smallest_text()) {
        canvas.text(&figure, disc, Pen::new(side * 0.95 / digits / canvas.scale.text(1.0), ink));
    }
}

fn ghost(canvas: &mut Canvas, square: Rect, mark: Mark) {
    let strength = if canvas.is_small(square) { 0.5 } else { 0.42 };
    canvas.mark(mark, square, 1.0, canvas.palette.faded(canvas.palette.marks[mark], strength));
}

/// In a small cell there is room for the number alone: X's is in a square, and O's in a circle.
fn step(canvas: &mut Canvas, square: Rect, mark: Mark, number: usize, is_current: bool) {
    let (palette, colour) = (canvas.palette, canvas.palette.marks[mark]);
    let mut side = (square.width * 0.86).round();
    if !canvas.is_small(square) {
        ghost(canvas, square, mark);
        side = canvas.scale.text(32.0).min(side);
    }
    let rect = Rect::around(square.centre(), side, side);
    let radius = side * if mark == Mark::X { 0.22 } else { 0.5 };
    if canvas.black.is_some() {
        canvas.mark(mark, square, 1.0, colour);
        let pen = Pen::new(0.55 * side / canvas.scale.text(1.0), palette.marks[mark.other()]);
        canvas.text(&number.to_string(), rect, pen);
        return canvas.arc(
            rect.centre(),
            side / 2.0,
            1.0,
            canvas.scale.stroke(if is_current { 3.0 } else { 1.5 }),
            palette.win,
        );
    }
    // Turbo C has no round fill, so its O is a ring, and a thicker one stands out.
    let is_ring = canvas.is_dos() && mark == Mark::O;
    let width = canvas.scale.stroke(if is_ring && is_current { 3.0 } else { 1.5 });
    let is_current = is_current && !is_ring;
    canvas.fill(rect, radius, if is_current { colour } else { palette.background });
    if is_ring {
        canvas.arc(rect.centre(), side / 2.0, 1.0, width, colour);
    } else {
        canvas.outline(rect, radius, width, colour);
    }
    let pen = Pen::new(
        0.62 * side / canvas.scale.text(1.0),
        if is_current { palette.on_accent } else { palette.text },
    );
    canvas.text(&number.to_string(), rect, pen);
}

/// A green tile. Green is the coach's colour, and no mark's.
fn suggestion(canvas: &mut Canvas, square: Rect) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    let (rect, radius) = canvas.tile(square);
    let (rect, width) =
        if canvas.is_small(square) { (rect.inset(-scale.of(3.0)), 2.5) } else { (rect, 3.5) };
    canvas.fill(rect, radius, palette.wash(palette.win));
    canvas.outline(rect, radius, scale.stroke(width), palette.win);
}

fn better(canvas: &mut Canvas, view: &BoardView, mv: Move, is_best: bool) {
    let (square, colour) = (view.grid.cell(mv), canvas.palette.win);
    if !is_best {
        // On 3×3 the labels already show every other move that is as good.
        if !is_rated(view) {
            canvas.ring(square, colour);
        }
        return;
    }
    suggestion(canvas, square);
    if !has_ghost(view, mv) {
        let share = if canvas.is_small(square) { 0.75 } else { 0.4 };
        icons::draw(canvas, Icon::Done, square.centre(), square.width * share, colour);
    }
}

fn is_rated(view: &BoardView) -> bool {
    view.guides.iter().any(|guide| matches!(guide, Guide::Rating(..)))
}

/// Whether a mark that was not played is drawn in a cell.
fn has_ghost(view: &BoardView, cell: Move) -> bool {
    view.guides
        .iter()
        .any(|it| matches!(*it, Guide::Step { mv, .. } | Guide::Ghost(mv, _) if mv == cell))
}

/// The centre and the side of a badge at the top right of a cell.
fn corner_badge(canvas: &Canvas, square: Rect) -> (Point, f32) {
    let centre = if canvas.is_small(square) { square.at(1.0, 0.0) } else { square.at(0.9, 0.1) };
    (centre, canvas.scale.text(17.0).min(0.75 * square.width))
}

/// For a best move whose cell has a mark of the line of play in it.
fn corner_tick(canvas: &mut Canvas, square: Rect) {
    let (centre, side) = corner_badge(canvas, square);
    canvas.dot(centre, side, canvas.palette.win);
    icons::draw(canvas, Icon::Done, centre, 0.7 * side, canvas.palette.on_accent);
}

/// A dotted outline, in place of the solid one that an open board has.
fn dotted(canvas: &mut Canvas, square: Rect, colour: Colour) {
    let edge = square.inset(square.width * 0.06);
    let corners = [edge.at(0.0, 0.0), edge.at(1.0, 0.0), edge.at(1.0, 1.0), edge.at(0.0, 1.0)];
    for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
        for dot in 1..12_u8 {
            canvas.dot(from.lerp(to, f32::from(dot) / 12.0), canvas.scale.stroke(3.5), colour);
        }
    }
}

/// From the edge of a cell to just inside a small board. A cell inside that board gets none.
fn arrow(canvas: &mut Canvas, cell: Rect, board: Rect) {
    let way = board.centre() - cell.centre();
    if board.contains(cell.centre()) || way.length() < 1.0 {
        return;
    }
    let (heading, scale) = (way * (1.0 / way.length()), canvas.scale);
    let to_edge = |square: Rect| square.width / 2.0 / heading.x.abs().max(heading.y.abs());
    let (from, tip) = (
        cell.centre() + heading * to_edge(cell),
        board.centre() - heading * (0.8 * to_edge(board)),
    );
    let (back, aside) =
        (heading * scale.of(9.0), Point::new(heading.y, -heading.x) * scale.of(6.0));
    canvas.line(from, tip, scale.of(2.2), canvas.palette.text);
    canvas.path([tip - back + aside, tip, tip - back - aside], scale.of(2.2), canvas.palette.text);
}

/// The keyboard's cursor: four corners, unlike any other highlight.
fn brackets(canvas: &mut Canvas, square: Rect) {
    let frame = square.inset(square.width * 0.08);
    let width = (square.width * 0.03).round().max(canvas.scale.stroke(2.0));
    let length = if canvas.is_small(square) { 0.5 } else { 0.22 };
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let corner = frame.at(across, down);
        for towards in [frame.at(0.5, down), frame.at(across, 0.5)] {
            canvas.line(corner, corner.lerp(towards, length), width, canvas.palette.text);
        }
    }
}

/// In the middle of a small cell, or of one of Turbo C's, unless something else is there.
/// Otherwise in a corner.
fn number(canvas: &mut Canvas, view: &BoardView, mv: Move, digit: u8) {
    let (square, muted) = (view.grid.cell(mv), canvas.palette.muted);
    let (rect, size) = match (canvas.is_small(square), view.is_covered(mv) || is_rated(view)) {
        (true, true) => return,
        (true, false) => (square, 13.0),
        (false, false) if canvas.is_dos() => (square, 30.0),
        (false, _) => {
            (Rect::around(square.at(0.175, 0.175), square.width * 0.2, square.width * 0.2), 16.0)
        }
    };
    canvas.text(&digit.to_string(), rect, Pen::new(size, muted));
}

/// Low in its cell, which leaves the middle to the marks.
fn rating(canvas: &mut Canvas, view: &BoardView, mv: Move, word: &str, colour: Colour) {
    let square = view.grid.cell(mv);
    let height = (square.width * 0.18).max(1.3 * f32::from(canvas.scale.smallest_text()));
    let need = canvas.width(word, 15.0) * height / canvas.scale.text(23.0) + 0.7 * height;
    let width = need.clamp(square.width * 0.44, square.width * 0.96);
    let down = if view.position.mark_at(mv).is_some() || view.is_covered(mv) { 0.92 } else { 0.83 };
    let badge = Rect::around(square.at(0.5, down), width, height);
    canvas.fill(badge, badge.height / 2.0, colour);
    canvas.text(word, badge, Pen::new(15.0, canvas.palette.background));
}
