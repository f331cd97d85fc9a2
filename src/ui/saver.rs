//! Turning what the player has changed into edits for the store.

use std::collections::BTreeMap;
use std::mem;

use crate::learn::Progress;
use crate::session::{Change, PlayerId};
use crate::settings::Settings;
use crate::store::Edit;

/// Screens change settings and progress in place. This holds both as the store last heard of them,
/// so that only the difference is saved.
pub struct Saver {
    settings: Settings,
    progress: BTreeMap<PlayerId, Progress>,
    edits: Vec<Edit>,
}

impl Saver {
    pub fn new(settings: Settings, progress: BTreeMap<PlayerId, Progress>) -> Self {
        Self { settings, progress, edits: Vec::new() }
    }

    pub fn progress(&self, player: PlayerId) -> Progress {
        self.progress.get(&player).cloned().unwrap_or_default()
    }

    pub fn reload(&mut self, progress: BTreeMap<PlayerId, Progress>) {
        self.progress = progress;
    }

    pub fn queue_settings(&mut self, after: &Settings) {
        if self.settings != *after {
            let before = mem::replace(&mut self.settings, after.clone());
            self.edits.push(Edit::Settings { before, after: after.clone() });
        }
    }

    pub fn queue_progress(&mut self, player: PlayerId, after: &Progress) {
        let saved = self.progress.entry(player).or_default();
        if saved != after {
            let (before, after) = (mem::replace(saved, after.clone()).into(), after.clone().into());
            self.edits.push(Edit::Progress { player, before, after });
        }
    }

    pub fn queue_change(&mut self, change: Change) {
        match &change {
            Change::DeleteGame(game) => {
                for player in game.players() {
                    let mut progress = self.progress(player);
                    progress.forget(game);
                    self.queue_progress(player, &progress);
                }
            }
            // The store does the same to its rows, and then sends back their combined progress.
            &Change::Merge { from, into } => {
                let progress = self.progress.remove(&from).unwrap_or_default();
                self.progress.entry(into).or_insert(progress);
            }
            _ => {}
        }
        self.edits.push(Edit::Record(change));
    }

    /// All that is to be saved since the last call.
    pub fn take_edits(&mut self) -> Vec<Edit> {
        mem::take(&mut self.edits)
    }
}
