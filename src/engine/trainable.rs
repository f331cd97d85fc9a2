//! What the tuner needs of a network in order to train it.

use fastrand::Rng;

/// A network that can learn.
pub trait Trainable: Sync {
    type Network: Sync;
    type Sample: Send;

    /// How many samples go into each step.
    const BATCH: usize;

    fn first_weights(&self, rng: &mut Rng) -> Vec<f32>;

    fn network(&self, weights: &[f32]) -> Self::Network;

    /// Plays one game, with this many nodes for each move.
    fn play(
        &self,
        network: &Self::Network,
        nodes: u64,
        rng: &mut Rng,
    ) -> Vec<SelfPlayMove<Self::Sample>>;

    /// Adds to `gradient` that of the loss on one sample, and returns the loss.
    fn learn(
        &self,
        weights: &[f32],
        sample: &Self::Sample,
        target: f32,
        gradient: &mut [f32],
        rng: &mut Rng,
    ) -> f32;

    /// Brings the weights back within whatever bounds the network relies on.
    fn constrain(&self, _weights: &mut [f32]) {}
}

/// One move of a game of self-play.
pub struct SelfPlayMove<Sample> {
    /// The position before it, unless the network is never asked about such a one.
    pub sample: Option<Sample>,
    /// The points that the search expected for the side to move.
    pub chance: f32,
    /// Whether a move was tried at random, so that what followed says nothing of this position.
    pub explored: bool,
}

/// The cross-entropy of a guess in log-odds, and its slope.
pub fn value_loss(log_odds: f32, target: f32) -> (f32, f32) {
    let chance = 1.0 / (1.0 + (-log_odds).exp());
    let loss = log_odds.max(0.0) - log_odds * target + (-log_odds.abs()).exp().ln_1p();
    (loss, chance - target)
}

/// A number between `-spread` and `spread`.
pub fn noise(spread: f32, rng: &mut Rng) -> f32 {
    spread * (2.0 * rng.f32() - 1.0)
}
