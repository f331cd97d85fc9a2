//! Reading input a line at a time, whatever bytes it holds.

use std::io::{self, BufRead, Read};

use crate::words::console::{LINE_TOO_LONG, UTF_16};

const LONGEST: usize = 64 * 1024;

/// A line's text, or why it has none.
pub type Line = Result<String, &'static str>;

/// The next line, or `None` at the end of input. An overlong line is skipped, not held.
pub fn read_line(input: &mut impl BufRead) -> io::Result<Option<Line>> {
    let mut bytes = Vec::new();
    if input.take((LONGEST + "\r\n".len()) as u64).read_until(b'\n', &mut bytes)? == 0 {
        return Ok(None);
    }
    let ended = bytes.pop_if(|byte| *byte == b'\n').is_some();
    bytes.pop_if(|byte| *byte == b'\r');
    if bytes.len() > LONGEST {
        if !ended {
            input.skip_until(b'\n')?;
        }
        return Ok(Some(Err(LINE_TOO_LONG)));
    }
    Ok(Some(match bytes[..] {
        [0xFF, 0xFE, _, 0, ..] | [0xFE, 0xFF, 0, ..] => Err(UTF_16),
        _ => Ok(String::from_utf8_lossy(&bytes).into_owned()),
    }))
}
