//! Who is playing, whose turn it is, and the score. Turbo C shows them in plain text.

use super::canvas::{Align, Canvas, Pen};
use crate::rules::Mark;
use crate::ui::geometry::{Point, Rect};
use crate::ui::page::Node;

pub fn player(canvas: &mut Canvas, node: &Node, mark: Mark, points: u32, is_lit: bool) {
    let (look, scale, card) = (canvas.look, canvas.scale, node.rect);
    if canvas.is_dos() {
        if is_lit {
            canvas.fill(card, 0.0, look.marks[mark]);
        }
        let colour = if is_lit { look.background } else { look.marks[mark] };
        let text = format!("{mark} {}: {}", node.name, tally(points));
        canvas.text(&text.to_uppercase(), card, Pen::new(16.0, colour));
        return;
    }
    let radius = scale.of(14.0);
    canvas.card(card, radius, look.card);
    if is_lit {
        let width = if look.border.is_some() { 5.0 } else { 2.5 };
        canvas.outline(card, radius, scale.stroke(width), look.marks[mark]);
    }
    let mut rest = card.pad(scale.of(8.0), scale.of(10.0));
    let icon = rest.cut_left(scale.of(42.0));
    canvas.mark(mark, Rect::around(icon.centre(), icon.width, icon.width), 1.0, look.marks[mark]);
    let count = rest.cut_right(rest.width * 0.4).pad(scale.of(4.0), 0.0);
    let pen = Pen::new(24.0, look.on_card).aligned(Align::Right);
    canvas.text(&tally(points), count.shifted(Point::new(-scale.of(4.0), 0.0)), pen);
    let pen = Pen::new(17.0, look.on_card).aligned(Align::Left);
    canvas.text(&node.name, rest.pad(scale.of(2.0), scale.of(5.0)), pen);
}

pub fn draws(canvas: &mut Canvas, node: &Node, count: u32) {
    let (look, scale) = (canvas.look, canvas.scale);
    if canvas.is_dos() {
        let text = format!("{} {}", tally(count), node.name);
        canvas.text(&text.to_uppercase(), node.rect, Pen::new(16.0, look.text));
    } else {
        let mut rest = node.rect.pad(scale.of(6.0), scale.of(2.0));
        canvas.text(&tally(count), rest.cut_top(rest.height * 0.58), Pen::new(22.0, look.muted));
        canvas.text(&node.name, rest, Pen::new(13.0, look.muted));
    }
}

/// A count, in no more room than a card has.
fn tally(count: u32) -> String {
    if count < 10_000 { count.to_string() } else { "9999+".into() }
}
