//! Piskvork's records: a header, a line for each move, the two names, and in a tournament the result and the league.

use super::draft::{Draft, board_size};
use super::error::{Cause, Failure};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Move, Outcome, Rule, Shape};
use crate::session::{Game, Names};

const PROGRAM: &str = "piskvorky";

pub(super) fn is_header(line: &str) -> bool {
    line.get(..PROGRAM.len()).is_some_and(|start| start.eq_ignore_ascii_case(PROGRAM))
}

pub(super) fn read(lines: &[(usize, &str)]) -> Vec<Result<Draft, Failure>> {
    let games = lines.chunk_by(|_, next| !is_header(next.1));
    games.filter(|game| is_header(game[0].1)).map(|game| read_game(game[0], &game[1..])).collect()
}

fn read_game((start, header): (usize, &str), lines: &[(usize, &str)]) -> Result<Draft, Failure> {
    let unexpected = |(number, line): (usize, &str)| (number, Cause::Unexpected(line.into()));
    let board =
        header[PROGRAM.len()..].split(',').next().and_then(|it| it.trim().split_once(['x', 'X']));
    let (across, down) = board.ok_or_else(|| unexpected((start, header)))?;
    let mut draft = Draft::new(start, board_size(across, down).map_err(|cause| (start, cause))?);
    let numbers =
        |line: &str| line.split(',').map(|it| it.trim().parse().ok()).collect::<Option<Vec<i64>>>();
    let is_move = |line: &str| numbers(line).is_some_and(|it| matches!(it.len(), 2 | 3));
    let (moves, rest) = lines.split_at(lines.iter().take_while(|it| is_move(it.1)).count());
    for &(number, line) in moves {
        // The second number is the row's name, as Gomocup's games are published: 9,7 is i7.
        let place = |index: usize| u8::try_from(numbers(line)?[index]).ok();
        let mv = || Some(Move::new(draft.size.checked_sub(place(1)?)?, place(0)?.checked_sub(1)?));
        draft.play(mv(), line, number);
    }
    // A move that is spoilt must not pass for a name, and cut the game short.
    let end = rest.iter().position(|it| it.1 == "-1").unwrap_or(rest.len());
    let is_spoilt =
        |line: &str| line.contains(',') && line.starts_with(|c: char| c.is_ascii_digit());
    if end > 2 || rest[..end].iter().any(|it| is_spoilt(it.1)) {
        return Err(unexpected(rest[0]));
    }
    if let [black, white] = rest[..end] {
        draft.names =
            [black.1, white.1].map(|name| if name == "?" { String::new() } else { name.into() });
    }
    if let Some(&(number, line)) = rest.get(end + 1) {
        // The result is passed over: tournaments number the players by pairing, not by colour.
        let (_, league) = line.split_once(',').unwrap_or_default();
        draft.state_rule(league).map_err(|cause| (number, cause))?;
    }
    Ok(draft)
}

/// `None` unless it is a game of five in a row. The format has no variations.
pub fn write(game: &Game, names: &Names) -> Option<String> {
    let (mode, starter) = (game.setup().mode, game.starter());
    let is_five = matches!(mode, Mode::Custom(shape) if shape.line() == Shape::GOMOKU.line());
    let league = match mode.rule().or(is_five.then_some(Rule::Freestyle))? {
        Rule::Freestyle => "Freestyle",
        Rule::Exact => "Standard",
        Rule::Renju => "Renju",
    };
    let mut lines = vec![format!("Piskvorky {0}x{0}, 11:11, 0", mode.size())];
    lines.extend(
        game.moves().iter().map(|mv| format!("{},{},0", mv.column() + 1, mode.size() - mv.row())),
    );
    let name = |mark: Mark| match (&names[mark], game.seats[mark].player()) {
        // It must not read as a move, as the end of the names or as another game.
        (Some(name), _)
            if name.as_str().starts_with(|c: char| c.is_ascii_digit() || "+-".contains(c))
                || is_header(name.as_str()) =>
        {
            format!("_{name}")
        }
        (Some(name), _) => name.to_string(),
        (None, Some(_)) => "?".into(),
        (None, None) => format!("level {}", game.setup().seats[mark].keyword()),
    };
    let result =
        game.outcome().and_then(Outcome::winner).map_or(0, |it| if it == starter { 1 } else { 2 });
    lines.extend([name(starter), name(starter.other()), "-1".into(), format!("{result},{league}")]);
    Some(lines.join("\r\n") + "\r\n")
}
