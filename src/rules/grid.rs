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

    /// The length of each winning run that `square` is part of.
    fn runs_through(self, square: Move, shape: Shape, rule: Rule) -> impl Iterator<Item = usize> {
        let reach = move |down, right| {
            let run =
                std::iter::successors(Some(square), |at| at.shifted(down, right, shape.size()));
            run.take_while(|&at| self.contains(at)).count()
        };
        let length = move |(down, right): (i8, i8)| reach(down, right) + reach(-down, -right);
        let runs = STEPS.into_iter().map(move |step| length(step).saturating_sub(1));
        runs.filter(move |&run| rule.wins(run, shape.line()))
    }

    /// Every unbroken run that wins, at its full length.
    fn lines(self, shape: Shape, rule: Rule) -> impl Iterator<Item = Vec<Move>> {
        let next = move |square: Move, (down, right): (i8, i8)| {
            square.shifted(down, right, shape.size()).filter(|&next| self.contains(next))
        };
        Move::all(shape.size())
            .filter(move |&square| self.contains(square))
            .flat_map(|square| STEPS.map(|step| (square, step)))
            .filter(move |&(square, (down, right))| next(square, (-down, -right)).is_none())
            .map(move |(square, step)| {
                std::iter::successors(Some(square), move |&at| next(at, step))
            })
            .filter(move |run| rule.wins(run.clone().count(), shape.line()))
            .map(Iterator::collect)
    }
}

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

    pub fn lines(&self, mark: Mark) -> impl Iterator<Item = Vec<Move>> {
        self.chosen[mark].lines(self.shape, self.rule)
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
        let lines = |set: WideChoices| set.runs_through(mv, self.shape, self.rule);
        let comparison = compare_over(self.chosen.x, self.chosen.o, lines);
        let full = Move::all(self.shape.size()).all(|mv| self.mark_at(mv).is_some());
        self.outcome = Outcome::from_comparison(comparison, full);
        Ok(())
    }
}
