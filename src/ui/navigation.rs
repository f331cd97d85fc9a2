//! Where the player is on a page: the focus, the scrolling, and the press that is under way.

use super::context::Context;
use super::keys::{Arrow, KeyCommand};
use super::layout::geometry::Point;
use super::page::role::Role;
use super::page::{Id, Interaction, Node, Page, Trigger};
use super::widgets::double_click::DoubleClickGuard;
use super::widgets::scroll::Scroller;

/// It outlasts the page, which is made again for every event.
#[derive(Default)]
pub struct Navigation {
    pub focused: Option<Id>,
    pub scroller: Scroller,
    pressed: Option<Id>,
    /// The mouse button went down on a slider.
    is_sliding: bool,
}

/// What came of a key.
pub enum KeyUse {
    Triggered(Trigger),
    /// It has done all that it will, such as moving the focus.
    Spent,
    Unused,
}

impl Navigation {
    /// Mirrors and scrolls a new page, and marks where the player is on it.
    pub fn apply(&self, page: &mut Page, context: &Context) {
        if page.typeface.is_right_to_left() {
            page.mirror(context.viewport.rect());
        }
        self.scroller.apply(page);
        let hovered = context.pointer.and_then(|point| page.at(point)).map(|node| node.id);
        // A cell has the focus only on a board that shows no cursor.
        let has_cursor = page.board.as_ref().is_some_and(|board| board.cursor().is_some());
        let can_focus = |node: &Node| node.square().is_none() || !has_cursor;
        let focused = self.focused.filter(|&id| page.node(id).is_some_and(can_focus));
        page.interaction = Interaction { hovered, pressed: self.pressed, focused };
    }

    /// A target answers to the press, for speed; a control waits for the release, as is usual.
    pub fn press(&mut self, page: &Page, point: Point) -> Option<Trigger> {
        if self.scroller.grab(page, point) {
            return None;
        }
        let node = page.at(point)?;
        self.is_sliding = node.role == Role::Notch;
        if !node.role.is_target() {
            self.pressed = Some(node.id);
        }
        node.role.is_target().then_some(Trigger::Node(node.id))
    }

    pub fn is_dragging(&self) -> bool {
        self.scroller.is_held() || self.is_sliding
    }

    pub fn drag(&mut self, page: &Page, point: Point) -> Option<Trigger> {
        self.scroller.drag(page, point);
        page.notch_near(point).filter(|_| self.is_sliding).map(|notch| Trigger::Node(notch.id))
    }

    pub fn release(
        &mut self,
        page: &Page,
        point: Point,
        pointer: &mut DoubleClickGuard,
        context: &Context,
    ) -> Option<Trigger> {
        let pressed = self.pressed;
        self.let_go();
        let control = page.at(point).filter(|control| Some(control.id) == pressed)?;
        pointer.clicked(point, control, page.scale, context.now);
        Some(Trigger::Node(control.id))
    }

    pub fn let_go(&mut self) {
        self.scroller.let_go();
        (self.pressed, self.is_sliding) = (None, false);
    }

    /// Tab, and the keys that the focused control takes before the screen sees them.
    pub fn control_key(&mut self, page: &Page, command: KeyCommand) -> KeyUse {
        let focused = page.interaction.focused.and_then(|id| page.node(id));
        let focused = focused.filter(|node| node.square().is_none() && !node.is_open_field());
        let is_on_slider = focused.is_some_and(|it| matches!(it.role, Role::Slider { .. }));
        let slide = |notch: Option<&Node>| {
            notch.map_or(KeyUse::Spent, |it| KeyUse::Triggered(Trigger::Node(it.id)))
        };
        match (command, focused) {
            (KeyCommand::Tab { backwards }, _) => self.focus(page, page.tab(backwards)),
            (KeyCommand::Arrow(arrow @ (Arrow::Left | Arrow::Right)), _) if is_on_slider => {
                let forwards = if page.typeface.is_right_to_left() { -1 } else { 1 };
                slide(page.notch_beside(forwards * arrow.step().1))
            }
            (KeyCommand::Home, _) if is_on_slider => slide(page.notch_towards(0)),
            (KeyCommand::End, _) if is_on_slider => slide(page.notch_towards(u8::MAX.into())),
            // Enter on what is already chosen means "that will do".
            (KeyCommand::Enter, Some(it)) if it.is_chosen => KeyUse::Triggered(Trigger::Default),
            (KeyCommand::Enter | KeyCommand::Space, Some(it)) => {
                KeyUse::Triggered(Trigger::Node(it.id))
            }
            _ => KeyUse::Unused,
        }
    }

    /// The keys that the screen has no use for.
    pub fn spare_key(&mut self, page: &Page, command: KeyCommand) -> KeyUse {
        if let KeyCommand::Arrow(arrow) = command
            && let Some(next) = page.step(arrow)
        {
            return self.focus(page, Some(next));
        }
        match command {
            KeyCommand::Enter => KeyUse::Triggered(Trigger::Default),
            _ if self.scroller.scroll_by_key(page, command) => KeyUse::Spent,
            _ => KeyUse::Unused,
        }
    }

    fn focus(&mut self, page: &Page, id: Option<Id>) -> KeyUse {
        self.focused = id;
        id.into_iter().for_each(|id| self.scroller.reveal(page, id));
        KeyUse::Spent
    }
}
