//! Buttons, options and cards, in every state.

use super::canvas::{Align, Canvas, Pen};
use super::{cards, icons};
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::role::{BUTTON_TEXT, Face, Icon, Label, Role, SWITCH, TOOL_TEXT};
use crate::ui::page::{Node, Page};
use crate::ui::theme::Colour;

const RADIUS: f32 = 13.0;

/// The size of the words on buttons and on tools. It is one for all of each, so that a long word
/// does not stand out as the only small one.
#[derive(Clone, Copy)]
pub struct TextSizes {
    buttons: u16,
    tools: u16,
}

pub fn text_sizes(canvas: &Canvas, page: &Page) -> TextSizes {
    let mut sizes = TextSizes { buttons: u16::MAX, tools: u16::MAX };
    for (node, face) in page.nodes.iter().filter_map(|node| Some((node, face(node)?))) {
        let (shared, size) = match face {
            Face::Words | Face::Beside(_) => (&mut sizes.buttons, BUTTON_TEXT),
            Face::Tool(_) => (&mut sizes.tools, TOOL_TEXT),
            Face::Icon(_) | Face::Disclosure { .. } => continue,
        };
        let pen = Pen::new(size, canvas.palette.text);
        *shared = canvas.fit(&node.name, text_room(canvas, node.rect, face), pen).min(*shared);
    }
    sizes
}

pub fn track(canvas: &mut Canvas, page: &Page, track: &Node) {
    if page.controls().any(|control| is_on(control, track)) {
        canvas.card(track.rect, canvas.scale.of(RADIUS), canvas.palette.card);
    } else {
        flat(canvas, track.rect);
    }
}

/// Its name, and then a knob that is to the right when it is on.
pub fn switch(canvas: &mut Canvas, node: &Node, is_on: bool) {
    let (palette, scale, mut rest) = (canvas.palette, canvas.scale, node.rect);
    let slot =
        Rect::around(rest.cut_right(scale.of(SWITCH)).centre(), scale.of(46.0), scale.of(26.0));
    let radius = slot.height / 2.0;
    if is_on {
        canvas.fill(slot, radius, palette.win);
    } else {
        canvas.outline(slot, radius, scale.stroke(2.0), palette.muted);
    }
    let across = if is_on { slot.right() - radius } else { slot.x + radius };
    let (width, colour) = if is_on { (20.0, palette.card) } else { (16.0, palette.muted) };
    let colour = if is_on && canvas.is_dos() { palette.background } else { colour };
    canvas.dot(Point::new(across, slot.centre().y), scale.of(width), colour);
    let pen = Pen::new(Label::Heading.size(), palette.text).aligned(Align::Right);
    canvas.text(&node.name, rest.pad(scale.of(4.0), 0.0), pen);
}

pub fn focus_ring(canvas: &mut Canvas, node: &Node) {
    let scale = canvas.scale;
    let gap = if matches!(node.role, Role::Option(_) | Role::Card { .. } | Role::Tab) {
        2.0
    } else {
        4.0
    };
    let ring = node.rect.inset(-scale.stroke(gap));
    // On a card, the usual colour would say that it is O's turn.
    let is_player = matches!(node.role, Role::Player(_));
    let colour = if is_player { canvas.palette.text } else { canvas.palette.focus };
    canvas.outline(ring, scale.of(RADIUS + gap), scale.stroke(3.0), colour);
}

pub fn control(canvas: &mut Canvas, page: &Page, node: &Node, sizes: TextSizes) {
    let (palette, scale, is_enabled) = (canvas.palette, canvas.scale, node.action.is_some());
    let is_hovered = page.interaction.hovered == Some(node.id);
    let is_pressed = is_hovered && page.interaction.pressed == Some(node.id);
    let is_on_track = page.nodes.iter().any(|it| it.role == Role::Track && is_on(node, it));
    let is_strong = match node.role {
        Role::Button { is_primary, .. } => is_primary,
        Role::Option(_) => node.is_chosen,
        Role::Card { .. } => node.is_chosen && canvas.is_dos(),
        _ => false,
    };
    let (fill, ink) = match (is_strong, is_hovered) {
        _ if !is_enabled => (None, palette.muted),
        (true, false) => (Some(palette.accent), palette.on_accent),
        (true, true) => (Some(palette.accent_hovered), palette.on_accent),
        (false, false) => ((!is_on_track).then_some(palette.card), palette.on_card),
        (false, true) if is_pressed => (Some(palette.card_pressed), palette.on_card),
        (false, true) => (Some(palette.card_hovered), palette.on_card),
    };
    let sunk = if is_pressed { 1.5 } else { 0.0 };
    match fill {
        Some(colour) if is_on_track => {
            canvas.fill(node.rect.inset(scale.of(4.0 + sunk)), scale.of(RADIUS - 3.5), colour);
        }
        Some(colour) => {
            canvas.card(node.rect.inset(scale.of(sunk)), scale.of(RADIUS), colour);
            // A panel has the same colour.
            if !is_strong && page.nodes.iter().any(|it| it.role == Role::Panel && is_on(node, it)) {
                flat(canvas, node.rect);
            }
        }
        None if is_on_track => {}
        None => flat(canvas, node.rect),
    }
    match face(node) {
        Some(face) => draw_face(canvas, node, face, sizes, ink),
        None => cards::card(canvas, page, node),
    }
}

fn face(node: &Node) -> Option<Face> {
    match node.role {
        Role::Button { face, .. } => Some(face),
        Role::Option(icon) => Some(icon.map_or(Face::Words, Face::Tool)),
        _ => None,
    }
}

fn draw_face(canvas: &mut Canvas, node: &Node, face: Face, sizes: TextSizes, ink: Colour) {
    let (scale, rect) = (canvas.scale, node.rect);
    let (room, pen) = (text_room(canvas, rect, face), Pen::new(BUTTON_TEXT, ink));
    let (icon, centre, side) = match face {
        Face::Words => {
            canvas.text(&node.name, room, pen.at_most(sizes.buttons));
            return;
        }
        Face::Icon(icon) => {
            (icon, rect.centre(), scale.text(19.0).min(0.6 * rect.width.min(rect.height)))
        }
        Face::Beside(icon) => {
            let words = canvas.text(&node.name, room, pen.at_most(sizes.buttons));
            let side = if let Icon::Face(_) = icon { 24.0 } else { 18.0 };
            (icon, Point::new(words.x - scale.of(19.0), rect.centre().y), scale.of(side))
        }
        Face::Tool(icon) => {
            canvas.text(&node.name, room, Pen::new(TOOL_TEXT, ink).at_most(sizes.tools));
            if is_bare(canvas, rect) {
                return;
            }
            let height = room.y - rect.y;
            let share = if let Icon::Face(_) = icon { 0.7 } else { 0.62 };
            (icon, Point::new(rect.centre().x, rect.y + height * 0.6), height * share)
        }
        Face::Disclosure { is_open } => {
            canvas.text(
                &node.name,
                room,
                Pen::new(Label::Heading.size(), ink).aligned(Align::Left),
            );
            let centre = Point::new(rect.right() - scale.of(22.0), rect.centre().y);
            (if is_open { Icon::Up } else { Icon::Down }, centre, scale.of(20.0))
        }
    };
    let colour = if node.action.is_some() { ink } else { canvas.palette.faded(ink, 0.5) };
    icons::draw(canvas, icon, centre, side, colour);
}

fn is_on(control: &Node, track: &Node) -> bool {
    control.scrolls == track.scrolls && track.rect.contains(control.rect.centre())
}

/// One line, clear of the edges and of any picture.
fn text_room(canvas: &Canvas, rect: Rect, face: Face) -> Rect {
    let scale = canvas.scale;
    let mut room = rect.pad(scale.of(4.0), (rect.height * 0.18).min(scale.of(8.0)));
    match face {
        Face::Words | Face::Icon(_) => {}
        Face::Beside(_) => _ = room.cut_left(scale.of(32.0)),
        Face::Disclosure { .. } => {
            _ = (room.cut_left(scale.of(12.0)), room.cut_right(scale.of(36.0)))
        }
        Face::Tool(_) if is_bare(canvas, rect) => return rect.inset(scale.of(4.0)),
        Face::Tool(_) => {
            let ends = (rect.height - scale.between(38.0, 55.0)).max(0.0) * 0.28;
            return rect.pad(scale.of(4.0), ends).take_bottom(scale.room(17.0), 0.0);
        }
    }
    room
}

/// Whether a tool's words are so large that they leave no room for its picture.
fn is_bare(canvas: &Canvas, rect: Rect) -> bool {
    canvas.scale.is_enlarged() && rect.height < canvas.scale.room(17.0) + canvas.scale.of(28.0)
}

/// What cannot be pressed lies flat on the background.
fn flat(canvas: &mut Canvas, rect: Rect) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    canvas.outline(rect, scale.of(RADIUS), scale.stroke(1.0), palette.faded(palette.grid, 0.6));
}
