//! Going over a finished game, move by move.

use crate::coach::{self, Step, Verdict};
use crate::engine;
use crate::ui::board_grid::BoardGrid;
use crate::ui::board_view::{BoardView, Guide};
use crate::ui::context::Context;
use crate::ui::jobs::{Job, Task, Thought};
use crate::ui::keys::Command;
use crate::ui::layout::Layout;
use crate::ui::page::{Icon, Page, Role};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::words::{self, say};

#[derive(Default)]
pub struct Review {
    /// The move that the player has stepped to. Until then it follows the verdict.
    chosen: Option<usize>,
}

#[derive(Clone)]
pub enum Action {
    Show(usize),
    PlayOn,
    Close,
}

impl Review {
    fn shown<'a>(&self, context: &'a Context) -> Option<(&'a coach::Review, &'a Step)> {
        let review = context.review.as_ref()?;
        let number = self.chosen.unwrap_or(match review.verdict() {
            Some(Verdict::Turned(mistake)) => mistake.number,
            _ => 1,
        });
        Some((review, review.step(number)?))
    }
}

impl Controller for Review {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (layout, words) = (Layout::new(context.viewport), context.words);
        let mut page = context.blank_page(layout.scale);
        let Some((review, step)) = self.shown(context) else { return page };
        let (position, number, count) = (&step.position, step.number, review.steps().len());
        page.default = Some(Action::PlayOn);
        page.scores(context, &layout, position);
        page.add(
            "status",
            Role::Status(None),
            words::coach::step_heading(step, count),
            layout.status,
        );

        let grid = BoardGrid::new(layout.board, position.mode(), layout.scale);
        let mut view = BoardView::new(position, review.step(number - 1).map(|it| it.played), grid);
        let is_solved = engine::is_solved(position);
        if is_solved || !step.is_appraised() {
            view.guides.push(Guide::Ghost(step.played, position.turn()));
        }
        view.guides.extend(step.choices.iter().map(|choice| {
            let word = if is_solved {
                words::coach::prospect(choice.value.prospect()).into()
            } else {
                words::coach::value_letter(choice.value)
            };
            Guide::Rating(choice.spot, choice.value.prospect(), word)
        }));
        view.guides.push(Guide::Ring(step.played, position.turn()));
        view.guides.extend(step.mistake().map(|it| Guide::Cursor(it.better.spot)));
        view.number_cells(position, context.settings.numbers);
        page.cells(context, position, grid, |_| None);
        page.board = Some(view);

        let remark = words::coach::remark(step, context.naming());
        let caption = match review.progress() {
            _ if is_solved => remark,
            percent @ ..100 => format!("{remark}\n{}", words::coach::progress(percent)),
            _ => format!("{remark}\n{}", words::coach::LETTERS),
        };
        page.add("caption", Role::Caption { is_answer: false }, caption, layout.caption);
        let step = |id, name, icon, to| {
            button(id, name, Action::Show(to))
                .icon(icon)
                .weight(70.0)
                .enabled((1..=count).contains(&to))
        };
        let buttons = vec![
            step("previous", say!(words, "review-previous"), Icon::Previous, number - 1),
            step("next", say!(words, "review-next"), Icon::Next, number + 1),
            button("play-on", say!(words, "play-on"), Action::PlayOn).primary().weight(210.0),
            button("close-review", say!(words, "done"), Action::Close).weight(100.0),
        ];
        page.toolbar(&layout, buttons);
        page
    }

    fn shortcut(&self, command: Command, context: &Context) -> Option<Action> {
        match command {
            Command::Review => Some(Action::Close),
            Command::Arrow(arrow) => {
                let ((down, right), (_, step)) = (arrow.step(), self.shown(context)?);
                Some(Action::Show(step.number.saturating_add_signed((down + right).into())))
            }
            _ => None,
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let Some((review, step)) = self.shown(context) else { return Flow::Pop };
        match action {
            Action::Show(number) => {
                self.chosen = review.step(number).map(|_| number).or(self.chosen)
            }
            Action::Close => return Flow::Pop,
            Action::PlayOn => {
                let number = step.number;
                context.session.play_on_from(number);
                context.note(&format!("play on from move {number}"));
                return Flow::Home;
            }
        }
        Flow::Stay
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let (review, shown) = self.shown(context)?;
        let step = Some(shown).filter(|it| !it.is_appraised()).or(review.pending())?;
        let task = Task::Appraise { number: step.number, played: step.played };
        Some(Job::new(&context.session, &step.position, task))
    }

    fn take_thought(&mut self, thought: Thought, context: &mut Context) {
        if let (Thought::Appraisal { number, choices }, Some(review)) =
            (thought, &mut context.review)
        {
            review.record(number, choices);
        }
    }
}
