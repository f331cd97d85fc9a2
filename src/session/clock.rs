//! How much time the players have, and how much of it the computer uses.

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

use crate::engine::{Level, Limits};

/// It is written as minutes and seconds: `5+3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TimeControl {
    /// For each side.
    pub time: Duration,
    /// Added after each move.
    pub increment: Duration,
}

/// Some text is not `M+S` within the limits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadTimeControl;

impl TimeControl {
    pub const OFFERED: [Self; 4] =
        [Self::new(1, 1), Self::new(3, 2), Self::new(10, 5), Self::new(30, 10)];
    pub const MOST_MINUTES: u16 = 600;
    pub const MOST_INCREMENT: u16 = 600;

    const fn new(minutes: u64, seconds: u64) -> Self {
        Self { time: Duration::from_secs(60 * minutes), increment: Duration::from_secs(seconds) }
    }

    /// Whether a player with this much left should be warned.
    pub fn is_low(self, left: Duration) -> bool {
        left <= (self.time / 6).min(Duration::from_secs(30))
    }

    /// The level at which the computer makes its next move, and the time that it gives to it. Up to
    /// Hard a move takes next to none, so that is what a higher level falls back on.
    pub fn plan(self, level: Level, left: Duration) -> (Level, Duration) {
        const RESERVE: Duration = Duration::from_millis(200);
        let spare = left.saturating_sub(RESERVE);
        let time = (spare / 20 + self.increment * 3 / 4).min(spare / 2).min(Limits::USUAL);
        // The levels below Expert cannot be stopped early.
        let least = Duration::from_millis(if level == Level::EXPERT { 2 } else { 100 });
        (if time < least { level.min(Level::HARD) } else { level }, time)
    }
}

/// The whole seconds that a clock shows. It shows 0 only once the time has run out.
pub fn shown_seconds(left: Duration) -> u64 {
    left.as_secs() + u64::from(left.subsec_nanos() > 0)
}

impl FromStr for TimeControl {
    type Err = BadTimeControl;

    fn from_str(text: &str) -> Result<Self, BadTimeControl> {
        let (minutes, seconds) = text.split_once('+').unwrap_or((text, "0"));
        let read = |text: &str, most: u16, milliseconds: f64| {
            let number: f64 = text.trim().replace(',', ".").parse().ok()?;
            let is_fit = (0.0..=most.into()).contains(&number);
            is_fit.then(|| Duration::from_millis((number * milliseconds).round() as u64))
        };
        let time = read(minutes, Self::MOST_MINUTES, 60_000.0).filter(|it| !it.is_zero());
        let (time, increment) =
            time.zip(read(seconds, Self::MOST_INCREMENT, 1_000.0)).ok_or(BadTimeControl)?;
        Ok(Self { time, increment })
    }
}

impl fmt::Display for TimeControl {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        // Six places tell every millisecond apart.
        let minutes = (self.time.as_secs_f64() / 60.0 * 1e6).round() / 1e6;
        write!(f, "{minutes}+{}", self.increment.as_secs_f64())
    }
}
