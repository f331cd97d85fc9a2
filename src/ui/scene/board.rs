//! The board and its marks.

use super::canvas::{Align, Canvas, Pen};
use super::{ending, guides};
use crate::rules::{Area, Line, Mode, Move, Notation, Outcome, Position};
use crate::ui::app::App;
use crate::ui::layout::Board;
use crate::ui::{Point, Rect};

pub fn draw(canvas: &mut Canvas, app: &App, board: Board) {
    let position = app.shown_position();
    let lines = position.lines();
    playable_boards(canvas, app, board);
    last_move(canvas, app, board);
    ending::fill_lines(canvas, app, board, &lines);
    grids(canvas, position, board);
    if position.mode().notation() == Notation::Coordinates {
        coordinates(canvas, position.mode(), board);
    }
    // Turbo C's thin marks would be lost under a strike, so there it goes behind them.
    let layers =
        if canvas.is_dos() { [ending::strike_lines, marks] } else { [marks, ending::strike_lines] };
    for layer in layers {
        layer(canvas, app, board, &lines);
    }
    guides::draw(canvas, app, board);
}

fn playable_boards(canvas: &mut Canvas, app: &App, board: Board) {
    let (look, position) = (canvas.look, app.shown_position());
    let colour = look.marks[position.turn()];
    let narrowed = if app.step().is_some() { position.only_board() } else { app.digit_board() };
    for small in position.small_boards() {
        let square = board.area(Area::board(small.place));
        if small.playable && narrowed.is_none_or(|only| only == small.place) {
            let (rect, radius) = (square.inset(square.width * 0.05), square.width * 0.1);
            canvas.fill(
                rect,
                radius,
                look.tint(colour, if narrowed.is_some() { 0.13 } else { 0.07 }),
            );
            let width = canvas.scale.stroke(if narrowed.is_some() { 3.0 } else { 1.5 });
            canvas.outline(rect, radius, width, colour);
        }
    }
}

fn last_move(canvas: &mut Canvas, app: &App, board: Board) {
    let (look, position) = (canvas.look, app.shown_position());
    let played = app.step().map_or(app.game().moves().len(), |step| step.number - 1);
    let Some(&spot) = app.game().moves()[..played].last() else { return };
    if position.outcome().is_some() {
        return;
    }
    let area = if position.board_owner(spot).is_some() {
        Area::board(spot.board())
    } else {
        Area::cell(spot)
    };
    let square = board.area(area);
    if area.span == 1 && position.mode().size() > 5 {
        // Among many small marks, a quiet tint would not be found.
        let colour = look.marks[position.turn().other()];
        canvas.fill_tile(
            square,
            if canvas.is_dos() { look.last_move } else { look.tint(colour, 0.2) },
        );
        let (rect, radius) = canvas.tile(square);
        canvas.outline(rect.inset(-canvas.scale.of(1.0)), radius, canvas.scale.stroke(1.5), colour);
    } else {
        canvas.fill_tile(square, look.last_move);
    }
}

fn grids(canvas: &mut Canvas, position: &Position, board: Board) {
    let (look, scale) = (canvas.look, canvas.scale);
    let is_fine = board.squares() > 7;
    let fine = look.fine_grid;
    let colour = if is_fine { fine } else { look.grid };
    let width = if canvas.is_dos() { board.line.min(scale.stroke(2.0)) } else { board.line };
    canvas.grid(board.rect, board.squares(), width, colour);
    if canvas.is_dos() || is_fine {
        canvas.outline(board.rect.inset(-(width / 2.0).ceil()), scale.of(4.0), width, colour);
    }
    for small in position.small_boards() {
        if small.outcome.and_then(Outcome::winner).is_none() {
            let rect = board.small_grid(small.place);
            canvas.grid(rect, 3, scale.stroke(1.5), fine);
        }
    }
}

fn coordinates(canvas: &mut Canvas, mode: Mode, board: Board) {
    let pen = Pen::new(12.0, canvas.look.muted);
    let (room, gap) = (board.margin * 1.25, canvas.scale.of(1.0));
    for n in 0..mode.size() {
        let cell = board.cell(Move::new(n, n));
        let below = Rect::new(cell.x, board.rect.bottom() + gap, cell.width, room);
        canvas.text(&Mode::column_letter(n).to_string(), below, pen);
        let beside =
            Rect::new(board.rect.x - 6.0 * gap - 1.5 * room, cell.y, 1.5 * room, cell.height);
        let beside = Rect::around(beside.centre(), beside.width, room.min(cell.height));
        canvas.text(&mode.row_number(n).to_string(), beside, pen.aligned(Align::Right));
    }
}

fn marks(canvas: &mut Canvas, app: &App, board: Board, lines: &[Line]) {
    let (look, position) = (canvas.look, app.shown_position());
    let smalls = position.small_boards();

    // A small board that is won shows one big mark in place of its own.
    let big = smalls.iter().filter_map(|it| Some((Area::board(it.place), it.outcome?.winner()?)));
    let plain = Move::all(position.mode().size())
        .filter(|&spot| position.board_owner(spot).is_none())
        .filter_map(|spot| Some((Area::cell(spot), position.mark_at(spot)?)));

    for (area, mark) in big.chain(plain) {
        let is_spent = area.span == 1 && position.board_outcome(area.corner).is_some();
        let is_fading = position.fading() == Some(area.corner);
        let strength =
            if is_spent || is_fading { 0.35 } else { ending::strength(app, area, lines) };
        let square = board.area(area);
        let sway = Point::new(app.motion.shake(area) * 0.07, ending::shrug(app, area));
        let colour = if canvas.is_dos() && !is_spent && !is_fading {
            look.marks[mark]
        } else {
            look.faded(look.marks[mark], strength)
        };
        // Smaller as well as paler, so that it does not rest on colour.
        let square = if is_fading { square.inset(square.width * 0.1) } else { square };
        canvas.mark(mark, square.shifted(sway * square.width), app.motion.drawn(area), colour);
    }
    if let Some((spot, mark, left)) = app.motion.vanishing() {
        let square = board.cell(spot);
        let shrunk = square.inset(square.width * (0.5 - 0.4 * left));
        canvas.mark(mark, shrunk, 1.0, look.faded(look.marks[mark], 0.35 * left));
    }
}
