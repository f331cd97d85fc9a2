//! Turning the ways in which a window fails to open into one clear message.

use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::alert;
use crate::words::failure as say;

static IS_OPENING: AtomicBool = AtomicBool::new(false);

/// Without an OpenGL driver, Xlib calls `exit`, which nothing can catch. It does drop this.
struct LastWords;

impl Drop for LastWords {
    fn drop(&mut self) {
        if IS_OPENING.load(Ordering::Relaxed) {
            alert::show(&say::cannot_open(say::NO_OPENGL));
        }
    }
}

thread_local!(static LAST_WORDS: LastWords = const { LastWords });

/// Runs the window until it closes. macroquad panics when it cannot open one.
pub fn catch(window: impl FnOnce()) -> Result<(), String> {
    IS_OPENING.store(true, Ordering::Relaxed);
    // Only a thread-local that has been used is dropped.
    LAST_WORDS.with(|_| ());
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !IS_OPENING.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let ran = panic::catch_unwind(AssertUnwindSafe(window));
    let was_opening = IS_OPENING.swap(false, Ordering::Relaxed);
    ran.map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let fault = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        if was_opening { say::cannot_open(&cause(fault)) } else { say::crashed(fault) }
    })
}

pub fn window_has_opened() {
    IS_OPENING.store(false, Ordering::Relaxed);
}

/// What one of miniquad's start-up panics comes down to.
fn cause(fault: &str) -> String {
    let mut words = fault.split(|c: char| c.is_whitespace() || "\"():".contains(c));
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => say::missing_library(library),
        None if fault.contains("XOpenDisplay") => say::NO_DISPLAY.into(),
        None => say::NO_OPENGL.into(),
    }
}
