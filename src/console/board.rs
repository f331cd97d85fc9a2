//! A position as lines of text.

use anstyle::{AnsiColor, Style};

use super::screen::Surface;
use crate::coach::Annotation;
use crate::i18n::{self, Words};
use crate::rules::{Line, Mark, Mode, Move, Notation, Position};

/// A position to print, and what to pick out in it.
struct TextBoard<'a> {
    position: &'a Position,
    /// What to pick out in colour.
    lines: &'a [Line],
    /// The move to put in brackets.
    last: Option<Move>,
    surface: Surface,
}

/// The board of a game in play, with its last move picked out.
pub fn draw(position: &Position, last: Option<Move>, surface: Surface) -> Vec<String> {
    let has_digits = position.mode().notation() != Notation::Coordinates;
    TextBoard { position, lines: &position.lines(), last, surface }.draw(|mv| {
        let shows_digit = has_digits && (position.mode().size() == 3 || position.allows(mv));
        shows_digit.then(|| mv.cell().number().to_string())
    })
}

/// A reviewed move. A 3×3 board shows where each choice led; a larger one has stars on the better
/// moves, and numbers on those that could follow.
pub fn draw_annotation(it: &Annotation, words: Words, surface: Surface) -> Vec<String> {
    let (labels, better) = (it.labels(), it.better());
    let picture = it.remark().map(|remark| &remark.picture).filter(|_| labels.is_empty());
    let after = it.position.after(it.played).filter(|_| labels.is_empty());
    let position = picture.map(|it| &it.variation.start).or(after.as_ref()).unwrap_or(&it.position);
    let lines = picture.map_or(&[][..], |picture| &picture.highlights);
    TextBoard { position, lines, last: Some(it.played), surface }.draw(|mv| {
        let label = labels.iter().find(|label| label.0 == mv);
        let ghost = || picture?.variation.moves.iter().position(|&ghost| ghost == mv);
        (label.map(|label| i18n::console::letter(words, label.1)))
            .or_else(|| ghost().map(|index| (index + 1).to_string()))
            .or_else(|| better.contains(&mv).then(|| "*".into()))
    })
}

impl TextBoard<'_> {
    fn draw(&self, free: impl Fn(Move) -> Option<String>) -> Vec<String> {
        let forbidden = self.position.blacks_forbidden_points();
        let sign = |mv| forbidden.iter().any(|it| it.0 == mv).then(|| "#".into());
        arrange(self.position.mode(), |mv| self.cell(mv, free(mv).or_else(|| sign(mv))))
    }

    /// One cell, three characters wide.
    fn cell(&self, mv: Move, free: Option<String>) -> String {
        let position = self.position;
        // A small board that is won shows its winner all over.
        let (letter, mut style) = match position.board_owner(mv).or(position.mark_at(mv)) {
            Some(Mark::X) => (Mark::X.to_string(), AnsiColor::Red.on_default().bold()),
            Some(Mark::O) => (Mark::O.to_string(), AnsiColor::Cyan.on_default().bold()),
            None => (free.unwrap_or_else(|| ".".into()), Style::new().dimmed()),
        };
        if self.lines.iter().any(|line| line.contains(mv)) {
            style = style.invert();
        }
        let text = if position.fading() == Some(mv) {
            format!("({letter})")
        } else if self.last == Some(mv) && position.mode().size() > 3 && letter.len() == 1 {
            format!("[{letter}]")
        } else {
            format!(" {letter:<2}")
        };
        self.surface.styled(&text, style)
    }
}

fn arrange(mode: Mode, cell: impl Fn(Move) -> String) -> Vec<String> {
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
    lines.iter().map(|line| format!("  {}", line.trim_end())).collect()
}
