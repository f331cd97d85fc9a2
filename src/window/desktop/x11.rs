//! A second connection to the X server, beside miniquad's own.

use std::sync::Arc;
use std::sync::atomic::Ordering;
use std::time::{Duration, Instant};

use x11rb::connection::Connection;
use x11rb::protocol::xproto::ConnectionExt;

use super::sane_dpi;
use super::watcher::Watcher;
use crate::settings::WindowSize;
use crate::ui::Viewport;

/// What the keys 1 to 9 type on a French keyboard without Shift.
const AZERTY_DIGITS: &str = "&é\"'(-è_ç";
/// The top row's 1, on any PC keyboard.
const KEY_1: u8 = 10;

/// Without the connection the game still plays, with miniquad's quirks.
pub struct Desktop(Option<Arc<Watcher>>);

impl Desktop {
    pub fn connect() -> Self {
        Self(
            x11rb::connect(None)
                .ok()
                .map(|(server, screen)| Arc::new(Watcher::new(server, screen))),
        )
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

    pub fn adopt_window(&self) {
        if let Some(watcher) = self.0.clone() {
            let dpi = self.dpi();
            std::thread::spawn(move || watcher.run(dpi).ok());
        }
    }

    /// Sleeps until then, or until there is input.
    pub fn doze_until(&self, due: Instant) {
        let is_stirred = || self.0.as_ref().is_some_and(|it| it.stirred.load(Ordering::SeqCst));
        while Instant::now() < due && !is_stirred() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Whether something has happened that the loop may not have seen, so that it must go round
    /// once more before it sleeps.
    pub fn take_stirred(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.stirred.swap(false, Ordering::SeqCst))
    }

    /// A window manager can hold a press back for any time, and nothing tells when it lets go.
    /// So the loop must not sleep while a button is down.
    pub fn may_owe_a_press(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.is_button_down.load(Ordering::SeqCst))
    }

    pub fn take_pointer_left(&self) -> bool {
        self.0.as_ref().is_some_and(|watcher| watcher.pointer_left.swap(false, Ordering::SeqCst))
    }

    /// What the keys 1 to 9 type without Shift. Only the server can tell AZERTY's 6 from a hyphen.
    pub fn digit_row(&self) -> String {
        let asked = self
            .0
            .as_ref()
            .and_then(|it| it.server.get_keyboard_mapping(KEY_1, 9).ok()?.reply().ok());
        let Some(map) = asked else { return AZERTY_DIGITS.into() };
        let unshifted = map.keysyms.iter().step_by(usize::from(map.keysyms_per_keycode).max(1));
        // Symbols in Latin-1 have their character's number.
        unshifted.map(|&symbol| u8::try_from(symbol).map_or('\0', char::from)).collect()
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
