//! The Smart Game Format, whose game number 4 is gomoku and renju.
//!
//! This game's other modes are named in `RU`. `XM` has Black's mark if that is O, and `XB` and `XW`
//! have the level of a computer.

mod read;
mod syntax;
mod write;

pub(super) use read::{encoding, read};
pub(super) use syntax::start;
pub use write::write;
