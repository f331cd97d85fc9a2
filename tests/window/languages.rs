//! The system's language and fonts, and the keys for the size of text.

use std::fs;

use crate::desktop::*;

/// The first screen, from a folder with nothing saved in it.
fn first_screen(desktop: &Desktop, variables: &[(&str, &str)], flags: &str) -> Vec<u8> {
    fs::remove_dir_all(desktop.data_folder()).ok();
    let game = desktop.launch_with(variables, flags);
    game.comes_to_rest();
    let picture = game.picture();
    desktop.keys("ctrl+q");
    game.exits_cleanly();
    picture
}

#[test]
#[ignore = "needs Xvfb and the Noto fonts"]
fn the_window_speaks_the_systems_language_if_there_is_a_font_for_it() {
    let desktop = Desktop::new();
    let configuration = "<fontconfig><dir>no-such-folder</dir></fontconfig>";
    fs::write(desktop.home.path().join("no-fonts.conf"), configuration).unwrap();
    let (japan, no_fonts) = (("LANG", "ja_JP.UTF-8"), ("FONTCONFIG_FILE", "no-fonts.conf"));
    let [english, japanese] = ["", "--language ja"].map(|it| first_screen(&desktop, &[], it));
    assert!(english != japanese);
    assert!(first_screen(&desktop, &[japan], "") == japanese);
    assert!(first_screen(&desktop, &[japan], "--language en") == english);
    assert!(first_screen(&desktop, &[japan, no_fonts], "") == english);
}

#[test]
#[ignore = "needs Xvfb"]
fn plus_minus_and_zero_size_the_text_wherever_a_layout_has_them() {
    let desktop = Desktop::new();
    // The last is what the key with the 0 on it types.
    for (layout, zero) in [("us", "0"), ("de", "0"), ("fr", "agrave")] {
        desktop.run(&format!("setxkbmap {layout}"));
        let game = desktop.launch("");
        for (key, percent) in
            [("plus", 125), ("KP_Add", 150), ("plus", 175), ("minus", 150), (zero, 100)]
        {
            desktop.keys(&format!("ctrl+{key}"));
            wait_until(&format!("{key} on {layout}"), || {
                let saved = desktop.saved("SELECT value FROM settings WHERE name = 'text_size'");
                saved == Some(percent.to_string())
            });
        }
        desktop.keys("ctrl+q");
        game.exits_cleanly();
    }
}
