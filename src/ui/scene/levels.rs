//! Levels: the slider that picks one, the bar towards the next, and the graph of a player's.

use super::canvas::{Align, Canvas, Pen};
use crate::engine::Level;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::layout::slider::{KNOB, SliderLayout};
use crate::ui::page::role::{LevelBar, TOOL_TEXT};
use crate::ui::theme::dos;

pub fn slider(canvas: &mut Canvas, rect: Rect, level: Level, stops: &[Level], names: &[String; 4]) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    let layout = SliderLayout::new(rect, scale);
    let (rail, knob) = (layout.rail, layout.at(level));
    canvas.fill(rail, rail.height / 2.0, palette.fine_grid);
    for &stop in stops {
        canvas.dot(layout.at(stop), scale.of(3.0), palette.muted);
    }
    canvas.fill(Rect { width: knob.x - rail.x, ..rail }, rail.height / 2.0, palette.text);
    canvas.dot(knob, scale.of(KNOB), palette.text);

    // The first three names lie near the middles of the first three quarters.
    let slots = layout.names.columns(&[1.0; 4], 0.0);
    let pen = Pen::new(TOOL_TEXT, palette.muted);
    let fits = names.iter().zip(&slots).map(|(name, &slot)| canvas.fit(name, slot, pen));
    let pen = pen.at_most(fits.min().unwrap_or(u16::MAX));
    let aligns = [Align::Centre, Align::Centre, Align::Centre, Align::Right];
    for ((name, slot), align) in names.iter().zip(slots).zip(aligns) {
        canvas.text(name, slot, pen.aligned(align));
    }
}

/// What the last game added is paler than the rest. What it took away is not dwelt on.
pub fn bar(canvas: &mut Canvas, mut rect: Rect, bar: &LevelBar) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    let most = rect.width * 0.38;
    let width = |text: &str| (canvas.width(text, 14.0) + 1.0).min(most);
    let (left, right) = (rect.cut_left(width(&bar.level)), rect.cut_right(width(&bar.next)));
    canvas.text(&bar.level, left, Pen::new(14.0, palette.text).aligned(Align::Left));
    canvas.text(&bar.next, right, Pen::new(14.0, palette.muted).aligned(Align::Right));
    let rail = Rect::around(rect.centre(), rect.width - scale.of(24.0), scale.of(10.0));
    let gain = if canvas.is_dos() { dos::YELLOW } else { palette.tint(palette.win, 0.5) };
    let kept = bar.before.min(bar.after);
    for (percent, colour) in [(100, palette.fine_grid), (bar.after, gain), (kept, palette.win)] {
        let width = (rail.width * f32::from(percent) / 100.0).max(rail.height);
        canvas.fill(Rect { width, ..rail }, rail.height / 2.0, colour);
    }
}

/// A line through the `heights`, oldest first, against three whole levels.
pub fn graph(canvas: &mut Canvas, mut rect: Rect, heights: &[f32]) {
    let (palette, scale) = (canvas.palette, canvas.scale);
    let low = heights.iter().copied().fold(f32::MAX, f32::min).floor();
    let high = heights.iter().copied().fold(low, f32::max).ceil();
    let span = ((high - low) / 2.0).ceil().max(1.0) * 2.0;
    let low = low.min(Level::COUNT as f32 - span).max(1.0);
    let (axis, label_height) = (rect.cut_left(scale.room(26.0)), scale.room(18.0));
    let plot = rect.pad(scale.of(6.0), label_height / 2.0);
    let point = |across: f32, height: f32| plot.at(across, 1.0 - (height - low) / span);
    for level in [low, low + span / 2.0, low + span] {
        let Point { y, .. } = point(0.0, level);
        canvas.block(Rect { y, height: scale.stroke(1.0), ..plot }, palette.fine_grid);
        let label = Rect { y: y - label_height / 2.0, height: label_height, ..axis };
        let number = level.min(Level::COUNT as f32).to_string();
        canvas.text(&number, label, Pen::new(TOOL_TEXT, palette.muted).aligned(Align::Left));
    }
    // An older save may give a level and no game, which is drawn as a level line.
    let heights = if let [only] = heights { &[*only; 2] } else { heights };
    let last = (heights.len() - 1) as f32;
    let curve = Vec::from_iter(
        heights.iter().zip(0_u16..).map(|(&it, at)| point(f32::from(at) / last, it)),
    );
    canvas.dot(curve[curve.len() - 1], scale.of(9.0), palette.win);
    canvas.path(curve, scale.of(2.5), palette.win);
}
