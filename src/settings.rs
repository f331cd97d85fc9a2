//! How the player likes the window.

use strum::{IntoStaticStr, VariantArray};

use crate::i18n::language::Language;
use crate::rules::{Cell, Mode};
use crate::session::online::Server;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    /// `None` follows the system.
    pub language: Option<Language>,
    pub theme: Theme,
    pub text_size: TextSize,
    pub sound: bool,
    pub reduced_motion: bool,
    pub numbers: Numbers,
    pub stones: Stones,
    /// Whether stones show the order in which they were played.
    pub move_numbers: bool,
    /// Whether the Explore board shows the best lines.
    pub engine: bool,
    /// Whether to speak to screen readers even where none is seen to be running.
    pub screen_reader: bool,
    pub window: WindowSize,
    /// For new online games.
    pub server: Server,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            theme: Theme::System,
            text_size: TextSize::USUAL,
            sound: true,
            reduced_motion: false,
            numbers: Numbers::Reading,
            stones: Stones::Renju,
            move_numbers: false,
            engine: true,
            screen_reader: false,
            window: WindowSize::default(),
            server: Server::default(),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    /// Light or dark, as the desktop is.
    System,
    Light,
    Dark,
    Contrast,
    Turbo,
}

/// Which of gomoku's rules are shown with black and white stones, in place of X and O.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
pub enum Stones {
    Never,
    Renju,
    Always,
}

impl Stones {
    pub fn show_in(self, mode: Mode) -> bool {
        match self {
            Self::Never => false,
            Self::Renju => mode == Mode::Renju,
            Self::Always => mode.rule().is_some(),
        }
    }
}

/// In percent of the usual.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TextSize(u8);

impl TextSize {
    pub const USUAL: Self = Self(100);
    pub const LARGEST: Self = Self(200);
    const STEP: u8 = 25;

    pub fn new(percent: u8) -> Option<Self> {
        (Self::USUAL.0..=Self::LARGEST.0).contains(&percent).then_some(Self(percent))
    }

    pub fn percent(self) -> u8 {
        self.0
    }

    pub fn larger(self) -> Self {
        Self::new(self.0 + Self::STEP).unwrap_or(Self::LARGEST)
    }

    pub fn smaller(self) -> Self {
        Self::new(self.0 - Self::STEP).unwrap_or(Self::USUAL)
    }
}

/// The numbers that free cells show.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "lowercase")]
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
