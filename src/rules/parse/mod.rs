//! Reads moves as people write them. What could mean two things is refused, never guessed at.

#[cfg(test)]
mod tests;
mod tokens;

use std::ops::Range;

use super::{Cell, Mark, Mode, Move, MoveError, Notation, Position, plain};
use tokens::{Token, TokenKind, tokens, without_result};

/// Why some text gave no move to play.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum ReadError {
    Refused(MoveError),
    /// It bears the other mark, and it is this one's turn.
    OutOfTurn(Mark),
    /// Its number says that a move is missing or repeated.
    Misnumbered,
    /// A move number or a mark, with no move after it.
    NoMove,
    /// One digit in Ultimate, which could be a board or a cell.
    HalfAMove,
    /// `1.2` on 3×3 could be a numbered move, or a row and a column.
    RowOrNumber,
    /// The 1 of `1 b2` could be a cell or a move number.
    CellOrNumber,
    /// It is bracketed unlike the first move, so one of them may be a remark or a number.
    Bracketed,
    /// One move was asked for.
    Several,
}

impl From<MoveError> for ReadError {
    fn from(error: MoveError) -> Self {
        Self::Refused(error)
    }
}

const NO_SUCH_CELL: ReadError = ReadError::Refused(MoveError::NoSuchCell);

/// The first move of a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListError {
    /// The moves before it, all of which were played.
    pub played: Vec<Move>,
    pub text: String,
    pub cause: ReadError,
}

impl Position {
    /// Plays a move list, up to the first move that is refused.
    pub(crate) fn play_list(&mut self, list: &str) -> Result<Vec<Move>, ListError> {
        let list = plain(list);
        let entries = entries(self.mode(), without_result(&list));
        let mut numbering = Numbering::default();
        let mut played = Vec::new();
        for entry in &entries {
            let outcome = self.resolve(entry).and_then(|mv| {
                numbering.check(entry.number, played.len())?;
                if entry.depth != entries[0].depth {
                    return Err(ReadError::Bracketed);
                }
                Ok(self.play(mv).map(|()| mv)?)
            });
            match outcome {
                Ok(mv) => played.push(mv),
                Err(cause) => {
                    return Err(ListError { played, text: list[entry.span.clone()].into(), cause });
                }
            }
        }
        Ok(played)
    }

    /// Reads the one move that a player has typed here. It may yet be illegal.
    ///
    /// When only one of Ultimate's boards is open to the player, the cell is enough.
    pub(crate) fn read_move(&self, text: &str) -> Result<Move, ReadError> {
        let text = plain(text);
        // In a list a dash only separates, but nobody who types -1 means 1.
        if text.starts_with(['-', '−', 'ー']) {
            return Err(NO_SUCH_CELL);
        }
        match &entries(self.mode(), &text)[..] {
            // `5. 3` could be a board and a cell, or a numbered cell.
            [WrittenMove { place: WrittenCell::BoardOrCell(_), number: Some(_), .. }] => {
                Err(NO_SUCH_CELL)
            }
            [entry @ WrittenMove { place: WrittenCell::BoardOrCell(cell), .. }] => {
                let board = self.only_board().ok_or(match self.outcome() {
                    Some(_) => MoveError::GameOver.into(),
                    None => ReadError::HalfAMove,
                })?;
                self.check_turn(entry).map(|()| Move::in_board(board, *cell))
            }
            // With no list around it to count by, `5.1` is as likely two cells.
            [entry] if entry.is_decimal(&text) && self.mode().notation() == Notation::Digit => {
                Err(ReadError::RowOrNumber)
            }
            [entry] => self.resolve(entry),
            all @ [_, _, ..] if all.iter().all(|it| matches!(it.place, WrittenCell::Whole(_))) => {
                Err(ReadError::Several)
            }
            _ => Err(NO_SUCH_CELL),
        }
    }

    fn resolve(&self, entry: &WrittenMove) -> Result<Move, ReadError> {
        match entry.place {
            WrittenCell::Whole(mv) => self.check_turn(entry).map(|()| mv),
            WrittenCell::BoardOrCell(_) => Err(ReadError::HalfAMove),
            WrittenCell::Unclear(cause) => Err(cause),
        }
    }

    fn check_turn(&self, entry: &WrittenMove) -> Result<(), ReadError> {
        let is_wrong = entry.mark == Some(self.turn().other()) && self.outcome().is_none();
        if is_wrong { Err(ReadError::OutOfTurn(self.turn())) } else { Ok(()) }
    }
}

/// One move as it was written, such as `3. X h8`.
struct WrittenMove {
    number: Option<MoveNumber>,
    mark: Option<Mark>,
    place: WrittenCell,
    span: Range<usize>,
    depth: usize,
}

/// The `3.` before a move, or the `3...` before a reply.
#[derive(Clone, Copy)]
struct MoveNumber {
    value: usize,
    is_reply: bool,
}

/// What the cell part of a written move turned out to be.
#[derive(Clone, Copy)]
enum WrittenCell {
    Whole(Move),
    BoardOrCell(Cell),
    Unclear(ReadError),
}

impl WrittenMove {
    /// Whether it looks like `1.2` or `1:2`.
    fn is_decimal(&self, list: &str) -> bool {
        matches!(list[self.span.clone()].as_bytes(), [b'1'..=b'9', b'.' | b':', b'1'..=b'9'])
    }
}

fn entries(mode: Mode, list: &str) -> Vec<WrittenMove> {
    let tokens = tokens(mode, list);
    let mut parser = Parser {
        mode,
        list,
        rest: &tokens,
        has_bare_numbers: tokens.first().is_some_and(|it| it.kind == TokenKind::BareNumber(1)),
        has_whole_moves: tokens.iter().any(|it| matches!(it.kind, TokenKind::Digits(_))),
    };
    let mut entries: Vec<_> = std::iter::from_fn(|| parser.entry()).collect();
    if mode.notation() == Notation::Digit
        && let Some(cause) = ambiguity_on_3x3(list, &tokens, &entries)
    {
        entries[0].place = WrittenCell::Unclear(cause);
    }
    entries
}

/// On 3×3 a cell, a row and a move number all look alike.
fn ambiguity_on_3x3(list: &str, tokens: &[Token], entries: &[WrittenMove]) -> Option<ReadError> {
    let is_in_rows = !list.contains(|c| ('4'..='9').contains(&c));
    match tokens {
        [] => None,
        [first, Token { kind: TokenKind::Coordinates(_), .. }, ..]
            if &list[first.span.clone()] == "1" =>
        {
            Some(ReadError::CellOrNumber)
        }
        _ => (is_in_rows && entries.iter().all(|it| it.is_decimal(list)))
            .then_some(ReadError::RowOrNumber),
    }
}

/// Groups tokens into written moves.
struct Parser<'a> {
    mode: Mode,
    list: &'a str,
    rest: &'a [Token],
    /// As in `1 h8 2 i9`. Otherwise the 2 of `h1 2 i9` is a slip.
    has_bare_numbers: bool,
    /// As in `53 3 5`, which could go on with one move or with two cells.
    has_whole_moves: bool,
}

impl Parser<'_> {
    fn entry(&mut self) -> Option<WrittenMove> {
        let all = self.rest;
        let start = all.first()?.span.start;
        let (number, mark) = (self.number(), self.mark());
        let (place, length) = self.place();
        self.rest = &self.rest[length..];
        let last = &all[all.len() - self.rest.len() - 1];
        Some(WrittenMove { number, mark, place, span: start..last.span.end, depth: last.depth })
    }

    fn number(&mut self) -> Option<MoveNumber> {
        let (value, is_reply) = match self.rest.first()?.kind {
            TokenKind::Number(value) => (value, false),
            TokenKind::BareNumber(value) if self.has_bare_numbers && self.starts_a_move(1) => {
                (value, false)
            }
            TokenKind::ReplyNumber(value) => (value, true),
            _ => return None,
        };
        self.rest = &self.rest[1..];
        Some(MoveNumber { value, is_reply })
    }

    fn mark(&mut self) -> Option<Mark> {
        let mark = match self.rest.first()?.kind {
            TokenKind::Mark(mark) => mark,
            TokenKind::Letter('o') if self.starts_a_move(1) => Mark::O,
            _ => return None,
        };
        self.rest = &self.rest[1..];
        Some(mark)
    }

    fn starts_a_move(&self, ahead: usize) -> bool {
        let kind = self.rest.get(ahead).map(|token| token.kind);
        matches!(kind, Some(TokenKind::Mark(_) | TokenKind::Coordinates(_) | TokenKind::Letter(_)))
    }

    /// The next place, and how many tokens it takes.
    fn place(&self) -> (WrittenCell, usize) {
        let Some(first) = self.rest.first() else {
            return (WrittenCell::Unclear(ReadError::NoMove), 0);
        };
        if let Some(mv) = self.rest.get(1).and_then(|second| self.joined(first, second)) {
            return (WrittenCell::Whole(mv), 2);
        }
        let place = match first.kind {
            TokenKind::Digits(mv) | TokenKind::Coordinates(mv) => WrittenCell::Whole(mv),
            TokenKind::BoardOrCell(cell) => WrittenCell::BoardOrCell(cell),
            TokenKind::Number(_) | TokenKind::ReplyNumber(_) | TokenKind::Mark(_) => {
                WrittenCell::Unclear(ReadError::NoMove)
            }
            TokenKind::Letter(_) | TokenKind::BareNumber(_) | TokenKind::Unknown => {
                WrittenCell::Unclear(NO_SUCH_CELL)
            }
        };
        (place, 1)
    }

    /// A move written in two parts: `h 8`, `5 3` or `5,3`.
    fn joined(&self, first: &Token, second: &Token) -> Option<Move> {
        let is_spaced =
            || self.list[first.span.end..second.span.start].contains(char::is_whitespace);
        match (first.kind, second.kind) {
            (TokenKind::Letter(letter), _) => {
                self.mode.at_coordinates(letter, &self.list[second.span.clone()])
            }
            (TokenKind::BoardOrCell(board), TokenKind::BoardOrCell(cell))
                if !(self.has_whole_moves && is_spaced()) =>
            {
                Some(Move::in_board(board, cell))
            }
            _ => None,
        }
    }
}

/// Some number every move, and some every turn of two moves. A list must keep to one way.
#[derive(Default)]
struct Numbering {
    not_by_move: bool,
    not_by_turn: bool,
}

impl Numbering {
    fn check(&mut self, number: Option<MoveNumber>, played: usize) -> Result<(), ReadError> {
        if let Some(MoveNumber { value, is_reply }) = number {
            self.not_by_move |= value != played + 1 || is_reply;
            self.not_by_turn |= value != played / 2 + 1 || is_reply != (played % 2 == 1);
        }
        if self.not_by_move && self.not_by_turn { Err(ReadError::Misnumbered) } else { Ok(()) }
    }
}
