//! Covers the board while the clock is stopped.

use crate::i18n::{say, window};
use crate::rules::{Mark, PerMark};
use crate::session::Command;
use crate::ui::context::Context;
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::Sheet;

pub struct Paused;

#[derive(Clone)]
pub enum Action {
    Resign,
    Continue,
}

impl Controller for Paused {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, game) = (context.words, context.game());
        let mut sheet = Sheet::new(context, say!(words, "status-paused"), Some(Action::Continue));
        let names = context.voice(game).names;
        let time =
            |left: &PerMark<_>| Mark::BOTH.map(|it| (window::time(left[it]), names[it].clone()));
        sheet.tallies("time", game.details.time_left.iter().flat_map(time).collect());
        let resign = button("resign", say!(words, "online-resign"), Action::Resign);
        sheet.finish(vec![
            resign.enabled(context.session.resigner().is_some()),
            button("continue", say!(words, "continue"), Action::Continue).primary().weight(2.0),
        ])
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        matches!(command, KeyCommand::Pause | KeyCommand::Space).then_some(Action::Continue)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        context.commands.extend(matches!(action, Action::Resign).then_some(Command::Resign));
        Flow::Pop
    }
}
