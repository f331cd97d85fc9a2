//! What is on a card: a mode's, a game's, a course's or a player's.

use super::canvas::{Align, Canvas, Pen};
use super::{icons, pictures};
use crate::session::Seat;
use crate::ui::geometry::{Point, Rect};
use crate::ui::page::{Node, Page};
use crate::ui::role::{Icon, Player, Role, Sketch};
use crate::words::window::tally;

/// More pips than this would have to be counted.
const MOST_PIPS: u32 = 4;

pub fn card(canvas: &mut Canvas, page: &Page, node: &Node) {
    if let Role::Course { picture, detail, tally, share } = &node.role {
        return course(canvas, node, picture, [detail, tally], *share);
    }
    let Role::Card { picture, detail, aside, is_news, .. } = &node.role else { return };
    let (look, scale) = (canvas.look, canvas.scale);
    if node.is_chosen {
        let width = scale.stroke(if look.border.is_some() { 5.0 } else { 2.5 });
        canvas.outline(node.rect, scale.of(13.0), width, look.text);
    }
    let mut rest = node.rect.inset(scale.of(9.0));
    pictures::draw(canvas, picture, rest.cut_left(rest.height));
    rest.cut_left(scale.of(if canvas.is_dos() { 5.0 } else { 10.0 }));
    rest.width += scale.of(4.0);
    let name = rest.cut_top(rest.height * 0.54);
    let size = if aside.is_some() { 16.0 } else { 18.0 };
    canvas.text(&node.name, name, Pen::new(size, look.on_card).aligned(Align::Left));

    let pen = Pen::new(13.0, look.muted_on_card).aligned(Align::Left);
    if let Some(aside) = aside {
        rest.cut_right(scale.of(6.0));
        let room = rest.cut_right(canvas.width(aside, 13.0).min(rest.width * 0.35));
        rest.cut_right(scale.of(6.0));
        canvas.text(aside, room, pen.aligned(Align::Right));
    }
    // Options stand side by side, so one that is set smaller would stand out.
    let sizes = page.nodes.iter().filter_map(|any| match &any.role {
        Role::Card { detail, is_option: true, .. } => Some(canvas.fit(detail, rest, pen)),
        _ => None,
    });
    let shared = sizes.min().unwrap_or(u16::MAX);
    // Green is too faint on a card that is being pressed.
    let is_green = *is_news && !canvas.is_dos() && page.touch.pressed != Some(node.id);
    let colour = if is_green { look.win } else { look.muted_on_card };
    canvas.text(detail, rest, Pen::new(13.0, colour).aligned(Align::Left).at_most(shared));
}

fn course(canvas: &mut Canvas, node: &Node, picture: &Sketch, texts: [&str; 2], share: f32) {
    let (look, scale, [detail, tally]) = (canvas.look, canvas.scale, texts);
    let mut rest = node.rect.inset(scale.of(9.0));
    pictures::draw(canvas, picture, rest.cut_left(rest.height));
    rest.cut_left(scale.of(12.0));
    rest.cut_right(scale.of(4.0));
    let bar = rest.take_bottom(scale.stroke(8.0), scale.of(4.0));
    if canvas.is_dos() {
        canvas.outline(bar, 0.0, scale.stroke(1.0), look.on_card);
    } else {
        canvas.fill(bar, bar.height / 2.0, look.background);
    }
    if share > 0.0 {
        let width = (bar.width * share).max(bar.height);
        let colour = if canvas.is_dos() { look.on_card } else { look.win };
        canvas.fill(Rect { width, ..bar }, bar.height / 2.0, colour);
    }
    let (mut top, pen) = (rest.cut_top(rest.height * 0.56), Pen::new(13.0, look.muted_on_card));
    let room = top.cut_right(canvas.width(tally, 13.0).min(top.width * 0.55));
    canvas.text(&node.name, top, Pen::new(18.0, look.on_card).aligned(Align::Left));
    canvas.text(tally, room, pen.aligned(Align::Right));
    canvas.text(detail, rest, pen.aligned(Align::Left));
}

/// A pip for each step: filled if it is done, and otherwise hollow.
pub fn meter(canvas: &mut Canvas, rect: Rect, done: usize, steps: usize) {
    let (look, scale) = (canvas.look, canvas.scale);
    for (step, pip) in rect.columns(&vec![1.0; steps], scale.of(6.0)).into_iter().enumerate() {
        let (pip, radius) = (pip.snapped(), pip.height / 2.0);
        if step < done {
            canvas.fill(pip, radius, look.win);
        } else {
            let (width, colour) = if step == done { (2.0, look.text) } else { (1.0, look.grid) };
            canvas.outline(pip, radius, scale.stroke(width), colour);
        }
    }
}

pub fn player(canvas: &mut Canvas, node: &Node, player: Player, is_hovered: bool) {
    let Player { mark, seat, points, goal, is_lit } = player;
    let (look, scale, card) = (canvas.look, canvas.scale, node.rect);
    let (colour, radius) = (look.marks[mark], scale.of(14.0));
    let mut rest = card.pad(scale.of(6.0), 0.0);
    let (ink, accent) = if canvas.is_dos() {
        if is_lit || is_hovered {
            canvas.fill(card, 0.0, if is_hovered { look.text } else { colour });
        }
        let ink = if is_lit || is_hovered { look.background } else { colour };
        (ink, ink)
    } else {
        canvas.card(card, radius, if is_hovered { look.card_hovered } else { look.card });
        if is_lit {
            let width = if look.border.is_some() { 5.0 } else { 2.5 };
            canvas.outline(card, radius, scale.stroke(width), colour);
        }
        rest = rest.pad(0.0, scale.of(7.0));
        rest.cut_right(scale.of(6.0));
        (look.on_card, colour)
    };
    // A narrow card has room only for what tells the players apart.
    let is_roomy = card.width > scale.of(170.0) && !canvas.is_dos();
    let icon = rest.cut_left(scale.of(if is_roomy { 40.0 } else { 26.0 }));
    canvas.mark(mark, Rect::around(icon.centre(), icon.width, icon.width), 1.0, accent);

    match goal {
        Some(goal @ ..=MOST_PIPS) => {
            let side = scale.of(if is_roomy { 14.0 } else { 11.0 });
            let row = rest.cut_right(side * goal as f32).columns(&vec![1.0; goal as usize], 0.0);
            for (slot, pip) in row.into_iter().zip(0..) {
                let rect = Rect::around(slot.centre(), side * 0.8, side * 0.8);
                if pip < points {
                    canvas.fill(rect, side / 2.0, accent);
                } else {
                    canvas.outline(rect, side / 2.0, scale.stroke(1.5), accent);
                }
            }
        }
        _ => {
            let (figure, size) = (tally(points), if canvas.is_dos() { 16.0 } else { 24.0 });
            let room = rest.cut_right(canvas.width(&figure, size).min(rest.width * 0.5));
            canvas.text(&figure, room, Pen::new(size, ink).aligned(Align::Right));
        }
    }
    rest.cut_right(scale.of(4.0));
    if is_roomy && seat != Seat::Human {
        let centre =
            rest.cut_left(scale.of(29.0)).centre() - Point::new(scale.of(3.0), scale.of(1.0));
        icons::draw(canvas, Icon::Face(seat), centre, scale.of(22.0), ink);
    }
    canvas.text(&node.name, rest, Pen::new(17.0, ink).aligned(Align::Left));
}
