//! Which games count towards a player's level.

use strum::{IntoStaticStr, VariantArray};

use super::{Game, Rated};
use crate::rules::Outcome;

/// Why the result on the board leaves the player's level as it was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Unrated {
    SetUp,
    Helped,
}

impl Game {
    /// The outcome that the person's rating counts, if it counts any.
    pub fn rated_outcome(&self) -> Option<Outcome> {
        let (person, _) = self.setup().person_and_level().filter(|_| !self.is_practice())?;
        match self.details.rated {
            Rated::Settled(outcome) => Some(outcome),
            _ if self.unrated().is_some() => None,
            Rated::Abandoned => self.outcome().or(Some(Outcome::Win(person.other()))),
            _ => self.outcome(),
        }
    }

    pub fn unrated(&self) -> Option<Unrated> {
        match self.details.rated {
            _ if self.details.given > 0 || self.is_practice() => Some(Unrated::SetUp),
            Rated::Helped | Rated::Settled(_) => Some(Unrated::Helped),
            Rated::ByResult | Rated::Abandoned => None,
        }
    }

    /// Whether it is still being played for a person's level.
    pub fn is_at_stake(&self) -> bool {
        !self.is_over() && self.setup().lone_human().is_some() && self.unrated().is_none()
    }

    /// Notes that the person has had help. A result that has already counted stands, or else every
    /// loss could be taken back.
    pub(super) fn mark_helped(&mut self) {
        if self.setup().lone_human().is_some() && !matches!(self.details.rated, Rated::Settled(_)) {
            let counted = self.rated_outcome().filter(|_| self.is_over());
            self.details.rated = counted.map_or(Rated::Helped, Rated::Settled);
        }
    }
}
