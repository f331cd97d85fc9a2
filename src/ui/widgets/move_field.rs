//! A field in which a move is typed, for any screen that has a board to play on.

use super::board_page::Caption;
use super::field::{Field, Typing};
use crate::i18n::{self, say, window};
use crate::rules::{Cell, Mode, Move, Notation, Position};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::keys::Keystroke;
use crate::ui::page::role::Tone;

/// Room for any spelling of one move.
const LONGEST: usize = 10;

/// The text field for a move, which reads and checks what is entered.
#[derive(Default)]
pub struct MoveField {
    /// `None` while it is closed.
    field: Option<Field>,
    /// Why what was last entered could not be played.
    refusal: Option<String>,
}

/// What became of a key.
pub enum Typed {
    /// The field is closed, or has closed and left the key to others.
    Passed,
    Taken,
    /// A legal move, which closes the field.
    Move(Move),
}

impl MoveField {
    /// A digit that opens it is in it, until the next character replaces it.
    pub fn open(&mut self, digit: Option<Cell>) {
        let start = digit.map(|it| it.number().to_string()).unwrap_or_default();
        *self = Self { field: Some(Field::new(start, LONGEST)), refusal: None };
    }

    pub fn close(&mut self) {
        self.field = None;
    }

    pub fn is_open(&self) -> bool {
        self.field.is_some()
    }

    pub fn paste(&mut self, text: &str) {
        self.field.iter_mut().for_each(|field| field.insert(text.trim()));
    }

    pub fn press(
        &mut self,
        keystroke: Keystroke,
        position: &Position,
        context: &mut Context,
    ) -> Typed {
        let Some(field) = &mut self.field else { return Typed::Passed };
        match field.press(keystroke.in_latin()) {
            Typing::GoesOn => {}
            Typing::WantsPaste => context.requests.push(Request::Paste),
            Typing::Entered if !field.text().trim().is_empty() => {
                match read(field.text(), position, context) {
                    Ok(mv) => {
                        self.close();
                        return Typed::Move(mv);
                    }
                    Err(refusal) => {
                        field.select();
                        self.refusal = Some(refusal);
                    }
                }
            }
            Typing::Entered | Typing::Cancelled => self.close(),
            Typing::Left | Typing::Unused => {
                self.close();
                return Typed::Passed;
            }
        }
        Typed::Taken
    }

    /// While it is open it is in the caption. `note` is said in place of how to spell a move.
    pub fn caption<Action>(
        &self,
        context: &Context,
        mode: Mode,
        note: Option<String>,
    ) -> Option<Caption<Action>> {
        let field = Some((self.field.as_ref()?.role(), say!(context.words, "move-field")));
        let text = self.refusal.clone().or(note);
        let text = text.unwrap_or_else(|| window::move_prompt(context.words, mode));
        Some(Caption { field, ..Caption::new(text, Tone::Answer) })
    }
}

fn read(text: &str, position: &Position, context: &Context) -> Result<Move, String> {
    // Digits mean what the cells show, which need not be what a move list would call them.
    let shown = |digit: char| match digit.to_digit(10).and_then(|it| Cell::new(it as u8)) {
        Some(cell) => char::from(b'0' + context.settings.numbers.translate(cell).number()),
        None => digit,
    };
    let (mode, words) = (position.mode(), context.words);
    let is_numbered =
        mode.notation() != Notation::Coordinates && !text.contains(char::is_alphabetic);
    let text: String = if is_numbered { text.chars().map(shown).collect() } else { text.into() };
    let mv =
        position.read_move(&text).map_err(|error| i18n::moves::bad_move(words, mode, error))?;
    position.clone().play(mv).map_err(|error| window::refusal(words, position, mv, error))?;
    Ok(mv)
}
