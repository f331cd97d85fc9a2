//! Lessons, puzzles and the player's own mistakes, with no input or output.
//!
//! All three are made of [`Exercise`]s: a position and a [`Task`]. An exercise judges a move and
//! gives a [`Verdict`], which may hold the next exercise. Nothing here touches a game or a score.

mod course;
mod daily;
mod exercise;
#[cfg(any(test, feature = "generator"))]
pub mod generator;
mod habits;
mod hint;
mod idea;
mod item;
mod lessons;
mod mistakes;
mod progress;
mod puzzles;
mod solver;
mod strategy;
#[cfg(test)]
mod tests;
mod topic;
mod verdict;

pub use course::Course;
pub use exercise::{Exercise, Task};
pub use habits::Habits;
pub use hint::Hint;
pub use idea::Idea;
pub use item::Item;
pub use lessons::Lesson;
pub use mistakes::{Findings, findings, review};
pub use progress::Progress;
pub use puzzles::Puzzle;
pub use topic::Topic;
pub use verdict::{Explanation, Verdict};
