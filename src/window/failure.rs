//! Turning the ways in which a window fails to open into one clear message.

use std::cell::OnceCell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::atomic::{AtomicBool, Ordering};

use crate::cli::alert;
use crate::i18n::{self, Words, failure::Obstacle};

static IS_OPENING: AtomicBool = AtomicBool::new(false);

/// Without an OpenGL driver, Xlib calls `exit`, which nothing can catch. It does drop this.
struct LastWords(Words);

impl Drop for LastWords {
    fn drop(&mut self) {
        if IS_OPENING.load(Ordering::Relaxed) {
            alert::show(&i18n::failure::cannot_open(self.0, Obstacle::NoOpenGl));
        }
    }
}

thread_local!(static LAST_WORDS: OnceCell<LastWords> = const { OnceCell::new() });

/// Runs the window until it closes. macroquad panics when it cannot open one.
pub fn catch(words: Words, window: impl FnOnce()) -> Result<(), String> {
    IS_OPENING.store(true, Ordering::Relaxed);
    LAST_WORDS.with(|last| _ = last.get_or_init(|| LastWords(words)));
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
        if was_opening {
            i18n::failure::cannot_open(words, obstacle(fault))
        } else {
            i18n::failure::crashed(words, fault)
        }
    })
}

pub fn window_has_opened() {
    IS_OPENING.store(false, Ordering::Relaxed);
}

/// What one of miniquad's start-up panics comes down to.
fn obstacle(fault: &str) -> Obstacle<'_> {
    let mut words = fault.split(|c: char| c.is_whitespace() || "\"():".contains(c));
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => Obstacle::MissingLibrary(library),
        None if fault.contains("XOpenDisplay") => Obstacle::NoDisplay,
        None => Obstacle::NoOpenGl,
    }
}
