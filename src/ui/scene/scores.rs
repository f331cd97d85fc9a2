//! Who is playing, whose turn it is, and the score.

use super::canvas::{Align, Canvas, Pen};
use crate::rules::Mark;
use crate::ui::app::App;
use crate::ui::layout::Layout;
use crate::ui::theme::dos;
use crate::ui::{Point, Rect};
use crate::words::{self, window as say};

pub fn draw(canvas: &mut Canvas, app: &App, layout: &Layout) {
    if canvas.is_dos() {
        title_and_line(canvas, app, layout);
    } else {
        cards(canvas, app, layout);
    }
}

/// The player to move, or the winner.
fn in_the_light(app: &App) -> Option<Mark> {
    let position = app.shown_position();
    position.outcome().map_or(Some(position.turn()), |outcome| outcome.winner())
}

fn cards(canvas: &mut Canvas, app: &App, layout: &Layout) {
    let (look, scale, score) = (canvas.look, canvas.scale, app.session.score());
    let (cards, mut between) = layout.score_cards();
    for mark in Mark::BOTH {
        let (card, radius) = (cards[mark], scale.of(14.0));
        canvas.card(card, radius, look.card);
        if in_the_light(app) == Some(mark) {
            let width = if look.border.is_some() { 5.0 } else { 2.5 };
            canvas.outline(card, radius, scale.stroke(width), look.marks[mark]);
        }
        let mut rest = card.pad(scale.of(8.0), scale.of(10.0));
        let icon = rest.cut_left(scale.of(42.0));
        canvas.mark(
            mark,
            Rect::around(icon.centre(), icon.width, icon.width),
            1.0,
            look.marks[mark],
        );
        let points = rest
            .cut_right(rest.width * 0.4)
            .pad(scale.of(4.0), 0.0)
            .shifted(Point::new(-scale.of(4.0), 0.0));
        canvas.text(
            &tally(score.wins[mark]),
            points,
            Pen::new(24.0, look.on_card).aligned(Align::Right),
        );
        let name = words::player(words::Words::english(), app.game().setup(), mark);
        canvas.text(
            &name,
            rest.pad(scale.of(2.0), scale.of(5.0)),
            Pen::new(17.0, look.on_card).aligned(Align::Left),
        );
    }
    between = between.pad(scale.of(6.0), scale.of(2.0));
    let count = between.cut_top(between.height * 0.58);
    canvas.text(&tally(score.draws), count, Pen::new(22.0, look.muted));
    canvas.text(say::draws(score.draws), between, Pen::new(13.0, look.muted));
}

/// The Turbo C game's heading: its name, and the score in plain text.
fn title_and_line(canvas: &mut Canvas, app: &App, layout: &Layout) {
    let (look, scale, score) = (canvas.look, canvas.scale, app.session.score());
    let mut rest = layout.scores.pad(0.0, -scale.of(3.0));
    let title = rest.cut_top(scale.of(if layout.is_wide { 60.0 } else { 36.0 }));
    canvas.text(&words::TITLE.to_uppercase(), title, Pen::new(30.0, dos::YELLOW));
    let parts = if layout.is_wide {
        rest.rows(3, scale.of(16.0))
    } else {
        rest.columns(&[5.0, 4.0, 5.0], 0.0)
    };

    let player = |mark| {
        format!(
            "{mark} {}: {}",
            words::player(words::Words::english(), app.game().setup(), mark),
            tally(score.wins[mark])
        )
    };
    for (mark, rect) in [(Mark::X, parts[0]), (Mark::O, parts[2])] {
        let is_lit = in_the_light(app) == Some(mark);
        if is_lit {
            canvas.fill(rect, 0.0, look.marks[mark]);
        }
        let colour = if is_lit { look.background } else { look.marks[mark] };
        canvas.text(&player(mark).to_uppercase(), rect, Pen::new(16.0, colour));
    }
    let draws = format!("{} {}", tally(score.draws), say::draws(score.draws));
    canvas.text(&draws.to_uppercase(), parts[1], Pen::new(16.0, look.text));
}

/// A count, in no more room than a card has.
fn tally(count: u32) -> String {
    if count < 10_000 { count.to_string() } else { "9999+".into() }
}
