//! The built-in puzzles. A line of their files is `goal|turns|answers|moves`, and X is to move.

use chrono::{Datelike, NaiveDate};

use super::exercise::read_moves;
use super::{Course, Exercise, Task};
use crate::rules::Move;
use crate::rules::keyword::Keyword;

/// A prime, so that the days go through every puzzle before one comes again.
const DAILY_STRIDE: usize = 7919;

/// A line of a file, which is only read when it is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Puzzle {
    pub course: Course,
    /// Counted from 1, the easiest.
    pub number: usize,
    line: &'static str,
}

impl Course {
    pub fn puzzles(self) -> impl Iterator<Item = Puzzle> {
        let file = match self {
            Self::Classic => include_str!("../../assets/puzzles/classic.txt"),
            Self::Ultimate => include_str!("../../assets/puzzles/ultimate.txt"),
            Self::Gomoku => include_str!("../../assets/puzzles/gomoku.txt"),
            Self::Vanishing => include_str!("../../assets/puzzles/vanishing.txt"),
            Self::Misere => include_str!("../../assets/puzzles/misere.txt"),
        };
        file.lines().zip(1..).map(move |(line, number)| Puzzle { course: self, number, line })
    }
}

impl Puzzle {
    pub fn all() -> impl Iterator<Item = Self> {
        Course::ALL.into_iter().flat_map(Course::puzzles)
    }

    pub fn named(id: &str) -> Option<Self> {
        Self::all().find(|puzzle| puzzle.id().eq_ignore_ascii_case(id))
    }

    /// It depends on the date alone, and is a win in two or three.
    pub fn of_the_day(day: NaiveDate) -> Option<Self> {
        let pool: Vec<_> =
            Self::all().filter(|it| matches!(it.task(), Some(Task::Win(2..=3)))).collect();
        let day = day.num_days_from_ce().checked_rem_euclid(pool.len() as i32)? as usize;
        Some(pool[day * DAILY_STRIDE % pool.len()])
    }

    /// Such as `ultimate-17`.
    pub fn id(self) -> String {
        format!("{}-{}", self.course.mode().keyword(), self.number)
    }

    pub fn task(self) -> Option<Task> {
        Task::from_goal(self.field(0)?, self.field(1)?.parse().ok()?)
    }

    /// Every right first move, as the generator proved.
    pub fn answers(self) -> Option<Vec<Move>> {
        read_moves(self.course.mode(), self.field(2)?)
    }

    pub fn exercise(self) -> Option<Exercise> {
        Exercise::read(self.course.mode(), self.field(3)?, self.task()?)
    }

    fn field(self, index: usize) -> Option<&'static str> {
        self.line.split('|').nth(index)
    }
}
