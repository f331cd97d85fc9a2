//! Everything on a screen that can be read or pressed, as data.
//!
//! Clicks, keys, drawing, screen readers and tests all read this one description.

pub mod role;

use crate::rules::{Mark, Move};
use crate::ui::board::view::BoardView;
use crate::ui::layout::Scale;
use crate::ui::layout::geometry::{Point, Rect};
use crate::ui::page::role::Role;
use crate::ui::text::typeface::Typeface;

/// `Action` is what the screen that made the page is told when something on it is pressed.
pub struct Page<Action = ()> {
    pub scale: Scale,
    pub typeface: Typeface,
    /// In reading order, which Tab follows.
    pub nodes: Vec<Node<Action>>,
    pub board: Option<BoardView>,
    pub stones: Option<Stones>,
    pub scroll: Option<Scroll>,
    /// What Enter does when no control has the focus.
    pub default: Option<Action>,
    pub interaction: Interaction,
}

/// The actions that were on a page.
pub struct Actions<Action> {
    of_nodes: Vec<(Id, Action)>,
    default: Option<Action>,
}

/// Names one of a page's actions.
#[derive(Clone, Copy)]
pub enum Trigger {
    Node(Id),
    Default,
}

/// A page that has these shows every mark as a black or a white stone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stones {
    pub black: Mark,
    /// The moves to number, in order.
    pub numbered: Vec<Move>,
}

/// Names a node for as long as its screen is open, however the page changes around it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Id {
    /// Options of which one is chosen share a name.
    pub name: &'static str,
    pub index: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Node<Action = ()> {
    pub id: Id,
    pub role: Role,
    /// What it says, or for a picture what it means.
    pub name: String,
    pub rect: Rect,
    /// Without one it cannot be pressed.
    pub action: Option<Action>,
    pub is_chosen: bool,
    pub scrolls: bool,
}

/// The part of a page that scrolls.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scroll {
    pub view: Rect,
    /// How much taller than the view its content is.
    pub overflow: f32,
    pub offset: f32,
    pub is_bar_on_the_left: bool,
}

/// The nodes that the player is at.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Interaction {
    pub hovered: Option<Id>,
    /// The mouse button went down on it.
    pub pressed: Option<Id>,
    pub focused: Option<Id>,
}

impl From<&'static str> for Id {
    fn from(name: &'static str) -> Self {
        Self { name, index: 0 }
    }
}

impl From<(&'static str, usize)> for Id {
    fn from((name, index): (&'static str, usize)) -> Self {
        Self { name, index }
    }
}

impl<Action> Node<Action> {
    /// Whether it is a field that is being typed in. A closed one has the action that opens it.
    pub fn is_open_field(&self) -> bool {
        matches!(self.role, Role::Field { .. }) && self.action.is_none()
    }

    /// Its place on the board, if it is a cell.
    pub fn square(&self) -> Option<Move> {
        if let Role::Cell { mv, .. } = self.role { Some(mv) } else { None }
    }
}

impl<Action> Page<Action> {
    pub fn new(scale: Scale, typeface: Typeface) -> Self {
        let interaction = Interaction::default();
        Self {
            scale,
            typeface,
            nodes: Vec::new(),
            board: None,
            stones: None,
            scroll: None,
            default: None,
            interaction,
        }
    }

    pub fn add(
        &mut self,
        id: impl Into<Id>,
        role: Role,
        name: String,
        rect: Rect,
    ) -> &mut Node<Action> {
        let (id, index) = (id.into(), self.nodes.len());
        self.nodes.push(Node {
            id,
            role,
            name,
            rect,
            action: None,
            is_chosen: false,
            scrolls: false,
        });
        &mut self.nodes[index]
    }

    pub fn black(&self) -> Option<Mark> {
        Some(self.stones.as_ref()?.black)
    }

    pub fn node(&self, id: Id) -> Option<&Node<Action>> {
        self.nodes.iter().find(|node| node.id == id)
    }

    /// The width in pixels of one line of text at a size in units.
    pub fn text_width(&self, text: &str, size: f32) -> f32 {
        self.typeface.natural_width(text, self.scale.text(size))
    }

    /// The height in pixels of text that is wrapped to a width.
    pub fn text_height(&self, text: &str, size: f32, width: f32) -> f32 {
        let lines =
            self.typeface.line_count(text, self.typeface.size(self.scale.text(size)), width);
        lines as f32 * self.line_height(size)
    }

    pub fn line_height(&self, size: f32) -> f32 {
        self.typeface.line_height(self.typeface.size(self.scale.text(size)))
    }

    /// Takes the actions off. What is left is the same type for every screen, so the code that
    /// handles focus, scrolling and drawing is compiled once.
    pub fn split(self) -> (Page, Actions<Action>) {
        let Self { scale, typeface, nodes, board, stones, scroll, default, interaction } = self;
        let mut actions = Actions { of_nodes: Vec::new(), default };
        let mut page = Page { board, stones, scroll, interaction, ..Page::new(scale, typeface) };
        page.default = actions.default.is_some().then_some(());
        for Node { id, role, name, rect, action, is_chosen, scrolls } in nodes {
            let action = action.map(|action| actions.of_nodes.push((id, action)));
            page.nodes.push(Node { id, role, name, rect, action, is_chosen, scrolls });
        }
        (page, actions)
    }
}

impl Page {
    /// What a click here would press.
    pub fn at(&self, point: Point) -> Option<&Node> {
        let is_in_view = self.scroll.is_some_and(|scroll| scroll.view.contains(point));
        let shown = self.nodes.iter().filter(|node| is_in_view || !node.scrolls);
        shown.rev().find(|node| node.action.is_some() && node.rect.contains(point))
    }

    /// For a language that runs right to left, swaps the sides of all but the board.
    pub fn mirror(&mut self, window: Rect) {
        self.scroll.iter_mut().for_each(|scroll| scroll.is_bar_on_the_left = true);
        for node in self.nodes.iter_mut().filter(|it| !matches!(it.role, Role::Cell { .. })) {
            node.rect = node.rect.mirrored(window);
        }
    }
}

impl<Action> Actions<Action> {
    pub fn take(self, trigger: Trigger) -> Option<Action> {
        match trigger {
            Trigger::Node(id) => self.of_nodes.into_iter().find(|it| it.0 == id).map(|it| it.1),
            Trigger::Default => self.default,
        }
    }
}
