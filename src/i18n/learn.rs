//! What lessons and puzzles say.

use super::coach::Voice;
use super::{Words, say};
use crate::coach::Theme;
use crate::learn::{Course, Exercise, Explanation, Idea, Item, Lesson, Puzzle, Task, Verdict};
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, Move};

/// The coach speaks to the learner, and calls the computer by its mark.
pub fn voice(words: Words, exercise: &Exercise) -> Voice {
    Voice { you: Some(exercise.learner()), ..Voice::neutral(words, exercise.mode()) }
}

pub fn title(words: Words, lesson: Lesson) -> String {
    say!(words, "lesson-title", lesson = lesson.id)
}

/// "Classic, lesson 3 of 6: Forks"
pub fn lesson_heading(words: Words, lesson: Lesson) -> String {
    say!(
        words,
        "lesson-heading",
        mode = super::mode(words, lesson.course.mode()),
        number = lesson.number,
        count = lesson.course.lessons().count(),
        title = title(words, lesson),
    )
}

pub fn puzzle_heading(words: Words, Puzzle { course, number, .. }: Puzzle) -> String {
    let (mode, count) = (super::mode(words, course.mode()), course.puzzles().count());
    say!(words, "puzzle-heading", name = mode, number = number, count = count)
}

pub fn theme(words: Words, theme: Theme) -> String {
    say!(words, "puzzle-theme", theme = theme.keyword())
}

/// "Forks, puzzle 3 of 20"
pub fn theme_heading(words: Words, puzzle: Puzzle) -> Option<String> {
    let puzzles = puzzle.course.puzzles_of(puzzle.theme()?);
    let number = puzzles.clone().filter(|it| it.number <= puzzle.number).count();
    let (name, count) = (theme(words, puzzle.theme()?), puzzles.count());
    Some(say!(words, "puzzle-heading", name = name, number = number, count = count))
}

/// The one sentence that a step of a lesson teaches.
pub fn teaching(words: Words, lesson: Lesson, step: usize) -> String {
    say!(words, "lesson-step", step = lesson.sentence(step))
}

/// The second hint. It names the cell too where cells have names, for those who cannot see the mark.
pub fn hinted_cell(voice: &Voice, mv: Move) -> String {
    match voice.name(mv) {
        Some(cell) => say!(voice.words, "exercise-cell-named", cell = cell),
        None => say!(voice.words, "exercise-cell-shown"),
    }
}

/// What a course's card says is next.
pub fn next(words: Words, course: Course, item: Option<Item>) -> String {
    match item {
        Some(Item::Lesson(it)) if it.number == 1 => {
            say!(words, "course-start", title = title(words, it))
        }
        Some(Item::Lesson(it)) => say!(words, "course-next", title = title(words, it)),
        Some(Item::Puzzle(it)) => say!(words, "course-next-puzzle", number = it.number),
        None => say!(words, "course-done", mode = course.keyword()),
    }
}

/// A headline, such as "Win in 2 moves".
pub fn task(words: Words, exercise: &Exercise) -> String {
    let other = exercise.learner().other().to_string();
    match exercise.task() {
        Task::Win(turns) => say!(words, "task-win", turns = turns),
        Task::Save(_) => say!(words, "task-save"),
        Task::Best => say!(words, "task-best"),
        Task::Hold => say!(words, "task-hold"),
        Task::Make(kind) => {
            say!(words, "task-make", kind = kind.keyword().replace('_', "-"), game = game(exercise))
        }
        Task::Explore => say!(words, "task-explore"),
        Task::SendTo(board) => say!(words, "task-send", other = other, board = board.keyword()),
        Task::GiveNothing => say!(words, "task-give-nothing"),
    }
}

/// What stands under a puzzle: who is who, and the rule that matters.
pub fn setting(words: Words, exercise: &Exercise) -> String {
    let (mark, mode) = (exercise.learner().to_string(), exercise.mode());
    match exercise.position().black() {
        Some(black) if black == exercise.learner() => {
            say!(words, "puzzle-setting-black", mark = mark)
        }
        Some(black) => say!(words, "puzzle-setting-white", mark = mark, other = black.to_string()),
        None => say!(words, "puzzle-setting", mark = mark, rule = super::rule(words, mode)),
    }
}

pub fn idea(words: Words, exercise: &Exercise, idea: Idea) -> String {
    let other = exercise.learner().other().to_string();
    words.format(
        idea.into(),
        [("other", other), ("game", game(exercise).into())].into_iter().collect(),
    )
}

/// Whether a move in this exercise was right, and why.
pub fn verdict(voice: &Voice, exercise: &Exercise, verdict: &Verdict) -> String {
    let (words, other) = (voice.words, exercise.learner().other().to_string());
    let (mode, game) = (exercise.mode().keyword(), game(exercise));
    let why = match (&verdict.explanation, exercise.task()) {
        (Explanation::Coach(attempt), _) => return voice.attempt(attempt),
        (Explanation::WinsSlowly, _) => return say!(words, "exercise-wins-slowly"),
        (Explanation::Repeats, _) => say!(words, "why-repeats"),
        (Explanation::Sends, _) => {
            say!(words, "why-sends", other = other, board = verdict.mv.cell().keyword())
        }
        (Explanation::GivesNothing, _) => say!(words, "why-gives-nothing", other = other),
        (Explanation::Held, _) => say!(words, "why-held", other = other),
        (Explanation::Loses, _) => say!(words, "why-loses", other = other),
        (Explanation::FallsShort, Task::Win(turns)) => {
            say!(words, "why-no-win", other = other, turns = turns, mode = mode)
        }
        (Explanation::FallsShort, Task::Make(kind)) => {
            say!(words, "why-not-made", kind = kind.keyword().replace('_', "-"), game = game)
        }
        (Explanation::FallsShort, _) => say!(words, "why-gives-board", other = other),
    };
    voice.judgement(verdict.is_right, why)
}

/// The keyword by which a message picks gomoku's terms, such as "a four".
fn game(exercise: &Exercise) -> &'static str {
    match exercise.mode() {
        Mode::Gomoku | Mode::GomokuExact | Mode::Renju => "five",
        _ => "other",
    }
}
