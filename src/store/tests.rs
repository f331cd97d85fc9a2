use std::fs;

use proptest::prelude::*;
use proptest::sample::{Index, select};
use tempfile::TempDir;

use super::folder::{DRAFT, STATE};
use super::*;
use crate::keyword::Keyword;
use crate::rules::tests::conformance::seeded;
use crate::rules::{Mark, Mode};
use crate::session::Session;
use crate::session::tests::{any_orders, assert_consistent, obey};
use crate::settings::{Numbers, Theme};

/// Saved by the game itself. It must open, whole, in every later version.
const VERSION_1: &str = include_str!("../../tests/fixtures/state-v1.json");

fn whole(bytes: impl AsRef<[u8]>) -> Saved {
    let reading = read::parse(bytes.as_ref());
    assert_eq!((reading.damage, reading.is_newer), (None, false));
    reading.saved
}

fn folder_with(bytes: impl AsRef<[u8]>) -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join(STATE), bytes).unwrap();
    folder
}

/// Opens a folder, saves over it and closes it. Returns what was loaded, and what went wrong.
fn visit(folder: &Path) -> (Saved, Vec<Trouble>) {
    let (mut store, saved) = Store::open(Some(folder));
    store.save(Saved::default());
    store.save(Saved::default());
    store.close();
    (saved, std::iter::from_fn(|| store.trouble()).collect())
}

/// Whatever these bytes are, they are loaded in full or stay on the disk as they were.
fn assert_never_lost(bytes: &[u8]) {
    let folder = folder_with(bytes);
    let (saved, troubles) = visit(folder.path());
    assert_consistent(&Session::new(saved.record.clone(), 0));
    match &troubles[..] {
        [] => assert_eq!(saved, whole(bytes)),
        [Trouble::Damaged { kept_as, .. }] => assert_eq!(fs::read(kept_as).unwrap(), bytes),
        [Trouble::NewerVersion] => assert_eq!(fs::read(folder.path().join(STATE)).unwrap(), bytes),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_version_1_file_opens_whole() {
    let Saved { record, settings, window } = whole(VERSION_1);
    assert_eq!(Mode::Ultimate.name_moves(record.game.moves()), "53 35");
    assert_eq!(Mode::Ultimate.name_moves(record.game.undone()), "55 51");
    assert_eq!(record.game.position().turn(), Mark::X);
    assert_eq!(record.game.position().only_board().map(|board| board.number()), Some(5));
    assert_eq!(Mode::Gomoku.name_moves(record.replaced.unwrap().moves()), "h8 i9 h9");
    let modes: Vec<_> = record.scores.iter().map(|(setup, _)| setup.mode.keyword()).collect();
    assert_eq!(
        modes,
        ["classic", "classic", "misere", "vanishing", "ultimate", "gomoku", "custom"]
    );
    assert_eq!(
        settings,
        Settings {
            theme: Theme::Turbo,
            sound: false,
            reduced_motion: true,
            numbers: Numbers::Keypad
        }
    );
    assert_eq!(window, WindowSize { width: 640, height: 720 });
}

#[test]
fn an_edited_file_still_loads() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}".encode_utf16().chain(VERSION_1.encode_utf16()).flat_map(unit).collect()
    };
    let edits: [Vec<u8>; 13] = [
        VERSION_1.replace("720", "720,").into(),
        format!("// mine\n{VERSION_1}").into(),
        format!("\u{feff}{VERSION_1}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        VERSION_1.replace('\n', "\r\n").replace("  ", "\t").into(),
        VERSION_1.to_uppercase().replace("TRUE", "true").replace("FALSE", "false").into(),
        VERSION_1.replace("\"version\": 1,", "\"note\": [\"mine\"],").into(),
        VERSION_1.replace("\"53 35\"", "[53, \"35\"]").into(),
        VERSION_1.replace("640", "\"640\"").replace("720", "720.0").into(),
        VERSION_1.replace("false", "\"Off\"").into(),
        VERSION_1.replace("misere", "Misère").into(),
        VERSION_1.replace("misere", "misère").chars().map(|c| c as u8).collect(),
    ];
    for edited in edits {
        assert_eq!(whole(edited), whole(VERSION_1));
    }
    assert_eq!(whole("{}"), Saved::default());
}

#[test]
fn one_bad_part_does_not_cost_the_others() {
    let good = whole(VERSION_1);
    let spoil = |from, to, field| {
        let reading = read::parse(VERSION_1.replacen(from, to, 1).as_bytes());
        assert_eq!(reading.damage, Some(Damage::Field(field)));
        reading.saved
    };
    let saved = spoil("53 35", "53 11", "moves");
    assert_eq!((saved.record.game.moves().len(), saved.record.game.undone().len()), (1, 0));
    assert_eq!((&saved.record.scores, saved.settings), (&good.record.scores, good.settings));

    let saved = spoil("turbo", "plaid", "theme");
    assert_eq!(
        (&saved.record, saved.settings),
        (&good.record, Settings { theme: Theme::Light, ..good.settings })
    );

    let saved = spoil("misere", "chess", "mode");
    assert_eq!((saved.record.scores.iter().count(), &saved.record.game), (6, &good.record.game));

    assert_eq!(spoil("\"draws\": 0", "\"draws\": -1", "draws"), good);
}

#[test]
fn a_file_cut_at_any_length_is_kept() {
    (0..VERSION_1.len()).for_each(|length| assert_never_lost(&VERSION_1.as_bytes()[..length]));
}

#[test]
fn endless_nesting_is_kept_and_overflows_nothing() {
    assert_never_lost("[".repeat(read::LARGEST).as_bytes());
}

#[test]
fn kept_files_are_never_overwritten() {
    let huge = format!("{VERSION_1}{}", " ".repeat(read::LARGEST));
    let folder = folder_with(&huge);
    let (_, troubles) = visit(folder.path());
    assert!(matches!(troubles[..], [Trouble::Damaged { damage: Damage::TooLarge, .. }]));
    fs::write(folder.path().join(STATE), "second").unwrap();
    visit(folder.path());
    let kept = |number| {
        fs::read_to_string(folder.path().join(format!("state.kept-{number}.json"))).unwrap()
    };
    assert_eq!((kept(1), kept(2)), (huge, "second".into()));
}

#[test]
fn a_newer_file_is_left_untouched() {
    let newer = VERSION_1.replace("\"version\": 1", "\"version\": 2");
    let folder = folder_with(&newer);
    assert_eq!(visit(folder.path()), (Saved::default(), vec![Trouble::NewerVersion]));
    assert_eq!(fs::read_to_string(folder.path().join(STATE)).unwrap(), newer);
}

#[test]
fn a_second_window_loads_but_does_not_save() {
    let folder = folder_with(VERSION_1);
    let first = Store::open(Some(folder.path()));
    assert_eq!(visit(folder.path()), (whole(VERSION_1), vec![Trouble::AnotherWindow]));
    drop(first);
    assert_eq!(visit(folder.path()), (whole(VERSION_1), vec![]));
}

#[test]
fn a_folder_that_cannot_be_made_is_reported_once() {
    let folder = folder_with("");
    let (saved, troubles) = visit(&folder.path().join(STATE).join("below"));
    assert!(saved == Saved::default() && matches!(troubles[..], [Trouble::CannotWrite(_)]));
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "needs /dev/full")]
fn a_full_disk_is_reported_and_spares_the_old_file() {
    let folder = folder_with(VERSION_1);
    let linked = std::process::Command::new("ln")
        .args(["-s", "/dev/full"])
        .arg(folder.path().join(DRAFT))
        .status();
    assert!(linked.unwrap().success());
    let (mut store, _) = Store::open(Some(folder.path()));
    store.save(Saved::default());
    store.close();
    assert_eq!(store.trouble(), Some(Trouble::CannotWrite(io::ErrorKind::StorageFull)));
    assert_eq!(fs::read_to_string(folder.path().join(STATE)).unwrap(), VERSION_1);
}

#[test]
fn closing_waits_for_the_last_save_and_leaves_no_draft() {
    let folder = TempDir::new().unwrap();
    let (mut store, _) = Store::open(Some(folder.path()));
    (0..100).for_each(|_| store.save(Saved::default()));
    store.save(whole(VERSION_1));
    drop(store);
    assert_eq!(read::load(&folder.path().join(STATE)).saved, whole(VERSION_1));
    assert!(!folder.path().join(DRAFT).exists());
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_reachable_state_round_trips(
        orders in any_orders(),
        (theme, numbers) in (select(Theme::ALL), select(Numbers::ALL)),
        (sound, reduced_motion) in any::<(bool, bool)>(),
        (width, height) in (0.0..9_000.0_f32, 0.0..9_000.0_f32),
    ) {
        let mut session = Session::new(Record::default(), 0);
        for order in &orders {
            obey(&mut session, order);
            let settings = Settings { theme, sound, reduced_motion, numbers };
            let saved = Saved { record: session.record().clone(), settings, window: WindowSize::nearest(width, height) };
            prop_assert_eq!(whole(write::to_json(&saved)), saved);
        }
    }

    #[test]
    fn random_damage_loses_nothing(hits in proptest::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), b'0'..=b'z']), 1..4)) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        hits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        assert_never_lost(&bytes);
    }
}
