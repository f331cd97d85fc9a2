//! Misère, which is lost by running out of safe cells: those that make no line.

use super::{BestPlay, Comparison, MoveRole, Tactics};
use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{Fact, FactKind, Fault, Purpose, Variation};
use crate::rules::{Area, Cell, Choices, Classic, LINES, Mark, Move};

/// Explains a misère move by the safe cells that it leaves.
pub struct MisereTactics<'a> {
    pub play: &'a Play,
    pub before: Classic,
    pub after: Classic,
}

/// The free cells on which a player would make no line.
fn safe(game: Classic, mark: Mark) -> Choices {
    game.chosen.free().intersection(game.chosen[mark].completing().complement())
}

/// Shows the lines that a player would complete with a mark on any cell that is not safe.
fn dangers(purpose: Purpose, game: Classic, mark: Mark) -> Illustrated<Purpose> {
    let is_a_danger = |line: &Choices| {
        line.intersection(game.chosen[mark]).len() == 2 && line.intersects(game.chosen.free())
    };
    let show =
        |shown: Illustrated<_>, line: Choices| shown.highlight(mark, line.iter().map(Area::cell));
    LINES.into_iter().filter(is_a_danger).fold(purpose.into(), show)
}

fn opposite(cell: Cell) -> Cell {
    Cell::at(2 - cell.row(), 2 - cell.column())
}

impl MisereTactics<'_> {
    fn is_only_safe_cell(&self) -> bool {
        safe(self.before, self.play.mover()).iter().eq([self.play.mv.cell()])
    }

    fn leaves_no_safe_cell(&self) -> bool {
        self.play.after.outcome().is_none() && safe(self.after, self.play.other()) == Choices::NONE
    }

    /// Whether the mover holds the centre, and each of their other marks faces an opponent's.
    fn mirrors(&self) -> bool {
        let theirs = self.after.chosen[self.play.other()].iter().map(opposite);
        self.after.chosen[self.play.mover()] == theirs.chain([Cell::CENTRE]).collect()
    }
}

impl Tactics for MisereTactics<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let unsafe_cells = self.after.chosen.free().iter().map(Move::from);
        vec![
            FactKind::OnlySafeCell.at([self.play.mv]).filter(|_| self.is_only_safe_cell()),
            FactKind::LeavesNoSafeCell.at(unsafe_cells).filter(|_| self.leaves_no_safe_cell()),
        ]
    }

    fn purpose(&self, _: MoveRole, _: BestPlay) -> Illustrated<Purpose> {
        let (mover, other, cell) = (self.play.mover(), self.play.other(), self.play.mv.cell());
        if safe(self.before, mover) == Choices::NONE {
            Illustrated::from(Purpose::NoSafeCell).lines(self.play.after.lines())
        } else if !self.play.after.lines().is_empty() {
            Illustrated::from(Purpose::MakeLine).lines(self.play.after.lines())
        } else if self.leaves_no_safe_cell() {
            dangers(Purpose::LeaveNoSafeCell, self.after, other)
        } else if self.after.chosen.free() == Choices::NONE {
            Purpose::LastCell.into()
        } else if self.is_only_safe_cell() {
            dangers(Purpose::OnlySafeCell, self.before, mover)
        } else if self.mirrors() && cell == Cell::CENTRE {
            Purpose::StartMirror.into()
        } else if self.mirrors() {
            Illustrated::from(Purpose::Mirror).highlight(other, [Area::cell(opposite(cell))])
        } else {
            let (own, theirs) = (safe(self.after, mover), safe(self.after, other));
            let counts =
                Purpose::KeepSafeCells { own: own.len() as u8, theirs: theirs.len() as u8 };
            Illustrated::from(counts).dots(mover, own.iter().map(Move::from))
        }
    }

    fn fault(
        &self,
        Comparison { after_played: expected, .. }: Comparison,
    ) -> Option<Illustrated<Fault>> {
        let after = &self.play.after;
        if !after.lines().is_empty() {
            let had_choice = safe(self.before, self.play.mover()) != Choices::NONE;
            return had_choice.then(|| Illustrated::from(Fault::MadeLine).lines(after.lines()));
        }
        expected.loses_in?;
        let end = Variation { start: after.clone(), moves: expected.line.to_vec() }.end();
        Some(Illustrated::from(Fault::RunsOut).lines(end.lines()).then(expected.line))
    }
}
