//! What to draw beside a sentence.

use crate::rules::{Area, Cell, Line, Mark, Move, Position};

/// It is drawn on the position that its variation starts from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Picture {
    /// The runs of cells or small boards that the sentence is about, each in a player's colour.
    /// A run may be a single cell or board.
    pub highlights: Vec<Line>,
    /// The cells that a player threatens to take.
    pub dots: Vec<(Mark, Move)>,
    /// In Ultimate, a move and the board that it sends the opponent to.
    pub arrow: Option<(Move, Cell)>,
    pub variation: Variation,
}

/// Moves that were not played: a forced win, or the punishment of a mistake.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variation {
    pub start: Position,
    /// Legal in turn from `start`. There may be none.
    pub moves: Vec<Move>,
}

impl Variation {
    /// Each move with its mark, to be numbered from 1. In vanishing a cell can come up twice.
    pub fn ghosts(&self) -> impl Iterator<Item = (Mark, Move)> {
        let first = self.start.turn();
        [first, first.other()].into_iter().cycle().zip(self.moves.iter().copied())
    }

    /// The position after this many of the moves.
    pub fn after(&self, moves: usize) -> Position {
        let play = |position: Position, &mv| position.after(mv).unwrap_or(position);
        self.moves.iter().take(moves).fold(self.start.clone(), play)
    }

    pub fn end(&self) -> Position {
        self.after(self.moves.len())
    }
}

impl Picture {
    pub(super) fn on(position: &Position) -> Self {
        let variation = Variation { start: position.clone(), moves: Vec::new() };
        Self { highlights: Vec::new(), dots: Vec::new(), arrow: None, variation }
    }
}

/// A reason, with what to draw for it.
pub(super) struct Illustrated<Reason> {
    pub reason: Reason,
    highlights: Vec<Line>,
    dots: Vec<(Mark, Move)>,
    arrow: Option<(Move, Cell)>,
    pub moves: Vec<Move>,
}

impl<Reason> From<Reason> for Illustrated<Reason> {
    fn from(reason: Reason) -> Self {
        Self { reason, highlights: Vec::new(), dots: Vec::new(), arrow: None, moves: Vec::new() }
    }
}

impl<Reason> Illustrated<Reason> {
    pub fn highlight(mut self, mark: Mark, areas: impl IntoIterator<Item = Area>) -> Self {
        self.highlights.push(Line { mark, areas: areas.into_iter().collect() });
        self
    }

    pub fn lines(mut self, lines: Vec<Line>) -> Self {
        self.highlights.extend(lines);
        self
    }

    pub fn dots(mut self, mark: Mark, cells: impl IntoIterator<Item = Move>) -> Self {
        self.dots.extend(cells.into_iter().map(|mv| (mark, mv)));
        self
    }

    pub fn arrow(mut self, from: Move, board: Option<Cell>) -> Self {
        self.arrow = board.map(|board| (from, board));
        self
    }

    pub fn then(mut self, moves: &[Move]) -> Self {
        self.moves = moves.to_vec();
        self
    }

    pub fn on(self, position: &Position) -> (Reason, Picture) {
        let Self { reason, highlights, dots, arrow, moves } = self;
        let variation = Variation { start: position.clone(), moves };
        (reason, Picture { highlights, dots, arrow, variation })
    }
}
