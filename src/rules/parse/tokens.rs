//! Cuts a move list, as a person wrote it, into move numbers, marks and cells.

use std::ops::Range;

use crate::rules::{Cell, Mark, Mode, Move, Notation};

const SEPARATORS: &str = ",;_|=>→•*、。・،؛-‐‑‒–—−ー";
const OPENING: &str = "([{「【";
const CLOSING: &str = ")]}」】";
const QUOTES: &str = "\"'`‘’“”„«»";
/// What may follow a move within a word: a separator, or praise or blame.
const AFTER_A_MOVE: &str = "./:!?";
/// How a game record ends. Its `*`, for a game that is not over, is among the separators.
const RESULTS: [(&str, &str); 4] = [("1", "0"), ("0", "1"), ("1/2", "1/2"), ("½", "½")];
/// The longest game, with a number, a mark, a column and a row for each move, has fewer tokens.
/// So a list that is cut off here has already been refused.
const MAX_TOKENS: usize = 1024;

/// What a piece of a move list is, with its value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TokenKind {
    /// `2.`, `2)` or `2:`
    Number(usize),
    /// `2...`, which numbers the second move of a turn.
    ReplyNumber(usize),
    Mark(Mark),
    /// `5`, `53`, `5/3`
    Digits(Move),
    /// `h8`
    Coordinates(Move),
    /// A column whose row may follow.
    Letter(char),
    /// A row or a move number, on a lettered board.
    BareNumber(usize),
    /// A board or a cell, in Ultimate.
    BoardOrCell(Cell),
    Unknown,
}

/// One piece of a move list.
#[derive(Clone, Debug)]
pub struct Token {
    pub kind: TokenKind,
    /// Where it is in the list.
    pub span: Range<usize>,
    /// How many brackets it is inside.
    pub depth: usize,
}

/// A list without the result that it may end in. No result could be read as legal moves.
pub fn without_result(list: &str) -> &str {
    let is_closing =
        |c: char| c.is_whitespace() || c == '.' || CLOSING.contains(c) || QUOTES.contains(c);
    let is_boundary = |c: char| c.is_whitespace() || ",;".contains(c) || OPENING.contains(c);
    let text = list.trim_end_matches(is_closing);
    let moves = RESULTS.iter().find_map(|&(first, second)| {
        let rest = text.strip_suffix(second)?.trim_end().strip_suffix(['-', '–', '—', '−'])?;
        let moves = rest.trim_end().strip_suffix(first)?;
        moves.chars().next_back().is_none_or(is_boundary).then_some(moves)
    });
    moves.unwrap_or(list)
}

/// A word that cannot be made out whole is one `Unknown`, so that no part of it is played.
pub fn tokens(mode: Mode, list: &str) -> Vec<Token> {
    let list = list.to_ascii_lowercase();
    let words = words(&list);
    let mut lexer = Lexer { mode, list: &list, tokens: Vec::new() };
    for (index, word) in words.iter().enumerate() {
        let before = lexer.tokens.len();
        if lexer.read_word(word, index + 1 == words.len()).is_none() {
            lexer.tokens.truncate(before);
            lexer.tokens.push(word.clone());
        }
    }
    lexer.tokens
}

/// What lies between separators and brackets, all of it `Unknown` so far.
fn words(list: &str) -> Vec<Token> {
    let (mut words, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, c) in list.char_indices().chain([(list.len(), ' ')]) {
        // With nothing to close, a bracket is part of a number: `1)`.
        let (opens, closes) = (OPENING.contains(c), CLOSING.contains(c) && depth > 0);
        if opens || closes || c.is_whitespace() || SEPARATORS.contains(c) {
            if start < at {
                words.push(Token { kind: TokenKind::Unknown, span: start..at, depth });
            }
            start = at + c.len_utf8();
            depth = depth + usize::from(opens) - usize::from(closes);
        }
    }
    words
}

/// Splits the words of a move list into tokens.
struct Lexer<'a> {
    mode: Mode,
    list: &'a str,
    tokens: Vec<Token>,
}

/// A token, and the text after it.
type Lexed<'a> = Option<(TokenKind, &'a str)>;

impl<'a> Lexer<'a> {
    fn read_word(&mut self, word: &Token, is_last: bool) -> Option<()> {
        let text = self.list[word.span.clone()].trim_end_matches(|c| QUOTES.contains(c));
        let end = word.span.start + text.len();
        let mut rest = text.trim_start_matches(|c| QUOTES.contains(c));
        if rest == "/" {
            return Some(());
        }
        while !rest.is_empty() && self.tokens.len() < MAX_TOKENS {
            let (kind, after) = (self.mark(rest))
                .or_else(|| self.number(rest, is_last))
                .or_else(|| self.coordinates(rest))
                .or_else(|| self.digits(rest))?;
            let span = end - rest.len()..end - after.len();
            self.tokens.push(Token { kind, span, depth: word.depth });
            rest = after.trim_start_matches(|c| AFTER_A_MOVE.contains(c));
            // An ellipsis stands for moves left out.
            if after.starts_with("..") {
                return None;
            }
        }
        Some(())
    }

    fn mark(&self, text: &'a str) -> Lexed<'a> {
        let (first, rest) = split_first(text)?;
        // Where there is a column o, only what follows tells it from the mark.
        let may_be_a_column = self.is_column(first) && !rest.starts_with(|c: char| !c.is_numeric());
        let mark = match first {
            _ if may_be_a_column => return None,
            'x' | '×' | '✕' | '✗' | '❌' => Mark::X,
            'o' | '○' | '◯' | '〇' | '⭕' => Mark::O,
            _ => return None,
        };
        Some((TokenKind::Mark(mark), rest.strip_prefix('@').unwrap_or(rest)))
    }

    fn number(&self, text: &'a str, is_last: bool) -> Lexed<'a> {
        let (digits, rest) = split_digits(text);
        let number = digits.parse().ok()?;
        if let Some(rest) = rest.strip_prefix("...").or_else(|| rest.strip_prefix('…')) {
            return Some((TokenKind::ReplyNumber(number), rest));
        }
        let after = rest.strip_prefix(['.', ')', ':'])?;
        let is_a_move = if after.is_empty() {
            is_last && !self.expects_number(number)
        } else {
            // `5.3` is a board and a cell, but `1.53` and `1.5/3` are numbered.
            self.mode.notation() == Notation::BoardAndCell
                && split_digits(after).0.len() == 1
                && text.split(|c: char| !c.is_ascii_digit()).filter(|it| !it.is_empty()).count()
                    != 3
        };
        (!is_a_move).then_some((TokenKind::Number(number), after))
    }

    /// Tells a last `2.` that is a move number from a move and a full stop.
    fn expects_number(&self, number: usize) -> bool {
        let mut earlier = self.tokens.iter().rev().map(|token| token.kind);
        let is_number = |kind: &TokenKind| matches!(kind, TokenKind::Number(_));
        earlier.next().is_some_and(|last| !is_number(&last))
            && earlier.find(is_number) == number.checked_sub(1).map(TokenKind::Number)
    }

    fn coordinates(&self, text: &'a str) -> Lexed<'a> {
        let (letter, rest) = split_first(text).filter(|&(it, _)| self.is_column(it))?;
        if rest.is_empty() {
            return Some((TokenKind::Letter(letter), rest));
        }
        let (row, rest) = split_digits(rest);
        Some((TokenKind::Coordinates(self.mode.at_coordinates(letter, row)?), rest))
    }

    fn digits(&self, text: &'a str) -> Lexed<'a> {
        let (digits, rest) = split_digits(text);
        let named =
            |name: &str| self.mode.parse_move(name).map_or(TokenKind::Unknown, TokenKind::Digits);
        match (self.mode.notation(), digits.len(), text.as_bytes()) {
            (Notation::Coordinates, ..) => {
                Some((TokenKind::BareNumber(digits.parse().ok()?), rest))
            }
            (Notation::Digit, 1.., _) => Some((named(&text[..1]), &text[1..])),
            (_, 1, [_, b'.' | b'/' | b':', b'0'..=b'9', ..]) => {
                let (cell, rest) = split_digits(&text[2..]);
                (cell.len() == 1).then(|| (named(&[digits, cell].concat()), rest))
            }
            (_, 1, _) => Some((TokenKind::BoardOrCell(Cell::new(digits.parse().ok()?)?), rest)),
            (_, length @ 2.., _) if length % 2 == 0 => Some((named(&text[..2]), &text[2..])),
            _ => None,
        }
    }

    /// Ultimate has no letters: some write them for columns, and some for boards.
    fn is_column(&self, letter: char) -> bool {
        self.mode.notation() != Notation::BoardAndCell
            && self.mode.at_coordinates(letter, "1").is_some()
    }
}

fn split_first(text: &str) -> Option<(char, &str)> {
    let mut chars = text.chars();
    Some((chars.next()?, chars.as_str()))
}

/// The digits that the text starts with, and the rest.
fn split_digits(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_digit).count())
}
