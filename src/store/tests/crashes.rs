//! A failure, a kill and a power cut at every step of every kind of save.

use super::simulator::{Fault, Simulator};
use super::*;
use crate::rules::Mode;
use crate::session::Setup;

const DAMAGED: &[u8] = b"{ \"version\": 2, \"gam";

/// A disk, and what is played after a window opens on it.
struct Case {
    name: &'static str,
    disk: Simulator,
    change: fn(&mut Window<Simulator>),
}

impl Case {
    fn save(&self, fault: Fault) -> (Simulator, Window<Simulator>, Result<(), Trouble>) {
        let disk = self.disk.copy();
        let mut window = Window::open(disk.clone(), "", 30);
        (self.change)(&mut window);
        disk.plan(fault);
        let saved = window.save();
        (disk, window, saved)
    }

    /// What loads before the save and after it, and how many steps it takes.
    fn rehearse(&self) -> (Loaded, Loaded, usize) {
        let (disk, _, saved) = self.save(Fault::None);
        assert_eq!(saved, Ok(()));
        let (old, new) = (load(&self.disk), load(&disk));
        assert_ne!(old, new);
        (old, new, disk.steps())
    }

    #[track_caller]
    fn assert_old_or_new(&self, disk: &Simulator, old: &Loaded, new: &Loaded, fault: Fault) {
        let (found, name) = (load(disk), self.name);
        let expected = if found.state == new.state { new } else { old };
        assert_eq!(found.state, expected.state, "{name}, {fault:?}");
        // A game that is moving from one file to the other may be in both.
        assert!(expected.games.iter().all(|it| found.games.contains(it)), "{name}, {fault:?}");
        assert!(found.games.iter().all(|it| old.games.contains(it) || new.games.contains(it)));
    }
}

#[derive(Debug, PartialEq)]
struct Loaded {
    /// Less the shelf, where a game waits while the history cannot take it.
    state: Saved,
    games: Vec<Game>,
}

fn load(disk: &Simulator) -> Loaded {
    let disk = disk.copy();
    disk.plan(Fault::None);
    let mut window = Window::open(disk, "", 59);
    let (mut state, games) = (window.keeper.state().clone(), window.games());
    state.record.shelf.clear();
    Loaded { state, games }
}

fn holds_damage(disk: &Simulator) -> bool {
    disk.contents().values().any(|bytes| bytes == DAMAGED)
}

fn played_on(disk: Simulator) -> Simulator {
    let mut window = Window::open(disk.clone(), "", 0);
    (0..3).for_each(|_| window.win().save().unwrap());
    disk
}

fn with(disk: Simulator, file: &str, bytes: &[u8]) -> Simulator {
    disk.put(file, bytes);
    disk
}

/// One unfinished game is in the history, for want of room.
fn overflowing() -> Simulator {
    let disk = Simulator::default();
    let mut window = Window::open(disk.clone(), "", 0);
    window.session.start(Setup { mode: Mode::Ultimate, ..Setup::default() });
    for mv in window.session.game().position().legal_moves().drain(..Record::SHELF_ROOM + 2) {
        window.session.play_again();
        window.session.play(mv).unwrap();
    }
    window.save().map(|()| disk).unwrap()
}

fn cases() -> Vec<Case> {
    let wins = |name, disk| Case { name, disk, change: |window| _ = window.win().win() };
    let usual = || played_on(Simulator::default());
    let only_a_draft = with(Simulator::default(), DRAFT, &usual().contents()[Path::new(STATE)]);
    vec![
        wins("the first save", Simulator::default()),
        wins("a later save", usual()),
        wins("a disk without links", played_on(Simulator::without_links())),
        wins("a torn history", with(usual(), HISTORY, b"{\"date\":\"20")),
        wins("a damaged file and its backup", with(usual(), STATE, DAMAGED)),
        wins("a damaged file and its draft", with(only_a_draft, STATE, DAMAGED)),
        Case {
            name: "a file of version 1",
            disk: with(Simulator::default(), STATE, VERSION_1.as_bytes()),
            change: |window| play(&mut window.session, "51"),
        },
        Case {
            name: "a game that leaves the history",
            disk: overflowing(),
            change: |window| {
                let game = window.past_games().remove(0);
                window.session.resume(game);
            },
        },
    ]
}

#[test]
fn a_failure_at_any_step_leaves_old_or_new_and_the_next_try_counts_each_point_once() {
    for case in cases() {
        let (old, new, steps) = case.rehearse();
        for fault in (0..steps).flat_map(|it| [Fault::At(it), Fault::LateAt(it), Fault::From(it)]) {
            let (disk, mut window, saved) = case.save(fault);
            // What is said to be saved must be so, whatever happens next.
            let old = if saved.is_ok() { &new } else { &old };
            case.assert_old_or_new(&disk, old, &new, fault);
            if saved.is_ok() {
                disk.after_power_cuts().iter().for_each(|it| assert_eq!(load(it), new));
            }
            disk.plan(Fault::None);
            assert_eq!(window.save(), Ok(()));
            for disk in disk.after_power_cuts() {
                assert_eq!(load(&disk), new, "{}, {fault:?}", case.name);
                assert_eq!(
                    holds_damage(&disk),
                    holds_damage(&case.disk),
                    "{}, {fault:?}",
                    case.name
                );
            }
        }
    }
}

#[test]
fn a_power_cut_at_any_step_leaves_old_or_new_and_the_next_start_goes_on_from_it() {
    let mut cuts = 0;
    for case in cases() {
        let (old, new, steps) = case.rehearse();
        for fault in (0..=steps).map(Fault::From) {
            for disk in case.save(fault).0.after_power_cuts() {
                case.assert_old_or_new(&disk, &old, &new, fault);
                let before = load(&disk);
                Window::open(disk.clone(), "", 40).save().unwrap();
                assert_eq!(load(&disk), before, "{}, {fault:?}", case.name);
                cuts += 1;
            }
        }
    }
    println!("{cuts} disks");
    assert!(cuts > 100, "only {cuts} disks were tried");
}

#[test]
fn a_power_cut_while_recovering_from_a_kill_loses_nothing_more() {
    let first = cases().swap_remove(1);
    let (oldest, _, steps) = first.rehearse();
    for kill in (0..steps).map(Fault::From) {
        let disk = first.save(kill).0;
        disk.plan(Fault::None);
        let second = Case { name: "after a kill", disk, change: |window| _ = window.win() };
        let (old, new, steps) = second.rehearse();
        for cut in (0..=steps).map(Fault::From) {
            for disk in second.save(cut).0.after_power_cuts() {
                let found = load(&disk);
                let expected = [&oldest, &old, &new].into_iter().find(|it| it.state == found.state);
                let expected = expected.unwrap_or_else(|| panic!("{kill:?}, then {cut:?}"));
                assert!(expected.games.iter().all(|game| found.games.contains(game)));
            }
        }
    }
}

/// A window with its thread, on a disk that has just filled up, and with a win to save.
fn failing_store() -> (Simulator, Store, Receiver<()>) {
    let disk = Simulator::default();
    let mut window = Window::open(disk.clone(), "", 0);
    let record = window.win().session.record().clone();
    disk.plan(Fault::From(0));
    let (mut store, saved) = Store::with(Some(window.keeper));
    let (wake, woken) = mpsc::channel();
    store.wake_with(move || _ = wake.send(()));
    store.save(Saved { record, ..saved });
    assert!(matches!(settled(&mut store)[..], [News::NotSaving(_)]));
    woken.try_iter().for_each(drop);
    (disk, store, woken)
}

#[test]
fn the_window_is_woken_when_a_retry_works_and_is_told_of_the_next_failure() {
    let (disk, mut store, woken) = failing_store();
    disk.plan(Fault::None);
    woken.recv_timeout(std::time::Duration::from_secs(60)).unwrap();
    assert_eq!(settled(&mut store), [News::SavingAgain]);
    assert_eq!(points(&load(&disk).state.record), 1);

    disk.plan(Fault::From(0));
    store.save(Saved::default());
    store.save(Saved::default());
    assert!(matches!(settled(&mut store)[..], [News::NotSaving(_)]));
}

#[test]
fn a_failed_save_is_tried_once_more_at_exit() {
    let (disk, store, _) = failing_store();
    disk.plan(Fault::None);
    drop(store);
    assert_eq!(points(&load(&disk).state.record), 1);
}

#[test]
fn a_file_that_is_held_for_a_moment_is_waited_for() {
    let attempts = |codes: &[i32], failures| {
        let mut made = 0;
        let result = disk::retry_on(codes, || {
            made += 1;
            if made > failures { Ok(()) } else { Err(io::Error::from_raw_os_error(32)) }
        });
        (result.is_ok(), made)
    };
    assert_eq!(attempts(&[5, 32], 3), (true, 4));
    assert_eq!(attempts(&[5], 3), (false, 1));
    assert_eq!(attempts(&[5, 32], 99), (false, 10));
}
