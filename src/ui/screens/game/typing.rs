//! Typing and pasting: a name, a move, or a whole game.

use super::state::{Game, Subject};
use crate::rules::{Cell, Move, Notation};
use crate::session::Name;
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::Keystroke;
use crate::ui::widgets::field::Typing;
use crate::words::{self, say};

/// Returns whether a field took the key.
pub fn press(screen: &mut Game, keystroke: Keystroke, context: &mut Context) -> bool {
    let Some((subject, field)) = &mut screen.field else { return false };
    match (field.press(keystroke), *subject) {
        (Typing::GoesOn, _) => {}
        (Typing::WantsPaste, _) => context.requests.push(Request::Paste),
        (Typing::Cancelled, _) => (screen.field, screen.answer) = (None, None),
        (Typing::Entered, Subject::Move) if !field.text().trim().is_empty() => {
            let text = field.text().to_owned();
            field.select();
            enter_move(screen, &text, context);
        }
        (Typing::Entered, _) => leave(screen, context),
        (Typing::Left | Typing::Unused, _) => {
            leave(screen, context);
            return false;
        }
    }
    true
}

/// Closes the field. A name stands as it has been typed, and half a move is dropped.
pub fn leave(screen: &mut Game, context: &mut Context) {
    if let Some((Subject::Name(mark), field)) = screen.field.take() {
        context.session.rename(mark, Name::new(field.text()).ok());
    }
}

pub fn paste(screen: &mut Game, text: &str, context: &mut Context) {
    if let Some((_, field)) = &mut screen.field {
        return field.insert(text.trim());
    }
    let before = context.session.ticket();
    match context.session.paste(text) {
        Ok(()) if context.session.ticket() == before => {
            screen.say(say!(context.words, "pasted-same"))
        }
        Ok(()) => context.note("paste"),
        Err(error) => screen.say(words::saving::bad_line(context.words, &error)),
    }
}

/// The field stays open unless the move is played.
fn enter_move(screen: &mut Game, text: &str, context: &mut Context) {
    let (position, numbers) = (context.game().position(), context.settings.numbers);
    // Digits mean what the cells show, which need not be what a move list would call them.
    let shown = |digit: char| match digit.to_digit(10).and_then(|it| Cell::new(it as u8)) {
        Some(cell) => char::from(b'0' + numbers.translate(cell).number()),
        None => digit,
    };
    let is_numbered =
        position.mode().notation() != Notation::Coordinates && !text.contains(char::is_alphabetic);
    let text: String = if is_numbered { text.chars().map(shown).collect() } else { text.into() };
    match position.read_move(&text) {
        Ok(spot) => play(screen, spot, context),
        Err(error) => screen.say(words::moves::bad_move(context.words, position.mode(), error)),
    }
}

fn play(screen: &mut Game, spot: Move, context: &mut Context) {
    let before = context.session.ticket();
    screen.play(spot, context);
    if context.session.ticket() != before {
        screen.field = None;
    }
}
