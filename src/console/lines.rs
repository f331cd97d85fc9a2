//! Reading input a line at a time, whatever bytes it holds.

use std::io::{self, BufRead, Bytes};

use crate::i18n::moves::Unreadable;

const MAX_BYTES: usize = 64 * 1024;

/// A line's text, or why it has none.
pub type Line = Result<String, Unreadable>;

/// Lines that end in LF, CRLF or a bare CR. `BufRead::lines` does not know the last of these, and
/// would hold an overlong line in memory.
pub struct Lines<Input> {
    bytes: Bytes<Input>,
    /// A line is returned at its CR, because waiting for a possible LF could block.
    after_cr: bool,
}

impl<Input: BufRead> Lines<Input> {
    pub fn new(input: Input) -> Self {
        Self { bytes: input.bytes(), after_cr: false }
    }

    /// The next line, or `None` at the end of input.
    pub fn read(&mut self) -> io::Result<Option<Line>> {
        let mut line = Vec::new();
        while let Some(byte) = self.bytes.next().transpose()? {
            let after_cr = std::mem::replace(&mut self.after_cr, byte == b'\r');
            match byte {
                b'\n' if after_cr => {}
                b'\n' | b'\r' => return Ok(Some(decode(&line))),
                _ if line.len() > MAX_BYTES => {}
                _ => line.push(byte),
            }
        }
        Ok((!line.is_empty()).then(|| decode(&line)))
    }
}

fn decode(line: &[u8]) -> Line {
    match line {
        _ if line.len() > MAX_BYTES => Err(Unreadable::TooLong),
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
        let longest = "1".repeat(MAX_BYTES);
        let expected = [Ok(longest.clone()), Err(Unreadable::TooLong), Ok("5".into())];
        assert_eq!(lines(&format!("{longest}\r\n{longest}1\r5"), 1000), expected);
    }
}
