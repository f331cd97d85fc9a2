//! What to announce: whatever has changed on the page, other than the node with the focus.

use super::board::SpokenBoard;
use crate::ui::board::view::Guide;
use crate::ui::context::Context;
use crate::ui::page::role::{Label, Mood, Role, Tone};
use crate::ui::page::{Node, Page};

/// What has been announced on the screen that is open.
pub struct Announced {
    page: Page,
    /// The last quiet caption. It is no news when it comes back after a refusal or a hint.
    quiet_caption: Option<String>,
}

/// What a page cannot show of how it came to be, which decides what is announced.
#[derive(Clone, Copy)]
pub struct Circumstances {
    /// The game's own status names the small board to play in.
    pub is_game: bool,
    pub has_opened: bool,
    /// The player has asked for something, so an answer that still stands is given again.
    pub awaits_answer: bool,
    pub has_focus_moved: bool,
}

/// The sentences that bring `announced` up to this page.
pub fn sentences(
    announced: &mut Option<Announced>,
    page: Page,
    context: &Context,
    circumstances: Circumstances,
) -> Vec<String> {
    let before = announced.as_ref().map(|it| &it.page);
    // A review that is being worked out changes with every frame, and is told once it is ready.
    if let Some(waiting) = caption(&page, Tone::Waiting)
        && before.is_none()
    {
        return circumstances.has_opened.then(|| waiting.into()).into_iter().collect();
    }
    let quiet_caption = announced.as_ref().and_then(|it| it.quiet_caption.clone());
    let is_new = |node: &Node, text: &str| {
        let was = before.and_then(|it| it.node(node.id)).and_then(spoken);
        was != Some(text) && Some(text) != quiet_caption.as_deref()
    };
    let head = head(&page).map(|node| node.id);
    let unfocused =
        page.nodes.iter().filter(|it| ![head, page.interaction.focused].contains(&Some(it.id)));
    let (captions, headlines): (Vec<_>, Vec<_>) = unfocused
        .filter(|node| before.is_some() || !is_told_only_on_change(node))
        .filter_map(|node| Some((node, spoken(node).filter(|text| is_new(node, text))?)))
        .partition(|(node, _)| {
            matches!(node.role, Role::Caption { .. } | Role::Label(Label::Lead))
        });

    let mut sentences: Vec<_> = headlines.iter().chain(&captions).map(|it| it.1.into()).collect();
    if let Some(view) = &page.board {
        // Under a new heading there is a new exercise, whose board owes nothing to the last one.
        let is_heading =
            |it: &Node| matches!(it.role, Role::Meter { .. } | Role::Label(Label::Aside));
        let goes_on = !headlines.iter().any(|it| is_heading(it.0));
        let was = before.filter(|_| goes_on).and_then(|it| it.board.as_ref());
        let board = SpokenBoard::new(view, page.black(), context);
        // A move is told before what comes of it, but a screen first says what it is.
        let place = if was.is_some() { 0 } else { headlines.len() };
        sentences.splice(place..place, board.moves(was));
        sentences.extend(board.new_open_board(was).filter(|_| !circumstances.is_game));
        sentences.extend(board.pointers(was));
    }
    if sentences.is_empty()
        && circumstances.awaits_answer
        && is_caption_the_answer(before, &page, circumstances)
    {
        sentences.extend(caption(&page, Tone::Answer).map(String::from));
    }
    let quiet_caption = caption(&page, Tone::Quiet).map(String::from).or(quiet_caption);
    *announced = Some(Announced { page, quiet_caption });
    sentences
}

/// A sheet's title, or its open tab.
pub fn head(page: &Page) -> Option<&Node> {
    let is_head = |node: &&Node| match node.role {
        Role::Label(Label::Title) => true,
        Role::Tab => node.is_chosen,
        _ => false,
    };
    page.nodes.iter().find(is_head)
}

/// What a node says, if it is the kind that is announced.
fn spoken(node: &Node) -> Option<&str> {
    match &node.role {
        // The move that follows says as much.
        Role::Status { mood: Mood::Thinking(_), .. } => None,
        Role::Caption { tone: Tone::Waiting, .. } | Role::Label(Label::Banner | Label::Heading) => {
            None
        }
        Role::Status { .. } | Role::Caption { .. } | Role::Label(_) | Role::Meter { .. } => {
            Some(&node.name)
        }
        Role::Count { .. } | Role::LevelBar(_) => Some(&node.name),
        Role::Card { detail, is_news: true, .. } => Some(detail),
        _ => None,
    }
}

/// These mean nothing without the control that has just changed them.
fn is_told_only_on_change(node: &Node) -> bool {
    matches!(node.role, Role::Card { .. } | Role::Label(Label::Value))
}

fn caption(page: &Page, wanted: Tone) -> Option<&str> {
    let is_it = |node: &&Node| matches!(node.role, Role::Caption { tone, .. } if tone == wanted);
    page.nodes.iter().find(is_it).map(|node| node.name.as_str())
}

/// Whether the caption is all the answer that the player gets, as after a second refusal.
fn is_caption_the_answer(before: Option<&Page>, page: &Page, circumstances: Circumstances) -> bool {
    let field = |page: &Page| {
        page.nodes.iter().map(|it| it.role.clone()).find(|it| matches!(it, Role::Field { .. }))
    };
    let mut guides = page.board.iter().flat_map(|it| &it.guides);
    match field(page) {
        // What is refused is selected, to be typed over.
        Some(Role::Field { is_selected, .. }) => is_selected && before.and_then(field).is_some(),
        _ => !circumstances.has_focus_moved || guides.any(|it| matches!(it, Guide::Refused(_))),
    }
}
