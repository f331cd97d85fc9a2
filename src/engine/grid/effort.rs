//! How much work one stage of a search may do.

use crate::engine::Limits;

/// A number of positions to visit, and perhaps a time by which to stop.
pub struct Effort {
    limits: Option<Limits>,
    allowed: u32,
    used: u32,
}

impl Effort {
    /// Reading the clock costs little next to this many positions.
    const POLL: u32 = 16;

    /// The same on any computer.
    pub fn fixed(positions: u32) -> Self {
        Self { limits: None, allowed: positions, used: 0 }
    }

    pub fn within(limits: &Limits) -> Self {
        Self { limits: Some(limits.clone()), allowed: u32::MAX, used: 0 }
    }

    /// No more than this many further positions, and no later than this effort ends.
    pub fn at_most(&self, positions: u32) -> Self {
        let allowed = positions.min(self.allowed - self.used);
        Self { limits: self.limits.clone(), allowed, used: 0 }
    }

    /// Pays for one position, or gives `None` if nothing is left.
    pub fn spend(&mut self) -> Option<()> {
        if self.used.is_multiple_of(Self::POLL) && self.is_late() {
            self.allowed = self.used;
        }
        (self.used < self.allowed).then(|| self.used += 1)
    }

    fn is_late(&self) -> bool {
        self.limits.as_ref().is_some_and(Limits::is_spent)
    }
}

/// A percentage of the time that is left.
pub fn share(limits: &Limits, percent: u32) -> Limits {
    limits.part(limits.left() / 100 * percent)
}
