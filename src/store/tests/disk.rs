//! Folders that vanish, are locked or are linked. `tests/window/saving.rs` has kills and full disks.

use std::io::ErrorKind;
use std::sync::mpsc;

use super::*;

fn io_failure(path: impl AsRef<Path>, cause: ErrorKind) -> StoreEvent {
    StoreEvent::NotSaving(StoreError::Io { path: path.as_ref().into(), cause })
}

/// A data folder with a directory where its database should be, and that directory.
fn blocked_folder() -> (TempDir, std::path::PathBuf) {
    let folder = new_folder();
    let obstacle = folder.path().join(DATABASE);
    fs::create_dir(&obstacle).unwrap();
    (folder, obstacle)
}

#[test]
#[cfg_attr(windows, ignore = "Windows does not let an open database be deleted")]
fn a_folder_that_is_deleted_in_play_is_made_again_with_all_that_it_held() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    window.seat(Mark::X, "Fox").win();
    fs::remove_dir_all(&folder).unwrap();
    assert_eq!(window.win().heard, []);
    assert_eq!((saved_points(&folder), games(&folder).len()), (2, 2));
    assert_eq!(load(&folder).record.players.0.len(), 1);
}

#[test]
fn what_is_in_the_way_is_named_and_the_window_is_woken_when_a_retry_works() {
    let (folder, obstacle) = blocked_folder();
    let mut window = Window::open(&folder);
    assert_eq!(window.win().heard, [io_failure(&obstacle, NOT_A_FILE)]);
    let (waker, woken) = mpsc::channel();
    window.store.wake_with(move || _ = waker.send(()));
    window.wait();

    fs::remove_dir(obstacle).unwrap();
    woken.recv().unwrap();
    let events: Vec<_> = std::iter::from_fn(|| window.store.poll()).flatten().collect();
    assert!(events.contains(&StoreEvent::SavingAgain));
    assert_eq!(saved_points(&folder), 1);
}

#[test]
fn a_failed_save_is_tried_once_more_at_exit_and_a_loss_is_reported() {
    for is_mended in [true, false] {
        let (folder, obstacle) = blocked_folder();
        let mut window = Window::open(&folder);
        window.win().store.request(StoreRequest::Flush);
        assert_eq!(
            window.wait().heard.pop(),
            Some(StoreEvent::Flushed { would_lose_something: true })
        );
        if is_mended {
            fs::remove_dir(obstacle).unwrap();
            assert_eq!((window.store.close(), saved_points(&folder)), (None, 1));
        } else {
            assert!(window.store.close().is_some());
        }
    }
}

#[test]
fn a_save_that_fails_part_way_leaves_nothing_and_is_then_made_whole_once() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    window.play("1 4 2 5");
    // The game's row is written before its result's.
    let fail = "CREATE TRIGGER fail BEFORE INSERT ON results BEGIN SELECT RAISE(ABORT, 'no'); END";
    sql(&folder).execute_batch(fail).unwrap();
    assert!(matches!(window.play("3").heard[..], [StoreEvent::NotSaving(_)]));
    assert_eq!((move_lists(&folder), saved_points(&folder)), (vec!["1 4 2 5".into()], 0));

    sql(&folder).execute_batch("DROP TRIGGER fail").unwrap();
    window.refresh();
    assert_eq!((move_lists(&folder), saved_points(&folder)), (vec![STARTER_WINS.into()], 1));
}

#[test]
fn a_lock_that_is_never_let_go_is_reported_and_costs_nothing_once_it_is() {
    let folder = new_folder();
    let mut window = Window::open(&folder);
    let holder = sql(&folder);
    holder.execute_batch("BEGIN IMMEDIATE").unwrap();
    assert_eq!(window.play("5").heard, [StoreEvent::NotSaving(StoreError::Busy)]);
    drop(holder);
    assert_eq!(window.play("1").heard.last(), Some(&StoreEvent::SavingAgain));
    assert_eq!(move_lists(&folder), ["5 1"]);
}

#[test]
#[cfg(unix)]
fn a_fifo_is_named_and_never_waited_on() {
    for name in [DATABASE, BACKUP, "tictactoe.db-journal", "state.json", "games.jsonl"] {
        let folder = new_folder();
        let fifo = folder.path().join(name);
        assert!(std::process::Command::new("mkfifo").arg(&fifo).status().unwrap().success());
        assert_eq!(Window::open(&folder).win().heard, [io_failure(fifo, NOT_A_FILE)]);
    }
}

#[test]
#[cfg(unix)]
fn a_symbolic_link_stays_and_its_target_is_updated() {
    let (folder, elsewhere) = (new_folder(), new_folder());
    let link = folder.path().join(DATABASE);
    std::os::unix::fs::symlink(elsewhere.path().join("synced.db"), &link).unwrap();
    Window::open(&folder).win().win().delete(0);
    assert!(link.is_symlink() && saved_points(&folder) == 2);
    assert_eq!(Vec::from_iter(contents(&elsewhere).into_keys()), ["synced.db", "synced.db.bak"]);
}

#[test]
#[cfg(unix)]
fn the_games_of_someone_who_linked_the_old_save_file_stay_beside_its_target() {
    let (folder, elsewhere) = (new_folder(), folder_with(&[("synced.json", formats::VERSION_2)]));
    std::os::unix::fs::symlink(
        elsewhere.path().join("synced.json"),
        folder.path().join("state.json"),
    )
    .unwrap();
    assert_eq!(Window::open(&folder).session.totals().games, 3);
    assert_eq!(
        Vec::from_iter(contents(&elsewhere).into_keys()),
        ["synced.db", "synced.db.bak", "synced.json"]
    );
}
