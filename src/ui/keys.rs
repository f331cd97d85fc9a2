//! What each key press means, on any keyboard layout.

use super::act::Action;
use super::app::Screen;
use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrow {
    Up,
    Down,
    Left,
    Right,
}

impl Arrow {
    /// Down and right.
    pub fn step(self) -> (i8, i8) {
        match self {
            Self::Up => (-1, 0),
            Self::Down => (1, 0),
            Self::Left => (0, -1),
            Self::Right => (0, 1),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A key that types something, by the ASCII character that it stands for on any layout.
    Typed(char),
    Arrow(Arrow),
    Enter,
    Tab,
    Escape,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    F1,
    F11,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    pub key: Key,
    /// What the key types on the player's own layout, for a text field.
    pub text: Option<char>,
    /// Cmd on macOS.
    pub control: bool,
    pub shift: bool,
    /// The key is being held down.
    pub repeat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    Digit(Cell),
    Arrow(Arrow),
    Enter,
    Space,
    Tab {
        backwards: bool,
    },
    Escape,
    /// The answer to "play again?".
    Yes,
    Do(Action),
}

impl Keystroke {
    pub(super) fn command(self) -> Option<Command> {
        let Self { key, control, shift, repeat, .. } = self;
        let key = if let Key::Typed(typed) = key { Key::Typed(as_latin(typed)) } else { key };
        let command = match (key, control) {
            (Key::Arrow(arrow), _) => Command::Arrow(arrow),
            (Key::Tab, false) => Command::Tab { backwards: shift },
            // A held key may move about, but never plays.
            _ if repeat => return None,
            (Key::Enter, _) => Command::Enter,
            (Key::Escape, _) => Command::Escape,
            (Key::Typed(' '), false) => Command::Space,
            (Key::Typed(digit @ '1'..='9'), false) => {
                Command::Digit(Cell::new(digit as u8 - b'0')?)
            }
            (Key::Typed('y'), false) => Command::Yes,
            (Key::Typed('n'), _) => Command::Do(Action::NewGame),
            (Key::Typed('u'), false) | (Key::Typed('z'), true) if shift => {
                Command::Do(Action::Redo)
            }
            (Key::Typed('u') | Key::Backspace, false) | (Key::Typed('z'), true) => {
                Command::Do(Action::Undo)
            }
            (Key::Typed('y'), true) => Command::Do(Action::Redo),
            (Key::Typed('h'), false) => Command::Do(Action::Hint),
            (Key::Typed('r'), false) => Command::Do(Action::Review),
            (Key::Typed('m'), false) => Command::Do(Action::OpenNewGame),
            (Key::Typed('s'), false) | (Key::Typed(','), true) => {
                Command::Do(Action::Open(Screen::Settings))
            }
            (Key::F1 | Key::Typed('?'), false) => Command::Do(Action::Open(Screen::Help)),
            (Key::F11, _) => Command::Do(Action::FullScreen),
            (Key::Typed('q'), true) => Command::Do(Action::Quit),
            _ => return None,
        };
        Some(command)
    }
}

/// The small Latin letter on the key that typed this.
fn as_latin(typed: char) -> char {
    const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";
    let small = typed.to_lowercase().next().unwrap_or(typed);
    RUSSIAN
        .chars()
        .zip('a'..='z')
        .find(|&(russian, _)| russian == small)
        .map_or(small, |(_, latin)| latin)
}
