//! The arithmetic of proof numbers: how the work on a position follows from that on its branches.

/// The work left to prove an attack, and to disprove it.
#[derive(Clone, Copy)]
pub struct ProofNumbers {
    pub proof: u32,
    pub disproof: u32,
}

/// What is left to do in a position, and what to do next.
pub struct Selection {
    pub work: ProofNumbers,
    /// Which branch to work on.
    pub branch: usize,
    /// Once that branch looks to need this much, it is time for a new plan.
    pub bound: ProofNumbers,
}

impl ProofNumbers {
    /// What it takes to show something false.
    pub const INFINITE: u32 = u32::MAX;

    pub const UNBOUNDED: Self = Self { proof: Self::INFINITE, disproof: Self::INFINITE };

    pub fn is_within(self, bound: Self) -> bool {
        self.proof < bound.proof && self.disproof < bound.disproof
    }
}

impl Selection {
    /// One branch must be proved. The answers to different attacks overlap a great deal, so
    /// disproving them all counts as the hardest, and one more for each of the others.
    pub fn for_attacker(
        branches: impl Iterator<Item = ProofNumbers> + Clone,
        bound: ProofNumbers,
    ) -> Self {
        let (branch, easiest, switch_at) = easiest(branches.clone(), |work| work.proof);
        let disproofs = branches.map(|work| work.disproof).filter(|&work| work > 0);
        let others = (disproofs.clone().count() as u32).saturating_sub(1);
        let disproof = disproofs.max().unwrap_or(0).saturating_add(others);
        let bound = ProofNumbers {
            proof: bound.proof.min(switch_at),
            disproof: bound.disproof.saturating_sub(disproof).saturating_add(easiest.disproof),
        };
        Self { work: ProofNumbers { proof: easiest.proof, disproof }, branch, bound }
    }

    /// Every branch must be proved, or one disproved.
    pub fn for_defender(
        branches: impl Iterator<Item = ProofNumbers> + Clone,
        bound: ProofNumbers,
    ) -> Self {
        let (branch, easiest, switch_at) = easiest(branches.clone(), |work| work.disproof);
        let proof = branches.map(|work| work.proof).fold(0, u32::saturating_add);
        let bound = ProofNumbers {
            proof: bound.proof.saturating_sub(proof).saturating_add(easiest.proof),
            disproof: bound.disproof.min(switch_at),
        };
        Self { work: ProofNumbers { proof, disproof: easiest.disproof }, branch, bound }
    }
}

/// The first of the branches that cost least, and the cost at which to leave it for another. That
/// is somewhat past the next best, so that the search does not dither between two.
fn easiest(
    branches: impl Iterator<Item = ProofNumbers>,
    cost: impl Fn(ProofNumbers) -> u32,
) -> (usize, ProofNumbers, u32) {
    let (mut branch, mut easiest, mut next_best) =
        (0, ProofNumbers::UNBOUNDED, ProofNumbers::INFINITE);
    for (index, work) in branches.enumerate() {
        if cost(work) < cost(easiest) {
            (branch, easiest, next_best) = (index, work, cost(easiest));
        } else {
            next_best = next_best.min(cost(work));
        }
    }
    (branch, easiest, next_best.saturating_add(next_best / 4 + 1))
}
