//! Dates. A session is told the time, and never looks for itself.

use std::fmt;
use std::str::FromStr;

use chrono::{DateTime, FixedOffset, Local, NaiveDate, SecondsFormat, SubsecRound};

/// A time to the millisecond, as the player's clock showed it. It is written as in RFC 3339.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(DateTime<FixedOffset>);

impl Timestamp {
    /// Reads the system's clock, so it is for the programs' outermost loops only.
    pub fn now() -> Self {
        Self(Local::now().fixed_offset().trunc_subsecs(3))
    }

    /// The date where the player was.
    pub fn day(self) -> NaiveDate {
        self.0.date_naive()
    }

    /// 0 for today and 1 for yesterday.
    pub fn days_before(self, now: Self) -> i64 {
        (now.day() - self.day()).num_days()
    }
}

impl fmt::Display for Timestamp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.0.to_rfc3339_opts(SecondsFormat::Millis, true))
    }
}

impl FromStr for Timestamp {
    type Err = chrono::ParseError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.trim().parse().map(|time: DateTime<FixedOffset>| Self(time.trunc_subsecs(3)))
    }
}
