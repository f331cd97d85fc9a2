//! What is said when the window cannot open, or stops.

use super::{Words, inert, say};

#[derive(Clone, Copy, Debug)]
pub enum Obstacle<'a> {
    NoDisplay,
    NoOpenGl,
    MissingLibrary(&'a str),
}

pub fn cannot_open(words: Words, obstacle: Obstacle) -> String {
    match obstacle {
        Obstacle::NoDisplay => say!(words, "failure-no-display"),
        Obstacle::NoOpenGl => say!(words, "failure-no-opengl"),
        Obstacle::MissingLibrary(name) => say!(words, "failure-no-library", library = name),
    }
}

pub fn crashed(words: Words, fault: &str) -> String {
    say!(words, "failure-crash", fault = inert(fault))
}
