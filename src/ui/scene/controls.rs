//! Buttons, options and cards, in every state.

use super::canvas::{Align, Canvas, Pen};
use super::{icons, pictures};
use crate::ui::geometry::{Point, Rect};
use crate::ui::layout::Scale;
use crate::ui::page::{BUTTON_TEXT, Button, Node, Page, Role, Sketch};

const RADIUS: f32 = 13.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Disabled,
    Idle,
    Hovered,
    Pressed,
}

/// One size for all, so that a long word does not stand out as the only small one.
pub fn text_size(canvas: &Canvas, page: &Page) -> u16 {
    let pen = Pen::new(BUTTON_TEXT, canvas.look.text);
    let is_worded = |node: &&Node| {
        matches!(
            node.role,
            Role::Option | Role::Button(Button::Plain | Button::Primary | Button::Menu)
        )
    };
    let fit = |node: &Node| canvas.fit(&node.name, text_room(node, canvas.scale), pen);
    page.nodes.iter().filter(is_worded).map(fit).min().unwrap_or(u16::MAX)
}

pub fn track(canvas: &mut Canvas, page: &Page, track: &Node) {
    if page.controls().any(|control| is_on(control, track)) {
        canvas.card(track.rect, canvas.scale.of(RADIUS), canvas.look.card);
    } else {
        flat(canvas, track.rect);
    }
}

pub fn focus_ring(canvas: &mut Canvas, node: &Node) {
    let scale = canvas.scale;
    let gap = if matches!(node.role, Role::Option | Role::Card { .. }) { 2.0 } else { 4.0 };
    let ring = node.rect.inset(-scale.stroke(gap));
    canvas.outline(ring, scale.of(RADIUS + gap), scale.stroke(3.0), canvas.look.focus);
}

pub fn control(canvas: &mut Canvas, page: &Page, node: &Node, size: u16) {
    let (look, scale, state) = (canvas.look, canvas.scale, state(page, node));
    let is_on_track = page.nodes.iter().any(|it| it.role == Role::Track && is_on(node, it));
    let is_strong = match node.role {
        Role::Button(Button::Primary) => true,
        Role::Option => node.is_chosen,
        Role::Card { .. } => node.is_chosen && canvas.is_dos(),
        _ => false,
    };
    let (fill, ink) = match (state, is_strong) {
        (State::Disabled, _) => (None, look.muted),
        (State::Idle, true) => (Some(look.accent), look.on_accent),
        (_, true) => (Some(look.accent_hovered), look.on_accent),
        (State::Idle, false) => ((!is_on_track).then_some(look.card), look.on_card),
        (State::Hovered, false) => (Some(look.card_hovered), look.on_card),
        (State::Pressed, false) => (Some(look.card_pressed), look.on_card),
    };
    let sunk = if state == State::Pressed { 1.5 } else { 0.0 };
    match fill {
        Some(colour) if is_on_track => {
            canvas.fill(node.rect.inset(scale.of(4.0 + sunk)), scale.of(RADIUS - 3.5), colour);
        }
        Some(colour) => canvas.card(node.rect.inset(scale.of(sunk)), scale.of(RADIUS), colour),
        None if is_on_track => {}
        None => flat(canvas, node.rect),
    }
    match node.role {
        Role::Card { picture, ref detail } => card(canvas, page, node, picture, detail),
        Role::Button(Button::Icon(icon)) => {
            let ink = if state == State::Disabled { look.faded(ink, 0.4) } else { ink };
            icons::draw(canvas, icon, node.rect.centre(), ink);
        }
        _ => {
            let pen = Pen::new(BUTTON_TEXT, ink).at_most(size);
            let set = canvas.text(&node.name, text_room(node, scale), pen);
            if node.role == Role::Button(Button::Menu) {
                let centre = Point::new(set.right() + scale.of(10.0), node.rect.centre().y);
                icons::chevron(canvas, centre, Point::new(0.0, scale.of(2.0)), scale.of(2.0), ink);
            }
        }
    }
}

fn is_on(control: &Node, track: &Node) -> bool {
    control.scrolls == track.scrolls && track.rect.contains(control.rect.centre())
}

fn state(page: &Page, node: &Node) -> State {
    match page.touch.hovered == Some(node.id) {
        _ if node.action.is_none() => State::Disabled,
        true if page.touch.pressed == Some(node.id) => State::Pressed,
        true => State::Hovered,
        false => State::Idle,
    }
}

/// One line, clear of the edges and of a menu's arrow.
fn text_room(node: &Node, scale: Scale) -> Rect {
    let mut room = node.rect.pad(scale.of(4.0), node.rect.height * 0.18);
    if node.role == Role::Button(Button::Menu) {
        room.cut_right(scale.of(16.0));
    }
    room
}

/// What cannot be pressed lies flat on the background.
fn flat(canvas: &mut Canvas, rect: Rect) {
    let (look, scale) = (canvas.look, canvas.scale);
    canvas.outline(rect, scale.of(RADIUS), scale.stroke(1.0), look.faded(look.grid, 0.6));
}

fn card(canvas: &mut Canvas, page: &Page, node: &Node, picture: Sketch, detail: &str) {
    let (look, scale) = (canvas.look, canvas.scale);
    if node.is_chosen {
        let width = scale.stroke(if look.border.is_some() { 5.0 } else { 2.5 });
        canvas.outline(node.rect, scale.of(RADIUS), width, look.text);
    }
    let mut rest = node.rect.inset(scale.of(9.0));
    pictures::draw(canvas, picture, rest.cut_left(rest.height));
    rest.cut_left(scale.of(if canvas.is_dos() { 5.0 } else { 10.0 }));
    rest.width += scale.of(4.0);
    let name = rest.cut_top(rest.height * 0.54);
    canvas.text(&node.name, name, Pen::new(18.0, look.on_card).aligned(Align::Left));
    let pen = Pen::new(13.0, look.muted_on_card).aligned(Align::Left);
    let sizes = page.nodes.iter().filter_map(|any| match &any.role {
        Role::Card { detail, .. } => Some(canvas.fit(detail, rest, pen)),
        _ => None,
    });
    let shared = sizes.min().unwrap_or(u16::MAX);
    canvas.text(detail, rest, pen.at_most(shared));
}
