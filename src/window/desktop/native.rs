//! Windows and macOS, whose event loops need no mending.

use std::time::Instant;

use macroquad::miniquad::window;

use crate::settings::WindowSize;
use crate::ui::Viewport;

pub struct Desktop;

impl Desktop {
    pub fn connect() -> Self {
        Self
    }

    pub fn first_viewport(&self, size: WindowSize) -> Viewport {
        Viewport { width: size.width.into(), height: size.height.into(), dpi: 1.0 }
    }

    /// Windows tells the DPI scale only once there is a window, and leaves enlarging it to us.
    pub fn adopt_window(&self) {
        let ((width, height), dpi) = (window::screen_size(), window::dpi_scale());
        if cfg!(windows) && dpi > 1.0 {
            window::set_window_size((width * dpi) as u32, (height * dpi) as u32);
        }
    }

    pub fn doze_until(&self, due: Instant) {
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }

    pub fn take_stirred(&self) -> bool {
        false
    }

    pub fn take_pointer_left(&self) -> bool {
        false
    }

    /// Key codes go by position here, so the top row is known without its characters.
    pub fn digit_row(&self) -> String {
        String::new()
    }

    pub fn set_full_screen(&self, on: bool) {
        window::set_fullscreen(on);
    }
}
