//! Rows of buttons, each at least as wide as its words.

use crate::ui::geometry::Rect;
use crate::ui::page::{BUTTON_TEXT, Button, Icon, Page, Role};

/// A button that has yet to be given a place.
pub struct Spec<Action> {
    id: &'static str,
    look: Button,
    name: String,
    action: Option<Action>,
    /// Its share of a row that has width to spare.
    weight: f32,
}

pub fn button<Action>(id: &'static str, name: String, action: Action) -> Spec<Action> {
    Spec { id, look: Button::Plain, name, action: Some(action), weight: 1.0 }
}

impl<Action> Spec<Action> {
    pub fn primary(self) -> Self {
        Self { look: Button::Primary, ..self }
    }

    pub fn menu(self) -> Self {
        Self { look: Button::Menu, ..self }
    }

    /// A picture in place of its name.
    pub fn icon(self, icon: Icon) -> Self {
        Self { look: Button::Icon(icon), ..self }
    }

    pub fn weight(self, weight: f32) -> Self {
        Self { weight, ..self }
    }

    pub fn enabled(self, is_enabled: bool) -> Self {
        Self { action: self.action.filter(|_| is_enabled), ..self }
    }
}

impl<Action> Page<Action> {
    pub fn button(&mut self, Spec { id, look, name, action, .. }: Spec<Action>, rect: Rect) {
        self.add(id, Role::Button(look), name, rect.snapped()).action = action;
    }

    /// `gap` is in units.
    pub fn button_row(&mut self, buttons: Vec<Spec<Action>>, row: Rect, gap: f32) {
        let weights: Vec<_> = buttons.iter().map(|it| it.weight).collect();
        let needs: Vec<_> = buttons.iter().map(|it| self.button_width(it)).collect();
        let slots = row.columns_at_least(&weights, &needs, self.scale.of(gap));
        buttons.into_iter().zip(slots).for_each(|(button, rect)| self.button(button, rect));
    }

    pub fn button_width(&self, button: &Spec<Action>) -> f32 {
        let text = self.text_width(&button.name, BUTTON_TEXT);
        match button.look {
            Button::Plain | Button::Primary => text + self.scale.of(10.0),
            Button::Menu => text + self.scale.of(26.0),
            Button::Icon(_) => self.scale.of(42.0),
        }
    }
}
