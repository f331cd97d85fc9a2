//! Desktops on which the window cannot open.

use std::process::Output;
use std::time::Duration;

use crate::desktop::*;

/// Runs the game with no OpenGL driver. It can start only the programs in the home folder.
fn run_without_opengl(desktop: &Desktop) -> Output {
    let mut game = desktop.command(GAME);
    game.env("LIBGL_DRIVERS_PATH", "none").env("__EGL_VENDOR_LIBRARY_FILENAMES", "none");
    game.env("PATH", desktop.home.path());
    assert_cmd::Command::from_std(game).timeout(Duration::from_secs(30)).output().unwrap()
}

#[track_caller]
fn assert_says_that_opengl_is_missing(desktop: &Desktop) {
    let ran = run_without_opengl(desktop);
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

#[test]
#[ignore = "needs Xvfb and xmessage"]
fn a_desktop_without_zenity_still_gets_a_dialog() {
    let desktop = Desktop::new();
    std::os::unix::fs::symlink("/usr/bin/xmessage", desktop.home.path().join("xmessage")).unwrap();
    assert_eq!(run_without_opengl(&desktop).status.code(), Some(1));
    wait_until("the dialog", || desktop.run("xwininfo -root -tree").contains("Tic-Tac-Toe"));
}
