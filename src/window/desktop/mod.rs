//! What the game needs from the desktop and macroquad does not give.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod watcher;
#[cfg(target_os = "linux")]
mod x11;

#[cfg(not(target_os = "linux"))]
pub use native::Desktop;
#[cfg(target_os = "linux")]
pub use x11::Desktop;

/// A desktop can be set to any scale, zero included.
pub fn sane_dpi(scale: f32) -> f32 {
    if (0.5..=8.0).contains(&scale) { scale } else { 1.0 }
}
