//! Where the squares of a board are.

use crate::rules::{Area, Cell, Mode, Move, Notation};
use crate::ui::layout::Scale;
use crate::ui::layout::geometry::{Point, Rect};

/// Where a board's cells and lines are, in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BoardGrid {
    pub rect: Rect,
    /// How many squares the main grid has along a side.
    pub squares: u8,
    /// The width of the main grid lines.
    pub line: f32,
    /// Whether the lines are so close that they need a paler colour, and a border.
    pub is_fine: bool,
    /// The room kept below for coordinates. Those at the left hang outside.
    pub margin: f32,
    /// Whether each square holds a small board.
    is_nested: bool,
}

impl BoardGrid {
    pub fn new(space: Rect, mode: Mode, scale: Scale) -> Self {
        let is_nested = mode.notation() == Notation::BoardAndCell;
        let squares = if is_nested { 3 } else { mode.size() };
        let (margin, line) = match mode.notation() {
            Notation::Digit | Notation::BoardAndCell => (0.0, scale.stroke(7.0)),
            Notation::Coordinates => (scale.of(16.0), scale.stroke(18.0 / f32::from(squares))),
        };
        // Whole pixels for each cell keep the grid even.
        let side =
            ((space.height - margin).max(0.0) / f32::from(squares)).floor() * f32::from(squares);
        let rect =
            Rect::around(space.centre() - Point::new(0.0, margin / 2.0), side, side).snapped();
        Self { rect, squares, line, is_fine: squares > 7, margin, is_nested }
    }

    /// A cell, or a small board, up to the middle of the lines around it.
    pub fn area(self, Area { corner, span }: Area) -> Rect {
        if span > 1 {
            self.rect.square(3, corner.row() / 3, corner.column() / 3)
        } else if self.is_nested {
            self.small_grid(corner.board()).square(3, corner.cell().row(), corner.cell().column())
        } else {
            self.rect.square(self.squares, corner.row(), corner.column())
        }
    }

    pub fn cell(self, mv: Move) -> Rect {
        self.area(Area::cell(mv))
    }

    /// The part of a small board that its cells fill.
    pub fn small_grid(self, board: Cell) -> Rect {
        let whole = self.area(Area::board(board));
        whole.inset(whole.width * 0.09)
    }

    /// The part of a cell that a click plays. The heavy lines of a 3×3 grid belong to no cell.
    pub fn target(self, mv: Move) -> Rect {
        let is_heavy = self.squares == 3 && !self.is_nested;
        self.cell(mv).inset(if is_heavy { self.line / 2.0 } else { 0.0 })
    }
}
