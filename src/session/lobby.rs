//! Online games that have not begun. Nothing here is saved.

use super::Name;
use super::online::{Code, Link, Received};

#[derive(Clone, Debug, Default)]
pub struct Lobby {
    /// A code that is on show. It becomes a game once it is shared, or a friend joins.
    pub hosting: Option<Link>,
    /// A code that has been typed. It becomes a game once the host is heard.
    pub joining: Option<Link>,
}

impl Lobby {
    pub fn links(&self) -> impl Iterator<Item = &Link> {
        self.hosting.iter().chain(&self.joining)
    }

    pub(super) fn rename(&mut self, name: Option<&Name>) {
        self.hosting.iter_mut().chain(&mut self.joining).for_each(|it| it.rename(name.cloned()));
    }

    /// Gives up the link with this code, if these messages make a game of it.
    pub(super) fn receive(&mut self, code: Code, batch: &[Received]) -> Option<Link> {
        let mut slots = [&mut self.hosting, &mut self.joining].into_iter();
        let slot = slots.find(|slot| slot.as_ref().is_some_and(|it| it.address.code == code))?;
        slot.as_mut()?.receive(batch);
        slot.take_if(|link| link.has_friend() && link.series().is_some())
    }
}
