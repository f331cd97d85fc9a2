//! The answer to someone who tries a move.

use super::{Claim, Picture, Remark};
use crate::engine::Analysis;
use crate::rules::Position;

/// Whether a move works, and why. It never gives the better move away.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Attempt {
    pub works: bool,
    /// Its picture is drawn on the position after the move that was tried.
    pub remark: Remark,
}

impl Attempt {
    pub(super) fn new(
        position: &Position,
        tried: &Analysis,
        best: &Analysis,
        works: bool,
    ) -> Option<Self> {
        let after = position.after(tried.mv)?;
        let mut remark = match works {
            true => Remark::suggesting(position, tried)?,
            false => Remark::criticising(position, tried, best)?,
        };
        match remark.claim {
            Claim::Does { .. } => {
                let variation = &mut remark.picture.variation;
                variation.start = after;
                variation.moves.drain(..variation.moves.len().min(1));
            }
            Claim::Misses { .. } => remark.picture = Picture::on(&after),
            Claim::Allows { .. } => remark.remedy_picture = None,
        }
        Some(Self { works, remark })
    }
}
