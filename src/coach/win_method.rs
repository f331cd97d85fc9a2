//! What the winner of a game did well, read off its moves with no search.

use strum::IntoStaticStr;

use super::play::Play;
use super::tactics::{self, BestPlay, MoveRole};
use super::{Combination, FactKind, Purpose, has_fact};
use crate::rules::{Choices, Move, Position};

/// How a game was won. Each `number` is a move's, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[cfg_attr(test, derive(strum::EnumIter))]
#[strum(serialize_all = "kebab-case", prefix = "feat-")]
pub enum WinMethod {
    /// It began the run of threats that ended the game.
    Combination {
        combination: Combination,
        number: usize,
    },
    /// This many fours in a row, each of which had to be blocked.
    Fours(usize),
    /// An open three that became an open four.
    OpenThree {
        number: usize,
    },
    LeftNoSafeCell,
    /// A line on the cell that the loser's oldest mark had to leave.
    Trap,
    /// In Ultimate, every reply led to the last board.
    Cornered {
        number: usize,
    },
    Boards(Choices),
    /// They blocked this many lines before completing their own.
    Defended(usize),
    /// They completed a line that the loser left open.
    Spotted,
    /// In misère, the loser made a line with no need to.
    StayedSafe,
}

/// How the game was won, or `None` if it was not.
pub fn win_method(start: &Position, moves: &[Move]) -> Option<WinMethod> {
    let plays = Play::along(start, moves);
    let last = plays.last()?;
    let winner = last.after.outcome()?.winner()?;
    let own = || plays.iter().zip(1..plays.len() + 1).filter(|(play, _)| play.mover() == winner);
    let purpose =
        |play: &Play| tactics::of(play).purpose(MoveRole::Played, BestPlay::default()).reason;
    let has = |play: &Play, kind| has_fact(&play.before, play.mv, kind);

    let lead_up = || own().rev().filter(|(play, _)| !play.wins());
    match (lead_up().next().map(|(play, number)| (purpose(play), number)), purpose(last)) {
        (Some((Purpose::LeaveNoSafeCell, _)), _) => return Some(WinMethod::LeftNoSafeCell),
        _ if !last.wins() => return Some(WinMethod::StayedSafe),
        (Some((Purpose::Trap, _)), _) => return Some(WinMethod::Trap),
        (Some((Purpose::Corner, number)), _) => return Some(WinMethod::Cornered { number }),
        (_, Purpose::CompleteBoards(line)) => return Some(WinMethod::Boards(line)),
        _ => {}
    }

    let threatens = |(play, _): &(&Play, usize)| has(play, FactKind::Threatens);
    let forces = |it: &(&Play, usize)| threatens(it) || has(it.0, FactKind::OpenThree);
    let attack: Vec<_> =
        lead_up().take_while(forces).map(|(play, number)| (purpose(play), number)).collect();
    let fours = lead_up().take_while(threatens).count();
    let blow = attack.iter().find_map(|&(purpose, number)| match purpose {
        Purpose::Combine(Combination::OpenFour) => None,
        Purpose::Combine(combination) => Some(WinMethod::Combination { combination, number }),
        _ => None,
    });
    let blocks = own().filter(|(it, _)| has(it, FactKind::Blocks) || has(it, FactKind::Guards));
    Some(match (blow, attack.as_slice(), blocks.count()) {
        (Some(blow), ..) => blow,
        _ if fours >= 3 => WinMethod::Fours(fours),
        (_, &[(Purpose::Combine(_), _), (Purpose::OpenThree(_), number), ..], _) => {
            WinMethod::OpenThree { number }
        }
        (_, &[(Purpose::Combine(combination), number), ..], _) => {
            WinMethod::Combination { combination, number }
        }
        (.., 0) => WinMethod::Spotted,
        (.., blocks) => WinMethod::Defended(blocks),
    })
}
