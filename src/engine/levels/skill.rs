//! Strength as one number, from which each game works out how much it sees.

use fastrand::Rng;

/// From 0, a beginner, to 400. Easy, Medium and Hard are about 100, 200 and 300.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Skill(pub u16);

/// What some ability is at a skill of 0, 100, 200, 300 and 400.
pub type Curve = [i32; 5];

impl Skill {
    /// The distance between two points of a [`Curve`].
    pub const SPAN: u16 = 100;

    /// The value of a curve, which runs straight from each of its points to the next.
    pub fn of(self, curve: Curve) -> i32 {
        self.hundredths(curve) / i32::from(Self::SPAN)
    }

    /// The same for a curve of a few whole steps, such as a depth: 2.3 is 3 on three turns in ten.
    pub fn roll(self, curve: Curve, rng: &mut Rng) -> i32 {
        (self.hundredths(curve) + rng.i32(0..Self::SPAN.into())) / i32::from(Self::SPAN)
    }

    /// Whether something happens on this turn, given the curve of its percentage.
    pub fn happens(self, percent: Curve, rng: &mut Rng) -> bool {
        rng.i32(0..100) < self.of(percent)
    }

    fn hundredths(self, curve: Curve) -> i32 {
        let (span, part) = (usize::from(self.0 / Self::SPAN), i32::from(self.0 % Self::SPAN));
        let (from, to) = (curve[span], curve[(span + 1).min(curve.len() - 1)]);
        from * i32::from(Self::SPAN) + (to - from) * part
    }
}
