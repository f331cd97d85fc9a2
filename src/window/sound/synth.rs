//! The cues, as a few soft notes each.

use std::f32::consts::TAU;

use crate::rules::Mark;
use crate::ui::Cue;

const VOLUME: f32 = 0.16;
/// In seconds. A sudden start would click.
const ATTACK: f32 = 0.006;

/// In hertz and seconds.
struct Note {
    pitch: f32,
    start: f32,
    length: f32,
}

const fn note(pitch: f32, start: f32, length: f32) -> Note {
    Note { pitch, start, length }
}

/// All in C major, so that cues which overlap agree.
fn tune(cue: Cue) -> Vec<Note> {
    match cue {
        Cue::Mark(Mark::X) => vec![note(659.3, 0.0, 0.13)],
        Cue::Mark(Mark::O) => vec![note(523.3, 0.0, 0.16)],
        Cue::Refusal => vec![note(196.0, 0.0, 0.08), note(196.0, 0.09, 0.1)],
        Cue::Friend => vec![note(784.0, 0.0, 0.14), note(1046.5, 0.12, 0.3)],
        Cue::Win => vec![
            note(523.3, 0.0, 0.2),
            note(659.3, 0.09, 0.2),
            note(784.0, 0.18, 0.2),
            note(1046.5, 0.27, 0.4),
        ],
        // The win's tune, a step back, and a higher ending over a held bass.
        Cue::Match => vec![
            note(523.3, 0.0, 0.2),
            note(659.3, 0.09, 0.2),
            note(784.0, 0.18, 0.2),
            note(1046.5, 0.27, 0.3),
            note(784.0, 0.48, 0.16),
            note(1046.5, 0.6, 0.2),
            note(1318.5, 0.72, 0.7),
            note(261.6, 0.84, 0.6),
        ],
        Cue::Loss => vec![note(392.0, 0.0, 0.22), note(329.6, 0.14, 0.22), note(261.6, 0.28, 0.4)],
        Cue::Draw => vec![note(440.0, 0.0, 0.2), note(440.0, 0.17, 0.32)],
    }
}

/// One channel, from -1 to 1.
pub fn samples(cue: Cue, rate: u32) -> Vec<f32> {
    let notes = tune(cue);
    let seconds = notes.iter().map(|note| note.start + note.length).fold(0.0, f32::max);
    let times = (0..(seconds * rate as f32) as u32).map(|sample| sample as f32 / rate as f32);
    times.map(|time| notes.iter().map(|note| note.at(time - note.start)).sum()).collect()
}

impl Note {
    /// Like a struck wooden bar: an overtone that dies sooner than the note.
    fn at(&self, time: f32) -> f32 {
        if !(0.0..self.length).contains(&time) {
            return 0.0;
        }
        let (phase, left) = (TAU * self.pitch * time, 1.0 - time / self.length);
        let tone = phase.sin() + 0.25 * left * left * (2.0 * phase).sin();
        VOLUME * (time / ATTACK).min(1.0) * left * left * tone
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cues_are_short_soft_distinct_and_free_of_clicks() {
        let cues = [
            Cue::Mark(Mark::X),
            Cue::Mark(Mark::O),
            Cue::Refusal,
            Cue::Friend,
            Cue::Win,
            Cue::Match,
            Cue::Loss,
            Cue::Draw,
        ];
        let sounds = cues.map(|cue| samples(cue, 48_000));
        for (index, sound) in sounds.iter().enumerate() {
            let peak = sound.iter().fold(0.0, |peak, sample| sample.abs().max(peak));
            assert!((0.1..0.3).contains(&peak), "peak {peak}");
            assert!(sound.len() < if cues[index] == Cue::Match { 72_000 } else { 36_000 });
            assert!(sound[0].abs() < 0.001 && sound[sound.len() - 1].abs() < 0.001);
            assert!(!sounds[..index].contains(sound));
        }
    }
}
