//! Everything that the coach can say for a move or against it, in each game's own terms.

use strum::{IntoStaticStr, VariantArray};

use crate::rules::{Cell, Choices, Direction};

/// Two threats made with one mark. The names are gomoku's: a four wins with one more mark, and an
/// open three becomes an open four with one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Combination {
    DoubleThree,
    FourThree,
    /// Two lines that each need one mark.
    Fork,
    /// One line with two cells that complete it.
    OpenFour,
}

/// What one of Ultimate's small boards is worth to a player.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum BoardWorth {
    /// It lies in no line of boards that they can still complete.
    Nothing,
    First,
    /// They hold one other board of this line, and the third is open.
    Second(Choices),
    /// They hold both other boards of this line.
    Last(Choices),
}

impl BoardWorth {
    pub fn line(self) -> Option<Choices> {
        match self {
            Self::Nothing | Self::First => None,
            Self::Second(line) | Self::Last(line) => Some(line),
        }
    }

    pub(super) fn rank(self) -> u8 {
        match self {
            Self::Nothing => 0,
            Self::First => 1,
            Self::Second(_) => 2,
            Self::Last(_) => 3,
        }
    }
}

/// What a move is for. Unless it speaks of a proven win, each is read off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Completes(Direction),
    Combines(Combination),
    Blocks,
    BlocksAndThreatens,
    /// The opponent had two cells that win.
    BlocksOne,
    Threatens(Direction),
    /// The opponent had a fork ready, and must block instead.
    ThreatensFirst,
    BlocksThree,
    BlocksThreeWithThree,
    BlocksOneThree,
    OpensThree(Direction),
    Prevents(Combination),
    Prepares(Combination),
    /// It begins a proven win that leads to this.
    BuildsUpTo(Combination),
    /// It begins a proven win in which every move is a four.
    StartsFours,
    BuildsAndHinders,
    BuildsLines(u8),
    /// A line that has room to be completed now holds this many marks.
    Builds {
        direction: Direction,
        marks: u8,
    },
    /// It takes room from a line that holds this many of the opponent's.
    Hinders {
        direction: Direction,
        marks: u8,
    },
    TakesCentre,
    TakesCorner,
    /// It lies on this many lines that can still be completed.
    HasRoom(u8),
    /// It lies on none.
    Waits,
    LastCell,

    // Misère.
    MakesLine,
    /// It makes a line, as any move would.
    NoSafeCell,
    LeavesNoSafeCell,
    OnlySafeCell,
    StartsMirror,
    Mirrors,
    KeepsSafeCells {
        own: u8,
        theirs: u8,
    },

    // Vanishing.
    /// The cell that completes its line holds the opponent's oldest mark.
    Traps,
    /// It begins a proven win that ends so.
    PreparesTrap,
    /// The same, with a threat.
    ForcesIntoTrap,
    /// The opponent's two in a row includes their oldest mark.
    IgnoresFadingLine,
    /// The mover's oldest mark was all that blocked a line.
    Uncovers,

    // Ultimate.
    CompletesBoards(Choices),
    /// It begins a proven win, which in the play expected ends on this line.
    HeadsFor(Choices),
    /// Every reply lets the mover win the game.
    Corners,
    /// Every reply lets the mover win a board.
    Squeezes,
    Takes {
        board: Cell,
        worth: BoardWorth,
    },
    TakesNeeded {
        board: Cell,
        line: Choices,
    },
    TakesButFrees(Cell),
    Trades {
        taken: Cell,
        given: Cell,
        worth: BoardWorth,
    },
    Saves {
        board: Cell,
        worth: BoardWorth,
    },
    Gives {
        board: Cell,
        worth: BoardWorth,
    },
    /// It gives a board that is worth having, and the search still prefers it.
    Sacrifices(Cell),
    /// Every move gives a board.
    MustGive(Cell),
    /// If the opponent takes the board, the mover can take one in turn.
    Baits(Cell),
    /// It blocks one board, and gives another.
    SavesButGives {
        saved: Cell,
        given: Cell,
    },
    /// It makes two in a row in one board, and gives another.
    ThreatensButGives {
        board: Cell,
        given: Cell,
    },
    Frees,
    /// It gives a free choice, with no board to be won.
    FreesHarmlessly,
    /// With the next mark there, the mover would win the board and with it the game.
    ThreatensGame {
        board: Cell,
        line: Choices,
    },
    ThreatensBoard {
        board: Cell,
        worth: BoardWorth,
    },
    /// No other move gives neither a board nor a free choice.
    OnlySafeMove,
    /// Another move would have let the opponent win this board.
    SteersClear {
        board: Cell,
        worth: BoardWorth,
    },
    SendsToUseless(Cell),
    SendsToEmpty(Cell),
    /// The opponent cannot even make two in a row there.
    SendsToBarren(Cell),
    /// The first mark of the mover's in a board that has room for a line of theirs.
    GainsFoothold(Cell),
    Sends(Cell),
}

impl Purpose {
    /// Whether it is worth saying only as a hint, which must say something.
    pub(super) fn is_quiet(self) -> bool {
        matches!(
            self,
            Self::BuildsAndHinders
                | Self::BuildsLines(_)
                | Self::Builds { .. }
                | Self::Hinders { .. }
                | Self::TakesCentre
                | Self::TakesCorner
                | Self::HasRoom(_)
                | Self::Waits
                | Self::LastCell
                | Self::StartsMirror
                | Self::KeepsSafeCells { .. }
                | Self::FreesHarmlessly
                | Self::ThreatensBoard { .. }
                | Self::OnlySafeMove
                | Self::SteersClear { .. }
                | Self::SendsToUseless(_)
                | Self::SendsToEmpty(_)
                | Self::SendsToBarren(_)
                | Self::GainsFoothold(_)
                | Self::Sends(_)
        )
    }

    /// Whether it owns up to a cost.
    pub fn concedes(self) -> bool {
        matches!(
            self,
            Self::Trades { .. }
                | Self::TakesButFrees(_)
                | Self::Gives { .. }
                | Self::Sacrifices(_)
                | Self::MustGive(_)
                | Self::SavesButGives { .. }
                | Self::ThreatensButGives { .. }
                | Self::Frees
        )
    }

    /// Whether it says by itself how the game will end.
    pub(super) fn is_final(self) -> bool {
        matches!(
            self,
            Self::Completes(_)
                | Self::CompletesBoards(_)
                | Self::Combines(Combination::Fork | Combination::OpenFour)
                | Self::BlocksOne
                | Self::MakesLine
                | Self::NoSafeCell
                | Self::LeavesNoSafeCell
                | Self::Traps
                | Self::Uncovers
                | Self::Corners
                | Self::Gives { worth: BoardWorth::Last(_), .. }
        )
    }
}

/// What is wrong with a move. `turns` counts the opponent's moves in a proven win.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    LeftLine,
    LeftThree,
    /// The opponent's next move makes it.
    Allowed(Combination),
    /// The move's own threat drives the opponent to the cell that makes it.
    Provoked(Combination),
    /// The opponent's forced win leads to it.
    AllowedLater(Combination),
    AllowedFours,
    AllowedWin {
        turns: u8,
    },
    /// It blocks an open three, where a block elsewhere would have held.
    BlockedWrongSide,
    WastedThreat,
    WastedThree,
    AllowedThree(Direction),
    AllowedPreparation(Combination),
    /// It is far from every other mark.
    Strayed,

    // Misère.
    MadeLine,
    RunsOutOfCells,

    // Vanishing.
    BlockedFadingLine,
    /// The line ends on the cell that the mover's oldest mark has just left.
    BlockWillVanish,

    // Ultimate.
    SentToWin {
        board: Cell,
        worth: BoardWorth,
    },
    FreedToWin {
        board: Cell,
        worth: BoardWorth,
    },
    Freed,
    AllowedBoards {
        line: Choices,
        turns: u8,
    },
    /// After the reply, every move gives a board or a free choice.
    Cramped(Cell),
    /// It falls to the opponent a few moves into the expected play.
    LosesBoard {
        board: Cell,
        worth: BoardWorth,
    },
    SentToBlock(Cell),
    SentToThreaten(Cell),
}

impl Fault {
    /// Whether a plain merit of the better move would explain more.
    pub(super) fn is_slight(self) -> bool {
        matches!(
            self,
            Self::AllowedThree(_)
                | Self::AllowedPreparation(_)
                | Self::WastedThree
                | Self::Strayed
                | Self::SentToBlock(_)
                | Self::SentToThreaten(_)
        )
    }

    /// Whether a beginner can see it on the board, so that it is worth saying even in a lost game.
    pub(super) fn is_glaring(self) -> bool {
        matches!(self, Self::LeftLine | Self::LeftThree | Self::MadeLine)
    }
}
