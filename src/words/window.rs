//! What the window says.

use super::{Words, level, say};
use crate::keyword::Keyword;
use crate::rules::{Mode, Move, MoveError, Notation, Outcome, Position, Rule};
use crate::session::{First, Game, Seat};
use crate::settings::{Numbers, Theme};

/// Each key, and what it does.
pub fn keys(words: Words, mode: Mode) -> Vec<(String, String)> {
    let digits = match mode.notation() {
        Notation::Digit => say!(words, "keys-digits-cell"),
        Notation::BoardAndCell => say!(words, "keys-digits-board"),
        Notation::Coordinates => say!(words, "keys-digits-unused"),
    };
    let is_mac = cfg!(target_os = "macos");
    let control = if is_mac { "Cmd".into() } else { say!(words, "key-control") };
    vec![
        (say!(words, "key-digits"), digits),
        (say!(words, "key-arrows"), say!(words, "keys-arrows")),
        ("N".into(), say!(words, "keys-new-game")),
        ("M".into(), say!(words, "keys-play")),
        (say!(words, "key-undo"), say!(words, "keys-undo")),
        ("H, R".into(), say!(words, "keys-coach")),
        ("S, F1".into(), say!(words, "keys-settings")),
        (say!(words, "key-focus"), say!(words, "keys-focus")),
        (if is_mac { "Cmd+F" } else { "F11" }.into(), say!(words, "keys-full-screen")),
        (format!("{control}+Q"), say!(words, "keys-quit")),
    ]
}

pub fn status(words: Words, game: &Game, is_paused: bool) -> String {
    let (setup, position) = (game.setup(), game.position());
    if let Some(outcome) = position.outcome() {
        return result(words, game, outcome);
    }
    let (mark, board) = (position.turn().to_string(), where_to_play(position));
    match setup.seats[position.turn()] {
        _ if is_paused => say!(words, "status-paused"),
        Seat::Computer(it) => say!(words, "status-thinking", level = level(words, it)),
        Seat::Human if setup.lone_human().is_some() => {
            say!(words, "status-your-move", board = board)
        }
        Seat::Human => say!(words, "status-to-move", mark = mark, board = board),
    }
}

/// The keyword of the small board that the move must be in: `any` for a free choice, and `none`
/// where there are no small boards.
fn where_to_play(position: &Position) -> &'static str {
    match position.only_board() {
        Some(board) => board.keyword(),
        None if position.small_boards().is_empty() => "none",
        None => "any",
    }
}

fn result(words: Words, game: &Game, outcome: Outcome) -> String {
    let Outcome::Win(mark) = outcome else { return say!(words, "status-draw") };
    let is_given = game.position().lines().iter().any(|line| line.mark != mark);
    let how = if is_given { "given" } else { "made" };
    let (winner, loser) = (mark.to_string(), mark.other().to_string());
    match (game.setup().lone_human(), game.setup().seats[mark]) {
        (Some(_), Seat::Human) => say!(words, "status-you-win", how = how, loser = loser),
        (Some(_), Seat::Computer(it)) => {
            say!(words, "status-you-lose", how = how, loser = loser, level = level(words, it))
        }
        (None, _) => say!(words, "status-wins", how = how, loser = loser, winner = winner),
    }
}

pub fn refusal(words: Words, position: &Position, spot: Move, error: MoveError) -> String {
    match error {
        MoveError::Taken if position.fading() == Some(spot) => say!(words, "refused-fading"),
        MoveError::WrongBoard(board) => say!(words, "refused-wrong-board", board = board.keyword()),
        MoveError::ClosedBoard(_) => say!(words, "refused-closed-board"),
        _ => say!(words, "refused-taken"),
    }
}

/// A warning once a limit on the game's length is near.
pub fn countdown(words: Words, position: &Position) -> Option<String> {
    let left = position.marks_left().filter(|&left| left <= 12 && position.outcome().is_none())?;
    Some(say!(words, "marks-left", count = left))
}

/// A cell's place and what is in it.
pub fn cell(words: Words, position: &Position, spot: Move) -> String {
    let cell = position.mode().name_move(spot);
    match position.mark_at(spot) {
        Some(mark) => say!(words, "cell-marked", cell = cell, mark = mark.to_string()),
        None => say!(words, "cell-empty", cell = cell),
    }
}

pub fn tagline(words: Words, mode: Mode) -> String {
    match mode {
        Mode::Classic => say!(words, "tagline-classic"),
        Mode::Ultimate => say!(words, "tagline-ultimate"),
        Mode::Vanishing => say!(words, "tagline-vanishing"),
        Mode::Misere => say!(words, "tagline-misere"),
        Mode::Gomoku | Mode::GomokuExact => say!(words, "tagline-gomoku"),
        Mode::Custom(_) => say!(words, "tagline-custom"),
    }
}

pub fn rule(words: Words, rule: Rule) -> String {
    match rule {
        Rule::Freestyle => say!(words, "rule-freestyle"),
        Rule::Exact => say!(words, "rule-exact"),
    }
}

pub fn opponent(words: Words, seat: Seat) -> String {
    match seat {
        Seat::Human => say!(words, "opponent-friend"),
        Seat::Computer(it) => level(words, it),
    }
}

pub fn first(words: Words, first: First) -> String {
    match first {
        First::Alternate => say!(words, "first-alternate"),
        First::Always(mark) => mark.to_string(),
    }
}

pub fn theme(words: Words, theme: Theme) -> String {
    match theme {
        Theme::Light => say!(words, "theme-light"),
        Theme::Dark => say!(words, "theme-dark"),
        Theme::Contrast => say!(words, "theme-contrast"),
        Theme::Turbo => say!(words, "theme-turbo"),
    }
}

pub fn numbers(words: Words, numbers: Numbers) -> String {
    match numbers {
        Numbers::Reading => say!(words, "numbers-reading"),
        Numbers::Keypad => say!(words, "numbers-keypad"),
        Numbers::Hidden => say!(words, "numbers-hidden"),
    }
}

pub fn switch(words: Words, on: bool) -> String {
    if on { say!(words, "on") } else { say!(words, "off") }
}
