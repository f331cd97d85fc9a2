//! Several windows on one folder.

use proptest::prelude::*;

use super::simulator::Simulator;
use super::*;
use crate::rules::tests::conformance::seeded;
use crate::session::tests::{Order, any_orders, kept, obey};
use crate::settings::Theme;

/// Two windows that have opened on a game with these moves.
fn two_on(moves: &str) -> (Simulator, [Window<Simulator>; 2]) {
    let disk = Simulator::default();
    let mut first = Window::open(disk.clone(), "", 0);
    play(&mut first.session, moves);
    first.save().unwrap();
    (disk.clone(), [first, Window::open(disk, "", 1)])
}

/// The points, the total of games, and each game's moves, as the next start finds them.
fn census(disk: &Simulator) -> (u32, u32, Vec<String>) {
    let mut window = Window::open(disk.clone(), "", 9);
    window.save().unwrap();
    let name = |game: Game| game.setup().mode.name_moves(game.moves());
    let mut games: Vec<_> = window.games().into_iter().map(name).collect();
    games.sort();
    (points(window.session.record()), window.session.totals().games, games)
}

#[test]
fn a_game_that_two_windows_go_on_with_becomes_two() {
    let (disk, mut windows) = two_on("5 1");
    for (window, mv) in windows.iter_mut().zip(["9", "3"]) {
        play(&mut window.session, mv);
        window.save().unwrap();
    }
    assert_eq!(census(&disk), (0, 0, vec!["5 1 3".into(), "5 1 9".into()]));
}

#[test]
fn a_result_that_both_opened_on_is_kept_and_counted_once() {
    let (disk, mut windows) = two_on(STARTER_WINS);
    for window in &mut windows {
        window.session.play_again();
        window.save().unwrap();
    }
    assert_eq!(census(&disk), (1, 1, vec![STARTER_WINS.into()]));
}

#[test]
fn an_undo_in_one_window_takes_no_point_from_a_game_that_the_other_has_kept() {
    let (disk, [mut first, mut second]) = two_on(STARTER_WINS);
    first.session.play_again();
    first.save().unwrap();
    second.session.undo();
    second.save().unwrap();
    assert_eq!(census(&disk), (1, 1, vec!["1 4 2 5".into(), STARTER_WINS.into()]));
}

#[test]
fn an_undo_after_a_restart_takes_back_only_its_own_game() {
    let (disk, [mut first, mut second]) = two_on("");
    first.win().win().save().unwrap();
    second.win().save().unwrap();
    let mut next = Window::open(disk, "", 2);
    next.session.undo();
    assert_eq!((points(next.session.record()), next.session.totals().games), (2, 2));
}

#[test]
fn each_windows_change_of_a_setting_stands_and_moves_no_board() {
    let (disk, [mut first, mut second]) = two_on("5");
    play(&mut first.session, "1");
    first.save().unwrap();
    let change = |window: &mut Window<_>, change: fn(&mut Settings)| {
        let mut state = window.keeper.state().clone();
        change(&mut state.settings);
        window.keeper.update(state);
        window.keeper.close().unwrap();
    };
    change(&mut first, |it| it.theme = Theme::Dark);
    change(&mut second, |it| it.sound = false);
    let Settings { theme, sound, .. } = Keeper::open(disk.clone(), "".as_ref()).state().settings;
    assert_eq!((theme, sound, census(&disk).2), (Theme::Dark, false, vec!["5 1".into()]));
}

#[test]
fn windows_that_save_at_the_same_moment_lose_nothing() {
    let folder = TempDir::new().unwrap();
    let windows = [0, 1, 2].map(|minute| Window::open(RealDisk, &folder, minute));
    thread::scope(|scope| {
        for mut window in windows {
            scope.spawn(move || {
                for _ in 0..5 {
                    window.win();
                    while window.save() == Err(Trouble::AnotherWindow) {}
                }
            });
        }
    });
    let mut next = Window::open(RealDisk, &folder, 9);
    assert_eq!((points(next.session.record()), next.past_games().len()), (15, 15));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_two_windows_do_every_point_and_game_of_both_is_kept(
        orders in [any_orders(), any_orders()],
        seed: u64,
    ) {
        let (disk, mut windows) = two_on("");
        let (mut orders, mut luck) = (orders.map(Vec::into_iter), fastrand::Rng::with_seed(seed));
        for _ in 0..60 {
            let which = luck.usize(..2);
            let Some(order) = orders[which].find(|it| !matches!(it, Order::ResetScores)) else { continue };
            obey(&mut windows[which].session, &order);
            if luck.bool() {
                windows[which].save().unwrap();
            }
        }
        windows.iter_mut().for_each(|window| window.save().unwrap());

        let mut next = Window::open(disk, "", 9);
        let found = next.games();
        let expected: Vec<_> = windows.iter().flat_map(|window| kept(&window.session)).collect();
        prop_assert!(expected.iter().all(|game| found.contains(game)));
        prop_assert!(found.iter().all(|game| expected.contains(game)));
        let sum = |part: fn(&Record) -> u32| windows.iter().map(|it| part(it.session.record())).sum::<u32>();
        for part in [points, |it: &Record| it.totals.games, |it: &Record| it.totals.won] {
            prop_assert_eq!(part(next.session.record()), sum(part));
        }
    }
}
