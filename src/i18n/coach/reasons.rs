//! The id and the arguments of the message for each of the coach's reasons.

use fluent_bundle::FluentArgs;

use crate::coach::{Combination, Fault, Purpose, Remedy, Stake, WinMethod};
use crate::rules::keyword::Keyword;
use crate::rules::{Choices, Direction, LINES};

/// Something that the coach has a message for. It converts into that message's id.
pub trait Reason: Copy + Into<&'static str> {
    fn id(self) -> &'static str {
        self.into()
    }

    /// Sets what the message needs, besides who is who.
    fn set_arguments(self, _arguments: &mut FluentArgs) {}
}

impl Reason for Remedy {
    fn set_arguments(self, arguments: &mut FluentArgs) {
        use Remedy::*;
        match self {
            MakesThree(line) | CutsAttack(line) => arguments.set("line", direction(line)),
            Prepares(it) => arguments.set("combination", it.keyword()),
            MakesTwos(twos) => arguments.set("twos", twos),
            Takes(it) | TakesSoon(it) | Saves(it) | Poisons(it) | Gives(it) | SendsToLesser(it) => {
                set_stake(arguments, "board", it)
            }
            Cramps(it) | CrampsSoon(it) | KeepsSafeCells(it) | Sends(it) => {
                arguments.set("board", it.keyword())
            }
            _ => {}
        }
    }
}

impl Reason for Purpose {
    fn id(self) -> &'static str {
        match self {
            Self::Combine(Combination::Fork) => "does-fork",
            Self::Combine(Combination::ForbiddenBlock) => "does-forbidden-block",
            Self::Combine(Combination::OpenFour) => "does-open-four",
            Self::Combine(Combination::FourThree) => "does-four-three",
            Self::Combine(Combination::DoubleThree) => "does-double-three",
            _ => self.into(),
        }
    }

    fn set_arguments(self, arguments: &mut FluentArgs) {
        use Purpose::*;
        match self {
            Complete(line) | Threaten(line) | OpenThree(line) => {
                arguments.set("line", direction(line))
            }
            Combine(it) | Prevent(it) | Prepare(it) | BuildUpTo(it) => {
                arguments.set("combination", it.keyword())
            }
            BuildLines(lines) | HaveRoom(lines) => arguments.set("lines", lines),
            Build { direction: line, marks } | Hinder { direction: line, marks } => {
                arguments.set("line", direction(line));
                arguments.set("marks", marks);
            }
            KeepSafeCells { own, theirs } => {
                arguments.set("own", own);
                arguments.set("theirs", theirs);
            }
            CompleteBoards(line) | HeadFor(line) => arguments.set("line", boards(line)),
            Take(it) | Save(it) | Give(it) | Sacrifice(it) | ThreatenBoard(it) | ShutOut(it)
            | SteerClear(it) => set_stake(arguments, "board", it),
            Trade { taken, given } => {
                arguments.set("board", taken.keyword());
                set_stake(arguments, "second", given);
            }
            TakeNeeded { board, line } | ThreatenGame { board, line } => {
                arguments.set("board", board.keyword());
                arguments.set("line", boards(line));
            }
            TakeSecond { board, last: given }
            | SaveButGive { saved: board, given }
            | ThreatenButGive { board, given } => {
                arguments.set("board", board.keyword());
                arguments.set("second", given.keyword());
            }
            TakeButFree(it) | Squeeze(it) | Offer(it) | Decoy(it) | MustGive(it) | Bait(it)
            | SendToUseless(it) | SendToEmpty(it) | SendToBarren(it) | GainFoothold(it)
            | Send(it) => arguments.set("board", it.keyword()),
            _ => {}
        }
    }
}

impl Reason for Fault {
    fn set_arguments(self, arguments: &mut FluentArgs) {
        use Fault::*;
        match self {
            Allowed(it) | Provoked(it) | AllowedLater(it) | AllowedPreparation(it) => {
                arguments.set("combination", it.keyword())
            }
            AllowedWin { turns } => arguments.set("turns", turns),
            WeakShape { twos } | AllowedShape { twos } => arguments.set("twos", twos),
            FewLines { lines } => arguments.set("lines", lines),
            AllowedThree(line)
            | LeftTwo(line)
            | LeftAttack(line)
            | BlockedLoosely(line)
            | AllowedWinningFour(line)
            | AllowedWinningThree(line)
            | ClosedThree(line) => arguments.set("line", direction(line)),
            SentToWin(it) | FreedToWin(it) | LosesBoard(it) | LeftBoard(it) | MissedBoard(it)
            | SentToThreaten(it) | LeftPoison(it) | MissedPoison(it) | SentToKeyBoard(it)
            | TookMinorBoard(it) => set_stake(arguments, "board", it),
            AllowedBoards { line, turns } => {
                arguments.set("line", boards(line));
                arguments.set("turns", turns);
            }
            CrampedSoon { board, turns } => {
                arguments.set("board", board.keyword());
                arguments.set("turns", turns);
            }
            FewSafeCells { board, cells } => {
                arguments.set("board", board.keyword());
                arguments.set("cells", cells);
            }
            Cramped(it) | SentToBlock(it) => arguments.set("board", it.keyword()),
            _ => {}
        }
    }
}

impl Reason for WinMethod {
    fn set_arguments(self, arguments: &mut FluentArgs) {
        match self {
            Self::Combination { combination, number } => {
                arguments.set("combination", combination.keyword());
                arguments.set("number", number);
            }
            Self::Fours(count) | Self::Defended(count) => arguments.set("count", count),
            Self::OpenThree { number } | Self::Cornered { number } => {
                arguments.set("number", number)
            }
            Self::Boards(line) => arguments.set("line", boards(line)),
            _ => {}
        }
    }
}

/// Sets a small board under `name`, its worth, the line of boards that gives it that worth, and in
/// how many open lines it lies.
fn set_stake(arguments: &mut FluentArgs, name: &'static str, Stake { board, worth, lines }: Stake) {
    arguments.set(name, board.keyword());
    arguments.set("lines", lines);
    arguments.set("stake", <&str>::from(worth));
    arguments.set("line", worth.line().map_or("diagonal", boards));
}

/// A direction, for `the-line` to select on.
fn direction(direction: Direction) -> &'static str {
    match direction {
        Direction::Row => "row",
        Direction::Column => "column",
        Direction::Diagonal => "diagonal",
    }
}

/// One of the eight lines of boards, for `the-line` to select on.
fn boards(line: Choices) -> &'static str {
    const STRAIGHT: [&str; 6] =
        ["top-row", "middle-row", "bottom-row", "left-column", "middle-column", "right-column"];
    let named = LINES.into_iter().zip(STRAIGHT).find(|&(it, _)| it == line);
    named.map_or("diagonal", |(_, name)| name)
}
