//! The rules of the game in hand, and the keys.

use crate::i18n::{self, say};
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::page::role::Label;
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::Sheet;

/// The help screen.
pub struct Help;

#[derive(Clone)]
pub struct Close;

impl Controller for Help {
    type Action = Close;

    fn page(&self, context: &Context) -> Page<Close> {
        let (words, mode) = (context.words, context.game().setup().mode);
        let title = say!(words, "help-title", mode = i18n::mode(words, mode));
        let mut sheet = Sheet::new(context, title, Some(Close));
        sheet.text("rules", Label::Body, i18n::rules(words, mode), 0.0, 10.0);
        sheet.text("keys", Label::Lead, say!(words, "help-keys"), 30.0, 0.0);
        for (index, (key, meaning)) in i18n::window::keys(words, mode).into_iter().enumerate() {
            sheet.definition(index, key, meaning);
        }
        sheet.finish(vec![button("close-help", say!(words, "done"), Close).primary()])
    }

    fn handle(&mut self, _: Close, _: &mut Context) -> Flow {
        Flow::Pop
    }
}
