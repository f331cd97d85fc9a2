//! Several windows on one folder, one after another or at once.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::i18n::language::Language;
use crate::learn::{Course, Exercise, Progress, Task};
use crate::rules::keyword::Keyword;
use crate::rules::tests::conformance::seeded;
use crate::rules::{Mode, Move};
use crate::session::tests::random::{Step, any_step, any_steps, assert_consistent, assert_recount};
use crate::session::tests::{EASY, SECOND_WINS, moves, setup};
use crate::session::{Ending, First, PlayerId, Record, Seat, SeatKind, Setup};
use crate::settings::{Numbers, TextSize, Theme, WindowSize};

/// Both show the game that the first has just won.
fn two_on_a_win(folder: &TempDir) -> [Window; 2] {
    let mut first = Window::open(folder);
    first.win();
    [first, Window::open(folder)]
}

#[test]
fn a_result_that_two_windows_show_is_counted_once() {
    let in_the_second: [&[Command]; _] = [
        &[Command::Seat(Mark::X, name("Fox"))],
        &[Command::Undo, Command::Redo],
        &[Command::PlayAgain],
    ];
    for commands in in_the_second {
        let folder = new_folder();
        let [mut first, mut second] = two_on_a_win(&folder);
        first.run(Command::PlayAgain);
        commands.iter().for_each(|command| _ = second.run(command.clone()));
        assert_eq!((saved_points(&folder), games(&folder).len()), (1, 1), "{commands:?}");
    }
}

#[test]
fn a_game_that_one_window_deletes_stays_deleted() {
    for command in [Command::PlayAgain, Command::Undo] {
        let folder = new_folder();
        let [mut first, mut second] = two_on_a_win(&folder);
        first.delete(0);
        assert_eq!(moves(&second.run(command).session), "");
        assert_eq!((games(&folder), saved_points(&folder)), (vec![], 1));
    }
}

#[test]
fn of_two_games_with_one_date_the_one_that_is_deleted_goes() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    window.win().run(Command::PlayAgain).play(SECOND_WINS).run(Command::PlayAgain);
    assert_eq!(games(&folder)[0].details.date, games(&folder)[1].details.date);
    window.delete(1);
    assert_eq!(move_lists(&folder), [SECOND_WINS]);
}

#[test]
fn a_loss_in_another_window_ends_a_streak() {
    let folder = new_folder();
    let against_easy = Setup { first: First::Always(Mark::X), ..setup(SeatKind::Human, EASY) };
    let [mut first, mut second] = [(); 2].map(|()| Window::open(&folder));
    first.run(Command::Start(against_easy, None)).play(STARTER_WINS);
    second.run(Command::Start(against_easy, None)).play(SECOND_WINS);
    first.win();
    assert_eq!((first.session.totals().best_streak, points(&first.session)), (1, (2, 1, 0)));
    assert_eq!(Window::open(&folder).session.totals(), first.session.totals());
}

#[test]
fn a_game_that_two_windows_go_on_with_becomes_two() {
    let folder = new_folder();
    let mut first = Window::open(&folder);
    first.play("5 1");
    Window::open(&folder).play("9");
    first.play("2 8");
    assert_eq!(move_lists(&folder), ["5 1 2 8", "5 1 9"]);
}

#[test]
fn an_undo_after_a_restart_takes_back_only_its_own_game() {
    let folder = new_folder();
    Window::open(&folder).win().win();
    Window::open(&folder).run(Command::Undo);
    assert_eq!((saved_points(&folder), move_lists(&folder)[0].as_str()), (1, "1 4 2 5"));
}

#[test]
fn two_windows_that_make_a_player_of_one_name_have_one_player() {
    let folder = new_folder();
    let mut windows = [(); 2].map(|()| Window::open(&folder));
    windows.iter_mut().for_each(|window| _ = window.seat(Mark::X, "Fox").win());
    assert_eq!((load(&folder).record.players.0.len(), saved_points(&folder)), (1, 2));
}

#[test]
fn a_window_that_is_out_of_date_does_not_take_a_named_player_for_its_guest() {
    for has_seen_a_game in [false, true] {
        let folder = new_folder();
        let mut first = Window::open(&folder);
        if has_seen_a_game {
            first.win().run(Command::PlayAgain);
        }
        let mut second = Window::open(&folder);
        let wins = first.win().seat(Mark::X, "Fox").session.totals().games;
        let Record { players, results, .. } = second.seat(Mark::X, "Cat").session.record();
        assert_eq!(results.totals(players.find(&name("Fox").unwrap()).unwrap()).games, wins);
    }
}

#[test]
fn each_windows_settings_and_learning_stand() {
    let (folder, player, usual) = (new_folder(), PlayerId(1), Settings::default());
    let done = |ids: &[&str]| Progress {
        done: ids.iter().map(|&it| it.into()).collect(),
        ..Progress::default()
    };
    let changes = [
        (Settings { theme: Theme::Dark, ..usual.clone() }, done(&["classic-win"])),
        (Settings { sound: false, ..usual.clone() }, done(&["classic-1"])),
    ];
    for (after, progress) in changes {
        let learnt = Edit::Progress { player, before: Box::default(), after: progress.into() };
        Database::open(Some(folder.path()))
            .save(vec![Edit::Settings { before: usual.clone(), after }, learnt])
            .unwrap();
    }
    let Saved { settings, progress, .. } = load(&folder);
    assert_eq!(settings, Settings { theme: Theme::Dark, sound: false, ..usual });
    assert_eq!(progress[&player], done(&["classic-1", "classic-win"]));
}

#[test]
fn progress_is_there_at_the_next_start() {
    let (folder, player) = (new_folder(), PlayerId(7));
    let mistakes = [Course::Classic, Course::Ultimate, Course::Gomoku]
        .map(|it| it.puzzles().next().unwrap().exercise().unwrap())
        .map(|it| Exercise::new(it.mode(), it.first(), it.moves(), it.task()).unwrap());
    let second_try = Exercise::new(Mode::Ultimate, Mark::O, &[Move::new(4, 4)], Task::Best);
    let second_try = [second_try.unwrap().instead_of(Move::new(3, 4)).unwrap()];
    let progress = Progress {
        done: ["ultimate-17".into()].into(),
        offered: [Course::Gomoku].into(),
        course: Some(Course::Ultimate),
        today: "2027-03-05".parse().ok().zip(Course::Gomoku.puzzles().last()),
        daily: "2027-03-04".parse().ok(),
        mistakes: mistakes.into_iter().chain(second_try).collect(),
        examined: [crate::session::Revision(5)].into(),
        reviews: [(5, vec![crate::coach::Theme::FourThree; 2]), (6, vec![])]
            .map(|(it, themes)| (crate::session::Revision(it), themes))
            .into(),
    };
    let edit = Edit::Progress { player, before: Box::default(), after: progress.clone().into() };
    Database::open(Some(folder.path())).save(vec![edit]).unwrap();
    assert_eq!(load(&folder).progress, [(player, progress)].into());
}

#[test]
fn an_ending_off_the_board_is_kept_and_counted() {
    let folder = new_folder();
    let mut game = Window::open(&folder).play("5").session.game().clone();
    game.details.forfeit = Some((Ending::Resigned, Mark::O));
    let change = Change::Game { replaces: game.revision, game: game.clone().into(), is_new: true };
    Database::open(Some(folder.path())).save(vec![Edit::Record(change)]).unwrap();
    assert_eq!((games(&folder), points(&Window::open(&folder).session)), (vec![game], (0, 1, 0)));
}

#[test]
fn a_game_that_is_too_old_to_be_in_memory_is_listed_and_can_be_continued() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    window.run(Command::Start(Setup { mode: Mode::Gomoku, ..Setup::default() }, None));
    for mv in Move::all(15).take(Record::RECENT + 5) {
        let events = [Command::PlayAgain, Command::Play(mv)].map(|it| window.session.apply(it));
        window.send(events.concat());
    }
    // It is asked for before those saves are done, and must see them.
    window.store.request(StoreRequest::ListGames(Record::RECENT + 4..Record::RECENT + 9));
    let Some(StoreEvent::Games(mut oldest)) = window.wait().heard.pop() else { panic!() };
    window.run(Command::Continue(oldest.remove(0).into())).play("h8");
    assert_eq!(
        (move_lists(&folder)[0].as_str(), games(&folder).len()),
        ("a15 h8", Record::RECENT + 5)
    );
}

#[test]
fn windows_that_save_at_the_same_moment_lose_nothing() {
    let folder = new_folder();
    let start = std::sync::Barrier::new(4);
    thread::scope(|scope| {
        for number in 0..4 {
            let (folder, start) = (&folder, &start);
            scope.spawn(move || {
                (0..number).for_each(|_| _ = ids());
                start.wait();
                let mut window = Window::open(folder);
                (0..5).for_each(|_| _ = window.win());
                assert_eq!(window.store.close(), None);
            });
        }
    });
    assert_eq!(
        (saved_points(&folder), games(&folder).iter().filter(|it| it.is_over()).count()),
        (20, 20)
    );
}

/// Which window acts, what it does, and whether it then waits to hear from its store.
fn any_evening() -> impl Strategy<Value = Vec<(usize, Step, bool)>> {
    proptest::collection::vec((0..2_usize, any_step(), proptest::bool::weighted(0.7)), 0..40)
}

/// A session that saves with no thread, so that each run goes the same way.
struct Writer(Session, Database);

impl Writer {
    fn open(folder: &TempDir) -> Self {
        Self(Window::open(folder).session, Database::open(Some(folder.path())))
    }

    /// Unless it `hears`, it goes on without knowing what the other has done. Returns what it saved.
    fn take(&mut self, step: &Step, hears: bool) -> Vec<Change> {
        let (Self(session, database), mut saved) = (self, Vec::new());
        let mut events = step.take(session);
        loop {
            saved.extend(changes(events.clone()));
            database.save(changes(events).map(Edit::Record).collect()).unwrap();
            assert_consistent(session);
            if !hears || !database.has_news() {
                return saved;
            }
            events = session.apply(Command::Reload(database.load().unwrap().record.into()));
        }
    }
}

/// Follows what has become of a player, in games that the database no longer has.
fn reseat(games: &mut Vec<Game>, from: PlayerId, into: PlayerId) {
    let seats = games.iter_mut().flat_map(|game| [&mut game.seats.x, &mut game.seats.o]);
    seats.filter(|seat| seat.player() == Some(from)).for_each(|seat| *seat = Seat::Player(into));
    games.retain(|game| game.players().max() != Some(PlayerId::NOBODY));
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn whatever_two_sessions_do_the_scores_are_a_recount_of_what_was_played(evening in any_evening()) {
        let folder = new_folder();
        let mut writers = [(); 2].map(|()| Writer::open(&folder));
        // A deleted game's result stays.
        let (mut deleted, mut finishes) = (Vec::<Game>::new(), 0);
        let mut finished = std::collections::BTreeSet::new();
        for (which, step, hears) in evening.iter().filter(|it| !it.1.drops_results()) {
            let (writer, before) = (&mut writers[*which], games(&folder));
            let had_names = load(&folder).record.players;
            let (changes, after) = (writer.take(step, *hears), games(&folder));
            let is_gone = |game: &Game| after.iter().all(|it| it.id != game.id);
            let gone: Vec<_> = before.into_iter().filter(|it| is_gone(it) && it.result().is_some()).collect();
            prop_assert!(gone.is_empty() || matches!(step, Step::Delete(_)), "{gone:?}");
            deleted.extend(gone);
            deleted.retain(is_gone);
            let Record { players, results, .. } = load(&folder).record;
            let is_guest = |player| players.name(player).is_none();
            for change in changes {
                match change {
                    Change::Game { game, is_new, .. } if game.result().is_some() => {
                        // Redo finishes a game again, and is no second finish.
                        finishes += usize::from(finished.insert(game.id.0) || is_new);
                        let is_it = |it: &Game| it.position() == game.position() && it.result().is_some();
                        prop_assert!(!is_new || after.iter().any(is_it), "{game:?} was not saved");
                    }
                    Change::Merge { from, into } if is_guest(from) => reseat(&mut deleted, from, into),
                    Change::DeleteIfUnused(it) if had_names.name(it).is_some() && is_guest(it) => {
                        reseat(&mut deleted, it, PlayerId::NOBODY);
                    }
                    _ => {}
                }
            }
            let played = [after, deleted.clone()].concat();
            prop_assert!(played.iter().filter_map(Game::result).count() <= finishes, "one counts twice");
            assert_recount(&results, &played);
            prop_assert!(!hears || writer.0.record().results == results);
        }
    }

    #[test]
    fn with_resets_and_deleted_players_too_a_window_agrees_with_the_database(evening in any_evening()) {
        let folder = new_folder();
        let mut writers = [(); 2].map(|()| Writer::open(&folder));
        for (which, step, hears) in &evening {
            writers[*which].take(step, *hears);
            let (record, saved) = (writers[*which].0.record(), load(&folder).record);
            prop_assert!(!hears || (&record.results, &record.players) == (&saved.results, &saved.players));
        }
    }
}

proptest! {
    #![proptest_config(seeded(30))]

    #[test]
    fn any_reachable_state_is_there_at_the_next_start(
        steps in any_steps(),
        (theme, numbers) in (select(Theme::ALL), select(Numbers::ALL)),
        (sound, reduced_motion, screen_reader) in any::<(bool, bool, bool)>(),
        (language, percent) in (0..=Language::all().count(), 100..=200_u8),
        (width, height) in (0.0..9_000.0_f32, 0.0..9_000.0_f32),
    ) {
        let folder = new_folder();
        let (language, text_size) = (Language::all().nth(language), TextSize::new(percent).unwrap());
        let size = WindowSize::nearest(width, height);
        let after = Settings { language, theme, text_size, sound, reduced_motion, numbers, stones: crate::settings::Stones::Always, move_numbers: sound, engine: reduced_motion, screen_reader, window: size, server: "http://127.0.0.1:9/ntfy".parse().unwrap() };
        let mut window = Window::open(&folder);
        window.store.request(StoreRequest::Save(vec![Edit::Settings { before: Settings::default(), after: after.clone() }]));
        for step in &steps {
            let events = step.take(&mut window.session);
            window.send(events);
            let (session, saved) = (&window.wait().session, load(&folder));
            prop_assert_eq!(&saved.settings, &after);
            let next = Session::new(saved.record, saved.bookmark, 0, ids());
            let state = |it: &Session| {
                let mut games = it.record().games.clone();
                games.sort_by_key(Game::is_over);
                let board = it.game().to_line(&it.names(it.game()));
                (games, it.record().results.clone(), board, it.way_back().cloned(), it.player())
            };
            prop_assert_eq!(state(&next), state(session));
        }
    }
}
