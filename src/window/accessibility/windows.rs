//! UI Automation, which Narrator, NVDA and JAWS read.

use accesskit_windows::{HWND, SubclassingAdapter};
use winsafe::{self as win, co};

use super::caller::{Caller, Wake};
use crate::ui::Narration;
use crate::window::desktop::Desktop;

pub struct Adapter(SubclassingAdapter);

impl Adapter {
    pub fn attach(
        desktop: &Desktop,
        is_asked_for: bool,
        caller: impl Fn(Wake) -> Caller,
    ) -> Option<Self> {
        let window = desktop.window().filter(|_| is_asked_for || is_reader_running())?;
        let caller = || caller(Box::new(desktop.waker()));
        // The adapter refuses a window that shows, and miniquad's already does. Showing it again
        // also tells the adapter that it has the focus.
        let showing = if window.IsZoomed() { co::SW::SHOWMAXIMIZED } else { co::SW::SHOW };
        window.ShowWindow(co::SW::HIDE);
        let adapter = (!window.IsWindowVisible())
            .then(|| SubclassingAdapter::new(HWND(window.ptr()), caller(), caller()));
        window.ShowWindow(showing);
        window.SetForegroundWindow();
        adapter.map(Self)
    }

    pub fn send(&mut self, _: &Desktop, narration: Narration) {
        for tree in narration.updates() {
            if let Some(events) = self.0.update_if_active(|| tree) {
                events.raise();
            }
        }
    }
}

#[expect(unsafe_code, reason = "Windows tells this only through a pointer")]
fn is_reader_running() -> bool {
    let mut is_running = 0_i32;
    // SAFETY: for this question Windows writes one BOOL, which is an `i32`.
    let asked = unsafe {
        win::SystemParametersInfo(co::SPI::GETSCREENREADER, 0, &mut is_running, co::SPIF::NoValue)
    };
    asked.is_ok() && is_running != 0
}
