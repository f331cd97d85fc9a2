//! Tic-tac-toe for the desktop and the console.

mod engine;
pub mod rules;
