//! What the learner can sit down to.

use chrono::NaiveDate;

use super::{Exercise, Item, Lesson, Progress, Puzzle};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Topic {
    Lesson(Lesson),
    Puzzle(Puzzle),
    /// It keeps its day, even if it is solved after midnight.
    Daily(NaiveDate, Puzzle),
    Mistake(Box<Exercise>),
}

impl From<Item> for Topic {
    fn from(item: Item) -> Self {
        match item {
            Item::Lesson(lesson) => Self::Lesson(lesson),
            Item::Puzzle(puzzle) => Self::Puzzle(puzzle),
        }
    }
}

impl Topic {
    /// Only a lesson has more than step 0.
    pub fn exercise(&self, step: usize) -> Option<Exercise> {
        match self {
            Self::Lesson(lesson) => lesson.exercise(step),
            _ if step > 0 => None,
            Self::Puzzle(puzzle) | Self::Daily(_, puzzle) => puzzle.exercise(),
            Self::Mistake(exercise) => Some(Exercise::clone(exercise)),
        }
    }

    pub fn steps(&self) -> usize {
        if let Self::Lesson(lesson) = self { lesson.steps() } else { 1 }
    }
}

impl Progress {
    pub fn finish(&mut self, topic: &Topic) {
        match topic {
            Topic::Lesson(lesson) => self.tick(Item::Lesson(*lesson)),
            Topic::Puzzle(puzzle) => self.tick(Item::Puzzle(*puzzle)),
            Topic::Daily(day, puzzle) => {
                self.done.insert(puzzle.id());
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
                let mut later = puzzle.course.puzzles().skip(puzzle.number);
                later.find(|&it| !self.has_done(Item::Puzzle(it))).map(Topic::Puzzle)
            }
            Topic::Daily(..) => None,
            Topic::Mistake(exercise) => {
                let place = self.mistakes.iter().position(|it| it == &**exercise);
                let next = self.mistakes.get(place.map_or(0, |place| place + 1))?;
                Some(Topic::Mistake(next.clone().into()))
            }
        }
    }

    fn tick(&mut self, item: Item) {
        self.done.insert(item.id());
        self.course = Some(item.course());
    }
}
