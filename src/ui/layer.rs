//! An open screen: its controller, with the focus, the scrolling and the press that it is in.

use super::accessibility::ReaderAction;
use super::context::Context;
use super::event::Event;
use super::jobs::Job;
use super::keys::{Arrow, Key, KeyCommand, Keystroke};
use super::layout::geometry::Point;
use super::page::role::Role;
use super::page::{Id, Interaction, Node, Page};
use super::screen::{Controller, Flow, Pace};
use super::widgets::double_click::DoubleClickGuard;
use super::widgets::scroll::Scroller;
use crate::session::SessionEvent;

/// An open screen of any kind, which keeps its actions to itself.
pub trait Layer {
    fn page(&self, context: &Context) -> Page;

    /// `None` for a key that means nothing here.
    fn update(
        &mut self,
        event: Event,
        pointer: &mut DoubleClickGuard,
        context: &mut Context,
    ) -> Option<Flow>;

    fn follow(&mut self, event: &SessionEvent, context: &mut Context);

    fn catch_up(&mut self, context: &mut Context);

    fn is_done(&self, context: &Context) -> bool;

    fn uncover(&mut self, context: &Context);

    fn job(&self, context: &Context) -> Option<Job>;

    fn pace(&self) -> Pace;
}

pub fn layer(controller: impl Controller + 'static) -> Box<dyn Layer> {
    let scroller = Scroller::default();
    Box::new(Open { controller, focused: None, pressed: None, is_sliding: false, scroller })
}

struct Open<C> {
    controller: C,
    focused: Option<Id>,
    pressed: Option<Id>,
    /// The mouse button went down on a slider.
    is_sliding: bool,
    scroller: Scroller,
}

impl<C: Controller> Layer for Open<C> {
    fn page(&self, context: &Context) -> Page {
        self.live_page(context).without_actions()
    }

    fn update(
        &mut self,
        event: Event,
        pointer: &mut DoubleClickGuard,
        context: &mut Context,
    ) -> Option<Flow> {
        let action = match event {
            Event::Key(keystroke) => return self.key(keystroke, context),
            Event::PointerDown(point) => self.press(point, pointer, context),
            Event::PointerUp(point) => self.release(point, pointer, context),
            Event::PointerMoved(point) if self.scroller.is_held() => {
                self.scroller.drag(&self.live_page(context), point);
                None
            }
            Event::PointerMoved(point) if self.is_sliding => {
                self.live_page(context).notch_near(point).and_then(|notch| notch.action.clone())
            }
            Event::Scrolled(notches) => {
                self.scroller.turn_wheel(&self.live_page(context), notches);
                None
            }
            Event::Reader(id, asked) => self.grant(id, asked, context),
            Event::Pasted(text) => return Some(self.controller.paste(&text, context)),
            Event::File(event) => return Some(self.controller.file_done(event, context)),
            Event::SearchDone(job, result) => {
                self.controller.search_done(&job, result, context);
                None
            }
            Event::Tick => {
                self.controller.tick(context);
                None
            }
            _ => None,
        };
        Some(self.act(action, context))
    }

    fn follow(&mut self, event: &SessionEvent, context: &mut Context) {
        self.controller.follow(event, context);
    }

    fn catch_up(&mut self, context: &mut Context) {
        self.controller.catch_up(context);
    }

    fn is_done(&self, context: &Context) -> bool {
        self.controller.is_done(context)
    }

    fn uncover(&mut self, context: &Context) {
        (self.pressed, self.is_sliding) = (None, false);
        self.controller.uncover(context);
    }

    fn job(&self, context: &Context) -> Option<Job> {
        self.controller.job(context)
    }

    fn pace(&self) -> Pace {
        self.controller.pace()
    }
}

impl<C: Controller> Open<C> {
    /// The controller's page, scrolled, and knowing where the player is on it.
    fn live_page(&self, context: &Context) -> Page<C::Action> {
        let mut page = self.controller.page(context);
        if page.typeface.is_right_to_left() {
            page.mirror(context.viewport.rect());
        }
        self.scroller.apply(&mut page);
        let hovered = context.pointer.and_then(|point| page.at(point)).map(|node| node.id);
        // A cell has the focus only on a board that shows no cursor.
        let has_cursor = page.board.as_ref().is_some_and(|board| board.cursor().is_some());
        let can_focus = |node: &Node<_>| node.square().is_none() || !has_cursor;
        let focused = self.focused.filter(|&id| page.node(id).is_some_and(can_focus));
        page.interaction = Interaction { hovered, pressed: self.pressed, focused };
        page
    }

    fn act(&mut self, action: Option<C::Action>, context: &mut Context) -> Flow {
        let flow = action.map_or(Flow::Stay, |action| self.controller.handle(action, context));
        if let Flow::Reveal(id) = flow {
            self.scroller.reveal(&self.live_page(context), id);
        }
        flow
    }

    /// A target answers to the press, for speed; a control waits for the release, as is usual.
    fn press(
        &mut self,
        point: Point,
        pointer: &DoubleClickGuard,
        context: &mut Context,
    ) -> Option<C::Action> {
        self.focused = None;
        let page = self.live_page(context);
        let found = page.at(point);
        self.controller.notice_click(found.map(|node| node.id), context);
        if pointer.is_overshoot(point, found, context.now) || self.scroller.grab(&page, point) {
            return None;
        }
        self.is_sliding = found?.role == Role::Notch;
        match found? {
            target if target.role.is_target() => return target.action.clone(),
            control => self.pressed = Some(control.id),
        }
        None
    }

    fn release(
        &mut self,
        point: Point,
        pointer: &mut DoubleClickGuard,
        context: &Context,
    ) -> Option<C::Action> {
        self.scroller.let_go();
        self.is_sliding = false;
        let (pressed, page) = (self.pressed.take()?, self.live_page(context));
        let control = page.at(point).filter(|control| control.id == pressed)?;
        pointer.clicked(point, control, page.scale, context.now);
        control.action.clone()
    }

    /// Does for a screen reader what a click or some keys would.
    fn grant(&mut self, id: Id, action: ReaderAction, context: &mut Context) -> Option<C::Action> {
        let page = self.live_page(context);
        let node = page.node(id)?;
        self.scroller.reveal(&page, id);
        let key =
            |key, control| Keystroke { key, text: None, control, shift: false, repeat: false };
        match (action, node.is_open_field()) {
            (ReaderAction::Press, true) => {
                let is_taken = self.controller.type_key(key(Key::Enter, false), context);
                return page.default.clone().filter(|_| !is_taken);
            }
            (ReaderAction::Write(text), _) if matches!(node.role, Role::Field { .. }) => {
                node.action
                    .iter()
                    .for_each(|open| _ = self.controller.handle(open.clone(), context));
                self.controller.type_key(key(Key::Typed('a'), true), context);
                self.controller.paste(&text, context);
            }
            (ReaderAction::Step(step), _) => return page.notch_beside(step)?.action.clone(),
            (ReaderAction::Slide(number), _) => return page.notch_towards(number)?.action.clone(),
            (action @ (ReaderAction::Press | ReaderAction::Focus), false) => {
                self.controller.notice_click(Some(id), context);
                self.focused = Some(id);
                if let Some((mv, input)) = node.square().zip(self.controller.board_input()) {
                    input.put_cursor(mv);
                    self.focused = self.live_page(context).interaction.focused;
                }
                return node.action.clone().filter(|_| action == ReaderAction::Press);
            }
            _ => {}
        }
        None
    }

    /// The focused control sees a key first, then the screen.
    fn key(&mut self, keystroke: Keystroke, context: &mut Context) -> Option<Flow> {
        if self.controller.type_key(keystroke, context) {
            return Some(Flow::Stay);
        }
        let (command, page) = (keystroke.command()?, self.live_page(context));
        if let (KeyCommand::Arrow(arrow), true) = (command, keystroke.shift)
            && let Some(cell) = page.adjacent_cell(arrow)
        {
            self.grant(cell, ReaderAction::Focus, context);
            return Some(Flow::Stay);
        }
        let focused = page.interaction.focused.and_then(|id| page.node(id));
        let focused = focused.filter(|node| node.square().is_none() && !node.is_open_field());
        let action = match (command, focused) {
            (KeyCommand::Tab { backwards }, _) => return self.focus(page.tab(backwards), &page),
            (KeyCommand::Arrow(arrow @ (Arrow::Left | Arrow::Right)), Some(control))
                if matches!(control.role, Role::Slider { .. }) =>
            {
                let step = if page.typeface.is_right_to_left() { -1 } else { 1 } * arrow.step().1;
                page.notch_beside(step).and_then(|notch| notch.action.clone())
            }
            (KeyCommand::Home | KeyCommand::End, Some(control))
                if matches!(control.role, Role::Slider { .. }) =>
            {
                let end = if command == KeyCommand::Home { 0 } else { u8::MAX };
                page.notch_towards(end.into()).and_then(|notch| notch.action.clone())
            }
            // Enter on what is already chosen means "that will do".
            (KeyCommand::Enter, Some(control)) if control.is_chosen => page.default.clone(),
            (KeyCommand::Enter | KeyCommand::Space, Some(control)) => control.action.clone(),
            _ => match (self.controller.shortcut(command, context), command) {
                (
                    Some(action),
                    KeyCommand::Arrow(_) | KeyCommand::Digit(_) | KeyCommand::Escape,
                ) => {
                    // Those keys are the board's, so Enter is too from now on.
                    self.focused = None;
                    Some(action)
                }
                (Some(action), _) => Some(action),
                (None, KeyCommand::Enter) => page.default.clone(),
                (None, KeyCommand::Escape) => return Some(Flow::Pop),
                (None, KeyCommand::Arrow(arrow)) => match page.step(arrow) {
                    Some(next) => return self.focus(Some(next), &page),
                    None => {
                        return self.scroller.scroll_by_key(&page, command).then_some(Flow::Stay);
                    }
                },
                (None, _) => {
                    return self.scroller.scroll_by_key(&page, command).then_some(Flow::Stay);
                }
            },
        };
        Some(self.act(action, context))
    }

    fn focus(&mut self, id: Option<Id>, page: &Page<C::Action>) -> Option<Flow> {
        self.focused = id;
        if let Some(id) = id {
            self.scroller.reveal(page, id);
        }
        Some(Flow::Stay)
    }
}
