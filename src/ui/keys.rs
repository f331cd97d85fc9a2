//! What each key press means, on any keyboard layout.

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

/// What a key press asks for. Each screen decides which of these it obeys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum KeyCommand {
    Digit(Cell),
    Arrow(Arrow),
    Enter,
    Space,
    Tab {
        backwards: bool,
    },
    Escape,
    Home,
    End,
    PageUp,
    PageDown,
    /// The answer to "play again?".
    Yes,
    NewGame,
    Undo,
    Redo,
    Hint,
    Review,
    Resign,
    Pause,
    Explore,
    /// The next move that has been tried in place of the last.
    Variation,
    Delete,
    Open,
    Save,
    TypeMove,
    Copy,
    Paste,
    Play,
    Learn,
    Games,
    Progress,
    Settings,
    Help,
    LargerText,
    SmallerText,
    UsualText,
    FullScreen,
    Quit,
}

impl KeyCommand {
    pub fn changes_text_size(self) -> bool {
        matches!(self, Self::LargerText | Self::SmallerText | Self::UsualText)
    }
}

impl Keystroke {
    /// For a cell's name or a code. Those are in Latin letters, which the layout may not have.
    pub fn in_latin(self) -> Self {
        match self.key {
            Key::Typed(key) if key.is_ascii_alphanumeric() => {
                Self { text: self.text.and(Some(key)), ..self }
            }
            _ => self,
        }
    }

    pub(super) fn command(self) -> Option<KeyCommand> {
        const IS_MAC: bool = cfg!(target_os = "macos");
        let Self { key, control, shift, repeat, .. } = self;
        let key = if let Key::Typed(it) = key { Key::Typed(it.to_ascii_lowercase()) } else { key };
        Some(match (key, control) {
            (Key::Arrow(arrow), _) => KeyCommand::Arrow(arrow),
            (Key::Tab, false) => KeyCommand::Tab { backwards: shift },
            (Key::Home, _) => KeyCommand::Home,
            (Key::End, _) => KeyCommand::End,
            (Key::PageUp, _) => KeyCommand::PageUp,
            (Key::PageDown, _) => KeyCommand::PageDown,
            // Plus shares its key with equals on many layouts.
            (Key::Typed('+' | '='), true) => KeyCommand::LargerText,
            (Key::Typed('-' | '_'), true) => KeyCommand::SmallerText,
            (Key::Typed('0' | ')'), true) => KeyCommand::UsualText,
            // A held key may move about, but never plays.
            _ if repeat => return None,
            (Key::Enter, _) => KeyCommand::Enter,
            (Key::Escape, _) => KeyCommand::Escape,
            (Key::Typed(' '), false) => KeyCommand::Space,
            (Key::Typed(digit @ '1'..='9'), false) => {
                KeyCommand::Digit(Cell::new(digit as u8 - b'0')?)
            }
            (Key::Typed('y'), false) => KeyCommand::Yes,
            (Key::Typed('n'), _) => KeyCommand::NewGame,
            (Key::Typed('u'), false) | (Key::Typed('z'), true) if shift => KeyCommand::Redo,
            (Key::Typed('u') | Key::Backspace, false) | (Key::Typed('z'), true) => KeyCommand::Undo,
            (Key::Typed('y'), true) => KeyCommand::Redo,
            (Key::Typed('h'), false) => KeyCommand::Hint,
            (Key::Typed('r'), false) => KeyCommand::Review,
            (Key::Typed('r'), true) => KeyCommand::Resign,
            (Key::Typed('p'), true) => KeyCommand::Pause,
            (Key::Typed('e'), false) => KeyCommand::Explore,
            (Key::Typed('v'), false) => KeyCommand::Variation,
            (Key::Delete, _) => KeyCommand::Delete,
            (Key::Typed('o'), true) => KeyCommand::Open,
            (Key::Typed('s'), true) => KeyCommand::Save,
            (Key::Typed('/'), false) => KeyCommand::TypeMove,
            (Key::Typed('c'), true) => KeyCommand::Copy,
            (Key::Typed('v'), true) => KeyCommand::Paste,
            (Key::Typed('m'), false) => KeyCommand::Play,
            (Key::Typed('l'), false) => KeyCommand::Learn,
            (Key::Typed('g'), false) => KeyCommand::Games,
            (Key::Typed('p'), false) => KeyCommand::Progress,
            (Key::Typed('s'), false) | (Key::Typed(','), true) => KeyCommand::Settings,
            (Key::F1 | Key::Typed('?'), false) => KeyCommand::Help,
            // macOS keeps F11 for showing the desktop.
            (Key::Typed('f'), true) if IS_MAC => KeyCommand::FullScreen,
            (Key::F11, _) => KeyCommand::FullScreen,
            (Key::Typed('w'), true) if IS_MAC => KeyCommand::Quit,
            (Key::Typed('q'), true) => KeyCommand::Quit,
            _ => return None,
        })
    }
}
