//! What the coach says. A [`Voice`] puts its data into words for one reader.

mod reasons;
mod sentences;
#[cfg(test)]
pub mod tests;
mod voice;

#[cfg(test)]
pub use voice::IMPLIED;
pub use voice::{CellNames, Voice};
