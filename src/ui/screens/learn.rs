//! The Learn tab: today's puzzle, the player's mistakes, and a course for each mode.

use super::tabs::Tab;
use crate::learn::{Course, Exercise, Item, Puzzle, Task, Topic};
use crate::session::Game;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::jobs::{Job, Thought};
use crate::ui::keys::Command;
use crate::ui::page::Page;
use crate::ui::role::{Label, Role, Sketch};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet};
use crate::words::{self, learn, say};

/// How many of the newest games are searched for mistakes.
const GAMES_SEARCHED: usize = 50;

#[derive(Default)]
pub struct Learn {
    has_asked_for_games: bool,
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

/// Mistakes are looked for only while this tab is open, and in each game only once.
fn unexamined(context: &Context) -> Option<&Game> {
    // The games are taken in order, so all of them must be to hand.
    let past =
        Some(&context.past_games).filter(|it| it.first == 0 && !context.awaits_past_games)?;
    let games = context.session.record().games().chain(&past.games);
    context.progress.unexamined(games, context.session.now())
}

fn sketch(exercise: &Exercise) -> Sketch {
    Sketch::of(exercise.position(), exercise.focus())
}

fn card(picture: Sketch, detail: String, is_news: bool) -> Role {
    Role::Card { picture, detail, aside: None, is_news, is_option: false }
}

fn daily(page: &mut Page<Action>, context: &Context, rect: Rect) {
    let (words, day) = (context.words, context.session.now().day());
    let Some(puzzle) = Puzzle::of_the_day(day) else { return };
    let Some(exercise) = puzzle.exercise() else { return };
    let is_solved = context.progress.daily == Some(day);
    let detail = match exercise.task() {
        Task::Win(turns) if !is_solved => {
            say!(words, "daily-task", mode = words::mode(words, exercise.mode()), turns = turns)
        }
        _ => say!(words, "daily-solved"),
    };
    page.add("daily", card(sketch(&exercise), detail, is_solved), say!(words, "daily"), rect)
        .action = Some(Action::Open(Screen::Exercise(Topic::Daily(day, puzzle))));
}

fn mistakes(page: &mut Page<Action>, context: &Context, rect: Rect) {
    let (words, waiting) = (context.words, &context.progress.mistakes);
    let detail = match unexamined(context) {
        Some(_) => say!(words, "mistakes-looking"),
        None => say!(words, "mistakes-waiting", count = waiting.len()),
    };
    let picture = waiting.first().map_or(Sketch(vec!["...".into(); 3]), sketch);
    let open = |it: &Exercise| Action::Open(Screen::Exercise(Topic::Mistake(it.clone().into())));
    page.add("mistakes", card(picture, detail, false), say!(words, "mistakes"), rect).action =
        Some(waiting.first().map_or(Action::ExplainMistakes, open));
}

/// The bar is for the lessons until they are done, since beside 200 puzzles they would not show.
fn course(sheet: &mut Sheet<Action>, context: &Context, course: Course) {
    let (words, progress) = (context.words, &context.progress);
    let next = progress.next(course);
    let (done, count, tally) = if let Some(Item::Lesson(_)) = next {
        let (done, count) = progress.count(course.lessons().map(Item::Lesson));
        (done, count, say!(words, "course-lessons-done", done = done, count = count))
    } else {
        let (done, count) = progress.count(course.puzzles().map(Item::Puzzle));
        (done, count, say!(words, "course-puzzles-done", done = done, count = count))
    };
    let role = Role::Course {
        picture: Sketch::of_mode(course.mode()),
        detail: learn::next(words, course, next),
        tally,
        share: done as f32 / count as f32,
    };
    let (name, row) = (words::mode(words, course.mode()), sheet.row(82.0, 8.0));
    sheet.page.add(("course", course as usize), role, name, row.snapped()).action =
        Some(Action::Open(Screen::Course(course)));
}

impl Controller for Learn {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, progress) = (context.words, &context.progress);
        let next = progress.resume(context.game().setup().mode);
        let go_on = next.map(|item| Action::Open(Screen::Exercise(item.into())));
        let mut sheet = Sheet::tabbed(context, Tab::Learn.row(words, Action::GoTo), go_on.clone());
        let cards = sheet.row(76.0, 14.0).columns(&[1.0; 2], sheet.page.scale.of(GAP));
        daily(&mut sheet.page, context, cards[0].snapped());
        mistakes(&mut sheet.page, context, cards[1].snapped());
        if self.explains_mistakes && progress.mistakes.is_empty() {
            sheet.text("no-mistakes", Label::Aside, say!(words, "mistakes-none"), 0.0, 14.0);
        }
        Course::ALL.into_iter().for_each(|it| course(&mut sheet, context, it));
        let name = match progress.done.is_empty() {
            true => say!(words, "learn-start"),
            false => say!(words, "learn-continue"),
        };
        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        footer.extend(go_on.map(|it| button("continue", name, it).primary().weight(2.0)));
        sheet.finish(footer)
    }

    fn shortcut(&self, command: Command, _: &Context) -> Option<Action> {
        Tab::Learn.other(command).map(Action::GoTo)
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Flow {
        self.explains_mistakes = matches!(action, Action::ExplainMistakes);
        match action {
            Action::Open(screen) => Flow::Push(screen),
            Action::ExplainMistakes => Flow::Stay,
            Action::GoTo(screen) => Flow::Swap(screen),
            Action::Close => Flow::Pop,
        }
    }

    fn job(&self, context: &Context) -> Option<Job> {
        unexamined(context).map(|game| Job::Examine(game.clone().into()))
    }

    fn take_thought(&mut self, job: &Job, thought: Thought, context: &mut Context) {
        if let (Job::Examine(game), Thought::Mistakes(found)) = (job, thought) {
            context.progress.examine(game, found);
        }
    }

    fn catch_up(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.has_asked_for_games, true) {
            context.look_up(0..GAMES_SEARCHED);
        }
    }
}
