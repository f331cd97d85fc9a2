//! Sound. Each cue opens the device, plays and closes it, so that silence holds nothing open.

#[cfg(not(target_os = "linux"))]
mod native;
#[cfg(target_os = "linux")]
mod pulse;
mod synth;

use std::thread::JoinHandle;

#[cfg(not(target_os = "linux"))]
use native::play;
#[cfg(target_os = "linux")]
use pulse::play;

use crate::ui::Cue;

/// More cues than this at once would be noise, so the rest are skipped.
const VOICES: usize = 4;

#[derive(Default)]
pub struct Speaker {
    voices: Vec<JoinHandle<()>>,
}

impl Speaker {
    /// Returns at once. Without a sound device it does nothing, and says nothing.
    pub fn play(&mut self, cue: Cue) {
        self.voices.retain(|voice| !voice.is_finished());
        if self.voices.len() < VOICES {
            self.voices.push(std::thread::spawn(move || _ = play(cue)));
        }
    }
}
