//! The small picture on a card.

use super::canvas::Canvas;
use crate::rules::Mark;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::role::Thumbnail;

/// It is of a board, so it is never mirrored.
pub fn draw(canvas: &mut Canvas, thumbnail: &Thumbnail, space: Rect) {
    canvas.with_direction(false, space.snapped(), |canvas| {
        let has_stones = thumbnail.0.iter().any(|row| row.contains(['B', 'W']));
        if has_stones {
            stones(canvas, thumbnail, space)
        } else {
            squares(canvas, thumbnail, space)
        }
    });
}

fn stones(canvas: &mut Canvas, Thumbnail(rows): &Thumbnail, space: Rect) {
    let (wood, size, hair) =
        (canvas.palette.wood(Mark::X), rows.len() as u8, canvas.scale.stroke(1.0));
    canvas.fill(space, canvas.scale.of(7.0), wood.background);
    let rect = space.inset(space.width * 0.04);
    for line in 0..size {
        let (at, colour) = ((f32::from(line) + 0.5) / f32::from(size), wood.faded(wood.grid, 0.4));
        canvas.block(Rect::around(rect.at(0.5, at), rect.width, hair), colour);
        canvas.block(Rect::around(rect.at(at, 0.5), hair, rect.height), colour);
    }
    for (text, row) in rows.iter().zip(0..) {
        for (letter, column) in text.chars().zip(0..).filter(|it| it.0 != '.') {
            let (cell, mark) =
                (rect.square(size, row, column), if letter == 'B' { Mark::X } else { Mark::O });
            canvas.dot(cell.centre(), cell.width * 0.95, wood.marks[mark]);
        }
    }
}

fn squares(canvas: &mut Canvas, Thumbnail(rows): &Thumbnail, space: Rect) {
    let palette = canvas.palette;
    let (size, hair) = (rows.len() as u8, canvas.scale.stroke(1.0));
    canvas.fill(space, canvas.scale.of(7.0), palette.background);
    let rect = space.inset(space.width * 0.07);
    canvas.grid(rect, size, hair, palette.fine_grid);
    for (text, row) in rows.iter().zip(0..) {
        for (letter, column) in text.chars().zip(0..) {
            let cell = rect.square(size, row, column);
            let mark = if letter.eq_ignore_ascii_case(&'x') { Mark::X } else { Mark::O };
            match letter {
                'X' | 'O' => canvas.mark(mark, cell, 1.0, palette.marks[mark]),
                'x' | 'o' => canvas.mark(mark, cell, 1.0, palette.faded(palette.marks[mark], 0.3)),
                '#' => canvas.grid(
                    cell.inset(cell.width * 0.18),
                    3,
                    hair,
                    palette.faded(palette.muted, 0.6),
                ),
                '-' => {
                    let level = (f32::from(row) + 0.5) / f32::from(size);
                    canvas.line(
                        rect.at(0.0, level),
                        rect.at(1.0, level),
                        canvas.scale.stroke(2.0),
                        palette.text,
                    );
                }
                _ => {}
            }
        }
    }
}
