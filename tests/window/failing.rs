//! Desktops on which the window cannot open.

use std::time::Duration;

use crate::desktop::*;

#[track_caller]
fn assert_says_that_opengl_is_missing(desktop: &Desktop) {
    let mut game = desktop.command(GAME);
    game.env("LIBGL_DRIVERS_PATH", "none").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    // With no PATH, no dialog is left behind.
    game.env("PATH", "");
    let ran =
        assert_cmd::Command::from_std(game).timeout(Duration::from_secs(30)).output().unwrap();
    let errors = String::from_utf8(ran.stderr).unwrap();
    assert_eq!(ran.status.code(), Some(1), "{errors}");
    assert_eq!(errors.matches("tictactoe-console").count(), 1, "{errors}");
    assert!(errors.contains("OpenGL is not available") && !errors.contains("panic"), "{errors}");
}

#[test]
#[ignore = "needs Xvfb"]
fn a_server_without_opengl_is_explained() {
    assert_says_that_opengl_is_missing(&Desktop::with(&["-extension", "GLX"]));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_missing_opengl_driver_is_explained() {
    assert_says_that_opengl_is_missing(&Desktop::new());
}
