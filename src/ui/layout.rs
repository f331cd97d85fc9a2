//! Where everything is, for drawing and hit-testing alike.
//!
//! Lengths are written in units: one unit is one point in a window of the usual size.

use super::{Point, Rect, Viewport};
use crate::rules::{Area, Cell, Mode, Move, Notation, PerMark};

/// What the two arrangements are designed in.
const TALL: Point = Point::new(520.0, 700.0);
const WIDE: Point = Point::new(960.0, 590.0);
const COLUMN: f32 = 480.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    unit: f32,
    dpi: f32,
}

impl Scale {
    fn fitting(design: Point, viewport: Viewport) -> Self {
        let unit = (viewport.width / design.x).min(viewport.height / design.y);
        Self { unit, dpi: viewport.dpi }
    }

    pub fn of(self, units: f32) -> f32 {
        units * self.unit
    }

    /// A stroke of whole pixels.
    pub fn stroke(self, units: f32) -> f32 {
        self.of(units).round().max(1.0)
    }

    /// Text shrinks less than the rest, to stay legible in a small window.
    pub fn text(self, units: f32) -> f32 {
        units * self.unit.max(0.8 * self.dpi)
    }
}

/// The middle of the window, in which sheets are laid out. It is 660 units tall.
pub fn column(viewport: Viewport) -> (Rect, Scale) {
    let scale = Scale::fitting(TALL, viewport);
    // In a low window, the width that is to spare goes to the text.
    let width =
        (COLUMN * scale.unit.max(scale.dpi)).min(viewport.width - scale.of(TALL.x - COLUMN));
    (Rect::around(viewport.rect().centre(), width, scale.of(660.0)), scale)
}

/// The screen on which the game is played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub scale: Scale,
    /// Scores and buttons flank the board, rather than lying above and below it.
    pub is_wide: bool,
    pub scores: Rect,
    pub status: Rect,
    pub board: Board,
    pub caption: Rect,
    pub buttons: Rect,
}

impl Layout {
    pub fn new(viewport: Viewport, mode: Mode) -> Self {
        let centre = viewport.rect().centre();
        let (column, tall) = column(viewport);
        let wide = Scale::fitting(WIDE, viewport);
        let is_wide = wide.unit > tall.unit;
        let scale = if is_wide { wide } else { tall };
        let place = |x, y, width, height| {
            Rect::around(centre + Point::new(x, y) * scale.unit, width, scale.of(height))
        };
        let board = |side| Board::new(place(0.0, 0.0, scale.of(side), side), mode, scale);
        if is_wide {
            let (side, middle) = (scale.of(200.0), scale.of(720.0));
            Self {
                scale,
                is_wide,
                scores: place(-355.0, 0.0, side, 200.0),
                status: place(0.0, -251.0, middle, 46.0),
                board: board(440.0),
                caption: place(0.0, 252.0, middle, 56.0),
                buttons: place(355.0, 0.0, side, 340.0),
            }
        } else {
            Self {
                scale,
                is_wide,
                scores: place(0.0, -298.0, column.width, 58.0),
                status: place(0.0, -237.0, column.width, 46.0),
                board: board(412.0),
                caption: place(0.0, 244.0, column.width, 64.0),
                buttons: place(0.0, 304.0, column.width, 48.0),
            }
        }
    }

    /// The players' cards, and the space for draws between them.
    pub fn score_cards(&self) -> (PerMark<Rect>, Rect) {
        let parts = if self.is_wide {
            self.scores.rows(3, self.scale.of(10.0))
        } else {
            self.scores.columns(&[190.0, 100.0, 190.0], 0.0)
        };
        (PerMark { x: parts[0], o: parts[2] }, parts[1])
    }

    /// A place for each button. The weights share out a row; a stack needs none.
    pub fn button_slots(&self, weights: &[f32]) -> Vec<Rect> {
        if self.is_wide {
            let (count, gap) = (weights.len(), self.scale.of(10.0));
            let height = count as f32 * (self.scale.of(48.0) + gap) - gap;
            Rect::around(self.buttons.centre(), self.buttons.width, height).rows(count, gap)
        } else {
            self.buttons.columns(weights, self.scale.of(6.0))
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Board {
    pub rect: Rect,
    /// The width of the main grid lines.
    pub line: f32,
    /// The room kept on each side for coordinates.
    pub margin: f32,
    mode: Mode,
}

impl Board {
    fn new(space: Rect, mode: Mode, scale: Scale) -> Self {
        let (margin, line) = match mode.notation() {
            Notation::Digit | Notation::BoardAndCell => (0.0, scale.stroke(7.0)),
            Notation::Coordinates => (scale.of(16.0), scale.stroke(18.0 / f32::from(mode.size()))),
        };
        // Whole pixels for each cell keep the grid even.
        let squares = f32::from(Self::squares_of(mode));
        let side = (space.inset(margin).width / squares).floor() * squares;
        Self { rect: Rect::around(space.centre(), side, side).snapped(), line, margin, mode }
    }

    fn squares_of(mode: Mode) -> u8 {
        if mode.notation() == Notation::BoardAndCell { 3 } else { mode.size() }
    }

    /// How many squares the main grid has along a side.
    pub fn squares(self) -> u8 {
        Self::squares_of(self.mode)
    }

    /// A cell, or a small board, up to the middle of the lines around it.
    pub fn area(self, area: Area) -> Rect {
        let Area { corner: spot, span } = area;
        if span > 1 {
            square(self.rect, 3, spot.row() / 3, spot.column() / 3)
        } else if self.squares() < self.mode.size() {
            square(self.small_grid(spot.board()), 3, spot.cell().row(), spot.cell().column())
        } else {
            square(self.rect, self.mode.size(), spot.row(), spot.column())
        }
    }

    pub fn cell(self, spot: Move) -> Rect {
        self.area(Area::cell(spot))
    }

    /// The part of a small board that its cells fill.
    pub fn small_grid(self, board: Cell) -> Rect {
        let whole = self.area(Area::board(board));
        whole.inset(whole.width * 0.09)
    }

    /// The cell under a point. The heavy lines of a 3×3 grid belong to no cell.
    pub fn hit(self, point: Point) -> Option<Move> {
        let gap = if self.mode.size() == 3 { self.line / 2.0 } else { 0.0 };
        Move::all(self.mode.size()).find(|&spot| self.cell(spot).inset(gap).contains(point))
    }
}

pub fn square(grid: Rect, size: u8, row: u8, column: u8) -> Rect {
    let side = grid.width / f32::from(size);
    Rect::new(grid.x + side * f32::from(column), grid.y + side * f32::from(row), side, side)
}
