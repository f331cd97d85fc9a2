//! A page that is filled from the top: a title, rows that scroll if they must, and a footer.

use super::buttons::Spec;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::layout::column;
use crate::ui::page::{BUTTON_TEXT, Id, Label, Page, Role, Scroll};

/// Between neighbours in a row, in units.
pub const GAP: f32 = 10.0;

pub struct Sheet<Action> {
    pub page: Page<Action>,
    /// Between the title and the footer.
    view: Rect,
    footer: Rect,
    /// How far down the rows have come.
    filled: f32,
    /// The nodes from here on scroll.
    first_row: usize,
}

impl<Action> Sheet<Action> {
    pub fn new(context: &Context, title: String, default: Action) -> Self {
        let (mut rest, scale) = column(context.viewport);
        let mut page = context.blank_page(scale);
        page.default = Some(default);
        page.add("title", Role::Label(Label::Title), title, rest.cut_top(scale.of(46.0)));
        let view = rest.cut_top((rest.height - scale.of(56.0)).max(0.0));
        rest.cut_top(scale.of(6.0));
        let (footer, first_row) = (rest.pad(0.0, scale.of(1.0)), page.nodes.len());
        Self { page, view, footer, filled: scale.of(8.0), first_row }
    }

    /// The next row and the gap under it, both in units.
    pub fn row(&mut self, height: f32, gap: f32) -> Rect {
        self.row_for(0.0, height, gap)
    }

    /// As [`row`](Self::row), but taller if that many pixels are needed.
    pub fn row_for(&mut self, needed: f32, height: f32, gap: f32) -> Rect {
        let height = self.page.scale.of(height).max(needed);
        let row = Rect { y: self.view.y + self.filled, height, ..self.view };
        self.filled += height + self.page.scale.of(gap);
        row
    }

    /// A row of text, of at least this height.
    pub fn text(&mut self, id: impl Into<Id>, label: Label, text: String, height: f32, gap: f32) {
        let row =
            self.row_for(self.page.text_height(&text, label.size(), self.view.width), height, gap);
        self.page.add(id, Role::Label(label), text, row);
    }

    /// A row of two texts: a term, and what it means.
    pub fn definition(&mut self, index: usize, term: String, meaning: String) {
        let columns = |row: Rect, gap| row.columns(&[1.0, 2.5], gap);
        let gap = self.page.scale.of(GAP);
        let parts = [("term", Label::Key, term), ("meaning", Label::Meaning, meaning)];
        let heights = parts.iter().zip(columns(self.view, gap));
        let heights = heights
            .map(|((_, label, text), it)| self.page.text_height(text, label.size(), it.width));
        let row = self.row_for(heights.fold(0.0, f32::max), 35.0, 0.0);
        for ((id, label, text), rect) in parts.into_iter().zip(columns(row, gap)) {
            self.page.add((id, index), Role::Label(label), text, rect);
        }
    }

    /// A [`track`](Self::track) under its name.
    pub fn options<Choice: Copy + PartialEq>(
        &mut self,
        id: &'static str,
        heading: String,
        choices: &[Choice],
        chosen: Choice,
        describe: impl Fn(Choice) -> (String, Option<Action>),
    ) {
        self.text((id, choices.len()), Label::Heading, heading.clone(), 28.0, 0.0);
        self.track(id, heading, choices, chosen, describe);
    }

    /// Choices of which one is chosen. Each has a name, and an action unless it is out of use.
    pub fn track<Choice: Copy + PartialEq>(
        &mut self,
        id: &'static str,
        name: String,
        choices: &[Choice],
        chosen: Choice,
        describe: impl Fn(Choice) -> (String, Option<Action>),
    ) {
        let track = self.row(46.0, 8.0);
        self.page.add((id, choices.len() + 1), Role::Track, name, track);
        let described: Vec<_> = choices.iter().map(|&choice| describe(choice)).collect();
        let need = |name| self.page.text_width(name, BUTTON_TEXT) + self.page.scale.of(16.0);
        let needs: Vec<_> = described.iter().map(|(name, _)| need(name)).collect();
        let slots = track.columns_at_least(&vec![1.0; choices.len()], &needs, 0.0);
        for (index, ((name, action), rect)) in described.into_iter().zip(slots).enumerate() {
            let option = self.page.add((id, index), Role::Option, name, rect.snapped());
            (option.action, option.is_chosen) = (action, choices[index] == chosen);
        }
    }

    pub fn finish(mut self, footer: Vec<Spec<Action>>) -> Page<Action> {
        let rows = &mut self.page.nodes[self.first_row..];
        let bottom = rows.iter().map(|node| node.rect.bottom()).fold(0.0, f32::max);
        let overflow = bottom + self.page.scale.of(4.0) - self.view.bottom();
        if overflow >= 1.0 {
            rows.iter_mut().for_each(|node| node.scrolls = true);
            self.page.scroll = Some(Scroll { view: self.view, overflow, offset: 0.0 });
        }
        self.page.button_row(footer, self.footer, GAP);
        self.page
    }
}
