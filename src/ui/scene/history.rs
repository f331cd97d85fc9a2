//! A game's course: the graph of who was ahead, and the list of moves.

use super::canvas::{Align, Canvas, Pen};
use super::{guides, icons};
use crate::coach::Grade;
use crate::rules::Mark;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::Node;
use crate::ui::page::role::{Icon, MoveEntry, MoveLabel};
use crate::ui::theme::{Colour, dos};

/// Black's and White's. They are greys, so that the curve shows on both in any theme.
const STONE_SHARES: [Colour; 2] = [Colour([0x70, 0x72, 0x7c]), Colour([0xdd, 0xda, 0xd2])];

/// X's share is the lower part, and O's the upper.
pub fn graph(
    canvas: &mut Canvas,
    rect: Rect,
    chances: &[Option<f32>],
    mistakes: &[(usize, Grade)],
    shown: Option<usize>,
) {
    let (palette, scale, rect) = (canvas.palette, canvas.scale, rect.snapped());
    let [lower, upper] = match (canvas.is_dos(), canvas.black) {
        (true, Some(black)) => {
            Mark::BOTH.map(|it| if it == black { dos::BLACK } else { dos::LIGHT_GREY })
        }
        (true, None) => [dos::RED, dos::BLACK],
        (false, Some(black)) => Mark::BOTH.map(|mark| STONE_SHARES[usize::from(mark != black)]),
        (false, None) => Mark::BOTH.map(|mark| palette.tint(palette.marks[mark], 0.22)),
    };
    let plot = rect.pad(0.0, scale.of(2.0));
    let point = |index: usize| {
        let chance = chances.get(index).copied().flatten().unwrap_or(0.5);
        plot.at((index as f32 + 0.5) / chances.len() as f32, 1.0 - chance)
    };
    let last = point(chances.len().saturating_sub(1));
    let ends = [plot.at(0.0, 0.5), Point::new(rect.right(), last.y)];
    let curve: Vec<_> =
        [ends[0]].into_iter().chain((0..chances.len()).map(point)).chain([ends[1]]).collect();

    canvas.block(rect, upper);
    for (from, to) in curve.iter().zip(&curve[1..]) {
        let strips = ((to.x - from.x) / scale.stroke(1.5)).ceil().max(1.0);
        for strip in 0..strips as u16 {
            let [left, middle, right] =
                [0.0, 0.5, 1.0].map(|it| from.lerp(*to, (f32::from(strip) + it) / strips));
            canvas.block(
                Rect::new(left.x, middle.y, right.x - left.x, rect.bottom() - middle.y),
                lower,
            );
        }
    }
    let hair = scale.stroke(1.0);
    canvas.block(Rect { y: rect.centre().y, height: hair, ..rect }, palette.background);
    let side = scale.of(20.0);
    for (mark, down) in [(Mark::O, side / 2.0), (Mark::X, rect.height - side / 2.0)] {
        let centre = Point::new(rect.x + side / 2.0, rect.y + down);
        canvas.mark_at(mark, centre, side, palette.marks[mark]);
    }
    canvas.path(curve, scale.of(1.5).max(1.0), palette.text);
    // A frame in the background's colour rounds the corners.
    let frame = scale.stroke(5.0);
    canvas.outline(rect.inset(-frame), 3.0 * frame, frame, palette.background);
    if let Some(shown) = shown {
        let here = Point::new(point(shown.saturating_sub(1)).x, rect.centre().y);
        canvas.block(Rect::around(here, 2.0 * hair, rect.height), palette.text);
    }
    for &(number, grade) in mistakes {
        let width = scale.of(if shown.is_none_or(|it| it == number) { 12.0 } else { 9.0 });
        let Point { x, y } = point(number.saturating_sub(1));
        let centre = Point::new(x, y.min(rect.bottom() - width / 2.0).max(rect.y + width / 2.0));
        canvas.dot(centre, width + 3.0 * hair, palette.background);
        canvas.dot(centre, width, palette.grade(grade));
    }
}

pub fn entry(canvas: &mut Canvas, node: &Node, entry: &MoveEntry, is_hovered: bool) {
    let (palette, scale, mut rest) = (canvas.palette, canvas.scale, node.rect);
    if node.is_chosen || is_hovered {
        canvas.fill(
            rest,
            scale.of(7.0),
            if canvas.is_dos() { dos::BLACK } else { palette.card_hovered },
        );
    }
    let pen = |colour| Pen::new(14.0, colour).aligned(Align::Left);
    canvas.text(
        &entry.number.to_string(),
        rest.cut_left(scale.room(32.0)),
        pen(palette.muted).aligned(Align::Right),
    );
    let square = rest.cut_left(rest.height * 1.15).centre();
    canvas.mark_at(entry.mark, square, rest.height, palette.marks[entry.mark]);
    match &entry.place {
        MoveLabel::Named(name) => {
            _ = canvas.text(name, rest.cut_left(scale.room(36.0)), pen(palette.text))
        }
        MoveLabel::Pictured(cells) => {
            for cell in cells {
                let side = (rest.height * 0.7 / 3.0).round() * 3.0;
                let grid = Rect::around(rest.cut_left(rest.height).centre(), side, side).snapped();
                canvas.outline(grid.inset(-1.0), scale.of(2.0), 1.0, palette.fine_grid);
                let square = grid.square(3, cell.row(), cell.column());
                canvas.with_direction(false, grid, |canvas| canvas.block(square, palette.text));
            }
        }
    }
    if entry.has_variations {
        let square = rest.cut_left(rest.height);
        icons::draw(canvas, Icon::Branch, square.centre(), 0.6 * square.width, palette.muted);
    }
    if let Some(grade) = entry.mistake {
        let centre = rest.cut_left(rest.height).centre();
        guides::badge(canvas, centre, scale.text(17.0), "?", palette.grade(grade));
    }
}

/// One of the engine's lines: its chance, and then its moves.
pub fn line(
    canvas: &mut Canvas,
    mut rest: Rect,
    (chance, moves): (&str, &str),
    is_best: bool,
    is_hovered: bool,
) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    if is_hovered {
        canvas.fill(
            rest,
            scale.of(7.0),
            if canvas.is_dos() { dos::BLACK } else { palette.card_hovered },
        );
    }
    let colour = if is_best { palette.win } else { palette.muted };
    canvas.text(
        chance,
        rest.cut_left(scale.room(54.0)),
        Pen::new(15.0, colour).aligned(Align::Right),
    );
    rest.cut_left(scale.room(12.0));
    canvas.text(moves, rest, Pen::new(15.0, palette.text).aligned(Align::Left));
}
