//! What the better move does where a line wins, drawn as the lines that it makes or blocks.

use super::effects::Effects;
use super::lanes::Threat;
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::{BestPlay, Comparison};
use crate::coach::{Fault, Remedy};

type Found = Option<Illustrated<Remedy>>;

pub fn remedy(fault: Fault, played: &Effects, better: &Effects, comparison: Comparison) -> Found {
    let attacks = || attack(played, better, comparison);
    defence(fault, played, better)
        .or_else(|| {
            prevention(played, better, comparison.after_played)
                .filter(|_| better.made.fours.is_empty())
        })
        .or_else(|| attacks().filter(|_| !matches!(fault, Fault::LeftTwo(_))))
        .or_else(|| resistance(better).filter(|_| comparison.after_played.is_lost()))
        .or_else(|| shape(fault, better))
}

fn defence(fault: Fault, played: &Effects, better: &Effects) -> Found {
    let blocked = &better.blocked;
    let remedy = match (blocked.fours.first(), blocked.threes.first(), fault) {
        (Some(_), ..) | (_, Some(_), Fault::LeftThree) => Remedy::Blocks,
        (_, None, _) => return None,
        _ if played.blocked.threes.is_empty() => Remedy::BlocksThree,
        _ if better.builds_more_than(played) => {
            let shown = Illustrated::from(Remedy::BlocksAndBuilds).all_runs(blocked);
            return Some(shown.runs(&lines(better)[0]));
        }
        _ if lines(better)[1].len() > lines(played)[1].len() => {
            return Some(Illustrated::from(Remedy::BlocksAndCuts).runs(&lines(better)[1]));
        }
        _ => Remedy::BlocksElsewhere,
    };
    Some(Illustrated::from(remedy).all_runs(blocked))
}

/// The better move gets in the way of the attack that follows the one played.
fn prevention(played: &Effects, better: &Effects, attack: BestPlay) -> Found {
    let (used, cut) = (better.cuts_attack(played, attack)?, better.strong_lines_cut());
    let is_wanted = attack.shown().iter().step_by(2).any(|&mv| mv == better.mv);
    Some(match is_wanted && cut.len() >= 2 {
        true => Illustrated::from(Remedy::TakesCrossing).runs(&cut),
        false => Illustrated::from(Remedy::CutsAttack(used.direction)).runs(&[used]),
    })
}

/// What a quiet move has to set against a forced win.
fn resistance(better: &Effects) -> Found {
    let three = better.lines_of(better.mark).into_iter().find(|&(marks, _)| marks == 3);
    match (three.filter(|_| better.before.is_gomoku()), lines(better)) {
        (Some((_, three)), _) => Some(Illustrated::from(Remedy::Counters).runs(&[three])),
        (None, [_, cut]) => {
            (!cut.is_empty()).then(|| Illustrated::from(Remedy::Hinders).runs(&cut))
        }
    }
}

fn attack(played: &Effects, better: &Effects, comparison: Comparison) -> Found {
    let (expected, twos) = (comparison.after_better, better.twos_made());
    let remedy = match (better.made.fours.first(), better.made.threes.first()) {
        (None, None) => {
            let (combination, cell) = better.preparation()?;
            let (shown, made) = (
                Illustrated::from(Remedy::Prepares(combination)),
                better.after.made(better.mark, cell),
            );
            return Some(shown.all_runs(&made).dots(better.mark, [cell]));
        }
        (Some(_), _) if !better.left.threes.is_empty() => Remedy::FourFirst,
        _ if played.is_forcing() && twos.len() > played.twos_made().len() => {
            return Some(
                Illustrated::from(Remedy::AttacksAndBuilds).all_runs(&better.made).runs(&twos),
            );
        }
        _ if played.is_forcing() && better.has_sequel(expected) => Remedy::KeepsAttacking,
        (Some(_), _) => Remedy::MakesFour,
        (_, Some(three)) => Remedy::MakesThree(three.direction),
    };
    // The forced reply and the move after it show what the threat is for.
    let line: Vec<_> = [better.mv].iter().chain(expected.line).take(3).copied().collect();
    Some(Illustrated::from(remedy).all_runs(&better.made).then(&line))
}

fn shape(fault: Fault, better: &Effects) -> Found {
    let (made, blocked) = (better.twos_made(), better.twos_blocked());
    let (remedy, [own, theirs]) = match (made.len(), blocked.len(), lines(better)) {
        _ if fault == Fault::NarrowTwo => (Remedy::MakesWiderTwo, [made, blocked]),
        (1.., 1.., _) => (Remedy::BlocksAndMakesTwo, [made, blocked]),
        (0, 1.., _) => (Remedy::BlocksTwo, [made, blocked]),
        (1.., 0, _) if !better.strong_lines_cut().is_empty() => {
            (Remedy::CutsAndMakesTwo, [made, better.strong_lines_cut()])
        }
        (twos @ 1.., 0, _) => (Remedy::MakesTwos(twos as u8), [made, blocked]),
        (.., [own, theirs]) => match (own.len(), theirs.len()) {
            (0, 0) => return None,
            (0, _) => (Remedy::Hinders, [own, theirs]),
            (_, 0) => (Remedy::Builds, [own, theirs]),
            _ => (Remedy::BuildsAndHinders, [own, theirs]),
        },
    };
    Some(Illustrated::from(remedy).runs(&own).runs(&theirs))
}

/// The mover's lines that a move adds to, and the opponent's that it cuts.
fn lines(mv: &Effects) -> [Vec<Threat>; 2] {
    [mv.mark, mv.mark.other()].map(|mark| mv.lines_of(mark).into_iter().map(|it| it.1).collect())
}
