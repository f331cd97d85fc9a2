//! Typing and pasting: a name, a move, a whole game or an invitation.

use super::state::GameScreen;
use crate::session::{Command, Name};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::Keystroke;
use crate::ui::screen::Flow;
use crate::ui::screens::pasting;
use crate::ui::widgets::field::Typing;
use crate::ui::widgets::move_field::Typed;

/// Returns whether a field took the key.
pub fn press(screen: &mut GameScreen, keystroke: Keystroke, context: &mut Context) -> bool {
    let Some(naming) = &mut screen.naming else {
        match screen.input.field.press(keystroke, &context.game().position().clone(), context) {
            Typed::Passed => return false,
            Typed::Taken => {}
            Typed::Move(mv) => context.send(Command::Play(mv)),
        }
        return true;
    };
    match naming.press(keystroke) {
        Typing::GoesOn => {}
        Typing::WantsPaste => context.requests.push(Request::Paste),
        Typing::Cancelled => screen.naming = None,
        Typing::Entered => leave(screen, context),
        Typing::Left | Typing::Unused => {
            leave(screen, context);
            return false;
        }
    }
    true
}

/// A name stands as it has been typed.
pub fn leave(screen: &mut GameScreen, context: &mut Context) {
    if let Some(naming) = screen.naming.take() {
        context.send(Command::Seat(naming.mark, Name::new(naming.field.text()).ok()));
    }
}

pub fn paste(screen: &mut GameScreen, text: &str, context: &mut Context) -> Flow {
    if let Some(naming) = &mut screen.naming {
        naming.field.insert(text.trim());
    } else if screen.input.field.is_open() {
        screen.input.field.paste(text);
    } else {
        match pasting::open(text, context) {
            Ok(flow) => return flow,
            Err(refusal) => screen.say(refusal),
        }
    }
    Flow::Stay
}
