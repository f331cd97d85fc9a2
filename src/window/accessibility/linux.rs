//! AT-SPI, which Orca reads.

use super::caller::{Caller, Wake};
use crate::ui::Narration;
use crate::window::desktop::Desktop;

pub struct Adapter(accesskit_unix::Adapter);

impl Adapter {
    /// `None` where it is not wanted. Here it always is, since the desktop says when to begin.
    pub fn attach(
        desktop: &Desktop,
        _is_asked_for: bool,
        caller: impl Fn(Wake) -> Caller,
    ) -> Option<Self> {
        let caller = || caller(Box::new(desktop.waker()));
        Some(Self(accesskit_unix::Adapter::new(caller(), caller(), caller())))
    }

    /// Sends a frame, with where the window is and whether it has the keyboard.
    pub fn send(&mut self, desktop: &Desktop, narration: Narration) {
        if let Some((outer, inner)) = desktop.bounds() {
            self.0.set_root_window_bounds(outer, inner);
        }
        for tree in narration.updates() {
            self.0.update_if_active(|| tree);
            // After the tree, or a reader would not hear that a new window is active.
            self.0.update_window_focus_state(desktop.has_focus().unwrap_or(true));
        }
    }
}
