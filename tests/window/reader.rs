//! A screen reader: `reader.py`, which is a real AT-SPI client, on a private session bus.

use std::fs;
use std::io::{BufRead, BufReader, Lines, Write};
use std::process::{ChildStdout, Stdio};

use serde::Deserialize;
use serde_json::Value;

use crate::desktop::*;

const ANNOUNCEMENTS: &str = "object:announcement";
const FOCUS: &str = "object:state-changed:focused";

/// It is said only if the hint takes more than a frame.
const SLOW_HINT: &str = "Looking for the best move...";

#[derive(Debug, Deserialize)]
struct Node {
    role: String,
    name: String,
    states: Vec<String>,
    #[serde(rename = "box")]
    place: Option<[i32; 4]>,
}

impl Node {
    fn is(&self, state: &str) -> bool {
        self.states.iter().any(|it| it == state)
    }
}

struct Reader {
    client: Process,
    replies: Lines<BufReader<ChildStdout>>,
    /// How many events have been accounted for.
    checked: usize,
    _launcher: Process,
    _bus: Process,
}

impl Reader {
    /// It listens for these events, but has yet to say that it is there.
    fn new(desktop: &Desktop, events: &[&str]) -> Self {
        let bus = desktop.session_bus();
        let start = |program, arguments: &[&str], output: fn() -> Stdio| {
            let mut command = desktop.command(program);
            command.args(arguments).env("GSETTINGS_BACKEND", "memory");
            Process(
                command
                    .stdin(Stdio::piped())
                    .stdout(output())
                    .stderr(Stdio::null())
                    .spawn()
                    .expect(program),
            )
        };
        let launcher =
            start("/usr/libexec/at-spi-bus-launcher", &["--launch-immediately"], Stdio::null);
        wait_until("the accessibility bus", || {
            desktop.run("xprop -root AT_SPI_BUS").contains("unix:")
        });
        let script = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/window/reader.py");
        // Only the system's Python has the system's bindings.
        let mut client = start("/usr/bin/python3", &[&[script], events].concat(), Stdio::piped);
        let replies = BufReader::new(client.0.stdout.take().unwrap()).lines();
        let mut reader = Self { client, replies, checked: 0, _launcher: launcher, _bus: bus };
        reader.ask("switch off");
        reader
    }

    fn ask(&mut self, line: &str) -> Value {
        writeln!(self.client.0.stdin.as_ref().unwrap(), "{line}").unwrap();
        serde_json::from_str(&self.replies.next().expect("the client's answer").unwrap()).unwrap()
    }

    #[track_caller]
    fn does(&mut self, line: &str) -> &mut Self {
        wait_until(line, || self.ask(line) == true);
        self
    }

    fn nodes(&mut self) -> Vec<Node> {
        wait_for("the tree", || serde_json::from_value(self.ask("nodes")).ok())
    }

    fn names(&mut self, role: &str) -> Vec<String> {
        self.nodes().into_iter().filter(|it| it.role == role).map(|it| it.name).collect()
    }

    #[track_caller]
    fn finds(&mut self, role: &str, name: &str, is_ready: impl Fn(&Node) -> bool) -> Node {
        let is_it = |it: &Node| it.role == role && it.name == name && is_ready(it);
        wait_for(name, || self.nodes().into_iter().find(is_it))
    }

    /// Waits for each of these, once, and for nothing else. Timing decides how they are grouped.
    #[track_caller]
    fn hears(&mut self, expected: &[&str]) -> &mut Self {
        let checked = self.checked;
        let mut news =
            || serde_json::from_value::<Vec<String>>(self.ask("heard")).unwrap().split_off(checked);
        let is_whole = |news: &Vec<String>| expected.iter().all(|it| news.concat().contains(it));
        let news = poll(|| Some(news()).filter(is_whole)).unwrap_or_else(news);
        let allowed = expected.iter().chain([&SLOW_HINT]);
        let rest = allowed.fold(news.concat(), |rest, it| rest.replacen(it, "", 1));
        assert!(
            is_whole(&news) && rest.trim().is_empty(),
            "heard {news:#?}, and not {expected:#?}"
        );
        self.checked += news.len();
        self
    }
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn a_reader_that_comes_late_plays_the_computer_and_hears_each_thing_once() {
    let desktop = Desktop::new();
    let mut reader = Reader::new(&desktop, &[ANNOUNCEMENTS]);
    let game = desktop.launch("--o expert --moves 9,5");
    game.comes_to_rest();
    assert_eq!(reader.nodes().len(), 0, "nothing is sent until a reader asks");

    reader.ask("switch on");
    reader.hears(&["Your move. The last move was O on 5."]);
    assert_eq!(reader.names("table"), ["Classic board"]);
    assert_eq!(reader.names("table-row").len(), 3);
    let cells =
        "1, empty|2, empty|3, empty|4, empty|5, O, last move|6, empty|7, empty|8, empty|9, X";
    assert_eq!(reader.names("table-cell").join("|"), cells);

    reader.does("press 9, X").hears(&["That cell is taken. Pick another."]);
    reader.does("press 9, X").hears(&["That cell is taken. Pick another."]);
    reader.does("press 8, empty").hears(&["X on 8.", "O on 7. Your move."]);
    reader.does("press Hint").hears(&[
        "Hint: Cell 3 blocks Expert's line, and makes a threat in return. X threatens 6.",
    ]);
    reader.does("press 2, empty").hears(&["X on 2.", "O on 3. The computer won this one.", "Not rated: the game was set up.", "The line runs from 3 to 7.", "The game turned on move 5. You left Expert's line unblocked, and one more mark completes it."]);
    game.logs("X 8, O 7, X 2, O 3, O wins");
    reader.finds("push-button", "Expert, O, 1 point", |_| true);
    game.comes_to_rest();

    reader.ask("switch off");
    wait_until("the tree to go", || reader.nodes().is_empty());
    desktop.keys("n");
    reader.ask("switch on");
    reader.finds("table-cell", "9, empty", |_| true);
    drop(reader);
    game.comes_to_rest();
    desktop.keys("ctrl+q");
    game.exits_cleanly();
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn the_focus_follows_the_keys_and_a_cell_is_where_it_is_said_to_be() {
    let desktop = Desktop::new();
    let mut reader = Reader::new(&desktop, &[FOCUS]);
    reader.ask("switch on");
    let game = desktop.launch("");
    reader.hears(&["focus: Classic board"]);
    desktop.keys("Up");
    reader.hears(&["focus: 2, empty"]);
    reader.does("focus 7, empty").hears(&["focus: 7, empty"]);
    desktop.keys("Return");
    game.logs("X 7");
    desktop.keys("Tab");
    reader.hears(&["focus: Player 1, X, 0 points"]);

    let [x, y, width, height] = reader.finds("table-cell", "3, empty", |_| true).place.unwrap();
    desktop.run(&format!("xdotool mousemove {} {} click 1", x + width / 2, y + height / 2));
    game.logs("X 7, O 3");
    reader.finds("frame", "Tic-Tac-Toe", |it| it.is("active"));
    desktop.run(&format!("xdotool windowminimize {}", game.window));
    reader.finds("frame", "Tic-Tac-Toe", |it| !it.is("active"));
}

#[test]
#[ignore = "needs Xvfb and AT-SPI"]
fn every_screen_is_worked_with_no_key_and_no_pointer() {
    let desktop = Desktop::new();
    let mut reader = Reader::new(&desktop, &[ANNOUNCEMENTS]);
    reader.ask("switch on");
    let game = desktop.launch("--moves 1,4,5,9,2,3");
    reader.does("press Player 1, X, 0 points").does("write Zoë").does("press Your name");
    reader.does("press 8, empty").finds("push-button", "Zoë, X, 1 point", |_| true);

    reader.does("press Review").does("press Find better");
    reader.finds("label", "Find a better move for O", |_| true);
    reader.does("press Review").does("press Done");

    reader.does("press Settings").does("press Dark");
    reader.finds("radio-button", "Dark", |it| it.is("checked"));
    reader.does("press Rules and keys").finds("heading", "Classic rules", |it| it.is("focused"));
    reader.does("press Done").finds("heading", "Settings", |_| true);
    reader.does("press Done");

    reader.does("press Menu").does("press Games");
    reader.finds("page-tab", "Games", |it| it.is("selected"));
    reader.does("press Learn").does("press Classic");
    let [_, top, _, height] = reader.finds("frame", "Tic-Tac-Toe", |_| true).place.unwrap();
    let is_in_view = |it: &Node| it.place.is_some_and(|[_, y, _, tall]| y + tall <= top + height);
    reader.finds("push-button", "Forcing moves", |it| !is_in_view(it));
    reader.does("reveal Forcing moves").finds("push-button", "Forcing moves", is_in_view);
    reader.does("press 1. Three in a row").does("press 3, empty");
    reader.finds("push-button", "Next", |it| it.is("enabled"));
    reader.does("press Back").finds("heading", "Classic", |_| true);
    reader.does("press Back").does("press Play");
    reader.finds("page-tab", "Play", |it| it.is("selected"));

    reader.does("press Ultimate").finds("radio-button", "Ultimate", |it| it.is("checked"));
    reader.does("press Play").does("press cell 3 of the centre board, empty");
    game.logs("X 8, X wins, X 53");
    assert_eq!(fs::read_to_string(desktop.home.path().join("errors")).unwrap(), "");
}
