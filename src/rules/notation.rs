//! Moves and move lists as text.

use super::{Cell, Mode, Move, MoveError, Position};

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
    /// Surrounding space, letter case and full-width characters make no difference.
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
        let spot = match (self.notation(), text.as_bytes()) {
            (Notation::Digit, &[cell]) => digit(cell).map(Move::from),
            (Notation::BoardAndCell, &[board, cell]) => {
                digit(board).zip(digit(cell)).map(|(board, cell)| Move::in_board(board, cell))
            }
            (Notation::Coordinates, &[letter @ b'a'..=b'z', b'1'..=b'9', ..]) => {
                let row = text[1..].parse().ok().and_then(|rank| self.size().checked_sub(rank));
                row.map(|row| Move::new(row, letter - b'a')).filter(|&spot| self.holds(spot))
            }
            _ => None,
        };
        spot.ok_or(MoveError::NoSuchCell)
    }

    /// Writes a move of this mode as [`parse_move`](Self::parse_move) reads it.
    ///
    /// ```
    /// # use tictactoe::rules::Mode;
    /// let spot = Mode::Ultimate.parse_move("53").unwrap();
    /// assert_eq!(Mode::Ultimate.name_move(spot), "53");
    /// ```
    pub fn name_move(self, spot: Move) -> String {
        match self.notation() {
            Notation::Digit => spot.cell().number().to_string(),
            Notation::BoardAndCell => format!("{}{}", spot.board().number(), spot.cell().number()),
            Notation::Coordinates => {
                format!("{}{}", Self::column_letter(spot.column()), self.row_number(spot.row()))
            }
        }
    }

    pub(crate) fn name_moves(self, moves: &[Move]) -> String {
        moves.iter().map(|&spot| self.name_move(spot)).collect::<Vec<_>>().join(" ")
    }

    pub(crate) fn column_letter(column: u8) -> char {
        ('a'..='z').nth(column.into()).unwrap_or('?')
    }

    pub(crate) const fn row_number(self, row: u8) -> u8 {
        self.size().saturating_sub(row)
    }

    pub(super) const fn holds(self, spot: Move) -> bool {
        spot.row() < self.size() && spot.column() < self.size()
    }

    fn split_list(self, list: &str) -> Vec<String> {
        let list = plain(list);
        let separates = |c: char| c.is_whitespace() || ",;-‐‑‒–—−、\u{feff}".contains(c);
        let mut names = Vec::new();
        for word in list.split(separates).filter(|word| !word.is_empty()) {
            if self.notation() == Notation::Digit && word.bytes().all(|b| b.is_ascii_digit()) {
                names.extend(word.chars().map(String::from));
            } else {
                names.push(word.to_owned());
            }
        }
        names
    }
}

/// Trims text and turns full-width characters into their ASCII twins.
pub(crate) fn plain(text: &str) -> String {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    let narrow = |c| match c {
        '！'..='～' => char::from_u32(c as u32 - FULL_WIDTH_OFFSET).unwrap_or(c),
        _ => c,
    };
    text.trim_matches(|c: char| c.is_whitespace() || c == '\u{feff}').chars().map(narrow).collect()
}

/// The first move of a list that could not be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct ListError {
    /// The moves before it, all of which were played.
    pub played: Vec<Move>,
    pub text: String,
    pub cause: MoveError,
}

impl Position {
    /// Plays a move list, up to the first move that is refused.
    pub(crate) fn play_list(&mut self, list: &str) -> Result<Vec<Move>, ListError> {
        let mut played = Vec::new();
        for text in self.mode().split_list(list) {
            match self.mode().parse_move(&text).and_then(|spot| self.play(spot).map(|()| spot)) {
                Ok(spot) => played.push(spot),
                Err(cause) => return Err(ListError { played, text, cause }),
            }
        }
        Ok(played)
    }
}
