//! The parts of the slider of levels.

use super::Scale;
use super::geometry::{Point, Rect};
use crate::engine::Level;

/// The width of the knob, in units.
pub const KNOB: f32 = 24.0;

pub struct SliderLayout {
    /// The knob's centre runs along it.
    pub rail: Rect,
    /// Under the rail, for the names of the levels that have one.
    pub names: Rect,
}

impl SliderLayout {
    pub fn new(mut room: Rect, scale: Scale) -> Self {
        let top = room.cut_top(scale.of(KNOB + 4.0));
        let rail = Rect::around(top.centre(), top.width - scale.of(KNOB + 4.0), scale.of(6.0));
        // The tail of a last letter may reach past its line.
        Self { rail, names: room.pad(scale.room(2.0), 0.0) }
    }

    pub fn at(&self, level: Level) -> Point {
        self.rail.at(f32::from(level.number() - 1) / (Level::COUNT - 1) as f32, 0.5)
    }
}
