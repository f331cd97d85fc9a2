//! No text is clipped: on any screen, in any language, at any size of window or of text.

use std::collections::HashMap;

use super::looks::screens;
use super::*;
use crate::learn::{Course, Topic};
use crate::settings::{TextSize, Theme};
use crate::ui::page::Node;
use crate::ui::screen::Screen;
use crate::ui::text::fonts::{can_write, has_scanned_system_fonts, is_embedded};

/// Width, height and DPI scale.
type Size = (f32, f32, f32);

const SIZES: [Size; 12] = [
    (320.0, 400.0, 1.0),
    (520.0, 700.0, 1.0),
    (1366.0, 768.0, 1.0),
    (700.0, 400.0, 1.0),
    (320.0, 1000.0, 1.0),
    (400.0, 400.0, 1.0),
    (560.0, 400.0, 1.0),
    (850.0, 1150.0, 1.0),
    (780.0, 1050.0, 1.5),
    (640.0, 800.0, 2.0),
    (2160.0, 3840.0, 2.0),
    (3840.0, 2160.0, 1.0),
];

/// The other themes are Light in other colours.
const THEMES: [Theme; 2] = [Theme::Light, Theme::Turbo];

/// Looks at the pixels of the glyphs that a scene would paint.
#[derive(Default)]
struct Inspector {
    inks: HashMap<GlyphKey, Rect>,
    faults: Vec<String>,
}

impl Inspector {
    fn inspect_at(&mut self, player: &mut Player, sizes: &[Size], text_size: TextSize) {
        player.app.context_mut().settings.text_size = text_size;
        for (theme, &(width, height, dpi)) in
            THEMES.iter().flat_map(|it| sizes.iter().map(move |size| (it, size)))
        {
            player.app.context_mut().settings.theme = *theme;
            player.send(Event::Resized(Viewport { width, height, dpi }));
            self.inspect(player);
        }
    }

    fn inspect(&mut self, player: &Player) {
        let Context { viewport, ref settings, words, .. } = *player.context();
        let (texts, page) = (self.uncovered_texts(&player.scene(), viewport), player.app.page());
        let is_in_view = |node: &&Node| {
            !node.scrolls || page.scroll.is_some_and(|it| encloses(it.view, node.rect))
        };
        for (index, (Text { line, size, .. }, inks)) in texts.iter().enumerate() {
            let any = |test: &dyn Fn(Rect) -> bool| inks.iter().copied().any(test);
            let whole = inks.iter().copied().reduce(union).unwrap_or_default();
            let is_astride = |it: &Node| overlap(whole, it.rect) && !encloses(it.rect, whole);
            let mut earlier = texts[..index].iter().flat_map(|(_, inks)| inks);
            let checks = [
                ("clipped", !encloses(viewport.rect(), whole)),
                ("cut short", line.is_cut_short),
                ("too small", f32::from(*size) < 8.0 * viewport.dpi),
                ("no glyph", line.glyphs.iter().any(|(key, _)| key.glyph_id == 0)),
                ("overlaps", earlier.any(|&it| overlap(whole, it) && any(&|ink| overlap(ink, it)))),
                ("astride", page.controls().filter(is_in_view).any(is_astride)),
            ];
            for (fault, _) in checks.iter().filter(|it| it.1) {
                let (Viewport { width, height, .. }, percent) =
                    (viewport, settings.text_size.percent());
                self.faults.push(format!(
                    "{fault}: {:?} at {size} in {:?}, {:?}, {percent}%, {width}×{height}",
                    line.text, words.0, settings.theme
                ));
            }
        }
    }

    /// Each text with the box of each glyph, but for those under a title or a footer.
    fn uncovered_texts(&mut self, scene: &Scene, viewport: Viewport) -> Vec<(Text, Vec<Rect>)> {
        let mut texts: Vec<(Text, Vec<Rect>)> = Vec::new();
        for primitive in &scene.primitives {
            match primitive {
                Primitive::Text(text) => texts.push((text.clone(), self.inks(text))),
                Primitive::Fill { rect, .. } if rect.width == viewport.width => {
                    let is_clear = |ink: &Rect| match rect.y == 0.0 {
                        true => ink.y >= rect.bottom(),
                        false => ink.bottom() <= rect.y,
                    };
                    texts.retain(|(_, inks)| inks.iter().all(is_clear));
                }
                _ => {}
            }
        }
        texts
    }

    /// Without the outermost pixel, which is only a soft edge.
    fn inks(&mut self, text: &Text) -> Vec<Rect> {
        let inks = text.line.glyphs.iter().map(|&(key, pen)| {
            let ink = self.inks.entry(key).or_insert_with(|| {
                let Bitmap { width, height, offset, .. } = rasterize(key).unwrap_or_default();
                Rect::new(offset.x, offset.y, width.into(), height.into()).inset(1.0)
            });
            ink.shifted(text.origin + pen)
        });
        inks.filter(|it| it.width > 0.0 && it.height > 0.0).collect()
    }

    #[track_caller]
    fn assert_no_fault(mut self) {
        self.faults.sort();
        self.faults.dedup();
        assert!(self.faults.is_empty(), "{}", self.faults.join("\n"));
    }
}

fn union(one: Rect, other: Rect) -> Rect {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    Rect::new(x, y, one.right().max(other.right()) - x, one.bottom().max(other.bottom()) - y)
}

fn overlap(one: Rect, other: Rect) -> bool {
    one.x < other.right()
        && other.x < one.right()
        && one.y < other.bottom()
        && other.y < one.bottom()
}

fn encloses(outer: Rect, inner: Rect) -> bool {
    outer.inset(-1.0).contains(inner.at(0.0, 0.0)) && outer.inset(-1.0).contains(inner.at(1.0, 1.0))
}

/// Every screen, and every step of every lesson, in the smallest, the usual and a wide window.
fn assert_fits_in(languages: impl Iterator<Item = Language>) {
    let (mut inspector, mut screens) = (Inspector::default(), screens());
    let languages: Vec<_> = languages.collect();
    for &language in &languages {
        assert!(can_write(language), "no font has the letters of {language:?}");
        for player in &mut screens {
            player.app.context_mut().choose_language(Some(language));
            inspector.inspect_at(player, &SIZES[..3], TextSize::USUAL);
            inspector.inspect_at(player, &SIZES[..3], TextSize::LARGEST);
        }
    }
    // Solving a step takes searches, so each is solved once for all the languages.
    let mut learner = Player::new();
    for lesson in Course::ALL.into_iter().flat_map(Course::lessons) {
        learner.app.push(Screen::Exercise(Topic::Lesson(lesson)));
        for step in 1..=lesson.steps() {
            for &language in &languages {
                learner.app.context_mut().choose_language(Some(language));
                inspector.inspect_at(&mut learner, &SIZES[..1], TextSize::LARGEST);
            }
            if step < lesson.steps() {
                learner.follow_hints().use_control("next", 0);
            }
        }
    }
    inspector.assert_no_fault();
}

#[test]
fn english_fits_every_size_of_window_and_of_text_with_the_embedded_fonts_alone() {
    let mut inspector = Inspector::default();
    for mut player in screens() {
        inspector.inspect_at(&mut player, &SIZES, TextSize::USUAL);
        inspector.inspect_at(&mut player, &SIZES, TextSize::LARGEST);
        for percent in [125, 150, 175] {
            inspector.inspect_at(&mut player, &SIZES[..4], TextSize::new(percent).unwrap());
        }
    }
    inspector.assert_no_fault();
    assert!(!has_scanned_system_fonts());
}

#[test]
fn latin_and_cyrillic_fit_with_the_embedded_fonts_alone() {
    assert_fits_in(Language::all().filter(|it| is_embedded(it.name())));
    assert!(!has_scanned_system_fonts());
}

#[test]
#[ignore = "needs the Noto fonts: fonts-noto-core and fonts-noto-cjk on Debian"]
fn the_other_scripts_fit() {
    assert_fits_in(Language::all().filter(|it| !is_embedded(it.name())));
    let (mut inspector, mut player) = (Inspector::default(), Player::new());
    player.keys("s Tab Enter").sees("日本語").sees("العربية");
    for language in Language::all() {
        player.app.context_mut().choose_language(Some(language));
        inspector.inspect_at(&mut player, &SIZES[..3], TextSize::USUAL);
        inspector.inspect_at(&mut player, &SIZES[..3], TextSize::LARGEST);
    }
    inspector.assert_no_fault();
}
