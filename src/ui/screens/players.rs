//! Everyone who has a name: choosing who is playing, renaming and deleting.

use crate::i18n::say;
use crate::rules::Mark;
use crate::session::{Command, Name, PlayerId, Refusal, SeatKind, SessionEvent};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::Keystroke;
use crate::ui::page::role::{Face, Icon, Label};
use crate::ui::page::{Id, Page};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::{Button, button};
use crate::ui::widgets::field::{Field, Typing};
use crate::ui::widgets::sheet::{GAP, Sheet};

const PERSON: Face = Face::Beside(Icon::Face(SeatKind::Human));

#[derive(Default)]
pub struct Players {
    /// The card that it was opened from.
    card: Option<Mark>,
    /// The name that is being typed, and whose it is. `None` is a new player's.
    naming: Option<(Option<PlayerId>, Field)>,
    /// The player whose bin has been pressed once.
    deleting: Option<PlayerId>,
    is_name_taken: bool,
}

#[derive(Clone)]
pub enum Action {
    Choose(Name),
    /// Opens the field on a player's name, or for a new player.
    Type(Option<PlayerId>),
    Delete(PlayerId),
    Close,
}

/// A button that says who is playing and leads to this screen. There is none until somebody has
/// typed a name.
pub fn switch_button<Action>(context: &Context, open: Action) -> Option<Button<Action>> {
    let (words, players) = (context.words, &context.session.record().players);
    let text = match players.name(context.session.player()) {
        Some(name) => say!(words, "players-playing", name = name.as_str()),
        None => say!(words, "players-guest-playing"),
    };
    context.session.has_names().then(|| button("players", text, open).face(PERSON))
}

impl Players {
    pub fn new(card: Option<Mark>) -> Self {
        Self { card, ..Self::default() }
    }

    fn chosen(&self, context: &Context) -> Option<PlayerId> {
        self.card.map_or(Some(context.session.player()), |mark| context.game().seats[mark].player())
    }

    fn choose(&self, name: Name) -> Command {
        match self.card {
            Some(mark) => Command::Seat(mark, Some(name)),
            None => Command::Choose(name),
        }
    }

    fn row(&self, sheet: &mut Sheet<Action>, context: &Context, player: PlayerId, name: &Name) {
        let (words, index) = (context.words, player.0 as usize);
        let (is_playing, is_deleting) =
            (Some(player) == self.chosen(context), self.deleting == Some(player));
        let delete =
            if is_deleting { say!(words, "delete-confirm") } else { say!(words, "delete") };
        let choose = button(("name", index), name.to_string(), Action::Choose(name.clone()));
        let tools = vec![
            button(("rename", index), say!(words, "players-rename"), Action::Type(Some(player)))
                .face(Face::Icon(Icon::Pencil)),
            button(("delete", index), delete, Action::Delete(player))
                .face(Face::Icon(Icon::Delete))
                .primary_if(is_deleting),
        ];
        let mut row = sheet.row_for(sheet.control_height(), 52.0, 8.0);
        let room = row.cut_right(sheet.page.scale.of(108.0));
        row.cut_right(sheet.page.scale.of(4.0));
        let face = if is_playing { Face::Beside(Icon::Done) } else { PERSON };
        sheet.page.button(choose.face(face).primary_if(is_playing), row);
        sheet.page.button_row(tools, room, 4.0);
        if is_deleting {
            let warning = say!(words, "players-delete-again", name = name.as_str());
            sheet.text("warning", Label::Aside, warning, 0.0, GAP);
        }
    }

    /// Adds the field, if it is open on this player.
    fn field(
        &self,
        sheet: &mut Sheet<Action>,
        context: &Context,
        player: Option<PlayerId>,
    ) -> bool {
        let Some((_, field)) = self.naming.as_ref().filter(|it| it.0 == player) else {
            return false;
        };
        let row = sheet.row_for(sheet.control_height(), 52.0, 8.0);
        sheet.page.add("name-field", field.role(), say!(context.words, "name-field"), row);
        true
    }

    /// A name stands as it has been typed. An empty one changes nothing.
    fn leave_field(&mut self, context: &mut Context) {
        let Some((player, field)) = self.naming.take() else { return };
        let Ok(name) = Name::new(field.text()) else { return };
        context.send(match player {
            Some(player) => Command::Rename(player, Some(name)),
            None => self.choose(name),
        });
    }
}

impl Controller for Players {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let mut sheet = Sheet::new(context, say!(words, "players"), Some(Action::Close));
        // The rows stay where they are, so that a click which ends the typing lands.
        let note = match self.naming {
            Some(_) => say!(words, "name-prompt"),
            None if self.is_name_taken => say!(words, "name-taken"),
            None => say!(words, "players-about"),
        };
        sheet.text("note", Label::Aside, note, 46.0, GAP);
        for (player, name) in context.session.record().players.sorted() {
            if !self.field(&mut sheet, context, Some(player)) {
                self.row(&mut sheet, context, player, name);
            }
        }
        self.field(&mut sheet, context, None);
        sheet.finish(vec![
            button("new", say!(words, "players-new"), Action::Type(None)),
            button("close-players", say!(words, "done"), Action::Close).primary(),
        ])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        let deleting = self.deleting.take();
        self.is_name_taken = false;
        match action {
            Action::Choose(name) => context.send(self.choose(name)),
            Action::Type(player) => {
                let name = player.and_then(|it| context.session.record().players.name(it));
                let text = name.map(Name::to_string).unwrap_or_default();
                self.naming = Some((player, Field::new(text, Name::LONGEST)));
                return Flow::Reveal("name-field".into());
            }
            Action::Delete(player) if deleting == Some(player) => {
                context.send(Command::DeletePlayer(player));
            }
            Action::Delete(player) => {
                self.deleting = Some(player);
                return Flow::Reveal("warning".into());
            }
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }

    fn follow(&mut self, event: &SessionEvent, _: &mut Context) {
        self.is_name_taken |= *event == SessionEvent::Refused(Refusal::NameTaken);
    }

    fn type_key(&mut self, keystroke: Keystroke, context: &mut Context) -> bool {
        let Some(typing) = self.naming.as_mut().map(|(_, field)| field.press(keystroke)) else {
            return false;
        };
        match typing {
            Typing::GoesOn => {}
            Typing::WantsPaste => context.requests.push(Request::Paste),
            Typing::Cancelled => self.naming = None,
            Typing::Entered | Typing::Left | Typing::Unused => self.leave_field(context),
        }
        !matches!(typing, Typing::Left | Typing::Unused)
    }

    fn paste(&mut self, text: &str, _: &mut Context) -> Flow {
        self.naming.iter_mut().for_each(|(_, field)| field.insert(text.trim()));
        Flow::Stay
    }

    fn notice_click(&mut self, _: Option<Id>, context: &mut Context) {
        self.leave_field(context);
    }
}
