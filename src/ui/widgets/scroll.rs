//! Scrolling a page by the wheel, the keys, its bar, or the focus.

use crate::ui::keys::{Arrow, KeyCommand};
use crate::ui::layout::Scale;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::{Id, Page, Scroll};

/// In units.
const NOTCH: f32 = 60.0;

/// How far a page is scrolled, which outlasts the page from one frame to the next.
#[derive(Default)]
pub struct Scroller {
    offset: f32,
    /// How far below the top of the thumb the pointer is holding it.
    grip: Option<f32>,
}

impl Scroll {
    /// The strip beside the view in which the thumb runs.
    pub fn bar(self, scale: Scale) -> Rect {
        let bar = Rect::new(self.view.right(), self.view.y, scale.of(18.0), self.view.height);
        if self.is_bar_on_the_left { bar.mirrored(self.view) } else { bar }
    }

    pub fn thumb(self, scale: Scale) -> Rect {
        let bar = self.bar(scale);
        let shown = bar.height / (bar.height + self.overflow);
        let height = (bar.height * shown).max(scale.of(30.0)).min(bar.height);
        Rect { y: bar.y + (bar.height - height) * self.offset / self.overflow, height, ..bar }
    }
}

impl Scroller {
    pub fn apply(&self, page: &mut Page) {
        let Some(scroll) = &mut page.scroll else { return };
        scroll.offset = self.offset.clamp(0.0, scroll.overflow).round();
        for node in page.nodes.iter_mut().filter(|node| node.scrolls) {
            node.rect.y -= scroll.offset;
        }
    }

    pub fn turn_wheel(&mut self, page: &Page, notches: f32) {
        self.shift(page, notches * page.scale.of(NOTCH));
    }

    /// Returns whether it was a key that scrolls.
    pub fn scroll_by_key(&mut self, page: &Page, command: KeyCommand) -> bool {
        let Some(Scroll { view, overflow, .. }) = page.scroll else { return false };
        let distance = match command {
            KeyCommand::Arrow(Arrow::Up) => -page.scale.of(NOTCH),
            KeyCommand::Arrow(Arrow::Down) => page.scale.of(NOTCH),
            KeyCommand::PageUp => -0.9 * view.height,
            KeyCommand::PageDown => 0.9 * view.height,
            KeyCommand::Home => -overflow,
            KeyCommand::End => overflow,
            _ => return false,
        };
        self.shift(page, distance);
        true
    }

    /// Scrolls just far enough to show a node, with the heading over it.
    pub fn reveal(&mut self, page: &Page, id: Id) {
        let node = page.node(id).filter(|node| node.scrolls);
        if let Some((Scroll { view, .. }, node)) = page.scroll.zip(node) {
            let above = node.rect.y - page.scale.of(32.0) - view.y;
            let below = node.rect.bottom() + page.scale.of(12.0) - view.bottom();
            self.shift(page, if above < 0.0 { above } else { below.max(0.0) });
        }
    }

    /// Takes hold of the bar, if that is what is pressed.
    pub fn grab(&mut self, page: &Page, point: Point) -> bool {
        let scroll = page.scroll.filter(|scroll| scroll.bar(page.scale).contains(point));
        self.grip = scroll.map(|scroll| match scroll.thumb(page.scale) {
            thumb if thumb.contains(point) => point.y - thumb.y,
            thumb => thumb.height / 2.0,
        });
        self.drag(page, point);
        self.is_held()
    }

    pub fn is_held(&self) -> bool {
        self.grip.is_some()
    }

    pub fn drag(&mut self, page: &Page, point: Point) {
        let Some((grip, scroll)) = self.grip.zip(page.scroll) else { return };
        let thumb = scroll.thumb(page.scale);
        let travel = (scroll.view.height - thumb.height).max(1.0);
        self.shift(page, (point.y - grip - thumb.y) / travel * scroll.overflow);
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    fn shift(&mut self, page: &Page, distance: f32) {
        if let Some(scroll) = page.scroll.filter(|_| distance.is_finite()) {
            self.offset = (scroll.offset + distance).clamp(0.0, scroll.overflow);
        }
    }
}
