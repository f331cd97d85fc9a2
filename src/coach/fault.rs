//! Everything that the coach can say against a move, and for the move that was better.
//!
//! A variant's name is the id of its message: `Fault::LeftLine` says `fault-left-line`.

use strum::IntoStaticStr;

use super::{Combination, Stake};
use crate::rules::{Cell, Choices, Direction};

/// What is wrong with a move. A *reply* is the best that the search found, and `turns` counts the
/// opponent's moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "fault-")]
pub enum Fault {
    // Where a line wins: defence.
    LeftLine,
    LeftThree,
    LeftTwo(Direction),
    /// The better move cuts off these marks, and the opponent's forced win uses them.
    LeftAttack(Direction),
    /// The same, though the move lies on that line too.
    BlockedLoosely(Direction),
    /// The better move blocks the same open three, and after this one the opponent still attacks.
    BlockedWrongSide,
    /// The better move blocks the same open three, and builds more.
    OnlyBlocked,
    /// The reply makes it.
    Allowed(Combination),
    /// The move's own threat drives the opponent to the cell that makes it.
    Provoked(Combination),
    /// The opponent's forced win leads to it.
    AllowedLater(Combination),
    AllowedFours,
    AllowedWin {
        turns: u8,
    },

    // Forcing moves.
    /// It is blocked, and the better move is another threat.
    WrongThreat,
    WastedThreat,
    /// The mover's next move is not expected to be forcing.
    WastedThree,
    /// It is, but the better move still does more.
    EarlyThree,
    /// The reply blocks the move, and is forcing itself.
    BlockAttacks,
    /// The reply blocks the move, and makes an open two.
    BlockBuilds,

    // The initiative.
    AllowedThree(Direction),
    AllowedPreparation(Combination),
    /// The reply ends the open two that the better move makes a three of.
    Waited,
    /// It is not forcing and prepares nothing, unlike the better move.
    GaveUpInitiative,
    /// It only hinders, and the opponent had no threat or combination ready.
    NeedlessDefence,

    // Shape.
    /// It is far from every other mark.
    Strayed,
    /// It makes this many open twos, and the better move more.
    WeakShape {
        twos: u8,
    },
    /// Its open twos can become open threes on fewer cells than the better move's.
    NarrowTwo,
    ClosedThree(Direction),
    /// The reply takes the better move's cell, where lines cross.
    LeftKeyCell,
    /// It lies on this many lines that either player has begun, and the better move on more.
    FewLines {
        lines: u8,
    },
    /// The reply makes this many open twos, and would not after the better move.
    AllowedShape {
        twos: u8,
    },

    // Misère.
    MadeLine,
    RunsOut,

    // Vanishing.
    BlockedFadingLine,
    /// The line ends on the cell that the mover's oldest mark has just left.
    BlockWillVanish,

    // Ultimate: boards won and lost.
    SentToWin(Stake),
    FreedToWin(Stake),
    Freed,
    /// It falls to the opponent a few moves into the expected play.
    LosesBoard(Stake),
    /// The better move takes it.
    LeftBoard(Stake),
    /// The mover takes it a few moves after the better move.
    MissedBoard(Stake),
    AllowedBoards {
        line: Choices,
        turns: u8,
    },

    // Safe cells.
    /// The reply sends the mover to this board, which has none.
    Cramped(Cell),
    CrampedSoon {
        board: Cell,
        turns: u8,
    },
    FewSafeCells {
        board: Cell,
        cells: u8,
    },
    /// The better move leaves the opponent none.
    LeftSafeCell,
    /// It does a few moves later.
    MissedCramp,

    // Poison boards, and boards that matter.
    SentToThreaten(Stake),
    SentToBlock(Cell),
    LeftPoison(Stake),
    MissedPoison(Stake),
    /// It matters more to the opponent than the board that the better move sends them to.
    SentToKeyBoard(Stake),
    TookMinorBoard(Stake),
}

/// What can truly be claimed for the better move.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "remedy-")]
pub enum Remedy {
    /// It is proven to win.
    Wins,
    /// It is proven not to lose.
    Safe,
    Better,
    /// It loses too, but later.
    LastsLonger,

    // Where a line wins.
    /// It blocks the line that was left open.
    Blocks,
    BlocksThree,
    /// It blocks the same open three on another cell.
    BlocksElsewhere,
    BlocksAndBuilds,
    BlocksAndCuts,
    /// It cuts a line that the opponent's attack would use.
    CutsAttack(Direction),
    /// It cuts that line and another, each with two of the opponent's marks or more.
    TakesCrossing,
    BlocksTwo,
    BlocksAndMakesTwo,
    CutsAndMakesTwo,
    MakesWiderTwo,
    MakesFour,
    /// It makes a four while the opponent has an open three, which can be blocked afterwards.
    FourFirst,
    MakesThree(Direction),
    /// It is forcing, and so is the move that is expected to follow it.
    KeepsAttacking,
    Prepares(Combination),
    MakesTwos(u8),
    Builds,
    Hinders,
    BuildsAndHinders,

    // Ultimate.
    Takes(Stake),
    TakesSoon(Stake),
    Saves(Stake),
    Poisons(Stake),
    /// It sends the opponent to this board, which has no safe cell.
    Cramps(Cell),
    CrampsSoon(Cell),
    /// It is a safe cell.
    GivesNothing,
    /// It sends the opponent here, and after the reply the mover has more safe cells.
    KeepsSafeCells(Cell),
    Gives(Stake),
    Frees,
    /// The board matters less to the opponent.
    SendsToLesser(Stake),
    Sends(Cell),
}

impl Fault {
    /// Whether a beginner can see it on the board, so that it is worth saying even in a lost game.
    pub(super) fn is_glaring(self) -> bool {
        matches!(self, Self::LeftLine | Self::LeftThree | Self::MadeLine)
    }
}
