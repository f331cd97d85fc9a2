//! What makes each fault and each remedy true, in the plain checker's terms.

use super::plain::{self, Square, at, gifts, safe_cells, safe_moves, winner};
use crate::coach::play::Play;
use crate::coach::*;
use crate::rules::{Cell, Choices, Mark, Move, Position};

pub fn combines(before: &Square, mv: (i32, i32), mark: Mark, combination: Combination) -> bool {
    let after = before.with(mv, mark);
    let wins = after.wins(mark).difference(&before.wins(mark)).count();
    let threes = || after.threes_beyond(before, mv, mark);
    match combination {
        Combination::Fork | Combination::OpenFour => wins > 0 && after.wins(mark).len() >= 2,
        Combination::ForbiddenBlock => after.traps_beyond(before, mv, mark),
        Combination::FourThree => threes() > 0 && !after.wins(mark).is_empty(),
        Combination::DoubleThree => threes() >= 2,
    }
}

/// Whether it can be made on one of the cells that the coach points to.
pub fn can_combine(square: &Square, cells: &[Move], mark: Mark, combination: Combination) -> bool {
    cells.iter().any(|&mv| {
        square.is_free(at(mv))
            && !square.is_forbidden(at(mv), mark)
            && combines(square, at(mv), mark, combination)
    })
}

pub fn owner(position: &Position, board: Cell) -> Option<Mark> {
    position.board_owner(Move::in_board(board, board))
}

pub fn is_at_stake(position: &Position, mark: Mark, Stake { board, worth, lines }: Stake) -> bool {
    let held = |line: Choices| {
        let others = line.iter().filter(|&it| it != board);
        line.contains(board).then(|| others.filter(|&it| owner(position, it) == Some(mark)).count())
    };
    plain::open_lines(position, board, mark) == usize::from(lines)
        && match worth {
            BoardWorth::Last(line) => held(line) == Some(2),
            BoardWorth::Second(line) => {
                held(line) == Some(1)
                    && line
                        .iter()
                        .all(|it| it == board || owner(position, it) != Some(mark.other()))
            }
            BoardWorth::First => lines > 0,
            BoardWorth::Nothing => lines == 0,
        }
}

fn does(play: &Play, kind: &str) -> bool {
    plain::kinds(&play.before, play.mv).contains(kind)
}

fn is_forcing(play: &Play) -> bool {
    does(play, "threatens") || does(play, "open_three")
}

fn twos_made(play: &Play) -> usize {
    Square::of(&play.after).twos_beyond(&Square::of(&play.before), at(play.mv), play.mover())
}

fn twos_blocked(play: &Play) -> usize {
    Square::of(&play.before).twos_beyond(&Square::of(&play.after), at(play.mv), play.other())
}

fn cramps(play: &Play, board: Cell) -> bool {
    play.after.only_board() == Some(board) && safe_moves(&play.after).is_empty()
}

/// Whether a criticism is true of the move, of the line that it shows, and of the better move.
pub fn is_fair(
    fault: Fault,
    better: Move,
    remedy: Remedy,
    remark: &Remark,
    before: &Position,
) -> bool {
    let (played, better) =
        (Play::new(before, remark.mv).unwrap(), Play::new(before, better).unwrap());
    remark.remedy_picture.iter().for_each(|it| {
        assert!(
            it.variation.start == *before
                && it.variation.moves.first().is_none_or(|&mv| mv == better.mv)
        );
    });
    is_fault(fault, &played, &better, &remark.picture) && is_remedy(remedy, &played, &better)
}

fn is_fault(fault: Fault, played: &Play, better: &Play, picture: &Picture) -> bool {
    let Play { before, after, .. } = played;
    let (mover, other, end) = (played.mover(), played.other(), picture.variation.end());
    let line = Play::along(after, &picture.variation.moves);
    let loses_within =
        |turns: u8| winner(&end) == Some(other) && line.len() <= 2 * usize::from(turns);
    let only_better = |kind| does(better, kind) && !does(played, kind);
    match fault {
        Fault::LeftLine => loses_within(1),
        Fault::MadeLine => winner(after) == Some(other) && safe_cells(before) > 0,
        Fault::AllowedWin { turns } | Fault::AllowedBoards { turns, .. } => loses_within(turns),
        Fault::LeftThree
        | Fault::LeftAttack(_)
        | Fault::BlockedLoosely(_)
        | Fault::AllowedLater(_)
        | Fault::AllowedFours
        | Fault::RunsOut
        | Fault::BlockedFadingLine
        | Fault::BlockWillVanish => winner(&end) == Some(other),
        Fault::BlockedWrongSide => {
            does(played, "blocks_three") && (winner(&end) == Some(other) || is_forcing(&line[0]))
        }
        Fault::OnlyBlocked => does(played, "blocks_three") && does(better, "blocks_three"),
        Fault::LeftTwo(_) => twos_blocked(better) > 0,
        Fault::Allowed(it) | Fault::Provoked(it) => {
            combines(&Square::of(after), at(line[0].mv), other, it)
        }
        Fault::AllowedWinningFour(_) => does(&line[0], "threatens") && winner(&end) == Some(other),
        Fault::AllowedWinningThree(_) => {
            does(&line[0], "open_three") && winner(&end) == Some(other)
        }
        Fault::BuildsLess => twos_made(played) <= twos_made(better) || is_forcing(better),
        Fault::WrongThreat => is_forcing(played) && is_forcing(better),
        Fault::NarrowTwo => twos_made(played) > 0 && twos_made(better) > 0,
        Fault::WastedThreat => does(&line[0], "blocks"),
        Fault::WastedThree | Fault::EarlyThree => does(&line[0], "blocks_three"),
        Fault::BlockAttacks => is_forcing(played) && is_forcing(&line[0]),
        Fault::BlockBuilds => twos_made(&line[0]) > 0,
        Fault::AllowedThree(_) => does(&line[0], "open_three"),
        Fault::AllowedPreparation(it) => {
            let dots: Vec<_> = picture.dots.iter().map(|&(_, mv)| mv).collect();
            can_combine(&Square::of(&end), &dots, other, it)
        }
        Fault::Waited => does(better, "open_three") && twos_blocked(&line[0]) > 0,
        Fault::GaveUpInitiative | Fault::ClosedThree(_) | Fault::Strayed => !is_forcing(played),
        Fault::NeedlessDefence => {
            let square = Square::of(before);
            square.wins(other).is_empty() && !square.has_any_open_three(other)
        }
        Fault::WeakShape { twos } => {
            twos_made(played) == usize::from(twos) && twos_made(better) > usize::from(twos)
        }
        Fault::FewLines { lines } => picture.highlights.len() == usize::from(lines),
        Fault::LeftKeyCell => line[0].mv == better.mv,
        Fault::AllowedShape { twos } => twos_made(&line[0]) == usize::from(twos),

        Fault::SentToWin(stake) | Fault::FreedToWin(stake) => {
            gifts(after).contains(&line[0].mv)
                && line[0].mv.board() == stake.board
                && is_at_stake(after, other, stake)
        }
        Fault::LosesBoard(stake) => owner(&end, stake.board) == Some(other),
        Fault::Freed => does(played, "frees") && !does(better, "frees"),
        Fault::LeftBoard(stake) => only_better("takes_board") && is_at_stake(before, mover, stake),
        Fault::MissedBoard(stake) => owner(after, stake.board).is_none(),
        Fault::Cramped(board) => cramps(&line[0], board),
        Fault::CrampedSoon { board, turns } => cramps(&line[2 * usize::from(turns) - 2], board),
        Fault::FewSafeCells { cells, .. } => safe_moves(&line[0].after).len() == usize::from(cells),
        Fault::LeftSafeCell => {
            safe_moves(&better.after).is_empty() && !safe_moves(after).is_empty()
        }
        Fault::MissedCramp => !safe_moves(after).is_empty(),
        Fault::SentToThreaten(stake) => {
            does(&line[0], "threatens_board") && is_at_stake(after, other, stake)
        }
        Fault::SentToBlock(_) => does(&line[0], "saves_board"),
        Fault::LeftPoison(stake) => {
            better.mv.board() == stake.board && !does(played, "takes_board")
        }
        Fault::MissedPoison(_) => does(better, "threatens_board"),
        Fault::SentToKeyBoard(stake) => {
            after.only_board() == Some(stake.board) && is_at_stake(after, other, stake)
        }
        Fault::TookMinorBoard(stake) => {
            does(played, "takes_board") && is_at_stake(before, mover, stake)
        }
    }
}

fn is_remedy(remedy: Remedy, played: &Play, better: &Play) -> bool {
    let sends = |board| better.after.only_board() == Some(board);
    match remedy {
        Remedy::Blocks => ["blocks", "blocks_three", "guards"].iter().any(|it| does(better, it)),
        Remedy::BlocksThree
        | Remedy::BlocksElsewhere
        | Remedy::BlocksAndBuilds
        | Remedy::BlocksAndCuts => does(better, "blocks_three"),
        Remedy::BlocksTwo => twos_blocked(better) > 0,
        Remedy::BlocksAndMakesTwo => twos_blocked(better) > 0 && twos_made(better) > 0,
        Remedy::CutsAndMakesTwo | Remedy::MakesWiderTwo => twos_made(better) > 0,
        Remedy::AttacksAndBuilds => is_forcing(better) && twos_made(better) > twos_made(played),
        Remedy::Counters => {
            let (square, mover) = (Square::of(&better.after), better.mover());
            let mut cells =
                better.after.legal_moves().into_iter().filter(|it| it.distance(better.mv) < 5);
            cells.any(|it| !square.with(at(it), mover).wins(mover).is_empty())
        }
        Remedy::MakesFour => does(better, "threatens"),
        Remedy::FourFirst => {
            does(better, "threatens")
                && Square::of(&better.after).has_any_open_three(better.other())
        }
        Remedy::MakesThree(_) => does(better, "open_three"),
        Remedy::KeepsAttacking => is_forcing(better),
        Remedy::Prepares(it) => {
            can_combine(&Square::of(&better.after), &better.after.legal_moves(), better.mover(), it)
        }
        Remedy::MakesTwos(twos) => twos_made(better) == usize::from(twos),
        Remedy::Takes(stake) => owner(&better.after, stake.board) == Some(better.mover()),
        Remedy::Saves(_) => does(better, "saves_board") || does(better, "takes_board"),
        Remedy::Poisons(_) => does(better, "threatens_board"),
        Remedy::Cramps(board) => cramps(better, board),
        Remedy::GivesNothing => safe_moves(&better.before).contains(&better.mv),
        Remedy::Gives(stake) => gifts(&better.after).iter().any(|it| it.board() == stake.board),
        Remedy::Frees => does(better, "frees"),
        Remedy::KeepsSafeCells(board) => sends(board),
        Remedy::Sends(board) | Remedy::SendsToLesser(Stake { board, .. }) => {
            sends(board) && played.after.only_board() != Some(board)
        }
        Remedy::CutsAttack(_)
        | Remedy::TakesCrossing
        | Remedy::Builds
        | Remedy::Hinders
        | Remedy::BuildsAndHinders => {
            let mut near =
                Move::all(better.before.mode().size()).filter(|it| it.distance(better.mv) < 6);
            near.any(|it| better.before.mark_at(it).is_some())
        }
        // These rest on the search, whose line after the better move is not shown.
        Remedy::Wins
        | Remedy::Safe
        | Remedy::Better
        | Remedy::LastsLonger
        | Remedy::TakesSoon(_)
        | Remedy::CrampsSoon(_) => better.mv != played.mv,
    }
}
