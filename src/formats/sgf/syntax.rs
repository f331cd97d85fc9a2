//! SGF's brackets and properties.
//!
//! sgf-parse does not say where a file is wrong, and a deep one overflows its stack.

use super::super::error::{Cause, Failure, MOST_NESTING};

#[derive(Debug)]
pub struct Property {
    pub name: String,
    pub values: Vec<String>,
    pub line: usize,
}

#[derive(Debug)]
pub struct Node {
    /// How many nodes lead to it. It follows the latest that has one fewer.
    pub depth: usize,
    pub properties: Vec<Property>,
    pub line: usize,
}

pub struct Scanner<'a> {
    rest: &'a str,
    line: usize,
}

/// Where the first game begins. A mail or a web page may have other text before it.
pub fn start(text: &str) -> Option<usize> {
    let begins_game = |rest: &str| {
        let node = rest.trim_start().strip_prefix(';').map(str::trim_start);
        node.is_some_and(|it| {
            it.trim_start_matches(|c: char| c.is_ascii_alphabetic())
                .trim_start()
                .starts_with(['[', ';'])
        })
    };
    // This game's own lines may have anything in a name.
    let is_own_line = text.trim_start().starts_with("tictactoe ");
    text.match_indices('(')
        .map(|(at, _)| at)
        .find(|&at| !is_own_line && begins_game(&text[at + 1..]))
}

impl<'a> Scanner<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, line: 1 }
    }

    /// The nodes of the next game, in the file's order.
    pub fn game(&mut self) -> Option<Result<Vec<Node>, Failure>> {
        self.advance(start(self.rest)?);
        let game = self.nodes().map_err(|cause| (self.line, cause));
        self.rest = if game.is_ok() { self.rest } else { "" };
        Some(game)
    }

    fn nodes(&mut self) -> Result<Vec<Node>, Cause> {
        let (mut nodes, mut depth, mut branches) = (Vec::<Node>::new(), 0, Vec::new());
        loop {
            match (self.peek().ok_or(Cause::CutShort)?, nodes.last_mut()) {
                ('(', _) if branches.len() == MOST_NESTING => return Err(Cause::TooDeep),
                ('(', _) => branches.push(depth),
                (')', _) => depth = branches.pop().unwrap_or_default(),
                (';', _) => {
                    nodes.push(Node { depth, properties: Vec::new(), line: self.line });
                    depth += 1;
                }
                // Renju programs have a property `5A`.
                (first, Some(node)) if first.is_ascii_alphanumeric() => {
                    node.properties.push(self.property()?);
                    continue;
                }
                _ => return Err(self.unexpected()),
            }
            self.advance(1);
            if branches.is_empty() {
                return Ok(nodes);
            }
        }
    }

    fn property(&mut self) -> Result<Property, Cause> {
        let (line, mut values) = (self.line, Vec::new());
        let word = self.advance(self.rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
        // Old files spell names out, as in `GaMe`, and only the capitals count.
        let capitals = word.replace(char::is_lowercase, "");
        let name = if capitals.is_empty() { word.to_uppercase() } else { capitals };
        while self.peek().ok_or(Cause::CutShort)? == '[' {
            values.push(self.value()?);
        }
        if values.is_empty() {
            Err(Cause::Unexpected(word.into()))
        } else {
            Ok(Property { name, values, line })
        }
    }

    fn value(&mut self) -> Result<String, Cause> {
        let (mut value, mut chars) = (String::new(), self.rest[1..].chars());
        loop {
            match chars.next().ok_or(Cause::CutShort)? {
                ']' => break,
                '\\' => value.extend(chars.next().filter(|c| !"\r\n".contains(*c))),
                other => value.push(other),
            }
        }
        self.advance(self.rest.len() - chars.as_str().len());
        Ok(value)
    }

    /// The next character that is not a space.
    fn peek(&mut self) -> Option<char> {
        self.advance(self.rest.len() - self.rest.trim_start().len());
        self.rest.chars().next()
    }

    fn advance(&mut self, bytes: usize) -> &'a str {
        let (passed, rest) = self.rest.split_at(bytes);
        self.line += passed.matches('\n').count().max(passed.matches('\r').count());
        self.rest = rest;
        passed
    }

    fn unexpected(&self) -> Cause {
        Cause::Unexpected(self.rest.chars().take_while(|c| !c.is_whitespace()).take(20).collect())
    }
}
