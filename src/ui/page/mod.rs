//! The controls and labels of each screen, as data that clicks, keys and drawing all read.

mod game;
mod sheets;

use super::act::Action;
use super::app::{App, Screen};
use super::layout::Scale;
use super::{Point, Rect};
use crate::rules::Mode;

pub struct Page {
    pub scale: Scale,
    pub controls: Vec<Control>,
    pub labels: Vec<Label>,
    /// The strips on which options and steppers sit.
    pub tracks: Vec<Rect>,
    /// What Enter does when no control has the focus.
    pub default: Action,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Control {
    pub action: Action,
    pub rect: Rect,
    pub face: Face,
    pub is_enabled: bool,
    pub is_chosen: bool,
    /// Controls of which exactly one is chosen share a number.
    pub set: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Face {
    Button(String),
    /// The button that most people want next.
    Primary(String),
    /// A button that opens a sheet of choices.
    Menu(String),
    Icon(Icon),
    Option(String),
    Card(Mode),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Icon {
    More,
    Previous,
    Next,
    Minus,
    Plus,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    pub rect: Rect,
    pub text: String,
    pub role: Role,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Title,
    Heading,
    Body,
    Aside,
    Key,
    Meaning,
    /// A stepper's value.
    Value,
}

impl Page {
    pub fn of(app: &App) -> Self {
        match app.screen {
            Screen::Game => game::playing(app),
            Screen::Review(number) => game::reviewing(app, number),
            Screen::NewGame => sheets::new_game(app),
            Screen::Settings => sheets::settings(app),
            Screen::Help => sheets::help(app),
        }
    }

    /// The control that a click here would press.
    pub fn at(&self, point: Point) -> Option<&Control> {
        self.controls.iter().find(|control| control.is_enabled && control.rect.contains(point))
    }

    fn new(scale: Scale, default: Action) -> Self {
        Self { scale, controls: Vec::new(), labels: Vec::new(), tracks: Vec::new(), default }
    }

    fn add(&mut self, rect: Rect, face: Face, action: Action) -> &mut Control {
        let rect = rect.snapped();
        let index = self.controls.len();
        self.controls.push(Control {
            action,
            rect,
            face,
            is_enabled: true,
            is_chosen: false,
            set: None,
        });
        &mut self.controls[index]
    }

    fn label(&mut self, rect: Rect, role: Role, text: impl Into<String>) {
        self.labels.push(Label { rect, text: text.into(), role });
    }
}
