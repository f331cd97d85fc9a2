//! What the window and each system's `Desktop` must agree on.

/// The name by which a desktop matches the window to its launcher.
pub const CLASS: &str = "tictactoe";

/// A desktop can be set to any scale, zero included.
pub fn sane_dpi(scale: f32) -> f32 {
    if (0.5..=8.0).contains(&scale) { scale } else { 1.0 }
}
