//! An open screen: it turns events into its controller's actions.

use super::accessibility::ReaderAction;
use super::context::Context;
use super::event::Event;
use super::jobs::Job;
use super::keys::{Key, KeyCommand, Keystroke};
use super::navigation::{KeyUse, Navigation};
use super::page::role::Role;
use super::page::{Actions, Id, Page, Trigger};
use super::screen::{Controller, Flow, Pace};
use super::widgets::double_click::DoubleClickGuard;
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
    Box::new(Open { controller, navigation: Navigation::default() })
}

struct Open<C> {
    controller: C,
    navigation: Navigation,
}

impl<C: Controller> Layer for Open<C> {
    fn page(&self, context: &Context) -> Page {
        self.live_page(context).0
    }

    fn update(
        &mut self,
        event: Event,
        pointer: &mut DoubleClickGuard,
        context: &mut Context,
    ) -> Option<Flow> {
        let action = match event {
            Event::Key(keystroke) => return self.key(keystroke, context),
            Event::PointerDown(point) => {
                self.navigation.focused = None;
                self.trigger(context, |this, page, context| {
                    let found = page.at(point);
                    this.controller.notice_click(found.map(|node| node.id), context);
                    let is_overshoot = pointer.is_overshoot(point, found, context.now);
                    if is_overshoot { None } else { this.navigation.press(page, point) }
                })
            }
            Event::PointerUp(point) => self.trigger(context, |this, page, context| {
                this.navigation.release(page, point, pointer, context)
            }),
            Event::PointerMoved(point) if self.navigation.is_dragging() => {
                self.trigger(context, |this, page, _| this.navigation.drag(page, point))
            }
            Event::Scrolled(notches) => {
                self.navigation.scroller.turn_wheel(&self.page(context), notches);
                None
            }
            Event::Reader(id, asked) => {
                self.trigger(context, |this, page, context| this.grant(page, id, asked, context))
            }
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
        self.navigation.let_go();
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
    fn live_page(&self, context: &Context) -> (Page, Actions<C::Action>) {
        let (mut page, actions) = self.controller.page(context).split();
        self.navigation.apply(&mut page, context);
        (page, actions)
    }

    /// The action that `find` picks from the page.
    fn trigger(
        &mut self,
        context: &mut Context,
        find: impl FnOnce(&mut Self, &Page, &mut Context) -> Option<Trigger>,
    ) -> Option<C::Action> {
        let (page, actions) = self.live_page(context);
        actions.take(find(self, &page, context)?)
    }

    fn act(&mut self, action: Option<C::Action>, context: &mut Context) -> Flow {
        let flow = action.map_or(Flow::Stay, |action| self.controller.handle(action, context));
        match flow {
            Flow::Reveal(id) => self.navigation.scroller.reveal(&self.page(context), id),
            Flow::SwitchTab(_) => self.navigation.focused = None,
            _ => {}
        }
        flow
    }

    /// Does for a screen reader what a click or some keys would.
    fn grant(
        &mut self,
        page: &Page,
        id: Id,
        action: ReaderAction,
        context: &mut Context,
    ) -> Option<Trigger> {
        let node = page.node(id)?;
        self.navigation.scroller.reveal(page, id);
        let key =
            |key, control| Keystroke { key, text: None, control, shift: false, repeat: false };
        match (action, node.is_open_field()) {
            (ReaderAction::Press, true) => {
                let is_taken = self.controller.type_key(key(Key::Enter, false), context);
                (!is_taken).then_some(Trigger::Default)
            }
            (ReaderAction::Write(text), _) if matches!(node.role, Role::Field { .. }) => {
                let open = self.live_page(context).1.take(Trigger::Node(id));
                self.act(open, context);
                self.controller.type_key(key(Key::Typed('a'), true), context);
                self.controller.paste(&text, context);
                None
            }
            (ReaderAction::Step(step), _) => Some(Trigger::Node(page.notch_beside(step)?.id)),
            (ReaderAction::Slide(to), _) => Some(Trigger::Node(page.notch_towards(to)?.id)),
            (action @ (ReaderAction::Press | ReaderAction::Focus), false) => {
                self.controller.notice_click(Some(id), context);
                self.navigation.focused = Some(id);
                if let Some((mv, input)) = node.square().zip(self.controller.board_input()) {
                    input.put_cursor(mv);
                    self.navigation.focused = self.page(context).interaction.focused;
                }
                (action == ReaderAction::Press).then_some(Trigger::Node(id))
            }
            _ => None,
        }
    }

    /// A text field sees a key first, then the focused control, then the screen.
    fn key(&mut self, keystroke: Keystroke, context: &mut Context) -> Option<Flow> {
        if self.controller.type_key(keystroke, context) {
            return Some(Flow::Stay);
        }
        let (command, (page, actions)) = (keystroke.command()?, self.live_page(context));
        if let (KeyCommand::Arrow(arrow), true) = (command, keystroke.shift)
            && let Some(cell) = page.adjacent_cell(arrow)
        {
            self.grant(&page, cell, ReaderAction::Focus, context);
            return Some(Flow::Stay);
        }
        let mut used = self.navigation.control_key(&page, command);
        if let KeyUse::Unused = used {
            if let Some(action) = self.controller.shortcut(command, context) {
                // Those keys are the board's, so Enter is too from now on.
                if let KeyCommand::Arrow(_) | KeyCommand::Digit(_) | KeyCommand::Escape = command {
                    self.navigation.focused = None;
                }
                return Some(self.act(Some(action), context));
            }
            used = self.navigation.spare_key(&page, command);
        }
        match used {
            KeyUse::Triggered(trigger) => Some(self.act(actions.take(trigger), context)),
            KeyUse::Spent => Some(Flow::Stay),
            KeyUse::Unused => (command == KeyCommand::Escape).then_some(Flow::Pop),
        }
    }
}
