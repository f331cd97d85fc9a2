//! Online games on the disk, in one window or two.

use super::erasing::assert_no_trace;
use super::*;
use crate::session::online::tests::{GUEST, address, cell, code, said};
use crate::session::online::{Action, Link};
use crate::session::tests::moves;
use crate::session::tests::online::{act, hear, host};
use crate::session::{Ending, OnlineCommand};

/// A window that hosts, and its guest, after these moves.
fn game_after(folder: &TempDir, list: &str) -> (Window, Link) {
    let (mut window, mut guest) = (Window::open(folder), Link::join(address(0), GUEST));
    guest.rename(name("Rumpelstiltskin"));
    window.seat(Mark::X, "Badger").run(host()).run(OnlineCommand::Share.into());
    window.talk(&mut guest);
    for mv in list.split_whitespace().map(cell) {
        if !guest.act(Action::Play(mv)) {
            window.run(Command::Play(mv));
        }
        window.talk(&mut guest);
    }
    (window, guest)
}

impl Window {
    fn talk(&mut self, guest: &mut Link) -> &mut Self {
        guest.receive(&Vec::from_iter(self.session.links().map(said)));
        let command = hear(self.session.links().chain([&*guest]));
        self.run(command)
    }
}

fn links(folder: &TempDir) -> usize {
    games(folder).iter().filter_map(Game::link).count()
}

#[test]
fn an_online_game_is_saved_whole_at_every_stage() {
    let folder = new_folder();
    let (mut window, mut guest) = game_after(&folder, "1 2 3");
    let assert_saved = |window: &mut Window| {
        let Saved { record, bookmark, .. } = load(&folder);
        assert_eq!(bookmark.board.as_ref(), Some(window.session.game()));
        assert_eq!(&record, window.session.record());
    };
    assert_saved(window.run(Command::Undo).talk(&mut guest));
    assert!(guest.act(Action::Grant));
    assert_saved(window.talk(&mut guest));
    assert!(guest.act(Action::Resign) && guest.act(Action::Rematch));
    assert_saved(window.talk(&mut guest));
    assert_saved(window.run(Command::ResetScores).run(Command::PlayAgain));
    assert_eq!((games(&folder)[1].ending(), links(&folder)), (Some(Ending::Resigned), 1));
    assert_eq!(saved_points(&folder), 0);
}

#[test]
fn two_windows_that_hear_the_same_things_keep_each_once() {
    let folder = new_folder();
    let (first, mut guest) = game_after(&folder, "1 4 2 5 9");
    let mut windows = [first, Window::open(&folder)];
    let both_hear = |windows: &mut [Window; 2], guest: &mut Link| {
        guest.receive(&Vec::from_iter(windows[0].session.links().map(said)));
        let command = hear(windows[0].session.links().chain([&*guest]));
        windows.iter_mut().for_each(|window| _ = window.run(command.clone()));
        assert_eq!(windows[0].refresh().session.game().clone(), *windows[1].session.game());
    };
    assert!(guest.act(Action::Play(cell("6"))));
    both_hear(&mut windows, &mut guest);
    assert_eq!((move_lists(&folder), saved_points(&folder)), (vec!["1 4 2 5 9 6".into()], 1));

    windows[0].run(Command::PlayAgain);
    both_hear(&mut windows, &mut guest);
    assert!(guest.act(Action::Rematch));
    both_hear(&mut windows, &mut guest);
    assert!(guest.act(Action::Play(cell("5"))));
    both_hear(&mut windows, &mut guest);
    assert_eq!(move_lists(&folder), ["5", "1 4 2 5 9 6"]);
    assert_eq!((saved_points(&folder), links(&folder)), (1, 1));
}

#[test]
fn a_window_that_is_out_of_date_still_saves_a_resignation_or_a_take_back() {
    for (action, list, points) in [(Action::Resign, "1 2", 1), (Action::Grant, "1", 0)] {
        let folder = new_folder();
        let (mut first, mut guest) = game_after(&folder, "1 2");
        assert!(guest.act(Action::AskToTakeBack));
        let mut second = Window::open(&folder);
        first.talk(&mut guest);
        let events = [hear([&guest]), act(action)].map(|command| second.session.apply(command));
        second.send(events.concat());
        assert_eq!(moves(&second.wait().session), list);
        assert_eq!((move_lists(&folder), saved_points(&folder)), (vec![list.into()], points));
    }
}

#[test]
fn a_window_that_is_out_of_date_never_makes_a_second_game_or_undoes_a_take_back() {
    let folder = new_folder();
    let (mut first, mut guest) = game_after(&folder, "1 2");
    let [mut second, mut third] = [(); 2].map(|()| Window::open(&folder));
    first.play("3").run(Command::Undo).talk(&mut guest);
    let before_the_grant = hear(first.session.links());
    assert_eq!(moves(&second.play("9").session), "1 2 3");
    assert!(guest.act(Action::Grant));
    first.talk(&mut guest);
    third.run(before_the_grant);
    assert_eq!(move_lists(&folder), ["1 2"]);
}

#[test]
fn a_deleted_game_leaves_no_code_on_the_disk() {
    let folder = new_folder();
    drop(game_after(&folder, "1 2"));
    let code = code(0).to_string();
    assert!(String::from_utf8_lossy(&contents(&folder)[BACKUP]).contains(&code));
    let mut window = Window::open(&folder);
    window.delete(0);
    [&code, "Rumpel"].into_iter().for_each(|text| assert_no_trace(&folder, text));
}

#[test]
fn a_deleted_player_leaves_no_name_in_a_link() {
    for text in ["Badger", "Rumpelstiltskin"] {
        let folder = new_folder();
        let (mut window, mut guest) = game_after(&folder, "1 2");
        let player = window.session.record().players.find(&name(text).unwrap()).unwrap();
        window.run(Command::DeletePlayer(player)).talk(&mut guest);
        assert_no_trace(&folder, text);
        assert_eq!(links(&folder), 1);
    }
}

#[test]
fn a_link_that_makes_no_sense_costs_only_its_own_game() {
    let folder = new_folder();
    game_after(&folder, "1 2").0.win();
    sql(&folder).execute("UPDATE games SET link = replace(link, '[0,1]', '[0,0]')", []).unwrap();
    assert_eq!(move_lists(&folder), [STARTER_WINS]);
}
