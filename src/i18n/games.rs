//! What the list of games says.

use chrono::Datelike;

use super::window::{player, tally};
use super::{Words, level, mode, say};
use crate::rules::{Mark, Mode, Outcome};
use crate::session::online::Link;
use crate::session::{Ending, Game, Name, Names, PlayerId, Timestamp, Totals};

/// Each figure, and what it counts.
pub fn totals(words: Words, totals: Totals) -> [(String, String); 4] {
    let best = totals.best_beaten.map_or("-".into(), |it| level(words, it));
    [
        (tally(totals.games), say!(words, "total-games", count = totals.games)),
        (tally(totals.won), say!(words, "total-won")),
        (tally(totals.best_streak), say!(words, "total-streak")),
        (best, say!(words, "total-beaten")),
    ]
}

pub fn title(words: Words, game: &Game, names: &Names) -> String {
    let (setup, [x, o]) = (game.setup(), Mark::BOTH.map(|mark| player(words, game, names, mark)));
    if let Some(friend) = game.details.remote {
        return online(words, setup.mode, names[friend].as_ref());
    }
    let mode = mode(words, setup.mode);
    match setup.person_and_level() {
        _ if *names != Names::default() || !setup.has_human() => {
            say!(words, "game-between", mode = mode, x = x, o = o)
        }
        Some((you, _)) => {
            say!(
                words,
                "game-with-level",
                mode = mode,
                level = player(words, game, names, you.other())
            )
        }
        None => say!(words, "game-with-friend", mode = mode),
    }
}

/// The title of an online game.
pub fn online(words: Words, played: Mode, friend: Option<&Name>) -> String {
    let mode = mode(words, played);
    match friend {
        Some(name) => say!(words, "game-online-with", mode = mode, player = name.as_str()),
        None => say!(words, "game-online", mode = mode),
    }
}

/// How it ended, or where it stands, as it is told to `reader`.
pub fn state(words: Words, game: &Game, names: &Names, reader: PlayerId) -> String {
    let is_you = |&mark: &Mark| names[mark].is_none() || game.seats[mark].player() == Some(reader);
    let (moves, person) = (game.moves().len(), game.you().filter(is_you));
    let kind = if game.is_practice() { "practice" } else { "game" };
    let link = game.link();
    match game.outcome() {
        _ if link.is_some_and(Link::has_lost_seat) => say!(words, "game-seat-taken"),
        None if link.is_some_and(|it| !it.has_friend()) => say!(words, "game-not-joined"),
        None if link.is_some_and(Link::awaits_player) => {
            say!(words, "game-your-move", moves = moves, kind = kind)
        }
        None if link.is_some() => say!(words, "game-friends-move", moves = moves),
        Some(_) if link.is_some_and(Link::awaits_player) => say!(words, "game-rematch-offered"),
        Some(Outcome::Win(mark)) if game.ending() == Some(Ending::Resigned) => match person {
            Some(you) if you != mark => say!(words, "game-you-resigned"),
            _ => say!(words, "game-resigned", loser = player(words, game, names, mark.other())),
        },
        Some(Outcome::Win(mark)) if game.ending() == Some(Ending::Time) => {
            say!(words, "game-won-on-time", winner = player(words, game, names, mark))
        }
        None if moves == 0 && !game.variations().is_empty() => say!(words, "game-explored"),
        None if moves == 0 && game.undone().is_empty() => say!(words, "game-next-of-match"),
        None if moves == 0 => say!(words, "game-undone", moves = game.undone().len()),
        None if person == Some(game.position().turn()) => {
            say!(words, "game-your-move", moves = moves, kind = kind)
        }
        None => say!(words, "game-under-way", moves = moves, kind = kind),
        Some(Outcome::Draw) => say!(words, "game-drawn", kind = kind),
        Some(Outcome::Win(mark)) => match (person, game.moves_by(mark)) {
            (Some(you), moves) if you == mark => {
                say!(words, "game-you-won", moves = moves, kind = kind)
            }
            (Some(_), moves) => say!(words, "game-you-lost", moves = moves, kind = kind),
            (None, _) => {
                say!(words, "game-won-by", winner = player(words, game, names, mark), kind = kind)
            }
        },
    }
}

pub fn date(words: Words, date: Timestamp, now: Timestamp) -> String {
    let day = date.day();
    match date.days_before(now) {
        0 => say!(words, "date-today"),
        1 => say!(words, "date-yesterday"),
        _ if day.year() == now.day().year() => {
            say!(words, "date-day", day = day.day(), month = day.month())
        }
        _ => say!(words, "date-month", month = day.month(), year = day.year()),
    }
}
