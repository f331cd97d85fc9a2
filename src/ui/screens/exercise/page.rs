//! What an exercise shows.

use super::state::{Action, ExerciseScreen, HintState, Stage};
use crate::i18n::coach::{CellNames, Voice};
use crate::i18n::{self, learn, say, window};
use crate::learn::{Task, Topic, Verdict};
use crate::rules::keyword::Keyword;
use crate::ui::board::grid::BoardGrid;
use crate::ui::board::view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::layout::InfoBar;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Mood, Role, Tone};
use crate::ui::widgets::board_input::Gesture;
use crate::ui::widgets::board_page::{Caption, lay_out};
use crate::ui::widgets::buttons::{Button, button};

pub fn page(screen: &ExerciseScreen, context: &Context) -> Page<Action> {
    let (words, exercise, mode) = (context.words, &screen.exercise, screen.exercise.mode());
    let (status, mood) = match screen.topic {
        _ if !screen.is_finished() => (learn::task(words, exercise), Mood::Calm),
        Topic::Lesson(_) => (say!(words, "exercise-lesson-done"), Mood::Joyful),
        _ => (say!(words, "exercise-solved"), Mood::Joyful),
    };
    let caption = screen.input.field.caption(context, mode, None);
    let caption = caption.unwrap_or_else(|| self::caption(screen, context));
    let buttons = buttons(screen, context);
    let (mut page, layout, grid) = lay_out(context, mode, InfoBar::Scores, buttons.len());
    heading(&mut page, screen, context, layout.info_bar);
    page.status(&layout, status, mood);

    let position = match &screen.stage {
        Stage::Showing { verdict, shown, .. } => verdict.picture.variation.after(*shown),
        _ => exercise.position().clone(),
    };
    page.cells(context, &position, grid, |mv| match screen.stage {
        Stage::Asking => Some(Action::Board(Gesture::Pick(mv))),
        _ => screen.may_click_away(context).then_some(Action::Again),
    });
    let mut view = match &screen.stage {
        Stage::Showing { verdict, shown, .. } => answer(verdict, *shown, grid),
        _ => question(screen, context, grid),
    };
    view.motion = screen.motion.clone();
    page.board = Some(view);

    page.caption(&layout, caption);
    page.default = screen.default_action();
    page.toolbar(&layout, buttons);
    page
}

/// What is being played and, in a lesson, how far it has come.
fn heading(page: &mut Page<Action>, screen: &ExerciseScreen, context: &Context, mut room: Rect) {
    let (words, scale) = (context.words, page.scale);
    let mode = i18n::mode(words, screen.exercise.mode());
    let text = match screen.topic {
        Topic::Lesson(lesson) => learn::lesson_heading(words, lesson),
        Topic::Puzzle(puzzle) => learn::puzzle_heading(words, puzzle),
        Topic::Themed { puzzle, .. } => learn::theme_heading(words, puzzle).unwrap_or(mode),
        Topic::Daily(..) => say!(words, "daily-heading", mode = mode),
        Topic::Mistake(_) => {
            say!(words, "mistake-heading", mode = mode, count = context.progress.mistakes.len())
        }
    };
    let strip = room.take_bottom(scale.between(10.0, 6.0), scale.between(2.0, 0.0));
    page.add("heading", Role::Label(Label::Aside), text, room);
    if let steps @ 2.. = screen.topic.steps() {
        let role = Role::Meter { done: screen.step + usize::from(screen.is_solved()), steps };
        let name = say!(words, "lesson-progress", step = screen.step + 1, steps = steps);
        let rect = Rect::around(strip.centre(), scale.of(44.0) * steps as f32, strip.height);
        page.add("meter", role, name, rect);
    }
}

fn question(screen: &ExerciseScreen, context: &Context, grid: BoardGrid) -> BoardView {
    let (exercise, numbers) = (&screen.exercise, context.settings.numbers);
    let (position, last_move) = (exercise.position(), exercise.last_move());
    let mut view = BoardView::new(position, last_move, grid);
    // While sending is what is being taught, an arrow shows how the learner came to be here.
    let is_free = view.open_boards.len() > 1 && matches!(screen.topic, Topic::Lesson(_));
    if is_free || matches!(exercise.task(), Task::Explore | Task::SendTo(_)) {
        view.guides.extend(last_move.map(|mv| Guide::Arrow(mv, mv.cell())));
    }
    view.guides.extend(exercise.mistake().map(|mv| Guide::Played { mv, is_mistake: true }));
    if let HintState::Cell(hint) = screen.hint {
        view.guides.extend([Guide::Hint(hint.mv), Guide::Ghost(hint.mv, exercise.learner())]);
    }
    if let Some((mv, _)) = screen.refusal {
        view.refuse(position, mv);
    }
    match screen.stage {
        Stage::Judging(mv) => view.preview(position, mv),
        _ => screen.input.show(&mut view, position, context.pointer, numbers),
    }
    view.number_cells(position, numbers);
    view
}

/// The board after the learner's move and so many of those that follow.
fn answer(verdict: &Verdict, shown: usize, grid: BoardGrid) -> BoardView {
    let mut picture = verdict.picture.clone();
    picture.variation.moves.truncate(shown);
    if verdict.is_right && shown > 0 {
        let last_move = picture.variation.moves.last().copied();
        return BoardView::new(&picture.variation.end(), last_move, grid);
    }
    let mut view = BoardView::of_picture(&picture, shown, grid);
    if shown == 1 {
        view.guides.extend(picture.arrow.map(|(mv, board)| Guide::Arrow(mv, board)));
    }
    if shown > 0 || picture.arrow.is_none() {
        view.open_boards.clear();
    }
    if !verdict.is_right {
        view.is_lost = view.outcome.is_some();
        if shown == 0 {
            view.uncover(&picture.variation.start, verdict.mv);
        }
        if view.marks.iter().any(|it| it.area.contains(verdict.mv)) {
            view.guides.push(Guide::Played { mv: verdict.mv, is_mistake: verdict.is_error() });
        }
    }
    view
}

fn caption(screen: &ExerciseScreen, context: &Context) -> Caption<Action> {
    let (words, exercise) = (context.words, &screen.exercise);
    let cells = CellNames::Shown(context.settings.numbers);
    let voice = Voice { cells, ..learn::voice(words, exercise) };
    let told = |verdict: &Verdict| {
        let tone = if verdict.is_right { Tone::Praise } else { Tone::Answer };
        Caption::new(learn::verdict(&voice, exercise, verdict), tone)
    };
    if let Some(board) = screen.input.picked().filter(|_| screen.refusal.is_none()) {
        return Caption::new(say!(words, "board-picked", board = board.keyword()), Tone::Answer);
    }
    // Only here does a verdict take long enough for this to be read.
    if matches!((&screen.stage, exercise.task()), (Stage::Judging(_), Task::Best))
        && matches!(screen.topic, Topic::Mistake(_))
    {
        return Caption::new(say!(words, "retry-judging"), Tone::Quiet);
    }
    let text = match (screen.verdict(), screen.refusal, screen.hint) {
        (Some(verdict), ..) => return told(verdict),
        (_, Some((mv, error)), _) => window::refusal(words, exercise.position(), mv, error),
        (.., HintState::Finding) => say!(words, "finding-hint"),
        (.., HintState::Idea(hint)) => learn::idea(words, exercise, hint.idea),
        (.., HintState::Cell(hint)) => learn::hinted_cell(&voice, hint.mv),
        (.., HintState::NoAnswer) => say!(words, "exercise-no-hint"),
        (.., HintState::Unasked) => match (&screen.last_verdict, &screen.topic) {
            // A whole game needs its advice at every turn.
            (Some(verdict), _) if exercise.task() != Task::Hold => return told(verdict),
            (_, Topic::Lesson(lesson)) => learn::teaching(words, *lesson, screen.step),
            (_, Topic::Mistake(_)) => {
                say!(words, "mistake-setting", mark = exercise.learner().to_string())
            }
            _ => return Caption::new(learn::setting(words, exercise), Tone::Quiet),
        },
    };
    Caption::new(text, Tone::Answer)
}

fn buttons(screen: &ExerciseScreen, context: &Context) -> Vec<Button<Action>> {
    let (words, topic) = (context.words, &screen.topic);
    let hint = match screen.hint {
        HintState::Idea(_) | HintState::Cell(_) => say!(words, "exercise-show-cell"),
        _ => say!(words, "hint-button"),
    };
    let can_hint = matches!(screen.stage, Stage::Asking) || screen.is_wrong();
    let can_skip = matches!(topic, Topic::Puzzle(_) | Topic::Themed { .. } | Topic::Mistake(_));
    let name = match (topic, screen.is_finished().then(|| context.progress.after(topic))) {
        _ if screen.is_wrong() => say!(words, "try-again"),
        (_, Some(None)) => say!(words, "done"),
        (Topic::Lesson(_), Some(Some(Topic::Lesson(_)))) => say!(words, "exercise-next-lesson"),
        (Topic::Lesson(_), Some(_)) => say!(words, "exercise-to-puzzles"),
        (_, None) if can_skip => say!(words, "exercise-skip"),
        _ => say!(words, "exercise-next"),
    };
    let default_action = screen.default_action();
    // With a name of its own, Skip does not inherit the focus or the second click of Next.
    let id = if default_action.is_none() && can_skip { "skip" } else { "next" };
    vec![
        button("back", say!(words, "back"), Action::Close),
        button("hint", hint, Action::Hint).enabled(can_hint),
        button(id, name, default_action.unwrap_or(Action::Next))
            .enabled(default_action.is_some() || can_skip)
            .primary_if(default_action.is_some())
            .weight(1.6),
    ]
}
