//! What a move does, read off the board with no search.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::Move;

/// Something that a move does, such as blocking a line, and where.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub kind: FactKind,
    /// The cells to highlight, in reading order.
    pub cells: Vec<Move>,
}

/// docs/coach.md defines each one. Scripts depend on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "snake_case")]
pub enum FactKind {
    Wins,
    // Classic, gomoku and custom games.
    Blocks,
    Threatens,
    Forks,
    OpenThree,
    BlocksThree,
    FourThree,
    DoubleThree,
    // Renju.
    ForbiddenBlock,
    // Ultimate.
    TakesBoard,
    SavesBoard,
    ThreatensBoard,
    GivesBoard,
    GivesGame,
    Frees,
    // Misère.
    Loses,
    OnlySafeCell,
    LeavesNoSafeCell,
    // Vanishing.
    Vanishes,
    Guards,
    LinesUp,
    Traps,
}

impl FactKind {
    /// The fact, if there is a cell to show for it.
    pub(super) fn at(self, cells: impl IntoIterator<Item = Move>) -> Option<Fact> {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort();
        cells.dedup();
        (!cells.is_empty()).then_some(Fact { kind: self, cells })
    }
}
