//! The rules of the game in hand, and the keys.

use super::tabs::Tab;
use crate::i18n::{self, say};
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::page::role::Label;
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::Sheet;

/// The help screen.
pub struct Help;

#[derive(Clone)]
pub enum Action {
    GoTo(Screen),
    Close,
}

impl Controller for Help {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, mode) = (context.words, context.game().setup().mode);
        let title = say!(words, "help-title", mode = i18n::mode(words, mode));
        let tabs = Tab::Help.row(words, Action::GoTo);
        let mut sheet = Sheet::tabbed(context, tabs, Some(Action::Close));
        sheet.text("title", Label::Lead, title, 30.0, 0.0);
        sheet.text("rules", Label::Body, i18n::rules(words, mode), 0.0, 10.0);
        sheet.text("keys", Label::Lead, say!(words, "help-keys"), 30.0, 0.0);
        for (index, (key, meaning)) in i18n::window::keys(words, mode).into_iter().enumerate() {
            sheet.definition(index, key, meaning);
        }
        sheet.finish(vec![button("close-help", say!(words, "done"), Action::Close).primary()])
    }

    fn handle(&mut self, action: Action, _: &mut Context) -> Flow {
        match action {
            Action::GoTo(screen) => Flow::Swap(screen),
            Action::Close => Flow::Pop,
        }
    }
}
