//! Moves under PGN-style tags, as PlayOK gives them.

use super::draft::{Colour, Draft, board_size};
use super::error::{Cause, Failure};
use crate::rules::{Mode, Rule, Shape};
use crate::session::Ending;

/// PlayOK's `GameType` for gomoku, in which six does not win.
const PLAYOK_GOMOKU: &str = "61";

pub(super) fn is_tag(line: &str) -> bool {
    tag(line).is_some()
}

/// The name and the value of the tag that `text` begins with, and what follows it.
fn tag(text: &str) -> Option<(&str, String, &str)> {
    let (name, rest) = text.trim_start().strip_prefix('[')?.split_once(['"', '“', '„'])?;
    let name =
        Some(name.trim()).filter(|it| !it.is_empty() && it.chars().all(char::is_alphanumeric))?;
    let (mut value, mut chars) = (String::new(), rest.chars());
    loop {
        match chars.next()? {
            '\\' => value.push(chars.next()?),
            '"' | '”' | '“' if chars.as_str().trim_start().starts_with(']') => break,
            other => value.push(other),
        }
    }
    Some((name, value, &chars.as_str().trim_start()[1..]))
}

pub(super) fn read(lines: &[(usize, &str)]) -> Vec<Result<Draft, Failure>> {
    let games = lines.chunk_by(|line, next| is_tag(line.1) || !is_tag(next.1));
    games.filter(|game| is_tag(game[0].1)).map(read_game).collect()
}

fn read_game(lines: &[(usize, &str)]) -> Result<Draft, Failure> {
    let (mut draft, mut words) = (Draft::new(lines[0].0, Shape::GOMOKU.size()), Vec::new());
    let (mut result, mut is_comment) = (String::new(), false);
    for &(number, mut line) in lines {
        while let Some((name, value, rest)) = tag(line) {
            line = rest;
            match name.to_lowercase().as_str() {
                "result" => result = value,
                name => read_tag(&mut draft, name, value).map_err(|cause| (number, cause))?,
            }
        }
        for part in line.split_inclusive(['{', '}']) {
            let text = if is_comment { "" } else { part.trim_end_matches('{') };
            is_comment = part.ends_with('{') || (is_comment && !part.ends_with('}'));
            words.extend(text.split([' ', '\t', '\u{a0}', '.', ',']).map(|word| (number, word)));
        }
    }
    if let Some(&(number, _)) = words.iter().find(|it| is_chess(it.1)) {
        return Err((number, Cause::OtherGame("chess".into())));
    }
    // In a swap opening a turn may be a choice of colour, or a pass, so the first seat may be White.
    let (mut turns, mut is_swapped) = (0, false);
    let board = Shape::new(draft.size, Shape::MIN).map_or(Mode::Gomoku, Mode::Custom);
    for (number, word) in words {
        match word.to_lowercase().trim_end_matches(['!', '?']) {
            ending @ ("1-0" | "0-1" | "1/2-1/2" | "½-½" | "*") => result = ending.into(),
            "white" | "black" | "--" | "swap" => turns += 1,
            count if count.chars().all(char::is_numeric) => {}
            name => {
                is_swapped = (turns - draft.played) % 2 == 1;
                draft.play(board.parse_move(name).ok(), word, number);
                turns += 1;
            }
        }
    }
    draft.names.rotate_left(is_swapped.into());
    let seat = ["1-0", "0-1"].iter().position(|&it| it == result);
    draft.winner =
        seat.map(|seat| (Colour::BOTH[seat ^ usize::from(is_swapped)], Ending::Resigned));
    Ok(draft)
}

fn read_tag(draft: &mut Draft, name: &str, value: String) -> Result<(), Cause> {
    match name {
        "black" => draft.names[0] = value,
        "white" => draft.names[1] = value,
        "rule" | "rules" | "variant" => draft.state_rule(&value)?,
        "size" | "boardsize" => {
            let (across, down) = value.split_once(['x', '×']).unwrap_or((&value, &value));
            draft.size = board_size(across, down)?;
        }
        "gametype" => {
            let mut parts = value.split(',').map(str::trim);
            if parts.next() != Some(PLAYOK_GOMOKU) {
                return Err(Cause::OtherGame(format!("GameType {value}")));
            }
            draft.size = parts.next().map_or(Ok(draft.size), |size| board_size(size, size))?;
            draft.rule = draft.rule.or(Some(Rule::Exact));
        }
        _ => {}
    }
    Ok(())
}

/// A pawn's move reads as a cell, but no game of chess goes far without a piece's.
fn is_chess(word: &str) -> bool {
    matches!(
        word.as_bytes(),
        [b'N' | b'B' | b'R' | b'Q' | b'K', b'a'..=b'h' | b'x', _, ..]
            | [b'a'..=b'h', b'x', ..]
            | [b'O', b'-', b'O', ..]
    )
}
