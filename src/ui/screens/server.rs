//! The setting for which server carries online games.

use crate::i18n::{online, say};
use crate::session::online::Server;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::Keystroke;
use crate::ui::page::role::Label;
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::field::{Field, Typing};
use crate::ui::widgets::sheet::{GAP, Sheet};

pub struct ServerSetting {
    field: Field,
    is_typing: bool,
    was_refused: bool,
}

#[derive(Clone)]
pub enum Action {
    Type,
    UseDefault,
    Save,
    Close,
}

impl ServerSetting {
    pub fn new(server: &Server) -> Self {
        let field = Field::new(server.url().into(), Server::LONGEST);
        Self { field, is_typing: true, was_refused: false }
    }
}

impl Controller for ServerSetting {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, usual) = (context.words, Server::default());
        let mut sheet = Sheet::new(context, say!(words, "server-title"), Some(Action::Save));
        sheet.text("about", Label::Meaning, say!(words, "server-about"), 0.0, 2.0 * GAP);
        let row = sheet.row_for(sheet.control_height(), 52.0, GAP);
        let field = sheet.page.add("address", self.field.role(), say!(words, "server-field"), row);
        field.action = (!self.is_typing).then_some(Action::Type);
        let reset = button(
            "default",
            say!(words, "server-default", server = usual.name()),
            Action::UseDefault,
        );
        sheet.buttons(vec![reset.enabled(self.field.text() != usual.url())], GAP);
        if self.was_refused {
            sheet.text("refusal", Label::Key, online::bad_server(words), 0.0, GAP);
        }
        if let Some(given) = &context.given_server {
            let note = say!(words, "server-overridden", server = given.name());
            sheet.text("overridden", Label::Meaning, note, 0.0, GAP);
        }
        sheet.finish(vec![
            button("back", say!(words, "back"), Action::Close),
            button("save", say!(words, "done"), Action::Save).primary(),
        ])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match (action, self.field.text().parse()) {
            (Action::Type, _) => self.is_typing = true,
            (Action::UseDefault, _) => {
                *self = Self { is_typing: false, ..Self::new(&Server::default()) }
            }
            (Action::Save, Err(_)) => self.was_refused = true,
            (Action::Save, Ok(server)) => {
                context.settings.server = server;
                return Flow::Pop;
            }
            (Action::Close, _) => return Flow::Pop,
        }
        Flow::Stay
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        if !self.is_typing {
            return false;
        }
        let typing = self.field.press(keystroke);
        self.is_typing = typing != Typing::Left;
        self.was_refused &= typing != Typing::GoesOn;
        context.requests.extend((typing == Typing::WantsPaste).then_some(Request::Paste));
        matches!(typing, Typing::GoesOn | Typing::WantsPaste)
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        self.field.insert(text.trim());
        Flow::Stay
    }

    fn notice_click(&mut self, on: Option<Id>, _: &mut Context) {
        self.is_typing &= on.is_none();
    }
}
