//! Wrapping text in any script, and finding the size at which it fits.

use std::borrow::Cow;

use cosmic_text::{
    Align, BidiParagraphs, Ellipsize, EllipsizeHeightLimit, Hinting, LayoutLine, Wrap,
};

use crate::i18n::language::{Language, runs_right_to_left};
use crate::settings::TextSize;
use crate::ui::layout::geometry::Point;
use crate::ui::text::fonts::{self, Font, GlyphKey, NUNITO, VGA};
use crate::ui::theme::Style;

/// Larger letters gain nothing from finer placing, and would fill the atlas four times over.
const LARGEST_FINELY_PLACED: u16 = 32;

const LEFT_TO_RIGHT: char = '\u{200e}';
const RIGHT_TO_LEFT: char = '\u{200f}';
const WORD_JOINER: char = '\u{2060}';

/// A font, as it is used for one language.
#[derive(Clone, Copy)]
pub struct Typeface {
    pub font: &'static Font,
    language: Language,
    /// The sizes at which it is set are multiples of this, where there is room.
    step: u16,
    /// The distance between baselines, in ems.
    pub leading: f32,
    /// The room that descenders need under a baseline, in ems.
    pub descent: f32,
}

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
    pub fn new(style: Style, language: Language, text_size: TextSize) -> Self {
        let font = match style {
            Style::Smooth => &NUNITO,
            Style::Dos => &VGA,
        };
        // Other scripts come from the system's fonts, which are taller and have no pixels to keep.
        let (is_own, is_usual) =
            (fonts::is_embedded(language.name()), text_size == TextSize::USUAL);
        // For enlarged text, the exact size matters more than sharp pixels.
        let step = font.native_size.filter(|_| is_own && is_usual).unwrap_or(1);
        let (leading, descent) = match (is_own, language.is_right_to_left()) {
            (true, _) => (font.leading, 0.22),
            (false, false) => (NUNITO.leading, 0.22),
            // Arabic has deep descenders, and marks over its letters.
            (false, true) => (1.55, 0.42),
        };
        Self { font, language, step, leading, descent }
    }

    pub fn is_right_to_left(&self) -> bool {
        self.language.is_right_to_left()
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
        let most = self.lines_in(height, size).max(1);
        let is_cut_short = self.line_count(text, size, width) > most;
        let lines = self.lay_out(text, size, width, Wrap::WordOrGlyph, most).into_iter();
        let line = |(paragraph, line): (Cow<str>, _)| Line {
            is_cut_short,
            ..Line::new(&paragraph, &line, size)
        };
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
        // A single line can do without a few pixels of the space that keeps lines apart.
        let spare = (f32::from(size) * (self.leading - NUNITO.leading)).clamp(0.0, 3.0);
        let has_one = height + 0.5 + spare >= self.line_height(size);
        (((height + 0.5) / self.line_height(size)) as usize).max(has_one.into())
    }

    /// The sizes worth trying, largest first. A pixel font is sharp only at whole multiples, so
    /// it leaves them only when even one is too large.
    fn sizes(&self, wanted: f32) -> impl Iterator<Item = u16> {
        let step = self.step;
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
    ) -> Vec<(Cow<'a, str>, LayoutLine)> {
        let mut all = Vec::new();
        for paragraph in BidiParagraphs::new(text).map(|it| self.with_format_characters(it)) {
            let lines = fonts::shape(self.font, self.language, &paragraph, |shaped, scratch| {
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
            all.extend(lines.into_iter().map(|line| (paragraph.clone(), line)));
        }
        all
    }

    /// Adds the invisible characters that set its direction and forbid line breaks.
    fn with_format_characters<'a>(&self, paragraph: &'a str) -> Cow<'a, str> {
        let is_hangul = |it: char| ('가'..='힣').contains(&it);
        if runs_right_to_left(paragraph) {
            // It would take its direction from its first letter, which may be that of a name.
            let lead = if self.is_right_to_left() { RIGHT_TO_LEFT } else { LEFT_TO_RIGHT };
            format!("{lead}{paragraph}").into()
        } else if paragraph.contains(is_hangul) {
            // Korean has spaces, and would otherwise break between any two syllables.
            let nexts = paragraph.chars().skip(1).map(Some).chain([None]);
            let joined = paragraph.chars().zip(nexts).flat_map(|(it, next)| {
                let joins = !it.is_whitespace() && next.is_some_and(is_hangul);
                [Some(it), joins.then_some(WORD_JOINER)]
            });
            joined.flatten().collect::<String>().into()
        } else {
            paragraph.into()
        }
    }
}

fn widest(lines: &[(Cow<str>, LayoutLine)]) -> f32 {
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
        let text = paragraph
            .get(start..end)
            .unwrap_or_default()
            .replace([LEFT_TO_RIGHT, RIGHT_TO_LEFT, WORD_JOINER], "");
        Self { text, width: line.w, is_cut_short: false, glyphs: glyphs.collect() }
    }
}
