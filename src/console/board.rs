//! A position as text.

use anstyle::{AnsiColor, Style};

use super::screen::Surface;
use crate::coach::Step;
use crate::rules::{Line, Mark, Mode, Move, Notation, Position};
use crate::words;

/// The board of a game in play, with its last move picked out.
pub fn draw(position: &Position, last: Option<Move>, surface: Surface) -> String {
    let has_digits = position.mode().notation() != Notation::Coordinates;
    let free = |spot: Move| {
        let shows_digit = has_digits && (position.mode().size() == 3 || position.allows(spot));
        shows_digit.then(|| spot.cell().number().to_string())
    };
    let lines = position.lines();
    arrange(position.mode(), |spot| cell(position, &lines, spot, free(spot), last, surface))
}

/// The board before a reviewed move, with the value of each choice.
pub fn draw_step(step: &Step, surface: Surface) -> String {
    arrange(step.position.mode(), |spot| {
        let letter = step.value_of(spot).map(words::coach::value_letter);
        cell(&step.position, &[], spot, letter, None, surface)
    })
}

/// One cell, three characters wide.
fn cell(
    position: &Position,
    lines: &[Line],
    spot: Move,
    free: Option<String>,
    last: Option<Move>,
    surface: Surface,
) -> String {
    // A small board that is won shows its winner all over.
    let owner = position.board_owner(spot);
    let (letter, mut style) = match owner.or(position.mark_at(spot)) {
        Some(Mark::X) => (Mark::X.to_string(), AnsiColor::Red.on_default().bold()),
        Some(Mark::O) => (Mark::O.to_string(), AnsiColor::Cyan.on_default().bold()),
        None => (free.unwrap_or_else(|| ".".into()), Style::new().dimmed()),
    };
    if lines.iter().any(|line| line.contains(spot)) {
        style = style.invert();
    }
    let text = if position.fading() == Some(spot) {
        format!("({letter})")
    } else if last == Some(spot) && position.mode().size() > 3 {
        format!("[{letter}]")
    } else {
        format!(" {letter:<2}")
    };
    surface.styled(&text, style)
}

fn arrange(mode: Mode, cell: impl Fn(Move) -> String) -> String {
    let size = mode.size();
    let row = |row| (0..size).map(|column| cell(Move::new(row, column))).collect::<Vec<_>>();
    let mut lines = Vec::new();
    if mode.notation() == Notation::Coordinates {
        lines
            .extend((0..size).map(|at| format!("{:>2} {}", mode.row_number(at), row(at).concat())));
        let letters = (0..size).map(|column| format!(" {} ", Mode::column_letter(column)));
        lines.push(format!("   {}", letters.collect::<String>()));
    } else {
        let block = usize::from(size / 3);
        for at in 0..size {
            if at > 0 && usize::from(at) % block == 0 {
                lines.push(vec!["---".repeat(block); 3].join("+"));
            }
            lines.push(row(at).chunks(block).map(<[_]>::concat).collect::<Vec<_>>().join("|"));
        }
    }
    lines.iter().map(|line| format!("  {}\n", line.trim_end())).collect()
}
