//! Typing and pasting: a name, a move, or a whole game.

use super::state::Game;
use crate::i18n::{self, say};
use crate::session::Name;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::Keystroke;
use crate::ui::widgets::field::Typing;
use crate::ui::widgets::move_field::Typed;

/// Returns whether a field took the key.
pub fn press(screen: &mut Game, keystroke: Keystroke, context: &mut Context) -> bool {
    let Some((_, field)) = &mut screen.naming else {
        match screen.input.field.press(keystroke, &context.game().position().clone(), context) {
            Typed::Passed => return false,
            Typed::Taken => {}
            Typed::Move(mv) => screen.play(mv, context),
        }
        return true;
    };
    match field.press(keystroke) {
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
pub fn leave(screen: &mut Game, context: &mut Context) {
    if let Some((mark, field)) = screen.naming.take() {
        context.session.rename(mark, Name::new(field.text()).ok());
    }
}

pub fn paste(screen: &mut Game, text: &str, context: &mut Context) {
    if let Some((_, field)) = &mut screen.naming {
        return field.insert(text.trim());
    }
    if screen.input.field.is_open() {
        return screen.input.field.paste(text);
    }
    let before = context.session.ticket();
    match context.session.paste(text) {
        Ok(()) if context.session.ticket() == before => {
            screen.say(say!(context.words, "pasted-same"))
        }
        Ok(()) => context.note("paste"),
        Err(error) => screen.say(i18n::saving::bad_line(context.words, &error)),
    }
}
