//! The message for each of the coach's reasons.

use super::voice::Scene;
use crate::coach::{Combination, Fault, Feat, Purpose, Remedy, Stake};
use crate::i18n::say;
use crate::rules::keyword::Keyword;
use crate::rules::{Cell, Choices, Direction, LINES};

pub(super) fn purpose(scene: Scene, purpose: Purpose) -> String {
    match purpose {
        Purpose::Completes(line) => say!(scene, "does-complete", line = direction(line)),
        Purpose::Combines(Combination::Fork) => say!(scene, "does-fork"),
        Purpose::Combines(Combination::OpenFour) => say!(scene, "does-open-four"),
        Purpose::Combines(Combination::FourThree) => say!(scene, "does-four-three"),
        Purpose::Combines(it @ Combination::DoubleThree) => {
            say!(scene, "does-double-three", combination = it.keyword())
        }
        Purpose::Blocks => say!(scene, "does-block"),
        Purpose::BlocksAndThreatens => say!(scene, "does-block-and-threaten"),
        Purpose::BlocksOne => say!(scene, "does-block-one"),
        Purpose::Threatens(line) => say!(scene, "does-threaten", line = direction(line)),
        Purpose::ThreatensFirst => say!(scene, "does-threaten-first"),
        Purpose::BlocksThree => say!(scene, "does-block-three"),
        Purpose::BlocksThreeWithThree => say!(scene, "does-block-three-with-three"),
        Purpose::BlocksOneThree => say!(scene, "does-block-one-three"),
        Purpose::OpensThree(line) => say!(scene, "does-open-three", line = direction(line)),
        Purpose::Prevents(it) => say!(scene, "does-prevent", combination = it.keyword()),
        Purpose::Prepares(it) => say!(scene, "does-prepare", combination = it.keyword()),
        Purpose::BuildsUpTo(it) => say!(scene, "does-build-up-to", combination = it.keyword()),
        Purpose::StartsFours => say!(scene, "does-start-fours"),
        Purpose::BuildsAndHinders => say!(scene, "does-build-and-hinder"),
        Purpose::BuildsLines(lines) => say!(scene, "does-build-lines", lines = lines),
        Purpose::Builds { direction: line, marks } => {
            say!(scene, "does-build", line = direction(line), marks = marks)
        }
        Purpose::Hinders { direction: line, marks } => {
            say!(scene, "does-hinder", line = direction(line), marks = marks)
        }
        Purpose::TakesCentre => say!(scene, "does-take-centre"),
        Purpose::TakesCorner => say!(scene, "does-take-corner"),
        Purpose::HasRoom(lines) => say!(scene, "does-have-room", lines = lines),
        Purpose::Waits => say!(scene, "does-wait"),
        Purpose::LastCell => say!(scene, "does-last-cell"),

        Purpose::MakesLine => say!(scene, "does-make-line"),
        Purpose::NoSafeCell => say!(scene, "does-no-safe-cell"),
        Purpose::LeavesNoSafeCell => say!(scene, "does-leave-no-safe-cell"),
        Purpose::OnlySafeCell => say!(scene, "does-only-safe-cell"),
        Purpose::StartsMirror => say!(scene, "does-start-mirror"),
        Purpose::Mirrors => say!(scene, "does-mirror"),
        Purpose::KeepsSafeCells { own, theirs } => {
            say!(scene, "does-keep-safe-cells", own = own, theirs = theirs)
        }

        Purpose::Traps => say!(scene, "does-trap"),
        Purpose::PreparesTrap => say!(scene, "does-prepare-trap"),
        Purpose::ForcesIntoTrap => say!(scene, "does-force-into-trap"),
        Purpose::IgnoresFadingLine => say!(scene, "does-ignore-fading-line"),
        Purpose::Uncovers => say!(scene, "does-uncover"),

        Purpose::CompletesBoards(line) => say!(scene, "does-complete-boards", line = boards(line)),
        Purpose::HeadsFor(line) => say!(scene, "does-head-for", line = boards(line)),
        Purpose::Corners => say!(scene, "does-corner"),
        Purpose::Squeezes => say!(scene, "does-squeeze"),
        Purpose::Takes { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "does-take", board = board, stake = stake, line = line)
        }
        Purpose::TakesNeeded { board, line } => {
            say!(scene, "does-take-needed", board = board.keyword(), line = boards(line))
        }
        Purpose::TakesButFrees(board) => say!(scene, "does-take-but-free", board = board.keyword()),
        Purpose::Trades { taken, given, stake } => {
            let (board, [second, stake, line]) = (taken.keyword(), keywords(given, stake));
            say!(scene, "does-trade", board = board, second = second, stake = stake, line = line)
        }
        Purpose::Saves { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "does-save", board = board, stake = stake, line = line)
        }
        Purpose::Gives { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "does-give", board = board, stake = stake, line = line)
        }
        Purpose::Sacrifices(board) => say!(scene, "does-sacrifice", board = board.keyword()),
        Purpose::MustGive(board) => say!(scene, "does-must-give", board = board.keyword()),
        Purpose::Baits(board) => say!(scene, "does-bait", board = board.keyword()),
        Purpose::SavesButGives { saved, given } => {
            say!(scene, "does-save-but-give", board = saved.keyword(), second = given.keyword())
        }
        Purpose::ThreatensButGives { board, given } => {
            say!(scene, "does-threaten-but-give", board = board.keyword(), second = given.keyword())
        }
        Purpose::Frees => say!(scene, "does-free"),
        Purpose::FreesHarmlessly => say!(scene, "does-free-harmlessly"),
        Purpose::ThreatensGame { board, line } => {
            say!(scene, "does-threaten-game", board = board.keyword(), line = boards(line))
        }
        Purpose::ThreatensBoard { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "does-threaten-board", board = board, stake = stake, line = line)
        }
        Purpose::OnlySafeMove => say!(scene, "does-only-safe-board"),
        Purpose::SteersClear { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "does-steer-clear", board = board, stake = stake, line = line)
        }
        Purpose::SendsToUseless(board) => {
            say!(scene, "does-send-to-useless", board = board.keyword())
        }
        Purpose::SendsToEmpty(board) => say!(scene, "does-send-to-empty", board = board.keyword()),
        Purpose::SendsToBarren(board) => {
            say!(scene, "does-send-to-barren", board = board.keyword())
        }
        Purpose::GainsFoothold(board) => say!(scene, "does-gain-foothold", board = board.keyword()),
        Purpose::Sends(board) => say!(scene, "does-send", board = board.keyword()),
    }
}

pub(super) fn fault(scene: Scene, fault: Fault) -> String {
    match fault {
        Fault::LeftLine => say!(scene, "fault-left-line"),
        Fault::LeftThree => say!(scene, "fault-left-three"),
        Fault::Allowed(it) => say!(scene, "fault-allowed", combination = it.keyword()),
        Fault::Provoked(it) => say!(scene, "fault-provoked", combination = it.keyword()),
        Fault::AllowedLater(it) => {
            say!(scene, "fault-allowed-later", combination = it.keyword())
        }
        Fault::AllowedFours => say!(scene, "fault-allowed-fours"),
        Fault::AllowedWin { turns } => say!(scene, "fault-allowed-win", turns = turns),
        Fault::BlockedWrongSide => say!(scene, "fault-blocked-wrong-side"),
        Fault::WastedThree => say!(scene, "fault-wasted-three"),
        Fault::WastedThreat => say!(scene, "fault-wasted-threat"),
        Fault::AllowedThree(line) => say!(scene, "fault-allowed-three", line = direction(line)),
        Fault::AllowedPreparation(it) => {
            say!(scene, "fault-allowed-preparation", combination = it.keyword())
        }
        Fault::Strayed => say!(scene, "fault-strayed"),

        Fault::MadeLine => say!(scene, "fault-made-line"),
        Fault::RunsOutOfCells => say!(scene, "fault-runs-out"),

        Fault::BlockedFadingLine => say!(scene, "fault-blocked-fading-line"),
        Fault::BlockWillVanish => say!(scene, "fault-block-will-vanish"),

        Fault::SentToWin { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "fault-sent-to-win", board = board, stake = stake, line = line)
        }
        Fault::FreedToWin { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "fault-freed-to-win", board = board, stake = stake, line = line)
        }
        Fault::Freed => say!(scene, "fault-freed"),
        Fault::AllowedBoards { line, turns } => {
            say!(scene, "fault-allowed-boards", line = boards(line), turns = turns)
        }
        Fault::Cramped(board) => say!(scene, "fault-cramped", board = board.keyword()),
        Fault::LosesBoard { board, stake } => {
            let [board, stake, line] = keywords(board, stake);
            say!(scene, "fault-loses-board", board = board, stake = stake, line = line)
        }
        Fault::SentToBlock(board) => say!(scene, "fault-sent-to-block", board = board.keyword()),
        Fault::SentToThreaten(board) => {
            say!(scene, "fault-sent-to-threaten", board = board.keyword())
        }
    }
}

pub(super) fn remedy(scene: Scene, remedy: Remedy) -> String {
    match remedy {
        Remedy::Blocks => say!(scene, "remedy-blocks"),
        Remedy::Wins => say!(scene, "remedy-wins"),
        Remedy::Safe => say!(scene, "remedy-safe"),
        Remedy::GivesNothing => say!(scene, "remedy-gives-nothing"),
        Remedy::Better => say!(scene, "remedy-better"),
        Remedy::LastsLonger => say!(scene, "remedy-lasts-longer"),
    }
}

pub(super) fn feat(scene: Scene, feat: Feat) -> String {
    match feat {
        Feat::Combination { combination: it, number } => {
            say!(scene, "feat-combination", combination = it.keyword(), number = number)
        }
        Feat::Fours(count) => say!(scene, "feat-fours", count = count),
        Feat::OpenThree { number } => say!(scene, "feat-open-three", number = number),
        Feat::LeftNoSafeCell => say!(scene, "feat-left-no-safe-cell"),
        Feat::Trap => say!(scene, "feat-trap"),
        Feat::Cornered { number } => say!(scene, "feat-cornered", number = number),
        Feat::Boards(line) => say!(scene, "feat-boards", line = boards(line)),
        Feat::Defended(count) => say!(scene, "feat-defended", count = count),
        Feat::Spotted => say!(scene, "feat-spotted"),
        Feat::StayedSafe => say!(scene, "feat-stayed-safe"),
    }
}

/// The keywords for a small board, what it is worth, and the line of boards that makes it so.
fn keywords(board: Cell, stake: Stake) -> [&'static str; 3] {
    [board.keyword(), stake.into(), stake.line().map_or("diagonal", boards)]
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
