//! Moving among controls with the keyboard.

use super::page::{Control, Page};
use super::{Arrow, Point};

impl Page {
    /// The next stop for Tab. A set of options is one stop, at the chosen one. With `via_board`,
    /// the round includes `None`: the board itself.
    pub fn tab(&self, from: Option<usize>, backwards: bool, via_board: bool) -> Option<usize> {
        let set = from.and_then(|index| self.controls.get(index)?.set);
        let is_stop = |control: &Control| match control.set {
            Some(_) => control.is_chosen && control.set != set,
            None => true,
        };
        let mut stops: Vec<_> =
            self.enabled().filter(|(_, it)| is_stop(it)).map(|(index, _)| index).collect();
        if backwards {
            stops.reverse();
        }
        let is_further = |&stop: &usize| {
            from.is_none_or(|from| if backwards { stop < from } else { stop > from })
        };
        stops.iter().copied().find(is_further).or(stops.first().copied().filter(|_| !via_board))
    }

    /// The nearest control in an arrow's direction. It stays put if there is none.
    pub fn step(&self, from: Option<usize>, arrow: Arrow) -> Option<usize> {
        let Some(start) = from.and_then(|index| self.controls.get(index)) else {
            return self.tab(None, false, false);
        };
        let (down, right) = arrow.step();
        let distance = |control: &Control| {
            let Point { x, y } = control.rect.centre() - start.rect.centre();
            let is_level = y.abs() < start.rect.height / 2.0;
            let ahead = x * f32::from(right) + y * f32::from(down);
            // The next row always beats the one after it, however far to the side it lies.
            (ahead > 0.0 && is_level == (down == 0)).then_some((ahead as u32, x.abs() as u32))
        };
        let reachable =
            self.enabled().filter_map(|(index, control)| Some((distance(control)?, index)));
        reachable.min().map(|(_, index)| index).or(from)
    }

    fn enabled(&self) -> impl Iterator<Item = (usize, &Control)> {
        self.controls.iter().enumerate().filter(|(_, control)| control.is_enabled)
    }
}
