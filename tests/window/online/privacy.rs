//! Who is contacted and when, and what they get to see.

use base64::prelude::{BASE64_STANDARD, Engine};

use super::*;
use crate::console::CONSOLE;
use crate::ntfy::Ntfy;
use crate::proxy::Proxy;

fn trusting(authority: &std::path::Path, server: &Ntfy, flags: &[&str]) -> Console {
    let mut command = Console::command(CONSOLE, &server.url());
    Console::launch_by(command.env("SSL_CERT_FILE", authority).args(flags))
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn a_game_is_played_over_tls_and_nothing_is_sent_to_an_unverified_server() {
    let (desktop, server) = (Desktop::new(), Ntfy::with_tls());
    let launch = |authority: &std::path::Path, flags: &str| {
        let variables = [("SSL_CERT_FILE", authority.to_str().unwrap())];
        desktop.launch_with(&variables, &format!("--server {} {flags}", server.url()))
    };
    let window = launch(&server.stranger(), "--host --data-dir other");
    let mut console = trusting(&server.stranger(), &server, &["--host"]);
    window.notes("its certificate cannot be verified");
    console.says("Nothing was sent");
    assert_eq!(server.messages(), []);
    window.kill();
    console.kill();

    let mut console = trusting(&server.authority(), &server, &["--host"]);
    console.types("1/2/3/n");
    let window = launch(&server.authority(), &format!("--join {}", console.code()));
    desktop.answer(&window, "X 1", "4");
    desktop.answer(&window, "X 2", "5");
    window.logs(TOP_ROW);
    console.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn the_server_sees_no_code_name_mode_or_move() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let proxy = Proxy::to(&server);
    let (window, mut console) = desktop.host(&proxy.url, "--mode vanishing --x-name Wolverine");
    console.types("name Nightingale/4/5/n");
    desktop.keys("1");
    desktop.answer(&window, "O 4", "2");
    desktop.answer(&window, "O 5", "3");
    assert!(
        console.ends_after(&["X wins!"]).contains("X (Wolverine) 1 | ties 0 | O (Nightingale)")
    );

    let (messages, requests, code) = (server.messages(), proxy.requests(), window.code());
    assert!(messages.len() > 5);
    let decoded = messages.iter().flat_map(|(_, text)| BASE64_STANDARD.decode(text).unwrap());
    let seen =
        format!("{requests}{messages:?}{}", String::from_utf8_lossy(&Vec::from_iter(decoded)));
    for secret in
        [&code, &code.replace('-', ""), "Wolverine", "Nightingale", "vanishing", "\"steps\""]
    {
        assert!(!seen.to_lowercase().contains(&secret.to_lowercase()), "{secret}");
    }
    let count = |words| requests.to_lowercase().matches(words).count();
    assert_eq!(count("post /"), count("firebase: no"));
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn a_third_person_is_turned_away_and_disturbs_nothing() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let (window, mut console) = desktop.host(&server.url(), "");
    desktop.keys("1");
    let mut third =
        Console::launch(&server.url(), &format!("--join {} --o-name Crow", window.code()));
    third.types("9");
    let output = third.exits_with(1);
    assert!(output.contains("Somebody else joined") && !output.contains("--seat"), "{output}");
    console.types("4/5/n");
    desktop.answer(&window, "O 4", "2");
    desktop.answer(&window, "O 5", "3");
    window.logs(TOP_ROW);
    assert!(!console.ends_after(&["X wins!"]).contains("Crow"));
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn a_guest_is_asked_before_the_server_of_an_invitation_is_contacted() {
    const NOWHERE: &str = "http://127.0.0.1:9";
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    // Only the guests go through it.
    let proxy = Proxy::to(&server);
    let invite = || {
        let mut host = Console::launch(&server.url(), "--host");
        (host.says("type the code:").replace(&server.url(), &proxy.url), host)
    };
    let ((for_window, mut one_host), (for_console, mut other_host)) = (invite(), invite());
    let mut command = desktop.command(GAME);
    command.args(["--join", &for_window]);
    let window = desktop.launch_by(command, "");
    let mut console =
        Console::launch_by(Console::command(CONSOLE, NOWHERE).args(["--join", &for_console]));
    console.says("Contact it?");
    window.comes_to_rest();
    console.process.comes_to_rest();
    assert_eq!(proxy.connections_made(), 0);

    desktop.keys("y");
    one_host.says("Your friend has joined.");
    console.types("y");
    other_host.says("Your friend has joined.");
}

#[test]
#[ignore = "needs Xvfb and ntfy"]
fn the_window_connects_only_for_an_online_game_that_is_on_the_board_or_unfinished() {
    let (desktop, server) = (Desktop::new(), Ntfy::new());
    let proxy = Proxy::to(&server);
    let plays_offline = |flags| {
        let (before, window) = (proxy.connections_made(), desktop.online(&proxy.url, flags));
        desktop.keys("9");
        wait_until("the move", || window.events().len() == 1);
        window.comes_to_rest();
        desktop.keys("ctrl+q");
        window.exits_cleanly();
        assert_eq!(proxy.connections_made(), before);
    };
    plays_offline("");

    let mut console = Console::launch(&server.url(), "--host");
    console.types("1/2/3/n");
    let window = desktop.join(&proxy.url, &mut console);
    desktop.answer(&window, "X 1", "4");
    desktop.answer(&window, "X 2", "5");
    window.logs(TOP_ROW);
    console.ends_after(&["X wins!"]);
    assert!(proxy.connections_open() > 0);
    let _owner = crate::clipboard::owner(&desktop, b"tictactoe misere, X first: 5");
    desktop.keys("ctrl+v");
    window.notes("# paste");
    wait_until("the window to hang up", || proxy.connections_open() == 0);
    desktop.keys("ctrl+q");
    window.exits_cleanly();
    plays_offline("");
}
