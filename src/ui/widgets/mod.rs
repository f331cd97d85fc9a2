//! The parts that screens are made of. None of them knows any screen.

pub mod board_input;
pub mod buttons;
pub mod field;
pub mod focus;
pub mod move_field;
pub mod move_list;
pub mod pointer;
pub mod scroll;
pub mod sheet;
pub mod table;
