//! What a key press stands for, on any layout and any system.

#[cfg(test)]
mod tests;

use macroquad::miniquad::{KeyCode, KeyMods};

use crate::ui::{Arrow, Key, Keystroke};

/// The keys that type, row by row, by what they type on a US keyboard.
pub const ROWS: [&str; 4] = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'`", "\\zxcvbnm,./"];
/// Signs that have a use in the game, and so count wherever a layout puts them.
const SIGNS: &str = "/?,+-=";
/// For a character that no key of [`ROWS`] stands for, such as AltGr's €.
const ONLY_TEXT: char = '\0';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum System {
    X11,
    Windows,
    MacOs,
}

impl System {
    pub const THIS: Self = if cfg!(windows) {
        Self::Windows
    } else if cfg!(target_os = "macos") {
        Self::MacOs
    } else {
        Self::X11
    };
}

#[derive(Clone, Copy, Debug)]
pub struct Press {
    /// It follows the first layout's label on X11, and the key's place elsewhere.
    pub code: KeyCode,
    pub typed: Option<char>,
    pub modifiers: KeyMods,
    /// X11 does not count AltGr among the modifiers.
    pub right_alt: bool,
    pub repeat: bool,
}

/// What the modifiers make of a press.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Chord {
    Plain,
    /// Ctrl, or Cmd on macOS.
    Shortcut,
    /// AltGr, or Option on macOS, which types a key's third character.
    ThirdLevel,
    /// It belongs to the desktop, as Super+4 and Alt+Tab do.
    Foreign,
}

impl Press {
    /// `place` is the key's place in [`ROWS`], if it may stand for the character there.
    pub fn keystroke(self, system: System, place: Option<char>) -> Option<Keystroke> {
        let chord = self.chord(system);
        let (key, text) = match (chord, fixed(self.code)) {
            (Chord::Foreign, _) | (Chord::ThirdLevel, Some(_)) => return None,
            (_, Some(key @ Key::Typed(character))) => (key, Some(character)),
            (_, Some(key)) => (key, None),
            (Chord::ThirdLevel, None) => (self.stands_for(None, chord)?, self.character()),
            (_, None) => (self.stands_for(place, chord)?, self.character()),
        };
        let control = chord == Chord::Shortcut;
        let (shift, repeat) = (self.modifiers.shift, self.repeat);
        Some(Keystroke { key, text: text.filter(|_| !control), control, shift, repeat })
    }

    /// The place of a key whose code goes by place. These systems give a shortcut its Latin letter
    /// on any layout, so punctuation in a letter's place, as on Dvorak, is only punctuation.
    #[cfg(any(test, not(target_os = "linux")))]
    pub fn place_by_code(self) -> Option<char> {
        let is_punctuation = self.typed.is_some_and(|it| it.is_ascii_punctuation());
        us_character(self.code).filter(|place| !(place.is_ascii_alphabetic() && is_punctuation))
    }

    fn chord(self, system: System) -> Chord {
        let KeyMods { ctrl, alt, logo, .. } = self.modifiers;
        match (system, ctrl, alt, logo) {
            (System::X11, false, false, false) if self.right_alt => Chord::ThirdLevel,
            (_, false, false, false) => Chord::Plain,
            // Ctrl+Cmd+F is the usual way to full screen.
            (System::MacOs, _, false, true) => Chord::Shortcut,
            (System::X11 | System::Windows, true, false, false) => Chord::Shortcut,
            (System::MacOs, false, true, false) | (System::Windows, true, true, false) => {
                Chord::ThirdLevel
            }
            _ => Chord::Foreign,
        }
    }

    fn character(self) -> Option<char> {
        match self.typed? {
            // With Ctrl, Windows and macOS send A to Z as control characters.
            typed @ '\u{1}'..='\u{1a}' if self.modifiers.ctrl => {
                Some((b'a' + typed as u8 - 1).into())
            }
            // macOS gives its function keys characters of its own.
            '\u{f700}'..='\u{f8ff}' => None,
            typed => (!typed.is_control()).then_some(typed),
        }
    }

    fn stands_for(self, place: Option<char>, chord: Chord) -> Option<Key> {
        let shift = self.modifiers.shift;
        Some(Key::Typed(match (self.character(), place) {
            (Some(typed), _) if typed.is_ascii_alphanumeric() => typed.to_ascii_lowercase(),
            // French has its minus on the 6, and Czech its plus on the 1.
            (Some(sign @ ('+' | '-')), _) if chord == Chord::Shortcut => sign,
            (_, Some(letter @ 'a'..='z')) => letter,
            (_, Some(digit @ '0'..='9')) if !shift => digit,
            (Some(sign), _) if SIGNS.contains(sign) => sign,
            (_, Some(place)) if shift => shifted(place),
            (_, Some(place)) => place,
            (Some(typed), None) if typed.is_ascii() => typed,
            (Some(_), None) => ONLY_TEXT,
            (None, None) => return None,
        }))
    }
}

/// The keys that are the same on every layout. The keypad counts with NumLock on or off.
fn fixed(code: KeyCode) -> Option<Key> {
    use KeyCode::*;

    Some(match code {
        Up => Key::Arrow(Arrow::Up),
        Down => Key::Arrow(Arrow::Down),
        Left => Key::Arrow(Arrow::Left),
        Right => Key::Arrow(Arrow::Right),
        Enter | KpEnter => Key::Enter,
        Tab => Key::Tab,
        Escape => Key::Escape,
        Backspace => Key::Backspace,
        Delete => Key::Delete,
        Home => Key::Home,
        End => Key::End,
        PageUp => Key::PageUp,
        PageDown => Key::PageDown,
        F1 => Key::F1,
        F11 => Key::F11,
        Space => Key::Typed(' '),
        KpAdd => Key::Typed('+'),
        KpSubtract => Key::Typed('-'),
        KpDivide => Key::Typed('/'),
        _ => {
            let keypad = [Kp0, Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9];
            Key::Typed(keypad.into_iter().zip('0'..='9').find(|&(it, _)| it == code)?.1)
        }
    })
}

/// The character of [`ROWS`] that a code is named after.
pub fn us_character(code: KeyCode) -> Option<char> {
    use KeyCode::*;

    let codes: [&[KeyCode]; 4] = [
        &[Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9, Key0, Minus, Equal],
        &[Q, W, E, R, T, Y, U, I, O, P, LeftBracket, RightBracket],
        &[A, S, D, F, G, H, J, K, L, Semicolon, Apostrophe, GraveAccent],
        &[Backslash, Z, X, C, V, B, N, M, Comma, Period, Slash],
    ];
    let mut keys = codes.into_iter().flatten().zip(ROWS.into_iter().flat_map(str::chars));
    keys.find(|&(&it, _)| it == code).map(|(_, character)| character)
}

/// What a US keyboard types there with Shift.
fn shifted(place: char) -> char {
    let mut pairs = r"1234567890-=[];'`\,./".chars().zip("!@#$%^&*()_+{}:\"~|<>?".chars());
    pairs.find(|&(plain, _)| plain == place).map_or(place, |(_, shifted)| shifted)
}

/// Each key of [`ROWS`], with its scan code on a PC keyboard.
#[cfg(not(target_os = "macos"))]
pub fn scan_codes() -> impl Iterator<Item = (char, u8)> {
    ROWS.into_iter().zip([2, 16, 30, 43]).flat_map(|(row, first)| row.chars().zip(first..))
}
