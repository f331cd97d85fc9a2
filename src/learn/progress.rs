//! What one player has learnt, which is saved.

use std::collections::{BTreeMap, BTreeSet};

use chrono::NaiveDate;

use super::{Course, Exercise, Findings, Item, Puzzle, Topic};
use crate::coach::Theme;
use crate::engine::Level;
use crate::rules::Mode;
use crate::session::{Game, Revision};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Progress {
    /// The ids of the finished lessons and the solved puzzles, retired ones included.
    pub done: BTreeSet<String>,
    /// The courses whose first lesson has been offered beside a game.
    pub offered: BTreeSet<Course>,
    /// The one that was last worked on.
    pub course: Option<Course>,
    /// The puzzle that was last set for a day. It is kept, since what it is picked by may change.
    pub today: Option<(NaiveDate, Puzzle)>,
    /// The last day whose puzzle was solved.
    pub daily: Option<NaiveDate>,
    /// Those that wait to be solved, the newest first.
    pub mistakes: Vec<Exercise>,
    /// The recent games that have been searched for mistakes.
    pub examined: BTreeSet<Revision>,
    /// What each mistake in those games was about. Older saves did not keep this.
    pub reviews: BTreeMap<Revision, Vec<Theme>>,
}

impl Progress {
    pub const MOST_MISTAKES: usize = 50;

    pub fn has_done(&self, item: Item) -> bool {
        self.done.contains(item.id())
    }

    /// The first thing in a course that is still to do.
    pub fn next(&self, course: Course) -> Option<Item> {
        course.items().find(|&item| !self.has_done(item))
    }

    /// The first of these that is still to solve.
    pub fn unsolved(&self, mut puzzles: impl Iterator<Item = Puzzle>) -> Option<Puzzle> {
        puzzles.find(|&it| !self.has_done(Item::Puzzle(it)))
    }

    /// The first of these that is still to solve and is no insult to a player of this level, or else
    /// the hardest that is left.
    pub fn unsolved_for(
        &self,
        level: Level,
        puzzles: impl Iterator<Item = Puzzle>,
    ) -> Option<Puzzle> {
        let unsolved = puzzles.filter(|&it| !self.has_done(Item::Puzzle(it)));
        unsolved.min_by_key(|it| Puzzle::turns_for(level).saturating_sub(it.turns()))
    }

    /// As [`next`](Self::next), but a puzzle is at the player's level.
    pub fn next_for(&self, level: Level, course: Course) -> Option<Item> {
        match self.next(course)? {
            Item::Puzzle(_) => self.unsolved_for(level, course.puzzles()).map(Item::Puzzle),
            lesson => Some(lesson),
        }
    }

    pub fn has_begun(&self, course: Course) -> bool {
        course.items().any(|item| self.has_done(item))
    }

    /// What "Continue" leads to: the course that was last worked on, or else that of the game in
    /// hand, or else any that is unfinished.
    pub fn resume(&self, in_hand: Mode) -> Option<Course> {
        let mut courses = self.course.into_iter().chain(Course::of(in_hand)).chain(Course::ALL);
        courses.find(|&course| self.next(course).is_some())
    }

    /// How many of these are done, and how many there are.
    pub fn count(&self, items: impl Iterator<Item = Item>) -> (usize, usize) {
        items.fold((0, 0), |(done, all), item| (done + usize::from(self.has_done(item)), all + 1))
    }

    /// The same for a course's puzzles. A retired one counts on both sides for whoever solved it.
    pub fn count_puzzles(&self, course: Course) -> (usize, usize) {
        let (done, all) = self.count(course.puzzles().map(Item::Puzzle));
        let retired = course.retired().filter(|&id| self.done.contains(id)).count();
        (done + retired, all + retired)
    }

    pub fn finish(&mut self, topic: &Topic) {
        match topic {
            Topic::Lesson(lesson) => self.tick(Item::Lesson(*lesson)),
            Topic::Puzzle(puzzle) | Topic::Themed { puzzle, .. } => {
                self.tick(Item::Puzzle(*puzzle))
            }
            Topic::Daily(day, puzzle) => {
                self.done.insert(puzzle.id().into());
                self.daily = Some(*day);
            }
            Topic::Mistake(exercise) => self.mend(exercise),
        }
    }

    /// What follows a topic that has been finished or skipped.
    pub fn after(&self, topic: &Topic) -> Option<Topic> {
        match topic {
            Topic::Lesson(lesson) => Item::Lesson(*lesson).next().map(Topic::from),
            Topic::Puzzle(puzzle) => {
                self.unsolved(puzzle.course.puzzles().skip(puzzle.number)).map(Topic::Puzzle)
            }
            &Topic::Themed { puzzle, is_replay } => {
                let theme = puzzle.course.puzzles_of(puzzle.theme()?);
                let mut later = theme.filter(|it| it.number > puzzle.number);
                let puzzle = if is_replay { later.next() } else { self.unsolved(later) }?;
                Some(Topic::Themed { puzzle, is_replay })
            }
            Topic::Daily(..) => None,
            Topic::Mistake(exercise) => {
                let place = self.mistakes.iter().position(|it| it == &**exercise);
                let next = self.mistakes.get(place.map_or(0, |place| place + 1))?;
                Some(Topic::Mistake(next.clone().into()))
            }
        }
    }

    /// Takes in what was found in one of the `recent` games.
    pub fn examine(&mut self, game: &Game, findings: Findings, recent: &[Game]) {
        let is_recent = |&revision: &Revision| recent.iter().any(|game| game.revision == revision);
        let is_new = !self.examined.contains(&game.revision);
        self.examined.retain(is_recent);
        self.examined.insert(game.revision);
        self.reviews.retain(|revision, _| is_recent(revision));
        self.reviews.insert(game.revision, findings.themes);
        for mistake in findings.exercises.into_iter().filter(|_| is_new) {
            self.mend(&mistake);
            self.mistakes.insert(0, mistake);
        }
        self.mistakes.truncate(Self::MOST_MISTAKES);
    }

    /// Drops the mistakes that would keep a deleted game's moves.
    pub fn forget(&mut self, game: &Game) {
        let mode = game.setup().mode;
        self.mistakes.retain(|it| it.mode() != mode || !game.all_moves().starts_with(it.moves()));
    }

    fn tick(&mut self, item: Item) {
        self.done.insert(item.id().into());
        self.course = Some(item.course());
    }

    fn mend(&mut self, mistake: &Exercise) {
        self.mistakes.retain(|kept| kept.position() != mistake.position());
    }
}
