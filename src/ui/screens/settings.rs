//! How the player likes the window. Each choice takes effect at once.

use crate::keyword::Keyword;
use crate::settings::{Numbers, Theme};
use crate::ui::context::Context;
use crate::ui::page::{Label, Page};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet};
use crate::words::{self, say, window};

#[derive(Default)]
pub struct Settings {
    is_confirming_reset: bool,
}

#[derive(Clone)]
pub enum Action {
    Theme(Theme),
    Numbers(Numbers),
    Sound(bool),
    ReducedMotion(bool),
    ResetScores,
    Help,
    Close,
}

impl Controller for Settings {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, now) = (context.words, context.settings);
        let mut sheet = Sheet::new(context, say!(words, "settings"), Action::Close);
        sheet.options("theme", say!(words, "theme"), Theme::ALL, now.theme, |it| {
            (window::theme(words, it), Some(Action::Theme(it)))
        });
        sheet.row(14.0, 0.0);
        sheet.options("numbers", say!(words, "numbers"), Numbers::ALL, now.numbers, |it| {
            (window::numbers(words, it), Some(Action::Numbers(it)))
        });
        sheet.row(14.0, 0.0);
        sheet.options("sound", say!(words, "sound"), &[true, false], now.sound, |it| {
            (window::switch(words, it), Some(Action::Sound(it)))
        });
        sheet.row(14.0, 0.0);
        let heading = say!(words, "reduced-motion");
        sheet.options("motion", heading, &[true, false], now.reduced_motion, |it| {
            (window::switch(words, it), Some(Action::ReducedMotion(it)))
        });
        sheet.row(28.0, 0.0);

        let reset = if self.is_confirming_reset {
            button("reset", say!(words, "reset-scores-confirm"), Action::ResetScores).primary()
        } else {
            button("reset", say!(words, "reset-scores"), Action::ResetScores)
        };
        let reset = reset.enabled(!context.session.record().scores.is_empty());
        let row = sheet.row(48.0, 10.0);
        sheet.page.button_row(
            vec![button("help", say!(words, "help"), Action::Help), reset],
            row,
            GAP,
        );

        if let Some(trouble) = &context.trouble {
            sheet.text("trouble", Label::Aside, words::saving::trouble(words, trouble), 90.0, 0.0);
        }
        sheet.finish(vec![button("close-settings", say!(words, "done"), Action::Close).primary()])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let was_confirming = std::mem::take(&mut self.is_confirming_reset);
        match action {
            Action::Theme(theme) => context.settings.theme = theme,
            Action::Numbers(numbers) => context.settings.numbers = numbers,
            Action::Sound(on) => context.settings.sound = on,
            Action::ReducedMotion(on) => context.settings.reduced_motion = on,
            Action::ResetScores if was_confirming => context.session.reset_scores(),
            Action::ResetScores => self.is_confirming_reset = true,
            Action::Help => return Flow::Push(Screen::Help),
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }
}
