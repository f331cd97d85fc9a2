//! The parts that screens are made of. None of them knows any screen.

pub mod board_input;
pub mod board_page;
pub mod buttons;
pub mod double_click;
pub mod field;
pub mod focus;
pub mod graph;
pub mod move_field;
pub mod move_list;
pub mod reviewed_move;
pub mod scroll;
pub mod sheet;
mod slider;
