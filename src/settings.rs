//! How the player likes the window.

use crate::rules::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub theme: Theme,
    pub sound: bool,
    pub reduced_motion: bool,
    pub numbers: Numbers,
}

impl Default for Settings {
    fn default() -> Self {
        Self { theme: Theme::Light, sound: true, reduced_motion: false, numbers: Numbers::Reading }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    Light,
    Dark,
    Contrast,
    Turbo,
}

/// The numbers that free cells show.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Numbers {
    /// 1 is top left.
    Reading,
    /// 7 is top left.
    Keypad,
    /// None shows, and digits pick cells in reading order.
    Hidden,
}

impl Numbers {
    /// Turns a cell into the one whose number it shows, and a pressed digit into its cell.
    pub fn translate(self, cell: Cell) -> Cell {
        match self {
            Self::Keypad => Cell::at(2 - cell.row(), cell.column()),
            Self::Reading | Self::Hidden => cell,
        }
    }
}

/// A window's size in points, which are pixels at DPI scale 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSize {
    pub width: u16,
    pub height: u16,
}

impl Default for WindowSize {
    fn default() -> Self {
        Self { width: 520, height: 700 }
    }
}

impl WindowSize {
    pub const SMALLEST: Self = Self { width: 320, height: 400 };
    const LONGEST_SIDE: u16 = 8192;

    /// The nearest size that is fit to open a window at.
    pub fn nearest(width: f32, height: f32) -> Self {
        let side = |length: f32, least| (length.round() as u16).clamp(least, Self::LONGEST_SIDE);
        Self {
            width: side(width, Self::SMALLEST.width),
            height: side(height, Self::SMALLEST.height),
        }
    }
}
