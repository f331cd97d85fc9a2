//! What is on a card: a mode's, a game's, a course's or a player's.

use std::f32::consts::TAU;

use super::canvas::{Align, Canvas, Pen};
use super::{icons, pictures};
use crate::i18n::window::{tally, time};
use crate::session::SeatKind;
use crate::ui::layout::card::{CardLayout, DETAIL_TEXT, NAME_TEXT};
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::role::{ClockFace, Icon, Player, Role};
use crate::ui::page::{Node, Page};
use crate::ui::theme::Colour;

/// More stars than this would have to be counted.
const MOST_STARS: u32 = 4;

pub fn card(canvas: &mut Canvas, page: &Page, node: &Node) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    let Some(layout) = CardLayout::new(page, &node.name, &node.role, node.rect) else { return };
    let (picture, detail, aside, is_news) = match &node.role {
        Role::Card { picture, detail, aside, is_news, .. } => {
            (picture, detail, aside.as_ref(), *is_news)
        }
        Role::Course { picture, detail, tally, share } => {
            bar(canvas, layout.bar, *share);
            (picture, detail, Some(tally), false)
        }
        _ => return,
    };
    if node.is_chosen {
        let width = scale.stroke(if palette.border.is_some() { 5.0 } else { 2.5 });
        canvas.outline(node.rect, scale.of(13.0), width, palette.text);
    }
    pictures::draw(canvas, picture, layout.picture);
    let pen = |size, colour| Pen::new(size, colour).aligned(Align::Left);
    canvas.text(&node.name, layout.name, pen(NAME_TEXT, palette.on_card));
    // Green is too faint on a card that is being pressed.
    let is_green = is_news && !canvas.is_dos() && page.interaction.pressed != Some(node.id);
    let colour = if is_green { palette.win } else { palette.muted_on_card };
    canvas.text(detail, layout.detail, pen(DETAIL_TEXT, colour));
    if let Some(aside) = aside {
        canvas.text(aside, layout.aside, pen(DETAIL_TEXT, palette.muted_on_card));
    }
}

/// It is filled to a share.
fn bar(canvas: &mut Canvas, bar: Rect, share: f32) {
    let palette = canvas.palette;
    if canvas.is_dos() {
        canvas.outline(bar, 0.0, canvas.scale.stroke(1.0), palette.on_card);
    } else {
        canvas.fill(bar, bar.height / 2.0, palette.background);
    }
    if share > 0.0 {
        let width = (bar.width * share).max(bar.height);
        let colour = if canvas.is_dos() { palette.on_card } else { palette.win };
        canvas.fill(Rect { width, ..bar }, bar.height / 2.0, colour);
    }
}

/// A pip for each step: filled if it is done, and otherwise hollow.
pub fn meter(canvas: &mut Canvas, rect: Rect, done: usize, steps: usize) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    for (step, pip) in rect.columns(&vec![1.0; steps], scale.of(6.0)).into_iter().enumerate() {
        let (pip, radius) = (pip.snapped(), pip.height / 2.0);
        if step < done {
            canvas.fill(pip, radius, palette.win);
        } else {
            let (width, colour) =
                if step == done { (2.0, palette.text) } else { (1.0, palette.grid) };
            canvas.outline(pip, radius, scale.stroke(width), colour);
        }
    }
}

pub fn player(canvas: &mut Canvas, node: &Node, player: Player, is_hovered: bool) {
    let Player { mark, seat, points, goal, is_lit, clock } = player;
    let (palette, scale, card) = (canvas.palette, canvas.scale, node.rect);
    let (colour, radius) = (palette.marks[mark], scale.of(14.0));
    let mut rest = card.pad(scale.of(6.0), 0.0);
    let (ink, accent) = if canvas.is_dos() {
        if is_lit || is_hovered {
            canvas.block(card, if is_hovered { palette.text } else { colour });
        }
        rest = rest.pad(0.0, 1.0);
        let ink = if is_lit || is_hovered { palette.background } else { colour };
        (ink, ink)
    } else {
        canvas.card(card, radius, if is_hovered { palette.card_hovered } else { palette.card });
        if is_lit {
            let width = if palette.border.is_some() { 5.0 } else { 2.5 };
            canvas.outline(card, radius, scale.stroke(width), colour);
        }
        rest = rest.pad(0.0, scale.of(7.0));
        rest.cut_right(scale.of(6.0));
        (palette.on_card, colour)
    };
    // A narrow card has room only for what tells the players apart.
    let is_roomy = card.width > scale.between(170.0, 290.0) && !canvas.is_dos();
    let icon = rest.cut_left(scale.of(if is_roomy { 40.0 } else { 26.0 }));
    canvas.mark_at(mark, icon.centre(), icon.width, accent);

    match (clock, goal) {
        (Some(ClockFace { left, is_low }), _) => {
            let (figure, size) = (time(left), if canvas.is_dos() { 16.0 } else { 20.0 });
            // As wide as the widest digits, so that the name stays still.
            let width = canvas.width(&figure.replace(char::is_numeric, "0"), size) + scale.of(10.0);
            let room = rest.cut_right(width.min(rest.width * 0.6));
            if is_low {
                canvas.fill(room, scale.of(8.0), palette.loss);
            }
            canvas.text(
                &figure,
                room,
                Pen::new(size, if is_low { palette.on_accent } else { ink }),
            );
        }
        // Beside large text they would leave no room for the name.
        (_, Some(goal @ ..=MOST_STARS)) if !scale.stacks() => {
            let side = (rest.width * 0.42 / goal as f32).min(scale.of(22.0));
            let row = rest.cut_right(side * goal as f32).columns(&vec![1.0; goal as usize], 0.0);
            let colour = if canvas.is_dos() { ink } else { palette.star };
            for (slot, index) in row.into_iter().zip(0..) {
                let is_won = index < points;
                let colour = if is_won || canvas.is_dos() { colour } else { palette.fine_grid };
                star(canvas, slot.centre(), side * 0.44, is_won, colour);
            }
        }
        _ => {
            let (figure, size) = (tally(points), if canvas.is_dos() { 16.0 } else { 24.0 });
            let room = rest.cut_right(canvas.width(&figure, size).min(rest.width * 0.5));
            canvas.text(&figure, room, Pen::new(size, ink).aligned(Align::Right));
        }
    }
    if scale.stacks() {
        // Or "Player 1" with no points would read as "Player 10".
        let gap = rest.cut_right(scale.of(15.0));
        let colour = if canvas.is_dos() { ink } else { palette.fine_grid };
        canvas.block(Rect::around(gap.centre(), scale.stroke(1.5), gap.height), colour);
    } else {
        rest.cut_right(scale.of(8.0));
    }
    if is_roomy && seat != SeatKind::Human && clock.is_none() {
        let centre =
            rest.cut_left(scale.of(29.0)).centre() - Point::new(scale.of(3.0), scale.of(1.0));
        icons::draw(canvas, Icon::Face(seat), centre, scale.of(22.0), ink);
    }
    // A pencil follows a person's name, unless that would have to shrink much to make room.
    let name_width = canvas.width(&node.name, NAME_TEXT);
    if seat == SeatKind::Human
        && node.action.is_some()
        && 0.7 * name_width + scale.of(13.0) <= rest.width
    {
        let side = (rest.width - name_width).clamp(scale.of(13.0), scale.of(22.0));
        let name = rest.cut_left(name_width.min(rest.width - side) + 1.0);
        let centre = rest.cut_left(side).centre() + Point::new(side * 0.15, 0.0);
        icons::draw(canvas, Icon::Pencil, centre, side.min(scale.of(20.0)) * 0.75, ink);
        rest = name;
    }
    canvas.text(&node.name, rest, Pen::new(NAME_TEXT, ink).aligned(Align::Left));
}

/// There is no polygon to fill, so a solid star is its outline at ever smaller sizes.
fn star(canvas: &mut Canvas, centre: Point, radius: f32, is_solid: bool, colour: Colour) {
    let width = (radius * 0.18).max(1.0);
    for ring in 0..if is_solid { 6_u8 } else { 1 } {
        let radius = radius * (1.0 - f32::from(ring) / 6.0);
        let corner = |index: u8| {
            let reach = if index.is_multiple_of(2) { radius } else { 0.48 * radius };
            centre + Point::from_angle(TAU * (f32::from(index) / 10.0 - 0.25)) * reach
        };
        canvas.path((0..=10).map(corner), width, colour);
    }
}
