//! Gomoku as clubs play it: black and white stones on the crossings of a wooden board.

use super::canvas::{Canvas, Pen};
use crate::rules::{Mark, Move};
use crate::ui::board::view::BoardView;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::theme::{Colour, Palette};

/// The lines that have the five marked points on them.
const STAR_LINES: [(u8, u8); 5] = [(3, 3), (3, 11), (7, 7), (11, 3), (11, 11)];

impl Canvas {
    /// `colour` is the mark's own, or a paler one for a stone that has not been played.
    pub fn stone(&mut self, is_black: bool, square: Rect, colour: Colour) {
        let (centre, width) = (square.centre(), square.width * 0.92);
        let [black, white] = Palette::stones(self.palette.style);
        let (own, other) = if is_black { (black, white) } else { (white, black) };
        if self.is_on_wood {
            let edge = if colour == own { black } else { self.palette.muted };
            self.disc(centre, width, edge);
            self.disc(centre, width - 2.0 * self.scale.stroke(1.0), colour);
        } else {
            // Away from the board, either may be the colour of what is behind it.
            self.disc(centre, 0.7 * width, other);
            self.disc(centre, 0.7 * width - 2.0 * self.scale.stroke(1.5), own);
        }
    }

    /// Turbo C's dots are square, so its discs are rings that reach the middle.
    fn disc(&mut self, centre: Point, width: f32, colour: Colour) {
        match self.is_dos() {
            true => self.arc(centre, width / 4.0, 1.0, width / 2.0, colour),
            false => self.dot(centre, width, colour),
        }
    }
}

pub fn wood(canvas: &mut Canvas, view: &BoardView) {
    canvas.fill(
        view.grid.rect.inset(-canvas.scale.of(2.0)),
        canvas.scale.of(6.0),
        canvas.palette.background,
    );
}

pub fn lines(canvas: &mut Canvas, view: &BoardView) {
    let (grid, colour, width) = (view.grid, canvas.palette.grid, canvas.scale.stroke(1.0));
    let inner = grid.rect.inset(grid.cell(Move::new(0, 0)).width / 2.0);
    canvas.grid(inner, grid.squares - 1, width, colour);
    canvas.outline(inner.inset(-width / 2.0), 0.0, width, colour);
    for (row, column) in STAR_LINES {
        let square = grid.cell(Move::new(row, column));
        canvas.dot(square.centre(), square.width * 0.2, colour);
    }
}

/// Each stone's number where there is room for it, and otherwise a red dot on the last.
pub fn labels(canvas: &mut Canvas, view: &BoardView, numbered: &[Move]) {
    let palette = canvas.palette;
    let ink = |mark: Mark| palette.marks[mark.other()];
    for placed in &view.marks {
        let (mv, square) = (placed.area.corner, view.grid.area(placed.area));
        let number = numbered.iter().position(|&it| it == mv).map(|it| (it + 1).to_string());
        let digits = number.as_ref().map_or(0, String::len).max(2) as f32;
        let is_last = view.last_move == Some(placed.area);
        match number
            .filter(|_| square.width >= 1.1 * digits * f32::from(canvas.scale.smallest_text()))
        {
            Some(number) => {
                let size = square.width * 0.95 / digits / canvas.scale.text(1.0);
                canvas.text(&number, square, Pen::new(size, ink(placed.mark)));
                if is_last {
                    canvas.arc(
                        square.centre(),
                        square.width * 0.46,
                        1.0,
                        canvas.scale.stroke(2.0),
                        palette.last_move,
                    );
                }
            }
            None if is_last => canvas.dot(square.centre(), square.width * 0.3, palette.last_move),
            None => {}
        }
    }
}
