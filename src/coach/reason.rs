//! The one thing most worth saying about a move.

use crate::engine::{self, Limits, Prospect, Rated, Value};
use crate::rules::{Cell, Direction, Mark, Move, Outcome, Position};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reason {
    /// It wins at once.
    Completes(Direction),
    /// It makes two threats, and so wins.
    Forks,
    /// The opponent would have won in this cell.
    Blocks,
    /// It wins within this many of the player's own moves, itself included.
    ForcesWin(u8),
    /// The opponent could have made two threats at once.
    StopsFork,
    /// It holds the draw where another move would make a losing line.
    AvoidsLine,
    HoldsDraw,
    /// Every move loses, and none loses later.
    LastsLongest {
        blocks: bool,
    },
    /// Every move loses.
    CannotSave,
    /// It loses, and not every move is known to.
    Loses,
    /// It draws where another move wins.
    MissesWin,
    /// Nothing is proven, but it forces the opponent to block.
    Threatens,
    /// Nothing is proven. In Ultimate the move may take a small board, and send the opponent to one.
    Likely {
        prospect: Prospect,
        takes: Option<Cell>,
        sends: Option<Cell>,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Advice {
    pub mark: Mark,
    pub spot: Move,
    pub reason: Reason,
}

/// The best move and why, or `None` if the game is over.
pub fn hint(position: &Position, limits: &Limits, seed: u64) -> Option<Advice> {
    let best = engine::best(position, limits, seed)?;
    explain(position, best, best.value)
}

/// Explains any legal move, given its value and that of the best one.
pub fn explain(position: &Position, Rated { spot, value }: Rated, best: Value) -> Option<Advice> {
    let next = position.after(spot)?;
    let solved = engine::is_solved(position);
    let threatened = position.passed();
    let blocks = threatened.as_ref().is_some_and(|theirs| wins(theirs, spot));
    let reason = match (value, best) {
        _ if wins(position, spot) => Reason::Completes(next.lines().first()?.direction()),
        (Value::Loss(_), _) if solved && value == best => Reason::LastsLongest { blocks },
        (Value::Loss(_), Value::Loss(_)) => Reason::CannotSave,
        (Value::Loss(_), _) => Reason::Loses,
        (Value::Draw, Value::Win(_)) => Reason::MissesWin,
        (Value::Win(_), _) if forks(position, spot) => Reason::Forks,
        _ if blocks => Reason::Blocks,
        (Value::Win(plies), _) => Reason::ForcesWin(plies.div_ceil(2)),
        (Value::Draw, _) if solved && threatened.as_ref().is_some_and(can_fork) => {
            Reason::StopsFork
        }
        (Value::Draw, _) if solved && can_lose_at_once(position) => Reason::AvoidsLine,
        (Value::Draw, _) => Reason::HoldsDraw,
        // Trying every cell for a fork would take too long on a large board.
        (Value::Estimate(_), _) if threatened.is_some_and(|theirs| forks(&theirs, spot)) => {
            Reason::StopsFork
        }
        (Value::Estimate(_), _) if threats(&next) > 0 && winning_moves(&next) == 0 => {
            Reason::Threatens
        }
        (Value::Estimate(_), _) => Reason::Likely {
            prospect: value.prospect(),
            takes: next.board_owner(spot).map(|_| spot.board()),
            sends: next.only_board(),
        },
    };
    Some(Advice { mark: position.turn(), spot, reason })
}

fn wins(position: &Position, spot: Move) -> bool {
    position.after(spot).and_then(|next| next.outcome()) == Some(Outcome::Win(position.turn()))
}

fn winning_moves(position: &Position) -> usize {
    position.legal_moves().into_iter().filter(|&spot| wins(position, spot)).count()
}

/// The cells in which the player who has just moved could win next.
fn threats(position: &Position) -> usize {
    position.passed().map_or(0, |again| winning_moves(&again))
}

/// Two threats count only if the opponent cannot win first.
fn forks(position: &Position, spot: Move) -> bool {
    position.after(spot).is_some_and(|next| threats(&next) >= 2 && winning_moves(&next) == 0)
}

fn can_fork(position: &Position) -> bool {
    position.legal_moves().into_iter().any(|spot| forks(position, spot))
}

fn can_lose_at_once(position: &Position) -> bool {
    let loss = Some(Outcome::Win(position.turn().other()));
    position
        .legal_moves()
        .into_iter()
        .filter_map(|spot| position.after(spot))
        .any(|next| next.outcome() == loss)
}
