//! The window on a real store.

use std::fs;

use super::*;

#[test]
fn it_opens_again_where_it_was() {
    let folder = TempDir::new().unwrap();
    Player::in_folder(&folder, "--mode ultimate --x-name Fox").keys("5 3 5 1 u ctrl+=");
    let mut player = Player::in_folder(&folder, "");
    assert_eq!(player.sees("Fox").keys("ctrl+y").moves(), "53 35 51");
    assert_eq!(player.context().settings.text_size.percent(), 125);
}

#[test]
fn quitting_asks_first_only_if_something_would_be_lost() {
    let has_quit = |player: &mut Player| player.requests.contains(&Request::Quit);
    let folder = TempDir::new().unwrap();
    assert!(has_quit(Player::in_folder(&folder, "").keys("1 4 2 5 3 ctrl+q")));

    let blocked = TempDir::new().unwrap();
    let obstacle = blocked.path().join("tictactoe.db");
    fs::create_dir(&obstacle).unwrap();
    let open = || Player::in_folder(&blocked, "");
    assert!(has_quit(open().keys("ctrl+= ctrl+q")), "a setting is not worth a question");
    assert!(has_quit(open().keys("5 ctrl+q").click("Quit anyway")));
    assert!(has_quit(open().keys("5 ctrl+q ctrl+q")));

    let mut player = open();
    player.keys("1 4 2 5 3").send(Event::CloseRequested);
    player.sees("Quit without saving?").sees("not an ordinary file").keys("Enter").sees("X wins!");
    assert!(!has_quit(&mut player));
    fs::remove_dir(obstacle).unwrap();
    assert!(has_quit(player.keys("ctrl+q")));
    Player::in_folder(&blocked, "").sees("X wins!");
}

#[test]
fn a_screen_that_opens_shows_what_another_window_has_done() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::in_folder(&folder, "");
    Player::in_folder(&folder, "--x-name Fox --o-name Owl").keys("1 4 2 5 3");
    player.keys("g").sees("Fox won");
}

#[test]
fn mistakes_are_found_whatever_the_clock_says() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::in_folder(&folder, "--first x");
    player.send(Event::Clock("2030-03-09T10:00:00Z".parse().unwrap()));
    player.keys("1 5 2 3 4 7 l").think().keys("Esc");
    assert_eq!(player.context().progress.mistakes.len(), 1);
    player.send(Event::Clock("2030-03-09T09:00:00Z".parse().unwrap()));
    player.keys("n 1 4 2 5 9 6 l").think();
    assert_eq!(player.context().progress.mistakes.len(), 2);

    let mut player = Player::in_folder(&folder, "");
    assert_eq!(player.keys("l").job, None, "no game is searched twice");
    player.keys("g").press("delete", 0).press("delete", 0);
    assert_eq!(Player::in_folder(&folder, "").context().progress.mistakes.len(), 1);
}
