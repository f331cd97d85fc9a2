//! Text: finding fonts, and shaping and wrapping lines with them.

mod fallback;
pub mod fonts;
pub mod typeface;
