//! The choice of a language. Each is named in its own script, and takes effect at once.

use crate::i18n::language::Language;
use crate::i18n::say;
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Role};
use crate::ui::screen::{Controller, Flow};
use crate::ui::text::fonts::can_write;
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet};

/// The screen that lists the languages.
pub struct Languages;

#[derive(Clone)]
pub enum Action {
    /// `None` follows the system.
    Choose(Option<Language>),
    Close,
}

impl Controller for Languages {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let mut sheet = Sheet::new(context, say!(words, "language"), Some(Action::Close));
        let choices = [None].into_iter().chain(Language::all().map(Some));
        let mut slots = Vec::new();
        for (index, choice) in choices.enumerate() {
            if slots.is_empty() {
                slots = sheet.pair();
            }
            let is_writable = choice.is_none_or(can_write);
            let name = match choice {
                None => say!(words, "language-system"),
                Some(it) if is_writable => it.name().into(),
                Some(it) => say!(words, "language-no-font", language = it.name_in_english()),
            };
            let mut rect = slots.remove(0).snapped();
            // Mirrored twice, so that choosing Arabic puts no other language under the pointer.
            if words.0.is_right_to_left() {
                rect = rect.mirrored(context.viewport.rect());
            }
            let option = sheet.page.add(("language", index), Role::Option(None), name, rect);
            option.is_chosen = choice == context.settings.language;
            // Tab stops at the chosen one, so that is never out of use.
            option.action = (is_writable || option.is_chosen).then_some(Action::Choose(choice));
        }
        if !Language::all().all(can_write) {
            sheet.row(GAP, 0.0);
            sheet.text("needs-font", Label::Aside, say!(words, "language-needs-font"), 0.0, 0.0);
        }
        sheet.finish(vec![button("close-languages", say!(words, "done"), Action::Close).primary()])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Choose(language) => context.choose_language(language),
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }
}
