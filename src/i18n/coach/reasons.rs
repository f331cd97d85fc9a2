//! The message for each of the coach's reasons.

use super::voice::MoveVoice;
use crate::coach::{BoardWorth, Combination, Fault, Purpose, Remedy, WinMethod};
use crate::i18n::say;
use crate::rules::keyword::Keyword;
use crate::rules::{Cell, Choices, Direction, LINES};

pub(super) fn purpose(voice: MoveVoice, purpose: Purpose) -> String {
    match purpose {
        Purpose::Completes(line) => say!(voice, "does-complete", line = direction(line)),
        Purpose::Combines(Combination::Fork) => say!(voice, "does-fork"),
        Purpose::Combines(Combination::OpenFour) => say!(voice, "does-open-four"),
        Purpose::Combines(Combination::FourThree) => say!(voice, "does-four-three"),
        Purpose::Combines(it @ Combination::DoubleThree) => {
            say!(voice, "does-double-three", combination = it.keyword())
        }
        Purpose::Blocks => say!(voice, "does-block"),
        Purpose::BlocksAndThreatens => say!(voice, "does-block-and-threaten"),
        Purpose::BlocksOne => say!(voice, "does-block-one"),
        Purpose::Threatens(line) => say!(voice, "does-threaten", line = direction(line)),
        Purpose::ThreatensFirst => say!(voice, "does-threaten-first"),
        Purpose::BlocksThree => say!(voice, "does-block-three"),
        Purpose::BlocksThreeWithThree => say!(voice, "does-block-three-with-three"),
        Purpose::BlocksOneThree => say!(voice, "does-block-one-three"),
        Purpose::OpensThree(line) => say!(voice, "does-open-three", line = direction(line)),
        Purpose::Prevents(it) => say!(voice, "does-prevent", combination = it.keyword()),
        Purpose::Prepares(it) => say!(voice, "does-prepare", combination = it.keyword()),
        Purpose::BuildsUpTo(it) => say!(voice, "does-build-up-to", combination = it.keyword()),
        Purpose::StartsFours => say!(voice, "does-start-fours"),
        Purpose::BuildsAndHinders => say!(voice, "does-build-and-hinder"),
        Purpose::BuildsLines(lines) => say!(voice, "does-build-lines", lines = lines),
        Purpose::Builds { direction: line, marks } => {
            say!(voice, "does-build", line = direction(line), marks = marks)
        }
        Purpose::Hinders { direction: line, marks } => {
            say!(voice, "does-hinder", line = direction(line), marks = marks)
        }
        Purpose::TakesCentre => say!(voice, "does-take-centre"),
        Purpose::TakesCorner => say!(voice, "does-take-corner"),
        Purpose::HasRoom(lines) => say!(voice, "does-have-room", lines = lines),
        Purpose::Waits => say!(voice, "does-wait"),
        Purpose::LastCell => say!(voice, "does-last-cell"),

        Purpose::MakesLine => say!(voice, "does-make-line"),
        Purpose::NoSafeCell => say!(voice, "does-no-safe-cell"),
        Purpose::LeavesNoSafeCell => say!(voice, "does-leave-no-safe-cell"),
        Purpose::OnlySafeCell => say!(voice, "does-only-safe-cell"),
        Purpose::StartsMirror => say!(voice, "does-start-mirror"),
        Purpose::Mirrors => say!(voice, "does-mirror"),
        Purpose::KeepsSafeCells { own, theirs } => {
            say!(voice, "does-keep-safe-cells", own = own, theirs = theirs)
        }

        Purpose::Traps => say!(voice, "does-trap"),
        Purpose::PreparesTrap => say!(voice, "does-prepare-trap"),
        Purpose::ForcesIntoTrap => say!(voice, "does-force-into-trap"),
        Purpose::IgnoresFadingLine => say!(voice, "does-ignore-fading-line"),
        Purpose::Uncovers => say!(voice, "does-uncover"),

        Purpose::CompletesBoards(line) => say!(voice, "does-complete-boards", line = boards(line)),
        Purpose::HeadsFor(line) => say!(voice, "does-head-for", line = boards(line)),
        Purpose::Corners => say!(voice, "does-corner"),
        Purpose::Squeezes => say!(voice, "does-squeeze"),
        Purpose::Takes { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "does-take", board = board, stake = worth, line = line)
        }
        Purpose::TakesNeeded { board, line } => {
            say!(voice, "does-take-needed", board = board.keyword(), line = boards(line))
        }
        Purpose::TakesButFrees(board) => say!(voice, "does-take-but-free", board = board.keyword()),
        Purpose::Trades { taken, given, worth } => {
            let (board, [second, worth, line]) = (taken.keyword(), keywords(given, worth));
            say!(voice, "does-trade", board = board, second = second, stake = worth, line = line)
        }
        Purpose::Saves { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "does-save", board = board, stake = worth, line = line)
        }
        Purpose::Gives { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "does-give", board = board, stake = worth, line = line)
        }
        Purpose::Sacrifices(board) => say!(voice, "does-sacrifice", board = board.keyword()),
        Purpose::MustGive(board) => say!(voice, "does-must-give", board = board.keyword()),
        Purpose::Baits(board) => say!(voice, "does-bait", board = board.keyword()),
        Purpose::SavesButGives { saved, given } => {
            say!(voice, "does-save-but-give", board = saved.keyword(), second = given.keyword())
        }
        Purpose::ThreatensButGives { board, given } => {
            say!(voice, "does-threaten-but-give", board = board.keyword(), second = given.keyword())
        }
        Purpose::Frees => say!(voice, "does-free"),
        Purpose::FreesHarmlessly => say!(voice, "does-free-harmlessly"),
        Purpose::ThreatensGame { board, line } => {
            say!(voice, "does-threaten-game", board = board.keyword(), line = boards(line))
        }
        Purpose::ThreatensBoard { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "does-threaten-board", board = board, stake = worth, line = line)
        }
        Purpose::OnlySafeMove => say!(voice, "does-only-safe-board"),
        Purpose::SteersClear { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "does-steer-clear", board = board, stake = worth, line = line)
        }
        Purpose::SendsToUseless(board) => {
            say!(voice, "does-send-to-useless", board = board.keyword())
        }
        Purpose::SendsToEmpty(board) => say!(voice, "does-send-to-empty", board = board.keyword()),
        Purpose::SendsToBarren(board) => {
            say!(voice, "does-send-to-barren", board = board.keyword())
        }
        Purpose::GainsFoothold(board) => say!(voice, "does-gain-foothold", board = board.keyword()),
        Purpose::Sends(board) => say!(voice, "does-send", board = board.keyword()),
    }
}

pub(super) fn fault(voice: MoveVoice, fault: Fault) -> String {
    match fault {
        Fault::LeftLine => say!(voice, "fault-left-line"),
        Fault::LeftThree => say!(voice, "fault-left-three"),
        Fault::Allowed(it) => say!(voice, "fault-allowed", combination = it.keyword()),
        Fault::Provoked(it) => say!(voice, "fault-provoked", combination = it.keyword()),
        Fault::AllowedLater(it) => {
            say!(voice, "fault-allowed-later", combination = it.keyword())
        }
        Fault::AllowedFours => say!(voice, "fault-allowed-fours"),
        Fault::AllowedWin { turns } => say!(voice, "fault-allowed-win", turns = turns),
        Fault::BlockedWrongSide => say!(voice, "fault-blocked-wrong-side"),
        Fault::WastedThree => say!(voice, "fault-wasted-three"),
        Fault::WastedThreat => say!(voice, "fault-wasted-threat"),
        Fault::AllowedThree(line) => say!(voice, "fault-allowed-three", line = direction(line)),
        Fault::AllowedPreparation(it) => {
            say!(voice, "fault-allowed-preparation", combination = it.keyword())
        }
        Fault::Strayed => say!(voice, "fault-strayed"),

        Fault::MadeLine => say!(voice, "fault-made-line"),
        Fault::RunsOutOfCells => say!(voice, "fault-runs-out"),

        Fault::BlockedFadingLine => say!(voice, "fault-blocked-fading-line"),
        Fault::BlockWillVanish => say!(voice, "fault-block-will-vanish"),

        Fault::SentToWin { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "fault-sent-to-win", board = board, stake = worth, line = line)
        }
        Fault::FreedToWin { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "fault-freed-to-win", board = board, stake = worth, line = line)
        }
        Fault::Freed => say!(voice, "fault-freed"),
        Fault::AllowedBoards { line, turns } => {
            say!(voice, "fault-allowed-boards", line = boards(line), turns = turns)
        }
        Fault::Cramped(board) => say!(voice, "fault-cramped", board = board.keyword()),
        Fault::LosesBoard { board, worth } => {
            let [board, worth, line] = keywords(board, worth);
            say!(voice, "fault-loses-board", board = board, stake = worth, line = line)
        }
        Fault::SentToBlock(board) => say!(voice, "fault-sent-to-block", board = board.keyword()),
        Fault::SentToThreaten(board) => {
            say!(voice, "fault-sent-to-threaten", board = board.keyword())
        }
    }
}

pub(super) fn remedy(voice: MoveVoice, remedy: Remedy) -> String {
    match remedy {
        Remedy::Blocks => say!(voice, "remedy-blocks"),
        Remedy::Wins => say!(voice, "remedy-wins"),
        Remedy::Safe => say!(voice, "remedy-safe"),
        Remedy::GivesNothing => say!(voice, "remedy-gives-nothing"),
        Remedy::Better => say!(voice, "remedy-better"),
        Remedy::LastsLonger => say!(voice, "remedy-lasts-longer"),
    }
}

pub(super) fn win_method(voice: MoveVoice, win_method: WinMethod) -> String {
    match win_method {
        WinMethod::Combination { combination: it, number } => {
            say!(voice, "feat-combination", combination = it.keyword(), number = number)
        }
        WinMethod::Fours(count) => say!(voice, "feat-fours", count = count),
        WinMethod::OpenThree { number } => say!(voice, "feat-open-three", number = number),
        WinMethod::LeftNoSafeCell => say!(voice, "feat-left-no-safe-cell"),
        WinMethod::Trap => say!(voice, "feat-trap"),
        WinMethod::Cornered { number } => say!(voice, "feat-cornered", number = number),
        WinMethod::Boards(line) => say!(voice, "feat-boards", line = boards(line)),
        WinMethod::Defended(count) => say!(voice, "feat-defended", count = count),
        WinMethod::Spotted => say!(voice, "feat-spotted"),
        WinMethod::StayedSafe => say!(voice, "feat-stayed-safe"),
    }
}

/// The keywords for a small board, what it is worth, and the line of boards that makes it so.
fn keywords(board: Cell, worth: BoardWorth) -> [&'static str; 3] {
    [board.keyword(), worth.into(), worth.line().map_or("diagonal", boards)]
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
