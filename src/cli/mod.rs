//! What both programs share of the command line: flags, help, and what they print.

pub mod alert;
pub mod flags;
pub mod online;
pub mod script;
pub mod terminal;
pub mod usage;
