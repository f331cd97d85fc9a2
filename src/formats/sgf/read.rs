//! What SGF's properties say of a game.

use encoding_rs::Encoding;

use super::super::draft::{Colour, Draft, Entry, board_size};
use super::super::error::{Cause, Failure, MOST_GAMES};
use super::syntax::{Node, Property, Scanner};
use crate::rules::keyword::{Keyword, read_mode};
use crate::rules::{Mode, Move};
use crate::session::Ending;

/// The first of the format's game numbers.
const GAMES: [&str; 11] = [
    "Go",
    "Othello",
    "chess",
    "gomoku",
    "Nine Men's Morris",
    "backgammon",
    "Chinese chess",
    "shogi",
    "Lines of Action",
    "Ataxx",
    "Hex",
];

/// The one that the file's `CA` names, if it has one.
pub fn encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    let start = bytes.windows(3).position(|it| it == b"CA[")? + 3;
    let label = bytes[start..].split(|&byte| byte == b']').next()?;
    // Bytes in which `CA[` could be read are not UTF-16, whatever they say.
    Encoding::for_label_no_replacement(label).map(Encoding::output_encoding)
}

pub fn read(text: &str) -> Vec<Result<Draft, Failure>> {
    let mut scanner = Scanner::new(text);
    std::iter::from_fn(|| scanner.game()).take(MOST_GAMES + 1).map(|nodes| draft(&nodes?)).collect()
}

fn draft(nodes: &[Node]) -> Result<Draft, Failure> {
    let main_line = nodes.iter().zip(0..).take_while(|(node, place)| node.depth == *place).count();
    let mut draft = header(&nodes[..main_line])?;
    // How many moves have been made after each node on the way to the present one.
    let mut plies = Vec::new();
    for (index, node) in nodes.iter().enumerate() {
        plies.truncate(node.depth);
        let mut ply = plies.last().copied().unwrap_or(0);
        for (colour, point, line) in stones(node, ply)? {
            if colour != Colour::BOTH[ply % 2] {
                return Err((line, Cause::OutOfTurn(ply + 1)));
            }
            draft.entries.push(Entry { ply, mv: cell(&point), text: point, line });
            ply += 1;
        }
        plies.push(ply);
        draft.played = if index < main_line { ply } else { draft.played };
    }
    Ok(draft)
}

fn header(main_line: &[Node]) -> Result<Draft, Failure> {
    let properties = || main_line.iter().flat_map(|node| &node.properties);
    let get =
        |name| properties().find(|it| it.name == name).map(|it| (it.values[0].trim(), it.line));
    let start = main_line[0].line;
    let (size, line) = get("SZ").unwrap_or(("15", start));
    // With no number it is Go, but nobody plays that on 15×15.
    let usual = if get("SZ").is_some() && size == "15" { "4" } else { "1" };
    let (game, game_line) = get("GM").unwrap_or((usual, start));
    if game != "4" {
        let name = game.parse::<usize>().ok().and_then(|it| GAMES.get(it.checked_sub(1)?));
        return Err((
            game_line,
            Cause::OtherGame(name.map_or(format!("GM[{game}]"), |&it| it.into())),
        ));
    }
    let (across, down) = size.split_once(':').unwrap_or((size, size));
    let mut draft = Draft::new(start, board_size(across, down).map_err(|cause| (line, cause))?);
    if let Some((rule, line)) = get("RU") {
        let is_other_mode = |mode: &Mode| mode.rule().is_none() && mode.size() == draft.size;
        draft.mode = read_mode(rule).filter(is_other_mode);
        draft.state_rule(rule).map_err(|cause| (line, cause))?;
    }
    draft.names = ["PB", "PW"].map(|name| get(name).map_or("", |it| it.0).into());
    draft.seats = ["XB", "XW"]
        .map(|name| get(name).and_then(|it| Keyword::from_keyword(it.0)).unwrap_or_default());
    draft.starter = get("XM").and_then(|it| Keyword::from_keyword(it.0)).unwrap_or(draft.starter);
    draft.winner = get("RE").and_then(|(result, _)| {
        let (winner, how) = result.split_once('+')?;
        let winner = ["B", "W"].iter().position(|it| it.eq_ignore_ascii_case(winner))?;
        Some((
            Colour::BOTH[winner],
            if how.starts_with(['T', 't']) { Ending::Time } else { Ending::Resigned },
        ))
    });
    Ok(draft)
}

/// The stones that a node adds, in an order in which they could be played after `ply` moves.
fn stones(node: &Node, ply: usize) -> Result<Vec<(Colour, String, usize)>, Failure> {
    let (mut set_up, mut moves) = ([Vec::new(), Vec::new()], Vec::new());
    for Property { name, values, line } in &node.properties {
        let colour = if name.ends_with('B') { Colour::Black } else { Colour::White };
        let point = values[0].trim().to_lowercase();
        match name.as_str() {
            // A pass.
            "B" | "W" if point.is_empty() || point == "tt" => {}
            "B" | "W" => moves.push((colour, point, *line)),
            "AB" | "AW" => set_up[colour as usize]
                .extend(values.iter().map(|it| (colour, it.trim().into(), *line))),
            // Gomoku Quest keeps the opening's stones in `QPR`, with no colours.
            "AE" | "QPR" => return Err((*line, Cause::SetUp)),
            _ => {}
        }
    }
    set_up.rotate_left(ply % 2);
    let [movers, others] = set_up;
    if !matches!(movers.len().checked_sub(others.len()), Some(0 | 1)) {
        return Err((node.line, Cause::SetUp));
    }
    let mut others = others.into_iter();
    Ok(movers
        .into_iter()
        .flat_map(|stone| [stone].into_iter().chain(others.next()))
        .chain(moves)
        .collect())
}

/// The column and then the row, from `a` at the top left.
fn cell(point: &str) -> Option<Move> {
    let &[column @ b'a'..=b'z', row @ b'a'..=b'z'] = point.as_bytes() else { return None };
    Some(Move::new(row - b'a', column - b'a'))
}
