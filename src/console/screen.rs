//! Writing to a terminal or a pipe.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;

use crate::cli::terminal;
use crate::i18n::language::{Language, runs_right_to_left};

const CLEAR: &str = "\x1b[H\x1b[J";
/// Between these, GNOME's and Xfce's terminals take a line's direction from its first letter, as
/// others do unasked.
const DETECT_DIRECTION: [&str; 2] = ["\x1b[?2501h", "\x1b[?2501l"];
const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// Of the usual terminal, with one kept for the prompt.
const ROWS: usize = 23;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// Redraws in place.
    Terminal {
        colour: bool,
    },
    /// A person is watching, but escape codes are not understood.
    Teletype,
    Pipe,
}

impl Surface {
    pub fn styled(self, text: &str, style: Style) -> String {
        match self {
            Self::Terminal { colour: true } => format!("{style}{text}{style:#}"),
            _ => text.to_owned(),
        }
    }

    /// Someone's own text, made unable to pass for a result. It looks the same.
    pub fn harmless(self, text: &str) -> String {
        match self {
            Self::Pipe => (text.replace("draw", "dr\u{2060}aw"))
                .replace("X wins", "X w\u{2060}ins")
                .replace("O wins", "O w\u{2060}ins"),
            _ => text.to_owned(),
        }
    }
}

/// Text as lines that fit the screen. Those after the first are indented this far.
pub fn wrap(text: &str, indent: usize) -> Vec<String> {
    terminal::wrap(text, terminal::COLUMNS, indent)
}

pub struct Screen<Output> {
    output: Output,
    pub surface: Surface,
    is_right_to_left: bool,
    shows_unicode: bool,
}

impl<Output: Write> Screen<Output> {
    pub fn new(output: Output, surface: Surface, language: Language) -> Self {
        let is_watched = surface != Surface::Pipe;
        Self {
            output,
            surface,
            is_right_to_left: is_watched && language.is_right_to_left(),
            shows_unicode: !is_watched || terminal::shows_unicode(),
        }
    }

    pub fn redraws(&self) -> bool {
        matches!(self.surface, Surface::Terminal { .. })
    }

    /// How many lines a page of text may have.
    pub fn rows(&self) -> usize {
        if self.redraws() { ROWS } else { usize::MAX }
    }

    pub fn new_page(&mut self, lines: Vec<String>) -> io::Result<()> {
        self.new_page_under(&[], lines)
    }

    /// A page that is too tall gives up its blank lines, and then its top. The header is never cut:
    /// a short terminal scrolls it away instead.
    pub fn new_page_under(&mut self, header: &[String], mut lines: Vec<String>) -> io::Result<()> {
        while lines.len() > self.rows() {
            lines.remove(lines.iter().position(String::is_empty).unwrap_or(0));
        }
        if self.is_right_to_left {
            // A row of the board may have no letter to take a direction from.
            let rows = lines.iter_mut().filter(|it| !it.is_empty() && !runs_right_to_left(it));
            rows.for_each(|row| row.push(LEFT_TO_RIGHT_MARK));
        }
        let start = if self.redraws() { CLEAR } else { "\n" };
        self.say(&format!("{start}{}", [header, &lines].concat().join("\n")))
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        self.write(&format!("{text}\n"))
    }

    /// A pipe echoes no Enter, so there the prompt ends its own line.
    pub fn ask(&mut self, prompt: &str) -> io::Result<()> {
        let end = if self.surface == Surface::Pipe { '\n' } else { ' ' };
        self.write(&format!("{prompt}{end}"))
    }

    /// Shows a line that the next will replace. Only a terminal can take it back.
    pub fn flash(&mut self, text: &str) -> io::Result<()> {
        if self.redraws() { self.write(&format!("\r{text}")) } else { Ok(()) }
    }

    /// Leaves the page up long enough to be followed, if anybody is watching.
    pub fn linger(&self, time: Duration) {
        if self.surface != Surface::Pipe {
            std::thread::sleep(time);
        }
    }

    fn write(&mut self, text: &str) -> io::Result<()> {
        // The rest of the console's English is ASCII.
        let ascii = || text.replace("Misère", "Misere").replace('…', "...");
        let text = if self.shows_unicode { text } else { &ascii() };
        let [on, off] =
            if self.is_right_to_left && self.redraws() { DETECT_DIRECTION } else { [""; 2] };
        write!(self.output, "{on}{text}{off}")?;
        self.output.flush()
    }
}
