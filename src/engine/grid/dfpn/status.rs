//! How near an attack is to being settled.

use super::numbers::ProofNumbers;
use crate::engine::grid::bitboard::Square;
use crate::engine::transposition::Entry;

/// What is known of an attack in one position. It is the entry of the proof-number search's table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProofStatus {
    /// The attacker wins by the time that `end` marks have been played: with `mv`, if to move.
    Won { end: u8, mv: Option<Square> },
    /// The defender holds out at least until `limit` marks have been played.
    Held { limit: u8 },
    /// Roughly how much work it would take to show either.
    Open { proof: u16, disproof: u16 },
}

impl ProofStatus {
    pub fn open(proof: u32, disproof: u32) -> Self {
        let narrow = |work| u16::try_from(work).unwrap_or(u16::MAX);
        Self::Open { proof: narrow(proof), disproof: narrow(disproof) }
    }

    pub fn numbers(self) -> ProofNumbers {
        match self {
            Self::Won { .. } => ProofNumbers { proof: 0, disproof: ProofNumbers::INFINITE },
            Self::Held { .. } => ProofNumbers { proof: ProofNumbers::INFINITE, disproof: 0 },
            Self::Open { proof, disproof } => {
                ProofNumbers { proof: proof.into(), disproof: disproof.into() }
            }
        }
    }

    pub fn end(self) -> Option<u8> {
        match self {
            Self::Won { end, .. } => Some(end),
            Self::Held { .. } | Self::Open { .. } => None,
        }
    }

    pub fn winning_move(self) -> Option<Square> {
        if let Self::Won { mv, .. } = self { mv } else { None }
    }

    pub fn is_held(self) -> bool {
        matches!(self, Self::Held { .. })
    }

    /// Whether it is still true when a win must come by the time of `limit` marks.
    pub fn holds_within(self, limit: u8) -> bool {
        match self {
            Self::Won { end, .. } => end <= limit,
            Self::Held { limit: until } => until >= limit,
            Self::Open { .. } => true,
        }
    }
}

impl Entry for ProofStatus {
    /// This search has no depths, so its table keeps the newest.
    fn depth(&self) -> i16 {
        0
    }
}
