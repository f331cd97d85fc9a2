//! How the player likes the window. Each choice takes effect at once.

use crate::keyword::Keyword;
use crate::session::Score;
use crate::settings::{Numbers, Theme};
use crate::ui::context::Context;
use crate::ui::page::Page;
use crate::ui::role::Label;
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet, choices};
use crate::words::{say, window};

#[derive(Default)]
pub struct Settings {
    /// The reset that has been pressed once.
    confirming: Option<Reset>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Reset {
    /// The score of the mode and the players in hand.
    This,
    All,
}

#[derive(Clone)]
pub enum Action {
    Theme(Theme),
    Numbers(Numbers),
    Sound(bool),
    ReducedMotion(bool),
    Reset(Reset),
    Help,
    Close,
}

impl Controller for Settings {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, now) = (context.words, context.settings);
        let mut sheet = Sheet::new(context, say!(words, "settings"), Some(Action::Close));
        let switch = |is_on, action| {
            choices(&[true, false], is_on, move |it| window::switch(words, it), action)
        };
        let themes = choices(Theme::ALL, now.theme, |it| window::theme(words, it), Action::Theme);
        sheet.options("theme", say!(words, "theme"), themes);
        let numbers =
            choices(Numbers::ALL, now.numbers, |it| window::numbers(words, it), Action::Numbers);
        sheet.options("numbers", say!(words, "numbers"), numbers);
        sheet.options(
            "sound",
            say!(words, "sound"),
            switch(now.sound, Action::Sound as fn(_) -> _),
        );
        sheet.options(
            "motion",
            say!(words, "reduced-motion"),
            switch(now.reduced_motion, Action::ReducedMotion),
        );
        sheet.row(14.0, 0.0);

        let reset = |id, reset, name, confirmation| {
            let is_confirming = self.confirming == Some(reset);
            button(id, if is_confirming { confirmation } else { name }, Action::Reset(reset))
                .primary_if(is_confirming)
        };
        let resets = vec![
            reset(
                "reset-this",
                Reset::This,
                say!(words, "reset-score"),
                say!(words, "reset-score-confirm"),
            )
            .enabled(context.session.score() != Score::default()),
            reset(
                "reset",
                Reset::All,
                say!(words, "reset-scores"),
                say!(words, "reset-scores-confirm"),
            )
            .enabled(!context.session.record().scores.is_empty()),
        ];
        let rows = [(); 2].map(|()| sheet.row(48.0, GAP));
        sheet.page.button(button("help", say!(words, "help"), Action::Help), rows[0]);
        sheet.page.button_row(resets, rows[1], GAP);

        if let Some(trouble) = context.trouble() {
            sheet.text("trouble", Label::Aside, trouble, 80.0, 0.0);
        }
        sheet.finish(vec![button("close-settings", say!(words, "done"), Action::Close).primary()])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let confirming = self.confirming.take();
        match action {
            Action::Theme(theme) => context.settings.theme = theme,
            Action::Numbers(numbers) => context.settings.numbers = numbers,
            Action::Sound(on) => context.settings.sound = on,
            Action::ReducedMotion(on) => context.settings.reduced_motion = on,
            Action::Reset(reset) if confirming != Some(reset) => self.confirming = Some(reset),
            Action::Reset(Reset::This) => context.session.reset_score(),
            Action::Reset(Reset::All) => context.session.reset_scores(),
            Action::Help => return Flow::Push(Screen::Help),
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }
}
