//! Game records as other programs write them: SGF, Piskvork's .psq, and moves under PGN-style tags.

mod draft;
mod error;
mod pgn;
pub mod psq;
pub mod sgf;
#[cfg(test)]
mod tests;

use std::io::Read;

pub use error::{Cause, Format, MOST_BYTES, MOST_GAMES, MOST_NESTING, RecordError};

use crate::rules::{Mark, Rule};
use crate::session::{Game, NamedGame, Setup};

/// One game of a record, or why it cannot be played through.
pub type Reading = Result<NamedGame, RecordError>;

/// All of a file as text. SGF names its own encoding, and anything else has a byte-order mark or is UTF-8.
pub fn load(file: std::io::Result<impl Read>) -> Result<String, RecordError> {
    let (mut bytes, fail) = (Vec::new(), |cause| RecordError::new(Format::Unknown, 0, cause));
    file.and_then(|it| it.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| fail(Cause::Io(error.kind())))?;
    if bytes.len() > MOST_BYTES {
        return Err(fail(Cause::TooLarge));
    }
    Ok(sgf::encoding(&bytes).unwrap_or(encoding_rs::UTF_8).decode(&bytes).0.into_owned())
}

/// `None` for any other text, such as this game's own lines.
pub fn format_of(text: &str) -> Option<Format> {
    let first = |begins: fn(&str) -> bool| lines(text).find(|it| begins(it.1)).map(|it| it.0);
    [
        (Format::Psq, first(psq::is_header)),
        (Format::Pgn, first(pgn::is_tag)),
        (Format::Sgf, sgf::start(text).map(|at| lines(&text[..=at]).last().map_or(0, |it| it.0))),
    ]
    .into_iter()
    // A name or a comment in one format may look like another.
    .filter_map(|(format, line)| Some((format, line?)))
    .min_by_key(|&(_, line)| line)
    .map(|(format, _)| format)
}

/// Every game of a record: at least one. `rule` stands in where a game states none.
pub fn read(text: &str, rule: Option<Rule>) -> Vec<Reading> {
    let format = format_of(text);
    let drafts = match format {
        Some(Format::Sgf) => sgf::read(text),
        Some(Format::Psq) => psq::read(&Vec::from_iter(lines(text))),
        Some(Format::Pgn) => pgn::read(&Vec::from_iter(lines(text))),
        _ => return own_lines(text, rule),
    };
    let fail = |line, cause| RecordError::new(format.unwrap_or(Format::Unknown), line, cause);
    if drafts.len() > MOST_GAMES {
        return vec![Err(fail(0, Cause::TooManyGames))];
    }
    let finished = drafts.into_iter().map(|draft| draft?.finish(rule));
    finished.map(|game| game.map_err(|(line, cause)| fail(line, cause))).collect()
}

/// A game on each line, as Copy writes it or as a bare move list.
fn own_lines(text: &str, rule: Option<Rule>) -> Vec<Reading> {
    let usual = Game::new(
        Setup { mode: rule.map(Rule::gomoku).unwrap_or_default(), ..Setup::default() },
        Mark::X,
    );
    let read = |(number, line)| {
        NamedGame::from_line(line, &usual)
            .map_err(|error| RecordError::new(Format::Line, number, Cause::Line(error)))
    };
    let games = Vec::from_iter(lines(text).take(MOST_GAMES + 1).map(read));
    let fail = |cause| vec![Err(RecordError::new(Format::Unknown, 0, cause))];
    match games.len() {
        _ if games.iter().all(|it| it.as_ref().is_err_and(RecordError::is_no_game)) => {
            fail(Cause::NoGame)
        }
        count if count > MOST_GAMES => fail(Cause::TooManyGames),
        _ => games,
    }
}

/// The lines that are not blank, trimmed and numbered from 1.
fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = text.lines().flat_map(|line| line.split('\r'));
    (1..)
        .zip(lines.map(|line| line.trim_start_matches('\u{feff}').trim()))
        .filter(|(_, line)| !line.is_empty())
}
