//! What a line typed at the prompt asks for.

use crate::i18n::{Words, say};
use crate::rules::keyword::{Keyword, read_mode};
use crate::rules::{Mark, Mode, Move, Position, ReadError, plain};
use crate::session::{BestOf, SeatKind};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    Nothing,
    Play(Result<Move, ReadError>),
    Undo,
    Redo,
    Hint,
    Review(Reviewing),
    /// A move's number, or 0 if none was made out.
    PractiseFrom(usize),
    New,
    Change(Change),
    /// With no mark, the one person's. With no text, it takes the name away.
    Name(Option<Mark>, String),
    ResetScore,
    Help,
    Quit,
    /// A command that was not given what it needs.
    Unclear(Wanted),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Reviewing {
    List,
    /// A move's number, or 0 if none was made out.
    Move(usize),
    NextMistake,
    PreviousMistake,
    /// It is read in the position that is under review.
    Try(String),
}

/// Each starts a new game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    Mode(Mode),
    Opponent(SeatKind),
    Seat(Mark, SeatKind),
    Match(Option<BestOf>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wanted {
    Mode,
    Shape,
    Opponent,
    MatchLength,
}

impl Command {
    pub fn parse(line: &str, position: &Position, words: Words) -> Self {
        let lower = plain(line).to_lowercase();
        let plays_again = position.outcome().and_then(|_| yes_or_no(line, words));
        let change = |change: Result<_, _>| change.map_or_else(Self::Unclear, Self::Change);
        match lower.split_whitespace().collect::<Vec<_>>()[..] {
            [] => Self::Nothing,
            _ if plays_again == Some(true) => Self::New,
            _ if plays_again == Some(false) => Self::Quit,
            ["undo"] => Self::Undo,
            ["redo"] => Self::Redo,
            ["hint"] => Self::Hint,
            ["review"] => Self::Review(Reviewing::List),
            ["review", number] => Self::Review(Reviewing::Move(number.parse().unwrap_or(0))),
            ["next"] => Self::Review(Reviewing::NextMistake),
            ["previous" | "prev"] => Self::Review(Reviewing::PreviousMistake),
            ["try", ref mv @ ..] => Self::Review(Reviewing::Try(mv.join(" "))),
            ["from"] => Self::PractiseFrom(0),
            ["from", number] => Self::PractiseFrom(number.parse().unwrap_or(0)),
            ["new" | "rematch"] => Self::New,
            ["mode", ref rest @ ..] => change(mode(rest).map(Change::Mode)),
            ["opponent", ref who @ ..] => change(seat(who).map(Change::Opponent)),
            ["best", "of", ref games @ ..] | ["best-of" | "match", ref games @ ..] => {
                change(length(games).map(Change::Match))
            }
            ["name", ..] => name(line),
            ["reset"] => Self::ResetScore,
            ["help" | "?" | "؟"] => Self::Help,
            ["quit" | "exit" | "q"] => Self::Quit,
            // `x 5` is a move, and `x hard` and `x level 5` are seats.
            [_, cell] if cell.starts_with(char::is_numeric) => Self::Play(position.read_move(line)),
            [mark, who] | [mark, "level", who] => {
                match Mark::from_keyword(mark).zip(seat(&[who]).ok()) {
                    Some((mark, seat)) => Self::Change(Change::Seat(mark, seat)),
                    None => Self::Play(position.read_move(line)),
                }
            }
            _ => Self::Play(position.read_move(line)),
        }
    }
}

/// An answer in the player's language, or in English.
pub fn yes_or_no(line: &str, words: Words) -> Option<bool> {
    let answer = plain(line).to_lowercase();
    let is_among = |answers: String| answers.split_whitespace().any(|it| it == answer);
    [Words::english(), words].into_iter().find_map(|words| {
        let is_yes = is_among(say!(words, "console-yes-answers"));
        (is_yes || is_among(say!(words, "console-no-answers"))).then_some(is_yes)
    })
}

fn mode(words: &[&str]) -> Result<Mode, Wanted> {
    let is_custom = matches!(words, ["custom", ..]);
    read_mode(&words.join(" ")).ok_or(if is_custom { Wanted::Shape } else { Wanted::Mode })
}

fn seat(words: &[&str]) -> Result<SeatKind, Wanted> {
    match words {
        ["friend"] => Ok(SeatKind::Human),
        [who] | ["level", who] => SeatKind::from_keyword(who).ok_or(Wanted::Opponent),
        _ => Err(Wanted::Opponent),
    }
}

fn length(words: &[&str]) -> Result<Option<BestOf>, Wanted> {
    match words {
        ["0" | "off"] => Ok(None),
        [games] => games.parse().ok().and_then(BestOf::new).map(Some).ok_or(Wanted::MatchLength),
        _ => Err(Wanted::MatchLength),
    }
}

/// A name keeps its capitals and its own script.
fn name(line: &str) -> Command {
    let mut words = line.split_whitespace().skip(1).peekable();
    let mark = words.peek().and_then(|word| Mark::from_keyword(word));
    Command::Name(mark, words.skip(mark.iter().len()).collect::<Vec<_>>().join(" "))
}
