//! A second connection to the X server, beside miniquad's own.

mod accents;
mod layout;
mod messages;
mod watcher;

use std::sync::Arc;
use std::sync::atomic::Ordering;

use x11rb::connection::Connection;

use super::common::sane_dpi;
use crate::settings::WindowSize;
use crate::ui::{Keystroke, Viewport};
use crate::window::keys::{self, Press, System};
use layout::Layout;
use watcher::Watcher;

/// Without the connection the game still plays, with miniquad's quirks.
pub struct Desktop(Option<Arc<Watcher>>);

impl Desktop {
    pub fn connect() -> Self {
        Self(Watcher::connect().ok().map(Arc::new))
    }

    /// miniquad reads the DPI scale but does not enlarge the window by it.
    pub fn first_viewport(&self, size: WindowSize) -> Viewport {
        let dpi = self.dpi();
        let screen = self.0.as_ref().map(|watcher| &watcher.server.setup().roots[watcher.screen]);
        let side = |points: u16, most: Option<u16>| {
            (f32::from(points) * dpi).round().min(most.unwrap_or(u16::MAX).into())
        };
        Viewport {
            width: side(size.width, screen.map(|screen| screen.width_in_pixels)),
            height: side(size.height, screen.map(|screen| screen.height_in_pixels)),
            dpi,
        }
    }

    /// To be called once the window exists.
    pub fn adopt_window(&self) {
        if let Some(watcher) = self.0.clone() {
            let dpi = self.dpi();
            std::thread::spawn(move || watcher.run(dpi).ok());
        }
    }

    /// Wakes the loop, from any thread.
    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let watcher = self.0.clone();
        move || _ = watcher.as_ref().map(|watcher| watcher.stir())
    }

    /// Whether input is waiting for the next frame.
    pub fn is_stirred(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.stirred.load(Ordering::SeqCst))
    }

    /// Whether something has happened that the loop may not have seen, so that it must go round
    /// once more before it sleeps.
    pub fn take_stirred(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.stirred.swap(false, Ordering::SeqCst))
    }

    /// Whether the loop must stay awake for something that would not wake it. Here that is a
    /// press, which a window manager can hold back for as long as the button is down.
    pub fn may_owe_news(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.is_button_down.load(Ordering::SeqCst))
    }

    pub fn take_pointer_left(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.pointer_left.swap(false, Ordering::SeqCst))
    }

    /// The layout is asked for each time, since the player may have switched it.
    pub fn keystroke(&self, press: Press) -> Option<Keystroke> {
        let needs_place = press.typed.is_some_and(|it| !it.is_ascii_alphanumeric());
        let layout = (self.0.as_ref().filter(|_| needs_place))
            .and_then(|watcher| Layout::current(&watcher.server).ok());
        let place = layout.map_or(keys::us_character(press.code), |layout| layout.place(press));
        let accented =
            self.0.as_ref().and_then(|it| it.accents.lock().ok()?.apply(&it.server, press.typed));
        let keystroke = press.keystroke(System::THIS, place)?;
        let text = keystroke
            .text
            .map(|plain| accented.filter(|_| press.typed == Some(plain)).unwrap_or(plain));
        Some(Keystroke { text, ..keystroke })
    }

    /// Whoever made it so. `None` if there is no telling.
    pub fn is_full_screen(&self) -> Option<bool> {
        self.0.as_ref()?.is_full_screen().ok()
    }

    /// Whether the window has the keyboard. Only here must a screen reader be told.
    pub fn has_focus(&self) -> Option<bool> {
        self.0.as_ref()?.has_focus().ok()
    }

    /// Where the window is on the screen, with its frame and without. That is for a reader too.
    pub fn bounds(&self) -> Option<(accesskit::Rect, accesskit::Rect)> {
        self.0.as_ref()?.bounds().ok()
    }

    /// miniquad's way hides the window for a moment, and cannot always bring it back to size.
    pub fn set_full_screen(&self, on: bool) {
        if self.0.as_ref().is_none_or(|watcher| watcher.set_full_screen(on).is_err()) {
            macroquad::miniquad::window::set_fullscreen(on);
        }
    }

    fn dpi(&self) -> f32 {
        let dots = self.0.as_ref().and_then(|watcher| {
            let resources =
                x11rb::resource_manager::new_from_resource_manager(&watcher.server).ok()??;
            resources.get_value::<f32>("Xft.dpi", "Xft.Dpi").ok()?
        });
        dots.map_or(1.0, |dots| sane_dpi(dots / 96.0))
    }
}
