//! The arithmetic of proof numbers: how a position's follow from those of its branches.

/// The work left to prove an attack, and to disprove it.
#[derive(Clone, Copy)]
pub struct ProofNumbers {
    pub proof: u32,
    pub disproof: u32,
}

impl ProofNumbers {
    /// The number of a claim that is known to be false.
    pub const INFINITE: u32 = u32::MAX;

    pub const UNBOUNDED: Self = Self { proof: Self::INFINITE, disproof: Self::INFINITE };

    pub fn is_within(self, bound: Self) -> bool {
        self.proof < bound.proof && self.disproof < bound.disproof
    }
}

/// A position's numbers, and the branch to work on next.
pub struct Selection {
    pub numbers: ProofNumbers,
    pub branch: usize,
    /// Once that branch's numbers reach these, another is selected.
    pub bound: ProofNumbers,
}

impl Selection {
    pub fn new(
        branches: impl Iterator<Item = ProofNumbers> + Clone,
        bound: ProofNumbers,
        is_attacking: bool,
    ) -> Self {
        let cost = |it: ProofNumbers| if is_attacking { it.proof } else { it.disproof };
        let (mut branch, mut easiest) = (0, ProofNumbers::UNBOUNDED);
        let mut next_best = ProofNumbers::INFINITE;
        for (index, numbers) in branches.clone().enumerate() {
            if cost(numbers) < cost(easiest) {
                (branch, easiest, next_best) = (index, numbers, cost(easiest));
            } else {
                next_best = next_best.min(cost(numbers));
            }
        }
        // Somewhat past the next best, so that the search does not dither between two.
        let switch_at = next_best.saturating_add(next_best / 4 + 1);
        let (mut numbers, mut bound) = (easiest, bound);
        if is_attacking {
            // One branch must be proved. The answers to different attacks overlap a great deal, so
            // disproving them all counts as the hardest, and one more for each of the others.
            let disproofs = branches.map(|it| it.disproof).filter(|&disproof| disproof > 0);
            let others = (disproofs.clone().count() as u32).saturating_sub(1);
            numbers.disproof = disproofs.max().unwrap_or(0).saturating_add(others);
            bound.proof = bound.proof.min(switch_at);
            bound.disproof =
                bound.disproof.saturating_sub(numbers.disproof).saturating_add(easiest.disproof);
        } else {
            // Every branch must be proved, or one disproved.
            numbers.proof = branches.map(|it| it.proof).fold(0, u32::saturating_add);
            bound.proof = bound.proof.saturating_sub(numbers.proof).saturating_add(easiest.proof);
            bound.disproof = bound.disproof.min(switch_at);
        }
        Self { numbers, branch, bound }
    }
}
