//! A page that is filled from the top: a title, rows that scroll if they must, and a footer.
//!
//! Each row is at least as tall as its words need, and wraps where they are too wide.

use super::buttons::Button;
use crate::ui::context::Context;
use crate::ui::layout::card::CardLayout;
use crate::ui::layout::column;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::role::{BUTTON_TEXT, Face, Icon, Label, Role, TAB_TEXT, TOOL_TEXT};
use crate::ui::page::{Id, Page, Scroll};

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

/// A card that has yet to be given a place.
pub struct Card<Action> {
    pub id: Id,
    pub role: Role,
    pub name: String,
    pub action: Action,
    pub is_chosen: bool,
}

pub fn card<Action>(id: impl Into<Id>, role: Role, name: String, action: Action) -> Card<Action> {
    Card { id: id.into(), role, name, action, is_chosen: false }
}

/// A value between the buttons that lower and raise it.
pub struct Stepper<Action> {
    pub less: Button<Action>,
    pub value: String,
    pub more: Button<Action>,
}

/// Builds a page with no board, row by row from the top.
pub struct Sheet<Action> {
    pub page: Page<Action>,
    /// All that is under the title.
    view: Rect,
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
        Self::headed(context, default, |page, head| {
            let need = |name| page.text_width(name, TAB_TEXT) + page.scale.of(32.0);
            let needs: Vec<_> = tabs.iter().map(|(name, _)| need(name)).collect();
            let slots =
                Rect { width: head.width.min(needs.iter().sum()), ..head }.columns(&needs, 0.0);
            for (index, ((name, action), rect)) in tabs.into_iter().zip(slots).enumerate() {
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
        let (mut view, scale) = column(context.viewport, context.settings.text_size);
        let mut page = context.blank_page(scale);
        page.default = default;
        fill_head(&mut page, view.cut_top(scale.between(46.0, 56.0)));
        let first_row = page.nodes.len();
        Self { page, view, filled: scale.of(8.0), first_row }
    }

    pub fn width(&self) -> f32 {
        self.view.width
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

    /// A ground under the rows that `fill` adds.
    pub fn panel(&mut self, id: &'static str, name: String, fill: impl FnOnce(&mut Self)) {
        let (view, place, top) = (self.view, self.page.nodes.len(), self.row(0.0, 14.0));
        self.page.add(id, Role::Panel, name, top);
        self.view = view.pad(self.page.scale.of(18.0), 0.0);
        fill(self);
        self.view = view;
        self.page.nodes[place].rect.height = self.row(8.0, GAP).bottom() - top.y;
    }

    /// Gives a button the end of the last node's row or, where text is large, a row under it.
    pub fn beside_last(&mut self, button: Button<Action>) {
        let scale = self.page.scale;
        let width = self.page.button_width(&button).max(scale.of(90.0)) + scale.of(20.0);
        let Some(last) = self.page.nodes.last_mut().filter(|_| !scale.stacks()) else {
            return self.buttons(vec![button], GAP);
        };
        let slot = last.rect.cut_right(width);
        last.rect.cut_right(scale.of(GAP));
        self.page.button(button, slot);
    }

    /// A text with a shorter one at the end of its row or, where text is large, under it.
    pub fn captioned(
        &mut self,
        first: (&'static str, Label, String),
        last: (&'static str, Label, String),
    ) {
        let (scale, need) = (self.page.scale, self.page.text_width(&last.2, last.1.size()));
        let room =
            self.width() - self.page.text_width(&first.2, first.1.size()) - scale.of(2.0 * GAP);
        self.text(first.0, first.1, first.2, 26.0, 2.0);
        match self.page.nodes.last_mut().filter(|_| need < room) {
            Some(node) => {
                let slot = node.rect.cut_right(need + scale.of(GAP));
                self.page.add(last.0, Role::Label(last.1), last.2, slot);
            }
            None => self.text(last.0, last.1, last.2, 0.0, 2.0),
        }
    }

    /// Figures, each on a panel with what it counts. Where text is large they are stacked.
    pub fn tallies(&mut self, id: &'static str, figures: Vec<(String, String)>) {
        let (scale, count) = (self.page.scale, figures.len());
        let height = scale.between(70.0, 96.0).max(scale.unenlarged().room(70.0));
        let slots = match scale.stacks() {
            true => Vec::from_iter((0..count).map(|_| self.row_for(height, 0.0, GAP))),
            false => self.row_for(height, 0.0, GAP).columns(&vec![1.0; count], scale.of(GAP)),
        };
        for (index, ((figure, name), slot)) in figures.into_iter().zip(slots).enumerate() {
            self.page.add((id, count + index), Role::Panel, name.clone(), slot.snapped());
            self.page.add((id, index), Role::Tally(figure), name, slot.inset(scale.of(4.0)));
        }
    }

    /// A row of two texts: a term, and what it means.
    pub fn definition(&mut self, index: usize, term: String, meaning: String) {
        let scale = self.page.scale;
        let weights = [scale.between(1.0, 1.7), scale.of(2.5)];
        let columns = |row: Rect| row.columns(&weights, scale.of(GAP));
        let parts = [("term", Label::Key, term), ("meaning", Label::Meaning, meaning)];
        let heights = parts.iter().zip(columns(self.view));
        let heights = heights
            .map(|((_, label, text), it)| self.page.text_height(text, label.size(), it.width));
        let row = self.row_for(heights.fold(0.0, f32::max) + scale.of(4.0), 25.0, 0.0);
        for ((id, label, text), rect) in parts.into_iter().zip(columns(row)) {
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
        self.heading((id, choices.len()), heading.clone());
        self.track(id, heading, choices);
    }

    pub fn heading(&mut self, id: impl Into<Id>, text: String) {
        self.text(id, Label::Heading, text, 28.0, 0.0);
    }

    /// Choices of which one is chosen.
    pub fn track(
        &mut self,
        id: &'static str,
        name: String,
        choices: impl IntoIterator<Item = Choice<Action>>,
    ) {
        let choices: Vec<_> = choices.into_iter().collect();
        let (page, has_icons) = (&self.page, choices.iter().any(|it| it.icon.is_some()));
        let (size, height) = match has_icons {
            true => (TOOL_TEXT, page.scale.of(51.0) + page.scale.room(17.0)),
            false => (BUTTON_TEXT, self.control_height()),
        };
        let need = |name| page.text_width(name, size) + page.scale.of(16.0);
        let needs: Vec<_> = choices.iter().map(|it| need(&it.name)).collect();
        let rows = self.wrap(&needs, 0.0);
        let track = self.row_for(height * rows.len() as f32, 0.0, 8.0);
        self.page.add((id, choices.len() + 1), Role::Track, name, track);
        let slots = (track.rows(rows.len(), 0.0).into_iter().zip(rows))
            .flat_map(|(row, needs)| row.columns_at_least(&vec![1.0; needs.len()], needs, 0.0));
        for (index, (choice, rect)) in choices.into_iter().zip(slots).enumerate() {
            let option =
                self.page.add((id, index), Role::Option(choice.icon), choice.name, rect.snapped());
            (option.action, option.is_chosen) = (choice.action, choice.is_chosen);
        }
    }

    /// Side by side, or in several rows if their words need that. `gap` is under each row.
    pub fn buttons(&mut self, buttons: Vec<Button<Action>>, gap: f32) {
        for buttons in self.button_rows(buttons) {
            let row = self.row_for(self.control_height(), 48.0, gap);
            self.page.button_row(buttons, row, GAP);
        }
    }

    /// A button that shows or hides more choices, and says in a sentence how they stand.
    pub fn disclosure(&mut self, id: &'static str, text: String, is_open: bool, action: Action) {
        let scale = self.page.scale;
        let lines =
            self.page.text_height(&text, Label::Heading.size(), self.width() - scale.of(56.0));
        let row = self.row_for(lines + scale.of(17.0), 44.0, 4.0);
        let role = Role::Button { face: Face::Disclosure { is_open }, is_primary: false };
        self.page.add(id, role, text, row.snapped()).action = Some(action);
    }

    /// Places for two controls: side by side, or one under the other where text is large.
    pub fn pair(&mut self) -> Vec<Rect> {
        let (scale, height) = (self.page.scale, self.control_height());
        match scale.stacks() {
            true => vec![self.row_for(height, 0.0, 8.0), self.row_for(height, 0.0, 8.0)],
            false => self.row_for(height, 0.0, 8.0).columns(&[1.0; 2], scale.of(GAP)),
        }
    }

    pub fn stepper(
        &mut self,
        index: usize,
        name: String,
        stepper: Stepper<Action>,
        mut track: Rect,
    ) {
        self.page.add(("stepper", index), Role::Track, name, track);
        let (less, more) = (track.cut_left(track.height), track.cut_right(track.height));
        self.page.button(stepper.less.face(Face::Icon(Icon::Minus)), less);
        self.page.add(("value", index), Role::Label(Label::Value), stepper.value, track);
        self.page.button(stepper.more.face(Face::Icon(Icon::Plus)), more);
    }

    /// In rows of this many, or of one where text is large. The rest is in units.
    pub fn cards(&mut self, cards: Vec<Card<Action>>, columns: usize, height: f32, gap: f32) {
        let weights = vec![1.0; if self.page.scale.stacks() { 1 } else { columns }];
        let between = self.page.scale.of(GAP);
        let width = self.view.columns(&weights, between)[0].width;
        let mut cards = cards.into_iter().peekable();
        while cards.peek().is_some() {
            let cards: Vec<_> = cards.by_ref().take(weights.len()).collect();
            let need = cards.iter().map(|it| self.card_height(it, width)).fold(0.0, f32::max);
            let slots = self.row_for(need, height, gap).columns(&weights, between);
            cards.into_iter().zip(slots).for_each(|(card, rect)| self.card(card, rect));
        }
    }

    pub fn card_height(&self, card: &Card<Action>, width: f32) -> f32 {
        // A pixel narrower, as it may be once it is snapped.
        let room = Rect { width: width - 1.0, ..self.view };
        CardLayout::new(&self.page, &card.name, &card.role, room).map_or(0.0, |it| it.need + 1.0)
    }

    pub fn card(&mut self, Card { id, role, name, action, is_chosen }: Card<Action>, rect: Rect) {
        let node = self.page.add(id, role, name, rect.snapped());
        (node.action, node.is_chosen) = (Some(action), is_chosen);
    }

    pub fn finish(mut self, footer: Vec<Button<Action>>) -> Page<Action> {
        let (scale, footer) = (self.page.scale, self.button_rows(footer));
        let (height, gap) = (self.control_height().max(scale.of(48.0)), scale.of(7.0));
        let foot = self.view.take_bottom((height + gap) * footer.len() as f32 - gap, gap);
        let rows = &mut self.page.nodes[self.first_row..];
        let bottom = rows.iter().map(|node| node.rect.bottom()).fold(0.0, f32::max);
        let overflow = bottom + scale.of(4.0) - self.view.bottom();
        if overflow >= 1.0 {
            rows.iter_mut().for_each(|node| node.scrolls = true);
            self.page.scroll =
                Some(Scroll { view: self.view, overflow, offset: 0.0, is_bar_on_the_left: false });
        }
        for (row, buttons) in foot.rows(footer.len(), gap).into_iter().zip(footer) {
            self.page.button_row(buttons, row, GAP);
        }
        self.page
    }

    /// Of a control with one line of words on it.
    pub fn control_height(&self) -> f32 {
        let scale = self.page.scale;
        scale.of(46.0).max(self.page.line_height(BUTTON_TEXT) + scale.of(17.0))
    }

    fn button_rows(&self, buttons: Vec<Button<Action>>) -> Vec<Vec<Button<Action>>> {
        let needs: Vec<_> = buttons.iter().map(|it| self.page.button_width(it)).collect();
        let mut buttons = buttons.into_iter();
        let row = |needs: &[f32]| buttons.by_ref().take(needs.len()).collect();
        self.wrap(&needs, self.page.scale.of(GAP)).into_iter().map(row).collect()
    }

    /// Widths in the fewest even rows that hold them. At the usual size of text a row may be
    /// a quarter too wide: its words then shrink, which keeps the page short.
    fn wrap<'a>(&self, needs: &'a [f32], gap: f32) -> Vec<&'a [f32]> {
        let room = self.view.width * if self.page.scale.is_enlarged() { 1.0 } else { 1.25 };
        let fits = |row: &[f32]| row.iter().map(|it| it + gap).sum::<f32>() - gap <= room;
        let mut lengths = (1..=needs.len()).map(|rows| needs.len().div_ceil(rows));
        needs.chunks(lengths.find(|&it| needs.chunks(it).all(fits)).unwrap_or(1)).collect()
    }
}
