//! Reading input a line at a time, whatever bytes it holds.

use std::io::{self, BufRead, ErrorKind};

use crate::i18n::moves::Unreadable;

const LONGEST: usize = 64 * 1024;

/// A line's text, or why it has none.
pub type Line = Result<String, Unreadable>;

/// Lines that end in LF, CRLF or a bare CR. An overlong one is skipped, not held.
pub struct Lines<Input> {
    input: Input,
    /// A line is given out at its CR, since waiting to see whether an LF follows could be for ever.
    after_cr: bool,
}

impl<Input: BufRead> Lines<Input> {
    pub fn new(input: Input) -> Self {
        Self { input, after_cr: false }
    }

    /// The next line, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        loop {
            let waiting = match self.input.fill_buf() {
                Ok([]) => return Ok((!line.is_empty()).then(|| decode(&line))),
                Ok(waiting) => waiting,
                Err(error) if error.kind() == ErrorKind::Interrupted => continue,
                Err(error) => return Err(error),
            };
            if std::mem::take(&mut self.after_cr) && waiting[0] == b'\n' {
                self.input.consume(1);
                continue;
            }
            let length = waiting.iter().take_while(|byte| !b"\r\n".contains(byte)).count();
            line.extend(&waiting[..length.min(LONGEST + 1 - line.len())]);
            let ending = waiting.get(length).copied();
            self.input.consume(length + usize::from(ending.is_some()));
            if let Some(ending) = ending {
                self.after_cr = ending == b'\r';
                return Ok(Some(decode(&line)));
            }
        }
    }
}

fn decode(line: &[u8]) -> Line {
    match line {
        _ if line.len() > LONGEST => Err(Unreadable::TooLong),
        [0xFF, 0xFE, _, 0, ..] | [0xFE, 0xFF, 0, ..] | [0, ..] | [_, 0, ..] => {
            Err(Unreadable::Utf16)
        }
        _ => Ok(String::from_utf8_lossy(line).into_owned()),
    }
}

#[cfg(test)]
mod tests {
    use std::io::BufReader;

    use super::*;

    fn lines(text: &str, buffer: usize) -> Vec<Line> {
        let mut lines = Lines::new(BufReader::with_capacity(buffer, text.as_bytes()));
        std::iter::from_fn(|| lines.read().unwrap()).collect()
    }

    #[test]
    fn every_ending_ends_one_line_however_the_input_arrives() {
        for buffer in 1..12 {
            let expected = ["5", "1", "", "9", "", "", "3"].map(|line| Ok(line.into()));
            assert_eq!(lines("5\r1\r\n\n9\n\r\r3", buffer), expected);
            assert_eq!(lines("5\r\n", buffer), [Ok("5".into())]);
        }
    }

    #[test]
    fn a_line_is_given_out_without_reading_past_its_cr() {
        let mut input = b"5\r\n".as_slice();
        assert_eq!(Lines::new(&mut input).read().unwrap(), Some(Ok("5".into())));
        assert_eq!(input, b"\n");
    }

    #[test]
    fn only_an_overlong_line_is_skipped() {
        let longest = "1".repeat(LONGEST);
        let expected = [Ok(longest.clone()), Err(Unreadable::TooLong), Ok("5".into())];
        assert_eq!(lines(&format!("{longest}\r\n{longest}1\r5"), 1000), expected);
    }
}
