//! A page that is filled from the top: a title, rows that scroll if they must, and a footer.

use super::buttons::Button;
use crate::ui::context::Context;
use crate::ui::geometry::Rect;
use crate::ui::layout::column;
use crate::ui::page::{Id, Page, Scroll};
use crate::ui::role::{BUTTON_TEXT, Icon, Label, Role, TAB_TEXT};

/// Between neighbours in a row, in units.
pub const GAP: f32 = 10.0;

/// One option on a track.
pub struct Choice<Action> {
    pub name: String,
    pub icon: Option<Icon>,
    /// Without one it is out of use.
    pub action: Option<Action>,
    pub is_chosen: bool,
}

/// An option for each of some values.
pub fn choices<Value: Copy + PartialEq, Action>(
    values: &[Value],
    chosen: Value,
    name: impl Fn(Value) -> String,
    action: impl Fn(Value) -> Action,
) -> impl Iterator<Item = Choice<Action>> {
    values.iter().map(move |&it| Choice {
        name: name(it),
        icon: None,
        action: Some(action(it)),
        is_chosen: it == chosen,
    })
}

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
    pub fn new(context: &Context, title: String, default: Option<Action>) -> Self {
        Self::headed(context, default, |page, head| {
            _ = page.add("title", Role::Label(Label::Title), title, head)
        })
    }

    /// With tabs in place of a title. The one that is open has no action.
    pub fn tabbed(
        context: &Context,
        tabs: Vec<(String, Option<Action>)>,
        default: Option<Action>,
    ) -> Self {
        Self::headed(context, default, |page, mut head| {
            for (index, (name, action)) in tabs.into_iter().enumerate() {
                let rect = head.cut_left(page.text_width(&name, TAB_TEXT) + page.scale.of(32.0));
                let tab = page.add(("tab", index), Role::Tab, name, rect.snapped());
                (tab.is_chosen, tab.action) = (action.is_none(), action);
            }
        })
    }

    fn headed(
        context: &Context,
        default: Option<Action>,
        fill_head: impl FnOnce(&mut Page<Action>, Rect),
    ) -> Self {
        let (mut rest, scale) = column(context.viewport);
        let mut page = context.blank_page(scale);
        page.default = default;
        fill_head(&mut page, rest.cut_top(scale.of(46.0)));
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
        let row = self.row_for(heights.fold(0.0, f32::max), 30.0, 0.0);
        for ((id, label, text), rect) in parts.into_iter().zip(columns(row, gap)) {
            self.page.add((id, index), Role::Label(label), text, rect);
        }
    }

    /// A [`track`](Self::track) under its name.
    pub fn options(
        &mut self,
        id: &'static str,
        heading: String,
        choices: impl IntoIterator<Item = Choice<Action>>,
    ) {
        let choices: Vec<_> = choices.into_iter().collect();
        self.text((id, choices.len()), Label::Heading, heading.clone(), 28.0, 0.0);
        self.track(id, heading, choices);
    }

    /// Choices of which one is chosen.
    pub fn track(
        &mut self,
        id: &'static str,
        name: String,
        choices: impl IntoIterator<Item = Choice<Action>>,
    ) {
        let choices: Vec<_> = choices.into_iter().collect();
        let track =
            self.row(if choices.iter().any(|it| it.icon.is_some()) { 68.0 } else { 46.0 }, 8.0);
        self.page.add((id, choices.len() + 1), Role::Track, name, track);
        let need = |name| self.page.text_width(name, BUTTON_TEXT) + self.page.scale.of(16.0);
        let needs: Vec<_> = choices.iter().map(|it| need(&it.name)).collect();
        let slots = track.columns_at_least(&vec![1.0; choices.len()], &needs, 0.0);
        for (index, (choice, rect)) in choices.into_iter().zip(slots).enumerate() {
            let option =
                self.page.add((id, index), Role::Option(choice.icon), choice.name, rect.snapped());
            (option.action, option.is_chosen) = (choice.action, choice.is_chosen);
        }
    }

    pub fn finish(mut self, footer: Vec<Button<Action>>) -> Page<Action> {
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
