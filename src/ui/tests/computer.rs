//! Playing the computer, hints and reviews.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::tests::conformance::seeded;
use crate::session::tests::assert_consistent;

#[test]
fn the_reply_comes_after_a_pause_and_presses_meanwhile_are_dropped() {
    let mut player = Player::with("--o expert");
    player.keys("1").sees("Expert is thinking").think().keys("2").click_cells("3").wait(399);
    assert_eq!((player.moves().as_str(), player.app.pace()), ("1", Pace::Waiting));
    assert_eq!(player.wait(1).sees("Your move").wait(1000).moves(), "1 5");
    assert_eq!(player.app.pace(), Pace::Resting);
}

#[test]
fn no_stray_mark_arrives_after_undo_or_a_new_game() {
    for keys in ["u", "n"] {
        let mut player = Player::with("--o expert --first x");
        let job = player.keys("1").job.clone().unwrap();
        assert_eq!(player.keys(keys).job, None, "the search is cancelled");
        let thought = job.run(&Limits::new(Limits::USUAL)).unwrap();
        player.send(Event::Thought(job, thought));
        assert_eq!(player.wait(1000).moves(), "");
        assert_eq!(player.keys("1").think().keys(keys).wait(1000).moves(), "");
    }
}

#[test]
fn the_computer_waits_while_a_sheet_hides_the_board() {
    let mut player = Player::with("--x easy --o easy");
    player.think().keys("s").wait(5000);
    assert_eq!((player.moves().len(), player.app.pace()), (0, Pace::Resting));
    assert_eq!(player.keys("Esc").wait(400).moves().len(), 1);
}

#[test]
fn losing_to_the_computer_sounds_like_it() {
    let mut player = Player::with("--o expert --moves 9,5,8,7,2");
    player.think().wait(400).sees("Expert wins");
    assert_eq!(
        (&player.log[..], player.sounds()),
        (&["O 3", "O wins"].map(String::from)[..], vec![Cue::Loss])
    );
}

#[test]
fn a_hint_marks_its_cell_and_names_it_as_shown() {
    let mut player = Player::with("--moves 1,5,2");
    player.click("Hint").think().sees("Hint: 3 blocks X's line.");
    assert!(player.shapes_in("3").iter().any(|shape| matches!(shape, Shape::Outline { .. })));
    player.keys("s").click("7 8 9 on top").keys("Esc").sees("Hint: 9 blocks");
    player.keys("s").click("Hidden").keys("Esc").sees("Hint: the top right cell blocks");
    assert!(!player.keys("3").reads().contains("Hint:"));
    assert_eq!(
        Player::with("--moves 1,5,2").keys("h").think().keys("Enter Enter").moves(),
        "1 5 2 3"
    );
}

#[test]
fn a_review_steps_through_the_game_and_plays_on() {
    let mut player = Player::new();
    player.keys("r").sees("once it is over").keys("1 4 5 9 2 3 8").think();
    player
        .sees("The game turned on move 2: cell 5 would have held X off.")
        .click("Review")
        .think()
        .sees("Move 2 of 7");
    assert_eq!([player.text_in("5"), player.text_in("4")], ["draw5", "loss4"]);
    player.keys("Left Left").sees("Move 1 of 7").click_control("next").keys("Right");
    assert_eq!(player.text_in("5"), "win5");
    player.click_cells("7").keys("7 Left").click("Play on from here").sees("O to move");
    assert_eq!((player.moves().as_str(), player.context().session.score().wins.x), ("1", 0));
}

#[test]
fn a_long_review_shows_its_progress() {
    let mut player = Player::with("--mode gomoku --moves h8,h9,i8,i9,j8,a1,k8,a2,l8");
    player.sees("Reviewing the game... 0%").keys("r").sees("0%").think().sees("? means likely");
}

#[test]
fn a_review_opened_early_goes_to_the_turning_point_unless_stepped() {
    Player::new().keys("1 4 5 9 2 3 8 r").sees("Move 1 of 7").think().sees("Move 2 of 7");
    Player::new().keys("1 4 5 9 2 3 8 r Right Right").think().sees("Move 3 of 7");
}

#[derive(Clone, Debug)]
enum Doing {
    Key(&'static str),
    Click(f32, f32),
    Wait(u64),
    Think,
    Resize(f32, f32),
}

fn any_doing() -> impl Strategy<Value = Doing> {
    const KEYS: &str = "1 2 3 4 5 6 7 8 9 Up Down Left Right Enter Enter Space Tab shift+Tab Esc u shift+u n h r m s y F1";
    prop_oneof![
        10 => select(KEYS.split(' ').collect::<Vec<_>>()).prop_map(Doing::Key),
        6 => (-0.1..1.1_f32, -0.1..1.1_f32).prop_map(|(x, y)| Doing::Click(x, y)),
        4 => (0..900_u64).prop_map(Doing::Wait),
        3 => Just(Doing::Think),
        1 => (select(&[0.0, 1.0, 40.0, 520.0, 3000.0][..]), select(&[0.0, 1.0, 700.0][..])).prop_map(|(x, y)| Doing::Resize(x, y)),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_input_and_any_clock_keep_the_session_consistent(
        flags in select(&["", "--o easy", "--x expert --mode vanishing", "--x hard --o easy", "--mode ultimate --o medium", "--mode custom --size 4 --line 3"][..]),
        doings in proptest::collection::vec(any_doing(), 200),
    ) {
        let mut player = Player::with(flags);
        for doing in doings {
            let (logged, before) = (player.log.len(), player.context().game().clone());
            match doing {
                Doing::Key(name) => _ = player.keys(name),
                Doing::Click(x, y) => _ = player.click_at(player.context().viewport.rect().at(x, y)),
                Doing::Think => _ = player.think(),
                Doing::Resize(width, height) => player.send(Event::Resized(Viewport { width, height, dpi: 1.0 })),
                Doing::Wait(time) => {
                    // Time alone never moves for a person.
                    player.wait(time);
                    prop_assert!(player.log.len() == logged || !before.awaits_human());
                }
            }
            assert_consistent(&player.context().session);
            prop_assert_eq!(&player.stored().record, player.context().session.record());
            prop_assert!(!player.scene().shapes.is_empty());
        }
    }
}
