//! Telling a double click from two clicks.

use std::time::Duration;

use crate::ui::layout::Scale;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::{Id, Node};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);
/// How far a hand drifts during a double click, in units.
const DRIFT: f32 = 6.0;

/// Keeps a double click from also pressing whatever its first half put under the pointer.
#[derive(Default)]
pub struct DoubleClickGuard(Option<Click>);

/// A click that pressed a control.
struct Click {
    id: Id,
    name: String,
    around: Rect,
    at: Duration,
}

impl DoubleClickGuard {
    pub fn clicked(&mut self, point: Point, control: &Node, scale: Scale, now: Duration) {
        let side = scale.of(2.0 * DRIFT);
        self.0 = Some(Click {
            id: control.id,
            name: control.name.clone(),
            around: Rect::around(point, side, side),
            at: now,
        });
    }

    /// Whether this is the second half of a double click whose first put something else there.
    pub fn is_overshoot(&self, point: Point, found: Option<&Node>, now: Duration) -> bool {
        self.0.as_ref().is_some_and(|click| {
            now < click.at + DOUBLE_CLICK
                && click.around.contains(point)
                && found.is_none_or(|node| (node.id, &node.name) != (click.id, &click.name))
        })
    }
}
