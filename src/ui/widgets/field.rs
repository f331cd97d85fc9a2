//! A short line of text that is being typed.

use unicode_segmentation::UnicodeSegmentation;

use crate::ui::keys::{Key, Keystroke};
use crate::ui::page::role::Role;

pub struct Field {
    text: String,
    /// All of it is, so that the next character replaces it.
    is_selected: bool,
    /// In characters as a reader counts them.
    longest: usize,
}

/// What a key did in a field.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Typing {
    GoesOn,
    Entered,
    /// Tab took the focus elsewhere.
    Left,
    Cancelled,
    WantsPaste,
    /// It is one for the window, such as full screen.
    Unused,
}

impl Field {
    /// Accents can be piled on one letter without end.
    const MOST_BYTES_EACH: usize = 40;

    pub fn new(text: String, longest: usize) -> Self {
        Self { is_selected: !text.is_empty(), text, longest }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The text, unless the next character would replace it.
    pub fn typed(&self) -> &str {
        if self.is_selected { "" } else { &self.text }
    }

    pub fn role(&self) -> Role {
        Role::Field { text: self.text.clone(), is_selected: self.is_selected }
    }

    pub fn select(&mut self) {
        self.is_selected = !self.text.is_empty();
    }

    /// Adds as much as there is room for.
    pub fn insert(&mut self, text: &str) {
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        let spaced = text.chars().map(|it| if it.is_whitespace() { ' ' } else { it });
        let room = self.longest * Self::MOST_BYTES_EACH;
        for character in spaced.filter(|it| !it.is_control()).take(room) {
            self.text.push(character);
            if self.text.len() > room || self.text.graphemes(true).count() > self.longest {
                self.text.pop();
                break;
            }
        }
    }

    pub fn press(&mut self, Keystroke { key, text, control, repeat, .. }: Keystroke) -> Typing {
        match (key, text) {
            (Key::Enter, _) if repeat => {}
            (Key::Enter, _) => return Typing::Entered,
            (Key::Tab, _) => return Typing::Left,
            (Key::Escape, _) => return Typing::Cancelled,
            (Key::Backspace | Key::Delete, _) if self.is_selected || control => {
                self.is_selected = true;
                self.insert("");
            }
            (Key::Backspace, _) => {
                let last = self.text.grapheme_indices(true).next_back();
                self.text.truncate(last.map_or(0, |(start, _)| start));
            }
            (Key::Typed('v'), _) if control => return Typing::WantsPaste,
            (Key::Typed('a'), _) if control => self.select(),
            (Key::Typed('q' | 'w' | 'f'), _) if control => return Typing::Unused,
            (Key::F1 | Key::F11, _) => return Typing::Unused,
            (Key::Typed(_), Some(character)) => self.insert(&character.to_string()),
            (Key::Typed(_), None) => {}
            _ => self.is_selected = false,
        }
        Typing::GoesOn
    }
}
