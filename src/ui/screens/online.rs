//! Inviting a friend to a game online, and joining theirs.

use crate::i18n::{self, online, say};
use crate::relay::Delivery;
use crate::session::online::{Code, Invitation, Link};
use crate::session::{OnlineCommand, Refusal, SessionEvent};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::{KeyCommand, Keystroke};
use crate::ui::layout::geometry::Rect;
use crate::ui::page::role::{Face, Icon, Label, Role};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::field::{Field, Typing};
use crate::ui::widgets::sheet::{GAP, Sheet};

const FIELD: &str = "code-field";
/// A code, with room for spaces around its dashes.
const LONGEST: usize = Code::LENGTH + 8;

pub struct Online {
    field: Field,
    is_typing: bool,
    /// Why what was typed or pasted has not been joined.
    refusal: Option<String>,
    /// One that names another server, until the player has said whether that may be contacted.
    in_question: Option<Invitation>,
    was_copied: bool,
    /// Those that it has shown or joined. It closes once the game of one has both players.
    codes: Vec<Code>,
}

#[derive(Clone)]
pub enum Action {
    Copy,
    Type,
    Paste,
    Join,
    /// Answers the question about another server.
    UseServer(bool),
    GoToBoard,
    Close,
}

impl Online {
    /// With the invitation that has been passed to [`Context::join`], if one has.
    pub fn new(invitation: Option<Invitation>, context: &Context) -> Self {
        let mut online = Self {
            field: Field::new(String::new(), LONGEST),
            is_typing: true,
            refusal: None,
            in_question: None,
            was_copied: false,
            codes: Vec::new(),
        };
        invitation.into_iter().for_each(|it| online.show(it, context));
        online
    }

    fn show(&mut self, invitation: Invitation, context: &Context) {
        self.field = Field::new(invitation.code.to_string(), LONGEST);
        self.codes.push(invitation.code);
        self.in_question =
            Some(invitation).filter(|it| it.other_server(context.server()).is_some());
    }

    fn has_text(&self) -> bool {
        !self.field.text().trim().is_empty()
    }

    fn join(&mut self, text: &str, context: &mut Context) {
        self.refusal = None;
        match Invitation::read(text) {
            Ok(invitation) => {
                context.join(&invitation);
                self.show(invitation, context);
            }
            Err(error) => self.refusal = Some(online::bad_invitation(context.words, error)),
        }
    }

    fn hosting_panel(&self, sheet: &mut Sheet<Action>, context: &Context, link: &Link) {
        let words = context.words;
        sheet.panel("hosting", say!(words, "online-send-code"), |sheet| {
            sheet.text("send-code", Label::Aside, say!(words, "online-send-code"), 26.0, 0.0);
            let row = sheet.row(64.0, 4.0);
            sheet.page.add("code", Role::Label(Label::Code), link.address.code.to_string(), row);
            let (name, icon) = match self.was_copied {
                true => (say!(words, "online-copied"), Icon::Done),
                false => (say!(words, "online-copy"), Icon::Copy),
            };
            let copy = button("copy", name, Action::Copy).face(Face::Beside(icon)).primary();
            let row = sheet.row_for(sheet.control_height(), 48.0, GAP);
            let width = row.width.min(sheet.page.button_width(&copy) + sheet.page.scale.of(20.0));
            sheet.page.button(copy, Rect::around(row.centre(), width, row.height));
            let mode = i18n::mode(words, link.round().map(|it| it.mode).unwrap_or_default());
            let state = match (link.problem, context.network.delivery(link)) {
                (Some(problem), _) => online::problem(words, problem),
                (None, Delivery::Sent) => say!(words, "online-hosting", mode = mode),
                (None, delivery) => online::delivery(words, delivery, &link.address.server),
            };
            // Two lines, so that what is under it stays still.
            let height =
                2.0 * sheet.page.line_height(Label::Aside.size()) / sheet.page.scale.of(1.0);
            sheet.text("hosting-state", Label::Aside, state, height, 0.0);
        });
    }

    fn joining_panel(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let words = context.words;
        sheet.panel("joining", say!(words, "online-type-code"), |sheet| {
            sheet.text("type-code", Label::Heading, say!(words, "online-type-code"), 26.0, 4.0);
            let row = sheet.row_for(sheet.control_height(), 48.0, GAP);
            let field = sheet.page.add(FIELD, self.field.role(), say!(words, "online-code"), row);
            field.action = (!self.is_typing).then_some(Action::Type);
            sheet.beside_last(button("paste", say!(words, "online-paste"), Action::Paste));
            let joining = context.session.lobby().joining.as_ref();
            let state =
                joining.map(|link| online::joining(words, link, context.network.delivery(link)));
            if let Some(state) = self.refusal.clone().or(state) {
                sheet.text("joining-state", Label::Key, state, 0.0, 4.0);
            }
        });
    }
}

/// The invitation that is waiting for a friend.
fn hosting(context: &Context) -> Option<&Link> {
    let on_board = context.game().link().filter(|link| !link.has_friend());
    context.session.lobby().hosting.as_ref().or(on_board)
}

impl Controller for Online {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let (words, title) = (context.words, say!(context.words, "play-online"));
        if let Some(server) = self.in_question.as_ref().and_then(|it| it.server.as_ref()) {
            let mut sheet = Sheet::new(context, title, None);
            sheet.text("question", Label::Body, online::other_server(words, server), 0.0, GAP);
            return sheet.finish(vec![
                button("no-server", say!(words, "back"), Action::UseServer(false)),
                button("use-server", say!(words, "online-use-server"), Action::UseServer(true))
                    .primary()
                    .weight(2.0),
            ]);
        }
        let hosting = hosting(context);
        let default =
            self.has_text().then_some(Action::Join).or(hosting.map(|_| Action::GoToBoard));
        let mut sheet = Sheet::new(context, title, default);
        if let Some(link) = hosting {
            self.hosting_panel(&mut sheet, context, link);
            sheet.text("or", Label::Aside, say!(words, "online-or"), 26.0, GAP);
        }
        self.joining_panel(&mut sheet, context);
        let link = context.session.lobby().joining.as_ref().or(hosting);
        let server = link.map_or(context.server(), |link| &link.address.server);
        sheet.text("privacy", Label::Aside, online::privacy(words, server), 0.0, 0.0);
        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        if self.has_text() {
            footer.push(
                button("join", say!(words, "online-join"), Action::Join).primary().weight(2.0),
            );
        } else if hosting.is_some() {
            let name = say!(words, "online-go-to-board");
            footer.push(button("to-board", name, Action::GoToBoard).weight(2.0));
        }
        sheet.finish(footer)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Copy => {
                let invitation = hosting(context).map(|it| online::invitation(context.words, it));
                context.requests.extend(invitation.map(Request::Copy));
                context.send(OnlineCommand::Share);
                self.was_copied = true;
            }
            Action::Type => self.is_typing = true,
            Action::Paste => context.requests.push(Request::Paste),
            Action::Join => {
                let typed = self.field.text().to_owned();
                self.join(&typed, context);
                return Flow::Reveal("joining-state".into());
            }
            Action::UseServer(true) => {
                self.in_question.take().iter().for_each(|it| context.accept(it))
            }
            Action::UseServer(false) => {
                (self.in_question, self.field) = (None, Field::new(String::new(), LONGEST));
            }
            Action::GoToBoard => {
                context.send(OnlineCommand::Share);
                return Flow::Home;
            }
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }

    fn shortcut(&self, command: KeyCommand, context: &Context) -> Option<Action> {
        match command {
            KeyCommand::Yes if self.in_question.is_some() => Some(Action::UseServer(true)),
            KeyCommand::Escape if self.in_question.is_some() => Some(Action::UseServer(false)),
            KeyCommand::Copy => hosting(context).map(|_| Action::Copy),
            KeyCommand::Paste => Some(Action::Paste),
            _ => None,
        }
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        let is_for_screen =
            keystroke.command().is_some_and(|it| it == KeyCommand::Copy || it.changes_text_size());
        if !self.is_typing || self.in_question.is_some() || is_for_screen {
            return false;
        }
        let text = keystroke.in_latin().text.map(|it| it.to_ascii_uppercase());
        match self.field.press(Keystroke { text, ..keystroke }) {
            Typing::GoesOn => self.refusal = None,
            Typing::WantsPaste => context.requests.push(Request::Paste),
            Typing::Entered if self.has_text() => {
                self.handle(Action::Join, context);
            }
            Typing::Left => {
                self.is_typing = false;
                return false;
            }
            Typing::Entered | Typing::Cancelled | Typing::Unused => return false,
        }
        true
    }

    fn paste(&mut self, text: &str, context: &mut Context) -> Flow {
        self.join(text, context);
        Flow::Stay
    }

    fn follow(&mut self, event: &SessionEvent, context: &mut Context) {
        if *event == SessionEvent::Refused(Refusal::OwnInvitation) {
            self.refusal = Some(say!(context.words, "online-own-code"));
            self.field = Field::new(String::new(), LONGEST);
        }
    }

    fn catch_up(&mut self, context: &mut Context) {
        let code = hosting(context).map(|link| link.address.code);
        self.codes.extend(code.filter(|code| !self.codes.contains(code)));
    }

    fn is_done(&self, context: &Context) -> bool {
        let link = context.game().link().filter(|link| link.has_friend());
        link.is_some_and(|link| self.codes.contains(&link.address.code))
    }

    fn notice_click(&mut self, on: Option<Id>, _: &mut Context) {
        self.is_typing &= on.is_none_or(|id| [FIELD, "paste", "join"].contains(&id.name));
    }
}
