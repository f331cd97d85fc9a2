//! The Learn tab: today's puzzle, the player's mistakes, and a course for each mode.

use chrono::NaiveDate;

use super::players::switch_button;
use super::tabs::Tab;
use crate::i18n::{self, learn, say};
use crate::learn::{Course, Exercise, Item, Puzzle, Task, Topic};
use crate::session::Game;
use crate::ui::context::Context;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Role, Thumbnail};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{Card, Sheet, card};

#[derive(Default)]
pub struct Learn {
    /// The card of mistakes has been pressed while it was empty.
    explains_mistakes: bool,
}

#[derive(Clone)]
pub enum Action {
    Open(Screen),
    ExplainMistakes,
    GoTo(Screen),
    Close,
}

/// Mistakes are looked for only while this tab or Progress is open, and in each game only once.
fn unexamined(context: &Context) -> Option<&Game> {
    let (session, examined) = (&context.session, &context.progress.examined);
    // The oldest first, so that the newest mistake ends up on top.
    session.record().games.iter().rev().find(|game| {
        game.is_over()
            && !game.is_practice()
            && game.has_player(session.player())
            && !examined.contains(&game.revision)
    })
}

fn thumbnail(exercise: &Exercise) -> Thumbnail {
    Thumbnail::of(exercise.position(), exercise.focus())
}

fn role(picture: Thumbnail, detail: String, is_news: bool) -> Role {
    Role::Card { picture, detail, aside: None, is_news, is_option: false }
}

fn todays_puzzle(context: &Context) -> Option<(NaiveDate, Puzzle)> {
    let (session, day) = (&context.session, context.session.now().day());
    let played = Course::played_by(session.player(), session.record());
    Some((day, context.progress.puzzle_for(day, &played)?))
}

fn daily(context: &Context) -> Option<Card<Action>> {
    let (words, (day, puzzle)) = (context.words, todays_puzzle(context)?);
    let exercise = puzzle.exercise()?;
    let is_solved = context.progress.daily == Some(day);
    let mode = i18n::mode(words, exercise.mode());
    let detail = match exercise.task() {
        _ if is_solved => say!(words, "daily-solved"),
        Task::Win(turns) => say!(words, "daily-task", mode = mode, turns = turns),
        _ => mode,
    };
    let open = Action::Open(Screen::Exercise(Topic::Daily(day, puzzle)));
    Some(card("daily", role(thumbnail(&exercise), detail, is_solved), say!(words, "daily"), open))
}

fn mistakes(context: &Context) -> Card<Action> {
    let (words, waiting) = (context.words, &context.progress.mistakes);
    let detail = match unexamined(context) {
        Some(_) => say!(words, "mistakes-looking"),
        None => say!(words, "mistakes-waiting", count = waiting.len()),
    };
    let picture = waiting.first().map_or(Thumbnail(vec!["...".into(); 3]), thumbnail);
    let open = |it: &Exercise| Action::Open(Screen::Exercise(Topic::Mistake(it.clone().into())));
    let action = waiting.first().map_or(Action::ExplainMistakes, open);
    card("mistakes", role(picture, detail, false), say!(words, "mistakes"), action)
}

/// The bar is for the lessons until they are done, since beside 200 puzzles they would not show.
fn course(context: &Context, course: Course) -> Card<Action> {
    let (words, progress) = (context.words, &context.progress);
    let next = context.next_in(course);
    let (done, count, tally) = if let Some(Item::Lesson(_)) = next {
        let (done, count) = progress.count(course.lessons().map(Item::Lesson));
        (done, count, say!(words, "course-lessons-done", done = done, count = count))
    } else {
        let (done, count) = progress.count_puzzles(course);
        (done, count, say!(words, "course-puzzles-done", done = done, count = count))
    };
    let role = Role::Course {
        picture: Thumbnail::of_mode(course.mode()),
        detail: learn::next(words, course, next),
        tally,
        share: done as f32 / count as f32,
    };
    let open = Action::Open(Screen::Course(course));
    card(("course", course as usize), role, i18n::mode(words, course.mode()), open)
}

impl Controller for Learn {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, progress) = (context.words, &context.progress);
        let next = progress.resume(context.game().setup().mode).and_then(|it| context.next_in(it));
        let go_on = next.map(|item| Action::Open(Screen::Exercise(item.into())));
        let mut sheet = Sheet::tabbed(context, Tab::Learn.row(words, Action::GoTo), go_on.clone());
        sheet.buttons(
            switch_button(context, Action::Open(Screen::Players(None))).into_iter().collect(),
            8.0,
        );
        sheet.cards(daily(context).into_iter().chain([mistakes(context)]).collect(), 2, 76.0, 8.0);
        if self.explains_mistakes && progress.mistakes.is_empty() {
            sheet.text("no-mistakes", Label::Aside, say!(words, "mistakes-none"), 0.0, 14.0);
        }
        // The course of the mode that is being played comes first.
        let own = Course::of(context.game().setup().mode);
        let courses = own.into_iter().chain(Course::ALL.into_iter().filter(|&it| Some(it) != own));
        sheet.cards(courses.map(|it| course(context, it)).collect(), 1, 70.0, 6.0);
        let name = match progress.done.is_empty() {
            true => say!(words, "learn-start"),
            false => say!(words, "learn-continue"),
        };
        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        footer.extend(go_on.map(|it| button("continue", name, it).primary().weight(2.0)));
        sheet.finish(footer)
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        Tab::Learn.other(command).map(Action::GoTo)
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Flow {
        self.explains_mistakes = matches!(action, Action::ExplainMistakes);
        match action {
            Action::Open(screen) => Flow::Push(screen),
            Action::ExplainMistakes => Flow::Stay,
            Action::GoTo(screen) => Flow::SwitchTab(screen),
            Action::Close => Flow::Pop,
        }
    }

    fn catch_up(&mut self, context: &mut Context) {
        context.progress.today = todays_puzzle(context);
    }

    fn job(&self, context: &Context) -> Option<Job> {
        Some(context.examining(unexamined(context)?))
    }

    fn search_done(&mut self, job: &Job, result: SearchResult, context: &mut Context) {
        context.add_findings(job, result);
    }
}
