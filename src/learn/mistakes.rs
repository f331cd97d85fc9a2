//! Finding a person's proven mistakes in a finished game.

use super::solver::Solver;
use super::{Exercise, Task};
use crate::engine::{self, Limits, Value};
use crate::rules::Move;
use crate::session::{Game, PlayerId};

/// A win that takes more moves than this is no shame to miss, or to allow.
const IN_SIGHT: u8 = 3;
/// The same chance is often missed several moves running.
const MOST_IN_A_GAME: usize = 2;
/// For the engine to find that the game was lost already.
const SECOND_OPINION: u64 = 20_000;

/// The last few, each as the puzzle that the person got wrong, in the order of play.
pub fn mistakes(game: &Game, player: PlayerId) -> Vec<Exercise> {
    let own = (game.details.given..game.moves().len()).rev();
    let own = own.filter(|&played| game.seats[game.mover(played)].player() == Some(player));
    let mut found: Vec<_> = own.filter_map(|it| mistake(game, it)).take(MOST_IN_A_GAME).collect();
    found.reverse();
    found
}

fn mistake(game: &Game, played: usize) -> Option<Exercise> {
    let (before, mv) = (&game.moves()[..played], game.moves()[played]);
    let exercise = |task| Exercise::new(game.setup().mode, game.starter(), before, task);
    let save = exercise(Task::Save(IN_SIGHT))?;
    let (position, mark) = (save.position(), save.learner());
    let (is_3x3, solver) = (engine::is_solved(position), Solver::new(position));
    let horizon = save.horizon();
    if let Some(win) = solver.now(mark, horizon.min(2 * IN_SIGHT)) {
        // A slower win is no mistake, and on a large board one may lie out of sight.
        let has_won = game.outcome()?.winner() == Some(mark);
        let is_kept = (has_won && !is_3x3) || solver.after(mv, mark, horizon).is_some();
        return exercise(Task::Win(win.div_ceil(2))).filter(|_| !is_kept);
    }
    let holds = |&answer: &Move| {
        let value = engine::value_of(position, answer, &Limits::nodes(SECOND_OPINION));
        !matches!(value, Some(Value::Loss(_)))
    };
    let loses = solver.after(mv, mark.other(), 2 * IN_SIGHT).is_some();
    (loses && save.answers().iter().any(holds)).then_some(save)
}
