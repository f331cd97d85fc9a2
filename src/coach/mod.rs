//! Why a move is good or bad, as data. Search picks the moves; the coach only finds the reason.

mod reason;
mod review;
#[cfg(test)]
mod tests;

pub use reason::{Advice, Reason, explain, hint};
pub use review::{Mistake, Review, Step, Verdict, appraise};
