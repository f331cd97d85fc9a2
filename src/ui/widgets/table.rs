//! What is around a board: the status, the cells, the caption and the buttons.

use super::buttons::Button;
use crate::rules::{Move, Position};
use crate::ui::board_grid::BoardGrid;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::layout::Layout;
use crate::ui::page::Page;
use crate::ui::role::{Label, Mood, Role, Tone};
use crate::words;

/// What is said beside a board.
pub struct Caption<Action> {
    /// Only a wide window has room for it, so the text must do without.
    pub lead: Option<String>,
    pub text: String,
    pub tone: Tone,
    pub offer: Option<Button<Action>>,
}

impl<Action> Caption<Action> {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { lead: None, text, tone, offer: None }
    }
}

impl<Action> Page<Action> {
    pub fn status(&mut self, layout: &Layout, text: String, mood: Mood) {
        self.add("status", Role::Status { mood, is_centred: !layout.is_wide }, text, layout.status);
    }

    /// Every cell, in reading order. `play` gives the action of pressing one, if there is any.
    pub fn cells(
        &mut self,
        context: &Context,
        position: &Position,
        grid: BoardGrid,
        play: impl Fn(Move) -> Option<Action>,
    ) {
        for (index, spot) in Move::all(position.mode().size()).enumerate() {
            let role = Role::Cell { is_legal: position.allows(spot) };
            let name = words::window::cell(context.words, position, spot);
            self.add(("cell", index), role, name, grid.target(spot)).action = play(spot);
        }
    }

    /// The room for a caption, which in a wide window is on a panel.
    pub fn caption_room(&mut self, layout: &Layout, name: &str) -> Rect {
        if !layout.is_wide {
            return layout.caption;
        }
        self.add("caption-panel", Role::Panel, name.into(), layout.caption);
        layout.caption.pad(self.scale.of(14.0), self.scale.of(10.0))
    }

    pub fn caption(
        &mut self,
        layout: &Layout,
        Caption { lead, text, tone, offer }: Caption<Action>,
    ) {
        let scale = self.scale;
        let mut room =
            if text.is_empty() { layout.caption } else { self.caption_room(layout, &text) };
        let slot = offer.as_ref().map(|offer| {
            let width = self.button_width(offer).min(room.width);
            let slot = match layout.is_wide {
                _ if text.is_empty() => room,
                true => room.take_bottom(scale.of(42.0), scale.of(4.0)),
                false => (room.cut_right(width), room.cut_right(scale.of(8.0))).0,
            };
            Rect::around(slot.centre(), width, scale.of(44.0))
        });
        if let Some(lead) = lead.filter(|_| layout.is_wide) {
            self.add("lead", Role::Label(Label::Lead), lead, room.cut_top(scale.text(28.0)));
        }
        if !text.is_empty() {
            self.add("caption", Role::Caption { tone, is_centred: !layout.is_wide }, text, room);
        }
        if let Some((offer, slot)) = offer.zip(slot) {
            self.button(offer, slot);
        }
    }

    /// One row under the board, or two beside it.
    pub fn toolbar(&mut self, layout: &Layout, mut buttons: Vec<Button<Action>>) {
        let mut room = layout.buttons;
        if layout.is_wide {
            let rows = room.rows(2, self.scale.of(6.0));
            if buttons.len() > 3 {
                let upper = buttons.drain(..buttons.len() / 2).collect();
                self.button_row(upper, rows[0], 6.0);
            }
            room = rows[1];
        }
        self.button_row(buttons, room, 6.0);
    }
}
