//! A database that is damaged, missing, or from a newer release.

use super::*;

/// Two wins, and a backup that has both.
fn played_folder() -> TempDir {
    let folder = new_folder();
    Window::open(&folder).win().win();
    folder
}

fn set_aside(folder: &TempDir, name: &str) -> StoreEvent {
    StoreEvent::Notice(Notice::SetAside(folder.path().join(name)))
}

const RESTORED: StoreEvent = StoreEvent::Notice(Notice::Restored);

#[test]
fn a_damaged_database_is_kept_and_the_backup_takes_its_place() {
    let ruins: [fn(&mut Vec<u8>); _] = [
        |bytes| bytes.truncate(5000),
        |bytes| bytes.fill(0),
        |bytes| bytes[4096..].fill(0xff),
        |bytes| *bytes = b"not a database, though it is named as one".to_vec(),
    ];
    for ruin in ruins {
        let folder = played_folder();
        let mut bytes = fs::read(folder.path().join(DATABASE)).unwrap();
        ruin(&mut bytes);
        fs::write(folder.path().join(DATABASE), &bytes).unwrap();
        let mut window = Window::open(&folder);
        assert_eq!(window.heard, [set_aside(&folder, "tictactoe.kept-1.db"), RESTORED]);
        assert_eq!(window.session.totals().games, 2);
        window.win();
        assert_eq!((saved_points(&folder), &contents(&folder)["tictactoe.kept-1.db"]), (3, &bytes));
    }
}

#[test]
fn whichever_page_is_zeroed_no_game_is_lost() {
    let sound = contents(&played_folder());
    for page in 0..sound[DATABASE].len() / 4096 {
        let mut bytes = sound[DATABASE].clone();
        bytes[page * 4096..][..4096].fill(0);
        let folder = folder_with(&[(DATABASE, &bytes), (BACKUP, &sound[BACKUP])]);
        Window::open(&folder).win();
        assert_eq!((saved_points(&folder), games(&folder).len()), (3, 3), "page {page}");
    }
}

#[test]
fn a_database_that_is_emptied_or_missing_is_restored_with_a_notice() {
    for lose in [fs::remove_file, |file| fs::write(file, "")] {
        let folder = played_folder();
        lose(folder.path().join(DATABASE)).unwrap();
        let window = Window::open(&folder);
        assert_eq!((window.session.totals().games, window.heard), (2, vec![RESTORED]));
    }
}

#[test]
fn when_the_backup_is_damaged_too_both_are_kept_and_no_kept_file_is_overwritten() {
    let files = [(DATABASE, "one"), (BACKUP, "two"), ("tictactoe.kept-1.db", "three")];
    let folder = folder_with(&files.map(|(name, text)| (name, text.repeat(99))));
    let kept = ["tictactoe.kept-2.db", "tictactoe.db.kept-1.bak", "tictactoe.kept-1.db"];
    assert_eq!(Window::open(&folder).win().heard, [0, 1].map(|it| set_aside(&folder, kept[it])));
    assert_eq!(
        kept.map(|it| contents(&folder)[it].clone()),
        files.map(|it| it.1.repeat(99).into_bytes())
    );
    assert_eq!(saved_points(&folder), 1);
}

#[test]
fn an_older_database_that_is_put_back_is_believed() {
    let folder = played_folder();
    let older = fs::read(folder.path().join(DATABASE)).unwrap();
    Window::open(&folder).win();
    fs::write(folder.path().join(DATABASE), older).unwrap();
    let window = Window::open(&folder);
    assert_eq!((window.session.totals().games, window.heard), (2, vec![]));
}

#[test]
fn a_row_that_makes_no_sense_costs_only_itself() {
    let folder = played_folder();
    let spoil = "UPDATE games SET moves = '5 5' WHERE sequence = (SELECT min(sequence) FROM games);
        INSERT INTO learning VALUES (NULL, 1, 'mistake', 'chess|x|e4|win|1|e5'), (NULL, 1, 'done', 'classic-win');
        INSERT INTO settings VALUES ('theme', 'plaid'), ('sound', 'false');
        INSERT INTO result_kinds (id, entry, mode) VALUES (99, 'game', 'custom 99 99');
        INSERT INTO results (kind) VALUES (99), (100)";
    sql(&folder).execute_batch(spoil).unwrap();
    assert_eq!(Window::open(&folder).heard, [StoreEvent::Notice(Notice::BadRows)]);
    let Saved { record, settings, progress, .. } = load(&folder);
    assert_eq!((record.games.len(), saved_points(&folder)), (1, 2));
    assert_eq!((settings.sound, progress.values().next().unwrap().done.len()), (false, 1));
}

#[test]
fn games_are_listed_past_any_number_of_bad_rows() {
    let folder = played_folder();
    let spoil = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 1500)
        INSERT INTO games (id, revision, list, mode, x, o, first, starter, moves, undone, given, is_practice)
        SELECT i, i, 'finished', 'chess', 1, 2, 'x', 'x', 'e4', '', 0, 0 FROM n";
    sql(&folder).execute_batch(spoil).unwrap();
    assert_eq!(games(&folder).len(), 2);
}

#[test]
fn a_newer_format_is_left_untouched() {
    let newer_database = played_folder();
    sql(&newer_database).pragma_update(None, "user_version", 4).unwrap();
    for folder in [newer_database, folder_with(&[("state.json", r#"{"version": 4}"#)])] {
        let before = contents(&folder);
        let mut window = Window::open(&folder);
        assert_eq!(window.win().heard, [StoreEvent::NotSaving(StoreError::NewerVersion)]);
        assert_eq!(window.store.close(), Some(StoreError::NewerVersion));
        assert_eq!(contents(&folder), before);
    }
}

#[test]
fn a_database_that_a_newer_release_upgrades_in_play_is_written_no_more() {
    let folder = played_folder();
    let mut window = Window::open(&folder);
    sql(&folder).pragma_update(None, "user_version", 4).unwrap();
    let before = contents(&folder);
    assert_eq!(window.win().store.close(), Some(StoreError::NewerVersion));
    assert_eq!(contents(&folder), before);
}
