//! What is read from a save file, whoever wrote it.

use proptest::prelude::*;
use proptest::sample::{Index, select};
use serde_json::Value;

use super::simulator::Simulator;
use super::*;
use crate::engine::Level;
use crate::i18n::language::Language;
use crate::rules::keyword::Keyword;
use crate::rules::tests::conformance::seeded;
use crate::rules::{Mark, Mode, Shape};
use crate::session::Totals;
use crate::session::tests::{any_orders, assert_consistent, kept, obey};
use crate::settings::{Numbers, TextSize, Theme};

/// Whatever these bytes are, they are loaded in full or stay on the disk as they were.
fn assert_never_lost(bytes: &[u8]) {
    let disk = Simulator::default();
    disk.put(STATE, bytes);
    let mut window = Window::open(disk.clone(), "", 0);
    let loaded = window.keeper.state().clone();
    assert_consistent(&window.session);
    window.session.start(Default::default());
    match (window.win().save(), &window.keeper.notices[..]) {
        (Ok(()), []) => assert_eq!(loaded, whole(bytes)),
        (Ok(()), [Trouble::Damaged { kept_as, .. }]) => assert_eq!(disk.contents()[kept_as], bytes),
        (Err(Trouble::NewerVersion), []) => assert_eq!(disk.contents()[Path::new(STATE)], bytes),
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_version_1_file_opens_whole() {
    let Saved { record, settings, window, .. } = whole(VERSION_1);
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
            numbers: Numbers::Keypad,
            ..Settings::default()
        }
    );
    let Totals { games, won, best_beaten, .. } = record.totals;
    assert_eq!((games, won, best_beaten), (7, 0, None));
    assert_eq!(window, WindowSize { width: 640, height: 720 });
}

#[test]
fn a_version_2_file_opens_whole() {
    let Saved { record, settings, .. } = whole(VERSION_2);
    assert_eq!((record.game.setup().mode, record.game.moves().len()), (Mode::GomokuExact, 2));
    assert!(record.games().all(|game| game.date().is_some()));
    let waiting = record.replaced.unwrap();
    let standing = waiting.standing().unwrap();
    assert_eq!((standing.best_of.games(), standing.wins.x, standing.wins.o), (5, 1, 1));
    assert_eq!(waiting.name(Mark::O).unwrap().as_str(), "Сова");
    assert_eq!(record.people.player.unwrap().as_str(), "Fox");
    assert_eq!(record.shelf[0].setup().mode, Mode::Custom(Shape::new(7, 4).unwrap()));
    let Totals { games, won, best_streak, run, .. } = record.totals;
    assert_eq!((games, won, best_streak, run.unwrap().level), (3, 1, 1, Level::Hard));
    assert_eq!(settings.theme, Theme::Dark);
}

/// Whether all that `old` says is still said by `new`, which may say more.
fn is_kept(old: &Value, new: &Value) -> bool {
    match (old, new) {
        (Value::Object(old), _) => old.iter().all(|(key, it)| is_kept(it, &new[key])),
        (Value::Array(old), Value::Array(new)) => {
            old.len() == new.len() && old.iter().zip(new).all(|(old, new)| is_kept(old, new))
        }
        _ => old == new,
    }
}

/// Release 1 began this folder, and release 2's package played on in it.
#[test]
fn the_folder_of_release_2_opens_whole() {
    const SAVE: &str = include_str!("../../../tests/fixtures/release-2/state.json");
    let folder = folder_with(SAVE);
    let history = include_str!("../../../tests/fixtures/release-2/games.jsonl");
    fs::write(folder.path().join(HISTORY), history).unwrap();
    let mut window = Window::open(RealDisk, &folder, 0);
    let games = window.games();
    let moves = games.iter().map(|game| game.setup().mode.name_moves(game.moves()));
    assert_eq!(Vec::from_iter(moves), ["55 51", "h8 i9 h9 h10", "5 1 9", "1 5 2 3 4 7"]);

    let saved = whole(SAVE);
    assert_eq!(saved.settings.language.map(Language::tag), Some("pt-BR"));
    let [mut old, new]: [Value; 2] =
        [SAVE, &write::state(&saved, 41)].map(|it| serde_json::from_str(it).unwrap());
    old["version"] = VERSION.into();
    assert!(is_kept(&old, &new), "{new:#}");
}

#[test]
fn the_totals_of_a_version_1_file_come_from_its_scores_and_follow_undo() {
    let pairing = r#""mode": "classic", "x": "human", "o": "hard""#;
    let file = format!(
        r#"{{ "game": {{ {pairing}, "moves": "{STARTER_WINS}" }}, "scored": true,
              "scores": [{{ {pairing}, "x_wins": 1, "o_wins": 2, "draws": 3 }}] }}"#
    );
    let mut session = Session::new(whole(file).record, 0);
    let totals = |it: Totals| (it.games, it.won, it.best_streak, it.best_beaten);
    assert_eq!(totals(session.totals()), (6, 1, 1, Some(Level::Hard)));
    session.undo();
    assert_eq!(totals(session.totals()), (5, 0, 0, None));
}

#[test]
fn an_edited_file_still_loads() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}".encode_utf16().chain(VERSION_1.encode_utf16()).flat_map(unit).collect()
    };
    let edits: [Vec<u8>; _] = [
        VERSION_1.replace("720", "720,").into(),
        format!("// mine\n{VERSION_1}").into(),
        format!("\u{feff}{VERSION_1}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        VERSION_1.replace('\n', "\r\n").replace("  ", "\t").into(),
        VERSION_1.to_uppercase().into(),
        VERSION_1.replace("false", "False").replace("true", "True").into(),
        VERSION_1.replace("false", "no").replace(['\n', ' '], " ").into(),
        VERSION_1.replace('"', "'").into(),
        VERSION_1.replace("\"turbo\"", "“turbo”").into(),
        VERSION_1.replace("\"turbo\"", "turbo\"").into(),
        VERSION_1.replace("\"\"", "None").replace('"', "").into(),
        VERSION_1.replace(",\n", "\n").into(),
        VERSION_1.replace("640,", "640 /* was\n 520 */, # wider").into(),
        VERSION_1.replace("\"undone\": \"\"", "\"undone\": ").into(),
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
        let reading = read::state(VERSION_1.replacen(from, to, 1).as_bytes()).unwrap();
        assert_eq!(reading.bad_field, Some(field));
        reading.saved
    };
    let saved = spoil("53 35", "53 11", "moves");
    assert_eq!((saved.record.game.moves().len(), saved.record.game.undone().len()), (1, 0));
    assert_eq!((&saved.record.scores, saved.settings), (&good.record.scores, good.settings));

    let saved = spoil("turbo", "plaid", "theme");
    assert_eq!(
        (&saved.record, saved.settings),
        (&good.record, Settings { theme: Theme::System, ..good.settings })
    );

    let saved = spoil("misere", "chess", "mode");
    assert_eq!((saved.record.scores.iter().count(), &saved.record.game), (6, &good.record.game));

    let saved = spoil("\"sound\": false", "\"sound\": Flase", "sound");
    assert_eq!(
        saved,
        Saved { settings: Settings { sound: true, ..good.settings }, ..good.clone() }
    );

    assert_eq!(spoil("\"turbo\"", "\"turbo", "theme").record, good.record);
    assert_eq!(spoil("\"draws\": 0", "\"draws\": -1", "draws"), good);
}

#[test]
fn a_version_1_file_keeps_the_theme_that_was_its_default() {
    assert_eq!(whole(VERSION_1.replace("turbo", "light")).settings.theme, Theme::Light);
}

#[test]
fn a_setting_is_read_as_a_person_would_write_it_or_is_named() {
    let read = |name, value| {
        let file = format!(r#"{{ "settings": {{ "{name}": {value} }} }}"#);
        let reading = read::state(file.as_bytes()).unwrap();
        (reading.saved.settings, reading.bad_field)
    };
    let usual = Settings::default();
    let speaking = |tag| Settings { language: Language::all().find(|it| it.tag() == tag), ..usual };
    let sized = |percent| Settings { text_size: TextSize::new(percent).unwrap(), ..usual };
    let understood = [
        ("language", "null", usual),
        ("language", r#""System""#, usual),
        ("language", "DE", speaking("de")),
        ("language", r#""pt_PT.UTF-8""#, speaking("pt-BR")),
        ("text_size", r#""110""#, sized(110)),
        ("text_size", "200.0", sized(200)),
        ("screen_reader", "On", Settings { screen_reader: true, ..usual }),
        ("theme", r#""SYSTEM""#, Settings { theme: Theme::System, ..usual }),
    ];
    for (name, value, settings) in understood {
        assert_eq!(read(name, value), (settings, None), "{name}: {value}");
    }
    let refused: [(_, &[_]); _] = [
        ("language", &["tlh", "Deutsch", "7"]),
        ("text_size", &["99", "201", "356", "-150", "1.5", "large"]),
        ("screen_reader", &["2", "auto"]),
    ];
    for (name, values) in refused {
        for value in values {
            assert_eq!(read(name, value), (usual, Some(name)), "{name}: {value}");
        }
    }
}

#[test]
fn a_board_takes_the_defaults_that_the_flags_do() {
    let mode = |fields| whole(format!(r#"{{ "game": {{ {fields} }} }}"#)).record.game.setup().mode;
    let custom = |size, line| Mode::Custom(Shape::new(size, line).unwrap());
    assert_eq!(mode(r#""mode": "custom", "line": 6"#), custom(6, 6));
    assert_eq!(mode(r#""mode": "custom", "size": 3"#), custom(3, 3));
    assert_eq!(mode(r#""mode": "gomoku""#), Mode::Gomoku);
    assert_eq!(mode(r#""mode": "gomoku", "rule": "exact""#), Mode::GomokuExact);
}

#[test]
fn a_file_that_is_cut_or_zeroed_anywhere_is_never_taken_for_whole() {
    let bytes = VERSION_1.trim_end().as_bytes();
    for place in 0..bytes.len() {
        assert!(read::state(&bytes[..place]).is_err());
        assert_never_lost(&bytes[..place]);
        let mut zeroed = bytes.to_vec();
        zeroed[place..(place + 64).min(bytes.len())].fill(0);
        assert!(read::state(&zeroed).is_err());
    }
}

#[test]
fn endless_nesting_is_kept_and_overflows_nothing() {
    assert_never_lost("[".repeat(folder::LARGEST).as_bytes());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_reachable_state_is_there_at_the_next_start(
        orders in any_orders(),
        (theme, numbers) in (select(Theme::ALL), select(Numbers::ALL)),
        (sound, reduced_motion, screen_reader) in any::<(bool, bool, bool)>(),
        (language, percent) in (0..=Language::COUNT, 100..=200_u8),
        (width, height) in (0.0..9_000.0_f32, 0.0..9_000.0_f32),
    ) {
        let disk = Simulator::default();
        let Window { mut keeper, mut session } = Window::open(disk.clone(), "", 0);
        let (language, text_size) = (Language::all().nth(language), TextSize::new(percent).unwrap());
        let settings = Settings { language, theme, text_size, sound, reduced_motion, numbers, screen_reader };
        for order in &orders {
            obey(&mut session, order);
            let mut saved = Saved { record: session.record().clone(), settings, window: WindowSize::nearest(width, height), ..Saved::default() };
            keeper.update(saved.clone());
            keeper.save().unwrap();

            saved.record.filings.clear();
            let mut next = Window::open(disk.clone(), "", 1);
            prop_assert_eq!(next.keeper.state(), &saved);
            let (found, kept) = (next.games(), kept(&session));
            prop_assert!(found.len() == kept.len() && kept.iter().all(|game| found.contains(game)));
        }
    }

    #[test]
    fn random_damage_loses_nothing(hits in proptest::collection::vec((any::<Index>(), prop_oneof![any::<u8>(), b' '..=b'}']), 1..4)) {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        hits.into_iter().for_each(|(place, byte)| *place.get_mut(&mut bytes) = byte);
        assert_never_lost(&bytes);
    }
}
