//! One texture of glyphs, refilled when it is full.
//!
//! macroquad's own atlas never evicts, so text that follows a resize would grow without bound.

use std::collections::HashMap;

use macroquad::texture::{FilterMode, Image, Texture2D};

use crate::ui::{Point, Rect, Style, Typeface};

pub const SIDE: u16 = 1024;

/// Glyphs are placed to a third of a pixel, which keeps small text evenly spaced.
pub const PHASES: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct GlyphKey {
    pub style: Style,
    pub letter: char,
    pub size: u16,
    pub phase: u8,
}

#[derive(Clone, Copy)]
pub struct Glyph {
    pub source: Rect,
    /// From the pen to the glyph's top left.
    pub offset: Point,
}

pub struct Atlas {
    pub texture: Texture2D,
    glyphs: HashMap<GlyphKey, Glyph>,
    /// The free end of the current shelf, as tall as its tallest glyph.
    shelf: Rect,
}

impl Atlas {
    pub fn new() -> Self {
        let mut bytes = vec![0; usize::from(SIDE).pow(2) * 4];
        // The solid texel that all other shapes use.
        bytes[..4].fill(u8::MAX);
        let texture = Texture2D::from_rgba8(SIDE, SIDE, &bytes);
        texture.set_filter(FilterMode::Nearest);
        let mut atlas = Self { texture, glyphs: HashMap::new(), shelf: Rect::default() };
        atlas.clear();
        atlas
    }

    pub fn clear(&mut self) {
        self.glyphs.clear();
        self.shelf = Rect::new(1.0, 0.0, f32::from(SIDE) - 1.0, 1.0);
    }

    /// `None` if there is no room for it.
    pub fn glyph(&mut self, key: GlyphKey) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&key) {
            return Some(glyph);
        }
        let (image, offset) = picture(key);
        let source = self.reserve(image.width.into(), image.height.into())?;
        if !image.bytes.is_empty() {
            self.texture.update_part(
                &image,
                source.x as i32,
                source.y as i32,
                image.width.into(),
                image.height.into(),
            );
        }
        self.glyphs.insert(key, Glyph { source, offset });
        Some(Glyph { source, offset })
    }

    fn reserve(&mut self, width: f32, height: f32) -> Option<Rect> {
        if width > self.shelf.width {
            self.shelf = Rect::new(0.0, self.shelf.bottom(), SIDE.into(), 0.0);
        }
        self.shelf.height = self.shelf.height.max(height);
        let fits = width <= self.shelf.width && self.shelf.bottom() <= SIDE.into();
        fits.then(|| Rect { height, ..self.shelf.cut_left(width) })
    }
}

/// A glyph in white, moved right by its phase, and its offset from the pen.
fn picture(GlyphKey { style, letter, size, phase }: GlyphKey) -> (Image, Point) {
    let (metrics, thirds) = Typeface::of(style).rasterize(letter, size);
    let (per_pixel, shift) = (usize::from(PHASES), usize::from(phase));
    let mut bytes = Vec::new();
    for row in thirds.chunks(metrics.width.max(1) * per_pixel) {
        let shifted =
            [&[0; PHASES as usize][..shift], row, &[0; PHASES as usize][shift..]].concat();
        for pixel in shifted.chunks(per_pixel) {
            let coverage = pixel.iter().map(|&third| usize::from(third)).sum::<usize>() / per_pixel;
            bytes.extend([u8::MAX, u8::MAX, u8::MAX, coverage as u8]);
        }
    }
    let height = bytes.len() / 4 / (metrics.width + 1);
    let image = Image { bytes, width: metrics.width as u16 + 1, height: height as u16 };
    (image, Point::new(metrics.xmin as f32, -(metrics.ymin as f32) - height as f32))
}
