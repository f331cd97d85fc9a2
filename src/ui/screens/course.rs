//! One mode's lessons and puzzles, any of which can be played in any order.

use crate::i18n::{self, learn, say};
use crate::learn::{Course, Item, Puzzle, Task};
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label, Role, Thumbnail};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{Sheet, card};

/// The list of a course's lessons and puzzles.
pub struct CourseScreen(pub Course);

#[derive(Clone)]
pub enum Action {
    Open(Item),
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
            cards.push(card(("lesson", lesson.number), role, name, Action::Open(item)));
        }
        sheet.cards(cards, 1, 62.0, 6.0);
    }

    fn puzzles(&self, sheet: &mut Sheet<Action>, context: &Context, next: Option<Item>) {
        let scale = sheet.page.scale;
        let (columns, height) =
            (if scale.stacks() { 6 } else { 8 }, scale.of(35.0) + scale.room(17.0));
        let puzzles: Vec<_> = self.0.puzzles().collect();
        let turns = |it: &Puzzle| it.task().and_then(Task::goal).map_or(0, |(_, turns)| turns);
        for group in puzzles.chunk_by(|one, other| turns(one) == turns(other)) {
            let heading = say!(context.words, "course-length", turns = turns(&group[0]));
            sheet.text(("length", group[0].number), Label::Heading, heading, 32.0, 0.0);
            for row in group.chunks(columns) {
                let slots =
                    sheet.row_for(height, 0.0, 6.0).columns(&vec![1.0; columns], scale.of(6.0));
                for (&puzzle, slot) in row.iter().zip(slots) {
                    let (item, number) = (Item::Puzzle(puzzle), puzzle.number);
                    let is_done = context.progress.has_done(item);
                    let button = button(("puzzle", number), number.to_string(), Action::Open(item))
                        .face(if is_done { Face::Tool(Icon::Done) } else { Face::Words });
                    sheet.page.button(button.primary_if(next == Some(item)), slot);
                }
            }
        }
    }
}

impl Controller for CourseScreen {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, next) = (context.words, context.progress.next(self.0));
        let title = i18n::mode(words, self.0.mode());
        let mut sheet = Sheet::new(context, title, next.map(Action::Open));
        self.lessons(&mut sheet, context, next);
        self.puzzles(&mut sheet, context, next);
        let name = match context.progress.has_begun(self.0) {
            true => say!(words, "learn-continue"),
            false => say!(words, "learn-start"),
        };
        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        footer.extend(
            next.map(|it| button("continue", name, Action::Open(it)).primary().weight(2.0)),
        );
        sheet.finish(footer)
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::Open(item) => Flow::Push(Screen::Exercise(item.into())),
            Action::Close => Flow::Pop,
        }
    }
}
