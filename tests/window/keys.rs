//! Digits and shortcuts on keyboards from around the world. Keys are pressed by their codes.

use crate::desktop::*;

const CTRL: u8 = 37;
const SHIFT: u8 = 50;
const ALT: u8 = 64;
const CAPS_LOCK: u8 = 66;
const ALT_GR: u8 = 108;
const SUPER: u8 = 133;
const N: u8 = 57;

/// The codes of the keys that stand for U, Z and Q.
type Letters = [u8; 3];
const QWERTY: Letters = [30, 52, 24];
const QWERTZ: Letters = [30, 29, 24];
const AZERTY: Letters = [30, 25, 38];

const fn digit(number: u8) -> [u8; 1] {
    [9 + number]
}

/// Plays every digit, takes two moves back, plays on and quits, in the last of these layouts.
fn play_on(desktop: &Desktop, layouts: &str, [u, z, q]: Letters) {
    println!("{layouts}");
    desktop.run(&format!("setxkbmap -layout '{layouts}' -option grp:caps_toggle"));
    let game = desktop.launch("--first x");
    wait_until("the last layout", || {
        desktop.chord(&[CAPS_LOCK]);
        desktop.layout_in_use() == layouts.matches(',').count()
    });
    [1, 2, 3, 4, 5, 7, 6, 8, 9].into_iter().for_each(|number| desktop.chord(&digit(number)));
    for chord in [&[u][..], &[CTRL, z], &digit(9), &digit(8)] {
        desktop.chord(chord);
    }
    game.logs("X 1, O 2, X 3, O 4, X 5, O 7, X 6, O 8, X 9, X wins, O 9, X 8, draw");
    desktop.chord(&[CTRL, q]);
    game.exits_cleanly();
}

#[test]
#[ignore = "needs Xvfb"]
fn latin_layouts_go_by_their_labels() {
    let desktop = Desktop::new();
    for (layout, letters) in [
        ("us", QWERTY),
        ("lt", QWERTY),
        ("vn", QWERTY),
        ("de", QWERTZ),
        ("cz", QWERTZ),
        ("fr", AZERTY),
        ("tr(f)", [38, 57, 34]),
        ("us(dvorak)", [41, 61, 53]),
    ] {
        play_on(&desktop, layout, letters);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn other_scripts_go_by_place() {
    let desktop = Desktop::new();
    for layouts in ["gr", "il", "ru", "rs", "ara", "ir", "th", "in", "am"] {
        play_on(&desktop, layouts, QWERTY);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_later_layout_works_like_a_first() {
    let desktop = Desktop::new();
    for layouts in ["us,gr", "us,il", "ru,us", "us,ru,il"] {
        play_on(&desktop, layouts, QWERTY);
    }
    play_on(&desktop, "us,cz", QWERTZ);
    // With Ctrl, X11 itself falls back on a Latin layout if there is one.
    play_on(&desktop, "fr,ara", AZERTY);
}

#[test]
#[ignore = "needs Xvfb"]
fn other_chords_and_signs_do_nothing() {
    let desktop = Desktop::new();
    let game = desktop.launch("--moves 5");
    for modifier in [SUPER, ALT] {
        desktop.chord(&[modifier, N]);
        desktop.chord(&[modifier, digit(4)[0]]);
    }
    desktop.chord(&[SHIFT, digit(4)[0]]);
    desktop.chord(&digit(1));
    game.logs("O 1");
    // Polish ń.
    desktop.run("setxkbmap pl");
    desktop.chord(&[ALT_GR, N]);
    desktop.chord(&digit(2));
    game.logs("O 1, X 2");
    // Dvorak's apostrophe and semicolon, where others have Q and Z.
    desktop.run("setxkbmap 'us(dvorak)'");
    for chord in [&[CTRL, QWERTY[2]][..], &[CTRL, QWERTY[1]], &digit(3)] {
        desktop.chord(chord);
    }
    game.logs("O 1, X 2, O 3");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_key_let_go_over_another_window_works_again() {
    let desktop = Desktop::new();
    let game = desktop.launch("--mode ultimate --moves 15");
    desktop.run("xdotool keydown 5");
    game.logs("O 55");
    desktop.run(&format!("xdotool windowminimize --sync {}", game.window));
    wait_until("the focus to go", || !game.has_focus());
    game.comes_to_rest();
    desktop.run(&format!("xdotool keyup 5 windowactivate {}", game.window));
    wait_until("the focus to return", || game.has_focus());
    desktop.keys("u 5");
    game.logs("O 55, O 55");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_name_can_be_typed_with_dead_keys() {
    const TAB: u8 = 23;
    const ENTER: u8 = 36;
    let desktop = Desktop::new();
    desktop.run("setxkbmap es");
    let game = desktop.launch("");
    let (acute, diaeresis, e, u) = (&[48][..], &[SHIFT, 48][..], &[26][..], &[30][..]);
    for chord in
        [&[TAB][..], &[ENTER], acute, &[SHIFT, 38], e, diaeresis, u, &[SHIFT, 26], &[ENTER]]
    {
        desktop.chord(chord);
        game.comes_to_rest();
    }
    wait_until("the name", || {
        desktop.saved("SELECT name FROM players").is_some_and(|it| it == "ÁeüE")
    });
}
