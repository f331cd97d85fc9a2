//! Screen readers, through AccessKit. Until one asks, nothing is built or sent.
//!
//! Each system's `Adapter` has the same methods, which are described in `linux`.

mod caller;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
#[cfg(windows)]
mod windows;

use std::sync::mpsc::{self, Receiver, Sender};

use super::desktop::Desktop;
use crate::ui::{self, App, Event, Narrator};
use caller::{Call, Caller};
#[cfg(target_os = "linux")]
use linux::Adapter;
#[cfg(target_os = "macos")]
use macos::Adapter;
#[cfg(windows)]
use windows::Adapter;

pub struct Reader {
    adapter: Option<Adapter>,
    /// Whether the player had asked for a reader, when one was last looked for.
    looked: Option<bool>,
    /// There is one for as long as a reader listens.
    narrator: Option<Narrator>,
    calls: (Sender<Call>, Receiver<Call>),
}

impl Reader {
    pub fn new() -> Self {
        Self { adapter: None, looked: None, narrator: None, calls: mpsc::channel() }
    }

    /// The next thing that a reader has asked of the game.
    pub fn next_event(&mut self, app: &App) -> Option<Event> {
        self.calls.1.try_iter().find_map(|call| {
            match call {
                Call::Arrived => self.narrator = Some(Narrator::default()),
                Call::Left => self.narrator = None,
                Call::Asked(request) => return ui::reader_event(app, request),
            }
            None
        })
    }

    pub fn notice(&mut self, event: &Event) {
        self.narrator.iter_mut().for_each(|narrator| narrator.notice(event));
    }

    /// To be called after each frame is painted.
    pub fn tell(&mut self, app: &App, desktop: &Desktop) {
        let is_asked_for = app.asks_for_reader();
        if self.adapter.is_none() && self.looked.replace(is_asked_for) != Some(is_asked_for) {
            let caller = |wake| Caller { calls: self.calls.0.clone(), wake };
            self.adapter = Adapter::attach(desktop, is_asked_for, caller);
        }
        if let Some((adapter, narrator)) = self.adapter.as_mut().zip(self.narrator.as_mut()) {
            adapter.send(desktop, narrator.narrate(app));
        }
    }
}
