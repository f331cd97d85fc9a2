//! Which wins and saves make good puzzles.

use std::collections::BTreeSet;

use crate::engine::{self, Limits};
use crate::learn::exercise::plies;
use crate::learn::solver::Solver;
use crate::learn::{Exercise, Idea, Task};
use crate::rules::{Mode, Move, Position};

/// A safe move must survive each of these searches. The short ones only spare the long one.
const SEARCHES: [u64; 3] = [30_000, 300_000, 2_000_000];
/// A move that leaves less of the point than this may well be refuted by a still longer search.
const LEAST_SHARE: u8 = 25;

/// Whether the task is the very one that the position sets, with few answers and one idea.
pub fn is_puzzle(exercise: &Exercise, has_room: impl Fn(Idea) -> bool) -> bool {
    let (position, learner) = (exercise.position(), exercise.learner());
    let (legal, is_3x3) = (position.legal_moves(), engine::is_solved(position));
    let solver = Solver::new(position);
    let loss = |mv, most| solver.after(mv, learner.other(), most);
    let is_apt = match exercise.task() {
        Task::Win(turns) => {
            solver.now(learner, 2 * turns).is_some_and(|it| it.div_ceil(2) == turns)
        }
        Task::Save(_) => {
            // If even a pass is safe, most moves are.
            let is_urgent =
                |it| Solver::new(&it).now(learner.other(), exercise.horizon()).is_some();
            (is_3x3 || position.passed().is_none_or(is_urgent))
                && solver.now(learner, exercise.horizon().max(plies(2))).is_none()
        }
        _ => false,
    };
    let answers = if is_apt { exercise.candidates() } else { Vec::new() };
    if exercise.mode() == Mode::Renju && (answers.is_empty() || is_plain_gomoku(exercise, &answers))
    {
        return false;
    }
    let ideas: BTreeSet<_> = answers.iter().take(5).map(|&mv| exercise.idea(mv)).collect();
    if ideas.len() != 1 || answers.len() * 2 > legal.len() || legal.len() < 3 {
        return false;
    }
    if !ideas.into_iter().all(has_room) {
        return false;
    }
    match exercise.task() {
        Task::Save(turns) => {
            let losses = legal.iter().filter_map(|&mv| loss(mv, exercise.horizon()));
            let holds = |&mv: &Move| loss(mv, plies(turns + 1)).is_none() && survives(position, mv);
            (is_3x3 || answers.len() <= 3)
                && losses.max().is_some_and(|plies| plies.div_ceil(2) == turns)
                && answers.iter().all(holds)
                && exercise.answers() == answers
        }
        // On 3×3 a slower win would look like a right answer.
        _ if is_3x3 => {
            let wins = |&&mv: &&Move| solver.after(mv, learner, u8::MAX).is_some();
            legal.iter().filter(wins).count() == answers.len()
        }
        _ => answers.len() == 1 && legal.len() > 3,
    }
}

/// Whether the answers would be the same if nothing were forbidden.
fn is_plain_gomoku(exercise: &Exercise, answers: &[Move]) -> bool {
    let freestyle = Exercise::for_x(Mode::Gomoku, exercise.moves(), exercise.task());
    freestyle.is_none_or(|it| it.candidates() == answers)
}

pub fn survives(position: &Position, mv: Move) -> bool {
    SEARCHES.into_iter().all(|nodes| {
        let value = engine::value_of(position, mv, &Limits::nodes(nodes));
        value.is_some_and(|it| it.share() >= LEAST_SHARE)
    })
}
