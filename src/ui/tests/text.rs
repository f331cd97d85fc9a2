//! Shaping and wrapping.

use proptest::prelude::*;

use super::*;
use crate::rules::tests::conformance::seeded;
use crate::ui::text::fonts::has_scanned_system_fonts;

fn english(style: Style) -> Typeface {
    Typeface::new(style, Language::ENGLISH, crate::settings::TextSize::USUAL)
}

fn lines(text: &str, width: f32, height: f32) -> Vec<String> {
    let lines = english(Style::Dos).set(text, 16, width, height);
    assert!(lines.iter().all(|line| line.width <= width), "{lines:?}");
    lines.into_iter().map(|line| line.text.trim().into()).collect()
}

#[test]
fn text_breaks_between_words_and_in_one_only_if_it_must() {
    assert_eq!(lines("one two three\nfour", 64.0, 999.0), ["one two", "three", "four"]);
    assert_eq!(lines("abcdefghij", 64.0, 999.0), ["abcdefgh", "ij"]);
    assert_eq!(lines("one two three four", 64.0, 16.0).len(), 1);
}

#[test]
fn the_system_fonts_are_scanned_only_for_a_missing_glyph() {
    for style in [Style::Smooth, Style::Dos] {
        english(style).set("Misère, 15×15, Привет…", 16, 999.0, 99.0);
    }
    assert!(!has_scanned_system_fonts());
    english(Style::Smooth).set("五目並べ", 16, 999.0, 99.0);
    assert!(has_scanned_system_fonts());
}

#[test]
fn a_name_that_runs_right_to_left_does_not_turn_its_sentence_round() {
    let last_glyph = |text| {
        let glyphs = english(Style::Smooth).set(text, 16, 999.0, 99.0).remove(0).glyphs;
        glyphs.into_iter().max_by_key(|(_, pen)| pen.x as i32).unwrap().0.glyph_id
    };
    assert_eq!(last_glyph("محمد to move"), last_glyph("Fox to move"));
}

#[test]
fn the_pixel_font_is_all_whole_pixels() {
    for size in [16, 32, 48] {
        for (key, _) in english(Style::Dos).set("Wins 42!", size, 999.0, 99.0).remove(0).glyphs {
            let rgba = rasterize(key).unwrap().rgba;
            assert!(rgba.iter().all(|&it| it <= 1 || it >= 254), "{key:?}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn any_text_can_be_set_in_any_room(
        text in "(\\PC|[aאا\\n\\r\\t\u{85}\u{1c}\u{2029}\u{202e} ]){0,24}",
        (width, height) in (0.0..120.0_f32, 0.0..60.0_f32),
    ) {
        let lines = english(Style::Smooth).set(&text, 16, width, height);
        prop_assert!(lines.len() <= 3);
    }
}
