//! One mode's lessons, its next puzzle, and its puzzles by theme.

use crate::coach::Theme;
use crate::i18n::{self, learn, say};
use crate::learn::{Course, Item, Topic};
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Role, Thumbnail};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{Card, Sheet, card};

/// The list of a course's lessons and puzzles.
pub struct CourseScreen(pub Course);

#[derive(Clone)]
pub enum Action {
    Open(Topic),
    Close,
}

impl CourseScreen {
    fn lessons(&self, sheet: &mut Sheet<Action>, context: &Context, next: Option<Item>) {
        let words = context.words;
        sheet.text("lessons", Label::Heading, say!(words, "course-lessons"), 26.0, 0.0);
        let mut cards = Vec::new();
        for lesson in self.0.lessons() {
            let Some(last) = lesson.exercise(lesson.steps() - 1) else { continue };
            let item = Item::Lesson(lesson);
            let is_done = context.progress.has_done(item);
            let role = Role::Card {
                picture: Thumbnail::of(last.position(), last.focus()),
                detail: match is_done {
                    true => say!(words, "lesson-finished"),
                    false if next == Some(item) => say!(words, "lesson-next"),
                    false => say!(words, "lesson-length", count = lesson.steps()),
                },
                aside: None,
                is_news: is_done,
                is_option: false,
            };
            let title = learn::title(words, lesson);
            let name = say!(words, "lesson-numbered", number = lesson.number, title = title);
            cards.push(card(("lesson", lesson.number), role, name, Action::Open(item.into())));
        }
        sheet.cards(cards, 1, 62.0, 6.0);
    }

    fn puzzles(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let words = context.words;
        sheet.text("puzzles", Label::Heading, say!(words, "course-puzzles"), 26.0, 0.0);
        sheet.cards(Vec::from_iter(self.next_puzzle(context)), 1, 82.0, 6.0);
        let themes = self.0.themes().into_iter().filter_map(|it| self.theme(context, it));
        sheet.cards(themes.collect(), 2, 62.0, 6.0);
    }

    fn next_puzzle(&self, context: &Context) -> Option<Card<Action>> {
        let (words, level) = (context.words, context.session.level(self.0.mode()));
        let puzzle = context.progress.unsolved_for(level, self.0.puzzles())?;
        let (exercise, (done, count)) =
            (puzzle.exercise()?, context.progress.count_puzzles(self.0));
        let role = Role::Course {
            picture: Thumbnail::of(exercise.position(), exercise.focus()),
            detail: learn::task(words, &exercise),
            tally: say!(words, "course-puzzles-done", done = done, count = count),
            share: done as f32 / count as f32,
        };
        let open = Action::Open(Topic::Puzzle(puzzle));
        Some(card("next-puzzle", role, say!(words, "course-puzzle"), open))
    }

    /// It opens the theme's next unsolved puzzle or, once there is none, its first.
    fn theme(&self, context: &Context, theme: Theme) -> Option<Card<Action>> {
        let (words, puzzles) = (context.words, self.0.puzzles_of(theme));
        let (done, count) = context.progress.count(puzzles.clone().map(Item::Puzzle));
        let puzzle = context.progress.unsolved(puzzles.clone()).or(puzzles.clone().next())?;
        let exercise = puzzle.exercise()?;
        let role = Role::Card {
            picture: Thumbnail::of(exercise.position(), exercise.focus()),
            detail: say!(words, "course-theme-done", done = done, count = count),
            aside: None,
            is_news: done == count,
            is_option: false,
        };
        let open = Action::Open(Topic::Themed { puzzle, is_replay: done == count });
        Some(card(("theme", theme as usize), role, learn::theme(words, theme), open))
    }
}

impl Controller for CourseScreen {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, next) = (context.words, context.next_in(self.0));
        let title = i18n::mode(words, self.0.mode());
        let mut sheet = Sheet::new(context, title, next.map(|it| Action::Open(it.into())));
        // Finished lessons would keep the puzzles out of sight.
        if let Some(Item::Lesson(_)) = next {
            self.lessons(&mut sheet, context, next);
            sheet.row(8.0, 0.0);
            self.puzzles(&mut sheet, context);
        } else {
            self.puzzles(&mut sheet, context);
            sheet.row(8.0, 0.0);
            self.lessons(&mut sheet, context, next);
        }
        let name = match context.progress.has_begun(self.0) {
            true => say!(words, "learn-continue"),
            false => say!(words, "learn-start"),
        };
        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        footer.extend(
            next.map(|it| button("continue", name, Action::Open(it.into())).primary().weight(2.0)),
        );
        sheet.finish(footer)
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Open(topic) => Flow::Push(Screen::Exercise(topic)),
            Action::Close => Flow::Pop,
        }
    }
}
