//! macroquad's raw events, complete and in order, as the game's own.

use macroquad::input::{self, utils};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton};

use super::desktop::Desktop;
use super::keys::{Press, System};
use crate::ui::{Event, Point};

/// What miniquad reports for one notch of the wheel. macOS gives points, and has no notches.
const NOTCH: f32 = match System::THIS {
    System::X11 => 1.0,
    System::Windows => 120.0,
    System::MacOs => 30.0,
};

pub struct Input {
    subscriber: usize,
    queue: Queue,
}

impl Input {
    pub fn subscribe() -> Self {
        Self { subscriber: utils::register_input_subscriber(), queue: Queue::default() }
    }

    pub fn drain(&mut self, desktop: &Desktop) -> Vec<Event> {
        utils::repeat_all_miniquad_input(&mut self.queue, self.subscriber);
        // macroquad's own queues would otherwise grow for ever.
        input::clear_input_queue();
        let translate = |input| match input {
            Raw::Event(event) => Some(*event),
            Raw::Press(press) => desktop.keystroke(press).map(Event::Key),
        };
        self.queue.inputs.drain(..).filter_map(translate).collect()
    }
}

enum Raw {
    Event(Box<Event>),
    Press(Press),
}

/// Joins the two halves of each key press: X11 sends its character before its code, and the others
/// after.
#[derive(Default)]
struct Queue {
    inputs: Vec<Raw>,
    early_character: Option<char>,
    right_alt: bool,
    /// The key last pressed since the window got the focus.
    last_code: Option<KeyCode>,
}

impl Queue {
    fn push(&mut self, event: Event) {
        self.inputs.push(Raw::Event(event.into()));
    }

    fn press(&mut self, code: KeyCode, typed: Option<char>, modifiers: KeyMods, repeat: bool) {
        let press = Press { code, typed, modifiers, right_alt: self.right_alt, repeat };
        self.inputs.push(Raw::Press(press));
    }
}

impl EventHandler for Queue {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push(Event::PointerMoved(Point::new(x, y)));
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Event::PointerDown(Point::new(x, y)));
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left {
            self.push(Event::PointerUp(Point::new(x, y)));
        }
    }

    fn mouse_wheel_event(&mut self, _sideways: f32, up: f32) {
        if up != 0.0 {
            self.push(Event::Scrolled(-up / NOTCH));
        }
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        match self.inputs.last_mut() {
            _ if System::THIS == System::X11 => self.early_character = Some(character),
            Some(Raw::Press(Press { typed: typed @ None, .. })) => *typed = Some(character),
            // An accent that did not combine makes the next key type two characters.
            _ => self.press(KeyCode::Unknown, Some(character), modifiers, repeat),
        }
    }

    fn key_down_event(&mut self, code: KeyCode, modifiers: KeyMods, repeat: bool) {
        self.right_alt |= code == KeyCode::RightAlt;
        // On X11, miniquad takes a key that was let go over another window to be still held.
        let follows_itself = self.last_code.replace(code) == Some(code);
        let repeat = repeat && (follows_itself || System::THIS != System::X11);
        let typed = self.early_character.take();
        self.press(code, typed, modifiers, repeat);
    }

    fn key_up_event(&mut self, code: KeyCode, _: KeyMods) {
        self.right_alt &= code != KeyCode::RightAlt;
    }

    /// In truth, focus was lost.
    fn window_minimized_event(&mut self) {
        (self.right_alt, self.last_code) = (false, None);
        self.push(Event::PointerLeft);
    }
}
