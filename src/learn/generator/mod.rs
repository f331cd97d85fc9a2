//! Adds to the files in `assets/puzzles`, from the engine's games against itself.

mod catalogue;
mod middle_game;
mod tactics;
mod theme;

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;
use std::path::Path;
use std::{fs, io};

use fastrand::Rng;

pub(super) use self::catalogue::Catalogue;
pub(super) use self::theme::theme;
use super::Task::{Best, Save, Win};
use super::{Course, Exercise, Task};
use crate::coach::Theme;
use crate::engine::{self, Level, Limits};
use crate::rules::{Mark, Mode, Move, Position, Symmetry};

/// A search that needs more games than this is for puzzles that do not exist.
const MOST_GAMES: u64 = 100_000;
/// Forced wins lie near the end of a game.
const LAST_MOVES: usize = 12;
/// How many puzzles of Ultimate's middle game there are, and how many may share a theme.
const MIDDLE_GAMES: usize = 60;
const MOST_OF_A_THEME: usize = 20;
/// The lower levels overlook traps, so those lie anywhere in a game of renju. Late ones are cluttered.
const RENJU_MARKS: Range<usize> = 10..50;
/// How many of renju's puzzles of one task may share a theme that gomoku has too.
const MOST_OF_A_PLAIN_THEME: usize = 6;

/// How many wins and how many saves a course should have, in one move, in two, and so on.
fn wanted(course: Course) -> Vec<Task> {
    let (wins, saves): (&[usize], &[usize]) = match course {
        Course::Classic => (&[3, 7, 3], &[3, 5, 3]),
        Course::Misere => (&[4, 6, 3], &[3, 5, 3]),
        Course::Vanishing => (&[4, 8, 8, 6, 4], &[4, 6, 5, 3]),
        Course::Ultimate => (&[8, 52, 50, 35], &[15, 25, 15]),
        Course::Gomoku => (&[4, 26, 86, 48], &[4, 17, 15]),
        Course::Renju => (&[0, 20, 40], &[]),
    };
    let each = |counts: &'static [usize], task: fn(u8) -> Task| {
        counts.iter().zip(1..).flat_map(move |(&count, turns)| vec![task(turns); count])
    };
    let middle_games = vec![Best; if course == Course::Ultimate { MIDDLE_GAMES } else { 0 }];
    each(wins, Win).chain(each(saves, Save)).chain(middle_games).collect()
}

/// Finds the puzzles that each file lacks. The same engine and files give the same result.
#[cfg_attr(not(feature = "generator"), expect(dead_code))]
pub fn write_puzzles(folder: &Path) -> io::Result<()> {
    for course in Course::ALL {
        let path = folder.join(course.keyword()).with_extension("txt");
        // A puzzle borrows its line for good, since the built-in ones are part of the program.
        let mut catalogue = Catalogue::read(course, fs::read_to_string(&path)?.leak())?;
        fill(&mut catalogue, wanted(course))?;
        fs::write(path, catalogue.to_file())?;
    }
    Ok(())
}

/// Adds a puzzle for each wanted task that has none yet, each from a game of its own.
pub(super) fn fill(catalogue: &mut Catalogue, mut wanted: Vec<Task>) -> io::Result<()> {
    let strike_off = |wanted: &mut Vec<Task>, task| {
        wanted.iter().position(|&it| it == task).map(|place| wanted.remove(place))
    };
    catalogue.exercises().for_each(|it| _ = strike_off(&mut wanted, it.task()));
    // The long ones are the rare ones.
    wanted.sort_by_key(|task| Reverse(task.turns()));
    let mut seen: BTreeSet<_> = catalogue.exercises().map(|it| canonical(it.position())).collect();
    // Earlier runs used other games, so a retired puzzle is not found again.
    let (mode, first_seed) = (catalogue.course.mode(), catalogue.last_id() * MOST_GAMES);
    for seed in first_seed..first_seed + MOST_GAMES {
        if wanted.is_empty() {
            return Ok(());
        }
        let mut tasks = wanted.clone();
        tasks.dedup();
        let most_marks = if tasks == [Best] { middle_game::MARKS.end } else { usize::MAX };
        let moves = self_play(mode, seed, most_marks);
        let lengths = |task| match task {
            Best => middle_game::MARKS.start..middle_game::MARKS.end.min(moves.len()),
            _ if mode == Mode::Renju => RENJU_MARKS.start..RENJU_MARKS.end.min(moves.len()),
            _ => moves.len().saturating_sub(LAST_MOVES).max(1)..moves.len(),
        };
        let is_puzzle = |it: &Exercise| match it.task() {
            Best => {
                let has_room = |idea| catalogue.count(Best, theme(idea, mode)) < MOST_OF_A_THEME;
                middle_game::is_puzzle(it, has_room)
            }
            task => tactics::is_puzzle(it, |idea| match theme(idea, mode) {
                Theme::ForbiddenPoints => true,
                plain => {
                    mode != Mode::Renju || catalogue.count(task, plain) < MOST_OF_A_PLAIN_THEME
                }
            }),
        };
        let found = (tasks.iter().flat_map(|&task| lengths(task).map(move |it| (task, it))))
            .filter_map(|(task, length)| Exercise::for_x(mode, &moves[..length], task))
            .find(|it| is_puzzle(it) && seen.insert(canonical(it.position())));
        if let Some(puzzle) = found {
            strike_off(&mut wanted, puzzle.task());
            catalogue.add(puzzle);
        }
    }
    Err(io::Error::other(format!("{mode:?} has no more puzzles like {wanted:?}")))
}

fn self_play(mode: Mode, seed: u64, most_marks: usize) -> Vec<Move> {
    let mut rng = Rng::with_seed(seed);
    let (mut position, mut moves) = (Position::new(mode, Mark::X), Vec::new());
    // On 3×3 the levels repeat the same few games, so half of the moves are random.
    let is_3x3 = engine::is_solved(&position);
    while position.outcome().is_none() && moves.len() < most_marks {
        let level = if rng.u8(..4) == 0 { Level::EASY } else { Level::MEDIUM };
        let mv = match is_3x3 && rng.bool() {
            true => rng.choice(position.legal_moves()),
            false => engine::choose(&position, level, &Limits::nodes(0), rng.u64(..)),
        };
        let Some(mv) = mv.filter(|&mv| position.play(mv).is_ok()) else { break };
        moves.push(mv);
    }
    moves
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
