//! What the better move does where a line wins, drawn as the lines that it makes or blocks.

use super::effects::Effects;
use super::lanes::Threat;
use crate::coach::picture::Illustrated;
use crate::coach::tactics::interface::{BestPlay, Comparison};
use crate::coach::{Fault, Remedy};

type Found = Option<Illustrated<Remedy>>;

pub fn remedy(fault: Fault, played: &Effects, better: &Effects, comparison: Comparison) -> Found {
    let attacks = || attack(better, comparison.after_better);
    defence(fault, played, better)
        .or_else(|| prevention(played, better, comparison.after_played))
        .or_else(|| attacks().filter(|_| !matches!(fault, Fault::LeftTwo(_))))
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
    let is_crossing = cut.len() >= 2;
    let remedy =
        if is_crossing { Remedy::TakesCrossing } else { Remedy::CutsAttack(used.direction) };
    Some(Illustrated::from(remedy).runs(&cut))
}

fn attack(better: &Effects, expected: BestPlay) -> Found {
    let remedy = match (better.made.fours.first(), better.made.threes.first()) {
        (Some(_), _) if !better.left.threes.is_empty() => Remedy::FourFirst,
        _ if better.has_sequel(expected) => Remedy::KeepsAttacking,
        (Some(_), _) => Remedy::MakesFour,
        (_, Some(three)) => Remedy::MakesThree(three.direction),
        (None, None) => {
            let (combination, cell) = better.preparation()?;
            let shown = Illustrated::from(Remedy::Prepares(combination));
            return Some(
                shown.all_runs(&better.after.made(better.mark, cell)).dots(better.mark, [cell]),
            );
        }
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
