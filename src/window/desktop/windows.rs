//! Windows.

use std::cell::{Cell, OnceCell};
use std::time::{Duration, Instant};

use macroquad::miniquad::window;
use winsafe::{self as win, HWND, POINT, co};

use super::common::sane_dpi;
use crate::settings::WindowSize;
use crate::ui::{Keystroke, Viewport};
use crate::window::keys::{self, Press, System};

// miniquad 0.4.11 connects its window procedure only on x86 and x86-64.
#[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
compile_error!(
    "the window would get no input: build with `--target x86_64-pc-windows-msvc`, which Windows on \
     ARM runs too"
);

/// Nothing wakes miniquad when the pointer leaves, so it is watched until it has been still so long.
const STILL: Duration = Duration::from_millis(200);

#[derive(Default)]
pub struct Desktop {
    window: OnceCell<HWND>,
    /// As it was asked for. miniquad's report is rounded down, and would shrink it at each start.
    first_size: Cell<WindowSize>,
    /// Where the window was before it filled the screen.
    windowed: Cell<Option<Frame>>,
    /// Where in the window the pointer is, and since when.
    pointer: Cell<Option<(POINT, Instant)>>,
}

impl Desktop {
    pub fn connect() -> Self {
        Self::default()
    }

    pub fn first_viewport(&self, size: WindowSize) -> Viewport {
        self.first_size.set(size);
        Viewport { width: size.width.into(), height: size.height.into(), dpi: 1.0 }
    }

    pub fn adopt_window(&self) {
        // A Chinese, Japanese or Korean input method would keep the letter keys for itself.
        window::set_ime_enabled(false);
        // Windows tells the DPI scale only once there is a window, and leaves enlarging it to us.
        Frame::fitted(self.first_size.get(), sane_dpi(window::dpi_scale())).apply();
        if let Some(window) = own_window() {
            // miniquad aborts on a drop that it cannot read, such as a folder.
            window.set_style_ex(window.style_ex() & !co::WS_EX::ACCEPTFILES);
            self.window.get_or_init(|| window);
        }
    }

    pub fn window(&self) -> Option<&HWND> {
        self.window.get()
    }

    pub fn waker(&self) -> impl Fn() + Send + 'static {
        let window = own_window();
        move || {
            // miniquad panics at a request once its window has gone.
            if let Some(window) = window.as_ref().filter(|window| window.IsWindow()) {
                window::schedule_update();
                window.InvalidateRect(None, false).ok();
            }
        }
    }

    pub fn is_stirred(&self) -> bool {
        false
    }

    pub fn take_stirred(&self) -> bool {
        false
    }

    pub fn may_owe_news(&self) -> bool {
        self.pointer.get().is_some_and(|(_, since)| since.elapsed() < STILL)
    }

    pub fn take_pointer_left(&self) -> bool {
        let is_inside = |&point: &POINT| HWND::WindowFromPoint(point).as_ref() == self.window.get();
        let before = self.pointer.get();
        let now = win::GetCursorPos()
            .ok()
            .filter(is_inside)
            .map(|point| before.filter(|&(it, _)| it == point).unwrap_or((point, Instant::now())));
        self.pointer.set(now);
        before.is_some() && now.is_none()
    }

    pub fn keystroke(&self, mut press: Press) -> Option<Keystroke> {
        // With Ctrl, only the letters send a character.
        if press.modifiers.ctrl && !press.modifiers.alt {
            press.typed = label(press).or(press.typed);
        }
        press.keystroke(System::THIS, press.place_by_code())
    }

    pub fn is_full_screen(&self) -> Option<bool> {
        Some(self.windowed.get().is_some())
    }

    /// miniquad would fill the first monitor, and leave the window as large afterwards.
    pub fn set_full_screen(&self, on: bool) {
        if on == self.windowed.get().is_some() {
            return;
        }
        window::set_fullscreen(on);
        let windowed = self.windowed.replace(on.then(Frame::current));
        if let Some(frame) = windowed.or_else(|| Frame::monitor_of(self.window.get()?)) {
            frame.apply();
        }
    }
}

/// miniquad does not say which it is. It belongs to the calling thread.
fn own_window() -> Option<HWND> {
    let mut windows = Vec::new();
    let collect = |window| {
        windows.push(window);
        true
    };
    win::EnumThreadWindows(win::GetCurrentThreadId(), collect).ok()?;
    windows.into_iter().find(|window| window.GetClassName().is_ok_and(|it| it == "MINIQUADAPP"))
}

/// What the key types by itself, or its Latin letter on a layout that has none.
fn label(press: Press) -> Option<char> {
    let place = keys::us_character(press.code)?;
    let (_, scan) = keys::scan_codes().find(|&(it, _)| it == place)?;
    let key = win::MapVirtualKey(scan.into(), co::MAPVK::VSC_TO_VK);
    let letter = char::from_u32(key).filter(char::is_ascii_uppercase);
    // A dead key's has its top bit set, and so is no character.
    let typed = || char::from_u32(win::MapVirtualKey(key, co::MAPVK::VK_TO_CHAR));
    letter.or_else(typed).filter(|&it| it != '\0')
}

/// The window's outer corner and inner size, in pixels.
#[derive(Clone, Copy)]
struct Frame {
    across: Span,
    down: Span,
}

#[derive(Clone, Copy)]
struct Span {
    start: i32,
    length: i32,
}

impl Frame {
    fn current() -> Self {
        let ((x, y), (width, height)) = (window::get_window_position(), window::screen_size());
        // miniquad passes a negative coordinate as its bits, in both directions.
        Self {
            across: Span { start: x.cast_signed(), length: width as i32 },
            down: Span { start: y.cast_signed(), length: height as i32 },
        }
    }

    fn monitor_of(window: &HWND) -> Option<Self> {
        let monitor = window.MonitorFromWindow(co::MONITOR::DEFAULTTONEAREST);
        let edges = monitor.GetMonitorInfo().ok()?.rcMonitor;
        Some(Self {
            across: Span { start: edges.left, length: edges.right - edges.left },
            down: Span { start: edges.top, length: edges.bottom - edges.top },
        })
    }

    /// Held to the screen: at 150% on a laptop, the buttons would be under the taskbar.
    fn fitted(size: WindowSize, dpi: f32) -> Self {
        let fit = |Span { start, .. }, points: u16, maximised| {
            let border = win::GetSystemMetrics(co::SM::CYSIZEFRAME);
            let room = win::GetSystemMetrics(maximised) - 2 * border;
            let length = room.min((f32::from(points) * dpi).ceil() as i32);
            Span { start: start.min(room - length), length }
        };
        let Self { across, down } = Self::current();
        Self {
            across: fit(across, size.width, co::SM::CXFULLSCREEN),
            down: fit(down, size.height, co::SM::CYFULLSCREEN),
        }
    }

    fn apply(self) {
        let Self { across, down } = self;
        window::set_window_size(across.length.cast_unsigned(), down.length.cast_unsigned());
        window::set_window_position(across.start.cast_unsigned(), down.start.cast_unsigned());
    }
}
