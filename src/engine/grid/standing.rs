//! How near an attack is to being settled, and a table that remembers it.

use std::time::Duration;

use super::work::Work;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Standing {
    /// The attacker wins by the time that `end` marks have been played.
    Won { end: u8 },
    /// The defender holds out at least until `limit` marks have been played.
    Held { limit: u8 },
    /// Roughly how much work it would take to show either.
    Open { proof: u16, disproof: u16 },
}

impl Standing {
    pub fn open(proof: u32, disproof: u32) -> Self {
        let narrow = |work| u16::try_from(work).unwrap_or(u16::MAX);
        Self::Open { proof: narrow(proof), disproof: narrow(disproof) }
    }

    pub fn work(self) -> Work {
        match self {
            Self::Won { .. } => Work { proof: 0, disproof: Work::ENDLESS },
            Self::Held { .. } => Work { proof: Work::ENDLESS, disproof: 0 },
            Self::Open { proof, disproof } => {
                Work { proof: proof.into(), disproof: disproof.into() }
            }
        }
    }

    pub fn end(self) -> Option<u8> {
        match self {
            Self::Won { end } => Some(end),
            Self::Held { .. } | Self::Open { .. } => None,
        }
    }

    pub fn is_held(self) -> bool {
        matches!(self, Self::Held { .. })
    }
}

/// A hash table in which a newer entry pushes out an older one.
pub struct Table(Vec<Option<(u64, Standing)>>);

impl Table {
    /// At most 4 MiB, and less for a short search, which has no time to clear that much.
    pub fn for_time(time: Duration) -> Self {
        let slots = (time.as_micros() / 2).clamp(1 << 8, 1 << 18) as usize;
        Self(vec![None; slots.next_power_of_two()])
    }

    /// What is known that still holds when a win must come within `limit` marks.
    pub fn get(&self, key: u64, limit: u8) -> Option<Standing> {
        let (_, standing) = self.0[self.slot(key)].filter(|&(found, _)| found == key)?;
        let holds = match standing {
            Standing::Won { end } => end <= limit,
            Standing::Held { limit: until } => until >= limit,
            Standing::Open { .. } => true,
        };
        holds.then_some(standing)
    }

    pub fn set(&mut self, key: u64, standing: Standing) {
        let slot = self.slot(key);
        self.0[slot] = Some((key, standing));
    }

    fn slot(&self, key: u64) -> usize {
        key as usize & (self.0.len() - 1)
    }
}
