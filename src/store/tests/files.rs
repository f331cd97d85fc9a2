//! Real folders, and the odd things that turn up in them.

use super::*;
use crate::i18n::{Words, saving};

/// Opens a folder, changes a setting and closes it. Returns what was loaded, and what was said.
fn visit(folder: &Path) -> (Saved, Vec<News>) {
    let (mut store, saved) = Store::open(Some(folder));
    let settings = Settings { sound: !saved.settings.sound, ..saved.settings };
    store.save(Saved { settings, ..saved.clone() });
    store.close();
    (saved, std::iter::from_fn(|| store.news()).collect())
}

/// The sentence that stays in the window.
#[track_caller]
fn why_not_saving(folder: &Path) -> String {
    match &visit(folder).1[..] {
        [News::NotSaving(why)] => saving::not_saving(Words::english(), why),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_file_ruined_by_a_power_cut_gives_way_to_a_whole_copy_with_a_notice() {
    for ruin in [&b""[..], &VERSION_1.as_bytes()[..700], &[0; 1500]] {
        for copy in [DRAFT, "state.json.bak"] {
            let folder = folder_with(ruin);
            fs::write(folder.path().join(copy), VERSION_1).unwrap();
            let (saved, news) = visit(folder.path());
            assert_eq!((&saved, &news[0]), (&whole(VERSION_1), &News::Notice(Trouble::Restored)));
            assert_eq!(fs::read(folder.path().join("state.kept-1.json")).unwrap(), ruin);
            let (again, news) = visit(folder.path());
            assert_eq!((again.record, news), (saved.record, vec![]));
        }
    }
}

#[test]
fn after_a_clean_exit_the_backup_has_the_last_win_too() {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open(RealDisk, &folder, 0);
    window.win().save().and_then(|()| window.keeper.close()).unwrap();
    assert!(!folder.path().join(DRAFT).exists());
    fs::write(folder.path().join(STATE), "").unwrap();
    assert_eq!(points(&visit(folder.path()).0.record), 1);
}

#[test]
fn an_older_file_that_is_put_back_is_believed() {
    let folder = TempDir::new().unwrap();
    visit(folder.path());
    fs::write(folder.path().join(STATE), VERSION_1).unwrap();
    assert_eq!(visit(folder.path()), (whole(VERSION_1), vec![]));
}

#[test]
fn kept_files_are_never_overwritten() {
    let huge = format!("{VERSION_1}{}", " ".repeat(folder::LARGEST));
    let folder = folder_with(&huge);
    let (_, news) = visit(folder.path());
    assert!(matches!(news[..], [News::Notice(Trouble::Damaged { damage: Damage::TooLarge, .. })]));
    fs::write(folder.path().join(STATE), "second").unwrap();
    visit(folder.path());
    let kept = |number| {
        fs::read_to_string(folder.path().join(format!("state.kept-{number}.json"))).unwrap()
    };
    assert_eq!((kept(1), kept(2)), (huge, "second".into()));
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = VERSION_1.replace("\"version\": 1", &format!("\"version\": {}", VERSION + 1));
    let folder = folder_with(&newer);
    let news = vec![News::NotSaving(Trouble::NewerVersion)];
    assert_eq!(visit(folder.path()), (Saved::default(), news));
    assert_eq!(fs::read_to_string(folder.path().join(STATE)).unwrap(), newer);
}

#[test]
fn a_folder_that_is_deleted_in_play_is_made_again_with_all_that_the_window_knows() {
    let folder = folder_with(VERSION_1);
    let mut window = Window::open(RealDisk, &folder, 0);
    window.session.start(Default::default());
    window.win().win().save().unwrap();
    fs::remove_dir_all(&folder).unwrap();
    window.win().save().unwrap();
    let mut next = Window::open(RealDisk, &folder, 1);
    assert_eq!(points(next.session.record()), points(&whole(VERSION_1).record) + 3);
    assert_eq!(next.past_games().len(), 3);
}

#[test]
fn whatever_is_in_the_way_is_named() {
    let folder = folder_with("");
    assert!(why_not_saving(&folder.path().join(STATE).join("below")).contains("below"));
    for name in [STATE, DRAFT, LOCK, "state.json.bak"] {
        let folder = folder_with("{}");
        fs::remove_file(folder.path().join(name)).ok();
        fs::create_dir(folder.path().join(name)).unwrap();
        assert!(why_not_saving(folder.path()).contains(name));
    }
}

#[test]
fn a_lock_that_is_never_let_go_is_reported() {
    let folder = TempDir::new().unwrap();
    let held = RealDisk.lock(&folder.path().join(LOCK)).unwrap();
    let mut window = Window::open(RealDisk, &folder, 0);
    assert_eq!(window.win().save(), Err(Trouble::AnotherWindow));
    drop(held);
    assert_eq!(window.save(), Ok(()));
}

#[test]
fn without_a_home_it_says_so_and_answers_all_the_same() {
    let (mut store, saved) = Store::with::<RealDisk>(None);
    store.save(saved);
    store.look_up(0..9);
    let news = [News::NotSaving(Trouble::NoHome), News::Games(PastGames::default())];
    assert_eq!(settled(&mut store), news);
}

#[cfg(unix)]
#[test]
fn a_fifo_is_named_and_never_waited_on() {
    for name in [STATE, DRAFT, LOCK] {
        let folder = TempDir::new().unwrap();
        let made = std::process::Command::new("mkfifo").arg(folder.path().join(name)).status();
        assert!(made.unwrap().success());
        let mut window = Window::open(RealDisk, &folder, 0);
        let said = saving::not_saving(Words::english(), &window.win().save().unwrap_err());
        assert!(said.contains(&format!("{name} is not an ordinary file")), "{said}");
    }
}

#[cfg(unix)]
#[test]
fn a_symbolic_link_stays_and_its_target_is_updated() {
    let (folder, elsewhere) = (TempDir::new().unwrap(), TempDir::new().unwrap());
    let (link, target) = (folder.path().join(STATE), elsewhere.path().join("mine.json"));
    std::os::unix::fs::symlink(&target, &link).unwrap();
    for wins in 1..=2 {
        Window::open(RealDisk, &folder, wins).win().save().unwrap();
        assert_eq!(fs::read_link(&link).unwrap(), target);
        assert_eq!(points(&whole(fs::read(&target).unwrap()).record), u32::from(wins));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_reported_and_spares_the_old_file() {
    let folder = folder_with(VERSION_1);
    std::os::unix::fs::symlink("/dev/full", folder.path().join(DRAFT)).unwrap();
    let mut window = Window::open(RealDisk, &folder, 0);
    window.session.reset_scores();
    let said = saving::not_saving(Words::english(), &window.save().unwrap_err());
    assert_eq!(said, "Playing without saving: the disk is full.");
    assert_eq!(fs::read_to_string(folder.path().join(STATE)).unwrap(), VERSION_1);
}
