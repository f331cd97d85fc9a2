//! A slider of levels: one control for the keyboard, and a notch at each stop for the pointer.

use super::sheet::Sheet;
use crate::engine::Level;
use crate::i18n::{self, Words, say};
use crate::ui::layout::geometry::Point;
use crate::ui::layout::slider::SliderLayout;
use crate::ui::page::role::Role;
use crate::ui::page::{Node, Page};

impl<Action> Sheet<Action> {
    pub fn slider(
        &mut self,
        words: Words,
        stops: &[Level],
        level: Level,
        choose: impl Fn(Level) -> Action,
    ) {
        let scale = self.page.scale;
        let room = self.row_for(scale.of(28.0) + scale.room(19.0), 0.0, 0.0);
        let names = Level::NAMED.map(|it| i18n::level(words, it));
        let role = Role::Slider { level, stops: stops.to_vec(), names };
        let slider = self.page.add("level", role, say!(words, "level"), room);
        // So that Enter on it means "that will do".
        (slider.action, slider.is_chosen) = (Some(choose(level)), true);
        let (layout, mut rest) = (SliderLayout::new(room, scale), room);
        for (index, &stop) in stops.iter().enumerate() {
            let halfway = |&next: &Level| layout.at(stop).x.midpoint(layout.at(next).x);
            let notch = rest.cut_left(stops.get(index + 1).map_or(room.right(), halfway) - rest.x);
            let id = ("notch", stop.number().into());
            self.page.add(id, Role::Notch, i18n::level(words, stop), notch).action =
                Some(choose(stop));
        }
    }
}

impl Page {
    /// The notch that a drag has come to. It may have strayed above or below the slider.
    pub fn notch_near(&self, point: Point) -> Option<&Node> {
        let distance = |notch: &&Node| (notch.rect.x - point.x).max(point.x - notch.rect.right());
        self.notches().min_by(|one, other| distance(one).total_cmp(&distance(other)))
    }

    /// The nearest stop to `wanted` on its side of the present level, if the slider can move that way.
    pub fn notch_towards(&self, wanted: i32) -> Option<&Node> {
        let present = i32::from(self.slider_level()?.number());
        let number = |notch: &Node| notch.id.index as i32;
        let onwards = self
            .notches()
            .filter(|it| wanted != present && number(it).cmp(&present) == wanted.cmp(&present));
        onwards.min_by_key(|it| number(it).abs_diff(wanted))
    }

    /// The next stop up, or with a negative `step` down.
    pub fn notch_beside(&self, step: i8) -> Option<&Node> {
        self.notch_towards(i32::from(self.slider_level()?.number()) + i32::from(step))
    }

    fn slider_level(&self) -> Option<Level> {
        let level = |it: &Node| {
            if let Role::Slider { level, .. } = it.role { Some(level) } else { None }
        };
        self.nodes.iter().find_map(level)
    }

    fn notches(&self) -> impl Iterator<Item = &Node> {
        self.nodes.iter().filter(|node| node.role == Role::Notch)
    }
}
