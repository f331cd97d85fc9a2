//! The clock, resigning, stones, the Explore board and other programs' records.

use super::*;
use crate::engine::Level;
use crate::rules::{Mark, Outcome};
use crate::session::{Ending, TimeControl};

const RECORD: &str = "(;GM[4]RU[Renju]PB[Fox]PW[Owl];B[hh];W[ig](;B[ii])(;B[gg];W[aa]))";
const SIX: &str = "(;GM[4];B[ah];W[ao];B[bh];W[am];B[ch];W[ak];B[eh];W[co];B[fh];W[cm];B[dh])";
const TRAP: &str = "--mode renju --moves f8,a1,g8,a3,h9,a5,h10,a7";

impl Player {
    /// Lets time pass as the window does while a clock runs.
    fn sit(&mut self, seconds: u64) -> &mut Self {
        (0..seconds).for_each(|_| _ = self.wait(1000));
        self
    }

    fn paste_record(&mut self, text: &str) -> &mut Self {
        self.send(Event::Pasted(text.into()));
        self
    }

    fn variations(&self) -> String {
        let game = self.context().game();
        game.tree().to_text(game.setup().mode).replace('\n', "|")
    }
}

pub fn screens() -> Vec<Player> {
    let open = |flags, keys| {
        let mut player = Player::with(flags);
        player.keys(keys).think();
        player
    };
    let mut screens = vec![
        open("--clock 30+10 --x-name Alexandra --o 12", ""),
        open("--clock 0.5+0", "5"),
        open("--clock 3+2", "5 ctrl+p"),
        open("--clock 0.01+0", "5"),
        open("--mode gomoku --clock 7.5+0", "m shift+Tab shift+Tab shift+Tab Enter"),
        open("", "5 ctrl+r"),
        open("", "5 ctrl+r y"),
        open("", "5 e 1"),
        open("--mode ultimate", "5 5 e 1 u 2 u"),
        open(TRAP, "s"),
        open(TRAP, "e"),
        open(TRAP, "e h"),
        open(TRAP, "e"),
        open(TRAP, "e"),
        open(TRAP, "h"),
    ];
    screens[1].sit(26);
    screens[3].sit(1);
    screens[10].app.context_mut().settings.move_numbers = true;
    screens[12].press("more", 0);
    screens[13].press("play-on", 0);
    for text in [SIX, &format!("{RECORD}(;GM[1]){RECORD}")] {
        screens.push(Player::new());
        screens.last_mut().unwrap().paste_record(text);
    }
    screens
}

#[test]
fn the_clock_starts_with_the_first_move_adds_its_seconds_and_runs_behind_sheets() {
    let mut player = Player::with("--clock 1+2");
    assert_eq!(player.sit(3).sees("1:00").app.next_tick(), None);
    player.keys("5").wait(250);
    assert_eq!(player.app.next_tick(), Some(Duration::from_millis(750)));
    player.keys("s").sit(10).keys("Esc").sees("0:50").keys("1").sees("0:52").sees("1:00");
    assert_eq!(player.wait(1000).app.pace(), Pace::Resting);
    player.sit(59).sees("Time is up");
    assert_eq!(
        (player.log.last().unwrap().as_str(), player.context().game().ending()),
        ("O wins", Some(Ending::Time))
    );
    assert_eq!(
        player.keys("u").sit(3).context().game().outcome(),
        None,
        "undo plays on with no clock"
    );
    player.keys("n").sees("1:00");
}

#[test]
fn the_clock_stops_while_paused_asleep_or_closed() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::in_folder(&folder, "--clock 1+0");
    player.keys("5").sit(5).press("pause", 0).sit(20).sees("Paused");
    assert!(player.app.page().board.is_none());
    player.keys("Enter").wait(3_600_000).sees("0:55").sit(2);
    drop(player);
    Player::in_folder(&folder, "").sees("0:53").sit(1).sees("0:52");
}

#[test]
fn undo_takes_the_increment_back_and_explore_stops_the_clock() {
    let mut player = Player::with("--clock 1+30");
    player.keys("5 1 u 1 u 1").sees("1:30").keys("u shift+u").sees("1:30");
    player.keys("e").sit(70).keys("Esc").sees("1:00");
}

#[test]
fn a_game_lost_before_the_first_own_move_is_kept() {
    let mut player = Player::with("--o hard --first o");
    player.think().wait(500).keys("ctrl+r Enter n");
    assert_eq!(player.stored().record.games[0].ending(), Some(Ending::Resigned));
}

#[test]
fn a_record_keeps_its_result_and_is_kept_once() {
    let (mut player, record) = (Player::new(), "(;GM[4]PB[Fox]PW[Owl]RE[W+R];B[hh];W[ig])");
    player.paste_record(record).sees("Fox resigned").click_cells("a1").keys("Esc u");
    assert_eq!(player.context().game().ending(), Some(Ending::Resigned));
    assert_eq!(player.paste_record(record).variations(), "h8 i9 a1");
}

#[test]
fn the_computer_pays_for_its_searches_alone_and_hurries_when_it_must() {
    let mut player = Player::with("--clock 0.1+0 --o expert --mode gomoku");
    let job = player.click_cells("h8").keys("s").sit(10).keys("Esc").job.clone().unwrap();
    assert!(job.time() < Duration::from_millis(400));
    player.send(Event::SearchDone(
        job,
        SearchResult::Reply(crate::rules::Move::new(6, 6), Duration::from_secs(2)),
    ));
    player.wait(400).sees("0:04").sees("0:06");
    let (clock, level) = (TimeControl::OFFERED[0], Level::EXPERT);
    assert_eq!(clock.plan(level, Duration::from_secs(60)), (level, Limits::USUAL));
    assert_eq!(clock.plan(level, Duration::from_millis(150)).0, Level::HARD);
}

#[test]
fn a_time_control_is_read_as_it_is_written() {
    for text in ["5+3", "0.5+0", "0.016667+0.25"] {
        assert_eq!(text.parse::<TimeControl>().unwrap().to_string(), text);
    }
    for text in ["", "0+1", "-1+0", "5+", "nan+0", "1e99+0", "5+3+1"] {
        assert!(text.parse::<TimeControl>().is_err(), "{text}");
    }
}

#[test]
fn resigning_asks_first_counts_and_is_undone_by_itself() {
    let mut player = Player::with("");
    assert_eq!(player.keys("ctrl+r y 5 ctrl+r Esc").context().game().outcome(), None);
    player.keys("ctrl+r y").sees("O resigned. X wins!");
    assert_eq!(player.context().session.score().wins.x, 1);
    assert_eq!(
        (player.keys("u").moves().as_str(), player.context().session.score().wins.x),
        ("5", 0)
    );
    let mut player = Player::with("--o auto --mode ultimate");
    player.keys("5 5 s End").press("resign", 0).sees("Yes, resign").press("resign", 0);
    assert!(!player.think().sees("You resigned").reads().contains("mistake"));
    assert_eq!(player.context().game().rated_outcome(), Some(Outcome::Win(Mark::O)));
}

#[test]
fn with_stones_the_play_tab_offers_colours() {
    let mut player = Player::with("--mode renju --o 5 --first x");
    player.keys("m").sees("You play Black").press("terms", 0).press("first", 1);
    player.sees("You play White").press("start", 0);
    let game = player.context().game();
    assert_eq!((game.you(), game.starter()), (Some(Mark::X), Mark::O));
}

#[test]
fn renju_has_stones_and_the_words_say_black_and_white() {
    let mut player = Player::with("--mode renju --first o");
    player.sees("Black to move").click_cells("h8").sees("White to move");
    assert_eq!(player.text_in("h8"), "");
    player.keys("s").press("move-numbers", 0).keys("Esc");
    assert_eq!(player.text_in("h8"), "1");
    player.keys("s").press("stones", 0).keys("Esc").sees("X to move");
    Player::with("--mode gomoku")
        .sees("X to move")
        .keys("s")
        .press("stones", 2)
        .keys("Esc")
        .sees("Black to move");
}

#[test]
fn variations_are_made_ordered_deleted_and_kept_and_leave_the_result_alone() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::in_folder(&folder, "");
    player.keys("1 4 2 5 3 e u u 3 9 u u 6 v v v").sees("Variation, move 5");
    assert_eq!(player.variations(), "1 4 2 5 3|1 4 2 3 9|1 4 2 6");
    player
        .press("more", 0)
        .press("promote", 0)
        .keys("v End Delete Home PageDown Delete Esc")
        .sees("X wins!");
    let expected = "1 4 2 5 3|1 4 2 6|1 4 2 3";
    assert_eq!(
        (player.variations().as_str(), player.context().session.score().wins.x),
        (expected, 1)
    );
    drop(player);
    let player = Player::in_folder(&folder, "");
    assert_eq!(
        (player.variations().as_str(), player.context().session.totals().games),
        (expected, 1)
    );
}

#[test]
fn an_empty_board_that_has_been_explored_is_kept() {
    let mut player = Player::with("--mode gomoku");
    player.click("Explore").wait(500).click_cells("h8 i9").keys("Esc");
    assert_eq!((player.moves().as_str(), player.variations().as_str()), ("", "h8 i9"));
    assert_eq!(player.stored().record.games, [player.context().game().clone()]);
    player.keys("g").sees("only variations");
}

#[test]
fn the_engine_deepens_stops_by_itself_and_can_be_turned_off() {
    let mut player = Player::with("--mode gomoku --moves h8,i9");
    let mut times = Vec::new();
    player.keys("e");
    while let Some(job) = player.job.take() {
        times.push(job.time());
        let result = job.run(&Limits::nodes(2_000)).unwrap();
        player.send(Event::SearchDone(job, result));
    }
    assert!(times.len() > 2 && times.is_sorted() && player.app.pace() == Pace::Resting);
    assert_eq!(player.reads().matches('%').count(), 3);
    player.press("line", 0).sees("Variation, move 4").keys("h");
    assert!(player.job.is_none() && !player.reads().contains('%'));
}

#[test]
fn threats_and_forbidden_points_are_explained() {
    let mut player = Player::with(TRAP);
    player.keys("e h");
    player.send(Event::PointerMoved(player.cell("h8").centre()));
    player.sees("two open threes");
    Player::with("").keys("e h 1 5 2").sees("X threatens 3.");
}

#[test]
fn playing_on_is_practice_against_the_chosen_level() {
    let mut player = Player::with("--mode gomoku --moves h8");
    player.keys("e").click_cells("i9 i7").press("play-on", 0).press("notch", 11).keys("Enter");
    let game = player.context().game();
    assert_eq!((player.moves().as_str(), game.is_practice()), ("h8 i9 i7", true));
    assert_eq!(
        game.setup().person_and_level().map(|(mark, it)| (mark, it.number())),
        Some((Mark::O, 11))
    );
}

#[test]
fn a_record_opens_by_paste_or_from_a_file_and_is_saved_again() {
    let mut player = Player::new();
    player.paste_record(RECORD).sees("Move 4: White to play").keys("ctrl+s");
    assert_eq!(player.variations(), "h8 i9 i7|h8 i9 g9 a15");
    let Some(Request::SaveFile(name, bytes)) = player.requests.last().cloned() else { panic!() };
    let (mut other, text) = (Player::new(), String::from_utf8(bytes).unwrap());
    assert!(name.ends_with(".sgf") && other.keys("g ctrl+o").requests.contains(&Request::OpenFile));
    other.send(Event::File(FileEvent::Opened(Ok(text))));
    assert_eq!(other.keys("Esc").sees("Fox").variations(), player.variations());
    other.paste_record("(;GM[1];B[dd])").sees("SGF, line 1: This is a record of another game: Go.");
}

#[test]
fn a_record_is_asked_about_if_it_has_no_rule_or_several_games() {
    Player::new().paste_record(SIX).sees("Which rule?").click("Five or more").sees("X won");
    let mut player = Player::new();
    player
        .paste_record(&format!("{RECORD}(;GM[1])(;GM[4];B[aa])"))
        .sees("another game")
        .press("game", 2);
    assert_eq!(player.keys("Esc").sees("Which game?").moves(), "a15");
}
