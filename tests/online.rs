//! The console's flags for online play, as far as they need no server.

use std::io::{BufRead, BufReader, ErrorKind};
use std::net::TcpListener;
use std::process::{Command, Stdio};

/// A closed port, so that nothing can reach the default server.
const NOWHERE: &str = "http://127.0.0.1:9";
const CODE: &str = "0000-0000-0000";

fn console(flags: &[&str]) -> Command {
    let mut console = Command::new(env!("CARGO_BIN_EXE_tictactoe-console"));
    console.env("TICTACTOE_SERVER", NOWHERE).args(flags);
    console
}

/// The status, and all that was printed.
fn run(console: Command, input: &str) -> (i32, String) {
    let ran = assert_cmd::Command::from_std(console).write_stdin(input).output().unwrap();
    (ran.status.code().unwrap(), String::from_utf8([ran.stdout, ran.stderr].concat()).unwrap())
}

/// What a host prints, up to the command that resumes.
fn hosted(flags: &[&str]) -> Vec<String> {
    let mut host = console(flags).arg("--host").stdout(Stdio::piped()).spawn().unwrap();
    let mut lines = Vec::new();
    for line in BufReader::new(host.stdout.take().unwrap()).lines() {
        lines.push(line.unwrap());
        if lines.last().unwrap().contains("--seat") {
            break;
        }
    }
    host.kill().unwrap();
    host.wait().unwrap();
    lines
}

/// The word after this flag in the command that resumes.
fn value<'a>(hosted: &'a [String], flag: &str) -> &'a str {
    hosted.last().unwrap().split(' ').skip_while(|&word| word != flag).nth(1).unwrap()
}

#[test]
fn the_first_line_to_hold_the_code_is_an_invitation_that_ends_in_it() {
    let lines = hosted(&["--mode", "ultimate", "--server", "http://localhost:9/"]);
    let code = value(&lines, "--join");
    let first = lines.iter().find(|line| line.contains(code)).unwrap();
    assert!(first.starts_with("Play Ultimate with me!"), "{first}");
    assert!(first.ends_with(&format!(" server=http://localhost:9 {code}")), "{first}");
    assert_eq!(value(&lines, "--server"), "http://localhost:9");
    assert!(lines.join(" ").contains("but no name or move"));
}

#[test]
fn the_code_does_not_follow_from_the_seed() {
    let [one, other] = [(); 2].map(|()| hosted(&["--seed", "1"]));
    assert_ne!(value(&one, "--join"), value(&other, "--join"));
    assert_eq!(value(&one, "--server"), NOWHERE);
}

#[test]
fn bad_flags_name_their_cause() {
    let lines = hosted(&[]);
    let (code, token) = (value(&lines, "--join"), value(&lines, "--seat"));
    let bad_invitation = format!("server=ftp://localhost {CODE}");
    let cases: [(&[&str], &str); 12] = [
        (&["--host", "--join", CODE], "cannot be used with"),
        (&["--host", "--o", "hard"], "for two people"),
        (&["--host", "--moves", "1 4 2 5 3"], "not over"),
        (&["--host", "--server", "ftp://localhost"], "--server: That is not"),
        (&["--host", "analyze"], "before a command"),
        (&["--join", "hello"], "no code"),
        (&["--join", "0000-0000-0001"], "has a slip"),
        (&["--join", &bad_invitation], "not a web address"),
        (&["--seat", token], "--join"),
        (&["--join", code, "--seat", "junk"], "--seat is not whole"),
        (&["--join", code, "--seat", &token[..token.len() / 2]], "--seat is not whole"),
        (&["--join", CODE, "--seat", token], "another game"),
    ];
    for (flags, cause) in cases {
        let (status, said) = run(console(flags), "");
        assert!(status == 2 && said.contains(cause), "{flags:?}: {status}, {said}");
    }
}

#[test]
fn a_bad_server_in_the_variable_stops_only_online_play() {
    let run_with = |flags| {
        let mut console = console(flags);
        console.env("TICTACTOE_SERVER", "ftp://localhost");
        run(console, "")
    };
    let (status, said) = run_with(&["--host"]);
    assert!(status == 2 && said.contains("TICTACTOE_SERVER: That is not"), "{said}");
    assert_eq!(run_with(&[]).0, 0);
}

#[test]
fn another_server_is_not_contacted_without_a_yes() {
    let listener = TcpListener::bind("127.0.0.1:0").unwrap();
    listener.set_nonblocking(true).unwrap();
    let url = format!("http://{}", listener.local_addr().unwrap());
    let (invitation, lines) = (format!("server={url} {CODE}"), hosted(&["--server", NOWHERE]));
    for answer in ["n\n", "", "\ny\n", "5\n"] {
        let (status, said) = run(console(&["--join", &invitation]), answer);
        assert!(said.contains(&url) && said.ends_with("Nothing was contacted.\n"), "{said}");
        assert_eq!(status, 1);
    }
    assert_eq!(listener.accept().unwrap_err().kind(), ErrorKind::WouldBlock);

    // A token names a server too, where nobody can read it.
    let mut resumed =
        console(&["--join", value(&lines, "--join"), "--seat", value(&lines, "--seat")]);
    resumed.env("TICTACTOE_SERVER", &url);
    let (status, said) = run(resumed, "n\n");
    assert!(status == 1 && said.contains(NOWHERE), "{said}");
}
