//! What the mouse button does.

use std::time::Duration;

use super::app::App;
use super::page::{Control, Page};
use super::{Point, Rect};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a hand drifts during a double click, in units.
const DRIFT: f32 = 6.0;

/// A click that pressed a control.
pub struct Click {
    control: Control,
    around: Rect,
    at: Duration,
}

impl App {
    /// A cell answers to the press, for speed; a control waits for the release, as is usual.
    pub(super) fn pointer_down(&mut self, point: Point) {
        (self.pointer, self.cursor, self.focus) = (Some(point), None, None);
        let page = Page::of(self);
        if self.is_overshoot(point, page.at(point)) {
            return;
        }
        self.pressed = page.at(point).map(|control| control.action);
        if let Some(spot) = self.layout().board.hit(point).filter(|_| self.takes_moves()) {
            self.play(spot);
        }
    }

    pub(super) fn pointer_up(&mut self, point: Point) {
        let (page, pressed) = (Page::of(self), self.pressed.take());
        if let Some(control) = page.at(point).filter(|control| pressed == Some(control.action)) {
            let side = page.scale.of(2.0 * DRIFT);
            let around = Rect::around(point, side, side);
            self.last_click = Some(Click { control: control.clone(), around, at: self.now });
            self.act(control.action);
        }
    }

    /// Whether this is the second half of a double click whose first put something else there.
    fn is_overshoot(&self, point: Point, found: Option<&Control>) -> bool {
        self.last_click.as_ref().is_some_and(|Click { control, around, at }| {
            let is_same =
                found.is_some_and(|it| it.rect == control.rect && it.face == control.face);
            self.now < *at + DOUBLE_CLICK && around.contains(point) && !is_same
        })
    }
}
