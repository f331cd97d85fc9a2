//! Shaping and wrapping text in any script.
//!
//! The embedded fonts set most of it. The system's are scanned the first time that a glyph is
//! missing, because that takes longer than the rest of the start.

use std::cell::RefCell;
use std::collections::HashMap;
use std::sync::Arc;

use cosmic_text::fontdb::{Database, Source};
use cosmic_text::{
    Align, Attrs, AttrsList, BidiParagraphs, CacheKeyFlags, Ellipsize, EllipsizeHeightLimit,
    Family, FontSystem, Hinting, LayoutLine, ShapeBuffer, ShapeLine, Shaping, SwashCache,
    SwashContent, Weight, Wrap,
};

use super::geometry::Point;
use super::theme::Style;

/// One glyph of one font, at a size and a quarter of a pixel.
pub type GlyphKey = cosmic_text::CacheKey;

/// More than any one page holds.
const SHAPES_KEPT: usize = 400;
/// Larger letters gain nothing from finer placing, and would fill the atlas four times over.
const LARGEST_FINELY_PLACED: u16 = 32;

/// Hebrew is the first script that runs right to left.
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';
const LEFT_TO_RIGHT: &str = "\u{200e}";

pub struct Typeface {
    family: &'static str,
    weight: Weight,
    /// The size at which one font pixel is one screen pixel, for a font made of them.
    native_size: Option<u16>,
    /// The distance between baselines, in ems.
    leading: f32,
    /// The height of a capital, in ems.
    pub cap_height: f32,
}

const NUNITO: Typeface = Typeface {
    family: "Tic-Tac-Toe Nunito",
    weight: Weight::BOLD,
    native_size: None,
    leading: 1.25,
    cap_height: 0.713,
};

const VGA: Typeface = Typeface {
    family: "Tic-Tac-Toe VGA",
    weight: Weight::NORMAL,
    native_size: Some(16),
    leading: 1.0,
    cap_height: 0.625,
};

/// One line of set text.
#[derive(Clone, Debug, PartialEq)]
pub struct Line {
    pub text: String,
    pub width: f32,
    /// Whether the text that it is a line of had to end in an ellipsis.
    pub is_cut_short: bool,
    /// Each with its pen's distance from the left end of the baseline, in whole pixels.
    pub glyphs: Vec<(GlyphKey, Point)>,
}

impl Typeface {
    pub fn of(style: Style) -> &'static Self {
        match style {
            Style::Smooth => &NUNITO,
            Style::Dos => &VGA,
        }
    }

    pub fn line_height(&self, size: u16) -> f32 {
        (f32::from(size) * self.leading).round()
    }

    /// The size nearest to `wanted` at which it is sharp.
    pub fn size(&self, wanted: f32) -> u16 {
        self.sizes(wanted).next().unwrap_or(1)
    }

    /// The width of its longest line, unwrapped, at the sharp size nearest to `wanted`.
    pub fn natural_width(&self, text: &str, wanted: f32) -> f32 {
        widest(&self.lay_out(text, self.size(wanted), f32::INFINITY, Wrap::None, usize::MAX)).ceil()
    }

    pub fn line_count(&self, text: &str, size: u16, width: f32) -> usize {
        self.lay_out(text, size, width, Wrap::WordOrGlyph, usize::MAX).len()
    }

    /// The largest size, from about `wanted` down to `least`, at which the text fits unbroken.
    pub fn fit(&self, text: &str, wanted: f32, least: u16, width: f32, height: f32) -> u16 {
        let fits = |&size: &u16| {
            let lines = self.lay_out(text, size, width, Wrap::Word, usize::MAX);
            widest(&lines) <= width && lines.len() <= self.lines_in(height, size)
        };
        self.sizes(wanted).take_while(|&size| size > least).find(fits).unwrap_or(least.max(1))
    }

    /// Wraps between words, and inside one only if it is wider than a line. What there is no
    /// height for gives way to an ellipsis.
    pub fn set(&self, text: &str, size: u16, width: f32, height: f32) -> Vec<Line> {
        // A sentence takes its direction from its first letter, which may be that of a name.
        let lead =
            if text.chars().any(|it| it >= FIRST_RIGHT_TO_LEFT) { LEFT_TO_RIGHT } else { "" };
        let (text, most) = (&format!("{lead}{text}"), self.lines_in(height, size).max(1));
        let lines = self.lay_out(text, size, width, Wrap::WordOrGlyph, most).into_iter();
        let is_cut_short = self.line_count(text, size, width) > most;
        let line = |(paragraph, line)| Line { is_cut_short, ..Line::new(paragraph, &line, size) };
        lines.take(most).map(line).collect()
    }

    /// The least width that takes no more lines, so that no word is left on its own.
    pub fn even_width(&self, text: &str, size: u16, width: f32) -> f32 {
        let count = self.line_count(text, size, width);
        let is_as_good = |&narrower: &f32| {
            let lines = self.lay_out(text, size, narrower, Wrap::Word, usize::MAX);
            lines.len() == count && widest(&lines) <= narrower
        };
        let mut widths = (5..10_u8).map(|tenths| width * f32::from(tenths) / 10.0);
        if count > text.lines().count() { widths.find(is_as_good).unwrap_or(width) } else { width }
    }

    fn lines_in(&self, height: f32, size: u16) -> usize {
        ((height + 0.5) / self.line_height(size)) as usize
    }

    /// The sizes worth trying, largest first. A pixel font is sharp only at whole multiples, so
    /// it leaves them only when even one is too large.
    fn sizes(&self, wanted: f32) -> impl Iterator<Item = u16> {
        let step = self.native_size.unwrap_or(1);
        let multiples = (wanted / f32::from(step) + 0.5).max(1.0) as u16;
        (1..=multiples).rev().map(move |n| n.saturating_mul(step)).chain((1..step).rev())
    }

    /// Each line, with the paragraph that it comes from.
    fn lay_out<'a>(
        &self,
        text: &'a str,
        size: u16,
        width: f32,
        wrap: Wrap,
        most_lines: usize,
    ) -> Vec<(&'a str, LayoutLine)> {
        let mut all = Vec::new();
        for paragraph in BidiParagraphs::new(text) {
            let lines = FONTS.with_borrow_mut(|fonts| {
                let (shaped, scratch) = fonts.shape(self, paragraph);
                let mut lay_out = |ellipsize| {
                    let mut lines = Vec::new();
                    shaped.layout_to_buffer(
                        scratch,
                        size.into(),
                        width.is_finite().then_some(width),
                        wrap,
                        ellipsize,
                        Some(Align::Left),
                        &mut lines,
                        None,
                        Hinting::Disabled,
                    );
                    lines
                };
                let (whole, room) =
                    (lay_out(Ellipsize::None), most_lines.saturating_sub(all.len()));
                if whole.len() <= room {
                    return whole;
                }
                lay_out(Ellipsize::End(EllipsizeHeightLimit::Lines(room.max(1))))
            });
            all.extend(lines.into_iter().map(|line| (paragraph, line)));
        }
        all
    }
}

fn widest(lines: &[(&str, LayoutLine)]) -> f32 {
    lines.iter().map(|(_, line)| line.w).fold(0.0, f32::max)
}

impl Line {
    fn new(paragraph: &str, line: &LayoutLine, size: u16) -> Self {
        let left = line.glyphs.iter().map(|glyph| glyph.x).fold(f32::INFINITY, f32::min);
        let glyphs = line.glyphs.iter().map(|glyph| {
            let x = glyph.x - left;
            let snap = if size > LARGEST_FINELY_PLACED { x.round() - x } else { 0.0 };
            let placed = glyph.physical((snap - left, 0.0), 1.0);
            (placed.cache_key, Point::new(placed.x as f32, placed.y as f32))
        });
        let start = line.glyphs.iter().map(|glyph| glyph.start).min().unwrap_or(0);
        let end = line.glyphs.iter().map(|glyph| glyph.end).max().unwrap_or(0);
        let text = paragraph.get(start..end).unwrap_or_default().replace(LEFT_TO_RIGHT, "");
        Self { text, width: line.w, is_cut_short: false, glyphs: glyphs.collect() }
    }
}

/// A glyph's pixels.
#[derive(Default)]
pub struct Bitmap {
    pub width: u16,
    pub height: u16,
    /// From the pen to its top left.
    pub offset: Point,
    /// White, unless it has colours of its own, as an emoji does.
    pub rgba: Vec<u8>,
    pub is_coloured: bool,
}

pub fn rasterize(key: GlyphKey) -> Option<Bitmap> {
    let image =
        FONTS.with_borrow_mut(|it| it.rasterizer.get_image_uncached(&mut it.system, key))?;
    let is_coloured = image.content != SwashContent::Mask;
    let white = |&coverage: &u8| [u8::MAX, u8::MAX, u8::MAX, coverage];
    Some(Bitmap {
        width: image.placement.width.try_into().ok()?,
        height: image.placement.height.try_into().ok()?,
        offset: Point::new(image.placement.left as f32, -image.placement.top as f32),
        rgba: if is_coloured { image.data } else { image.data.iter().flat_map(white).collect() },
        is_coloured,
    })
}

/// Only caches: what they hold changes how soon text is set, never how it looks.
struct Fonts {
    system: FontSystem,
    has_scanned: bool,
    shapes: HashMap<(&'static str, String), ShapeLine>,
    scratch: ShapeBuffer,
    rasterizer: SwashCache,
}

thread_local!(static FONTS: RefCell<Fonts> = RefCell::new(Fonts::embedded()));

impl Fonts {
    fn embedded() -> Self {
        let mut database = Database::new();
        let files: [(_, &[u8]); 2] = [
            (NUNITO.family, include_bytes!("../../assets/fonts/Nunito-Bold.ttf")),
            (VGA.family, include_bytes!("../../assets/fonts/Px_IBM_VGA8.ttf")),
        ];
        for (family, bytes) in files {
            // Under a name of our own, so that an installed copy cannot take its place.
            for id in database.load_font_source(Source::Binary(Arc::new(bytes))) {
                let Some(mut face) = database.face(id).cloned() else { continue };
                face.families.iter_mut().for_each(|(name, _)| *name = family.into());
                database.remove_face(id);
                database.push_face_info(face);
            }
        }
        Self {
            system: FontSystem::new_with_locale_and_db("en".into(), database),
            has_scanned: false,
            shapes: HashMap::new(),
            scratch: ShapeBuffer::default(),
            rasterizer: SwashCache::new(),
        }
    }

    fn shape(&mut self, face: &Typeface, paragraph: &str) -> (&ShapeLine, &mut ShapeBuffer) {
        if self.shapes.len() >= SHAPES_KEPT {
            self.shapes.clear();
        }
        let shaped = self.shapes.entry((face.family, paragraph.into())).or_insert_with(|| {
            let attributes = Attrs::new()
                .family(Family::Name(face.family))
                .weight(face.weight)
                .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
            let attributes = AttrsList::new(&attributes);
            loop {
                let shaped =
                    ShapeLine::new(&mut self.system, paragraph, &attributes, Shaping::Advanced, 4);
                let words = shaped.spans.iter().flat_map(|span| &span.words);
                if self.has_scanned || words.flat_map(|it| &it.glyphs).all(|it| it.glyph_id != 0) {
                    return shaped;
                }
                self.system.db_mut().load_system_fonts();
                self.has_scanned = true;
            }
        });
        (shaped, &mut self.scratch)
    }
}

#[cfg(test)]
pub fn has_scanned_system_fonts() -> bool {
    FONTS.with_borrow(|fonts| fonts.has_scanned)
}
