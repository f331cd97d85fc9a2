//! AT-SPI, which Orca reads.

use super::old_orca::OldOrca;
use super::{Caller, Wake};
use crate::ui::Narration;
use crate::window::desktop::Desktop;

pub struct Adapter {
    adapter: accesskit_unix::Adapter,
    /// It is looked for only once there is a reader.
    old_orca: Option<OldOrca>,
}

impl Adapter {
    /// `None` where it is not wanted. Here it always is, since the desktop says when to begin.
    pub fn attach(
        desktop: &Desktop,
        _is_asked_for: bool,
        caller: impl Fn(Wake) -> Caller,
    ) -> Option<Self> {
        let caller = || caller(Box::new(desktop.waker()));
        let adapter = accesskit_unix::Adapter::new(caller(), caller(), caller());
        Some(Self { adapter, old_orca: None })
    }

    /// Sends a frame, with where the window is and whether it has the keyboard.
    pub fn send(&mut self, desktop: &Desktop, mut narration: Narration) {
        self.old_orca.get_or_insert_with(|| OldOrca::watch(desktop.waker())).amend(&mut narration);
        if let Some((outer, inner)) = desktop.bounds() {
            self.adapter.set_root_window_bounds(outer, inner);
        }
        for tree in narration.updates() {
            self.adapter.update_if_active(|| tree);
            // After the tree, or a reader would not hear that a new window is active.
            self.adapter.update_window_focus_state(desktop.has_focus().unwrap_or(true));
        }
    }
}
