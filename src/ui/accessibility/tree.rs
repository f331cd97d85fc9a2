//! From a page to AccessKit's tree.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::mem::{self, Discriminant};

use accesskit as kit;
use accesskit::{
    Action, AriaCurrent, Live, NodeId, TextPosition, TextSelection, TreeId, TreeInfo, TreeUpdate,
};

use super::board::SpokenBoard;
use crate::engine::Level;
use crate::i18n::{self, accessibility, say};
use crate::session::SeatKind;
use crate::ui::board::view::BoardView;
use crate::ui::context::Context;
use crate::ui::layout::geometry::Rect;
use crate::ui::page::role::{Face, Icon, Label, Player, Role};
use crate::ui::page::{Id, Node, Page};
use crate::ui::screen::Screen;

pub const ROOT: NodeId = NodeId(0);
const ANNOUNCER: NodeId = NodeId(1);

/// Which screen is on top. The game in hand is `None`.
pub type ScreenKind = Option<Discriminant<Screen>>;

/// A card that turns into a field is a new thing to a reader, and so is each screen's Back.
pub fn node_id(screen: ScreenKind, node: &Node) -> NodeId {
    let Id { name, index } = node.id;
    hashed((screen, name, index, mem::discriminant(&node.role)))
}

fn hashed(key: impl Hash) -> NodeId {
    let mut hasher = DefaultHasher::new();
    key.hash(&mut hasher);
    NodeId(hasher.finish())
}

pub fn table_id(screen: ScreenKind) -> NodeId {
    hashed((screen, "table"))
}

pub fn tree(page: &Page, context: &Context, screen: ScreenKind, focus: NodeId) -> TreeUpdate {
    let mut builder = TreeBuilder { page, context, screen, nodes: Vec::new() };
    let shown: Vec<_> = page.nodes.iter().filter(|node| !only_names_others(page, node)).collect();
    let mut children = Vec::new();
    for run in shown.chunk_by(|one, next| one.id.name == next.id.name && set(one) == set(next)) {
        match (set(run[0]), &page.board) {
            (Some(kit::Role::Table), Some(view)) => children.push(builder.table(view, run)),
            (Some(role), _) => children.push(builder.set(role, run)),
            (None, _) => children.extend(run.iter().map(|node| builder.add(node))),
        }
    }
    let mut announcer = kit::Node::new(kit::Role::Status);
    announcer.set_live(Live::Polite);
    children.push(builder.keep(ANNOUNCER, announcer));

    let mut window = kit::Node::new(kit::Role::Window);
    window.set_label(i18n::TITLE);
    window.set_language(context.words.0.tag());
    window.set_bounds(bounds(context.viewport.rect()));
    window.set_children(children);
    builder.keep(ROOT, window);
    TreeUpdate {
        nodes: builder.nodes,
        tree: Some(TreeInfo::new(ROOT)),
        tree_id: TreeId::ROOT,
        focus,
    }
}

/// Has a tree announce this, unless it is what the last tree did.
pub fn announce(tree: &mut TreeUpdate, text: &str) {
    let announcer = tree.nodes.iter_mut().filter(|(id, _)| *id == ANNOUNCER && !text.is_empty());
    announcer.for_each(|(_, node)| node.set_label(text));
}

/// The kind of set that a node is one of, with its neighbours of the same name.
fn set(node: &Node) -> Option<kit::Role> {
    match node.role {
        Role::Cell { .. } => Some(kit::Role::Table),
        Role::Option(_) | Role::Card { is_option: true, .. } => Some(kit::Role::RadioGroup),
        Role::Tab => Some(kit::Role::TabList),
        // Orca would follow the selection of a list box, away from the board.
        Role::Slice | Role::Entry(_) => Some(kit::Role::List),
        _ => None,
    }
}

/// Its words are those of a set or a neighbour, and would be read twice.
fn only_names_others(page: &Page, node: &Node) -> bool {
    match node.role {
        Role::Panel
        | Role::Track
        | Role::Graph { .. }
        | Role::Side(_)
        | Role::Notch
        | Role::Picture(_)
        | Role::Label(Label::Banner) => true,
        Role::Label(Label::Heading) => {
            page.nodes.iter().any(|it| it.id.name == node.id.name && set(it).is_some())
        }
        _ => false,
    }
}

fn bounds(rect: Rect) -> kit::Rect {
    kit::Rect::new(rect.x.into(), rect.y.into(), rect.right().into(), rect.bottom().into())
}

fn around(run: &[&Node]) -> kit::Rect {
    run.iter().map(|node| bounds(node.rect)).reduce(|all, it| all.union(it)).unwrap_or_default()
}

struct TreeBuilder<'a> {
    page: &'a Page,
    context: &'a Context,
    screen: ScreenKind,
    nodes: Vec<(NodeId, kit::Node)>,
}

impl TreeBuilder<'_> {
    fn keep(&mut self, id: NodeId, node: kit::Node) -> NodeId {
        self.nodes.push((id, node));
        id
    }

    /// Cells can be pressed at any time, and the game answers as it would a click.
    fn table(&mut self, view: &BoardView, cells: &[&Node]) -> NodeId {
        let (words, mode) = (self.context.words, view.position.mode());
        let (board, size) =
            (SpokenBoard::new(view, self.page.black(), self.context), usize::from(mode.size()));
        let mut table = kit::Node::new(kit::Role::Table);
        table.set_label(say!(words, "reader-board", mode = i18n::mode(words, mode)));
        table.set_bounds(around(cells));
        table.set_row_count(size);
        table.set_column_count(size);
        for (index, cells) in cells.chunks(size).enumerate() {
            let mut row = kit::Node::new(kit::Role::Row);
            row.set_bounds(around(cells));
            row.set_row_index(index);
            for (node, mv) in cells.iter().filter_map(|node| Some((node, node.square()?))) {
                let mut cell = kit::Node::new(kit::Role::Cell);
                cell.set_label(board.cell(&node.name, mv));
                cell.set_bounds(bounds(node.rect));
                cell.set_row_index(index);
                cell.set_column_index(mv.column().into());
                cell.add_action(Action::Click);
                cell.add_action(Action::Focus);
                row.push_child(self.keep(node_id(self.screen, node), cell));
            }
            table.push_child(self.keep(hashed((self.screen, "row", index)), row));
        }
        self.keep(table_id(self.screen), table)
    }

    fn set(&mut self, role: kit::Role, members: &[&Node]) -> NodeId {
        let (words, first) = (self.context.words, members[0]);
        let mut set = kit::Node::new(role);
        let names =
            |node: &&Node| node.id.name == first.id.name && only_names_others(self.page, node);
        match (self.page.nodes.iter().find(names), &first.role) {
            (Some(heading), _) => set.set_label(heading.name.clone()),
            (_, Role::Card { .. }) => set.set_label(say!(words, "reader-modes")),
            (_, Role::Entry(_)) => set.set_label(say!(words, "moves")),
            (_, Role::Slice) => set.set_label(say!(words, "review-graph")),
            _ => {}
        }
        set.set_bounds(around(members));
        set.set_size_of_set(members.len());
        for (place, member) in members.iter().enumerate() {
            let mut node = self.describe(member);
            node.set_position_in_set(place);
            set.push_child(self.keep(node_id(self.screen, member), node));
        }
        self.keep(hashed((self.screen, "set", first.id.name)), set)
    }

    fn add(&mut self, node: &Node) -> NodeId {
        let (id, mut described) = (node_id(self.screen, node), self.describe(node));
        if let Role::Field { text, is_selected } = &node.role {
            let mut run = kit::Node::new(kit::Role::TextRun);
            run.set_value(text.clone());
            run.set_bounds(bounds(node.rect));
            run.set_character_lengths(
                text.chars().map(|it| it.len_utf8() as u8).collect::<Vec<_>>(),
            );
            let (run, end) = (self.keep(hashed((id, "text")), run), text.chars().count());
            let at = |character_index| TextPosition { node: run, character_index };
            let anchor = at(if *is_selected { 0 } else { end });
            described.set_text_selection(TextSelection { anchor, focus: at(end) });
            described.push_child(run);
        }
        self.keep(id, described)
    }

    fn describe(&self, node: &Node) -> kit::Node {
        let mut it = kit::Node::new(role(node));
        // That is where AccessKit looks for plain text.
        match it.role() {
            kit::Role::Label => it.set_value(self.name(node)),
            _ => it.set_label(self.name(node)),
        }
        if let Some(detail) = self.detail(node) {
            it.set_description(detail);
        }
        it.set_bounds(bounds(node.rect));
        match node.role {
            Role::Option(_) | Role::Card { is_option: true, .. } => {
                it.set_toggled(node.is_chosen.into())
            }
            Role::Tab => it.set_selected(node.is_chosen),
            Role::Entry(_) if node.is_chosen => it.set_aria_current(AriaCurrent::True),
            Role::Slice if self.graph().is_some_and(|(_, shown)| shown == Some(node.id.index)) => {
                it.set_aria_current(AriaCurrent::True)
            }
            Role::Button { face: Face::Disclosure { is_open }, .. } => {
                it.set_expanded(is_open);
                // On Linux, AccessKit passes on only this.
                it.set_toggled(is_open.into());
            }
            Role::Switch { is_on } => it.set_toggled(is_on.into()),
            Role::Slider { level, .. } => {
                it.set_numeric_value(level.number().into());
                it.set_min_numeric_value(1.0);
                it.set_max_numeric_value(Level::COUNT as f64);
                it.set_numeric_value_step(1.0);
                it.set_value(i18n::level(self.context.words, level));
                for action in [Action::Increment, Action::Decrement, Action::SetValue] {
                    it.add_action(action);
                }
            }
            Role::Field { .. } => it.add_action(Action::SetValue),
            _ => {}
        }
        if node.action.is_some() || it.role() == kit::Role::TextInput {
            it.add_action(Action::Click);
            it.add_action(Action::Focus);
        } else if matches!(it.role(), kit::Role::Button | kit::Role::RadioButton) {
            it.set_disabled();
        }
        if node.scrolls {
            it.add_action(Action::ScrollIntoView);
        }
        it
    }

    /// Its words, with what its picture or its figure adds to them.
    fn name(&self, node: &Node) -> String {
        let (words, name) = (self.context.words, node.name.clone());
        let side = |mark| i18n::window::side(words, self.page.black(), mark);
        match node.role {
            Role::Player(Player { mark, clock: Some(clock), .. }) => {
                accessibility::list(words, name, [side(mark), i18n::window::time(clock.left)])
            }
            Role::Player(Player { mark, points, goal: Some(goal), .. }) => {
                let mark = side(mark);
                say!(
                    words,
                    "reader-player-in-match",
                    name = name,
                    mark = mark,
                    points = points,
                    goal = goal
                )
            }
            Role::Player(Player { mark, points, .. }) => {
                say!(words, "reader-player", name = name, mark = side(mark), points = points)
            }
            Role::Tally(ref figure) => {
                say!(words, "reader-tally", name = name, figure = figure.clone())
            }
            Role::Button { face, .. } => match (face, node.id.name) {
                (Face::Tool(Icon::Earlier), _) => say!(words, "reader-previous-mistake"),
                (Face::Tool(Icon::Later), _) => say!(words, "reader-next-mistake"),
                (Face::Words, "puzzle") => say!(words, "reader-puzzle", number = name),
                (_, "puzzle") => say!(words, "reader-puzzle-solved", number = name),
                _ => name,
            },
            _ => name,
        }
    }

    fn detail(&self, node: &Node) -> Option<String> {
        let words = self.context.words;
        Some(match &node.role {
            Role::Card { detail, aside, .. } => {
                accessibility::list(words, detail.clone(), aside.clone())
            }
            Role::Course { detail, tally, .. } => {
                accessibility::list(words, detail.clone(), [tally.clone()])
            }
            Role::Player(Player { seat: SeatKind::Human, .. }) => say!(words, "reader-rename"),
            Role::Player(_) => say!(words, "reader-choose-game"),
            Role::Button { face: Face::Beside(Icon::Done), .. } if node.id.name == "name" => {
                say!(words, "players-playing", name = node.name.clone())
            }
            Role::Button { face: Face::Beside(Icon::Globe), .. } => say!(words, "language"),
            // A row of a list has these, and they would all sound alike.
            Role::Button {
                face: Face::Icon(Icon::Review | Icon::Copy | Icon::Delete | Icon::Pencil),
                ..
            } => {
                let is_row = |it: &&Node| {
                    matches!(it.id.name, "game" | "name") && it.id.index == node.id.index
                };
                self.page.nodes.iter().find(is_row)?.name.clone()
            }
            Role::Entry(entry) if entry.mistake.is_some() => say!(words, "review-mistake"),
            Role::Entry(entry) if entry.has_variations => say!(words, "explore-variation"),
            Role::Slice => {
                let chance = (*self.graph()?.0.get(node.id.index.checked_sub(1)?)?)?;
                say!(words, "reader-chance", percent = (chance * 100.0).round() as u8)
            }
            _ => return None,
        })
    }

    /// X's chance after each move, and the number of the move on show.
    fn graph(&self) -> Option<(&[Option<f32>], Option<usize>)> {
        self.page.nodes.iter().find_map(|node| match &node.role {
            Role::Graph { chances, shown, .. } => Some((chances.as_slice(), *shown)),
            _ => None,
        })
    }
}

fn role(node: &Node) -> kit::Role {
    match node.role {
        Role::Label(Label::Title | Label::Heading) => kit::Role::Heading,
        Role::Status { .. }
        | Role::Caption { .. }
        | Role::Label(_)
        | Role::Tally(_)
        | Role::Count { .. }
        | Role::Side(_)
        | Role::LevelBar(_)
        | Role::Meter { .. } => kit::Role::Label,
        Role::LevelGraph(_) | Role::Picture(_) => kit::Role::Image,
        Role::Switch { .. } => kit::Role::Switch,
        Role::Slider { .. } => kit::Role::Slider,
        Role::Panel | Role::Track | Role::Graph { .. } | Role::Notch => kit::Role::Group,
        Role::Cell { .. } => kit::Role::Cell,
        Role::Slice | Role::Entry(_) => kit::Role::ListItem,
        Role::Option(_) | Role::Card { is_option: true, .. } => kit::Role::RadioButton,
        Role::Player(_)
        | Role::Line { .. }
        | Role::Button { .. }
        | Role::Card { .. }
        | Role::Course { .. } => kit::Role::Button,
        Role::Tab => kit::Role::Tab,
        Role::Field { .. } => kit::Role::TextInput,
    }
}
