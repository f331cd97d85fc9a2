//! The clipboard. Another program answers a paste, so the window never waits long for one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use macroquad::input::{KeyCode, is_key_down};

/// A paste that is answered within this stays ahead of the keys pressed after it.
const PROMPTLY: Duration = Duration::from_millis(100);
const GIVE_UP: Duration = Duration::from_secs(2);
/// Time for a frame's requests to reach the desktop.
const SETTLING: Duration = Duration::from_millis(30);
/// In characters. It is far more than any game or name.
const LONGEST: usize = 100_000;

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied lasts only as long as this does.
    copier: Option<arboard::Clipboard>,
    /// What was copied, and when macroquad may last have written over it.
    unsettled: Option<(String, Instant)>,
    paste: Option<Paste>,
}

struct Paste {
    asked: Instant,
    answer: Receiver<String>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.write(&text);
        self.unsettled = Some((text, Instant::now()));
    }

    /// macroquad's own widgets, which cannot be turned off, empty the clipboard on every frame in
    /// which Ctrl+C is down. So a copy is made again once the key is up. Call it on each frame.
    pub fn settle(&mut self) {
        match &mut self.unsettled {
            Some((_, since)) if is_key_down(KeyCode::C) => *since = Instant::now(),
            Some((_, since)) if since.elapsed() >= SETTLING => self.finish_copying(),
            _ => {}
        }
    }

    fn finish_copying(&mut self) {
        if let Some((text, _)) = self.unsettled.take() {
            self.write(&text);
        }
    }

    fn write(&mut self, text: &str) {
        self.copier = self.copier.take().or_else(|| arboard::Clipboard::new().ok());
        if let Some(copier) = &mut self.copier {
            copier.set_text(text).ok();
        }
    }

    /// Asks for the text, which [`take_pasted`](Self::take_pasted) then gives.
    pub fn paste(&mut self) {
        self.finish_copying();
        self.paste.get_or_insert_with(|| {
            let (post, answer) = mpsc::channel();
            std::thread::spawn(move || {
                let text = arboard::Clipboard::new().and_then(|mut it| it.get_text());
                post.send(text.unwrap_or_default().chars().take(LONGEST).collect()).ok();
            });
            Paste { asked: Instant::now(), answer }
        });
    }

    pub fn is_busy(&self) -> bool {
        self.paste.is_some() || self.unsettled.is_some()
    }

    /// It is empty if the clipboard holds no text, or its owner does not answer.
    pub fn take_pasted(&mut self) -> Option<String> {
        let Paste { asked, answer } = self.paste.as_ref()?;
        let answer = answer.recv_timeout(PROMPTLY.saturating_sub(asked.elapsed()));
        if answer == Err(RecvTimeoutError::Timeout) && asked.elapsed() < GIVE_UP {
            return None;
        }
        self.paste = None;
        Some(answer.unwrap_or_default())
    }
}
