//! JSON as people leave it after an edit, made strict again.
//!
//! A slip such as `False`, a lost comma or the wrong quotation marks should cost one field at most.
//! Brackets are never mended: that is how a file that was cut short is told from a whole one.

use std::iter::Peekable;
use std::str::Chars;

use serde_json::Value;

/// The error is the line at which it stopped making sense.
pub fn parse(bytes: &[u8]) -> Result<Value, usize> {
    serde_json::from_slice(bytes).or_else(|_| {
        let text = decode(bytes);
        serde_json::from_str(&mend(text.trim_start_matches('\u{feff}'))).map_err(|it| it.line())
    })
}

/// UTF-8, or what Notepad may make of it: UTF-16 either way round, or Latin-1.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    }
}

/// Drops comments, quotes bare words, and puts commas where they belong. Lines keep their numbers.
fn mend(text: &str) -> String {
    let (mut strict, mut chars) = (String::new(), text.chars().peekable());
    // The last punctuation written, or a quotation mark after a value.
    let mut last = '[';
    while let Some(c) = chars.next() {
        let token = match c {
            // Zeros are what a power cut leaves, so nothing around them is to be trusted.
            '\0' => return strict + "\0",
            '\n' => {
                strict.push(c);
                continue;
            }
            '#' | '/' => {
                skip_comment(c, &mut chars, &mut strict);
                continue;
            }
            ',' | '}' if last == ':' => if c == ',' { "null" } else { "null}" }.into(),
            ',' => continue,
            _ if c.is_whitespace() => continue,
            '{' | '}' | '[' | ']' | ':' => c.into(),
            '"' => string(&mut chars, "\""),
            '\'' | '‘' => string(&mut chars, "'’"),
            '“' | '”' | '„' => string(&mut chars, "”“\""),
            _ => bare_word(c, &mut chars),
        };
        if !"{[:".contains(last) && !"}]:".contains(c) {
            strict.push(',');
        }
        last = if "{[:".contains(c) { c } else { '"' };
        strict.push_str(&token);
    }
    strict
}

fn skip_comment(opener: char, chars: &mut Peekable<Chars>, strict: &mut String) {
    if opener == '/' && chars.next_if_eq(&'*').is_some() {
        while let Some(c) = chars.next().filter(|&c| c != '*' || chars.next_if_eq(&'/').is_none()) {
            strict.extend((c == '\n').then_some(c));
        }
    } else {
        while chars.next_if(|c| !"\r\n\0".contains(*c)).is_some() {}
    }
}

/// One that is not closed ends with its line.
fn string(chars: &mut Peekable<Chars>, closers: &str) -> String {
    let mut next = || chars.next_if(|c| !"\r\n\0".contains(*c));
    let mut text = String::new();
    while let Some(c) = next().filter(|&c| !closers.contains(c)) {
        text.extend((c == '"').then_some('\\'));
        text.push(c);
        text.extend((c == '\\').then(&mut next).flatten());
    }
    let quoted = format!("\"{text}\"");
    if serde_json::from_str::<String>(&quoted).is_ok() {
        quoted
    } else {
        Value::from(text).to_string()
    }
}

fn bare_word(first: char, chars: &mut Peekable<Chars>) -> String {
    let rest = std::iter::from_fn(|| chars.next_if(|c| !",:{}[]\"/#\r\n\0".contains(*c)));
    let word: String = std::iter::once(first).chain(rest).collect();
    // Of a string that has lost its opening quotation mark.
    if chars.clone().nth(1).is_some_and(|c| ",:}\r\n".contains(c)) {
        chars.next_if_eq(&'"');
    }
    match word.trim().to_lowercase().as_str() {
        "none" => Value::Null,
        literal => serde_json::from_str(literal).unwrap_or_else(|_| word.trim().into()),
    }
    .to_string()
}
