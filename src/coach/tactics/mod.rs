//! Reading a move off the board. Each family of games has its own terms, and a file for them.

mod interface;
mod misere;
mod rows;
mod ultimate;
mod vanishing;

pub use interface::{BestPlay, Comparison, MoveRole, Tactics};

use super::play::Play;
use super::{Fact, FactKind};
use crate::rules::{Move, Outcome, Position, Variant};

/// The tactics of the game that a move is played in.
pub fn of(play: &Play) -> Box<dyn Tactics + '_> {
    match (play.before.variant(), play.after.variant()) {
        (Variant::Ultimate(before), Variant::Ultimate(after)) => {
            Box::new(ultimate::UltimateTactics::new(play, *before, *after))
        }
        (Variant::Vanishing(before), Variant::Vanishing(after)) => {
            Box::new(vanishing::VanishingTactics { play, before, after })
        }
        (Variant::Misere(before), Variant::Misere(after)) => {
            Box::new(misere::MisereTactics { play, before: before.0, after: after.0 })
        }
        _ => Box::new(rows::LineTactics::new(play)),
    }
}

/// Every fact that holds of a move. Of one that ends the game, only whether it wins or loses.
pub fn facts(position: &Position, mv: Move) -> Vec<Fact> {
    let Some(play) = Play::new(position, mv) else { return Vec::new() };
    let kind = match play.after.outcome() {
        None => return of(&play).facts().into_iter().flatten().collect(),
        Some(Outcome::Draw) => return Vec::new(),
        Some(Outcome::Win(winner)) if winner == play.mover() => FactKind::Wins,
        Some(Outcome::Win(_)) => FactKind::Loses,
    };
    let areas = play.after.lines().into_iter().flat_map(|line| line.areas);
    kind.at(areas.flat_map(|area| area.cells())).into_iter().collect()
}

/// Whether one of a move's [`facts`] is of this kind.
pub fn has_fact(position: &Position, mv: Move, kind: FactKind) -> bool {
    facts(position, mv).iter().any(|fact| fact.kind == kind)
}
