//! Picking today's puzzle.

use std::cmp::Reverse;

use chrono::{Datelike, NaiveDate};

use super::{Course, Item, Progress, Puzzle, Task};
use crate::engine::Level;
use crate::session::{PlayerId, Record};

/// A prime, so that the days go through every puzzle of a pool before one comes again.
const STRIDE: usize = 7919;
/// Whatever their level, a player is set puzzles as hard as any of which they have solved this many.
const SOLVED_FOR_LEVEL: usize = 3;

impl Puzzle {
    /// For someone of whom nothing is known: a win in two or three, by the date alone.
    pub fn of_the_day(day: NaiveDate) -> Option<Self> {
        let is_apt = |it: &Self| matches!(it.task(), Some(Task::Win(2..=3)));
        pick(day, &Vec::from_iter(Self::all().filter(is_apt)))
    }
}

impl Course {
    /// Those of the modes that a player has finished a game in, or has a recent game in, each with
    /// their level there.
    pub fn played_by(player: PlayerId, record: &Record) -> Vec<(Self, Level)> {
        let scored = record.results.scores_of(player).map(|(mode, ..)| mode);
        let recent = record.games.iter().filter(|game| game.players().any(|it| it == player));
        let modes = scored.chain(recent.map(|game| game.setup().mode));
        let played: Vec<_> = modes.filter_map(Self::of).collect();
        let courses = Self::ALL.into_iter().filter(|course| played.contains(course));
        courses.map(|it| (it, record.results.level(player, it.mode()))).collect()
    }
}

impl Progress {
    /// The puzzle that was set for this day, or else an unsolved one at the player's level in one of
    /// the courses that they have `played`.
    pub fn puzzle_for(&self, day: NaiveDate, played: &[(Course, Level)]) -> Option<Puzzle> {
        if let Some((_, puzzle)) = self.today.filter(|&(set_on, _)| set_on == day) {
            return Some(puzzle);
        }
        let played = if played.is_empty() { &[(Course::Classic, Level::LOWEST)] } else { played };
        let pools = played.iter().map(|&(course, level)| self.at_level(course, level));
        let unsolved: Vec<_> = pools.filter(|pool| !pool.is_empty()).collect();
        match pick(day, &unsolved) {
            Some(pool) => pick(day, &pool),
            None => pick(day, &Vec::from_iter(played.iter().flat_map(|it| it.0.puzzles()))),
        }
    }

    /// The unsolved puzzles at the player's level, or else the next harder, or else the next easier.
    fn at_level(&self, course: Course, level: Level) -> Vec<Puzzle> {
        let (mut solved, mut unsolved): (Vec<_>, Vec<_>) =
            course.puzzles().partition(|&it| self.has_done(Item::Puzzle(it)));
        solved.sort_by_key(|it| Reverse(it.turns()));
        let shown = solved.get(SOLVED_FOR_LEVEL - 1).map_or(1, |it| it.turns());
        let turns = shown.max(Puzzle::turns_for(level));
        let distance = |it: &Puzzle| (it.turns() < turns, it.turns().abs_diff(turns));
        let nearest = unsolved.iter().map(distance).min();
        unsolved.retain(|it| Some(distance(it)) == nearest);
        unsolved
    }
}

fn pick<Choice: Clone>(day: NaiveDate, pool: &[Choice]) -> Option<Choice> {
    let day = day.num_days_from_ce().checked_rem_euclid(pool.len() as i32)? as usize;
    Some(pool[day * STRIDE % pool.len()].clone())
}
