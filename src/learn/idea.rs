//! The ideas that a hint can give.

use strum::IntoStaticStr;

/// What to look for. It never names a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "idea-")]
pub enum Idea {
    // Where a line wins.
    Complete,
    Block,
    Fork,
    Threaten,
    FourThree,
    DoubleThree,
    OpenThree,
    BlockThree,
    Prevent,
    Prepare,
    // Renju.
    TrapBlack,
    EscapeTrap,
    // Ultimate.
    MatchTheBoard,
    LastBoard,
    TakeBoard,
    MakePoison,
    CurePoison,
    Corner,
    SteerClear,
    DenyFreeChoice,
    GiveBoard,
    GiveLeast,
    FreeHarmlessly,
    // Misère.
    TakeTheirCell,
    KeepSafeCells,
    // Vanishing.
    Trap,
    WatchTheOldest,
    /// For a strong move with no plain reason.
    LookAhead,
}
