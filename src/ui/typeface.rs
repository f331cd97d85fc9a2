//! The embedded fonts, and fitting text to a box with them.

use std::sync::LazyLock;

use fontdue::{Font, FontSettings, Metrics};

use super::Style;

pub struct Typeface {
    font: Font,
    /// The size at which one font pixel is one screen pixel, for a font made of them.
    native_size: Option<u16>,
    /// The distance between baselines, in ems.
    leading: f32,
    /// The height of a capital, in ems.
    pub cap_height: f32,
}

static NUNITO: LazyLock<Typeface> = LazyLock::new(|| Typeface {
    font: load(include_bytes!("../../assets/fonts/Nunito-Bold.ttf")),
    native_size: None,
    leading: 1.25,
    cap_height: 0.713,
});

static VGA: LazyLock<Typeface> = LazyLock::new(|| Typeface {
    font: load(include_bytes!("../../assets/fonts/Px_IBM_VGA8.ttf")),
    native_size: Some(16),
    leading: 1.0,
    cap_height: 0.625,
});

fn load(bytes: &[u8]) -> Font {
    let settings = FontSettings { load_substitutions: false, ..FontSettings::default() };
    Font::from_bytes(bytes, settings).expect("the embedded fonts are sound")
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

    /// Each character with its distance from the start of the line.
    pub fn pen_positions(&self, text: &str, size: u16) -> impl Iterator<Item = (char, f32)> {
        let size = f32::from(size);
        text.chars().scan((0.0, ' '), move |(pen, previous), letter| {
            let start = *pen + self.font.horizontal_kern(*previous, letter, size).unwrap_or(0.0);
            (*pen, *previous) = (start + self.font.metrics(letter, size).advance_width, letter);
            Some((letter, start))
        })
    }

    pub fn width(&self, text: &str, size: u16) -> f32 {
        let end = |(letter, start)| start + self.font.metrics(letter, size.into()).advance_width;
        self.pen_positions(text, size).last().map_or(0.0, end)
    }

    /// A glyph's coverage, a byte for each third of a pixel's width.
    pub fn rasterize(&self, letter: char, size: u16) -> (Metrics, Vec<u8>) {
        self.font.rasterize_subpixel(letter, size.into())
    }

    #[cfg(test)]
    pub fn has(&self, letter: char) -> bool {
        self.font.has_glyph(letter)
    }

    /// The largest size, up to about `wanted`, at which the text fits when wrapped.
    pub fn fit(&self, text: &str, wanted: f32, width: f32, height: f32) -> u16 {
        let words_fit = |size| {
            text.split_whitespace().all(|word| is_path(word) || self.width(word, size) <= width)
        };
        let lines_fit = |size| {
            self.wrap(text, size, width).len() as f32 * self.line_height(size) <= height + 0.5
        };
        self.sizes(wanted).find(|&size| words_fit(size) && lines_fit(size)).unwrap_or(1)
    }

    /// Breaks at spaces, and inside a word only if it is wider than a line.
    pub fn wrap<'a>(&self, text: &'a str, size: u16, width: f32) -> Vec<&'a str> {
        let mut lines = Vec::new();
        for mut rest in text.lines() {
            while self.width(rest, size) > width && rest.chars().nth(1).is_some() {
                // A character fits if the one after it starts within the line.
                let starts = rest.char_indices().zip(self.pen_positions(rest, size)).skip(1);
                let within =
                    starts.enumerate().take_while(|(n, (_, (_, x)))| *n == 0 || *x <= width);
                let most = within.last().map_or(rest.len(), |(_, ((index, _), _))| index);
                let end = if rest[most..].starts_with(' ') {
                    Some(most)
                } else {
                    rest[..most].rfind(' ')
                };
                let (line, after) = rest.split_at(end.filter(|&end| end > 0).unwrap_or(most));
                lines.push(line);
                rest = after.trim_start();
            }
            lines.push(rest);
        }
        lines
    }

    /// The same number of lines, about equally long, so that no word is left on its own.
    pub fn wrap_evenly<'a>(&self, text: &'a str, size: u16, width: f32) -> Vec<&'a str> {
        let full = self.wrap(text, size, width);
        if full.len() == text.lines().count() {
            return full;
        }
        let as_good =
            |lines: &Vec<_>| lines.len() == full.len() && lines.join(" ") == full.join(" ");
        let mut narrower =
            (5..10_u8).map(|tenths| self.wrap(text, size, width * f32::from(tenths) / 10.0));
        narrower.find(as_good).unwrap_or(full)
    }

    /// The sizes worth trying, largest first. A pixel font is sharp only at whole multiples, so
    /// it leaves them only when even one is too large.
    fn sizes(&self, wanted: f32) -> impl Iterator<Item = u16> {
        let step = self.native_size.unwrap_or(1);
        let multiples = (wanted / f32::from(step) + 0.4).max(1.0) as u16;
        (1..=multiples).rev().map(move |n| n * step).chain((1..step).rev())
    }
}

fn is_path(word: &str) -> bool {
    word.contains(['/', '\\'])
}
