//! A board as data: where its cells are, what is on them, and what is moving.

pub mod grid;
pub mod motion;
pub mod view;
