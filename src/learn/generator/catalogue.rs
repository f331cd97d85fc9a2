//! One course's file of puzzles, while it is being added to.

use std::io;

use super::theme;
use crate::coach::Theme;
use crate::learn::puzzles::{RETIRED, retired_in};
use crate::learn::{Course, Exercise, Puzzle, Task};
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, Move};

pub struct Catalogue {
    pub course: Course,
    entries: Vec<Entry>,
    retired: Vec<u64>,
}

struct Entry {
    /// The number in its id.
    id: u64,
    exercise: Exercise,
    answers: Vec<Move>,
}

impl Entry {
    fn theme(&self) -> Option<Theme> {
        Some(theme(self.exercise.idea(*self.answers.first()?), self.exercise.mode()))
    }
}

impl Catalogue {
    pub fn read(course: Course, file: &'static str) -> io::Result<Self> {
        let number = |id: &str| id.rsplit_once('-')?.1.parse().ok();
        let entry = |it: Puzzle| {
            Some(Entry { id: number(it.id())?, exercise: it.exercise()?, answers: it.answers()? })
        };
        let unreadable = |id| io::Error::other(format!("the line of {id} cannot be read"));
        let entries =
            course.puzzles_in(file).map(|it| entry(it).ok_or_else(|| unreadable(it.id())));
        let retired = retired_in(file).map(|id| number(id).ok_or_else(|| unreadable(id)));
        Ok(Self {
            course,
            entries: entries.collect::<Result<_, _>>()?,
            retired: retired.collect::<Result<_, _>>()?,
        })
    }

    pub fn exercises(&self) -> impl Iterator<Item = &Exercise> {
        self.entries.iter().map(|entry| &entry.exercise)
    }

    pub fn count(&self, task: Task, theme: Theme) -> usize {
        let is_alike = |it: &&Entry| it.exercise.task() == task && it.theme() == Some(theme);
        self.entries.iter().filter(is_alike).count()
    }

    /// The highest that was ever used, or 0.
    pub fn last_id(&self) -> u64 {
        self.entries.iter().map(|entry| entry.id).chain(self.retired.clone()).max().unwrap_or(0)
    }

    pub fn add(&mut self, exercise: Exercise) {
        self.entries.push(Entry { id: self.last_id() + 1, answers: exercise.answers(), exercise });
    }

    /// As [`Puzzle`] reads it: the easiest first, and the retired ids last.
    pub fn to_file(&self) -> String {
        let (mode, mut entries) = (self.course.mode(), Vec::from_iter(&self.entries));
        entries.sort_by_cached_key(|entry| (difficulty(&entry.exercise), entry.id));
        let line = |entry @ Entry { id, exercise, answers }: &Entry| {
            let theme = entry.theme().map_or("", Theme::keyword);
            let (goal, turns) = exercise.task().goal().unwrap_or_default();
            let (answers, moves) = (mode.name_moves(answers), mode.name_moves(exercise.moves()));
            format!("{}-{id}|{goal}|{turns}|{theme}|{answers}|{moves}\n", self.course.keyword())
        };
        let retired =
            self.retired.iter().map(|id| format!("{}-{id}{RETIRED}\n", self.course.keyword()));
        entries.into_iter().map(line).chain(retired).collect()
    }
}

/// The length of the proof counts most, and then how much there is to look at.
fn difficulty(puzzle: &Exercise) -> (u8, usize) {
    let clutter = match puzzle.mode() {
        Mode::Gomoku | Mode::Renju | Mode::Vanishing => puzzle.moves().len(),
        _ => puzzle.position().legal_moves().len(),
    };
    (puzzle.task().turns(), clutter)
}
