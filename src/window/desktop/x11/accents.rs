//! Dead keys, by which many layouts type é, ñ or ü. miniquad reports one as a key that types
//! nothing, so which it was is found from the presses that the watcher has heard.

use std::collections::VecDeque;

use x11rb::protocol::xproto::{ConnectionExt, KeyButMask, KeyPressEvent};
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// A dead key, its letter, and the modifiers of both.
const REMEMBERED: usize = 6;

#[derive(Default)]
pub struct Accents {
    /// The newest first.
    presses: VecDeque<KeyPressEvent>,
    follows_silent_key: bool,
}

impl Accents {
    pub fn hear(&mut self, press: KeyPressEvent) {
        self.presses.push_front(press);
        self.presses.truncate(REMEMBERED);
    }

    /// What a key types, with the accent of a dead key that came before it.
    pub fn apply(&mut self, server: &RustConnection, typed: Option<char>) -> Option<char> {
        let may_be_accented = std::mem::replace(&mut self.follows_silent_key, typed.is_none());
        let letter = typed?;
        let presses = std::mem::take(&mut self.presses);
        let accent = presses.iter().filter(|_| may_be_accented).find_map(|it| accent(server, it));
        Some(match (accent, letter) {
            (Some((_, Some(alone))), ' ') => alone,
            (Some((mark, _)), _) => {
                unicode_normalization::char::compose(letter, mark).unwrap_or(letter)
            }
            (None, _) => letter,
        })
    }
}

/// The combining mark of a dead key, and what it types before a space.
fn accent(server: &RustConnection, press: &KeyPressEvent) -> Option<(char, Option<char>)> {
    /// The bit of a key's state that is set in the second layout.
    const SECOND_LAYOUT: u16 = 1 << 13;
    let level =
        match (press.state.contains(KeyButMask::MOD5), u16::from(press.state) & SECOND_LAYOUT) {
            (true, _) => 4,
            (false, 0) => 0,
            (false, _) => 2,
        };
    let symbols = server.get_keyboard_mapping(press.detail, 1).ok()?.reply().ok()?.keysyms;
    let symbol = symbols.get(level + usize::from(press.state.contains(KeyButMask::SHIFT)))?;
    Some(match Keysym::new(*symbol) {
        Keysym::dead_grave => ('\u{300}', Some('`')),
        Keysym::dead_acute => ('\u{301}', Some('\'')),
        Keysym::dead_circumflex => ('\u{302}', Some('^')),
        Keysym::dead_tilde => ('\u{303}', Some('~')),
        Keysym::dead_macron => ('\u{304}', None),
        Keysym::dead_breve => ('\u{306}', None),
        Keysym::dead_abovedot => ('\u{307}', None),
        Keysym::dead_diaeresis => ('\u{308}', Some('"')),
        Keysym::dead_abovering => ('\u{30a}', None),
        Keysym::dead_doubleacute => ('\u{30b}', None),
        Keysym::dead_caron => ('\u{30c}', None),
        Keysym::dead_cedilla => ('\u{327}', None),
        Keysym::dead_ogonek => ('\u{328}', None),
        _ => return None,
    })
}
