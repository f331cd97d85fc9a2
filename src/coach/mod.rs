//! Why a move is good or bad, as data. Search picks the moves; the coach only finds the reason.
//!
//! [`facts`] lists what a move does, and a [`Remark`] is the one thing most worth saying about
//! it, with a [`Picture`] that shows it. A [`Judgement`] weighs the moves of one position, and a
//! [`Commentary`] has an [`Annotation`] for each move of a game.

mod annotation;
mod attempt;
pub mod boards;
mod commentary;
mod fact;
mod fault;
mod grade;
mod highlights;
mod job;
mod judgement;
mod picture;
mod play;
mod purpose;
mod remark;
mod tactics;
#[cfg(test)]
mod tests;
mod theme;
mod win_method;

pub use annotation::Annotation;
pub use attempt::Attempt;
pub use boards::{BoardWorth, Stake};
pub use commentary::{Commentary, Summary};
pub use fact::{Fact, FactKind};
pub use fault::{Fault, Remedy};
pub use grade::Grade;
pub use job::Job;
pub use judgement::Judgement;
pub use picture::{Picture, Variation};
pub use purpose::{Combination, Purpose};
pub use remark::{Claim, Forecast, Remark, advise};
pub use tactics::{facts, has_fact};
pub use theme::Theme;
pub use win_method::{WinMethod, win_method};
