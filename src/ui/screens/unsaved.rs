//! The question before quitting, when that would lose something.

use crate::i18n::say;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::page::role::Label;
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet};

pub struct Unsaved;

#[derive(Clone)]
pub enum Action {
    Stay,
    Quit,
}

impl Controller for Unsaved {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let mut sheet = Sheet::new(context, say!(words, "quit-title"), Some(Action::Stay));
        sheet.text("loss", Label::Body, say!(words, "quit-loses"), 0.0, 2.0 * GAP);
        if let Some(cause) = context.save_status.message(words) {
            sheet.text("cause", Label::Meaning, cause, 0.0, GAP);
        }
        sheet.finish(vec![
            button("quit", say!(words, "quit-anyway"), Action::Quit),
            button("stay", say!(words, "quit-stay"), Action::Stay).primary(),
        ])
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        (command == KeyCommand::Quit).then_some(Action::Quit)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        context.requests.extend(matches!(action, Action::Quit).then_some(Request::Quit));
        Flow::Pop
    }
}
