//! What the board shows to help: numbers, ghost marks, the cursor, a hint, a review's ratings.

use super::canvas::{Canvas, Pen};
use crate::coach::Step;
use crate::rules::{Area, Cell, Move, Notation};
use crate::settings::Numbers;
use crate::ui::app::{App, Remark};
use crate::ui::layout::Board;
use crate::ui::{Point, Rect};
use crate::words;

pub fn draw(canvas: &mut Canvas, app: &App, board: Board) {
    if let Some(step) = app.step() {
        ratings(canvas, step, board);
        return corner_numbers(canvas, app, board);
    }
    let (look, position) = (canvas.look, app.game().position());
    let colour = look.marks[position.turn()];
    let hint = if let Some(Remark::Hint(advice)) = app.remark { Some(advice.spot) } else { None };
    let cursor = app.cursor.filter(|_| !app.game().is_over() && app.focus.is_none());
    let aim = app.hovered_cell().or(cursor.filter(|&it| app.takes_moves() && position.allows(it)));

    if let Some(spot) = aim.or(hint) {
        destination(canvas, app, board, spot);
    }
    let ghosts = [aim, hint];
    for spot in ghosts.into_iter().flatten() {
        let strength = if position.mode().size() == 3 { 0.28 } else { 0.45 };
        canvas.mark(position.turn(), board.cell(spot), 1.0, look.faded(colour, strength));
    }
    if let Some(spot) = cursor {
        brackets(canvas, board.cell(spot));
    }
    if let Some(spot) = hint {
        canvas.ring(board.cell(spot), colour);
    }
    if let Some(Remark::Refused(spot, _)) = app.remark {
        let is_covered = position.board_outcome(spot).is_some();
        let area = if is_covered { Area::board(spot.board()) } else { Area::cell(spot) };
        let square = board.area(area);
        canvas.ring(
            square.shifted(Point::new(app.motion.shake(area) * square.width * 0.03, 0.0)),
            look.muted,
        );
    }
    if app.settings.numbers != Numbers::Hidden {
        numbers(canvas, app, board, &ghosts);
    }
}

/// In Ultimate, the boards to which a move would send the opponent.
fn destination(canvas: &mut Canvas, app: &App, board: Board, spot: Move) {
    let Some(next) = app.game().position().after(spot) else { return };
    let colour = canvas.look.marks[next.turn()];
    for small in next.small_boards().into_iter().filter(|small| small.playable) {
        let square = board.area(Area::board(small.place));
        let edge = square.inset(square.width * 0.075);
        let corners = [edge.at(0.0, 0.0), edge.at(1.0, 0.0), edge.at(1.0, 1.0), edge.at(0.0, 1.0)];
        for (&from, &to) in corners.iter().zip(corners.iter().cycle().skip(1)) {
            for dot in 1..12_u8 {
                canvas.dot(from.lerp(to, f32::from(dot) / 12.0), canvas.scale.stroke(3.0), colour);
            }
        }
    }
}

/// Four corners, unlike any other highlight.
fn brackets(canvas: &mut Canvas, square: Rect) {
    let frame = square.inset(square.width * 0.08);
    let width = (square.width * 0.03).round().max(canvas.scale.stroke(2.0));
    for (across, down) in [(0.0, 0.0), (1.0, 0.0), (0.0, 1.0), (1.0, 1.0)] {
        let corner = frame.at(across, down);
        for towards in [frame.at(0.5, down), frame.at(across, 0.5)] {
            let length = if square.width < canvas.scale.of(60.0) { 0.5 } else { 0.22 };
            canvas.line(corner, corner.lerp(towards, length), width, canvas.look.text);
        }
    }
}

/// A digit always picks the cell, or the small board, that shows it.
fn numbers(canvas: &mut Canvas, app: &App, board: Board, ghosts: &[Option<Move>]) {
    let (look, position) = (canvas.look, app.game().position());
    let digit = |cell| app.settings.numbers.translate(cell).number().to_string();
    let centred = |canvas: &mut Canvas, spot: Move, size| {
        if position.allows(spot) && !ghosts.contains(&Some(spot)) {
            canvas.text(&digit(spot.cell()), board.cell(spot), Pen::new(size, look.muted));
        }
    };
    match (position.mode().notation(), app.digit_board()) {
        (Notation::Digit, _) if canvas.is_dos() && !app.game().is_over() => {
            Cell::all().for_each(|cell| centred(canvas, cell.into(), 30.0));
        }
        (Notation::Digit, _) => corner_numbers(canvas, app, board),
        _ if !app.takes_moves() => {}
        (Notation::BoardAndCell, Some(small)) => {
            Cell::all().for_each(|cell| centred(canvas, Move::in_board(small, cell), 13.0));
        }
        (Notation::BoardAndCell, None) => {
            for small in position.small_boards().into_iter().filter(|small| small.playable) {
                let (square, side) =
                    (board.area(Area::board(small.place)), canvas.scale.text(18.0));
                let badge = Rect::around(square.at(0.09, 0.09), side, side);
                canvas.fill(badge, side / 2.0, look.accent);
                canvas.text(&digit(small.place), badge, Pen::new(12.0, look.on_accent));
            }
        }
        (Notation::Coordinates, _) => {}
    }
}

/// On 3×3, each empty cell keeps its number after the game, because the coach speaks of it.
fn corner_numbers(canvas: &mut Canvas, app: &App, board: Board) {
    let (position, numbers) = (app.shown_position(), app.settings.numbers);
    if position.mode().notation() != Notation::Digit || numbers == Numbers::Hidden {
        return;
    }
    for cell in Cell::all().filter(|&cell| position.mark_at(cell.into()).is_none()) {
        let (square, pen) = (board.cell(cell.into()), Pen::new(16.0, canvas.look.muted));
        let corner = Rect::around(square.at(0.175, 0.185), square.width * 0.2, square.width * 0.2);
        canvas.text(&numbers.translate(cell).number().to_string(), corner, pen);
    }
}

/// Each choice says in words or letters how it turns out. The one that was played is ringed, and
/// a better one is bracketed.
fn ratings(canvas: &mut Canvas, step: &Step, board: Board) {
    let (look, mark) = (canvas.look, step.position.turn());
    let is_roomy = step.position.mode().size() == 3;
    if is_roomy || !step.is_appraised() {
        canvas.mark(mark, board.cell(step.played), 1.0, look.faded(look.marks[mark], 0.28));
    }
    for choice in &step.choices {
        let (square, colour) = (board.cell(choice.spot), look.prospect(choice.value.prospect()));
        if is_roomy {
            let badge = Rect::around(square.centre(), square.width * 0.56, square.width * 0.26);
            canvas.fill(badge, badge.height / 2.0, colour);
            canvas.text(
                words::coach::prospect(choice.value.prospect()),
                badge,
                Pen::new(17.0, look.background),
            );
        } else {
            let size = if square.width < canvas.scale.of(34.0) { 11.0 } else { 15.0 };
            canvas.text(&words::coach::value_letter(choice.value), square, Pen::new(size, colour));
        }
    }
    canvas.ring(board.cell(step.played), look.marks[mark]);
    if let Some(mistake) = step.mistake() {
        brackets(canvas, board.cell(mistake.better.spot));
    }
}
