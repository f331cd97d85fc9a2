//! The nodes that are mostly words.

use super::canvas::{Align, Canvas, Pen};
use crate::coach::Grade;
use crate::rules::Mark;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::role::{Label, Mood, Role, TAB_TEXT, Tone};
use crate::ui::page::{Node, Page};
use crate::ui::theme::{Palette, dos};

pub fn status(canvas: &mut Canvas, node: &Node, mood: Mood, is_centred: bool) {
    let (palette, scale, mut room) = (canvas.palette, canvas.scale, node.rect);
    if let Mood::Thinking(_) = mood {
        room.cut_right(scale.of(36.0));
        room.cut_left(if is_centred { scale.of(36.0) } else { 0.0 });
    }
    let text = if canvas.is_dos() { node.name.to_uppercase() } else { node.name.clone() };
    let pen = match mood {
        Mood::Joyful if canvas.is_dos() => Pen::new(26.0, dos::YELLOW),
        Mood::Joyful => Pen::new(30.0, palette.win),
        Mood::Calm | Mood::Thinking(_) => Pen::new(26.0, palette.heading),
    };
    let ink =
        canvas.text(&text, room, pen.aligned(if is_centred { Align::Centre } else { Align::Left }));
    let Mood::Thinking(lit) = mood else { return };
    for dot in 0..3 {
        let across = ink.right() + scale.of(8.0 + 10.0 * f32::from(dot));
        let is_lit = lit.is_none_or(|lit| lit == dot);
        let colour = if is_lit { palette.heading } else { palette.faded(palette.heading, 0.35) };
        canvas.dot(Point::new(across, ink.bottom() - scale.of(2.5)), scale.of(5.0), colour);
    }
}

pub fn caption(canvas: &mut Canvas, node: &Node, tone: Tone, is_centred: bool) {
    let colour = match tone {
        Tone::Quiet | Tone::Waiting => canvas.palette.muted,
        Tone::Answer => canvas.palette.text,
        Tone::Praise => canvas.palette.win,
    };
    let align = if is_centred { Align::Centre } else { Align::TopLeft };
    canvas.text(&node.name, node.rect, Pen::new(16.0, colour).aligned(align));
}

/// Turbo C's has no fill, so that its text keeps the colours that it has elsewhere.
pub fn panel(canvas: &mut Canvas, rect: Rect) {
    if canvas.is_dos() {
        canvas.outline(rect, 0.0, canvas.scale.stroke(1.0), canvas.palette.muted);
    } else {
        canvas.card(rect, canvas.scale.of(13.0), canvas.palette.card);
    }
}

/// A figure over its name or, where there is height for one line only, before it.
pub fn tally(canvas: &mut Canvas, node: &Node, figure: &str) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    let mut rest = node.rect.pad(scale.of(3.0), scale.of(2.0));
    if rest.height < scale.between(40.0, 60.0) {
        canvas.text(
            &format!("{figure} {}", node.name),
            node.rect.pad(scale.of(8.0), 0.0),
            Pen::new(16.0, palette.text),
        );
    } else {
        canvas.text(figure, rest.cut_top(rest.height * 0.56), Pen::new(22.0, palette.text));
        canvas.text(&node.name, rest, Pen::new(13.0, palette.muted));
    }
}

/// A figure in its grade's colour, over its label. None of a kind is nothing to draw the eye to.
pub fn count(canvas: &mut Canvas, rect: Rect, grade: Grade, count: usize, label: &str) {
    let (palette, mut rest) = (canvas.palette, rect.inset(canvas.scale.of(2.0)));
    let colour = if count > 0 { palette.grade(grade) } else { palette.muted };
    let share = if canvas.scale.stacks() { 0.42 } else { 0.58 };
    canvas.text(&count.to_string(), rest.cut_top(rest.height * share), Pen::new(26.0, colour));
    canvas.text(label, rest, Pen::new(13.0, palette.muted));
}

pub fn side(canvas: &mut Canvas, node: &Node, mark: Mark) {
    let (palette, mut rest) = (canvas.palette, node.rect);
    let icon = rest.cut_left(canvas.scale.of(32.0));
    canvas.mark_at(mark, icon.centre(), icon.width, palette.marks[mark]);
    canvas.text(&node.name, rest, pen(palette, Label::Key));
}

/// Tabs are all set at the size of the smallest.
pub fn tab(canvas: &mut Canvas, page: &Page, node: &Node, is_hovered: bool) {
    let (palette, scale, mut rest) = (canvas.palette, canvas.scale, node.rect);
    let underline = rest.take_bottom(scale.stroke(3.0), 0.0);
    let colour = if node.is_chosen || is_hovered { palette.heading } else { palette.muted };
    let (pen, room) = (Pen::new(TAB_TEXT, colour), |it: Rect| Rect {
        y: rest.y,
        height: rest.height,
        ..it.pad(scale.of(8.0), 0.0)
    });
    let tabs = page.nodes.iter().filter(|it| it.role == Role::Tab);
    let shared = tabs.map(|it| canvas.fit(&it.name, room(it.rect), pen)).min();
    let ink = canvas.text(&node.name, room(node.rect), pen.at_most(shared.unwrap_or(u16::MAX)));
    if node.is_chosen {
        canvas.fill(
            Rect { x: ink.x, width: ink.width, ..underline },
            underline.height / 2.0,
            colour,
        );
    }
}

pub fn field(canvas: &mut Canvas, node: &Node, text: &str, is_selected: bool) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    canvas.fill(node.rect, scale.of(13.0), palette.card);
    let (width, edge) =
        if node.is_open_field() { (2.5, palette.focus) } else { (1.5, palette.grid) };
    canvas.outline(node.rect, scale.of(13.0), scale.stroke(width), edge);
    let room = node.rect.pad(scale.of(14.0), scale.of(3.0));
    let pen = |colour| Pen::new(17.0, colour).aligned(Align::Left);
    let height = scale.room(22.0).min(room.height);
    let line = Rect::around(room.centre(), room.width, height);
    let caret = if text.is_empty() {
        canvas.text(&node.name, line, pen(palette.muted_on_card));
        line.x - scale.of(3.0)
    } else if is_selected && node.is_open_field() {
        let width = canvas.width(text, 17.0).min(line.width);
        canvas.fill(Rect { width, ..line }.pad(-scale.of(3.0), 0.0), scale.of(3.0), palette.accent);
        canvas.text(text, line, pen(palette.on_accent));
        return;
    } else {
        // A space at the end has no ink, and the caret must move for it all the same.
        let space = if text.ends_with(' ') { scale.text(5.0) } else { 0.0 };
        canvas.text(text, line, pen(palette.on_card)).right() + space + scale.of(1.0)
    };
    if node.is_open_field() {
        canvas.block(Rect { x: caret, width: scale.stroke(2.0), ..line }, palette.on_card);
    }
}

/// The size at which each label fits.
pub fn sizes(canvas: &Canvas, page: &Page) -> Vec<(Label, u16)> {
    let fit = |node: &Node| match node.role {
        Role::Label(it) => Some((it, canvas.fit(&node.name, node.rect, pen(canvas.palette, it)))),
        _ => None,
    };
    page.nodes.iter().filter_map(fit).collect()
}

/// Labels of one kind are all set at the size of the smallest.
pub fn label(canvas: &mut Canvas, node: &Node, label: Label, sizes: &[(Label, u16)]) {
    if label == Label::Warning {
        canvas.block(node.rect, canvas.palette.loss);
    }
    if label == Label::Promotion {
        let width = canvas.width(&node.name, label.size()) + canvas.scale.of(36.0);
        let pill = Rect::around(node.rect.centre(), width.min(node.rect.width), node.rect.height);
        canvas.fill(pill, pill.height / 2.0, canvas.palette.win);
    }
    let smallest = sizes.iter().filter(|(it, _)| *it == label).map(|&(_, size)| size).min();
    canvas.text(
        &node.name,
        node.rect,
        pen(canvas.palette, label).at_most(smallest.unwrap_or(u16::MAX)),
    );
}

fn pen(palette: &Palette, label: Label) -> Pen {
    let (colour, align) = match label {
        Label::Banner => (dos::YELLOW, Align::Centre),
        Label::Title | Label::Lead => (palette.heading, Align::Left),
        Label::Heading | Label::Meaning => (palette.muted, Align::Left),
        Label::Body => (palette.text, Align::TopLeft),
        Label::Code => (palette.heading, Align::Centre),
        Label::News => (palette.win, Align::Right),
        Label::Promotion => (palette.background, Align::Centre),
        Label::Aside | Label::Note => (palette.muted, Align::Centre),
        Label::Key => (palette.text, Align::Left),
        Label::Value => (palette.on_card, Align::Centre),
        Label::Warning => (palette.on_accent, Align::Centre),
    };
    Pen::new(label.size(), colour).aligned(align)
}
