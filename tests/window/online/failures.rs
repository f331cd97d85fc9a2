//! A game goes on, whatever happens to either side or to the server.

use super::*;
use crate::clipboard::{clipboard, owner};
use crate::ntfy::Ntfy;
use crate::proxy::Proxy;

const SHORT_CACHE: &str = "--cache-duration 5s --manager-interval 5s";

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn either_side_is_killed_and_resumes() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let (window, mut console) = desktop.host(&server.url(), "");
    let way_back = console.way_back();
    desktop.keys("1");
    console.says("X plays 1.");
    wait_until("the move to be saved", || desktop.saved_moves().is_some_and(|it| it == "1"));
    window.kill();
    console.types("4");
    console.says("Sent");
    console.kill();

    let window = desktop.launch("");
    desktop.answer(&window, "O 4", "2");
    window.sends("X 2");
    // The command is from before any move, so a 5 that was played at once would be lost.
    let mut console = Console::resume(&way_back);
    console.types("5/n");
    desktop.answer(&window, "O 5", "3");
    window.logs("O 4, X 2, O 5, X 3, X wins");
    console.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn moves_made_while_the_server_is_down_arrive_once_it_is_back() {
    let (desktop, mut server) = (Desktop::new(), Ntfy::new());
    let (window, mut console) = desktop.host(&server.url(), "");
    console.types("4/5/n");
    console.end_input();
    desktop.keys("1");
    window.reaches("O 4");
    server.kill();
    desktop.keys("2");
    window.notes("# online: Cannot reach");
    console.says("Cannot reach");
    console.says("paste it here");
    server.lose_cache();
    server.start();
    desktop.answer(&window, "O 5", "3");
    window.logs(TOP_ROW);
    console.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn a_game_outlasts_the_cache_while_both_are_away() {
    let (desktop, server) = (Desktop::new(), Ntfy::with(SHORT_CACHE));
    let (window, mut console) = desktop.host(&server.url(), "");
    desktop.keys("1");
    console.types("4");
    window.reaches("O 4");
    let way_back = console.way_back();
    console.kill();
    desktop.keys("2");
    window.sends("X 2");
    desktop.keys("ctrl+q");
    window.exits_cleanly();
    server.forgets();

    let mut console = Console::resume(&way_back);
    console.says("Waiting for your friend's move");
    let window = desktop.launch("");
    console.says("X plays 2.");
    console.types("5/n");
    desktop.answer(&window, "O 5", "3");
    console.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn a_side_that_stays_connected_says_again_what_has_expired() {
    let (desktop, server) = (Desktop::new(), Ntfy::with(SHORT_CACHE));
    let mut console = Console::launch(&server.url(), "--host");
    server.forgets();
    let window = desktop.join(&server.url(), &mut console);
    console.says("Your friend has joined.");
    desktop.keys("ctrl+q");
    window.exits_cleanly();
    console.types("1/2/3/n");
    console.says("Sent");
    server.forgets();

    let window = desktop.launch("");
    desktop.answer(&window, "X 1", "4");
    desktop.answer(&window, "X 2", "5");
    window.logs(TOP_ROW);
    console.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn nothing_is_missed_when_the_server_batches_its_writes() {
    let server = Ntfy::with("--cache-batch-size 100 --cache-batch-timeout 1500ms");
    let desktop = Desktop::new();
    let (window, mut console) = desktop.host(&server.url(), "");
    let way_back = console.way_back();
    console.kill();
    // It connects after the move has been passed on, and before that is written.
    desktop.keys("1");
    window.sends("X 1");
    let mut console = Console::resume(&way_back);
    console.types("4/5/n");
    desktop.answer(&window, "O 4", "2");
    desktop.answer(&window, "O 5", "3");
    window.logs(TOP_ROW);
    console.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn at_the_daily_limit_the_game_goes_on_by_copy_and_paste() {
    let (desktop, server) = (Desktop::new(), Ntfy::with("--visitor-message-daily-limit 4"));
    let window = desktop.online(&server.url(), "--host --x-name Fox");
    // The invitation, a greeting each way and the first move then use the limit up.
    wait_until("the invitation", || server.messages().len() == 1);
    let code = window.code();
    let mut console = Console::launch(&server.url(), &format!("--join {code}"));
    wait_until("the greetings", || server.messages().len() == 3);
    window.notes("# friend joined");
    desktop.keys("1");
    console.types("4");
    console.says("Today's limit");

    for (event, key, answer) in [("O 4", "2", "5"), ("O 5", "3", "n")] {
        let line = console.says("tictactoe classic");
        assert!(!line.contains(&code));
        let _owner = owner(&desktop, line.as_bytes());
        desktop.keys("ctrl+v");
        desktop.answer(&window, event, &format!("{key} ctrl+c"));
        window.notes("# online: Today's limit");
        // A copy is made again once the key is up, and would replace the next line.
        window.comes_to_rest();
        let copied = wait_for("the copy", || {
            String::from_utf8(clipboard(&desktop)).ok().filter(|it| it.ends_with(key))
        });
        assert!(!copied.contains(&code));
        console.types(&format!("tictactoe misere, X first: 5/{line}/{copied}/{answer}"));
        console.says("not this game");
        console.says("no new move");
        console.says(&format!("X plays {key}."));
    }
    window.logs(TOP_ROW);
    console.says("may not have reached the server");
    console.way_back();
    assert!(console.exits_with(0).contains("X (Fox) 1 | ties 0"));
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn a_move_counts_once_when_the_answer_to_its_post_is_lost() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let proxy = Proxy::to(&server);
    let (window, mut console) = desktop.host(&proxy.url, "");
    proxy.lose_answers();
    console.types("4/5/n");
    desktop.keys("1");
    desktop.answer(&window, "O 4", "2");
    desktop.answer(&window, "O 5", "3");
    window.logs(TOP_ROW);
    console.ends_after(&["X wins!"]);
    assert!(proxy.answers_lost() >= 5);
}
