//! Trying moves for both sides, with variations and the engine's best lines.

mod page;
mod sheets;
mod state;

pub use state::Explore;

use crate::i18n::{records, say};
use crate::ui::context::Context;
use crate::ui::event::FileEvent;
use crate::ui::jobs::{Job, SearchResult};
use crate::ui::keys::{KeyCommand, Keystroke};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::board_input::{BoardInput, Gesture};
use crate::ui::widgets::move_field::Typed;
use state::{Action, Findings, OpenSheet};

impl Controller for Explore {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        match self.sheet {
            None => page::page(self, context),
            Some(OpenSheet::More) => sheets::more(self, context),
            Some(OpenSheet::PlayOn) => sheets::play_on(self, context),
        }
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        self.act(action, context)
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        let played = self.path.len();
        Some(match command {
            KeyCommand::Escape if self.sheet.is_some() => Action::Open(None),
            _ if self.sheet.is_some() => return None,
            KeyCommand::Undo | KeyCommand::PageUp => Action::Show(played.saturating_sub(1)),
            KeyCommand::Redo | KeyCommand::PageDown => Action::Show(played + 1),
            KeyCommand::Home => Action::Show(0),
            KeyCommand::End => Action::Show(self.line.len()),
            KeyCommand::Variation => page::next_variation(self)?,
            KeyCommand::Hint => Action::Engine(!context.settings.engine),
            KeyCommand::Delete => Action::Delete,
            KeyCommand::Copy => Action::Copy,
            KeyCommand::Save => Action::SaveRecord,
            KeyCommand::Explore => Action::Close,
            _ => Action::Board(Gesture::of(command)?),
        })
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        match self.input.field.press(keystroke, &self.position, context) {
            Typed::Passed => return false,
            Typed::Taken => {}
            Typed::Move(mv) => self.play(mv, context),
        }
        true
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        self.input.field.paste(text);
        Flow::Stay
    }

    fn file_done(&mut self, event: FileEvent, context: &mut Context) -> Flow {
        self.say(match event {
            FileEvent::Saved(result) => records::saved(context.words, result),
            _ => say!(context.words, "record-not-saved"),
        });
        Flow::Stay
    }

    fn job(&self, context: &Context) -> Option<Job> {
        let time = self.next_pass().filter(|_| context.settings.engine && self.sheet.is_none())?;
        Some(Job::Lines(self.position.clone(), time))
    }

    fn search_done(&mut self, _: &Job, result: SearchResult, _: &mut Context) {
        if let SearchResult::Lines(lines, remark) = result {
            self.findings = Findings { passes: self.findings.passes + 1, lines, remark };
        }
    }

    fn board_input(&mut self) -> Option<&mut BoardInput> {
        Some(&mut self.input)
    }

    fn notice_click(&mut self, _: Option<Id>, _: &mut Context) {
        self.input.put_away();
    }
}
