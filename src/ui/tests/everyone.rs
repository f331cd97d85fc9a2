//! Languages, the size of text, and the desktop's look.

use super::*;
use crate::settings::{Settings, TextSize, Theme};
use crate::ui::text::fonts::hide_system_fonts;
use crate::ui::theme::Palette;

fn language(tag: &str) -> Language {
    Language::from_tag(tag).unwrap()
}

fn on_a_system_in(tag: &str, settings: Settings) -> Player {
    Player::launch(Saved { settings, ..Saved::default() }, "", language(tag), None)
}

#[test]
fn the_language_is_the_systems_until_one_is_chosen() {
    // The arrows skip a language that has no font.
    hide_system_fonts();
    let mut player = on_a_system_in("de", Settings::default());
    player.sees("Spieler 1").keys("s Tab Enter").click("Español").sees("Idioma");
    assert_eq!(player.stored().settings.language, Some(language("es")));
    player.keys("Esc Esc").sees("Jugador 1");

    let mut player = on_a_system_in("de", player.stored().settings);
    player.sees("Jugador 1").keys("s Tab Enter Tab Up Up Left Enter Esc Esc").sees("Spieler 1");
    assert_eq!(player.stored().settings.language, None);
}

#[test]
fn a_language_with_no_font_gives_way_to_english_and_the_list_says_why() {
    hide_system_fonts();
    let mut player = on_a_system_in("ja", Settings::default());
    player.sees("X to move").keys("s Tab Enter").sees("Japanese: no font").sees("install a font");
    player.click("Japanese: no font").sees("Русский");
    assert_eq!(player.context().settings.language, None);
    assert!(player.texts().iter().flat_map(|it| &it.line.glyphs).all(|it| it.0.glyph_id != 0));

    // The choice is kept for when there is a font.
    let mut player = Player::with("--language hi");
    assert_eq!(player.sees("X to move").stored().settings.language, Some(language("hi")));
}

#[test]
fn trouble_with_saving_is_told_in_the_language_of_the_moment() {
    let mut player = Player::new();
    player.send(Event::Store(StoreEvent::NotSaving(StoreError::NoHome)));
    player.sees("no home folder").keys("s Tab Enter").click("Français").keys("Esc");
    assert!(!player.reads().contains("folder") && player.reads().contains("dossier"));
}

#[test]
fn the_log_is_the_same_in_any_language() {
    let log = |flags| Player::with(flags).keys("1 4 2 5 3").log.clone();
    assert_eq!(log("--language ru"), log(""));
    assert_eq!(log("").len(), 6);
}

#[test]
#[ignore = "needs the Noto fonts: fonts-noto-core and fonts-noto-cjk on Debian"]
fn arabic_mirrors_all_but_the_board() {
    let (mut arabic, english) = (Player::with("--language ar"), Player::new());
    assert_eq!(arabic.control("undo"), english.control("new-game"));
    assert_eq!(arabic.control("cell"), english.control("cell"));
    arabic.click_at(english.cell("1").centre()).keys("Right Right Enter");
    assert_eq!(arabic.moves(), "1 6");

    let place = |it: &mut Player| it.keys("s Tab Enter").control("language");
    assert_eq!(place(&mut arabic), place(&mut Player::new()));

    // A sentence that starts with a mark starts at the right all the same.
    let typeface = arabic.app.page().typeface;
    let [sentence, mark] = ["X يلعب", "X"].map(|it| typeface.set(it, 16, 999.0, 99.0).remove(0));
    let x = sentence.glyphs.iter().find(|(key, _)| key.glyph_id == mark.glyphs[0].0.glyph_id);
    assert!(x.unwrap().1.x > sentence.width / 2.0, "{sentence:?}");
}

#[test]
#[ignore = "needs the Noto fonts: fonts-noto-core and fonts-noto-cjk on Debian"]
fn each_of_the_east_asian_languages_has_its_own_forms_and_korean_breaks_at_spaces() {
    let set = |tag, text, width| {
        Typeface::new(Style::Smooth, language(tag), TextSize::USUAL).set(text, 16, width, 999.0)
    };
    let glyph = |tag| set(tag, "直", 99.0)[0].glyphs[0].0.glyph_id;
    assert_ne!(glyph("ja"), glyph("zh-Hans"));
    let lines = set("ko", "가나다 라마바", 90.0).into_iter().map(|it| it.text.trim().to_owned());
    assert_eq!(lines.collect::<Vec<_>>(), ["가나다", "라마바"]);
}

#[test]
fn text_doubles_by_keys_or_by_mouse_and_the_size_is_saved() {
    let sizes = |player: &Player| {
        let size = |start| player.texts().into_iter().find(|it| it.line.text.starts_with(start));
        ["Three in a row", "Undo"].map(|it| size(it).unwrap().size)
    };
    let mut player = Player::with("--moves 5");
    let usual = sizes(&player);
    player.keys("ctrl+= ctrl+= ctrl+= ctrl+= ctrl+=");
    assert_eq!(sizes(&player), usual.map(|it| 2 * it));
    assert_eq!(player.stored().settings.text_size, TextSize::LARGEST);
    assert_eq!(player.click_cells("1").moves(), "5 1");
    player.keys("ctrl+- s").sees("175%").click_control("smaller").sees("150%");
    player.keys("ctrl+0 ctrl+-").sees("100%").keys("Esc u");
    assert_eq!(sizes(&player), usual);
}

#[test]
fn large_text_does_not_move_the_board_or_the_stepper_that_enlarges_it() {
    let mut player = Player::with("--language de --mode vanishing");
    player.send(Event::Resized(Viewport { width: 1200.0, height: 700.0, dpi: 1.0 }));
    let plus = player.keys("s").control("larger").centre();
    (0..4).for_each(|_| _ = player.wait(100).click_at(plus));
    assert_eq!(player.context().settings.text_size, TextSize::LARGEST);

    player.keys("Esc").send(Event::Resized(USUAL));
    let grid = player.grid();
    for key in ["1", "2", "h", "2", "/"] {
        assert_eq!(player.keys(key).think().grid(), grid, "after {key}");
    }
}

#[test]
fn a_move_can_be_typed_on_a_layout_with_no_latin_letters() {
    let mut player = Player::with("--mode gomoku");
    let (key, text) = (Key::Typed('h'), Some('р'));
    player.keys("/").send(Event::Key(Keystroke { key, text, ..keystroke("h") }));
    assert_eq!(player.keys("8 Enter").moves(), "h8");
}

#[test]
fn a_new_player_has_the_desktops_look_and_a_chosen_theme_stays() {
    let background = |flags, is_dark| {
        let mut player = Player::with(flags);
        player.send(Event::DarkDesktop(is_dark));
        player.scene().background
    };
    let [light, dark] = [Theme::Light, Theme::Dark].map(|it| Palette::of(it, false).background);
    assert_eq!([background("", false), background("", true)], [light, dark]);
    assert_eq!(background("--theme light", true), light);
    assert_eq!(background("--theme dark", false), dark);
}
