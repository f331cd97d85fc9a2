//! The small picture of each mode on the new-game sheet.

use super::canvas::Canvas;
use crate::rules::{Mark, Mode};
use crate::ui::Rect;
use crate::ui::layout::square;

/// A row of text for each row of squares. A small letter is a faded mark, `#` is a board within
/// the board, and `-` beside a row strikes it out.
fn sketch(mode: Mode) -> &'static [&'static str] {
    match mode {
        Mode::Classic => &["X.O", ".XO", "..X"],
        Mode::Ultimate => &["##O", "#X#", "###"],
        Mode::Vanishing => &["x.O", ".oX", "X.O"],
        Mode::Misere => &["O..", "XXX-", ".O."],
        Mode::Gomoku | Mode::GomokuExact => &["....X", ".O.X.", ".OXO.", ".X.O.", "X...."],
        Mode::Custom(_) => &["O...", ".XX.", ".O..", "...."],
    }
}

pub fn draw(canvas: &mut Canvas, mode: Mode, space: Rect) {
    let (look, rows) = (canvas.look, sketch(mode));
    let (size, hair) = (rows.len() as u8, canvas.scale.stroke(1.0));
    canvas.fill(space, canvas.scale.of(7.0), look.background);
    let rect = space.inset(space.width * 0.07);
    canvas.grid(rect, size, hair, look.fine_grid);
    for (text, row) in rows.iter().zip(0..) {
        for (letter, column) in text.chars().zip(0..) {
            let cell = square(rect, size, row, column);
            let mark = if letter.eq_ignore_ascii_case(&'x') { Mark::X } else { Mark::O };
            match letter {
                'X' | 'O' => canvas.mark(mark, cell, 1.0, look.marks[mark]),
                'x' | 'o' => canvas.mark(mark, cell, 1.0, look.faded(look.marks[mark], 0.3)),
                '#' => {
                    canvas.grid(cell.inset(cell.width * 0.18), 3, hair, look.faded(look.muted, 0.6))
                }
                '-' => {
                    let level = (f32::from(row) + 0.5) / f32::from(size);
                    canvas.line(
                        rect.at(0.0, level),
                        rect.at(1.0, level),
                        canvas.scale.stroke(2.0),
                        look.text,
                    );
                }
                _ => {}
            }
        }
    }
}
