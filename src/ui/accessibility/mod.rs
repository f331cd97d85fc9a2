//! The page as a screen reader has it: a tree to explore, and announcements of what has changed.

mod action;
mod announcements;
mod board;
mod tree;

use std::mem;

use accesskit::{Action, ActionData, ActionRequest, NodeId, TreeUpdate};

pub use action::ReaderAction;

use super::app::App;
use super::event::Event;
use super::keys::KeyCommand;
use super::page::role::{Mood, Role};
use super::page::{Node, Page};
use super::screen::Pace;
use crate::i18n::accessibility;
use announcements::{Announced, head};
use tree::{ScreenKind, node_id};

/// Follows the game for one screen reader, and remembers what that has been told.
#[derive(Default)]
pub struct Narrator {
    /// The screen that was last described, and the node that had the focus there.
    last: Option<(ScreenKind, NodeId)>,
    announced: Option<Announced>,
    /// The player has asked for something since then, and is owed an answer.
    awaits_answer: bool,
    announcement: String,
}

/// One frame, for a screen reader.
pub struct Narration {
    /// The whole tree, which still holds the previous announcement.
    pub tree: TreeUpdate,
    pub news: Option<String>,
}

impl Narration {
    /// The news comes second, or a move of the focus would cut it short.
    pub fn updates(self) -> impl Iterator<Item = TreeUpdate> {
        let announcing = self.news.map(|news| {
            let mut tree = self.tree.clone();
            tree::announce(&mut tree, &news);
            tree
        });
        [self.tree].into_iter().chain(announcing)
    }
}

impl Narrator {
    /// Must be called with every event that the game gets.
    pub fn notice(&mut self, event: &Event) {
        self.awaits_answer |= match event {
            Event::Key(keystroke) => matches!(
                keystroke.command(),
                Some(
                    KeyCommand::Enter | KeyCommand::Space | KeyCommand::Digit(_) | KeyCommand::Hint
                ) | Some(
                    KeyCommand::Undo | KeyCommand::Redo | KeyCommand::Review | KeyCommand::Copy
                )
            ),
            Event::Reader(_, ReaderAction::Press) | Event::Pasted(_) => true,
            _ => false,
        };
    }

    pub fn narrate(&mut self, app: &App) -> Narration {
        let (page, context, screen) = (app.page(), app.context(), app.top_screen());
        let was_at = self.last.filter(|&(it, _)| it == screen).map(|(_, focus)| focus);
        let focus = focus(&page, screen, was_at);
        self.last = Some((screen, focus));
        let mut tree = tree::tree(&page, context, screen, focus);
        tree::announce(&mut tree, &self.announcement);

        if was_at.is_none() {
            self.announced = None;
        }
        let circumstances = announcements::Circumstances {
            is_game: screen.is_none(),
            has_opened: was_at.is_none(),
            // An answer that is being worked out will be news when it comes.
            awaits_answer: mem::take(&mut self.awaits_answer) && app.pace() != Pace::Waiting,
            has_focus_moved: was_at != Some(focus),
        };
        let sentences = announcements::sentences(&mut self.announced, page, context, circumstances);
        let news = accessibility::passage(context.words, sentences).map(|mut text| {
            // Only a change is announced, and this one makes no sound.
            if text == self.announcement {
                text.push('\u{a0}');
            }
            self.announcement.clone_from(&text);
            text
        });
        Narration { tree, news }
    }
}

/// The event for a screen reader's request, if its node is still there.
pub fn reader_event(app: &App, request: ActionRequest) -> Option<Event> {
    let action = match (request.action, request.data) {
        (Action::Click, _) => ReaderAction::Press,
        (Action::Focus, _) => ReaderAction::Focus,
        (Action::ScrollIntoView, _) => ReaderAction::Reveal,
        (Action::SetValue, Some(ActionData::Value(text))) => ReaderAction::Write(text.into()),
        (Action::SetValue, Some(ActionData::NumericValue(value))) => {
            ReaderAction::Slide(value.round() as i32)
        }
        (Action::Increment, _) => ReaderAction::Step(1),
        (Action::Decrement, _) => ReaderAction::Step(-1),
        _ => return None,
    };
    let (page, screen) = (app.page(), app.top_screen());
    let node = page.nodes.iter().find(|node| node_id(screen, node) == request.target_node)?;
    Some(Event::Reader(node.id, action))
}

/// An open field, or else a control, the board's cursor, the board, or the head of the sheet.
fn focus(page: &Page, screen: ScreenKind, was_at: Option<NodeId>) -> NodeId {
    let find = |is_it: &dyn Fn(&Node) -> bool| page.nodes.iter().find(|node| is_it(node));
    let last_cell = find(&|node| node.square().is_some() && Some(node_id(screen, node)) == was_at);
    let is_thinking = find(&|it| matches!(it.role, Role::Status { mood: Mood::Thinking(_), .. }));
    let cursor = page.board.as_ref().and_then(|board| board.cursor());
    let node = find(&|node| node.is_open_field())
        .or_else(|| page.node(page.interaction.focused?))
        // In Ultimate the cursor goes to the computer's board and back, which is not worth hearing.
        .or(is_thinking.and(last_cell))
        .or_else(|| find(&|node| cursor.is_some() && node.square() == cursor))
        // The cursor is put away while a result or a line of play shows, but keeps its place.
        .or(last_cell)
        .or_else(|| head(page));
    match node {
        Some(node) => node_id(screen, node),
        None if page.board.is_some() => tree::table_id(screen),
        None => tree::ROOT,
    }
}
