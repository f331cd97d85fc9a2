//! The window's behaviour, with no window: events in, requests and a scene out.
//!
//! A frame is [`App::update`] for each event, then [`scene`]. Both ask [`layout`] and [`page`]
//! where things are, so what is drawn and what is hit cannot drift apart.

mod act;
mod app;
mod draft;
mod event;
mod focus;
mod geometry;
mod keys;
mod layout;
mod motion;
mod page;
mod pointer;
mod scene;
#[cfg(test)]
mod tests;
mod theme;
mod thinking;
mod typeface;
mod update;

pub use app::{App, Pace};
pub use event::{Cue, Event, Request};
pub use geometry::{Point, Rect, Viewport};
pub use keys::{Arrow, Key, Keystroke};
pub use scene::{Scene, Shape, Text, scene};
pub use theme::{Colour, Style};
pub use thinking::{Job, Thought};
pub use typeface::Typeface;
