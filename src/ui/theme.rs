//! Colours and style. A test holds every text in every theme to WCAG contrast.

use crate::coach::Grade;
use crate::engine::ExpectedResult;
use crate::rules::{Mark, PerMark};
use crate::settings::Theme;

/// Always opaque: overlapping see-through strokes would show their joints.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Colour(pub [u8; 3]);

const fn hex(rgb: u32) -> Colour {
    let [_, red, green, blue] = rgb.to_be_bytes();
    Colour([red, green, blue])
}

/// How a theme draws shapes and text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Style {
    /// Round corners and caps, and soft edges.
    Smooth,
    /// Hard pixels, the DOS font, and no colour outside the palette.
    Dos,
}

/// The colours of one theme.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Palette {
    pub style: Style,
    pub background: Colour,
    pub text: Colour,
    pub muted: Colour,
    pub heading: Colour,
    pub grid: Colour,
    /// For the close-set lines of small cells.
    pub fine_grid: Colour,
    pub marks: PerMark<Colour>,
    /// The least of a mark's colour that shows when it is faded.
    pub faintest: f32,
    pub last_move: Colour,
    pub card: Colour,
    pub card_hovered: Colour,
    pub card_pressed: Colour,
    pub on_card: Colour,
    pub muted_on_card: Colour,
    /// An edge for cards, where their colour alone would not set them off.
    pub border: Option<Colour>,
    pub accent: Colour,
    pub accent_hovered: Colour,
    pub on_accent: Colour,
    pub focus: Colour,
    pub win: Colour,
    pub loss: Colour,
    /// For a mistake that is not a big one.
    pub caution: Colour,
    pub star: Colour,
}

impl Palette {
    pub fn of(theme: Theme, is_desktop_dark: bool) -> &'static Self {
        match theme {
            Theme::System if is_desktop_dark => &DARK,
            Theme::System | Theme::Light => &LIGHT,
            Theme::Dark => &DARK,
            Theme::Contrast => &CONTRAST,
            Theme::Turbo => &TURBO,
        }
    }

    /// The colours of what is drawn on a board with stones. Light and Dark share theirs.
    pub fn wood(&self, black: Mark) -> &'static Self {
        const WOODS: [[Palette; 2]; 3] = [
            [wood(WOOD, Mark::X), wood(WOOD, Mark::O)],
            [wood(PALE_WOOD, Mark::X), wood(PALE_WOOD, Mark::O)],
            [wood(DOS_WOOD, Mark::X), wood(DOS_WOOD, Mark::O)],
        ];
        let [usual, pale, dos] = &WOODS;
        match self.style {
            Style::Dos => &dos[black as usize],
            Style::Smooth if *self == CONTRAST => &pale[black as usize],
            Style::Smooth => &usual[black as usize],
        }
    }

    /// The black and the white.
    pub const fn stones(style: Style) -> [Colour; 2] {
        match style {
            Style::Smooth => [hex(0x1b1c22), hex(0xfdfcf8)],
            Style::Dos => [dos::BLACK, dos::WHITE],
        }
    }

    /// A share of `colour` over the background. The DOS palette has no such mixtures.
    pub fn tint(&self, colour: Colour, share: f32) -> Colour {
        let ground = self.background;
        let channel =
            |n: usize| f32::from(ground.0[n]) * (1.0 - share) + f32::from(colour.0[n]) * share;
        match self.style {
            Style::Smooth => Colour([0, 1, 2].map(|n| channel(n).round() as u8)),
            Style::Dos if share < 0.25 => ground,
            Style::Dos if share < 0.75 => dos::LIGHT_BLUE,
            Style::Dos => colour,
        }
    }

    /// A ground of this colour, on which marks and text can still be read.
    pub fn wash(&self, colour: Colour) -> Colour {
        match self.style {
            Style::Smooth => self.tint(colour, 0.16),
            Style::Dos if self.background == DOS_WOOD.background => dos::LIGHT_CYAN,
            Style::Dos => dos::BLACK,
        }
    }

    pub fn faded(&self, colour: Colour, share: f32) -> Colour {
        self.tint(colour, share.max(self.faintest))
    }

    pub fn grade(&self, grade: Grade) -> Colour {
        match grade {
            Grade::Best | Grade::Good => self.win,
            Grade::Mistake => self.caution,
            Grade::Blunder => self.loss,
        }
    }

    pub fn result(&self, result: ExpectedResult) -> Colour {
        match result {
            ExpectedResult::Win => self.win,
            ExpectedResult::Draw => self.muted,
            ExpectedResult::Loss => self.loss,
        }
    }
}

const LIGHT: Palette = Palette {
    style: Style::Smooth,
    background: hex(0xf7f4ee),
    text: hex(0x23252f),
    muted: hex(0x5c6070),
    heading: hex(0x23252f),
    grid: hex(0xbdb5a3),
    fine_grid: hex(0xb3ab98),
    marks: PerMark { x: hex(0xd1432b), o: hex(0x1668c7) },
    faintest: 0.0,
    last_move: hex(0xede5d3),
    card: hex(0xffffff),
    card_hovered: hex(0xefe9dc),
    card_pressed: hex(0xe6dfcf),
    on_card: hex(0x23252f),
    muted_on_card: hex(0x5c6070),
    border: None,
    accent: hex(0x23252f),
    accent_hovered: hex(0x434759),
    on_accent: hex(0xffffff),
    focus: hex(0x1668c7),
    win: hex(0x176a3a),
    loss: hex(0xb3341e),
    caution: hex(0xa16800),
    star: hex(0xdc9a12),
};

const WOOD: Palette = Palette {
    background: hex(0xe3c089),
    muted: hex(0x54401f),
    grid: hex(0x6e5428),
    last_move: hex(0xe5482d),
    win: hex(0x0d5028),
    loss: hex(0x8f2210),
    ..LIGHT
};

const PALE_WOOD: Palette = Palette { background: hex(0xfbeec8), grid: hex(0x2a2010), ..WOOD };

const DOS_WOOD: Palette = Palette {
    background: dos::LIGHT_GREY,
    text: dos::BLACK,
    muted: dos::BLUE,
    grid: dos::BLACK,
    last_move: dos::LIGHT_RED,
    on_accent: dos::WHITE,
    win: dos::BLUE,
    loss: dos::RED,
    ..TURBO
};

const fn wood(palette: Palette, black: Mark) -> Palette {
    let [dark, light] = Palette::stones(palette.style);
    let (x, o) = if matches!(black, Mark::X) { (dark, light) } else { (light, dark) };
    Palette { marks: PerMark { x, o }, ..palette }
}

const DARK: Palette = Palette {
    style: Style::Smooth,
    background: hex(0x161922),
    text: hex(0xeef0f6),
    muted: hex(0xa9b0c3),
    heading: hex(0xeef0f6),
    grid: hex(0x545c76),
    fine_grid: hex(0x5a627d),
    marks: PerMark { x: hex(0xff8468), o: hex(0x62b5ff) },
    faintest: 0.0,
    last_move: hex(0x252a39),
    card: hex(0x252a39),
    card_hovered: hex(0x313749),
    card_pressed: hex(0x3a4054),
    on_card: hex(0xeef0f6),
    muted_on_card: hex(0xa9b0c3),
    border: None,
    accent: hex(0xeef0f6),
    accent_hovered: hex(0xc9cedd),
    on_accent: hex(0x161922),
    focus: hex(0x62b5ff),
    win: hex(0x6fd99a),
    loss: hex(0xff9880),
    caution: hex(0xffc94d),
    star: hex(0xffc94d),
};

const CONTRAST: Palette = Palette {
    style: Style::Smooth,
    background: hex(0x000000),
    text: hex(0xffffff),
    muted: hex(0xe0e0e0),
    heading: hex(0xffffff),
    grid: hex(0xffffff),
    fine_grid: hex(0x8c8c8c),
    marks: PerMark { x: hex(0xffe000), o: hex(0x30e8ff) },
    faintest: 0.55,
    last_move: hex(0x262626),
    card: hex(0x000000),
    card_hovered: hex(0x303030),
    card_pressed: hex(0x444444),
    on_card: hex(0xffffff),
    muted_on_card: hex(0xe8e8e8),
    border: Some(hex(0xffffff)),
    accent: hex(0xffffff),
    accent_hovered: hex(0xcccccc),
    on_accent: hex(0x000000),
    focus: hex(0xffe000),
    win: hex(0x66ff88),
    loss: hex(0xffa0a0),
    caution: hex(0xffc94d),
    star: hex(0xffc94d),
};

/// From the sixteen colours of `graphics.h`.
pub mod dos {
    use super::{Colour, hex};

    pub const BLACK: Colour = hex(0x000000);
    pub const BLUE: Colour = hex(0x0000aa);
    pub const GREEN: Colour = hex(0x00aa00);
    pub const CYAN: Colour = hex(0x00aaaa);
    pub const RED: Colour = hex(0xaa0000);
    pub const LIGHT_GREY: Colour = hex(0xaaaaaa);
    pub const LIGHT_BLUE: Colour = hex(0x5555ff);
    pub const LIGHT_GREEN: Colour = hex(0x55ff55);
    pub const LIGHT_CYAN: Colour = hex(0x55ffff);
    pub const LIGHT_RED: Colour = hex(0xff5555);
    pub const LIGHT_MAGENTA: Colour = hex(0xff55ff);
    pub const YELLOW: Colour = hex(0xffff55);
    pub const WHITE: Colour = hex(0xffffff);
}

const TURBO: Palette = Palette {
    style: Style::Dos,
    background: dos::BLUE,
    text: dos::WHITE,
    muted: dos::LIGHT_GREY,
    heading: dos::LIGHT_GREEN,
    grid: dos::WHITE,
    fine_grid: dos::CYAN,
    marks: PerMark { x: dos::YELLOW, o: dos::LIGHT_CYAN },
    faintest: 0.5,
    last_move: dos::BLACK,
    card: dos::LIGHT_GREY,
    card_hovered: dos::WHITE,
    card_pressed: dos::CYAN,
    on_card: dos::BLACK,
    muted_on_card: dos::BLUE,
    border: None,
    accent: dos::YELLOW,
    accent_hovered: dos::LIGHT_GREEN,
    on_accent: dos::BLACK,
    focus: dos::LIGHT_MAGENTA,
    win: dos::LIGHT_GREEN,
    loss: dos::LIGHT_MAGENTA,
    caution: dos::YELLOW,
    star: dos::YELLOW,
};
