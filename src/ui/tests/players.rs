//! A family on one computer.

use super::*;

fn names(player: &Player) -> Vec<String> {
    let players = &player.context().session.record().players;
    players.sorted().into_iter().map(|(_, name)| name.to_string()).collect()
}

fn cards(player: &Player) -> [String; 2] {
    [0, 1].map(|index| player.app.page().node(("player", index).into()).unwrap().name.clone())
}

/// Ann has beaten Owl, and Fox is now at X.
fn family(folder: &TempDir) -> Player {
    let mut player = Player::in_folder(folder, "--x-name Ann --o-name Owl");
    player.keys("1 4 2 5 3").press("player", 0).keys("F o x Enter");
    player
}

#[test]
fn someone_who_never_types_a_name_meets_no_players() {
    let mut player = Player::new();
    for keys in ["1 4 2 5 3", "l", "g", "m", "s", "Esc Esc Tab Enter"] {
        let page = player.keys(keys).app.page();
        assert!(
            page.nodes.iter().all(|it| !["players", "suggestion"].contains(&it.id.name)),
            "{keys}"
        );
    }
}

#[test]
fn a_card_offers_those_who_have_played_and_a_click_on_one_makes_no_half_typed_player() {
    let folder = TempDir::new().unwrap();
    let mut player = family(&folder);
    player.press("player", 0).sees("Ann Owl").keys("a");
    assert!(player.app.page().node(("suggestion", 2).into()).is_none());
    assert_eq!(cards(player.press("suggestion", 1)), ["Ann", "Owl"]);
    assert_eq!(names(&player), ["Ann", "Fox", "Owl"]);
    assert_eq!(player.context().session.score().wins.x, 1);
}

#[test]
fn the_whole_list_seats_a_player_at_the_card_that_it_was_opened_from() {
    let folder = TempDir::new().unwrap();
    let mut player = family(&folder);
    player.press("player", 1).press("suggestion", 0).wait(500).click("Ann").keys("Esc");
    assert_eq!(cards(&player), ["Fox", "Ann"]);
}

#[test]
fn the_arrows_go_through_the_known_names() {
    let folder = TempDir::new().unwrap();
    let mut player = family(&folder);
    assert_eq!(cards(player.press("player", 0).keys("Down Enter")), ["Ann", "Owl"]);
    assert_eq!(cards(player.press("player", 1).keys("f Down Enter")), ["Ann", "Fox"]);
}

#[test]
fn learning_belongs_to_whoever_is_playing_and_a_guest_keeps_it_when_named() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::in_folder(&folder, "");
    player.app.context_mut().progress.done.insert("classic-win".into());
    player.press("player", 0).keys("F o x Enter l").sees("Playing as Fox").sees("1 of");
    player.press("players", 0).press("new", 0).keys("O w l Enter Esc").sees("Playing as Owl");
    assert!(player.context().progress.done.is_empty());

    let mut player = Player::in_folder(&folder, "--x-name fox");
    player.keys("l").sees("Playing as Fox").sees("1 of");
}

#[test]
fn players_are_renamed_and_deleted_by_keyboard() {
    let folder = TempDir::new().unwrap();
    let mut player = family(&folder);
    player.press("player", 0).press("suggestion", 0).sees("Players");
    player.keys("Tab Tab Enter O w l Enter").sees("Another player has that name");
    player.keys("Enter A n n a Enter");
    assert_eq!(names(&player), ["Anna", "Fox", "Owl"]);
    assert_eq!(names(player.keys("Tab Enter").sees("Press again to delete Anna")).len(), 3);
    assert_eq!(names(player.keys("Enter")), ["Fox", "Owl"]);
    Player::in_folder(&folder, "").keys("g").sees("Player 1 and Owl");
}
