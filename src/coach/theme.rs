//! The ideas that the coach teaches, by which puzzles are sorted too.

use strum::{IntoStaticStr, VariantArray};

use super::{Claim, Combination, Fault};
use crate::rules::Mode;

/// What a mistake or a puzzle is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// Completing a line, of marks or of boards.
    Finish,
    /// Blocking a line that is one mark from complete.
    Block,
    Fork,

    // Gomoku.
    OpenThree,
    FourThree,
    DoubleThree,
    /// Fours and open threes, played in the right order and not wasted.
    ForcingMoves,
    /// Making threats that must be answered, before the opponent does.
    Initiative,
    /// Open twos that work together.
    Shape,
    /// In renju, trapping Black on them, or escaping that.
    ForbiddenPoints,

    // Ultimate.
    BoardsThatMatter,
    PoisonBoards,
    /// In misère too.
    SafeCells,
    FreeChoice,

    // Vanishing.
    Trap,
}

impl Theme {
    /// What a mistake in this mode is about.
    pub fn of(claim: Claim, mode: Mode) -> Self {
        match (claim, mode) {
            (_, Mode::Misere) => Self::SafeCells,
            (Claim::Misses { win: Some(1), .. } | Claim::Allows { win: Some(1), .. }, _) => {
                Self::Finish
            }
            (Claim::Allows { fault: Fault::LeftLine, .. }, _) if mode != Mode::Ultimate => {
                Self::Block
            }
            (_, Mode::Vanishing) => Self::Trap,
            _ if mode.size() == 3 => Self::Fork,
            (Claim::Allows { fault, .. }, Mode::Ultimate) => Self::of_boards(fault),
            (Claim::Allows { fault, .. }, _) => Self::of_lines(fault),
            (_, Mode::Ultimate) => Self::BoardsThatMatter,
            _ => Self::ForcingMoves,
        }
    }

    fn of_lines(fault: Fault) -> Self {
        use Fault::*;
        match fault {
            LeftThree | BlockedWrongSide | OnlyBlocked => Self::OpenThree,
            Allowed(it) | Provoked(it) | AllowedLater(it) | AllowedPreparation(it) => match it {
                Combination::DoubleThree => Self::DoubleThree,
                Combination::FourThree => Self::FourThree,
                Combination::Fork => Self::Fork,
                Combination::ForbiddenBlock => Self::ForbiddenPoints,
                Combination::OpenFour => Self::OpenThree,
            },
            WrongThreat | WastedThreat | WastedThree | EarlyThree | BlockAttacks | BlockBuilds => {
                Self::ForcingMoves
            }
            Strayed
            | WeakShape { .. }
            | NarrowTwo
            | BuildsLess
            | ClosedThree(_)
            | LeftKeyCell
            | FewLines { .. }
            | AllowedShape { .. } => Self::Shape,
            _ => Self::Initiative,
        }
    }

    fn of_boards(fault: Fault) -> Self {
        use Fault::*;
        match fault {
            FreedToWin(_) | Freed => Self::FreeChoice,
            SentToWin(_) | SentToThreaten(_) | SentToBlock(_) | LeftPoison(_) | MissedPoison(_) => {
                Self::PoisonBoards
            }
            Cramped(_) | CrampedSoon { .. } | FewSafeCells { .. } | LeftSafeCell | MissedCramp => {
                Self::SafeCells
            }
            _ => Self::BoardsThatMatter,
        }
    }
}
