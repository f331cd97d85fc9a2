//! Why a move is good or bad, as data. Search picks the moves; the coach only finds the reason.
//!
//! [`facts`] lists what a move does, and a [`Remark`] is the one thing most worth saying about
//! it, with a [`Picture`] that shows it. A [`Commentary`] has an [`Annotation`] for each move of
//! a game.

mod annotation;
mod appraisal;
mod attempt;
mod commentary;
mod fact;
mod highlights;
mod job;
mod picture;
mod play;
mod reason;
mod remark;
mod tactics;
#[cfg(test)]
mod tests;
mod win_method;

pub use annotation::Annotation;
pub use appraisal::{Appraisal, Grade};
pub use attempt::Attempt;
pub use commentary::{Commentary, Summary};
pub use fact::{Fact, FactKind};
pub use job::Job;
pub use picture::{Picture, Variation};
pub use reason::{BoardWorth, Combination, Fault, Purpose, Stake};
pub use remark::{Claim, Forecast, Remark, Remedy, advise};
pub use tactics::{facts, has_fact};
pub use win_method::{WinMethod, win_method};
