//! All that passes between the window and the game.

use super::{Job, Keystroke, Point, Thought, Viewport};
use crate::rules::Mark;
use crate::store::{Saved, Trouble};

#[derive(Clone, Debug, PartialEq)]
pub enum Event {
    Key(Keystroke),
    PointerMoved(Point),
    PointerDown(Point),
    PointerUp(Point),
    PointerLeft,
    Resized(Viewport),
    /// A job has been done.
    Thought(Job, Thought),
    Trouble(Trouble),
    /// Only time has passed.
    Tick,
}

/// Something for the window to do, because `update` touches nothing outside the game.
#[derive(Clone, Debug, PartialEq)]
pub enum Request {
    Save(Box<Saved>),
    /// Drop any job in hand, and start this one.
    Think(Option<Job>),
    Sound(Cue),
    Log(String),
    FullScreen(bool),
    Quit,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Mark(Mark),
    Refusal,
    Win,
    Loss,
    Draw,
}
