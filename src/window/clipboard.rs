//! The clipboard. Another program answers a paste, so the window never waits long for one.

use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

/// A paste that is answered within this stays ahead of the keys pressed after it.
const PROMPTLY: Duration = Duration::from_millis(100);
const GIVE_UP: Duration = Duration::from_secs(2);
/// In characters. It is far more than any game or name.
const LONGEST: usize = 100_000;

#[derive(Default)]
pub struct Clipboard {
    /// On X11, what was copied lasts only as long as this does.
    copier: Option<arboard::Clipboard>,
    paste: Option<Paste>,
}

struct Paste {
    asked: Instant,
    answer: Receiver<String>,
}

impl Clipboard {
    pub fn copy(&mut self, text: String) {
        self.copier = self.copier.take().or_else(|| arboard::Clipboard::new().ok());
        if let Some(copier) = &mut self.copier {
            copier.set_text(text).ok();
        }
    }

    /// Asks for the text, which [`take_pasted`](Self::take_pasted) then gives.
    pub fn paste(&mut self) {
        self.paste.get_or_insert_with(|| {
            let (post, answer) = mpsc::channel();
            std::thread::spawn(move || {
                let text = arboard::Clipboard::new().and_then(|mut it| it.get_text());
                post.send(text.unwrap_or_default().chars().take(LONGEST).collect()).ok();
            });
            Paste { asked: Instant::now(), answer }
        });
    }

    pub fn is_pasting(&self) -> bool {
        self.paste.is_some()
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
