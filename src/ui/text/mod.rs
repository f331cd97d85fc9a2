//! Text: finding fonts, and shaping and wrapping lines with them.

pub mod fonts;
pub mod typeface;
