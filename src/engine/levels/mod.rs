//! The twenty levels. Each below Expert is a [`Skill`], which its mode's [`Ladder`] gives.

mod ladder;
mod level;
mod skill;
mod tables;
#[cfg(test)]
mod tests;

pub use ladder::Ladder;
pub use level::Level;
pub use skill::{Curve, Skill};
