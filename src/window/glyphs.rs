//! One texture of glyphs, refilled when it is full.
//!
//! macroquad's own atlas never evicts, so text that follows a resize would grow without bound.

use std::collections::HashMap;

use macroquad::texture::{FilterMode, Image, Texture2D};

use crate::ui::{Bitmap, GlyphKey, Point, Rect, rasterize};

/// A small texture is enough for most players, and the large one takes milliseconds to make.
const FIRST_SIDE: u16 = 512;
const LARGEST_SIDE: u16 = 1024;

#[derive(Clone, Copy)]
pub struct Glyph {
    pub source: Rect,
    /// From the pen to the glyph's top left.
    pub offset: Point,
    /// It has colours of its own, which the text's must not tint.
    pub is_coloured: bool,
}

pub struct Atlas {
    pub texture: Texture2D,
    /// In texels.
    pub side: f32,
    glyphs: HashMap<GlyphKey, Glyph>,
    /// The free end of the current shelf, as tall as its tallest glyph.
    shelf: Rect,
}

impl Atlas {
    pub fn new() -> Self {
        Self::with_side(FIRST_SIDE)
    }

    /// Drops every glyph. The first time, the texture grows too.
    pub fn make_room(&mut self) {
        if self.side < LARGEST_SIDE.into() {
            *self = Self::with_side(LARGEST_SIDE);
        }
        self.clear();
    }

    fn with_side(side: u16) -> Self {
        let mut bytes = vec![0; usize::from(side).pow(2) * 4];
        // The solid texel that all other shapes use.
        bytes[..4].fill(u8::MAX);
        let texture = Texture2D::from_rgba8(side, side, &bytes);
        texture.set_filter(FilterMode::Nearest);
        let mut atlas =
            Self { texture, side: side.into(), glyphs: HashMap::new(), shelf: Rect::default() };
        atlas.clear();
        atlas
    }

    fn clear(&mut self) {
        self.glyphs.clear();
        self.shelf = Rect::new(1.0, 0.0, self.side - 1.0, 1.0);
    }

    /// `None` if there is no room for it.
    pub fn glyph(&mut self, key: GlyphKey) -> Option<Glyph> {
        if let Some(&glyph) = self.glyphs.get(&key) {
            return Some(glyph);
        }
        let Bitmap { width, height, offset, rgba, is_coloured } =
            rasterize(key).unwrap_or_default();
        let image = Image { bytes: rgba, width, height };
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
        Some(*self.glyphs.entry(key).or_insert(Glyph { source, offset, is_coloured }))
    }

    fn reserve(&mut self, width: f32, height: f32) -> Option<Rect> {
        if width > self.shelf.width {
            self.shelf = Rect::new(0.0, self.shelf.bottom(), self.side, 0.0);
        }
        self.shelf.height = self.shelf.height.max(height);
        let fits = width <= self.shelf.width && self.shelf.bottom() <= self.side;
        fits.then(|| Rect { height, ..self.shelf.cut_left(width) })
    }
}
