//! A lesson, a puzzle or a mistake, being played. Nothing here changes the game or the score.

mod page;
mod state;

pub use state::ExerciseScreen;

use crate::ui::context::Context;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::{KeyCommand, Keystroke};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow, Pace};
use crate::ui::widgets::board_input::{BoardInput, Gesture};
use crate::ui::widgets::move_field::Typed;
use state::{Action, HintState, Stage};

impl Controller for ExerciseScreen {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        page::page(self, context)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        self.act(action, context)
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        let is_asking = matches!(self.stage, Stage::Asking);
        Some(match command {
            KeyCommand::Hint => Action::Hint,
            KeyCommand::Undo => Action::Again,
            KeyCommand::Enter if !is_asking => return None,
            KeyCommand::Space if !is_asking => self.default_action()?,
            KeyCommand::Escape if self.input.picked().is_some() => Action::Again,
            _ => Action::Board(Gesture::of(command)?),
        })
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        match self.input.field.press(keystroke, self.exercise.position(), context) {
            Typed::Passed => return false,
            Typed::Taken => {}
            Typed::Move(mv) => _ = self.act(Action::Board(Gesture::Pick(mv)), context),
        }
        true
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        self.input.field.paste(text);
        Flow::Stay
    }

    fn job(&self, _: &Context) -> Option<Job> {
        match (&self.stage, self.hint) {
            (Stage::Judging(mv), _) => Some(Job::Judge(self.exercise.clone().into(), *mv)),
            (_, HintState::Finding) => Some(Job::Clue(self.exercise.clone().into())),
            _ => None,
        }
    }

    fn search_done(&mut self, _: &Job, result: SearchResult, context: &mut Context) {
        match result {
            SearchResult::Verdict(verdict) => self.show(verdict, context),
            SearchResult::Clue(hint) => {
                self.hint = hint.map_or(HintState::NoAnswer, HintState::Idea)
            }
            _ => {}
        }
    }

    fn catch_up(&mut self, context: &mut Context) {
        self.motion.advance(context.now, context.settings.reduced_motion);
    }

    fn tick(&mut self, context: &mut Context) {
        if self.next_move_due().is_some_and(|due| context.now >= due) {
            self.show_next_move(context);
        }
    }

    fn board_input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn notice_click(&mut self, _: Option<Id>, _: &mut Context) {
        self.input.put_away();
    }

    fn pace(&self) -> Pace {
        match self.next_move_due() {
            _ if self.motion.is_running() => Pace::Animating,
            Some(_) => Pace::Waiting,
            None => Pace::Resting,
        }
    }
}
