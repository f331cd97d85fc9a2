//! What the window says.

use std::time::Duration;

use super::{Words, say};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Move, MoveError, Notation, Outcome, Position, Rule};
use crate::session::{
    BestOf, Ending, First, Game, Name, Names, SeatKind, Setup, TimeControl, shown_seconds,
};
use crate::settings::{Numbers, Stones, Theme};

/// Each key, and what it does.
pub fn keys(words: Words, mode: Mode) -> Vec<(String, String)> {
    let digits = match mode.notation() {
        Notation::Digit => say!(words, "keys-digits-cell"),
        Notation::BoardAndCell => say!(words, "keys-digits-board"),
        Notation::Coordinates => say!(words, "keys-digits-typed"),
    };
    let is_mac = cfg!(target_os = "macos");
    let control = if is_mac { "Cmd".into() } else { say!(words, "key-control") };
    vec![
        (say!(words, "key-digits"), digits),
        (say!(words, "key-arrows"), say!(words, "keys-arrows")),
        (say!(words, "key-roam"), say!(words, "keys-roam")),
        ("/".into(), say!(words, "keys-type")),
        ("N".into(), say!(words, "keys-new-game")),
        (say!(words, "key-undo"), say!(words, "keys-undo")),
        ("H, R".into(), say!(words, "keys-coach")),
        (format!("E, {control}+O"), say!(words, "keys-explore")),
        (format!("{control}+R, {control}+P"), say!(words, "keys-resign")),
        (say!(words, "key-pages"), say!(words, "keys-mistakes")),
        ("M, L, G, P".into(), say!(words, "keys-tabs")),
        (format!("{control}+C, V"), say!(words, "keys-clipboard")),
        (format!("{control} + \u{2013} 0"), say!(words, "keys-text-size")),
        ("S, F1".into(), say!(words, "keys-settings")),
        (say!(words, "key-focus"), say!(words, "keys-focus")),
        (if is_mac { "Cmd+F" } else { "F11" }.into(), say!(words, "keys-full-screen")),
        (format!("{control}+Q"), say!(words, "keys-quit")),
    ]
}

/// The name on a player's card.
pub fn player(words: Words, game: &Game, names: &Names, mark: Mark) -> String {
    match (&names[mark], game.details.remote) {
        (Some(name), _) => name.to_string(),
        (None, Some(friend)) if friend == mark => say!(words, "opponent-friend"),
        (None, Some(_)) => say!(words, "player-you"),
        (None, None) => super::player(words, game.setup(), mark),
    }
}

/// A count, in no more room than a card has.
pub fn tally(count: u32) -> String {
    if count < 10_000 { count.to_string() } else { "9999+".into() }
}

/// What a clock shows.
pub fn time(left: Duration) -> String {
    let seconds = shown_seconds(left);
    format!("{}:{:02}", seconds / 60, seconds % 60)
}

/// A side as X or O or, where `black` has the black stones, as Black or White.
pub fn side(words: Words, black: Option<Mark>, mark: Mark) -> String {
    match black {
        None => mark.to_string(),
        Some(black) if black == mark => say!(words, "side-black"),
        Some(_) => say!(words, "side-white"),
    }
}

pub fn status(words: Words, game: &Game, names: &Names, is_paused: bool) -> String {
    let (setup, position) = (game.setup(), game.position());
    if let Some(outcome) = game.outcome() {
        return result(words, game, names, outcome);
    }
    let (mark, board) = (position.turn(), where_to_play(position));
    match setup.seats[mark] {
        _ if is_paused => say!(words, "status-paused"),
        SeatKind::Computer(_) => {
            say!(words, "status-thinking", level = player(words, game, names, mark))
        }
        SeatKind::Human if game.you() == Some(mark) => {
            say!(words, "status-your-move", board = board)
        }
        SeatKind::Human if game.details.remote.is_some() => {
            say!(words, "status-to-move", player = player(words, game, names, mark), board = board)
        }
        SeatKind::Human => {
            say!(words, "status-to-move", player = name_or_mark(names, mark), board = board)
        }
    }
}

fn name_or_mark(names: &Names, mark: Mark) -> String {
    names[mark].as_ref().map_or_else(|| mark.to_string(), Name::to_string)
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

fn result(words: Words, game: &Game, names: &Names, outcome: Outcome) -> String {
    let Outcome::Win(mark) = outcome else { return say!(words, "status-draw") };
    let is_given = game.position().lines().iter().any(|line| line.mark != mark);
    let how = match (game.takes_match_for(mark), is_given) {
        (true, _) => "match",
        (false, true) => "given",
        (false, false) => "made",
    };
    let (winner, loser) = (name_or_mark(names, mark), name_or_mark(names, mark.other()));
    let has_won = game.you() == Some(mark);
    match game.setup().lone_human() {
        _ if game.ending() == Some(Ending::Time) => match game.you() {
            Some(you) if you != mark => say!(words, "status-your-time-is-up"),
            _ => say!(words, "status-wins-on-time", winner = player(words, game, names, mark)),
        },
        _ if game.ending() == Some(Ending::Resigned) && game.you().is_none() => {
            say!(words, "status-wins-by-resigning", loser = loser, winner = winner)
        }
        _ if game.ending() == Some(Ending::Resigned) && has_won => {
            say!(words, "status-resigned", loser = player(words, game, names, mark.other()))
        }
        _ if game.ending() == Some(Ending::Resigned) => say!(words, "status-you-resigned"),
        None if has_won && !is_given => say!(words, "status-you-win", how = how),
        Some(person) if person != mark => say!(words, "status-you-lose", how = how),
        Some(_) if names[mark].is_none() => say!(words, "status-you-win", how = how),
        _ => {
            let loser = if game.setup().lone_human().is_some() {
                player(words, game, names, mark.other())
            } else {
                loser
            };
            say!(words, "status-wins", how = how, loser = loser, winner = winner)
        }
    }
}

/// The button that steps through a line of play, when it is at this step.
pub fn step(words: Words, step: usize, steps: usize) -> String {
    match step {
        0 => say!(words, "line-show"),
        _ if step < steps => say!(words, "line-next"),
        _ => say!(words, "line-rewind"),
    }
}

pub fn move_prompt(words: Words, mode: Mode) -> String {
    match mode.notation() {
        Notation::Digit => say!(words, "move-prompt-cell"),
        Notation::BoardAndCell => say!(words, "move-prompt-board"),
        Notation::Coordinates => {
            let middle = Move::new(mode.size() / 2, mode.size() / 2);
            say!(words, "move-prompt-letters", example = mode.name_move(middle))
        }
    }
}

pub fn refusal(words: Words, position: &Position, mv: Move, error: MoveError) -> String {
    match error {
        MoveError::Taken if position.fading() == Some(mv) => say!(words, "refused-fading"),
        MoveError::WrongBoard(board) => say!(words, "refused-wrong-board", board = board.keyword()),
        MoveError::ClosedBoard(_) => say!(words, "refused-closed-board"),
        MoveError::Forbidden(_) => super::moves::bad_move(words, position.mode(), error.into()),
        _ => say!(words, "refused-taken"),
    }
}

/// A warning once a limit on the game's length is near.
pub fn countdown(words: Words, position: &Position) -> Option<String> {
    let left = position.marks_left().filter(|&left| left <= 12 && position.outcome().is_none())?;
    Some(say!(words, "marks-left", count = left))
}

pub fn tagline(words: Words, mode: Mode) -> String {
    match mode {
        Mode::Classic => say!(words, "tagline-classic"),
        Mode::Ultimate => say!(words, "tagline-ultimate"),
        Mode::Vanishing => say!(words, "tagline-vanishing"),
        Mode::Misere => say!(words, "tagline-misere"),
        Mode::Gomoku | Mode::GomokuExact => say!(words, "tagline-gomoku"),
        Mode::Renju => say!(words, "tagline-renju"),
        Mode::Custom(_) => say!(words, "tagline-custom"),
    }
}

pub fn rule(words: Words, rule: Rule) -> String {
    match rule {
        Rule::Freestyle => say!(words, "rule-freestyle"),
        Rule::Exact => say!(words, "rule-exact"),
        Rule::Renju => say!(words, "mode-renju"),
    }
}

pub fn first(words: Words, first: First) -> String {
    match first {
        First::Alternate => say!(words, "first-alternate"),
        First::Always(mark) => mark.to_string(),
    }
}

pub fn match_length(words: Words, best_of: Option<BestOf>) -> String {
    match best_of {
        Some(it) => say!(words, "best-of", games = it.games(), wins = it.to_win()),
        None => say!(words, "match-none"),
    }
}

/// How long the match is and, unless it is online, who has which mark and who starts.
pub fn terms(
    words: Words,
    best_of: Option<BestOf>,
    setup: Option<Setup>,
    has_stones: bool,
) -> String {
    let length = best_of.map_or_else(|| say!(words, "match-one"), |_| match_length(words, best_of));
    let length = match setup.and_then(|it| it.clock) {
        Some(clock) => say!(words, "match-with-clock", length = length, clock = clock.to_string()),
        None => length,
    };
    match setup.and_then(|it| if has_stones { colour(words, it) } else { Some(sides(words, it)) }) {
        Some(sides) => say!(words, "match-and-sides", length = length, sides = sides),
        None => length,
    }
}

/// The stones of the person who plays the computer. Between others it goes without saying.
fn colour(words: Words, setup: Setup) -> Option<String> {
    let colour = match (setup.lone_human()?, setup.first) {
        (_, First::Alternate) => "alternate",
        (own, First::Always(black)) if own == black => "black",
        _ => "white",
    };
    Some(say!(words, "sides-stones", colour = colour))
}

fn sides(words: Words, setup: Setup) -> String {
    let first = setup.first.keyword();
    match setup.lone_human() {
        Some(mark) => say!(words, "sides-computer", mark = mark.to_string(), first = first),
        None if setup.has_human() => say!(words, "sides-friends", first = first),
        None => say!(words, "sides-watching", first = first),
    }
}

pub fn theme(words: Words, theme: Theme) -> String {
    match theme {
        Theme::System => say!(words, "theme-system"),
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

pub fn clock(words: Words, clock: Option<TimeControl>) -> String {
    clock.map_or_else(|| say!(words, "off"), |it| it.to_string())
}

pub fn stones(words: Words, stones: Stones) -> String {
    match stones {
        Stones::Never => say!(words, "off"),
        Stones::Renju => say!(words, "mode-renju"),
        Stones::Always => say!(words, "stones-always"),
    }
}

pub fn switch(words: Words, on: bool) -> String {
    if on { say!(words, "on") } else { say!(words, "off") }
}
