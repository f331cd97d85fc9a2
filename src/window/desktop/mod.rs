//! What the game needs from the desktop and macroquad does not give. Each system's `Desktop` has the
//! same methods, which are described in `x11`.

mod common;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use common::{CLASS, sane_dpi};
#[cfg(target_os = "macos")]
pub use macos::Desktop;
#[cfg(windows)]
pub use windows::Desktop;
#[cfg(target_os = "linux")]
pub use x11::Desktop;
