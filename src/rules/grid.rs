//! Boards larger than 3×3: gomoku and custom games.

use super::choices::compare_over;
use super::{Mark, Move, MoveError, Outcome, PerMark, Rule, Shape};

/// One player's choices on a large board: a bit for each column of each row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct WideChoices([u16; Shape::MAX_SIZE as usize]);

/// Right, down, and the two diagonals downwards, as (row, column).
pub(crate) const STEPS: [(i8, i8); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl WideChoices {
    pub fn contains(self, square: Move) -> bool {
        self.0[usize::from(square.row())] >> square.column() & 1 == 1
    }

    pub fn insert(&mut self, square: Move) {
        self.0[usize::from(square.row())] |= 1 << square.column();
    }

    /// Each winning run that `square` is part of, at its full length.
    fn runs(self, square: Move, shape: Shape, rule: Rule) -> impl Iterator<Item = Vec<Move>> {
        let walk = move |from: Move, down, right| {
            from.ray(down, right, shape.size()).take_while(move |&at| self.contains(at))
        };
        STEPS.into_iter().filter_map(move |(down, right)| {
            let run = walk(walk(square, -down, -right).last()?, down, right);
            rule.wins(run.clone().count(), shape.line()).then(|| run.collect())
        })
    }
}

/// A game on a board larger than 3×3.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Grid {
    pub shape: Shape,
    pub rule: Rule,
    chosen: PerMark<WideChoices>,
    pub turn: Mark,
    /// Judged at each move, by the lines through it.
    outcome: Option<Outcome>,
}

impl Grid {
    pub fn new(shape: Shape, rule: Rule, first: Mark) -> Self {
        Self { shape, rule, chosen: PerMark::default(), turn: first, outcome: None }
    }

    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }

    pub fn mark_at(&self, square: Move) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.chosen[mark].contains(square))
    }

    /// Every winning run of a player's, in the reading order of their first cells.
    pub fn lines(&self, mark: Mark) -> impl Iterator<Item = Vec<Move>> {
        let marks = Move::all(self.shape.size()).filter(move |&mv| self.chosen[mark].contains(mv));
        marks.flat_map(move |mv| {
            self.chosen[mark].runs(mv, self.shape, self.rule).filter(move |run| run[0] == mv)
        })
    }

    pub fn choose(&mut self, mv: Move) -> Result<(), MoveError> {
        if self.outcome.is_some() {
            return Err(MoveError::GameOver);
        }
        if self.mark_at(mv).is_some() {
            return Err(MoveError::Taken);
        }
        self.chosen[self.turn].insert(mv);
        self.turn = self.turn.other();

        // There was no line before, so any that there is now runs through the new mark.
        let lines = |set: WideChoices| set.runs(mv, self.shape, self.rule);
        let comparison = compare_over(self.chosen.x, self.chosen.o, lines);
        let full = Move::all(self.shape.size()).all(|mv| self.mark_at(mv).is_some());
        self.outcome = Outcome::from_comparison(comparison, full);
        Ok(())
    }
}
