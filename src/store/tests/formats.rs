//! Folders that released versions saved. They must open, whole, in every later one.

use proptest::prelude::*;
use proptest::sample::Index;

use super::*;
use crate::engine::Level;
use crate::i18n::language::Language;
use crate::learn::{Course, Task};
use crate::rules::keyword::Keyword;
use crate::rules::tests::conformance::seeded;
use crate::rules::{Mode, Shape};
use crate::session::tests::moves;
use crate::session::tests::random::assert_consistent;
use crate::session::{Ending, Name, Seat, Totals};
use crate::settings::{Numbers, Theme, WindowSize};

const STATE: &str = "state.json";
const HISTORY: &str = "games.jsonl";
const VERSION_1: &str = include_str!("../../../tests/fixtures/state-v1.json");
pub const VERSION_2: &str = include_str!("../../../tests/fixtures/state-v2.json");
const HISTORY_2: &str = include_str!("../../../tests/fixtures/games-v2.jsonl");

/// Release 1 began this folder, and release 2's package played on in it.
pub fn release_2() -> TempDir {
    folder_with(&[
        (STATE, include_str!("../../../tests/fixtures/release-2/state.json")),
        (HISTORY, include_str!("../../../tests/fixtures/release-2/games.jsonl")),
    ])
}

/// Opens a folder that must be read whole, and checks that the old files have given way.
#[track_caller]
fn import(folder: &TempDir) -> (Session, Saved) {
    let unimported = load(folder);
    let Window { session, heard, .. } = Window::open(folder);
    assert_eq!(heard, []);
    assert_eq!(Vec::from_iter(contents(folder).into_keys()), [STATE, DATABASE, BACKUP]);
    assert_eq!(contents(folder)[STATE], b"{\"version\": 3}\n");
    assert_eq!(load(folder), unimported, "the console saw the same, ids included");
    (session, unimported)
}

fn lines(session: &Session, folder: &TempDir) -> Vec<String> {
    games(folder)
        .iter()
        .map(|game| game.to_line(&session.names(game)).replace("tictactoe ", ""))
        .collect()
}

/// The mode, and the wins, draws and losses, of each of the first player's scores.
fn scores(session: &Session) -> Vec<String> {
    let opponent = |seat: Seat| seat.kind().keyword();
    let scores = session.record().results.scores_of(session.player());
    scores
        .map(|(mode, seat, it)| {
            format!("{} {} {}{}{}", mode.keyword(), opponent(seat), it.wins.x, it.draws, it.wins.o)
        })
        .collect()
}

#[test]
fn a_version_1_folder_opens_whole() {
    let (session, Saved { settings, .. }) = import(&folder_with(&[(STATE, VERSION_1)]));
    assert_eq!(moves(&session), "53 35");
    assert_eq!(Mode::Ultimate.name_moves(session.game().undone()), "55 51");
    assert_eq!(
        Mode::Gomoku.name_moves(session.unfinished_in(Mode::Gomoku).unwrap().moves()),
        "h8 i9 h9"
    );
    let expected = "classic human 110, classic expert 001, misere human 001, vanishing human 001, \
                    gomoku easy 001, custom hard 001";
    assert_eq!(scores(&session).join(", "), expected);
    let window = WindowSize { width: 640, height: 720 };
    let (theme, numbers) = (Theme::Turbo, Numbers::Keypad);
    assert_eq!(
        settings,
        Settings {
            theme,
            sound: false,
            reduced_motion: true,
            numbers,
            window,
            ..Settings::default()
        }
    );
    assert_eq!(session.totals(), Totals { games: 7, ..Totals::default() });
}

/// Release 3's package played on in the folder of `release_2`.
#[test]
fn a_version_3_folder_opens_whole() {
    let folder =
        folder_with(&[(STATE, include_str!("../../../tests/fixtures/release-3/state.json"))]);
    let database = include_bytes!("../../../tests/fixtures/release-3/tictactoe.db");
    std::fs::write(folder.path().join(DATABASE), database).unwrap();
    let Window { session, heard, .. } = Window::open(&folder);
    assert_eq!((heard, moves(&session).as_str()), (vec![], "55 51"));
    let expected = [
        r#"ultimate, X "Fox", O "Owl", X first: 55 51"#,
        r#"ultimate, X "Zoë", O "小明", X first: 55 51"#,
        r#"gomoku exact, X "Zoë", O medium, X first: h8 i9 h9 h10"#,
        "classic, X human, O human, X first: 5 1 9",
        r#"gomoku renju, X "Fox", O "Owl", X first: h8 i9 j6"#,
        r#"classic, X "Zoë", O "Hare", X first: 1 4 2 5 3"#,
        r#"classic, X "Zoë", O 6, X first: 1 4 2 7 3"#,
        r#"classic, X "Zoë", O expert, X first: 1 5 2 3 4 7"#,
    ];
    assert_eq!(lines(&session, &folder), expected);
    let [.., renju, online, matched, _] = &games(&folder)[..] else { panic!() };
    assert_eq!(renju.ending(), Some(Ending::Resigned));
    assert_eq!(renju.setup().clock.unwrap().to_string(), "5+3");
    assert_eq!(renju.variations().to_text(Mode::Renju).trim(), "h8 i9 j6\nh8 i9 j7");
    assert!(online.link().unwrap().has_friend() && matched.setup().is_matched);

    let Saved { record, settings, progress, .. } = load(&folder);
    let zoe = record.players.find(&Name::new("Zoë").unwrap()).unwrap();
    let Totals { games, won, .. } = record.results.totals(zoe);
    assert_eq!((games, won, record.results.scores_of(zoe).count()), (5, 1, 5));
    assert!(record.results.rating(zoe, Mode::Classic).is_some());
    assert_eq!(Vec::from_iter(&progress[&zoe].done), ["classic-win", "ultimate-85"]);
    assert_eq!((settings.theme, settings.language), (Theme::Dark, Language::from_tag("de")));
}

#[test]
fn a_version_2_folder_opens_whole() {
    let folder = folder_with(&[(STATE, VERSION_2), (HISTORY, HISTORY_2), ("state.lock", "")]);
    let (session, Saved { settings, .. }) = import(&folder);
    let expected = [
        r#"gomoku exact, X "Fox", O "Сова", X first: h8 i9"#,
        r#"classic, X "Fox", O "Сова", X first:"#,
        "custom 7x7 line 4, X human, O human, X first: d4",
        r#"classic, X "Fox", O "Сова", O first: 1 4 2 5 3"#,
        r#"classic, X "Fox", O "Сова", X first: 1 4 2 5 3"#,
        "classic, X human, O hard, X first: 1 4 2 5 3",
    ];
    assert_eq!(lines(&session, &folder), expected);
    assert!(games(&folder).iter().all(|game| game.details.date.is_some()));
    let standing = games(&folder)[1].standing().unwrap();
    assert_eq!((standing.best_of.games(), standing.wins.x, standing.wins.o), (5, 1, 1));
    assert_eq!(scores(&session), ["classic human 101", "classic hard 100"]);
    let Totals { games, won, best_streak, run, .. } = session.totals();
    assert_eq!((games, won, best_streak, run.unwrap().level), (3, 1, 1, Level::HARD));
    assert_eq!(settings.theme, Theme::Dark);
}

#[test]
fn the_folder_of_release_2_opens_whole() {
    let folder = release_2();
    let (session, Saved { settings, progress, .. }) = import(&folder);
    assert_eq!(move_lists(&folder), ["55 51", "h8 i9 h9 h10", "5 1 9", "1 5 2 3 4 7"]);
    assert_eq!(scores(&session), ["classic human 100", "classic expert 001", "misere human 001"]);
    assert_eq!(
        (settings.language.map(Language::tag), settings.text_size.percent()),
        (Some("pt-BR"), 150)
    );
    assert_eq!(session.record().players.name(session.player()), name("Zoë").as_ref());
    let learnt = &progress[&session.player()];
    assert_eq!(Vec::from_iter(&learnt.done), ["classic-win", "ultimate-85"]);
    assert_eq!(
        (learnt.course, learnt.offered.len(), learnt.examined.len()),
        (Some(Course::Classic), 3, 1)
    );
    assert_eq!(
        (learnt.daily, learnt.mistakes[0].task()),
        ("2026-12-25".parse().ok(), Task::Save(3))
    );
}

#[test]
fn a_finished_game_on_the_old_board_can_still_be_undone() {
    let pairing = r#""mode": "classic", "x": "human", "o": "hard""#;
    let file = format!(
        r#"{{ "game": {{ {pairing}, "moves": "{STARTER_WINS}" }}, "scored": true,
              "scores": [{{ {pairing}, "x_wins": 1, "o_wins": 2, "draws": 3 }}] }}"#
    );
    let (mut session, _) = import(&folder_with(&[(STATE, file)]));
    let totals = |it: Totals| (it.games, it.won, it.best_streak, it.best_beaten);
    assert_eq!(
        (totals(session.totals()), points(&session)),
        ((6, 1, 1, Some(Level::HARD)), (1, 2, 3))
    );
    session.apply(Command::Undo);
    assert_eq!((totals(session.totals()), points(&session)), ((5, 0, 0, None), (0, 2, 3)));
}

#[test]
fn a_file_that_an_editor_has_saved_reads_like_a_clean_one() {
    let utf16 = |unit: fn(u16) -> [u8; 2]| {
        "\u{feff}".encode_utf16().chain(VERSION_2.encode_utf16()).flat_map(unit).collect()
    };
    let edits: [Vec<u8>; _] = [
        format!("\u{feff}{VERSION_2}").into(),
        utf16(u16::to_le_bytes),
        utf16(u16::to_be_bytes),
        VERSION_2.replace('\n', "\r\n").replace("  ", "\t").into(),
        VERSION_2.replace("gomoku", "Gomoku").replace("dark", "DARK").into(),
        VERSION_2.replace("\"serial\": 20,", "\"note\": [\"mine\"],").into(),
    ];
    for edited in edits {
        assert_eq!(
            import(&folder_with(&[(STATE, edited)])).1,
            load(&folder_with(&[(STATE, VERSION_2)]))
        );
    }
}

#[test]
fn a_board_takes_the_defaults_that_the_flags_do() {
    let mode = |fields| {
        let folder = folder_with(&[(STATE, format!(r#"{{ "game": {{ {fields} }} }}"#))]);
        import(&folder).0.game().setup().mode
    };
    let custom = |size, line| Mode::Custom(Shape::new(size, line).unwrap());
    assert_eq!(mode(r#""mode": "custom", "line": 6"#), custom(6, 6));
    assert_eq!(mode(r#""mode": "custom", "size": 3"#), custom(3, 3));
    assert_eq!(mode(r#""mode": "gomoku""#), Mode::Gomoku);
}

#[test]
fn one_bad_part_does_not_cost_the_others_and_the_file_is_kept() {
    let spoil = |from, to| {
        let text = VERSION_1.replacen(from, to, 1);
        let folder = folder_with(&[(STATE, &text)]);
        let window = Window::open(&folder);
        let kept = folder.path().join("state.kept-1.json");
        assert_eq!(fs::read_to_string(&kept).unwrap(), text);
        assert_eq!(window.heard, [StoreEvent::Notice(Notice::SetAside(kept))]);
        (moves(&window.session), scores(&window.session).len(), load(&folder).settings.theme)
    };
    assert_eq!(spoil("53 35", "53 11"), ("53".into(), 6, Theme::Turbo));
    assert_eq!(spoil("turbo", "plaid"), ("53 35".into(), 6, Theme::System));
    assert_eq!(spoil("misere", "chess"), ("53 35".into(), 5, Theme::Turbo));
    assert_eq!(spoil("\"draws\": 0", "\"draws\": -1"), ("53 35".into(), 5, Theme::Turbo));
}

#[test]
fn what_a_crash_of_release_2_left_opens_as_it_would_have_there() {
    let newer = VERSION_2.replace("\"serial\": 20", "\"serial\": 21").replace("h8 i9", "h8 i9 j10");
    let torn = format!("{HISTORY_2}{}", &HISTORY_2[..60]);
    let cases = [
        (VERSION_2, ("state.json.tmp", newer.as_str()), "h8 i9 j10"),
        (VERSION_2, ("state.json.tmp", &newer[..99]), "h8 i9"),
        (VERSION_2, ("state.json.bak", newer.as_str()), "h8 i9"),
        ("", ("state.json.bak", VERSION_2), "h8 i9"),
    ];
    for (state, copy, expected) in cases {
        let folder = folder_with(&[(STATE, state), copy, (HISTORY, &torn)]);
        assert_eq!((moves(&import(&folder).0).as_str(), games(&folder).len()), (expected, 6));
    }
}

#[test]
fn lines_of_the_history_that_are_no_games_cost_only_themselves() {
    let history = format!("my notes\n{HISTORY_2}{{\"moves\": \"5 1\"}}\n{{\"mode\": \"chess\"}}\n");
    let folder = folder_with(&[(HISTORY, &history)]);
    assert_eq!((Window::open(&folder).heard.len(), games(&folder).len()), (1, 4));
    assert_eq!(contents(&folder)["games.kept-1.jsonl"], history.as_bytes());
}

/// A kill inside the transaction leaves an empty database. One after it leaves any of the old files.
#[test]
fn an_import_that_was_cut_short_after_any_step_is_finished_by_the_next_start() {
    let (whole, old) = (release_2(), contents(&release_2()));
    let expected = import(&whole).1;
    for left in [&[][..], &[STATE], &[HISTORY], &[STATE, HISTORY]] {
        let folder = release_2();
        let times = [STATE, HISTORY]
            .map(|it| (it, fs::metadata(folder.path().join(it)).unwrap().modified().unwrap()));
        Window::open(&folder);
        [STATE, BACKUP].iter().for_each(|it| fs::remove_file(folder.path().join(it)).unwrap());
        for (name, time) in times.into_iter().filter(|it| left.contains(&it.0)) {
            fs::write(folder.path().join(name), &old[name]).unwrap();
            fs::File::options()
                .write(true)
                .open(folder.path().join(name))
                .unwrap()
                .set_modified(time)
                .unwrap();
        }
        assert_eq!(import(&folder).1, expected, "{left:?}");
    }
    let folder = release_2();
    fs::write(folder.path().join(DATABASE), "").unwrap();
    assert_eq!(import(&folder).1, expected);
}

#[test]
fn windows_that_start_on_an_old_folder_at_once_import_it_once() {
    for _ in 0..10 {
        let folder = folder_with(&[(STATE, VERSION_2), (HISTORY, &HISTORY_2.repeat(50))]);
        let start = std::sync::Barrier::new(3);
        thread::scope(|scope| {
            for _ in 0..3 {
                scope.spawn(|| {
                    start.wait();
                    let window = Window::open(&folder);
                    assert_eq!((window.session.totals().games, window.heard), (3, vec![]));
                });
            }
        });
        assert_eq!((games(&folder).len(), contents(&folder).len()), (153, 3));
    }
}

#[test]
fn a_file_that_an_older_release_writes_after_the_import_is_kept() {
    let folder = release_2();
    let before = import(&folder).1;
    fs::write(folder.path().join(STATE), VERSION_2).unwrap();
    assert_eq!(Window::open(&folder).heard.len(), 1);
    assert_eq!(
        (load(&folder), &contents(&folder)["state.kept-1.json"][..]),
        (before, VERSION_2.as_bytes())
    );
}

/// Whatever these bytes are, they are read whole or stay on the disk as they were.
fn is_kept(bytes: &[u8]) -> bool {
    let folder = folder_with(&[(STATE, bytes)]);
    let window = Window::open(&folder);
    assert_consistent(&window.session);
    let is_kept = contents(&folder).values().any(|it| it == bytes);
    assert_eq!(is_kept, !window.heard.is_empty());
    is_kept
}

#[test]
fn a_file_that_is_cut_zeroed_nested_without_end_or_huge_is_kept() {
    let bytes = VERSION_1.trim_end().as_bytes();
    for place in (1..bytes.len()).step_by(97) {
        let mut zeroed = bytes.to_vec();
        zeroed[place..(place + 64).min(bytes.len())].fill(0);
        assert!(is_kept(&bytes[..place]) && is_kept(&zeroed));
    }
    assert!(is_kept("[".repeat(1 << 20).as_bytes()));
    assert!(is_kept(format!("{VERSION_1}{}", " ".repeat(1 << 20)).as_bytes()));
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn after_random_damage_a_file_is_kept_unless_its_games_all_open(place: Index, byte in b' '..=b'}') {
        let mut bytes = VERSION_1.as_bytes().to_vec();
        *place.get_mut(&mut bytes) = byte;
        let state: serde_json::Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let written = ["game", "replaced"].iter().filter(|&it| state[it]["moves"].is_string()).count();
        prop_assert!(is_kept(&bytes) || games(&folder_with(&[(STATE, &bytes)])).len() >= written);
    }
}
