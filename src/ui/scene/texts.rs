//! The nodes that are only read.

use super::canvas::{Align, Canvas, Pen};
use crate::ui::geometry::Point;
use crate::ui::page::{Dots, Label, Node, Page, Role};
use crate::ui::theme::{Look, dos};

pub fn status(canvas: &mut Canvas, node: &Node, dots: Option<Dots>) {
    let (look, scale) = (canvas.look, canvas.scale);
    let room = node.rect.pad(if dots.is_some() { scale.of(36.0) } else { 0.0 }, 0.0);
    let text = if canvas.is_dos() { node.name.to_uppercase() } else { node.name.clone() };
    let ink = canvas.text(&text, room, Pen::new(26.0, look.heading));
    let Some(dots) = dots else { return };
    for dot in 0..3 {
        let across = ink.right() + scale.of(8.0 + 10.0 * f32::from(dot));
        let is_lit = dots == Dots::Still || dots == Dots::Rippling(dot);
        let colour = if is_lit { look.heading } else { look.faded(look.heading, 0.35) };
        canvas.dot(Point::new(across, ink.bottom() - scale.of(2.5)), scale.of(5.0), colour);
    }
}

pub fn caption(canvas: &mut Canvas, node: &Node, is_answer: bool) {
    let colour = if is_answer { canvas.look.text } else { canvas.look.muted };
    canvas.text(&node.name, node.rect, Pen::new(16.0, colour));
}

/// The size at which each label fits.
pub fn sizes(canvas: &Canvas, page: &Page) -> Vec<(Label, u16)> {
    let fit = |node: &Node| match node.role {
        Role::Label(it) => Some((it, canvas.fit(&node.name, node.rect, pen(canvas.look, it)))),
        _ => None,
    };
    page.nodes.iter().filter_map(fit).collect()
}

/// Labels of one kind are all set at the size of the smallest.
pub fn label(canvas: &mut Canvas, node: &Node, label: Label, sizes: &[(Label, u16)]) {
    let smallest = sizes.iter().filter(|(it, _)| *it == label).map(|&(_, size)| size).min();
    canvas.text(
        &node.name,
        node.rect,
        pen(canvas.look, label).at_most(smallest.unwrap_or(u16::MAX)),
    );
}

fn pen(look: &Look, label: Label) -> Pen {
    let (colour, align) = match label {
        Label::Banner => (dos::YELLOW, Align::Centre),
        Label::Title => (look.heading, Align::Left),
        Label::Heading | Label::Meaning => (look.muted, Align::Left),
        Label::Body => (look.text, Align::TopLeft),
        Label::Aside => (look.muted, Align::Centre),
        Label::Key => (look.text, Align::Left),
        Label::Value => (look.on_card, Align::Centre),
    };
    Pen::new(label.size(), colour).aligned(align)
}
