//! Rows of buttons, each at least as wide as its words.

use crate::i18n::{Words, window};
use crate::ui::layout::geometry::Rect;
use crate::ui::page::role::{BUTTON_TEXT, Face, Icon, Role, TOOL_TEXT};
use crate::ui::page::{Id, Page};

/// A button that has yet to be given a place.
pub struct Button<Action> {
    id: Id,
    face: Face,
    is_primary: bool,
    name: String,
    action: Option<Action>,
    /// Its share of a row that has width to spare.
    weight: f32,
}

pub fn button<Action>(id: impl Into<Id>, name: String, action: Action) -> Button<Action> {
    Button {
        id: id.into(),
        face: Face::Words,
        is_primary: false,
        name,
        action: Some(action),
        weight: 1.0,
    }
}

/// A button of the bar under a board.
pub fn tool<Action>(
    id: &'static str,
    icon: Icon,
    name: String,
    action: Option<Action>,
) -> Button<Action> {
    Button { id: id.into(), face: Face::Tool(icon), is_primary: false, name, action, weight: 1.0 }
}

/// The tool that steps through a line of play, if there is one.
pub fn step_tool<Action>(
    words: Words,
    step: usize,
    steps: usize,
    action: Action,
) -> Button<Action> {
    tool("step", Icon::Steps, window::step(words, step, steps), (steps > 0).then_some(action))
}

impl<Action> Button<Action> {
    /// The one that most people want next.
    pub fn primary(self) -> Self {
        self.primary_if(true)
    }

    pub fn primary_if(self, is_primary: bool) -> Self {
        Self { is_primary, ..self }
    }

    pub fn face(self, face: Face) -> Self {
        Self { face, ..self }
    }

    pub fn weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }
}

impl<Action> Page<Action> {
    pub fn button(&mut self, button: Button<Action>, rect: Rect) {
        let Button { id, face, is_primary, name, action, .. } = button;
        self.add(id, Role::Button { face, is_primary }, name, rect.snapped()).action = action;
    }

    /// `gap` is in units.
    pub fn button_row(&mut self, buttons: Vec<Button<Action>>, row: Rect, gap: f32) {
        let weights: Vec<_> = buttons.iter().map(|it| it.weight).collect();
        let needs: Vec<_> = buttons.iter().map(|it| self.button_width(it)).collect();
        let slots = row.columns_at_least(&weights, &needs, self.scale.of(gap));
        buttons.into_iter().zip(slots).for_each(|(button, rect)| self.button(button, rect));
    }

    pub fn button_width(&self, button: &Button<Action>) -> f32 {
        let (text, rest) = match button.face {
            Face::Icon(_) => return self.scale.of(42.0),
            Face::Words => (BUTTON_TEXT, 10.0),
            Face::Tool(_) => (TOOL_TEXT, 10.0),
            Face::Beside(_) | Face::Disclosure { .. } => (BUTTON_TEXT, 60.0),
        };
        self.text_width(&button.name, text) + self.scale.of(rest)
    }
}
