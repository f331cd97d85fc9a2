//! Where everything is, for drawing and hit-testing alike.
//!
//! Lengths are written in units: one unit is one point in a window of the usual size.

pub mod card;
pub mod geometry;
pub mod slider;

use crate::settings::TextSize;
use crate::ui::layout::geometry::{Point, Rect, Viewport};

/// What the two arrangements are designed in.
const TALL: Point = Point::new(520.0, 700.0);
const WIDE: Point = Point::new(980.0, 590.0);
const COLUMN: f32 = 480.0;
/// The size of a caption, in units. Text up to this size is enlarged in full.
const BODY_TEXT: f32 = 16.0;

/// Turns lengths and text sizes in units into pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    unit: f32,
    dpi: f32,
    /// How much the player has enlarged the text: from 1 to 2.
    zoom: f32,
}

impl Scale {
    fn fitting(design: Point, viewport: Viewport, text_size: TextSize) -> Self {
        let unit = (viewport.width / design.x).min(viewport.height / design.y);
        Self { unit, dpi: viewport.dpi, zoom: f32::from(text_size.percent()) / 100.0 }
    }

    pub fn of(self, units: f32) -> f32 {
        units * self.unit
    }

    /// A length that goes from `usual` units to `largest` as the text is enlarged.
    pub fn between(self, usual: f32, largest: f32) -> f32 {
        self.of(usual + (largest - usual) * (self.zoom - 1.0))
    }

    /// A stroke of whole pixels.
    pub fn stroke(self, units: f32) -> f32 {
        self.of(units).round().max(1.0)
    }

    /// A size of text. A headline is large already, so it is enlarged less.
    pub fn text(self, units: f32) -> f32 {
        let excess = (units - BODY_TEXT).max(0.0);
        let enlarged = (units - excess) * self.zoom + excess / self.zoom;
        self.of(enlarged).max(self.unenlarged().room(units))
    }

    /// Room for text, which shrinks less than the rest to stay legible in a small window.
    pub fn room(self, units: f32) -> f32 {
        units * (self.unit * self.zoom).max(0.8 * self.dpi)
    }

    /// The size in pixels below which text cannot be read.
    pub fn smallest_text(self) -> u16 {
        (8.0 * self.dpi).ceil() as u16
    }

    pub fn is_enlarged(self) -> bool {
        self.zoom > 1.0
    }

    /// Whether the text is so large that what stood side by side must be stacked.
    pub fn stacks(self) -> bool {
        self.zoom >= 1.5
    }

    /// For the board, whose labels must keep to their cells.
    pub fn unenlarged(self) -> Self {
        Self { zoom: 1.0, ..self }
    }
}

/// The middle of the window, in which sheets are laid out. It is 660 units tall.
pub fn column(viewport: Viewport, text_size: TextSize) -> (Rect, Scale) {
    let scale = Scale::fitting(TALL, viewport, text_size);
    // In a low window, the width that is to spare goes to the text.
    let width =
        (COLUMN * scale.unit.max(scale.dpi)).min(viewport.width - scale.of(TALL.x - COLUMN));
    (Rect::around(viewport.rect().centre(), width, scale.of(660.0)), scale)
}

/// What a screen shows beside its board, the status, the caption and the buttons.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InfoBar {
    Scores,
    /// With a strip for what a result did to the player's level.
    ScoresAndRank,
    Graph,
    /// The engine's best lines.
    Lines,
    None,
}

/// What decides a screen's layout. Its words do not, so that the board stays still as they change.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct LayoutSpec {
    pub info_bar: InfoBar,
    /// In units, at the largest size of text.
    pub tallest_status: f32,
    pub has_many_buttons: bool,
}

/// A screen with a board on it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Layout {
    pub scale: Scale,
    /// The board has one side of the window, and all the rest is in a panel beside it.
    pub is_wide: bool,
    pub info_bar: Rect,
    pub status: Rect,
    pub board: Rect,
    pub caption: Rect,
    pub rank: Option<Rect>,
    /// Only a wide window has room for the list of moves.
    pub moves: Option<Rect>,
    pub buttons: Rect,
    /// Whether the buttons are too many for one row.
    pub has_two_rows: bool,
}

impl Layout {
    pub fn new(viewport: Viewport, text_size: TextSize, spec: LayoutSpec) -> Self {
        if is_wide(viewport) {
            Self::wide(viewport, Scale::fitting(WIDE, viewport, text_size), spec)
        } else {
            let (column, scale) = column(viewport, text_size);
            Self::tall(column, scale, spec)
        }
    }

    /// Larger text takes its room from the board.
    fn tall(mut rest: Rect, scale: Scale, spec: LayoutSpec) -> Self {
        let scores = matches!(spec.info_bar, InfoBar::Scores | InfoBar::ScoresAndRank)
            .then(|| rest.take_top(scale.between(58.0, 78.0), scale.between(9.0, 4.0)));
        let status =
            rest.take_top(scale.between(46.0, spec.tallest_status), scale.between(11.0, 4.0));
        let has_two_rows = spec.has_many_buttons && scale.stacks();
        let buttons =
            if has_two_rows { scale.between(60.0, 94.0) } else { scale.between(56.0, 68.0) };
        let buttons = rest.take_bottom(buttons, scale.of(4.0));
        let graph = (spec.info_bar == InfoBar::Graph).then(|| {
            let graph = rest.take_bottom(scale.between(58.0, 72.0), scale.of(7.0));
            graph.shifted(Point::new(0.0, -scale.of(2.0)))
        });
        let lines = (spec.info_bar == InfoBar::Lines)
            .then(|| rest.take_bottom(scale.of(76.0), scale.of(4.0)));
        let info_bar = scores.or(graph).or(lines).unwrap_or_default();
        let rank = rank_strip(&mut rest, scale, spec);
        // Three lines, and four of the largest text, which has fewer words to a line.
        let caption = scale.between(62.0, 164.0).max(scale.unenlarged().room(62.0));
        let caption = rest.take_bottom(caption, scale.of(2.0));
        let side = rest.height.min(rest.width);
        let board = Rect::around(rest.centre(), side, side);
        Self {
            scale,
            is_wide: false,
            info_bar,
            status,
            board,
            caption,
            rank,
            moves: None,
            buttons,
            has_two_rows,
        }
    }

    /// Larger text takes the window's spare width first, then some of the board's.
    fn wide(viewport: Viewport, scale: Scale, spec: LayoutSpec) -> Self {
        let (gap, height) = (scale.of(8.0), scale.of(WIDE.y - 28.0));
        let (spare, growth) = (viewport.width - scale.of(WIDE.x), scale.between(0.0, 170.0));
        let width = scale.of(WIDE.x - 40.0) + spare.min(scale.room(80.0) + growth);
        let centre = viewport.rect().centre() + Point::new(scale.of(4.0), 0.0);
        let mut rest = Rect::around(centre, width, height);
        let side = height - (growth - spare).max(0.0);
        let board = Rect::around(rest.cut_left(side).centre(), side, side);
        rest.cut_left(scale.of(16.0));
        let scores = matches!(spec.info_bar, InfoBar::Scores | InfoBar::ScoresAndRank)
            .then(|| rest.take_top(scale.between(54.0, 78.0), gap));
        let status = rest.take_top(scale.between(46.0, spec.tallest_status), gap);
        let buttons = rest.take_bottom(scale.of(110.0), gap);
        let graph = (spec.info_bar == InfoBar::Graph)
            .then(|| rest.take_bottom(scale.between(64.0, 72.0), gap));
        let lines = (spec.info_bar == InfoBar::Lines)
            .then(|| rest.take_top(scale.between(82.0, 100.0), gap));
        let info_bar = scores.or(graph).or(lines).unwrap_or_default();
        let rank = rank_strip(&mut rest, scale, spec);
        let caption = scale.room(116.0);
        let has_moves = rest.height - caption >= gap + scale.of(16.0) + scale.room(25.0);
        let caption = if has_moves { rest.take_top(caption, gap) } else { rest };
        let (moves, has_two_rows) = (has_moves.then_some(rest), spec.has_many_buttons);
        Self {
            scale,
            is_wide: true,
            info_bar,
            status,
            board,
            caption,
            rank,
            moves,
            buttons,
            has_two_rows,
        }
    }
}

fn rank_strip(rest: &mut Rect, scale: Scale, spec: LayoutSpec) -> Option<Rect> {
    let height = scale.between(26.0, 44.0).max(scale.unenlarged().room(24.0));
    (spec.info_bar == InfoBar::ScoresAndRank)
        .then(|| rest.take_bottom(height + scale.of(4.0), 0.0).cut_top(height))
}

/// Whether a board is larger with the words beside it than with the words around it.
pub fn is_wide(viewport: Viewport) -> bool {
    let unit = |design| Scale::fitting(design, viewport, TextSize::USUAL).unit;
    unit(WIDE) > unit(TALL)
}
