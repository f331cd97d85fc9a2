//! The lessons. Their words are in `assets/locales/en.ftl`, under the ids that are given here.

use super::Task::{self, Best, Explore, GiveNothing, Hold, Make, Save, SendTo, Win};
use super::{Course, Exercise};
use crate::coach::FactKind::{ForbiddenBlock, Forks, FourThree, OpenThree, TakesBoard, Threatens};
use crate::rules::Cell;

/// A few exercises in a row that teach one thing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lesson {
    pub course: Course,
    /// Counted from 1.
    pub number: usize,
    pub id: &'static str,
    steps: &'static [Step],
}

/// The id of its sentence, the task, and the moves so far. X is to move.
type Step = (&'static str, Task, &'static str);
/// A course's lessons in order, each an id and its steps.
type Syllabus = &'static [(&'static str, &'static [Step])];

impl Course {
    pub fn lessons(self) -> impl Iterator<Item = Lesson> {
        let syllabus = match self {
            Self::Classic => CLASSIC,
            Self::Ultimate => ULTIMATE,
            Self::Gomoku => GOMOKU,
            Self::Renju => RENJU,
            Self::Vanishing => VANISHING,
            Self::Misere => MISERE,
        };
        let lesson = move |(&(id, steps), number)| Lesson { course: self, number, id, steps };
        syllabus.iter().zip(1..).map(lesson)
    }
}

impl Lesson {
    pub fn steps(self) -> usize {
        self.steps.len()
    }

    /// Steps are counted from 0.
    pub fn exercise(self, step: usize) -> Option<Exercise> {
        let &(_, task, moves) = self.steps.get(step)?;
        Exercise::read(self.course.mode(), moves, task)
    }

    /// The id of the sentence that a step teaches.
    pub fn sentence(self, step: usize) -> &'static str {
        self.steps.get(step).map_or("", |&(id, ..)| id)
    }
}

#[rustfmt::skip]
const CLASSIC: Syllabus = &[
    ("classic-win", &[
        ("win-row", Win(1), "1 4 2 7"),
        ("win-column", Win(1), "2 1 5 6"),
        ("win-diagonal", Win(1), "7 4 5 8"),
        ("win-gap", Win(1), "1 2 9 6"),
    ]),
    ("classic-block", &[
        ("block-row", Save(1), "4 1 5"),
        ("block-gap", Save(1), "3 5 9"),
        ("block-diagonal", Save(1), "5 1 3"),
        ("win-first", Win(1), "1 2 4 5"),
    ]),
    ("classic-fork", &[
        ("fork", Make(Forks), "1 2 5 9"),
        ("fork-and-win", Win(2), "1 9 3 2"),
        ("fork-by-block", Win(2), "5 2 7 3"),
        ("fork-by-force", Win(3), "5 2"),
    ]),
    ("classic-stop-fork", &[
        ("stop-fork", Save(2), "2 5 4"),
        ("stop-fork-again", Save(2), "1 5 8"),
        ("stop-two-forks", Save(2), "1 5 9"),
        ("stop-with-care", Save(2), "5 1 9"),
    ]),
    ("classic-openings", &[
        ("answer-centre", Save(3), "5"),
        ("answer-corner", Save(3), "1"),
        ("answer-side", Save(3), "2"),
        ("punish-opening", Win(3), "1 2"),
    ]),
    ("classic-never-lose", &[
        ("hold-centre", Hold, "5"),
        ("hold-corner", Hold, "9"),
        ("hold-side", Hold, "4"),
    ]),
];

#[rustfmt::skip]
const ULTIMATE: Syllabus = &[
    ("ultimate-sending", &[
        ("nine-boards", Explore, "55"),
        ("you-are-sent", Explore, "55 51 16"),
        ("send-corner", SendTo(Cell::at(0, 0)), "55 51 16 69 92"),
        ("send-side", SendTo(Cell::at(1, 0)), "55 51 16 69 92 21 18"),
    ]),
    ("ultimate-winning", &[
        ("take-board", Make(TakesBoard), "34 43 35 53"),
        ("take-second", Make(TakesBoard), "57 75 59 96 67 76 65 55 58 86"),
        ("take-third", Win(1), "53 36 63 35 56 64 49 96 65 55 59 94 48 86 67 74"),
        ("take-last", Win(1), "78 87 71 13 31 17 72 27 75 59 91 15 58 85 52 25 55 83 35 23"),
    ]),
    ("ultimate-care", &[
        ("look-ahead", GiveNothing, "21 12 23 36 64 46 67 79 93 39 96 68 85"),
        ("look-again", GiveNothing, "87 75 57 77 74 42 27 72 24 41 17 71 11 14 47 78 84 45 54 43 31 18 81 19 91"),
        ("keep-them-out", Save(1), "33 34 47 72 29 92 28 83 39 93 36 66 64 42 27 73 49 91 12 71 18 86 61 14 46 65 56 68 84"),
    ]),
    ("ultimate-free", &[
        ("free-choice", Make(TakesBoard), "53 35 52 25 51 14 47 74 48 85"),
        ("free-win", Win(1), "53 39 99 95 56 65 59 97 76 63 34 47 79 93 33 38 83 37 73"),
        ("free-for-them", GiveNothing, "65 57 74 43 36 69 95 59 96 68 86 67 75 58 83"),
        ("free-loses", Save(1), "93 37 76 66 69 97 73 38 85 59 99 91 19 94 49 31 13 39 79 51 18 86 68 87 17 64 48 88"),
    ]),
    ("ultimate-giving", &[
        ("give-to-save", Save(1), "66 65 59 95 56 69 92 28 87 74 49 91 11 14 46 61 15 51 19 99 43 37 72 25 53 31 78 88"),
        ("no-way-out", Win(2), "33 37 71 11 17 74 43 31 19 92 23 34 41 13 42 25 52 26 62 21 18 82 22 29 94 75 53 73 76 69 99 95 51 98 87 77 88 86"),
        ("give-to-win", Win(2), "79 92 28 87 77 75 59 98 88 86 68 82 29 95 58 84 42 25 56 69 78 81 15 54 49 57 53 38 23 32 24 48 26 61 19 65 14"),
    ]),
    ("ultimate-matter", &[
        ("matters", Best, "89 94 49 91 12 21 13 36 69 93 39 97 71 19 25 52 29 58 85 55"),
        ("give-the-idle", Best, "95 51 15 57 72 26 63 32 24 43 37 71 17 77 75 59 92 29 91 19 93 31 13 33 61 21 74 46 62 23 58 85"),
        ("second-board", Best, "83 37 73 32 24 41 12 26 67 75 51 19 94 49 95 53 38 89 96 66 65 59 63 34 45 56 11 13"),
        ("matters-least", Best, "25 52 26 63 38 87 77 72 24 43 32 61 12 55 56 64 49 93 35 58"),
    ]),
    ("ultimate-poison", &[
        ("poison", GiveNothing, "48 85 53 38 82 23 34 45 59 92 29 98 83 32 25 57 74 44 49 95 55 56 65"),
        ("make-poison", Best, "72 26 65 56 62 24 48 82 28 85 58 88 68 25 55"),
        ("cure-poison", Best, "69 97 74 45 59 91 16 63 35 57 75 55"),
    ]),
    ("ultimate-safe", &[
        ("safe-cell", Best, "89 92 24 46 64 44 43 31 11 15 57 75 51 12 27 78 83 35 59 91 17 72 25 53 34 42 23 39 98"),
        ("no-safe-cell", Best, "57 77 73 35 51 13 34 42 22 24 49 93 31 19 92 26 66 68 88 86 69 95 54 43 37"),
        ("keep-a-safe-cell", Best, "15 51 17 75 54 42 24 41 16 66 64 43 32 29 98 87 74 89 95 53 33 31 14 88 92 26 67 77"),
    ]),
    ("ultimate-choice", &[
        ("choose-what-matters", Best, "55 59 99 96 64 41 19 94 45 56 67 76 61 12 26"),
        ("choice-defends", Best, "13 38 81 15 57 75 55 58 82 27 71 18 83 35 53 32 26 66 61 12 29 94 48 64 43 23"),
        ("choice-costs", Best, "82 23 32 21 13 31 16 69 96 61 19 97 72 22 95 56 63 37 76 67 79 94 43 33 38 81 35 59 98 89"),
    ]),
];

#[rustfmt::skip]
const GOMOKU: Syllabus = &[
    ("gomoku-five", &[
        ("five-row", Win(1), "f8 g9 g8 h7 h8 e8 i8 j10"),
        ("five-diagonal", Win(1), "f6 e5 g7 g8 h8 h7 i9 j8"),
        ("five-gap", Win(1), "h6 g7 h7 i8 h9 g10 h10 j6"),
        ("block-four", Save(1), "f8 e8 g8 g9 h8 h7 i8"),
    ]),
    ("gomoku-fours", &[
        ("four", Make(Threatens), "g8 f8 h8 h9 i8 g6"),
        ("open-four", Make(Forks), "g8 g9 h8 h6 i8 j10"),
        ("open-four-gap", Win(2), "h6 g8 h7 j9 h9 j5"),
    ]),
    ("gomoku-threes", &[
        ("open-three", Make(OpenThree), "h8 h9 i8 g6"),
        ("block-three", Save(2), "f7 g8 h6 h8 i10 i8"),
        ("block-split-three", Save(2), "f8 f6 h9 g7 f9 i9"),
        ("double-three", Win(3), "f8 f11 g8 j6 h9 k11 h10 e5"),
    ]),
    ("gomoku-four-three", &[
        ("four-three", Make(FourThree), "f8 e8 g8 g9 h8 h9 i9 g7 i7 h7"),
        ("four-three-and-win", Win(3), "e5 d4 f6 g6 g7 f7 i8 h6 j8 k10"),
        ("stop-four-three", Save(3), "f8 e8 g8 g9 h8 h9 i9 g7 i7"),
    ]),
    ("gomoku-chain", &[
        ("four-comes-first", Win(3), "f8 e8 g8 g10 h8 e5 i9 f5 i10 g5"),
        ("chain", Win(4), "f8 e8 g8 i12 h8 l11 i10 g11 i11 e5 j9 f5 k9 g5"),
        ("chain-again", Win(4), "e11 d12 f10 h4 g9 e7 h6 l6 h5 i12 i8 j12 j9 k12"),
    ]),
    ("gomoku-initiative", &[
        ("forcing-move", Best, "h8 f8 e9 d8 h6 c10 i5"),
        ("three-left-open", Save(2), "h8 h9 g8 g9 h10 f9"),
        ("take-initiative", Best, "h8 i8 g9 i7 f9 i6"),
        ("keep-initiative", Win(4), "h8 h7 g8 i7 h9 f7 g7 f6"),
    ]),
    ("gomoku-shape", &[
        ("open-two", Best, "h8 i9 j8 f7 k10 g8 h9"),
        ("shape", Best, "h8 i9 j6 g9 j11 j9"),
        ("spoil-shape", Best, "h8 i7 h7 i9 h9 h10 h5 h6"),
        ("three-and-two", Best, "h8 h6 i7 g5 g9 j6 j9"),
    ]),
    ("gomoku-patience", &[
        ("block-lands", Best, "h8 e8 h11 h9 e5 h7 d4 i7"),
        ("keep-the-four", Win(4), "f8 e8 g8 j7 h8 j6 j11 h7 g11 g9 i10 h9"),
        ("four-saves", Save(2), "h8 i9 f10 g8 i7 g9 g7 i6 e7 f9"),
    ]),
];

/// After an even number of moves the learner has started, and is Black.
#[rustfmt::skip]
const RENJU: Syllabus = &[
    ("renju-forbidden", &[
        ("no-double-three", Make(OpenThree), "f8 f11 g8 j6 h9 k11 h10 e5"),
        ("no-double-four", Make(Threatens), "e8 d8 f8 h12 g8 j6 h9 k10 h10 e5 h11 f12"),
        ("no-overline", Win(1), "d8 c7 e8 g10 f8 f5 k5 k4 k6 m7 k7 h5 h8 i11 k8 d10 i8 l11"),
        ("five-is-allowed", Win(1), "e8 d8 f8 e5 h9 k6 h10 f12 g8 l9 i9 h4 j10 d11 i8 j13"),
        ("black-four-three", Win(3), "e5 d4 f6 g6 g7 f7 i8 h6 j8 k10"),
    ]),
    ("renju-trap", &[
        ("white-is-free", Win(1), "g10 d8 f5 e8 j6 f8 k10 h8 d11 i8 h4"),
        ("trap-four", Make(ForbiddenBlock), "f8 i7 g8 j6 h9 l4 h10 c11 m3 m11 d5"),
        ("trap-and-win", Win(2), "e8 d8 f8 h12 g8 i7 h9 j6 h10 l4 m3 k11 h11"),
        ("make-forbidden", Win(3), "f8 g11 g8 f12 h9 d14 c15 i7 m3 j6 e5 l4 l9"),
        ("escape-trap", Save(2), "f8 i7 g8 j6 h9 l4 h10 c11 m3 m11"),
    ]),
];

#[rustfmt::skip]
const VANISHING: Syllabus = &[
    ("vanishing-oldest", &[
        ("three-stay", Win(1), "1 4 2 6 5 7"),
        ("newest-two", Win(1), "9 8 5 2 6 7"),
        ("real-threat", Save(1), "7 5 9 1 6"),
    ]),
    ("vanishing-trap", &[
        ("trap", Win(2), "3 6 4 1 8"),
        ("trap-again", Win(2), "2 7 9 6 5 1"),
        ("trap-by-force", Win(3), "7 1 5 4 9"),
    ]),
];

#[rustfmt::skip]
const MISERE: Syllabus = &[
    ("misere-line", &[
        ("line-loses", Save(1), "4 1 5 2 7 6 9"),
        ("last-safe-cell", Win(1), "9 3 8 6 2 5"),
        ("count-safe-cells", Win(2), "1 4 8 5 9"),
    ]),
    ("misere-mirror", &[
        ("start-centre", Save(4), ""),
        ("mirror", Hold, "5 1"),
        ("mirror-again", Hold, "5 6"),
    ]),
];
