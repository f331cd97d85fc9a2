//! The name of each move, as the game itself writes it.

use super::{Cell, Mode, Move, MoveError};

/// The three ways of naming a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Notation {
    /// `5`
    Digit,
    /// `53`
    BoardAndCell,
    /// `h8`
    Coordinates,
}

impl Mode {
    pub(crate) const fn notation(self) -> Notation {
        match self {
            Self::Ultimate => Notation::BoardAndCell,
            _ if self.size() == 3 => Notation::Digit,
            _ => Notation::Coordinates,
        }
    }

    /// Reads one move: `5` on 3×3, board then cell as `53` in Ultimate, and `h8` on larger
    /// boards, where `a1` is bottom left.
    ///
    /// Surrounding space, letter case and full-width characters make no difference. Arabic,
    /// Persian, Devanagari, Bengali and Thai digits are read too.
    ///
    /// # Errors
    /// [`MoveError::NoSuchCell`] if the text names no cell of this mode's board.
    ///
    /// ```
    /// # use tictactoe::rules::Mode;
    /// assert_eq!(Mode::Gomoku.parse_move(" H8 "), Mode::Gomoku.parse_move("h8"));
    /// assert!(Mode::Gomoku.parse_move("p1").is_err());
    /// ```
    pub fn parse_move(self, text: &str) -> Result<Move, MoveError> {
        let digit = |byte: u8| Cell::new(byte.wrapping_sub(b'0'));
        let text = plain(text).to_ascii_lowercase();
        let mv = match (self.notation(), text.as_bytes()) {
            (Notation::Digit, &[cell]) => digit(cell).map(Move::from),
            (Notation::BoardAndCell, &[board, cell]) => {
                digit(board).zip(digit(cell)).map(|(board, cell)| Move::in_board(board, cell))
            }
            (Notation::Coordinates, &[letter @ b'a'..=b'z', ..]) => {
                self.at_coordinates(letter.into(), &text[1..])
            }
            _ => None,
        };
        mv.ok_or(MoveError::NoSuchCell)
    }

    /// Writes a move of this mode as [`parse_move`](Self::parse_move) reads it. A place that
    /// is off this mode's board has no name, and what is written for it is unspecified.
    ///
    /// ```
    /// # use tictactoe::rules::Mode;
    /// let mv = Mode::Ultimate.parse_move("53").unwrap();
    /// assert_eq!(Mode::Ultimate.name_move(mv), "53");
    /// ```
    pub fn name_move(self, mv: Move) -> String {
        match self.notation() {
            Notation::Digit => mv.cell().number().to_string(),
            Notation::BoardAndCell => format!("{}{}", mv.board().number(), mv.cell().number()),
            Notation::Coordinates => {
                format!("{}{}", Self::column_letter(mv.column()), self.row_number(mv.row()))
            }
        }
    }

    pub(crate) fn name_moves(self, moves: &[Move]) -> String {
        moves.iter().map(|&mv| self.name_move(mv)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn column_letter(column: u8) -> char {
        ('a'..='z').nth(column.into()).unwrap_or('?')
    }

    pub(crate) const fn row_number(self, row: u8) -> u8 {
        self.size().saturating_sub(row)
    }

    /// The cell in the column with this letter and the row with this number.
    pub(super) fn at_coordinates(self, letter: char, number: &str) -> Option<Move> {
        let column = (letter as u32).checked_sub('a' as u32)?.try_into().ok()?;
        let number = number.parse().ok().filter(|_| !number.starts_with(['0', '+']))?;
        Some(Move::new(self.size().checked_sub(number)?, column)).filter(|&mv| self.has_cell(mv))
    }

    pub(super) const fn has_cell(self, mv: Move) -> bool {
        mv.row() < self.size() && mv.column() < self.size()
    }
}

/// Trims text, drops what cannot be seen, and turns full-width characters and other scripts'
/// digits into their ASCII twins.
pub(crate) fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    /// Arabic, Persian, Devanagari, Bengali and Thai, whose keyboards type their own digits.
    const ZEROS: [char; 5] = ['\u{660}', '\u{6f0}', '\u{966}', '\u{9e6}', '\u{e50}'];
    let digit = |c: char| {
        ZEROS.iter().find_map(|&zero| char::from_digit((c as u32).checked_sub(zero as u32)?, 10))
    };
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET),
        // Byte-order marks, zero-width spaces and marks of direction come along with a paste.
        _ if is_zero_width(c) || is_bidi_control(c) => None,
        _ => digit(c).or(Some(c)),
    };
    text.chars().filter_map(narrow).collect::<String>().trim().into()
}

/// Unicode's `Bidi_Control` property: the invisible characters that reorder the text around them.
pub(crate) fn is_bidi_control(c: char) -> bool {
    matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The zero-width spaces and joiners, and the byte-order mark.
pub(crate) fn is_zero_width(c: char) -> bool {
    matches!(c, '\u{200b}'..='\u{200d}' | '\u{2060}' | '\u{feff}')
}
