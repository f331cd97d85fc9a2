//! What the game needs from the desktop and macroquad does not give. Each system's `Desktop` has the
//! same methods, which are described in `x11`.

#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(target_os = "macos")]
pub use macos::Desktop;
#[cfg(windows)]
pub use windows::Desktop;
#[cfg(target_os = "linux")]
pub use x11::Desktop;

/// A desktop can be set to any scale, zero included.
pub fn sane_dpi(scale: f32) -> f32 {
    if (0.5..=8.0).contains(&scale) { scale } else { 1.0 }
}
