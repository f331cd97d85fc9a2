//! What a long history costs. It is here, and not under `benches`, because the store is private.
//!
//! `cargo test --release --lib store::tests::bench -- --ignored --nocapture`

use std::io::Write;
use std::time::{Duration, Instant};

use super::*;
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode};
use crate::session::{Filing, Name, Setup};

const ROUNDS: usize = 31;
/// More rows than a tall window shows.
const PAGE: usize = 30;

/// Random games of every mode in turn, between people with names. One in a hundred is deleted.
/// The shelf is full.
fn folder_of(count: usize) -> TempDir {
    let folder = TempDir::new().unwrap();
    let mut window = Window::open(RealDisk, &folder, 0);
    window.session.rename(Mark::X, Name::new("Fox").ok());
    window.session.rename(Mark::O, Name::new("Owl").ok());
    window.win().save().unwrap();
    let mut luck = fastrand::Rng::with_seed(1);
    let mut random_game = |mode| {
        window.session.start(Setup { mode, ..Setup::default() });
        while let Some(mv) = luck.choice(window.session.game().position().legal_moves()) {
            window.session.play(mv).unwrap();
        }
        window.session.game().clone()
    };
    let games: Vec<_> = Mode::ALL.iter().cycle().take(120).map(|&mode| random_game(mode)).collect();

    let mut window = Window::open(RealDisk, &folder, 0);
    for game in &games[..Record::SHELF_ROOM] {
        let mut unfinished = Game::new(game.setup(), game.starter());
        let moves = &game.moves()[..game.moves().len() / 2];
        unfinished.play_list(&game.setup().mode.name_moves(moves)).unwrap();
        window.session.replace(unfinished);
    }
    window.session.start(Setup::default());
    window.win().save().unwrap();

    let mut file = io::BufWriter::new(fs::File::create(folder.path().join(HISTORY)).unwrap());
    for (number, game) in games.iter().cycle().take(count + count / 99).enumerate() {
        let date = chrono::DateTime::from_timestamp(1_600_000_000 + 600 * number as i64, 0);
        let mut details = game.details().clone();
        details.date = date.unwrap().to_rfc3339().parse().ok();
        let game = game.clone().with_details(details);
        writeln!(file, "{}", write::history_line(&Filing::Keep(game.clone()))).unwrap();
        if number % 100 == 99 {
            writeln!(file, "{}", write::history_line(&Filing::Remove(game))).unwrap();
        }
    }
    file.into_inner().unwrap().sync_all().unwrap();
    folder
}

fn timed<T>(work: impl FnOnce() -> T) -> Duration {
    let started = Instant::now();
    std::hint::black_box(work());
    started.elapsed()
}

/// The time of each job in a window that has just opened.
fn round(folder: &Path, count: usize, minute: u8) -> [(&'static str, Duration); 5] {
    let start = timed(|| Keeper::open(RealDisk, folder));
    let mut window = Window::open(RealDisk, folder, minute);
    let mut page =
        |first| timed(|| assert!(window.keeper.past_games(first, PAGE).unwrap().0.len() == PAGE));
    let (first_page, last_page) = (page(0), page(count - PAGE));
    window.session.play_again();
    let filing = timed(|| window.save().unwrap());
    play(&mut window.session, STARTER_WINS);
    let save = timed(|| window.save().unwrap());
    [
        ("start", start),
        ("save a move", save),
        ("save and file a game", filing),
        ("first page", first_page),
        ("oldest page", last_page),
    ]
}

#[test]
#[ignore = "a benchmark"]
fn a_hundred_thousand_games_against_a_hundred() {
    let folders = [100, 100_000].map(|count| (folder_of(count), count));
    let rounds: Vec<_> = (1..=ROUNDS as u8)
        .map(|minute| {
            folders.each_ref().map(|(folder, count)| round(folder.path(), *count, minute))
        })
        .collect();
    let history = folders[1].0.path().join(HISTORY);
    println!(
        "{} MB of history; medians of {ROUNDS}",
        fs::metadata(history).unwrap().len() / 1_000_000
    );
    for (job, (name, _)) in rounds[0][0].into_iter().enumerate() {
        let [few, many] = [0, 1].map(|folder| {
            let mut times: Vec<_> = rounds.iter().map(|round| round[folder][job].1).collect();
            times.sort();
            times[ROUNDS / 2]
        });
        println!("{name:22}{few:>10.2?}{many:>10.2?}{:>8.2} ×", many.div_duration_f64(few));
    }
}
