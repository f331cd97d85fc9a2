//! The window's behaviour, with no window: events in, requests and a scene out.
//!
//! [`App`] keeps a stack of screens. The top one describes itself as a page, which is what clicks
//! and keys act on and what is drawn, so the three cannot drift apart.

mod accessibility;
mod app;
mod board;
mod context;
mod event;
mod feedback;
mod jobs;
mod keys;
mod layer;
mod layout;
mod navigation;
mod network;
mod page;
mod save_status;
mod saver;
mod scene;
mod screen;
mod screens;
#[cfg(test)]
mod tests;
mod text;
mod theme;
mod widgets;

pub use accessibility::{Narration, Narrator, reader_event};
pub use app::{App, Launch, picture, scene};
pub use event::{Cue, Event, FileEvent, Request};
pub use jobs::{Job, SearchResult};
pub use keys::{Arrow, Key, Keystroke};
pub use layout::geometry::{Point, Rect, Viewport};
pub use scene::{Primitive, Scene, Text};
pub use screen::Pace;
pub use text::fonts::{Bitmap, GlyphKey, prepare as prepare_fonts, rasterize};
pub use theme::{Colour, Style};
