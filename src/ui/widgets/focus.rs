//! Moving among controls with the keyboard.

use crate::rules::Move;
use crate::ui::keys::Arrow;
use crate::ui::layout::geometry::Point;
use crate::ui::page::role::Role;
use crate::ui::page::{Id, Node, Page};

impl Page {
    /// The next stop for Tab. A set of options is one stop, at the chosen one. Where there is a
    /// board, the round includes `None`: the board itself.
    pub fn tab(&self, backwards: bool) -> Option<Id> {
        let place = |id| self.nodes.iter().position(|node| node.id == id);
        let from = self.interaction.focused;
        let is_stop = |node: &&Node| match node.role {
            Role::Option(_) | Role::Card { is_option: true, .. } => {
                node.is_chosen && from.is_none_or(|from| from.name != node.id.name)
            }
            _ => true,
        };
        let mut stops: Vec<_> = self.controls().filter(is_stop).map(|node| node.id).collect();
        if backwards {
            stops.reverse();
        }
        let is_further = |&stop: &Id| {
            from.is_none_or(|from| stop != from && (place(stop) < place(from)) == backwards)
        };
        let first = stops.first().copied().filter(|_| self.board.is_none());
        stops.into_iter().find(is_further).or(first)
    }

    /// The nearest control in an arrow's direction, if there is one.
    pub fn step(&self, arrow: Arrow) -> Option<Id> {
        let Some(start) = self.interaction.focused.and_then(|id| self.node(id)) else {
            return self.tab(false);
        };
        let (down, right) = arrow.step();
        let from = self.unscrolled_centre(start);
        let distance = |control: &Node| {
            let Point { x, y } = self.unscrolled_centre(control) - from;
            let is_level = y.abs() < start.rect.height / 2.0;
            let ahead = x * f32::from(right) + y * f32::from(down);
            // The next row always beats the one after it, however far to the side it lies.
            (ahead > 0.0 && is_level == (down == 0)).then_some((ahead as u32, x.abs() as u32))
        };
        self.controls().filter_map(|it| Some((distance(it)?, it.id))).min().map(|(_, id)| id)
    }

    /// The next cell in an arrow's direction, whether or not it can be played, if there is a board.
    pub fn adjacent_cell(&self, arrow: Arrow) -> Option<Id> {
        let (board, (down, right)) = (self.board.as_ref()?, arrow.step());
        let size = board.position.mode().size();
        let from = board.cursor().or_else(|| self.node(self.interaction.focused?)?.square());
        let to = from.map_or(Move::new(size / 2, size / 2), |it| {
            it.shifted(down, right, size).unwrap_or(it)
        });
        self.nodes.iter().find(|node| node.square() == Some(to)).map(|node| node.id)
    }

    /// What can take the focus.
    pub fn controls(&self) -> impl Iterator<Item = &Node> {
        let pressable = self.nodes.iter().filter(|node| node.action.is_some());
        pressable.filter(|node| !node.role.is_target())
    }

    /// Where a node would be if the page were tall enough not to scroll.
    fn unscrolled_centre(&self, node: &Node) -> Point {
        let down = match self.scroll {
            Some(scroll) if node.scrolls => scroll.offset,
            Some(scroll) if node.rect.y > scroll.view.y => scroll.overflow,
            _ => 0.0,
        };
        node.rect.centre() + Point::new(0.0, down)
    }
}
