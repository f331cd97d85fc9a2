//! What people are called.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::rules::{is_bidi_control, is_zero_width};

/// One line of text in any script, with nothing in it that could steer a terminal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Name(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
pub enum NameError {
    Empty,
    TooLong,
}

impl Name {
    /// In characters as a reader counts them: a letter with its accents is one, and so is a flag.
    pub const LONGEST: usize = 20;
    /// Accents can be piled on one letter without end. Twenty of the longest emoji still fit.
    const MOST_BYTES: usize = 40 * Self::LONGEST;

    /// Drops controls and direction overrides, trims, and makes any run of space one space.
    pub fn new(text: &str) -> Result<Self, NameError> {
        let visible: String = text.chars().filter(|&c| c.is_whitespace() || !steers(c)).collect();
        let name = visible.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().all(|c| c == ' ' || is_zero_width(c)) {
            Err(NameError::Empty)
        } else if name.len() > Self::MOST_BYTES || name.graphemes(true).count() > Self::LONGEST {
            Err(NameError::TooLong)
        } else {
            Ok(Self(name.into()))
        }
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.as_str())
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.to_string()
    }
}

impl TryFrom<String> for Name {
    type Error = NameError;

    fn try_from(text: String) -> Result<Self, NameError> {
        Self::new(&text)
    }
}

/// The joiners are spared, since Persian, Indic scripts and emoji are spelt with them.
fn steers(c: char) -> bool {
    c.is_control() || is_bidi_control(c) || c == '\u{feff}'
}
