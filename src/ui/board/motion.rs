//! How far along each animation is. Animation only follows the game; it never holds it up.

use std::f32::consts::TAU;
use std::time::Duration;

use crate::rules::{Area, Mark, Move};

const STROKE: Duration = Duration::from_millis(150);
const NUDGE: Duration = Duration::from_millis(300);
const FINALE: Duration = Duration::from_millis(650);
/// How much of a mark the very first frame shows.
const HEAD_START: f32 = 0.2;

/// What a person has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Celebration {
    Game,
    Match,
}

impl Celebration {
    pub fn length(self) -> Duration {
        Duration::from_millis(match self {
            Self::Game => 1250,
            Self::Match => 2600,
        })
    }
}

/// A board's running animations, each with the time at which it began.
#[derive(Clone, Debug, Default)]
pub struct Motion {
    now: Duration,
    placed: Vec<(Move, Duration)>,
    vanished: Option<((Move, Mark), Duration)>,
    nudged: Option<(Move, Duration)>,
    ended: Option<Duration>,
    celebrating: Option<(Celebration, Duration)>,
}

impl Motion {
    /// Moves the clock on and forgets what has finished. With reduced motion, that is everything.
    pub fn advance(&mut self, now: Duration, reduced: bool) {
        self.now = now;
        let running = |since: Duration, length| !reduced && now < since + length;
        self.placed.retain(|&(_, since)| running(since, STROKE));
        self.vanished.take_if(|(_, since)| !running(*since, STROKE));
        self.nudged.take_if(|(_, since)| !running(*since, NUDGE));
        self.ended.take_if(|since| !running(*since, FINALE));
        self.celebrating.take_if(|(it, since)| !running(*since, it.length()));
    }

    pub fn stop(&mut self) {
        self.advance(self.now, true);
    }

    pub fn is_running(&self) -> bool {
        !self.placed.is_empty()
            || self.vanished.is_some()
            || self.nudged.is_some()
            || self.ended.is_some()
            || self.celebrating.is_some()
    }

    pub fn place(&mut self, mv: Move, vanished: Option<(Move, Mark)>) {
        self.placed.push((mv, self.now));
        self.vanished = vanished.map(|mark| (mark, self.now));
    }

    pub fn nudge(&mut self, mv: Move) {
        self.nudged = Some((mv, self.now));
    }

    pub fn end(&mut self, celebration: Option<Celebration>) {
        self.ended = Some(self.now);
        self.celebrating = celebration.map(|it| (it, self.now));
    }

    /// The celebration that is going on, and for how many seconds it has.
    pub fn celebration(&self) -> Option<(Celebration, f32)> {
        self.celebrating.map(|(it, since)| (it, self.now.saturating_sub(since).as_secs_f32()))
    }

    /// How much of the newest mark in an area is drawn, from 0 to 1.
    pub fn drawn(&self, area: Area) -> f32 {
        let newest = self.placed.iter().rfind(|(mv, _)| area.contains(*mv));
        newest
            .map_or(1.0, |&(_, since)| HEAD_START + (1.0 - HEAD_START) * self.share(since, STROKE))
    }

    /// A mark on its way out, and how much of it is left.
    pub fn vanishing(&self) -> Option<(Move, Mark, f32)> {
        self.vanished.map(|((mv, mark), since)| (mv, mark, 1.0 - self.share(since, STROKE)))
    }

    /// How far a refused area is shaken to the side, from -1 to 1.
    pub fn shake(&self, area: Area) -> f32 {
        self.nudged.filter(|(mv, _)| area.contains(*mv)).map_or(0.0, |(_, since)| {
            let share = self.share(since, NUDGE);
            (share * 2.5 * TAU).cos() * (1.0 - share)
        })
    }

    /// Progress through the part of a game's ending that lies between two shares of it.
    pub fn finale(&self, from: f32, to: f32) -> f32 {
        let share = self.ended.map_or(1.0, |since| self.share(since, FINALE));
        ((share - from) / (to - from)).clamp(0.0, 1.0)
    }

    fn share(&self, since: Duration, length: Duration) -> f32 {
        self.now.saturating_sub(since).div_duration_f32(length).min(1.0)
    }
}

pub fn ease_out(share: f32) -> f32 {
    1.0 - (1.0 - share).powi(3)
}
