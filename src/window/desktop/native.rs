//! Windows and macOS, whose event loops need no mending.

#[cfg(windows)]
use std::cell::Cell;
use std::time::Instant;

use macroquad::miniquad::window;

use crate::settings::WindowSize;
use crate::ui::Viewport;

#[derive(Default)]
pub struct Desktop {
    /// As it was asked for. miniquad's report is rounded down, and would shrink it at each start.
    #[cfg(windows)]
    first_size: Cell<WindowSize>,
    /// Where the window was before it filled the screen.
    #[cfg(windows)]
    windowed: Cell<Option<frame::Frame>>,
}

impl Desktop {
    pub fn connect() -> Self {
        Self::default()
    }

    pub fn first_viewport(&self, size: WindowSize) -> Viewport {
        #[cfg(windows)]
        self.first_size.set(size);
        Viewport { width: size.width.into(), height: size.height.into(), dpi: 1.0 }
    }

    pub fn adopt_window(&self) {
        // A Chinese, Japanese or Korean input method would keep the letter keys for itself.
        window::set_ime_enabled(false);
        // Windows tells the DPI scale only once there is a window, and leaves enlarging it to us.
        #[cfg(windows)]
        frame::Frame::fitted(self.first_size.get(), super::sane_dpi(window::dpi_scale())).apply();
    }

    pub fn doze_until(&self, due: Instant) {
        std::thread::sleep(due.saturating_duration_since(Instant::now()));
    }

    pub fn take_stirred(&self) -> bool {
        false
    }

    pub fn may_owe_a_press(&self) -> bool {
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
        // miniquad would leave the window as large as the screen.
        #[cfg(windows)]
        if let Some(windowed) = self.windowed.replace(on.then(frame::Frame::current)) {
            windowed.apply();
        }
    }
}

#[cfg(windows)]
mod frame {
    use macroquad::miniquad::window;
    use winsafe::{GetSystemMetrics, co::SM};

    use crate::settings::WindowSize;

    /// The window's outer corner and inner size, in pixels.
    #[derive(Clone, Copy)]
    pub struct Frame {
        across: Span,
        down: Span,
    }

    #[derive(Clone, Copy)]
    struct Span {
        start: i32,
        length: i32,
    }

    impl Frame {
        pub fn current() -> Self {
            let ((x, y), (width, height)) = (window::get_window_position(), window::screen_size());
            // miniquad passes a negative coordinate as its bits, in both directions.
            Self {
                across: Span { start: x.cast_signed(), length: width as i32 },
                down: Span { start: y.cast_signed(), length: height as i32 },
            }
        }

        /// Held to the screen: at 150% on a laptop, the buttons would be under the taskbar.
        pub fn fitted(size: WindowSize, dpi: f32) -> Self {
            let fit = |Span { start, .. }, points: u16, maximised| {
                let room = GetSystemMetrics(maximised) - 2 * GetSystemMetrics(SM::CYSIZEFRAME);
                let length = room.min((f32::from(points) * dpi).ceil() as i32);
                Span { start: start.min(room - length), length }
            };
            let Self { across, down } = Self::current();
            Self {
                across: fit(across, size.width, SM::CXFULLSCREEN),
                down: fit(down, size.height, SM::CYFULLSCREEN),
            }
        }

        pub fn apply(self) {
            let Self { across, down } = self;
            window::set_window_size(across.length.cast_unsigned(), down.length.cast_unsigned());
            window::set_window_position(across.start.cast_unsigned(), down.start.cast_unsigned());
        }
    }
}
