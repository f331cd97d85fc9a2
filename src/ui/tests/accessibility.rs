//! What a screen reader finds, hears and can do.

use std::collections::HashSet;

use accesskit::{
    Action, ActionData, ActionRequest, Node, NodeId, Role, Toggled, TreeId, TreeUpdate,
};

use super::*;
use crate::settings::Numbers;

/// A player with a screen reader.
struct Listener {
    player: Player,
    narrator: Narrator,
}

struct Tree(TreeUpdate);

fn name(node: &Node) -> &str {
    node.label().or(node.value()).unwrap_or_default()
}

impl Tree {
    fn of(player: &Player) -> Self {
        Self(Narrator::default().narrate(&player.app).tree)
    }

    fn node(&self, id: NodeId) -> &Node {
        &self.0.nodes.iter().find(|it| it.0 == id).expect("the node is in the tree").1
    }

    /// A node and all that is in it, in reading order.
    fn under(&self, id: NodeId) -> Vec<(NodeId, &Node)> {
        let children = self.node(id).children().iter().flat_map(|&child| self.under(child));
        [(id, self.node(id))].into_iter().chain(children).collect()
    }

    fn all(&self) -> Vec<(NodeId, &Node)> {
        self.under(self.0.tree.as_ref().unwrap().root)
    }

    fn names(&self, role: Role) -> Vec<&str> {
        self.all().into_iter().filter(|it| it.1.role() == role).map(|it| name(it.1)).collect()
    }

    #[track_caller]
    fn named(&self, wanted: &str) -> (NodeId, &Node) {
        let all = self.all();
        let found = all.iter().rfind(|it| name(it.1) == wanted && it.1.role() != Role::TextRun);
        *found.unwrap_or_else(|| {
            panic!("no {wanted:?} in {:#?}", all.iter().map(|it| name(it.1)).collect::<Vec<_>>())
        })
    }
}

impl Listener {
    /// It has heard how the game opens.
    fn with(flags: &str) -> Self {
        let mut listener = Self { player: Player::with(flags), narrator: Narrator::default() };
        listener.player.think();
        listener.news();
        listener
    }

    fn news(&mut self) -> String {
        self.narrator.narrate(&self.player.app).news.unwrap_or_default().trim().into()
    }

    /// What is announced in the frame of these keys.
    fn keys(&mut self, names: &str) -> String {
        for keystroke in names.split_whitespace().map(keystroke) {
            self.send(Event::Key(keystroke));
        }
        self.news()
    }

    fn think(&mut self) -> String {
        self.player.think().wait(1000);
        self.news()
    }

    fn send(&mut self, event: Event) {
        self.narrator.notice(&event);
        self.player.send(event);
    }

    #[track_caller]
    fn ask(&mut self, action: Action, name: &str, data: Option<ActionData>) -> String {
        let target_node = self.tree().named(name).0;
        let request = ActionRequest { action, data, ..click(target_node) };
        self.send(reader_event(&self.player.app, request).unwrap());
        self.news()
    }

    #[track_caller]
    fn press(&mut self, name: &str) -> String {
        self.ask(Action::Click, name, None)
    }

    fn tree(&mut self) -> Tree {
        Tree(self.narrator.narrate(&self.player.app).tree)
    }

    fn focus(&mut self) -> String {
        let tree = self.tree();
        name(tree.node(tree.0.focus)).into()
    }
}

fn click(target_node: NodeId) -> ActionRequest {
    ActionRequest { action: Action::Click, target_tree: TreeId::ROOT, target_node, data: None }
}

#[test]
fn every_screen_can_be_read_and_worked_and_is_announced_once() {
    for mut player in looks::screens() {
        for (width, height) in [(520.0, 700.0), (1366.0, 768.0)] {
            player.send(Event::Resized(Viewport { width, height, dpi: 1.0 }));
            let mut narrator = Narrator::default();
            let tree = Tree(narrator.narrate(&player.app).tree);
            assert_whole_and_named(&tree);
            assert_no_text_twice(&tree);
            assert_controls_offered(&player, &tree);
            player.send(Event::PointerMoved(Point::new(260.0, 350.0)));
            assert_eq!(narrator.narrate(&player.app).news, None);
        }
    }
}

fn assert_whole_and_named(tree: &Tree) {
    let all = tree.all();
    assert_eq!(all.iter().map(|it| it.0).collect::<HashSet<_>>().len(), tree.0.nodes.len());
    assert_eq!(all.len(), tree.0.nodes.len());
    assert_eq!((all[0].1.role(), all[0].1.language()), (Role::Window, Some("en")));
    assert_ne!(tree.node(tree.0.focus).role(), Role::Window);
    for (id, node) in all.into_iter().filter(|it| it.1.role() != Role::Status) {
        let needs_no_name = match node.role() {
            // The title names a sheet's only group.
            Role::RadioGroup => tree.names(Role::RadioGroup).len() == 1,
            role => matches!(role, Role::Row | Role::TabList | Role::TextRun),
        };
        assert!(needs_no_name || !name(node).is_empty(), "{node:?}");
        assert!(node.bounds().is_some_and(|it| it.area() > 0.0), "{node:?}");
        if node.role() == Role::RadioGroup {
            let options = &tree.under(id)[1..];
            assert!(options.iter().all(|it| it.1.role() == Role::RadioButton));
            let chosen = options.iter().filter(|it| it.1.toggled() == Some(Toggled::True));
            assert_eq!(chosen.count(), 1, "{node:?}");
        }
    }
}

fn assert_no_text_twice(tree: &Tree) {
    let roles = [Role::Label, Role::Heading, Role::RadioGroup, Role::List];
    let texts: Vec<_> = roles.into_iter().flat_map(|role| tree.names(role)).collect();
    assert_eq!(texts.iter().collect::<HashSet<_>>().len(), texts.len(), "{texts:?}");
}

fn assert_controls_offered(player: &Player, tree: &Tree) {
    let offered = tree.all().into_iter().filter(|it| it.1.supports_action(Action::Click));
    let places: Vec<_> = offered.filter_map(|it| it.1.bounds()).map(|it| (it.x0, it.y0)).collect();
    // A slider's notches are reached through the slider.
    for node in
        player.app.page().nodes.iter().filter(|it| it.action.is_some() && it.id.name != "notch")
    {
        assert!(places.contains(&(node.rect.x.into(), node.rect.y.into())), "{node:?}");
    }
}

#[test]
fn a_cell_is_named_by_the_number_that_it_shows() {
    let mut listener = Listener::with("--moves 1,5");
    listener.player.app.context_mut().settings.numbers = Numbers::Keypad;
    let cells =
        "7, X|8, empty|9, empty|4, empty|5, O, last move|6, empty|1, empty|2, empty|3, empty";
    assert_eq!(listener.tree().names(Role::Cell).join("|"), cells);
    assert_eq!(listener.player.text_in("9"), "3");
    assert_eq!(listener.press("3, empty"), "X on 3. O to move.");
    assert_eq!(listener.player.moves(), "1 5 9");
    assert_eq!(listener.focus(), "3, X, last move");
    let tree = Tree::of(&Player::with("--mode gomoku --moves b15"));
    assert_eq!(tree.names(Role::Cell)[..2], ["a15, empty", "b15, X, last move"]);
    assert_eq!((tree.names(Role::Row).len(), tree.names(Role::Cell).len()), (15, 225));
}

#[test]
fn moves_refusals_and_results_are_announced_once() {
    let mut listener = Listener::with("--moves 1,4,2");
    assert_eq!(listener.keys("5"), "O on 5. X to move.");
    for _ in 0..2 {
        assert_eq!(listener.keys("4"), "That cell is taken. Pick another.");
    }
    assert_eq!(listener.keys("Up"), "");
    assert_eq!(listener.keys("u"), "O is gone from 5. O to move.");
    listener.keys("shift+u");
    assert_eq!(listener.keys("3"), "X on 3. X wins! The line runs from 1 to 3.");
    assert_eq!(listener.focus(), "2, X, in the finished line");
    assert!(listener.think().len() > 10, "the verdict follows");
    assert_eq!(listener.keys("n"), "The board is empty. O to move. Three in a row wins.");
}

#[test]
fn the_computer_is_heard_to_move_and_not_to_think() {
    let mut listener = Listener::with("--o expert --moves 9,5");
    assert_eq!(listener.keys("8"), "X on 8.");
    assert_eq!(listener.think(), "O on 7. Your move.");

    let mut listener = Listener::with("--mode ultimate --o easy");
    listener.keys("Up");
    assert_eq!(listener.keys("Enter"), "X on cell 2 of the centre board.");
    assert_eq!(listener.focus(), "cell 2 of the centre board, X, last move");
}

#[test]
fn progress_does_not_chatter() {
    let mut listener = Listener::with("--mode gomoku --moves h8,h9,a1,i9,j8");
    assert_eq!(listener.keys("r"), "Reviewing the game... 0%.");
    let mut heard = Vec::new();
    while let Some(job) = listener.player.job.take() {
        let result = job.run(&Limits::nodes(2_000)).unwrap();
        listener.send(Event::SearchDone(job, result));
        heard.push(listener.news());
    }
    assert!(heard.len() > 4 && !heard.concat().contains('%'), "{heard:?}");
    heard.retain(|it| !it.is_empty());
    assert!(heard.len() == 1 && heard[0].starts_with("Player 1, good move"), "{heard:?}");
}

#[test]
fn ultimate_says_which_board_and_whether_it_may_be_played() {
    let mut listener = Listener::with("--mode ultimate --moves 51,15,52,25");
    let heard = listener.press("cell 3 of the centre board, empty");
    assert_eq!(
        heard,
        "X on cell 3 of the centre board. X takes the centre board. O to move, top right board."
    );
    assert_eq!(listener.focus(), "cell 5 of the top right board, empty");
    listener.tree().named("cell 9 of the centre board, empty, board won by X");
    let barred = "cell 3 of the top board, empty, not playable now";
    assert_eq!(listener.press(barred), "This move must be in the top right board.");
    listener.keys("Right h");
    assert_eq!(listener.focus(), "cell 1 of the top right board, empty");
    let hint = listener.think();
    let marked = listener.focus();
    assert!(marked.contains(", marked"), "{marked}");
    assert!(
        hint.contains(&format!("The marked cell is {}.", marked.split(',').next().unwrap())),
        "{hint}"
    );
}

#[test]
fn shift_and_the_arrows_roam_where_no_move_can_be_made() {
    let mut listener = Listener::with("--mode ultimate --moves 55");
    listener.keys("Up Up shift+Up");
    assert_eq!(listener.focus(), "cell 8 of the top board, empty, not playable now");
    assert_eq!(listener.keys("Enter"), "This move must be in the centre board.");
    listener.keys("Down Enter");
    assert_eq!(listener.player.moves(), "55 52");

    let mut listener = Listener::with("--moves 1,4,2,5,3");
    assert_eq!(listener.keys("shift+Left shift+Left shift+Left"), "");
    assert_eq!(listener.focus(), "4, O");
    listener.keys("r");
    listener.think();
    listener.keys("End");
    assert_eq!(listener.keys("shift+Up shift+Up"), "");
    assert!(listener.focus().starts_with("2, X"));
    assert!(listener.keys("Left").contains("Move 4 of 5"));
}

#[test]
fn vanishing_says_which_mark_goes() {
    let mut listener = Listener::with("--mode vanishing --moves 1,2,3,5,4,6");
    listener.tree().named("1, X, leaves next");
    assert_eq!(listener.keys("8"), "X on 8. X is gone from 1. O to move. O on 2 leaves next.");
}

#[test]
fn a_review_says_what_is_on_show() {
    let mut listener = Listener::with("--moves 1,4,5,9,2,3,8");
    listener.keys("r");
    listener.think();
    listener.keys("Home");
    let heard = listener.keys("Right");
    assert!(heard.starts_with("O played 4. Move 2 of 7"), "{heard}");
    assert!(!listener.tree().names(Role::Cell).concat().contains("ticked"));
    listener.keys("h");
    let tree = listener.tree();
    let cells = tree.names(Role::Cell);
    assert!(cells[3].starts_with("4, O") && cells[3].contains("the mistake"), "{cells:?}");
    assert!(cells[4].contains("ticked") && cells[4].contains("draw"), "{cells:?}");
    assert!(listener.keys("Space").contains("What could follow: 1 of"));
}

#[test]
fn a_summary_is_read_and_leads_to_each_mistake() {
    let mut listener = Listener::with(&format!("{} --o easy", super::summary::MISSED_WINS));
    listener.keys("r");
    assert_eq!(listener.focus(), "You beat Easy");
    assert!(listener.think().starts_with("good moves: "));
    assert!(listener.tree().named("Where it turned").1.description().unwrap().starts_with("Move"));
    let heard = listener.keys("Enter");
    assert!(
        heard.contains("Find a better move for X") && heard.contains("Mistake 1 of"),
        "{heard}"
    );
    assert!(listener.press("Next").contains("Mistake 2 of"));
    listener.press("Review");
    listener.press("Every move");
    assert!(listener.tree().named("Previous mistake").1.is_disabled());
}

#[test]
fn a_lesson_is_read_out_and_answers() {
    let mut listener = Listener::with("");
    listener.keys("l");
    assert_eq!(listener.focus(), "Learn");
    let heard = listener.press("Start");
    assert!(heard.starts_with("Classic, lesson 1 of 6: Three in a row. Step 1 of 4."), "{heard}");
    assert!(heard.contains("Finish the top row."), "{heard}");
    assert_eq!(listener.press("3, empty"), "");
    assert!(listener.think().starts_with("X on 3. Yes!"));
    let heard = listener.press("Next");
    assert!(heard.starts_with("Step 2 of 4.") && !heard.contains("gone"), "{heard}");
}

#[test]
fn controls_tell_their_state_and_are_worked() {
    let mut listener = Listener::with("--o easy --best-of 3");
    assert!(listener.tree().named("Undo").1.is_disabled());
    listener.tree().named("Easy, O, 0 of 2 points");
    listener.press("Menu");
    assert_eq!(listener.focus(), "Play");
    assert_eq!(listener.press("Misère"), "Three in a row loses, so leave it to your opponent.");
    let (sides, tree) = ("Best of 3. You play X, and you take turns to start", listener.tree());
    assert_eq!(tree.named("Misère").1.toggled(), Some(Toggled::True));
    assert_eq!(tree.named("Misère").1.description(), Some("a line loses"));
    assert_eq!(tree.names(Role::RadioGroup), ["Mode", "Opponent"]);
    assert_eq!(tree.named(sides).1.is_expanded(), Some(false));
    listener.press(sides);
    assert_eq!(listener.tree().named(sides).1.is_expanded(), Some(true));
}

#[test]
fn the_slider_and_the_switch_tell_their_values_and_are_worked() {
    let mut listener = Listener::with("--o auto --mode ultimate");
    listener.press("Menu");
    let state = |it: &mut Listener| {
        let tree = it.tree();
        (tree.named("Level").1.numeric_value().unwrap(), tree.named("Match my level").1.toggled())
    };
    assert_eq!(state(&mut listener), (3.0, Some(Toggled::True)));
    listener.ask(Action::Increment, "Level", None);
    assert_eq!(state(&mut listener), (4.0, Some(Toggled::False)));
    listener.ask(Action::SetValue, "Level", Some(ActionData::NumericValue(1e99)));
    listener.ask(Action::Decrement, "Level", None);
    assert_eq!(state(&mut listener).0, 19.0);
    assert_eq!(listener.press("Match my level"), "Level 3.");
}

#[test]
fn a_field_is_written_in_and_entered() {
    let mut listener = Listener::with("--mode gomoku");
    let mut enter = |keys, field, text: &str| {
        listener.keys(keys);
        assert_eq!(listener.focus(), field);
        listener.ask(Action::SetValue, field, Some(ActionData::Value(text.into())));
        assert_eq!(listener.tree().names(Role::TextRun), [text]);
        listener.press(field)
    };
    let refusal = enter("/", "Your move", "z9");
    assert!(refusal.starts_with("That is not a cell"), "{refusal}");
    assert_eq!(enter("", "Your move", "z9"), refusal);
    assert_eq!(enter("", "Your move", "h8"), "X on h8. O to move.");
    enter("Tab Enter", "Your name", "Zoë");
    assert_eq!(listener.focus(), "Zoë, X, 0 points");
}

#[test]
fn a_row_is_scrolled_into_view_and_a_request_for_a_closed_screen_is_dropped() {
    let mut listener = Listener::with("");
    listener.keys("l");
    listener.press("Gomoku");
    let bottom =
        |listener: &mut Listener| listener.tree().named("Good shape").1.bounds().unwrap().y1;
    assert!(bottom(&mut listener) > USUAL.height.into());
    listener.ask(Action::ScrollIntoView, "Good shape", None);
    assert!(bottom(&mut listener) < USUAL.height.into());

    let target_node = listener.tree().named("Back").0;
    listener.press("Back");
    assert_eq!(reader_event(&listener.player.app, click(target_node)), None);
}
