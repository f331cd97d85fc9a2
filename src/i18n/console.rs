//! What the console says of a game.

use super::coach::{CellNames, Voice};
use super::{TITLE, Words, say};
use crate::coach::{Annotation, Variation};
use crate::engine::ExpectedResult;
use crate::rules::{Mark, Notation, Outcome, PerMark, Position};
use crate::session::{Game, Score, SeatKind};

/// A limit on the game's length is worth a warning from this many marks before it.
const NEARLY_OVER: u8 = 12;

/// What the people in a game have asked to be called, in a form that is fit to print.
pub type Names = PerMark<Option<String>>;

pub fn voice(words: Words, game: &Game, names: &Names) -> Voice {
    let setup = game.setup();
    let name = |mark: Mark| match setup.seats[mark] {
        SeatKind::Computer(level) if setup.has_human() => super::level(words, level),
        _ => names[mark].clone().unwrap_or_else(|| mark.to_string()),
    };
    let names = PerMark { x: name(Mark::X), o: name(Mark::O) };
    Voice { words, mode: setup.mode, cells: CellNames::Typed, names, you: game.you() }
}

pub fn player(words: Words, game: &Game, names: &Names, mark: Mark) -> String {
    names[mark].clone().unwrap_or_else(|| match game.details.remote == Some(mark) {
        true => say!(words, "opponent-friend"),
        false => super::player(words, game.setup(), mark),
    })
}

pub fn welcome(words: Words, game: &Game) -> String {
    if Mark::BOTH.into_iter().all(|mark| game.setup().is_human(mark)) {
        say!(words, "console-welcome-friends")
    } else {
        say!(words, "console-welcome")
    }
}

pub fn title(words: Words, game: &Game) -> String {
    let mode = super::mode(words, game.setup().mode);
    match game.standing() {
        _ if game.is_practice() => {
            say!(words, "console-title-practice", title = TITLE, mode = mode)
        }
        Some(it) => say!(
            words,
            "console-title-match",
            title = TITLE,
            mode = mode,
            games = it.best_of.games(),
            x = it.wins.x,
            o = it.wins.o
        ),
        None => say!(words, "console-title", title = TITLE, mode = mode),
    }
}

pub fn score(words: Words, game: &Game, names: &Names, Score { wins, draws }: Score) -> String {
    let [x, o] = Mark::BOTH.map(|mark| player(words, game, names, mark));
    say!(words, "console-score", x = x, o = o, x_wins = wins.x, o_wins = wins.o, ties = draws)
}

/// Whose turn it is, or the result.
pub fn state(words: Words, game: &Game, names: &Names) -> String {
    let position = game.position();
    let (mark, player) = (position.turn().to_string(), player(words, game, names, position.turn()));
    match (game.outcome(), position.only_board(), position.fading()) {
        (Some(Outcome::Win(mark)), ..) => say!(words, "console-win", mark = mark.to_string()),
        (Some(Outcome::Draw), ..) => say!(words, "console-draw"),
        (_, Some(board), _) => {
            say!(
                words,
                "console-turn-in-board",
                mark = mark,
                player = player,
                board = board.number()
            )
        }
        (.., Some(mv)) => {
            let cell = position.mode().name_move(mv);
            say!(words, "console-turn-fading", mark = mark, player = player, cell = cell)
        }
        _ => say!(words, "console-turn", mark = mark, player = player),
    }
}

pub fn prompt(words: Words, position: &Position) -> String {
    let mark = position.turn().to_string();
    match (position.mode().notation(), position.only_board()) {
        _ if position.outcome().is_some() => say!(words, "console-ask-again"),
        (Notation::Digit, _) => say!(words, "console-ask-digit", mark = mark),
        (Notation::BoardAndCell, Some(board)) => {
            say!(words, "console-ask-in-board", mark = mark, board = board.number())
        }
        (Notation::BoardAndCell, None) => say!(words, "console-ask-board-and-cell", mark = mark),
        (Notation::Coordinates, _) => say!(words, "console-ask-coordinates", mark = mark),
    }
}

/// A warning once a limit on the game's length is near.
pub fn marks_left(words: Words, position: &Position) -> Option<String> {
    let marks = position.marks_left().filter(|&marks| marks <= NEARLY_OVER)?;
    position.outcome().is_none().then(|| say!(words, "console-marks-left", marks = marks))
}

/// Explains a game that was lost by making a line.
pub fn made_line(words: Words, position: &Position) -> Option<String> {
    let mark = position.lines().first()?.mark;
    let has_lost = position.outcome() != Some(Outcome::Win(mark));
    has_lost.then(|| say!(words, "console-made-line", mark = mark.to_string()))
}

pub fn match_won(voice: &Voice, game: &Game) -> Option<String> {
    let standing = game.standing().filter(|_| game.result().is_some())?;
    let winner = standing.winner()?;
    let (won, lost) = (standing.wins[winner], standing.wins[winner.other()]);
    let (you, player) =
        (if voice.you == Some(winner) { "yes" } else { "no" }, &voice.names[winner]);
    Some(say!(voice.words, "console-match-won", you = you, player = player, won = won, lost = lost))
}

/// A move's line in the list of a review, if there is anything to say of it.
pub fn entry(voice: &Voice, it: &Annotation) -> Option<String> {
    let (mark, cell) = (it.mover().to_string(), voice.mode.name_move(it.played));
    let (grade, remark) = (it.grade().map(<&str>::from)?, voice.remark(it.remark()?));
    Some(say!(
        voice.words,
        "console-review-entry",
        grade = grade,
        mark = mark,
        cell = cell,
        remark = remark
    ))
}

pub fn played(voice: &Voice, it: &Annotation) -> Option<String> {
    let (mark, cell) = (it.mover().to_string(), voice.mode.name_move(it.played));
    let percent = (it.chance()? * 100.0).round();
    Some(say!(voice.words, "console-played", mark = mark, cell = cell, percent = percent))
}

pub fn better(voice: &Voice, it: &Annotation) -> Option<String> {
    let cells: Vec<_> = it.better().into_iter().map(|mv| voice.mode.name_move(mv)).collect();
    (!cells.is_empty()).then(|| say!(voice.words, "console-better", cells = cells.join(", ")))
}

pub fn variation(voice: &Voice, variation: &Variation) -> Option<String> {
    /// As many as fit on two lines.
    const MOST: usize = 17;
    let played = |(mark, mv)| format!("{mark} {}", voice.mode.name_move(mv));
    let moves: Vec<_> = variation.ghosts().take(MOST).map(played).collect();
    (!moves.is_empty()).then(|| say!(voice.words, "console-variation", moves = moves.join(", ")))
}

pub fn letter(words: Words, prospect: ExpectedResult) -> String {
    match prospect {
        ExpectedResult::Win => say!(words, "console-letter-win"),
        ExpectedResult::Draw => say!(words, "console-letter-draw"),
        ExpectedResult::Loss => say!(words, "console-letter-loss"),
    }
}
