//! Playing the computer, and hints.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::tests::conformance::seeded;
use crate::session::tests::random::assert_consistent;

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
        let result = job.run(&Limits::new(Limits::USUAL)).unwrap();
        player.send(Event::SearchDone(job, result));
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
    player.think().wait(400).sees("The computer won this one");
    assert_eq!(
        (&player.log[..], player.sounds()),
        (&["O 3", "O wins"].map(String::from)[..], vec![Cue::Loss])
    );
}

#[test]
fn a_hint_marks_its_cell_and_names_it_as_shown() {
    let mut player = Player::with("--moves 1,5,2");
    player.click("Hint").think().sees("Hint: Cell 3 blocks Player 1's line");
    assert!(
        player
            .primitives_in("3")
            .iter()
            .any(|primitive| matches!(primitive, Primitive::Outline { .. }))
    );
    player.keys("s").click("7 8 9 on top").keys("Esc").sees("Hint: Cell 9 blocks");
    player.keys("s").click("Hidden").keys("Esc").sees("Hint: The top right cell blocks");
    assert!(!player.keys("3").reads().contains("Hint:"));
    assert_eq!(
        Player::with("--moves 1,5,2").keys("h").think().keys("Enter Enter").moves(),
        "1 5 2 3"
    );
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
    const KEYS: &str = "1 2 3 4 5 6 7 8 9 Up Down Left Right Enter Enter Space Tab shift+Tab Esc u shift+u n h r m s y F1 g p e e v Delete ctrl+r ctrl+p / PageUp End ctrl+c";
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
        flags in select(&["", "--o auto", "--x expert --mode vanishing", "--x hard --o easy", "--mode renju", "--mode ultimate --o medium", "--mode custom --size 4 --line 3"][..]),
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
            prop_assert!(!player.scene().primitives.is_empty());
        }
        let mut record = player.context().session.record().clone();
        record.games.sort_by_key(|game| game.is_over());
        prop_assert_eq!(player.stored().record, record);
    }
}
