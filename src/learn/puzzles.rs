//! The built-in puzzles. A line of their files is `id|goal|turns|theme|answers|moves`, and X is to
//! move. One that has been withdrawn stays as `id|retired`, so that its id is not used again.

use std::collections::BTreeSet;

use super::exercise::read_moves;
use super::{Course, Exercise, Task};
use crate::coach::Theme;
use crate::engine::Level;
use crate::rules::Move;
use crate::rules::keyword::Keyword;

pub(super) const RETIRED: &str = "|retired";

/// A line of a file, which is only read when it is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub course: Course,
    /// Its place in the course, counted from 1, the easiest. Unlike its id, this may change.
    pub number: usize,
    line: &'static str,
}

impl Course {
    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> + Clone {
        self.puzzles_in(self.file())
    }

    /// Those that it has puzzles of.
    pub fn themes(self) -> BTreeSet<Theme> {
        self.puzzles().filter_map(Puzzle::theme).collect()
    }

    pub fn puzzles_of(self, theme: Theme) -> impl Iterator<Item = Puzzle> + Clone {
        self.puzzles().filter(move |puzzle| puzzle.theme() == Some(theme))
    }

    /// The ids of the puzzles that have been withdrawn.
    pub(super) fn retired(self) -> impl Iterator<Item = &'static str> {
        retired_in(self.file())
    }

    pub(super) fn puzzles_in(self, file: &'static str) -> impl Iterator<Item = Puzzle> + Clone {
        let lines = file.lines().filter(|line| !line.ends_with(RETIRED));
        lines.zip(1..).map(move |(line, number)| Puzzle { course: self, number, line })
    }

    fn file(self) -> &'static str {
        match self {
            Self::Classic => include_str!("../../assets/puzzles/classic.txt"),
            Self::Ultimate => include_str!("../../assets/puzzles/ultimate.txt"),
            Self::Gomoku => include_str!("../../assets/puzzles/gomoku.txt"),
            Self::Renju => include_str!("../../assets/puzzles/renju.txt"),
            Self::Vanishing => include_str!("../../assets/puzzles/vanishing.txt"),
            Self::Misere => include_str!("../../assets/puzzles/misere.txt"),
        }
    }
}

pub(super) fn retired_in(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter_map(|line| line.strip_suffix(RETIRED))
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        Course::ALL.into_iter().flat_map(Course::puzzles)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|puzzle| puzzle.id().eq_ignore_ascii_case(id))
    }

    pub fn is_retired(id: &str) -> bool {
        Course::ALL.into_iter().flat_map(Course::retired).any(|it| it.eq_ignore_ascii_case(id))
    }

    /// Such as `ultimate-17`.
    pub fn id(self) -> &'static str {
        self.field(0).unwrap_or_default()
    }

    pub fn task(self) -> Option<Task> {
        Task::from_goal(self.field(1)?, self.field(2)?.parse().ok()?)
    }

    pub fn theme(self) -> Option<Theme> {
        Theme::from_keyword(self.field(3)?)
    }

    /// Every right first move, as the generator found.
    pub fn answers(self) -> Option<Vec<Move>> {
        read_moves(self.course.mode(), self.field(4)?)
    }

    pub fn exercise(self) -> Option<Exercise> {
        Exercise::read(self.course.mode(), self.field(5)?, self.task()?)
    }

    /// How many moves must be foreseen.
    pub(super) fn turns(self) -> u8 {
        self.task().map_or(0, Task::turns)
    }

    /// How many a player of this level can be asked to foresee.
    pub(super) fn turns_for(level: Level) -> u8 {
        match level.number() {
            ..=4 => 1,
            5..=10 => 2,
            11..=15 => 3,
            _ => 4,
        }
    }

    fn field(self, index: usize) -> Option<&'static str> {
        self.line.split('|').nth(index)
    }
}
