//! The presses are those that miniquad's source gives. `tests/window` has real layouts on X11.

use KeyCode::*;
use System::*;

use super::*;

/// The key, with `^` before it for a shortcut, and then its text.
fn read(system: System, held: &str, code: KeyCode, typed: &str) -> Option<String> {
    let [shift, ctrl, alt, logo, right_alt] =
        ["shift", "ctrl", "alt", "logo", "gr"].map(|it| held.contains(it));
    let modifiers = KeyMods { shift, ctrl, alt, logo };
    let press = Press { code, typed: typed.chars().next(), modifiers, right_alt, repeat: false };
    let Keystroke { key, text, control, .. } = press.keystroke(system, press.place_by_code())?;
    let key = if let Key::Typed(typed) = key { typed.into() } else { format!("{key:?}") };
    Some(format!("{}{key}{}", if control { "^" } else { "" }, String::from_iter(text)))
}

#[test]
fn a_key_goes_by_its_label_and_failing_that_by_its_place() {
    for (layout, held, code, typed, expected) in [
        ("German", "", Y, "z", "zz"),
        ("German", "shift", Key7, "/", "//"),
        ("German", "shift", Minus, "?", "??"),
        ("German", "", Slash, "-", "--"),
        ("French", "", Key6, "-", "6-"),
        ("French", "shift", Key6, "6", "66"),
        ("French", "", M, ",", ",,"),
        ("Czech", "", Key1, "+", "1+"),
        ("Lithuanian", "shift", Key5, "Į", "%Į"),
        ("Greek", "", U, "θ", "uθ"),
        ("Greek", "shift", U, "Θ", "uΘ"),
        ("Hebrew", "", Slash, ".", "/."),
        ("Dvorak", "", Z, ";", ";;"),
        ("US", "shift", U, "U", "uU"),
        ("any", "", Kp5, "", "55"),
        ("any", "", Enter, "\r", "Enter"),
        ("any", "", PageUp, "\u{f72c}", "PageUp"),
    ] {
        for system in [Windows, MacOs] {
            assert_eq!(read(system, held, code, typed).as_deref(), Some(expected), "{layout}");
        }
    }
}

#[test]
fn a_shortcut_has_a_key_and_no_text() {
    for (system, held, code, typed, expected) in [
        (Windows, "ctrl", Y, "\u{1a}", "^z"),
        (Windows, "ctrl", Comma, "", "^,"),
        (Windows, "ctrl", Key0, "à", "^0"),
        (Windows, "ctrl", Key6, "-", "^-"),
        (X11, "ctrl", Z, "я", "^z"),
        (X11, "ctrl shift", Equal, "Ž", "^+"),
        (MacOs, "logo", W, "w", "^w"),
        (MacOs, "logo", W, ",", "^,"),
        (MacOs, "logo ctrl", F, "\u{6}", "^f"),
    ] {
        assert_eq!(read(system, held, code, typed).as_deref(), Some(expected));
    }
}

#[test]
fn a_third_character_is_text_and_not_its_key() {
    for (system, held) in [(X11, "gr"), (Windows, "ctrl alt gr"), (MacOs, "alt")] {
        assert_eq!(read(system, held, N, "ń").as_deref(), Some("\0ń"));
        assert_eq!(read(system, held, Q, "/").as_deref(), Some("//"));
        assert_eq!(read(system, held, N, ""), None);
        assert_eq!(read(system, held, Left, ""), None);
    }
}

#[test]
fn the_desktop_keeps_its_chords() {
    for (system, held) in [
        (X11, "logo"),
        (X11, "alt"),
        (X11, "ctrl alt"),
        (X11, "ctrl logo"),
        (Windows, "logo"),
        (Windows, "alt"),
        (MacOs, "ctrl"),
        (MacOs, "logo alt"),
    ] {
        for (code, typed) in [(N, "n"), (Key4, "4"), (Kp4, "4"), (Left, "")] {
            assert_eq!(read(system, held, code, typed), None, "{held} on {system:?}");
        }
    }
}
