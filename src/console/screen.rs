//! Writing to a terminal or a pipe.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;

const CLEAR: &str = "\x1b[H\x1b[J";

/// Just inside the usual terminal, with a row kept for the prompt.
const COLUMNS: usize = 79;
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
    let indent = " ".repeat(indent);
    let options = textwrap::Options::new(COLUMNS).subsequent_indent(&indent);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

pub struct Screen<Output> {
    output: Output,
    pub surface: Surface,
}

impl<Output: Write> Screen<Output> {
    pub fn new(output: Output, surface: Surface) -> Self {
        Self { output, surface }
    }

    pub fn redraws(&self) -> bool {
        matches!(self.surface, Surface::Terminal { .. })
    }

    /// How many lines a page of text may have.
    pub fn rows(&self) -> usize {
        if self.redraws() { ROWS } else { usize::MAX }
    }

    /// A page that is too tall gives up its blank lines, and then its top.
    pub fn new_page(&mut self, mut lines: Vec<String>) -> io::Result<()> {
        while lines.len() > self.rows() {
            lines.remove(lines.iter().position(String::is_empty).unwrap_or(0));
        }
        let start = if self.redraws() { CLEAR } else { "\n" };
        self.say(&format!("{start}{}", lines.join("\n")))
    }

    pub fn say(&mut self, text: &str) -> io::Result<()> {
        writeln!(self.output, "{text}")?;
        self.output.flush()
    }

    /// A pipe echoes no Enter, so there the prompt ends its own line.
    pub fn ask(&mut self, prompt: &str) -> io::Result<()> {
        let end = if self.surface == Surface::Pipe { '\n' } else { ' ' };
        write!(self.output, "{prompt}{end}")?;
        self.output.flush()
    }

    /// Shows a line that the next will replace. Only a terminal can take it back.
    pub fn flash(&mut self, text: &str) -> io::Result<()> {
        if self.redraws() {
            write!(self.output, "\r{text}")?;
        }
        self.output.flush()
    }

    /// Leaves the page up long enough to be followed, if anybody is watching.
    pub fn linger(&self, time: Duration) {
        if self.surface != Surface::Pipe {
            std::thread::sleep(time);
        }
    }
}
