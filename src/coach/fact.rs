//! What a move does, read off the board with no search.

use crate::rules::Move;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fact {
    pub kind: FactKind,
    /// The cells to highlight, in reading order.
    pub cells: Vec<Move>,
}

/// docs/coach.md defines each one. Scripts depend on them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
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
    /// The `kind` of JSON output.
    pub fn keyword(self) -> &'static str {
        match self {
            Self::Wins => "wins",
            Self::Blocks => "blocks",
            Self::Threatens => "threatens",
            Self::Forks => "forks",
            Self::OpenThree => "open_three",
            Self::BlocksThree => "blocks_three",
            Self::FourThree => "four_three",
            Self::DoubleThree => "double_three",
            Self::TakesBoard => "takes_board",
            Self::SavesBoard => "saves_board",
            Self::ThreatensBoard => "threatens_board",
            Self::GivesBoard => "gives_board",
            Self::GivesGame => "gives_game",
            Self::Frees => "frees",
            Self::Loses => "loses",
            Self::OnlySafeCell => "only_safe_cell",
            Self::LeavesNoSafeCell => "leaves_no_safe_cell",
            Self::Vanishes => "vanishes",
            Self::Guards => "guards",
            Self::LinesUp => "lines_up",
            Self::Traps => "traps",
        }
    }

    /// The fact, if there is a cell to show for it.
    pub(super) fn at(self, cells: impl IntoIterator<Item = Move>) -> Option<Fact> {
        let mut cells: Vec<_> = cells.into_iter().collect();
        cells.sort();
        cells.dedup();
        (!cells.is_empty()).then_some(Fact { kind: self, cells })
    }
}
