//! Buttons, options and labels, in every state.

use super::canvas::{Align, Canvas, Pen};
use super::pictures;
use crate::keyword::Keyword;
use crate::rules::Mode;
use crate::ui::app::App;
use crate::ui::layout::Scale;
use crate::ui::page::{Control, Face, Icon, Label, Page, Role};
use crate::ui::{Colour, Point, Rect};
use crate::words::{self, window as say};

const RADIUS: f32 = 13.0;
const BUTTON_TEXT: f32 = 16.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Disabled,
    Idle,
    Hovered,
    Pressed,
}

pub fn draw(canvas: &mut Canvas, app: &App, page: &Page) {
    let (look, scale) = (canvas.look, canvas.scale);
    for &track in &page.tracks {
        let mut on_track = page.controls.iter().filter(|it| track.contains(it.rect.centre()));
        if on_track.any(|control| control.is_enabled) {
            canvas.card(track, scale.of(RADIUS), look.card);
        } else {
            flat(canvas, track);
        }
    }
    // One size for all, so that a long word does not stand out as the only small one.
    let pen = Pen::new(BUTTON_TEXT, look.text);
    let fits = page
        .controls
        .iter()
        .filter_map(|it| Some(canvas.fit(wording(it)?, text_room(it, scale), pen)));
    let size = fits.min().unwrap_or(u16::MAX);

    for control in &page.controls {
        let is_on_track = page.tracks.iter().any(|track| track.contains(control.rect.centre()));
        one(canvas, control, state(app, control), is_on_track, size);
    }
    labels(canvas, &page.labels);
    if let Some(control) = app.focus.and_then(|index| page.controls.get(index)) {
        let (width, gap) = (scale.stroke(3.0), if control.set.is_some() { 2.0 } else { 4.0 });
        let ring = control.rect.inset(-scale.stroke(gap));
        canvas.outline(ring, scale.of(RADIUS + gap), width, look.focus);
    }
}

fn state(app: &App, control: &Control) -> State {
    match app.pointer.is_some_and(|point| control.rect.contains(point)) {
        _ if !control.is_enabled => State::Disabled,
        true if app.pressed == Some(control.action) => State::Pressed,
        true => State::Hovered,
        false => State::Idle,
    }
}

fn wording(control: &Control) -> Option<&str> {
    match &control.face {
        Face::Button(text) | Face::Primary(text) | Face::Menu(text) | Face::Option(text) => {
            Some(text)
        }
        Face::Icon(_) | Face::Card(_) => None,
    }
}

/// One line, clear of the edges and of a menu's arrow.
fn text_room(control: &Control, scale: Scale) -> Rect {
    let mut room = control.rect.pad(scale.of(4.0), control.rect.height * 0.18);
    if let Face::Menu(_) = control.face {
        room.cut_right(scale.of(16.0));
    }
    room
}

/// What cannot be pressed lies flat on the background.
fn flat(canvas: &mut Canvas, rect: Rect) {
    let (look, scale) = (canvas.look, canvas.scale);
    canvas.outline(rect, scale.of(RADIUS), scale.stroke(1.0), look.faded(look.grid, 0.6));
}

fn one(canvas: &mut Canvas, control: &Control, state: State, is_on_track: bool, size: u16) {
    let (look, scale) = (canvas.look, canvas.scale);
    let is_strong = match control.face {
        Face::Primary(_) => true,
        Face::Option(_) => control.is_chosen,
        Face::Card(_) => control.is_chosen && canvas.is_dos(),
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
            canvas.fill(control.rect.inset(scale.of(4.0 + sunk)), scale.of(RADIUS - 3.5), colour);
        }
        Some(colour) => canvas.card(control.rect.inset(scale.of(sunk)), scale.of(RADIUS), colour),
        None if is_on_track => {}
        None => flat(canvas, control.rect),
    }
    match (&control.face, wording(control)) {
        (&Face::Card(mode), _) => card(canvas, control, mode),
        (&Face::Icon(it), _) => {
            let ink = if state == State::Disabled { look.faded(ink, 0.4) } else { ink };
            icon(canvas, it, control.rect.centre(), ink);
        }
        (face, text) => {
            let pen = Pen::new(BUTTON_TEXT, ink).at_most(size);
            let set = canvas.text(text.unwrap_or_default(), text_room(control, scale), pen);
            if let Face::Menu(_) = face {
                let centre = Point::new(set.right() + scale.of(10.0), control.rect.centre().y);
                chevron(canvas, centre, Point::new(0.0, scale.of(2.0)), scale.of(2.0), ink);
            }
        }
    }
}

fn card(canvas: &mut Canvas, control: &Control, mode: Mode) {
    let (look, scale) = (canvas.look, canvas.scale);
    if control.is_chosen {
        let width = scale.stroke(if look.border.is_some() { 5.0 } else { 2.5 });
        canvas.outline(control.rect, scale.of(RADIUS), width, look.text);
    }
    let mut rest = control.rect.inset(scale.of(9.0));
    pictures::draw(canvas, mode, rest.cut_left(rest.height));
    rest.cut_left(scale.of(if canvas.is_dos() { 5.0 } else { 10.0 }));
    rest.width += scale.of(4.0);
    let name = rest.cut_top(rest.height * 0.54);
    canvas.text(
        &words::mode(words::Words::english(), mode),
        name,
        Pen::new(18.0, look.on_card).aligned(Align::Left),
    );
    let pen = Pen::new(13.0, look.muted_on_card).aligned(Align::Left);
    let shared = Mode::ALL.iter().map(|&any| canvas.fit(say::tagline(any), rest, pen)).min();
    canvas.text(say::tagline(mode), rest, pen.at_most(shared.unwrap_or(u16::MAX)));
}

fn icon(canvas: &mut Canvas, icon: Icon, centre: Point, colour: Colour) {
    let unit = canvas.scale.text(1.0);
    let (across, down, width) =
        (Point::new(unit, 0.0), Point::new(0.0, unit), (2.4 * unit).round());
    match icon {
        Icon::More => {
            for step in [-7.0, 0.0, 7.0] {
                canvas.dot(centre + across * step, 3.6 * unit, colour);
            }
        }
        Icon::Previous => chevron(canvas, centre, across * -3.5, width, colour),
        Icon::Next => chevron(canvas, centre, across * 3.5, width, colour),
        Icon::Minus | Icon::Plus => {
            canvas.line(centre - across * 6.0, centre + across * 6.0, width, colour);
            if icon == Icon::Plus {
                canvas.line(centre - down * 6.0, centre + down * 6.0, width, colour);
            }
        }
    }
}

/// An arrowhead with its tip at `centre + pointing`.
fn chevron(canvas: &mut Canvas, centre: Point, pointing: Point, width: f32, colour: Colour) {
    let side = Point::new(pointing.y, -pointing.x) * 2.0;
    for end in [centre - pointing + side, centre - pointing - side] {
        canvas.line(end, centre + pointing, width, colour);
    }
}

fn labels(canvas: &mut Canvas, labels: &[Label]) {
    let look = canvas.look;
    let pen = |role| match role {
        Role::Title => Pen::new(26.0, look.heading).aligned(Align::Left),
        Role::Heading => Pen::new(15.0, look.muted).aligned(Align::Left),
        Role::Body => Pen::new(18.0, look.text).aligned(Align::TopLeft),
        Role::Aside => Pen::new(15.0, look.muted),
        Role::Key => Pen::new(16.0, look.text).aligned(Align::Left),
        Role::Meaning => Pen::new(16.0, look.muted).aligned(Align::Left),
        Role::Value => Pen::new(BUTTON_TEXT, look.on_card),
    };
    let sizes: Vec<_> =
        labels.iter().map(|it| (it.role, canvas.fit(&it.text, it.rect, pen(it.role)))).collect();
    for Label { rect, text, role } in labels {
        let smallest = sizes.iter().filter(|(other, _)| other == role).map(|&(_, size)| size).min();
        canvas.text(text, *rect, pen(*role).at_most(smallest.unwrap_or(u16::MAX)));
    }
}
