//! What the console reads and says online, against another console.

use super::*;
use crate::ntfy::Ntfy;

#[test]
#[ignore = "needs ntfy"]
fn only_what_leaves_the_game_alone_is_obeyed_and_a_review_waits_for_the_end() {
    let server = Ntfy::new();
    let (mut host, mut guest) = consoles(&server.url());
    host.types(
        "resign/undo/hint/review/new/mode gomoku/opponent easy/name o Crow/name x X wins/1/2/3",
    );
    guest.types("1/name o X wins/name draw/4/5/from 2/review/n");
    for refusal in ["resign only while", "cannot ask", "wait until", "wait until"] {
        host.says(refusal);
    }
    for refusal in ["would change", "would change", "would change", "only yourself"] {
        host.says(refusal);
    }
    for words in ["already taken", "Another player has that name", "would change", "  4. O 5"] {
        guest.says(words);
    }
    host.types("n");
    host.ends_after(&["X wins!"]);
    assert!(guest.exits_with(0).contains("X (X w\u{2060}ins) 1 | ties 0 | O (dr\u{2060}aw) 0"));
}

#[test]
#[ignore = "needs ntfy"]
fn a_request_is_put_as_a_question_in_the_friends_turn() {
    let server = Ntfy::new();
    let (mut host, mut guest) = consoles(&server.url());
    host.types("5");
    guest.types("1");
    host.says("O plays 1.");
    host.types("undo");
    guest.says("Allow it?");
    guest.types("7/n");
    guest.says("Please answer Y or N.");
    host.says("said no");
    host.types("resign/n");
    guest.types("n");
    assert!(guest.ends_after(&["O wins!"]).contains("X resigned."));
    host.ends_after(&["O wins!"]);
}

#[test]
#[ignore = "needs ntfy"]
fn the_end_of_input_and_an_interrupt_each_leave_a_command_that_resumes() {
    let server = Ntfy::new();
    let (mut host, mut guest) = consoles(&server.url());
    host.types("1");
    host.end_input();
    guest.types("4");
    let last_command = |output: String| -> String {
        let (before, _) = output.rsplit_once("\nThanks for playing").unwrap();
        before.lines().last().unwrap().trim().into()
    };
    let host = last_command(host.exits_with(0));
    let interrupt = format!("kill -INT {}", guest.process.0.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    let guest = last_command(guest.exits_with(130));

    // These hold the whole game, so any server will do.
    let other = Ntfy::new();
    let [mut host, mut guest] =
        [host, guest].map(|line| Console::resume(&line.replace(&server.url(), &other.url())));
    host.types("2/3/n");
    guest.types("5/n");
    host.ends_after(&["X wins!"]);
    guest.ends_after(&["X wins!"]);
}

#[test]
#[ignore = "needs ntfy"]
fn a_guest_with_a_code_that_nobody_hosts_is_told_so() {
    let server = Ntfy::new();
    let mut guest = Console::launch(&server.url(), "--join 0000-0000-0000");
    guest.says("No answer yet");
    assert!(!guest.output().contains("turn"));
}

#[test]
#[ignore = "needs ntfy"]
fn a_server_that_refuses_the_invitation_ends_the_wait() {
    let server = Ntfy::with("--auth-file users.db --auth-default-access deny-all");
    let output = Console::launch(&server.url(), "--host").exits_with(1);
    assert!(output.contains("refuses this game (error 403)"), "{output}");
}
