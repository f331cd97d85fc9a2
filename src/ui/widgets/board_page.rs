//! What is around a board: the status, the cells, the caption and the buttons.

use super::buttons::Button;
use crate::i18n;
use crate::rules::{Mode, Move, Notation, Position};
use crate::ui::board::grid::BoardGrid;
use crate::ui::context::Context;
use crate::ui::layout::geometry::Rect;
use crate::ui::layout::{InfoBar, Layout, LayoutSpec};
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Mood, Role, Tone};

/// Between the buttons, in units.
const GAP: f32 = 6.0;
const PAIR_GAP: f32 = 8.0;

/// What is said beside a board.
pub struct Caption<Action> {
    /// Only a wide window has room for it, so the text must do without.
    pub lead: Option<String>,
    /// The field in which a move is being typed, and its name.
    pub field: Option<(Role, String)>,
    pub text: String,
    pub tone: Tone,
    /// One button or two.
    pub offers: Vec<Button<Action>>,
}

impl<Action> Caption<Action> {
    pub fn new(text: String, tone: Tone) -> Self {
        Self { lead: None, field: None, text, tone, offers: Vec::new() }
    }

    pub fn of_offers(offers: Vec<Button<Action>>) -> Self {
        Self { offers, ..Self::new(String::new(), Tone::Quiet) }
    }
}

/// An empty page for a screen with a board and this many buttons, and where they all go.
pub fn lay_out<Action>(
    context: &Context,
    mode: Mode,
    info_bar: InfoBar,
    buttons: usize,
) -> (Page<Action>, Layout, BoardGrid) {
    // Ultimate's status names the small board to play in, which takes a second line of large text.
    let tallest_status = if mode.notation() == Notation::BoardAndCell { 74.0 } else { 50.0 };
    let spec = LayoutSpec { info_bar, tallest_status, has_many_buttons: buttons > 3 };
    let layout = Layout::new(context.viewport, context.settings.text_size, spec);
    let page = context.blank_page(layout.scale);
    // The rest of the page is mirrored when it is finished, but a board must not be.
    let board = match page.typeface.is_right_to_left() {
        true => layout.board.mirrored(context.viewport.rect()),
        false => layout.board,
    };
    (page, layout, BoardGrid::new(board, mode, layout.scale))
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
        for (index, mv) in Move::all(position.mode().size()).enumerate() {
            let role = Role::Cell { mv, is_legal: position.allows(mv) };
            let name = i18n::accessibility::place(
                context.words,
                position.mode(),
                context.settings.numbers,
                mv,
            );
            self.add(("cell", index), role, name, grid.target(mv)).action = play(mv);
        }
    }

    /// In a wide window it is on a panel, which stays when there is nothing to say.
    pub fn caption(&mut self, layout: &Layout, caption: Caption<Action>) {
        let Caption { lead, field, text, tone, offers } = caption;
        let (scale, mut room) = (self.scale, layout.caption);
        let (stacks, height) = (layout.is_wide || scale.stacks(), scale.between(44.0, 52.0));
        let is_only_an_offer = text.is_empty() && !offers.is_empty();
        if layout.is_wide && !is_only_an_offer {
            self.add("caption-panel", Role::Panel, text.clone(), room);
            room = room.pad(scale.of(14.0), scale.of(10.0));
        }
        if let Some(lead) = lead.filter(|_| layout.is_wide) {
            let slot = room.cut_top(scale.text(Label::Lead.size()) + scale.of(10.0));
            self.add("lead", Role::Label(Label::Lead), lead, slot);
        }
        if let Some((role, name)) = field {
            let slot = match stacks {
                true => room.take_top(height, scale.of(GAP)),
                false => (room.cut_left(scale.room(120.0)), room.cut_left(scale.of(10.0))).0,
            };
            self.add("move-field", role, name, Rect::around(slot.centre(), slot.width, height));
        }
        let slot = (!offers.is_empty()).then(|| {
            let most = if stacks || is_only_an_offer { room.width } else { room.width / 2.0 };
            let widest = offers.iter().map(|it| self.button_width(it)).fold(0.0, f32::max);
            let pair = 2.0 * (widest + scale.of(24.0)) + scale.of(PAIR_GAP);
            let width = most.min(if offers.len() > 1 { pair } else { widest + scale.of(20.0) });
            let slot = match stacks {
                _ if is_only_an_offer => room,
                true => room.take_bottom(height, scale.of(4.0)),
                false => (room.cut_right(width), room.cut_right(scale.of(8.0))).0,
            };
            Rect::around(slot.centre(), width, height)
        });
        if !text.is_empty() {
            self.add("caption", Role::Caption { tone, is_centred: !layout.is_wide }, text, room);
        }
        match slot {
            Some(slot) if is_only_an_offer && stacks && offers.len() > 1 => {
                let column = Rect::around(slot.centre(), room.width, 2.0 * height + scale.of(GAP));
                let rows = column.rows(offers.len(), scale.of(GAP));
                offers.into_iter().zip(rows).for_each(|(offer, row)| self.button(offer, row));
            }
            Some(slot) => self.button_row(offers, slot, PAIR_GAP),
            None => {}
        }
    }

    /// One row, or two where that is too narrow for them.
    pub fn toolbar(&mut self, layout: &Layout, mut buttons: Vec<Button<Action>>) {
        let rows = layout.buttons.rows(2, self.scale.of(GAP));
        if layout.has_two_rows {
            let upper = buttons.drain(..buttons.len() / 2).collect();
            self.button_row(upper, rows[0], GAP);
        }
        let last = if layout.has_two_rows || layout.is_wide { rows[1] } else { layout.buttons };
        self.button_row(buttons, last, GAP);
    }
}
