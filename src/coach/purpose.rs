//! Everything that the coach can say for a move, in each game's own terms.
//!
//! A variant's name is the id of its message: `Purpose::TakeCentre` says `does-take-centre`.

use strum::{IntoStaticStr, VariantArray};

use super::{BoardWorth, Stake};
use crate::rules::{Cell, Choices, Direction};

/// One mark that one block cannot answer. The names are gomoku's: a four wins with one more mark, and an
/// open three becomes an open four with one more.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Combination {
    DoubleThree,
    FourThree,
    /// Two lines that each need one mark.
    Fork,
    /// In renju, a four of White's that Black could block only on a forbidden point.
    ForbiddenBlock,
    /// One line with two cells that complete it.
    OpenFour,
}

/// What a move is for. Unless it speaks of a proven win, each is read off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "does-")]
pub enum Purpose {
    Complete(Direction),
    Combine(Combination),
    Block,
    BlockAndThreaten,
    /// The opponent had two cells that win.
    BlockOne,
    /// The cell that wins for the opponent is forbidden to the mover.
    CannotBlock,
    Threaten(Direction),
    /// The opponent had a fork ready, and must block instead.
    ThreatenFirst,
    BlockThree,
    BlockThreeWithThree,
    BlockOneThree,
    OpenThree(Direction),
    Prevent(Combination),
    Prepare(Combination),
    /// It begins a proven win that leads to this.
    BuildUpTo(Combination),
    /// It begins a proven win in which every move is a four.
    StartFours,
    BuildAndHinder,
    BuildLines(u8),
    /// A line that has room to be completed now holds this many marks.
    Build {
        direction: Direction,
        marks: u8,
    },
    /// It takes room from a line that holds this many of the opponent's.
    Hinder {
        direction: Direction,
        marks: u8,
    },
    TakeCentre,
    TakeCorner,
    /// It lies on this many lines that can still be completed.
    HaveRoom(u8),
    /// It lies on none.
    Wait,
    LastCell,

    // Misère.
    MakeLine,
    /// It makes a line, as any move would.
    NoSafeCell,
    LeaveNoSafeCell,
    OnlySafeCell,
    StartMirror,
    Mirror,
    KeepSafeCells {
        own: u8,
        theirs: u8,
    },

    // Vanishing.
    /// The cell that completes its line holds the opponent's oldest mark.
    Trap,
    /// It begins a proven win that ends so.
    PrepareTrap,
    /// The same, with a threat.
    ForceIntoTrap,
    /// The opponent's two in a row includes their oldest mark.
    IgnoreFadingLine,
    /// The mover's oldest mark was all that blocked a line.
    Uncover,

    // Ultimate.
    CompleteBoards(Choices),
    /// It begins a proven win, which in the play expected ends on this line.
    HeadFor(Choices),
    /// Every reply lets the mover win the game.
    Corner,
    /// The opponent is sent to this board, which has no safe cell.
    Squeeze(Cell),
    Take(Stake),
    /// The `last` board of the same line would now win the game.
    TakeSecond {
        board: Cell,
        last: Cell,
    },
    TakeNeeded {
        board: Cell,
        line: Choices,
    },
    TakeButFree(Cell),
    Trade {
        taken: Cell,
        given: Stake,
    },
    Save(Stake),
    Give(Stake),
    /// It gives a board that matters, and the search finds it no mistake.
    Sacrifice(Stake),
    /// Every move gives a board.
    MustGive(Cell),
    /// In the play expected, the opponent takes the board and the mover takes one in turn.
    Bait(Cell),
    /// It blocks one board, and gives another.
    SaveButGive {
        saved: Cell,
        given: Cell,
    },
    /// It makes two in a row in one board, and gives another.
    ThreatenButGive {
        board: Cell,
        given: Cell,
    },
    /// The opponent could take the board, and in the play expected does not.
    Offer(Cell),
    /// Taking the board would lose the game at once.
    Decoy(Cell),
    Free,
    /// It gives a free choice, with no board to be won.
    FreeHarmlessly,
    /// With the next mark there, the mover would win the board and with it the game.
    ThreatenGame {
        board: Cell,
        line: Choices,
    },
    /// It makes the board poison.
    ThreatenBoard(Stake),
    /// The opponent can no longer win the board, which mattered to them.
    ShutOut(Stake),
    /// The mover's first mark in the centre board, while it lies in four lines of theirs.
    ClaimCentre,
    /// No other move gives neither a board nor a free choice.
    OnlySafeBoard,
    /// Another move would have let the opponent win this board.
    SteerClear(Stake),
    SendToUseless(Cell),
    SendToEmpty(Cell),
    /// The opponent cannot even make two in a row there.
    SendToBarren(Cell),
    /// The first mark of the mover's in a board that has room for a line of theirs.
    GainFoothold(Cell),
    Send(Cell),
}

impl Purpose {
    /// Whether it is too minor to say of a move that was played. A hint says it all the same.
    pub(super) fn is_quiet(self) -> bool {
        matches!(
            self,
            Self::BuildAndHinder
                | Self::BuildLines(_)
                | Self::Build { .. }
                | Self::Hinder { .. }
                | Self::TakeCentre
                | Self::TakeCorner
                | Self::HaveRoom(_)
                | Self::Wait
                | Self::LastCell
                | Self::StartMirror
                | Self::KeepSafeCells { .. }
                | Self::FreeHarmlessly
                | Self::Offer(_)
                | Self::OnlySafeBoard
                | Self::SteerClear(_)
                | Self::SendToUseless(_)
                | Self::SendToEmpty(_)
                | Self::SendToBarren(_)
                | Self::GainFoothold(_)
                | Self::Send(_)
        )
    }

    /// Whether it admits that the move gives something away.
    pub fn concedes(self) -> bool {
        matches!(
            self,
            Self::Trade { .. }
                | Self::TakeButFree(_)
                | Self::Give(_)
                | Self::Sacrifice(_)
                | Self::MustGive(_)
                | Self::SaveButGive { .. }
                | Self::ThreatenButGive { .. }
                | Self::Free
        )
    }

    /// Whether it says by itself how the game will end.
    pub(super) fn is_final(self) -> bool {
        matches!(
            self,
            Self::Complete(_)
                | Self::CompleteBoards(_)
                | Self::Combine(
                    Combination::Fork | Combination::ForbiddenBlock | Combination::OpenFour
                )
                | Self::BlockOne
                | Self::CannotBlock
                | Self::MakeLine
                | Self::NoSafeCell
                | Self::LeaveNoSafeCell
                | Self::Trap
                | Self::Uncover
                | Self::Corner
                | Self::Give(Stake { worth: BoardWorth::Last(_), .. })
        )
    }
}
