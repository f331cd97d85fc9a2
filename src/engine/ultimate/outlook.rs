//! How a player stands in one small board, for every way of marking it.

use std::sync::LazyLock;

use super::bitboard::Bitboard;
use super::weights::{EMPTY_LINE, RIVALRY, STARTED_LINE, THREAT};
use crate::rules::LINES;

/// One player's prospects in one small board.
#[derive(Clone, Copy, Debug, Default)]
pub struct Outlook {
    /// Roughly the chance of winning the board: 1 once it is won, and 0 once it cannot be.
    pub claim: f32,
    /// The most that one more mark would add to that claim.
    pub gain: f32,
    /// The most that one more mark would take from the opponent's claim.
    pub denial: f32,
}

/// The outlook for every pattern of marks.
pub struct Outlooks(Vec<Outlook>);

impl Outlooks {
    /// The table, worked out on first use.
    pub fn table() -> &'static Self {
        static TABLE: LazyLock<Outlooks> = LazyLock::new(Outlooks::new);
        &TABLE
    }

    pub fn get(&self, mine: Bitboard, theirs: Bitboard) -> Outlook {
        self.0[mine.pattern(theirs)]
    }

    fn new() -> Self {
        let mut table = Self(vec![Outlook::default(); Bitboard::PATTERNS]);
        for (mine, theirs) in Bitboard::patterns() {
            table.0[mine.pattern(theirs)].claim = claim(mine, theirs);
        }
        for (mine, theirs) in Bitboard::patterns() {
            if !mine.has_line() && !theirs.has_line() {
                table.0[mine.pattern(theirs)] = table.with_next_mark(mine, theirs);
            }
        }
        table
    }

    /// Fills in the gain and the denial from the claims.
    fn with_next_mark(&self, mine: Bitboard, theirs: Bitboard) -> Outlook {
        let (mut outlook, rival) = (self.get(mine, theirs), self.get(theirs, mine));
        for marked in (!(mine | theirs)).iter().map(|cell| mine | Bitboard::only(cell)) {
            outlook.gain = outlook.gain.max(self.get(marked, theirs).claim - outlook.claim);
            outlook.denial = outlook.denial.max(rival.claim - self.get(theirs, marked).claim);
        }
        outlook
    }
}

fn claim(mine: Bitboard, theirs: Bitboard) -> f32 {
    if mine.has_line() {
        1.0
    } else if theirs.has_line() {
        0.0
    } else {
        let (grip, rival) = (grip(mine, theirs), grip(theirs, mine));
        grip / (1.0 + grip + RIVALRY * rival)
    }
}

fn grip(mine: Bitboard, theirs: Bitboard) -> f32 {
    let unblocked = LINES.into_iter().map(Bitboard::from).filter(|line| !line.meets(theirs));
    let worth = |line: Bitboard| match (line & mine).len() {
        0 => EMPTY_LINE,
        1 => STARTED_LINE,
        _ => THREAT,
    };
    unblocked.map(worth).sum()
}
