//! The fonts, and the glyphs that they give.
//!
//! The embedded ones set most text. The system's are scanned the first time that a glyph is
//! missing, because that takes about as long as the rest of the start.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use cosmic_text::fontdb::{Database, FaceInfo, Source};
use cosmic_text::{
    Attrs, AttrsList, CacheKeyFlags, Family, FontSystem, ShapeBuffer, ShapeLine, Shaping,
    SwashCache, SwashContent, Weight,
};

use super::fallback::font_system;
use crate::i18n::language::Language;
use crate::i18n::{Words, say};
use crate::ui::layout::geometry::Point;

/// One glyph of one font, at a size and a quarter of a pixel.
pub type GlyphKey = cosmic_text::CacheKey;

/// More than any one page holds.
const SHAPES_KEPT: usize = 400;

/// An embedded font file, and its measurements.
pub struct Font {
    /// A name of our own, so that an installed copy cannot take its place.
    family: &'static str,
    file: &'static [u8],
    weight: Weight,
    /// The size at which one font pixel is one screen pixel, for a font made of them.
    pub native_size: Option<u16>,
    /// The distance between baselines, in ems.
    pub leading: f32,
    /// The height of a capital, in ems.
    pub cap_height: f32,
}

pub static NUNITO: Font = Font {
    family: "Tic-Tac-Toe Nunito",
    file: include_bytes!("../../../assets/fonts/Nunito-Bold.ttf"),
    weight: Weight::BOLD,
    native_size: None,
    leading: 1.25,
    cap_height: 0.713,
};

pub static VGA: Font = Font {
    family: "Tic-Tac-Toe VGA",
    file: include_bytes!("../../../assets/fonts/Px_IBM_VGA8.ttf"),
    weight: Weight::NORMAL,
    native_size: Some(16),
    leading: 1.0,
    cap_height: 0.625,
};

/// Shapes a paragraph, or finds it cached, and hands it to `read` with scratch space for wrapping.
pub fn shape<T>(
    font: &Font,
    language: Language,
    paragraph: &str,
    read: impl FnOnce(&ShapeLine, &mut ShapeBuffer) -> T,
) -> T {
    FONTS.with_borrow_mut(|fonts| {
        fonts.set_language(language);
        let key = (font.family, paragraph.to_owned());
        if !fonts.shapes.contains_key(&key) {
            let shaped = fonts.shape(font, paragraph);
            if fonts.shapes.len() >= SHAPES_KEPT {
                fonts.shapes.clear();
            }
            fonts.shapes.insert(key.clone(), shaped);
        }
        read(&fonts.shapes[&key], &mut fonts.scratch)
    })
}

/// Whether there is a glyph for every letter of a language's messages.
pub fn can_write(language: Language) -> bool {
    FONTS.with_borrow_mut(|fonts| fonts.can_write(language))
}

/// Starts to load a language's fonts, for while the window opens. What it returns waits for them,
/// and gives them to the thread that calls it.
pub fn prepare(language: Language) -> impl FnOnce() {
    let loading = std::thread::spawn(move || {
        let mut fonts = Fonts::embedded();
        fonts.set_language(language);
        fonts.can_write(language);
        // The first message and the first shaping each build tables, which the first frame would wait for.
        fonts.shape(&NUNITO, &say!(Words::english(), "menu"));
        fonts
    });
    move || loading.join().into_iter().for_each(|fonts| FONTS.set(fonts))
}

/// Whether it is in the scripts that the embedded fonts have: Latin and Cyrillic.
pub fn is_embedded(text: &str) -> bool {
    text.chars().all(is_embedded_letter)
}

fn is_embedded_letter(letter: char) -> bool {
    matches!(letter, '\0'..='\u{17f}' | '\u{400}'..='\u{45f}')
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

/// The font database and its caches. They change how soon text is set, never how it looks.
struct Fonts {
    system: FontSystem,
    has_scanned: bool,
    shapes: HashMap<(&'static str, String), ShapeLine>,
    writable: HashMap<Language, bool>,
    scratch: ShapeBuffer,
    rasterizer: SwashCache,
}

thread_local!(static FONTS: RefCell<Fonts> = RefCell::new(Fonts::embedded()));

impl Fonts {
    fn embedded() -> Self {
        let mut database = Database::new();
        for font in [&NUNITO, &VGA] {
            for id in database.load_font_source(Source::Binary(Arc::new(font.file))) {
                let Some(mut face) = database.face(id).cloned() else { continue };
                face.families.iter_mut().for_each(|(name, _)| *name = font.family.into());
                database.remove_face(id);
                database.push_face_info(face);
            }
        }
        Self {
            system: font_system(Language::ENGLISH, database),
            has_scanned: false,
            shapes: HashMap::new(),
            writable: HashMap::from([(Language::ENGLISH, true)]),
            scratch: ShapeBuffer::default(),
            rasterizer: SwashCache::new(),
        }
    }

    /// Chinese, Japanese and Korean draw the same character differently, each with its own font.
    fn set_language(&mut self, language: Language) {
        if self.system.locale() != language.tag() {
            let mut database = std::mem::take(self.system.db_mut());
            // Or the files that each language has used would stay mapped into memory.
            for id in Vec::from_iter(database.faces().map(|face| face.id)) {
                database.make_face_data_unshared(id);
            }
            self.system = font_system(language, database);
            self.shapes.clear();
        }
    }

    fn shape(&mut self, font: &Font, paragraph: &str) -> ShapeLine {
        let attributes = Attrs::new()
            .family(Family::Name(font.family))
            .weight(font.weight)
            .cache_key_flags(CacheKeyFlags::DISABLE_HINTING);
        let attributes = AttrsList::new(&attributes);
        loop {
            let shaped =
                ShapeLine::new(&mut self.system, paragraph, &attributes, Shaping::Advanced, 4);
            if self.has_scanned || has_every_glyph(&shaped) {
                return shaped;
            }
            self.system.db_mut().load_system_fonts();
            promote_semibold(self.system.db_mut());
            self.has_scanned = true;
        }
    }

    fn can_write(&mut self, language: Language) -> bool {
        if let Some(&known) = self.writable.get(&language) {
            return known;
        }
        let messages = language.messages();
        let lines = messages.lines().filter(|line| !line.starts_with('#'));
        let letters =
            lines.flat_map(str::chars).filter(|&it| it.is_alphabetic() && !is_embedded_letter(it));
        let letters = Vec::from_iter(BTreeSet::from_iter(letters));
        // A missing glyph is sought in every font, so it stops at the first few.
        let is_writable = letters
            .chunks(32)
            .all(|it| has_every_glyph(&self.shape(&NUNITO, &String::from_iter(it))));
        *self.writable.entry(language).or_insert(is_writable)
    }
}

fn has_every_glyph(shaped: &ShapeLine) -> bool {
    let words = shaped.spans.iter().flat_map(|span| &span.words);
    words.flat_map(|word| &word.glyphs).all(|glyph| glyph.glyph_id != 0)
}

/// cosmic-text skips a fallback family that lacks the exact weight, and macOS's Chinese font,
/// PingFang, stops at semibold. So the semibold of a family that has no bold counts as its bold.
fn promote_semibold(database: &mut Database) {
    let of_weight = |weight| database.faces().filter(move |face| face.weight == weight);
    let lacks_bold = |face: &&FaceInfo| {
        of_weight(Weight::BOLD).all(|it| it.families.first() != face.families.first())
    };
    for face in Vec::from_iter(of_weight(Weight::SEMIBOLD).filter(lacks_bold).cloned()) {
        database.remove_face(face.id);
        database.push_face_info(FaceInfo { weight: Weight::BOLD, ..face });
    }
}

#[cfg(test)]
pub fn has_scanned_system_fonts() -> bool {
    FONTS.with_borrow(|fonts| fonts.has_scanned)
}

/// From now on this thread is on a system that has no fonts.
#[cfg(test)]
pub fn hide_system_fonts() {
    FONTS.set(Fonts { has_scanned: true, ..Fonts::embedded() });
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_semibold_face_becomes_bold_only_where_its_family_has_none() {
        let template = Fonts::embedded().system.db().faces().next().unwrap().clone();
        let mut database = Database::new();
        for (family, weight) in [("Light", 400), ("Light", 600), ("Full", 600), ("Full", 700)] {
            let families = vec![(family.into(), template.families[0].1)];
            database.push_face_info(FaceInfo {
                families,
                weight: Weight(weight),
                ..template.clone()
            });
        }
        promote_semibold(&mut database);
        let faces = database.faces().map(|it| (it.families[0].0.as_str(), it.weight.0));
        let expected = [("Light", 400), ("Light", 700), ("Full", 600), ("Full", 700)];
        assert_eq!(BTreeSet::from_iter(faces), expected.into());
    }
}
