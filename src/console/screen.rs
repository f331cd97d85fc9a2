//! Writing to a terminal or a pipe.

use std::io::{self, Write};
use std::time::Duration;

use anstyle::Style;

const CLEAR: &str = "\x1b[H\x1b[J";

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

    pub fn new_page(&mut self, text: &str) -> io::Result<()> {
        let start = if self.redraws() { CLEAR } else { "\n" };
        self.say(&format!("{start}{text}"))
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
