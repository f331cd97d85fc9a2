//! The board and its marks.

use super::canvas::{Align, Canvas, Pen};
use super::{ending, guides, stones};
use crate::rules::{Area, Move};
use crate::ui::board::view::{BoardView, Guide, MarkState, PlacedMark};
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::Stones;

/// The coordinates lie outside the wood, so they keep the theme's colours.
pub fn draw_with_stones(canvas: &mut Canvas, view: &BoardView, stones: &Stones) {
    coordinates(canvas, view);
    let theme = canvas.palette;
    (canvas.palette, canvas.is_on_wood) = (theme.wood(stones.black), true);
    stones::wood(canvas, view);
    view.highlights.iter().for_each(|line| guides::highlight(canvas, view, line));
    stones::lines(canvas, view);
    forbidden_points(canvas, view);
    for placed in &view.marks {
        canvas.mark(
            placed.mark,
            view.grid.area(placed.area),
            1.0,
            canvas.palette.marks[placed.mark],
        );
    }
    for area in view.lines.iter().flat_map(|line| &line.areas) {
        let square = view.grid.area(*area);
        canvas.arc(
            square.centre(),
            square.width * 0.46,
            1.0,
            canvas.scale.stroke(3.0),
            canvas.palette.last_move,
        );
    }
    stones::labels(canvas, view, &stones.numbered);
    guides::draw(canvas, view);
    (canvas.palette, canvas.is_on_wood) = (theme, false);
}

pub fn draw(canvas: &mut Canvas, view: &BoardView) {
    fill_open_boards(canvas, view);
    last_move(canvas, view);
    view.highlights.iter().for_each(|line| guides::highlight(canvas, view, line));
    outline_open_boards(canvas, view);
    ending::fill_lines(canvas, view);
    grids(canvas, view);
    coordinates(canvas, view);
    forbidden_points(canvas, view);
    // Turbo C's thin marks would be lost under a strike, so there it goes behind them.
    let layers =
        if canvas.is_dos() { [ending::strike_lines, marks] } else { [marks, ending::strike_lines] };
    for layer in layers {
        layer(canvas, view);
    }
    guides::draw(canvas, view);
}

fn fill_open_boards(canvas: &mut Canvas, view: &BoardView) {
    let tint = if view.open_boards.len() == 1 { 0.13 } else { 0.07 };
    for &board in &view.open_boards {
        let (rect, radius) = open_board(view, board);
        canvas.fill(rect, radius, canvas.palette.tint(canvas.palette.marks[view.turn], tint));
    }
}

fn outline_open_boards(canvas: &mut Canvas, view: &BoardView) {
    let width = canvas.scale.stroke(if view.open_boards.len() == 1 { 3.0 } else { 1.5 });
    for &board in &view.open_boards {
        let is_dotted =
            |it: &Guide| matches!(*it, Guide::Destination(to, _) if Area::board(to) == board);
        if !view.guides.iter().any(is_dotted) {
            let (rect, radius) = open_board(view, board);
            canvas.outline(rect, radius, width, canvas.palette.marks[view.turn]);
        }
    }
}

/// The shape that lights a small board, and its corner radius.
fn open_board(view: &BoardView, board: Area) -> (Rect, f32) {
    let square = view.grid.area(board);
    (square.inset(square.width * 0.05), square.width * 0.1)
}

fn last_move(canvas: &mut Canvas, view: &BoardView) {
    let Some(area) = view.last_move.filter(|_| view.outcome.is_none()) else { return };
    let (palette, square) = (canvas.palette, view.grid.area(area));
    if !canvas.is_small(square) {
        return canvas.fill_tile(square, palette.last_move);
    }
    // Among many small marks, a quiet tint would not be found.
    let colour = palette.marks[view.turn.other()];
    canvas.fill_tile(
        square,
        if canvas.is_dos() { palette.last_move } else { palette.tint(colour, 0.2) },
    );
    let (rect, radius) = canvas.tile(square);
    canvas.outline(rect.inset(-canvas.scale.of(1.0)), radius, canvas.scale.stroke(1.5), colour);
}

fn grids(canvas: &mut Canvas, view: &BoardView) {
    let (palette, scale, grid) = (canvas.palette, canvas.scale, view.grid);
    let colour = if grid.is_fine { palette.fine_grid } else { palette.grid };
    let width = if canvas.is_dos() { grid.line.min(scale.stroke(2.0)) } else { grid.line };
    canvas.grid(grid.rect, grid.squares, width, colour);
    if canvas.is_dos() || grid.is_fine {
        canvas.outline(grid.rect.inset(-(width / 2.0).ceil()), scale.of(4.0), width, colour);
    }
    for &board in &view.small_grids {
        canvas.grid(grid.small_grid(board), 3, scale.stroke(1.5), palette.fine_grid);
    }
}

fn coordinates(canvas: &mut Canvas, view: &BoardView) {
    let (pen, grid) = (Pen::new(12.0, canvas.palette.muted), view.grid);
    let (room, gap) = (grid.margin * 1.25, canvas.scale.of(1.0));
    for ((letter, number), n) in view.coordinates.iter().zip(0..) {
        let cell = grid.cell(Move::new(n, n));
        canvas.text(letter, Rect::new(cell.x, grid.rect.bottom() + gap, cell.width, room), pen);
        let beside =
            Rect::new(grid.rect.x - 6.0 * gap - 1.5 * room, cell.y, 1.5 * room, cell.height);
        let beside = Rect::around(beside.centre(), beside.width, room.min(cell.height));
        canvas.text(number, beside, pen.aligned(Align::Right));
    }
}

/// A no-entry sign, since the usual red cross would pass for an X. On White's turn it is grey.
fn forbidden_points(canvas: &mut Canvas, view: &BoardView) {
    let palette = canvas.palette;
    let colour =
        if view.position.black() == Some(view.turn) { palette.loss } else { palette.muted };
    for &(mv, _) in view.forbidden.iter().filter(|&&(mv, _)| !view.is_covered(mv)) {
        let square = view.grid.cell(mv);
        let (centre, side) = (square.centre(), (square.width * 0.56).round());
        canvas.dot(centre, side, colour);
        let bar = Rect::around(centre, (side * 0.64).round(), (side * 0.2).round().max(1.0));
        canvas.block(bar, palette.background);
    }
}

fn marks(canvas: &mut Canvas, view: &BoardView) {
    let (palette, motion) = (canvas.palette, &view.motion);
    for &PlacedMark { area, mark, state } in &view.marks {
        let square = view.grid.area(area);
        let square = square.shifted(
            Point::new(motion.shake(area) * 0.07, ending::lift(view, area)) * square.width,
        );
        let colour = match state {
            MarkState::Fading => {
                canvas.dotted_mark(mark, square, palette.marks[mark]);
                continue;
            }
            MarkState::Live if canvas.is_dos() => palette.marks[mark],
            MarkState::Live => palette.faded(palette.marks[mark], ending::strength(view, area)),
            MarkState::Spent => palette.faded(palette.marks[mark], 0.35),
        };
        canvas.mark(mark, square, motion.drawn(area), colour);
    }
    if let Some((mv, mark, left)) = motion.vanishing() {
        let square = view.grid.cell(mv);
        let shrunk = square.inset(square.width * (0.5 - 0.4 * left));
        canvas.mark(mark, shrunk, 1.0, palette.faded(palette.marks[mark], 0.35 * left));
    }
}
