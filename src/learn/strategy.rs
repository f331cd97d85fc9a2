//! The idea behind a move in Ultimate's middle game, read off the board.

use super::Idea;
use crate::coach::BoardWorth;
use crate::coach::boards::{gifts, safe_cells, successors};
use crate::rules::{Move, Ultimate};

/// `None` if the board shows no plain reason for the move.
pub fn idea(game: &Ultimate, mv: Move) -> Option<Idea> {
    let next = game.after(mv)?;
    let given = |next: &Ultimate| gifts(next).first().map(|gift| gift.stake);
    let gives_least = || {
        let weight = |next: &Ultimate| given(next).map(|stake| stake.weight());
        let weights = || successors(game).map(|(_, other)| weight(&other));
        weights().min() == Some(weight(&next)) && weights().max() > Some(weight(&next))
    };
    match given(&next) {
        _ if next.outcome().is_some_and(|it| it.winner().is_some()) => Some(Idea::LastBoard),
        _ if next.won[game.turn].contains(mv.board()) => Some(Idea::TakeBoard),
        Some(stake) if stake.worth == BoardWorth::Nothing => Some(Idea::GiveBoard),
        Some(_) => gives_least().then_some(Idea::GiveLeast),
        None if next.outcome().is_some() => None,
        None if safe_cells(&next).next().is_none() => Some(Idea::Corner),
        None if next.closed.contains(mv.cell()) => Some(Idea::FreeHarmlessly),
        None => danger(game),
    }
}

/// What most of the cells that are not safe would give away, if there are any.
pub fn danger(game: &Ultimate) -> Option<Idea> {
    let safe: Vec<_> = safe_cells(game).collect();
    let (frees, poisoned): (Vec<_>, Vec<_>) = (successors(game)
        .filter(|(mv, _)| !safe.contains(mv)))
    .partition(|(mv, next)| next.closed.contains(mv.cell()));
    match frees.len() > poisoned.len() {
        true => Some(Idea::DenyFreeChoice),
        false => (!poisoned.is_empty()).then_some(Idea::SteerClear),
    }
}
