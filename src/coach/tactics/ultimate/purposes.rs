//! What a move in Ultimate is for: the boards that it wins, saves, poisons or gives away.

use super::effects::Effects;
use crate::coach::boards::{self, BoardWin, board_wins, gifts, safe_cells, successors};
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::{BestPlay, MoveRole};
use crate::coach::{BoardWorth, Purpose, Stake};
use crate::rules::{Cell, Choices, LINES, Move};

/// The purpose of a move after which the game goes on.
pub fn purpose(play: &Effects, role: MoveRole, expected: BestPlay) -> Illustrated<Purpose> {
    let last_boards = successors(&play.after)
        .map(|(_, next)| board_wins(&next).into_iter().find(BoardWin::wins_game))
        .collect::<Option<Vec<_>>>();
    if let Some(&[last, ..]) = last_boards.as_deref() {
        return play.sending(Purpose::Corner).win(play.mover(), last);
    }
    match (play.takes(), play.gift(expected)) {
        (Some(own), gift) if !gift.is_some_and(|it| it.wins_game()) => taking(play, own, gift),
        (_, Some(gift)) => giving(play, gift, role, expected),
        _ => change_of_plan(play, expected).unwrap_or_else(|| sending(play, role)),
    }
}

fn taking(play: &Effects, own: Stake, gift: Option<BoardWin>) -> Illustrated<Purpose> {
    let (board, mover, other) = (own.board, play.mover(), play.after.turn);
    let theirs = play.stake(other);
    let purpose = match (gift, theirs.worth.line(), own.worth.line()) {
        (Some(win), ..) => {
            let shown = play.sending(Purpose::Trade { taken: board, given: win.stake });
            return shown.board(mover, board).win(other, win);
        }
        (_, Some(line), _) if theirs.worth.rank() > own.worth.rank() => {
            return Illustrated::from(Purpose::TakeNeeded { board, line }).stake(other, theirs);
        }
        (.., Some(line)) => match line.iter().find(|&it| !play.after.won[mover].contains(it)) {
            Some(last) => Purpose::TakeSecond { board, last },
            None => Purpose::Take(own),
        },
        _ if play.target().is_none() => Purpose::TakeButFree(board),
        _ => Purpose::Take(own),
    };
    Illustrated::from(purpose).stake(mover, own)
}

/// A hint that gives a board away has to say what it gets for it.
fn giving(
    play: &Effects,
    gift: BoardWin,
    role: MoveRole,
    expected: BestPlay,
) -> Illustrated<Purpose> {
    let (stake @ Stake { board, .. }, here) = (gift.stake, play.mv.board());
    let swap = play.and_soon(expected).get(2).and_then(Effects::takes);
    let purpose = match role {
        _ if gift.wins_game() => Purpose::Give(stake),
        _ if successors(&play.before).all(|(_, next)| !gifts(&next).is_empty()) => {
            Purpose::MustGive(board)
        }
        _ if stake.lines == 0 => Purpose::Give(stake),
        _ if play.saves().is_some() => Purpose::SaveButGive { saved: here, given: board },
        _ if swap.is_some() => Purpose::Bait(board),
        MoveRole::Played => Purpose::Give(stake),
        MoveRole::Hint if play.poisons().is_some() && here != board && !expected.is_lost() => {
            Purpose::ThreatenButGive { board: here, given: board }
        }
        MoveRole::Hint => Purpose::Sacrifice(stake),
    };
    play.sending(purpose).win(play.after.turn, gift)
}

/// A move that changes which boards are poison or matter, or leaves the opponent no safe cell.
fn change_of_plan(play: &Effects, expected: BestPlay) -> Option<Illustrated<Purpose>> {
    let (board, mover, other) = (play.mv.board(), play.mover(), play.after.turn);
    // A player who is proven lost will not get to carry out a threat.
    let threat = play.poisons().zip(play.threat()).filter(|_| !expected.is_lost());
    let can_win = |game| boards::can_win(game, board, other);
    let is_shut_out = can_win(&play.before) && !can_win(&play.after) && play.stake(other).lines > 0;
    let cramped = play.cramps().filter(|_| !expected.is_lost());
    Some(match (threat, play.saves().zip(play.line_here(other)), cramped) {
        (Some((stake @ Stake { worth: BoardWorth::Last(line), .. }, (cell, _))), ..) => {
            let shown = Illustrated::from(Purpose::ThreatenGame { board, line });
            shown.win(mover, BoardWin { mv: Move::in_board(board, cell), stake })
        }
        (_, Some((stake, line)), _) => {
            Illustrated::from(Purpose::Save(stake)).within(other, board, line)
        }
        (.., Some(target)) => play.sending(Purpose::Squeeze(target)).board(other, target),
        (Some((stake, (cell, line))), ..) => Illustrated::from(Purpose::ThreatenBoard(stake))
            .within(mover, board, line)
            .dots(mover, [Move::in_board(board, cell)]),
        _ if is_shut_out => {
            Illustrated::from(Purpose::ShutOut(play.stake(other))).board(mover, board)
        }
        _ => return None,
    })
}

/// A move that matters only for where it sends the opponent.
fn sending(play: &Effects, role: MoveRole) -> Illustrated<Purpose> {
    let other = play.after.turn;
    let purpose = match (gifts(&play.after).first(), board_wins(&play.after).first(), play.target())
    {
        (Some(win), ..) => Purpose::Offer(win.stake.board),
        (_, Some(win), _) => {
            return play.sending(Purpose::Decoy(win.stake.board)).board(other, win.stake.board);
        }
        (.., Some(target)) => return safe_cell(play, target, role),
        _ if role == MoveRole::Hint => Purpose::FreeHarmlessly,
        _ => Purpose::Free,
    };
    play.sending(purpose)
}

/// A move that gives nothing away, and wins nothing yet.
fn safe_cell(play: &Effects, target: Cell, role: MoveRole) -> Illustrated<Purpose> {
    let (board, mover, other) = (play.mv.board(), play.mover(), play.after.turn);
    let (here, there) = (play.before.board(board), play.after.board(target));
    let avoided = successors(&play.before).flat_map(|(_, next)| gifts(&next));
    let avoided = avoided.max_by_key(|win| win.stake.weight());
    let has_room = |line: &Choices| line.contains(play.mv.cell()) && !line.intersects(here[other]);
    let is_foothold = here[mover] == Choices::NONE && LINES.iter().any(has_room);
    let foothold = |purpose| play.sending(purpose).board(mover, board);
    let mut replies = successors(&play.after).filter_map(|(mv, _)| Effects::new(play.after, mv));
    let purpose = match avoided {
        _ if is_foothold && play.stake(mover).lines == 4 && role == MoveRole::Played => {
            return foothold(Purpose::ClaimCentre);
        }
        _ if safe_cells(&play.before).count() == 1 && successors(&play.before).count() > 1 => {
            Purpose::OnlySafeBoard
        }
        _ if play.target_stake().is_some_and(|it| it.lines == 0) => Purpose::SendToUseless(target),
        Some(win) if win.stake.lines > 0 => {
            return play.sending(Purpose::SteerClear(win.stake)).win(other, win);
        }
        _ if is_foothold && play.stake(mover).lines == 4 => return foothold(Purpose::ClaimCentre),
        _ if there.taken() == Choices::NONE => Purpose::SendToEmpty(target),
        _ if replies.all(|reply| reply.threat().is_none()) => Purpose::SendToBarren(target),
        _ if is_foothold => return foothold(Purpose::GainFoothold(board)),
        _ => Purpose::Send(target),
    };
    play.sending(purpose).board(other, target)
}
