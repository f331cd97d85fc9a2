//! Makes the files in `assets/puzzles` from the engine's games against itself.

use std::collections::BTreeSet;
use std::path::Path;
use std::{fs, io};

use fastrand::Rng;

use super::exercise::plies;
use super::solver::Solver;
use super::{Exercise, Task};
use crate::engine::{self, Level, Limits, Value};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Move, Position, Symmetry};

/// How many wins and how many saves to find, in one move, in two, and so on.
const WANTED: [(Mode, &[usize], &[usize]); 5] = [
    (Mode::Classic, &[3, 7, 3], &[3, 5, 3]),
    (Mode::Misere, &[4, 6, 3], &[3, 5, 3]),
    (Mode::Vanishing, &[4, 8, 8, 6, 4], &[4, 6, 5, 3]),
    (Mode::Ultimate, &[8, 52, 50, 35], &[15, 25, 15]),
    (Mode::Gomoku, &[4, 20, 80, 48], &[4, 22, 22]),
];

/// A search that needs more games than this is for puzzles that do not exist.
const MOST_GAMES: u64 = 20_000;
/// Forced wins lie near the end of a game.
const LAST_MOVES: usize = 12;
/// For the engine to find that a saving move only puts the loss off.
const SECOND_OPINION: u64 = 30_000;

/// Writes a file for each mode. The same engine gives the same files.
#[cfg_attr(not(feature = "generator"), expect(dead_code))]
pub fn write_puzzles(folder: &Path) -> io::Result<()> {
    for (mode, wins, saves) in WANTED {
        let each = |counts: &'static [usize], task: fn(u8) -> Task| {
            counts.iter().zip(1..).flat_map(move |(&count, turns)| vec![task(turns); count])
        };
        let wanted = each(wins, Task::Win).chain(each(saves, Task::Save)).collect();
        let lines: String = find(mode, wanted)?.iter().map(line).collect();
        fs::write(folder.join(mode.keyword()).with_extension("txt"), lines)?;
    }
    Ok(())
}

/// A puzzle for each task, each from a game of its own, the easiest first.
pub(super) fn find(mode: Mode, mut wanted: Vec<Task>) -> io::Result<Vec<Exercise>> {
    let (mut puzzles, mut seen) = (Vec::new(), BTreeSet::new());
    for seed in 0..MOST_GAMES {
        let moves = self_play(mode, seed);
        let mut tasks = wanted.clone();
        tasks.dedup();
        // The long ones are the rare ones.
        tasks.sort_by_key(|task| std::cmp::Reverse(task.goal().map(|(_, turns)| turns)));
        let lengths = moves.len().saturating_sub(LAST_MOVES).max(1)..moves.len();
        let candidates = tasks.iter().flat_map(|&task| lengths.clone().map(move |it| (task, it)));
        let found = candidates
            .filter_map(|(task, length)| Exercise::for_x(mode, &moves[..length], task))
            .find(|it| is_puzzle(it) && seen.insert(canonical(it.position())));
        if let Some(puzzle) = found {
            let place = wanted.iter().position(|&task| task == puzzle.task());
            wanted.remove(place.expect("only wanted tasks are tried"));
            puzzles.push(puzzle);
        }
        if wanted.is_empty() {
            puzzles.sort_by_cached_key(difficulty);
            return Ok(puzzles);
        }
    }
    Err(io::Error::other(format!("{} has no more puzzles like {wanted:?}", mode.keyword())))
}

fn self_play(mode: Mode, seed: u64) -> Vec<Move> {
    let mut rng = Rng::with_seed(seed);
    let (mut position, mut moves) = (Position::new(mode, Mark::X), Vec::new());
    // On 3×3 the levels repeat the same few games, so half of the moves are random.
    let is_3x3 = engine::is_solved(&position);
    while position.outcome().is_none() {
        let level = if rng.u8(..4) == 0 { Level::Easy } else { Level::Medium };
        let mv = match is_3x3 && rng.bool() {
            true => rng.choice(position.legal_moves()),
            false => engine::choose(&position, level, &Limits::nodes(0), rng.u64(..)),
        };
        let Some(mv) = mv.filter(|&mv| position.play(mv).is_ok()) else { break };
        moves.push(mv);
    }
    moves
}

/// Whether the task is the very one that the position sets, with few answers and one idea.
fn is_puzzle(exercise: &Exercise) -> bool {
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
    let answers = if is_apt { exercise.answers() } else { Vec::new() };
    let ideas: BTreeSet<_> = answers.iter().take(5).map(|&mv| exercise.idea(mv)).collect();
    if ideas.len() != 1 || answers.len() * 2 > legal.len() || legal.len() < 3 {
        return false;
    }
    match exercise.task() {
        Task::Save(turns) => {
            let losses = legal.iter().filter_map(|&mv| loss(mv, exercise.horizon()));
            let holds = |&mv: &Move| {
                let value = engine::value_of(position, mv, &Limits::nodes(SECOND_OPINION));
                loss(mv, plies(turns + 1)).is_none() && !matches!(value, Some(Value::Loss(_)))
            };
            (is_3x3 || answers.len() <= 3)
                && losses.max().is_some_and(|plies| plies.div_ceil(2) == turns)
                && answers.iter().all(holds)
        }
        // On 3×3 a slower win would look like a right answer.
        _ if is_3x3 => {
            let wins = |&&mv: &&Move| solver.after(mv, learner, u8::MAX).is_some();
            legal.iter().filter(wins).count() == answers.len()
        }
        _ => answers.len() == 1 && legal.len() > 3,
    }
}

/// The length of the proof counts most, and then how much there is to look at.
fn difficulty(puzzle: &Exercise) -> (Option<u8>, usize) {
    let clutter = match puzzle.mode() {
        Mode::Gomoku | Mode::Vanishing => puzzle.moves().len(),
        _ => puzzle.position().legal_moves().len(),
    };
    (puzzle.task().goal().map(|(_, turns)| turns), clutter)
}

/// The marks, written the same way however the board is turned or mirrored.
fn canonical(position: &Position) -> Vec<u8> {
    let size = position.mode().size();
    let view = |symmetry: Symmetry| {
        let marks = Move::all(size).map(|mv| position.mark_at(symmetry.image(mv, size)));
        marks.map(|mark| mark.map_or(0, |mark| mark as u8 + 1)).collect()
    };
    Symmetry::ALL.into_iter().map(view).min().unwrap_or_default()
}

/// As [`Puzzle`](super::Puzzle) reads it.
fn line(puzzle: &Exercise) -> String {
    let (mode, (goal, turns)) = (puzzle.mode(), puzzle.task().goal().unwrap_or_default());
    let (answers, moves) = (mode.name_moves(&puzzle.answers()), mode.name_moves(puzzle.moves()));
    format!("{goal}|{turns}|{answers}|{moves}\n")
}
