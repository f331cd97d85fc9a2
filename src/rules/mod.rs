//! The rules of every mode, with no input or output.
//!
//! Each player owns a set of chosen cells, [`Choices`], and [`compare`] says which set holds a
//! line. [`Position`] builds whole games on that test.
//!
//! ```
//! use tictactoe::rules::{Mark, Mode, Outcome, Position};
//!
//! let mut position = Position::new(Mode::Classic, Mark::X);
//! for name in ["1", "4", "2", "5", "3"] {
//!     position.play(Mode::Classic.parse_move(name)?)?;
//! }
//! assert_eq!(position.outcome(), Some(Outcome::Win(Mark::X)));
//! # Ok::<(), tictactoe::rules::MoveError>(())
//! ```

mod board;
mod choices;
mod classic;
mod grid;
pub(crate) mod keyword;
mod lane;
mod mark;
mod misere;
mod mode;
mod moves;
mod notation;
mod parse;
mod position;
mod renju;
mod symmetry;
#[cfg(test)]
pub(crate) mod tests;
mod ultimate;
mod vanishing;
mod view;

pub use choices::{Cell, Choices, compare};
pub use mark::{Mark, Outcome};
pub use mode::{Mode, Shape, ShapeError};
pub use moves::{Forbidden, Move, MoveError};
pub use position::Position;

pub(crate) use board::{Board, Track, WideChoices};
pub(crate) use choices::{LINES, set_bits};
pub(crate) use classic::Classic;
pub(crate) use grid::Grid;
pub(crate) use lane::{Goal, Lane, Overline, Places, places};
pub(crate) use mark::PerMark;
pub(crate) use misere::Misere;
pub(crate) use mode::Rule;
pub(crate) use notation::{Notation, is_bidi_control, is_zero_width, plain};
pub(crate) use parse::{ListError, ReadError};
pub(crate) use position::Variant;
pub(crate) use symmetry::Symmetry;
pub(crate) use ultimate::Ultimate;
pub(crate) use vanishing::Vanishing;
pub(crate) use view::{Area, Direction, Line};
