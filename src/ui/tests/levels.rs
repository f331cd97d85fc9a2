//! The slider, Match my level, what a result says of the level, and the Progress tab.

use super::*;
use crate::engine::Level;
use crate::rules::Mode;
use crate::session::tests::make_move;
use crate::session::{Command, SeatKind};

/// The starter's wins in classic and in gomoku.
const ROW: &str = "1 4 2 5 3";
const FIVE: &str = "h8 a1 i8 a3 j8 a5 k8 a7 l8";
/// The starter fails to block, and loses.
const UNBLOCKED: &str = "1 5 2 3 4 7";

impl Player {
    /// Makes these moves for both sides, as if the computer had chosen its own.
    pub fn play_out(&mut self, list: &str) -> &mut Self {
        for mv in self.context().game().position().clone().play_list(list).unwrap() {
            let command = make_move(&self.context().session, mv);
            self.command(command);
        }
        self.think().wait(5_000)
    }

    fn command(&mut self, command: Command) -> &mut Self {
        self.app.context_mut().send(command);
        self.wait(0)
    }

    /// Moves the Play tab's slider, with the computer as the opponent.
    pub fn pick_level(&mut self, level: Level) -> &mut Self {
        self.press("opponent", 2).press("notch", level.number().into())
    }

    fn opponent(&self) -> (u8, bool) {
        let setup = self.context().game().setup();
        (setup.person_and_level().unwrap().1.number(), setup.is_matched)
    }
}

/// Six losses and a win in classic, and a win on a custom board.
fn regular() -> Player {
    let mut player =
        Player::with("--mode custom --size 15 --line 5 --o auto --first x --x-name Fox");
    player.play_out(FIVE).keys("m").click("Classic").keys("Enter");
    for list in [UNBLOCKED; 6].into_iter().chain([ROW]) {
        player.command(Command::PlayAgain).play_out(list);
    }
    player
}

fn after_games(lists: &[&str]) -> Player {
    let mut player = Player::with("--o auto --first x");
    lists.iter().for_each(|list| _ = player.command(Command::PlayAgain).play_out(list));
    player
}

/// It has just reached a new level.
fn promoted() -> Player {
    after_games(&[&[UNBLOCKED; 5][..], &[ROW; 2]].concat())
}

pub fn screens() -> Vec<Player> {
    let after = |flags, list, keys| {
        let mut player = Player::with(flags);
        player.play_out(list).keys(keys);
        player
    };
    let mut screens = vec![
        after("", "", "p"),
        after("--o auto", UNBLOCKED, ""),
        after("--o auto", UNBLOCKED, "m"),
        after("--o auto", UNBLOCKED, "p"),
        after("--o auto --mode gomoku", FIVE, ""),
        after("--o 7 --moves 1,4", "2 5 3", ""),
        after("--o 7 --mode ultimate", "", "m"),
        after_games(&[UNBLOCKED; 5]),
        promoted(),
        regular(),
    ];
    screens.last_mut().unwrap().keys("p").think();
    screens
}

#[test]
fn play_the_computer_gives_a_newcomer_their_own_level() {
    let mut player = Player::new();
    player.keys("m").press("opponent", 2).sees("It adapts as you play").keys("Esc");
    assert_eq!(player.wait(500).click("Play the computer").sees("Level 3").opponent(), (3, true));
    player.play_out(ROW).sees("Finding your level: game 1 of 5");
    let (level, is_matched) = player.keys("Enter").opponent();
    assert!(level > 3 && is_matched);
    player.keys("m").sees(&format!("your level: {level}")).sees("An even game for you");
}

#[test]
fn a_new_level_is_celebrated() {
    assert_eq!(promoted().sees("New level:").sounds().last(), Some(&Cue::Match));
}

#[test]
fn the_slider_follows_a_click_a_drag_and_the_arrows_and_turns_matching_off() {
    let mut player = Player::with("--mode gomoku --o auto");
    player.keys("m").pick_level(Level::HARD).sees("Level 13");
    let slider = player.control("level");
    player.wait(500).send(Event::PointerDown(slider.centre()));
    player.send(Event::PointerMoved(slider.at(2.0, 3.0)));
    player.send(Event::PointerUp(slider.at(2.0, 3.0)));
    player.send(Event::PointerMoved(slider.at(0.0, 0.5)));
    player
        .sees("Level 20")
        .keys("shift+Tab shift+Tab shift+Tab shift+Tab Left Left")
        .sees("Level 18");
    assert_eq!(player.keys("Home Left Right Enter").opponent(), (2, false));
    player.keys("m").press("matching", 0).sees("Level 3").keys("Enter");
    assert_eq!(player.opponent(), (3, true));
}

#[test]
fn on_a_small_board_the_slider_skips_levels_that_are_alike() {
    let mut player = Player::with("--o hard");
    player.keys("m shift+Tab shift+Tab shift+Tab shift+Tab Right").sees("Level 20");
}

#[test]
fn a_result_shows_the_way_to_the_next_level_or_why_it_is_not_rated() {
    let mut player = after_games(&[UNBLOCKED; 5]);
    player.sees("Your level: 1");
    for help in ["h", "r Esc", "u shift+u"] {
        player.command(Command::PlayAgain).play_out("1 4").keys(help).think();
        player.play_out("2 5 3").sees("Not rated: you had a hint or an undo");
    }
    assert_eq!(player.context().session.rating(Mode::Classic).unwrap().games(), 5);
    Player::with("--o 7 --moves 1,4").play_out("2 5 3").sees("Not rated: the game was set up");
    assert!(!Player::new().play_out(ROW).reads().contains("rated"));
}

#[test]
fn a_hint_still_shows_when_it_makes_the_game_unrated() {
    Player::with("--o auto").play_out("1 5 9 2").keys("h").think().sees("Hint:");
}

#[test]
fn with_no_games_progress_says_what_will_appear_and_offers_one() {
    let mut player = Player::new();
    player.keys("p").sees("this page will show your level").keys("Enter");
    assert_eq!(player.opponent(), (3, true));
    assert_eq!(player.context().game().setup().seats.x, SeatKind::Human);
}

#[test]
fn progress_finds_the_commonest_mistake_once_and_practises_it() {
    let mut player = regular();
    player.keys("p").sees("Going over your latest games").think();
    player.sees("1.0 to 0.8 mistakes a game").sees("7 rated games");
    player.sees("You leave a line unblocked").sees("In 6 of your last 7 games");
    assert_eq!((player.app.pace(), &player.keys("Esc p").job), (Pace::Resting, &None));
    let saved = player.stored();
    assert_eq!(saved.record.results, player.context().session.record().results);
    assert_eq!(saved.progress[&player.context().session.player()].reviews.len(), 7);
    player.press("practise", 0).sees("Blocking, puzzle 1").keys("Esc");
    player.press("rated-mode", 1).sees("1 rated game").keys("Enter");
    assert_eq!(player.context().game().setup().mode.size(), 15);
}

#[test]
fn matching_and_what_is_rated_outlast_the_window() {
    let folder = TempDir::new().unwrap();
    Player::in_folder(&folder, "--o auto --first x")
        .play_out(ROW)
        .keys("Enter")
        .play_out("1 4")
        .keys("h");
    let mut player = Player::in_folder(&folder, "");
    assert!(player.opponent() > (3, true));
    player.play_out("2 5 3").sees("Not rated");
}
