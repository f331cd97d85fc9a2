//! Turning the mistakes that a review finds into exercises.

use super::solver::Solver;
use super::{Exercise, Task};
use crate::coach::{Annotation, Commentary, Theme};
use crate::engine::{self, Limits};
use crate::session::{Game, PlayerId};

/// A win that takes more moves than this need only be begun, and not played out.
const IN_SIGHT: u8 = 3;
/// For each move of a game. With fifty games waiting, more would keep the computer busy for too long.
const REVIEW_NODES: u64 = 100_000;

/// A review for a game that has had none. It is bounded by nodes, so `limits` only serve to cancel it.
pub fn review(game: &Game, limits: &Limits) -> Commentary {
    let mut review = Commentary::new(&game.empty_board(), game.moves());
    review.fill(|| limits.at_most(REVIEW_NODES), 0);
    review
}

/// What a review holds against one person, in the order of play.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Findings {
    /// Each mistake as the puzzle that they got wrong.
    pub exercises: Vec<Exercise>,
    /// What each was about.
    pub themes: Vec<Theme>,
}

pub fn findings(game: &Game, player: PlayerId, review: &Commentary) -> Findings {
    let is_own = |it: &&Annotation| game.seats[it.mover()].player() == Some(player);
    let (mode, own) = (game.setup().mode, || review.mistakes(None).filter(is_own));
    let exercises = own().filter_map(|it| {
        let before = &game.moves()[..it.number - 1];
        Exercise::new(mode, game.starter(), before, task(it))?.instead_of(it.played)
    });
    let themes = own().filter_map(|it| Some(Theme::of(it.remark()?.claim, mode)));
    Findings { exercises: exercises.collect(), themes: themes.collect() }
}

fn task(mistake: &Annotation) -> Task {
    let (solver, is_3x3) = (Solver::new(&mistake.position), engine::is_solved(&mistake.position));
    let win_within = |plies| solver.now(mistake.mover(), plies);
    match win_within(2 * IN_SIGHT) {
        Some(plies) => Task::Win(plies.div_ceil(2)),
        None if is_3x3 && win_within(u8::MAX).is_none() => Task::Save(IN_SIGHT),
        None => Task::Best,
    }
}
