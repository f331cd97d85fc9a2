//! Seeded games between players who act at random.

use std::collections::BTreeMap;

use fastrand::Rng;

use super::world::World;
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Position, Shape};
use crate::session::online::tests::steps;
use crate::session::online::{Action, Link, Round, Series};
use crate::session::{BestOf, Name, Score};

/// How often each thing has happened. A mode counts the games that were played out in it.
type Tally = BTreeMap<&'static str, usize>;

fn any_series(rng: &mut Rng) -> Series {
    let size = rng.u8(3..=7);
    let mode = match rng.u8(..16) {
        0 => Mode::Gomoku,
        1 => Mode::GomokuExact,
        2 => Mode::Ultimate,
        3 | 4 => Mode::Custom(Shape::new(size, rng.u8(3..=size.min(5))).unwrap()),
        5..8 => Mode::Vanishing,
        8..11 => Mode::Misere,
        _ => Mode::Classic,
    };
    let starter = any_mark(rng);
    let given = rng.choice(Position::new(mode, starter).legal_moves()).filter(|_| rng.u8(..4) == 0);
    Series::new(Round::new(mode, starter, given.as_slice()), BestOf::new(rng.i64(-3..=5)))
}

fn any_mark(rng: &mut Rng) -> Mark {
    if rng.bool() { Mark::X } else { Mark::O }
}

fn any_move(world: &mut World, mark: Mark) -> Option<Action> {
    let moves = world.position(mark)?.legal_moves();
    world.rng.choice(moves).map(Action::Play)
}

fn number(link: &Link) -> usize {
    link.series().map_or(0, |it| it.number as usize)
}

/// One side does something, unless that is not allowed.
fn act(world: &mut World, mark: Mark, games: usize, tally: &mut Tally) {
    let (what, action) = match world.rng.u8(..100) {
        0 if world.rng.u8(..8) == 0 => ("resignations", Some(Action::Resign)),
        1..6 => ("requests", Some(Action::AskToTakeBack)),
        6..18 => ("take-backs", Some(Action::Grant)),
        18..26 => ("refusals", Some(Action::Decline)),
        26..30 if number(world.link(mark)) + 1 < games => {
            let mode = Mode::ALL[world.rng.usize(..Mode::ALL.len())];
            ("other modes", Some(Action::RematchIn(mode)))
        }
        30..40 if number(world.link(mark)) + 1 < games => ("offers", Some(Action::Rematch)),
        _ => ("moves", any_move(world, mark)),
    };
    if action.is_some_and(|it| world.act(mark, it)) {
        *tally.entry(what).or_default() += 1;
        // Resignations would otherwise seldom cross.
        if action == Some(Action::Resign) && world.rng.bool() {
            *tally.entry("crossed").or_default() +=
                usize::from(world.act(mark.other(), Action::Resign));
        }
    }
}

/// Pastes the line that the friend would copy now, if it looks like the next move.
fn paste(world: &mut World, mark: Mark, tally: &mut Tally) {
    let [ours, theirs] = [mark, mark.other()].map(|it| world.link(it).round().map(Round::moves));
    let is_same_game = number(world.link(mark)) == number(world.link(mark.other()));
    if let Some((ours, theirs)) = ours.zip(theirs).filter(|_| is_same_game)
        && let Some(&[mv]) = theirs.strip_prefix(&ours[..])
    {
        world.change(mark, |link| {
            *tally.entry("pastes").or_default() += usize::from(link.paste(mv))
        });
    }
}

fn suffer(world: &mut World, games: usize, tally: &mut Tally) {
    let mark = any_mark(&mut world.rng);
    match world.rng.u8(..100) {
        0 => world.restart(mark),
        1 => world.reconnect(mark),
        2 => {
            let name = Name::new(["", "Fox", "Owl", "狐"][world.rng.usize(..4)]).ok();
            world.change(mark, |link| link.rename(name));
        }
        3 => {
            let action = any_move(world, mark).filter(|_| world.rng.bool());
            world.intrude(mark, action.unwrap_or(Action::Resign));
        }
        4..8 => world.expire(),
        8..11 => paste(world, mark, tally),
        11..15 => world.poll_if_wanted(mark),
        15..35 => {
            let (is_passed_on, is_answered) = (world.rng.u8(..8) > 0, world.rng.u8(..8) > 0);
            world.publish(mark, is_passed_on, is_answered);
        }
        35..65 => world.deliver_badly(mark),
        _ => act(world, mark, games, tally),
    }
}

/// Both have every step and the same score, and unless the game is over one of them can go on.
fn assert_agreed(world: &World) {
    let [host, guest] = Mark::BOTH.map(|mark| world.link(mark));
    let [ours, theirs] = [host, guest].map(|link| link.series().unwrap());
    assert_eq!((ours.number, ours.match_before), (theirs.number, theirs.match_before));
    assert_eq!(ours.round, theirs.round);
    assert_eq!(Some(&steps(&ours.round)), world.ledger.last());
    assert!(Mark::BOTH.into_iter().all(|mark| host.name(mark) == guest.name(mark)));

    let outcomes = world.ended.iter().chain([&ours.round]).filter_map(Round::outcome);
    let score = outcomes.fold(Score::default(), |sum, it| sum.zip(Score::of(it), |a, b| a + b));
    assert_eq!([ours.score(), theirs.score()], [score; 2]);
    for link in [host, guest] {
        let has_nothing_to_wait_for = !ours.round.wants_rematch(link.mark);
        assert_eq!(link.is_finished(), ours.round.outcome().is_some() && has_nothing_to_wait_for);
    }
    let can_go_on = |link: &Link| link.awaits_move() || link.allows(Action::Decline);
    assert_eq!(can_go_on(host) || can_go_on(guest), ours.round.outcome().is_none());
}

/// Names the seed of a series that fails.
struct Seed(u64);

impl Drop for Seed {
    fn drop(&mut self) {
        if std::thread::panicking() {
            eprintln!("The seed was {}", self.0);
        }
    }
}

fn play_series(seed: &Seed, tally: &mut Tally) {
    let mut rng = Rng::with_seed(seed.0);
    let (series, games) = (any_series(&mut rng), rng.usize(1..=4));
    let mut world = World::new(rng, series);
    for _ in 0..1000 {
        (0..world.rng.usize(..200)).for_each(|_| suffer(&mut world, games, tally));
        world.expire();
        Mark::BOTH.into_iter().for_each(|mark| world.reconnect(mark));
        world.settle();
        assert_agreed(&world);
        if world.ledger.len() == games && world.link(Mark::X).is_finished() {
            *tally.entry("games").or_default() += games;
            let rounds = world.ended.iter().chain(world.link(Mark::X).round());
            for round in rounds.filter(|it| it.resigner().is_none()) {
                *tally.entry(round.mode.keyword()).or_default() += 1;
            }
            *tally.entry("messages").or_default() += world.published;
            return;
        }
    }
    panic!("the series never ends");
}

fn simulate(games: usize) {
    let (mut tally, mut seeds) = (Tally::from([("games", 0)]), 0..);
    while tally["games"] < games {
        play_series(&Seed(seeds.next().unwrap()), &mut tally);
    }
    println!("{tally:?}");
    for what in
        ["take-backs", "refusals", "resignations", "crossed", "offers", "other modes", "pastes"]
    {
        assert!(tally[what] > games / 100, "too few {what}");
    }
    assert!(Mode::ALL.iter().all(|mode| tally.contains_key(mode.keyword())));
}

#[test]
fn on_a_bad_network_the_sides_never_disagree_and_no_move_is_lost() {
    simulate(300);
}

#[test]
#[ignore = "it takes minutes"]
fn ten_thousand_games_on_a_bad_network() {
    simulate(10_000);
}

#[test]
fn a_game_takes_a_message_for_each_move_and_at_most_six_more() {
    for seed in (0..40).map(Seed) {
        let mut rng = Rng::with_seed(seed.0);
        let series = any_series(&mut rng);
        let mut world = World::new(rng, series);
        // A guest who comes before the host has published must knock, which is the dearest start.
        world.poll_if_wanted(Mark::O);
        world.publish(Mark::O, true, true);
        for game in 0..3 {
            let mut moves = 0;
            world.settle();
            while number(world.link(Mark::X)) < game || !world.link(Mark::X).is_finished() {
                let mark = any_mark(&mut world.rng);
                let action = match world.rng.u8(..30) {
                    _ if number(world.link(mark)) < game => Action::Rematch,
                    0 => Action::Resign,
                    _ => any_move(&mut world, mark).unwrap(),
                };
                moves += usize::from(world.act(mark, action) && matches!(action, Action::Play(_)));
                world.settle();
            }
            assert!((moves..=moves + 6).contains(&std::mem::take(&mut world.published)));
            assert_agreed(&world);
        }
    }
}
