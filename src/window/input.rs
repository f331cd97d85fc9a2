//! macroquad's raw events, complete and in order, as the game's own.

use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::desktop::Desktop;
use crate::ui::{Arrow, Event, Key, Keystroke, Point};

/// One press arrives as a key code and a character. X11 sends the character first.
const CHARACTER_FIRST: bool = cfg!(target_os = "linux");

pub struct Input {
    subscriber: usize,
    press: Press,
}

/// The half of a key press that has arrived.
#[derive(Default)]
struct Press {
    character: Option<char>,
    code_was_enough: bool,
}

impl Input {
    pub fn subscribe() -> Self {
        Self { subscriber: utils::register_input_subscriber(), press: Press::default() }
    }

    pub fn drain(&mut self, desktop: &Desktop) -> Vec<Event> {
        let mut translator = Translator { desktop, press: &mut self.press, events: Vec::new() };
        utils::repeat_all_miniquad_input(&mut translator, self.subscriber);
        // macroquad's own queues would otherwise grow for ever.
        input::clear_input_queue();
        translator.events
    }
}

struct Translator<'a> {
    desktop: &'a Desktop,
    press: &'a mut Press,
    events: Vec<Event>,
}

impl Translator<'_> {
    fn stroke(&mut self, key: Key, modifiers: KeyMods, repeat: bool) {
        let control = if cfg!(target_os = "macos") { modifiers.logo } else { modifiers.ctrl };
        if !modifiers.alt {
            self.events.push(Event::Key(Keystroke {
                key,
                text: None,
                control,
                shift: modifiers.shift,
                repeat,
            }));
        }
    }

    /// Letters go by what they type, because key codes follow position on some systems.
    fn typed(&self, character: char, modifiers: KeyMods) -> Key {
        let digit =
            || self.desktop.digit_row().chars().zip('1'..='9').find(|&(it, _)| it == character);
        Key::Typed(match character {
            // Windows sends Ctrl+A to Ctrl+Z as control characters.
            '\u{1}'..='\u{1a}' if modifiers.ctrl => char::from(b'a' + character as u8 - 1),
            _ if character.is_ascii_alphanumeric() || modifiers.shift => character,
            _ => digit().map_or(character, |(_, digit)| digit),
        })
    }
}

impl EventHandler for Translator<'_> {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.events.push(Event::PointerMoved(Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::PointerDown(Point::new(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.events.push(Event::PointerUp(Point::new(x, y)));
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        if CHARACTER_FIRST {
            self.press.character = Some(character);
        } else if !std::mem::take(&mut self.press.code_was_enough) {
            self.stroke(self.typed(character, modifiers), modifiers, repeat);
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        let by_code = named(code).or_else(|| digit(code, modifiers));
        self.press.code_was_enough = by_code.is_some();
        let character = self.press.character.take();
        if let Some(key) = by_code.or_else(|| character.map(|it| self.typed(it, modifiers))) {
            self.stroke(key, modifiers, repeat);
        }
    }

    /// In truth, focus was lost.
    fn window_minimized_event(&mut self) {
        self.events.push(Event::PointerLeft);
    }
}

fn named(code: KeyCode) -> Option<Key> {
    Some(match code {
        KeyCode::Up => Key::Arrow(Arrow::Up),
        KeyCode::Down => Key::Arrow(Arrow::Down),
        KeyCode::Left => Key::Arrow(Arrow::Left),
        KeyCode::Right => Key::Arrow(Arrow::Right),
        KeyCode::Enter | KeyCode::KpEnter => Key::Enter,
        KeyCode::Space => Key::Typed(' '),
        KeyCode::Tab => Key::Tab,
        KeyCode::Escape => Key::Escape,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::F1 => Key::F1,
        KeyCode::F11 => Key::F11,
        _ => return None,
    })
}

/// The keypad counts with NumLock on or off. With Shift, the top row may be typing `?`.
fn digit(code: KeyCode, modifiers: KeyMods) -> Option<Key> {
    use KeyCode::{Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9};
    use KeyCode::{Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9};
    let top_row = [Key1, Key2, Key3, Key4, Key5, Key6, Key7, Key8, Key9];
    let keypad = [Kp1, Kp2, Kp3, Kp4, Kp5, Kp6, Kp7, Kp8, Kp9];
    let mut keys = top_row.into_iter().zip(keypad).zip('1'..='9');
    let (_, digit) =
        keys.find(|&((top, pad), _)| code == pad || code == top && !modifiers.shift)?;
    Some(Key::Typed(digit))
}
