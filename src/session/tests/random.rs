//! Random commands, and what must hold after any of them.

use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::Position;
use crate::rules::keyword::Keyword;
use crate::rules::tests::conformance::{any_mode, seeded};

/// A command, or the recipe for some that depend on the session.
#[derive(Clone, Debug)]
pub enum Step {
    Just(Command),
    /// Up to this many moves, by either seat.
    Play(Index, usize),
    Practise(usize),
    Continue(Index),
    Delete(Index),
    PasteKept(Index),
    Rename(Index, Name),
    DeletePlayer(Index),
}

pub fn any_step() -> impl Strategy<Value = Step> {
    // Few pairings and few names, so that they meet often.
    let mode = prop_oneof![3 => Just(Mode::Classic), 1 => any_mode()];
    let seat = || prop_oneof![3 => Just(SeatKind::Human), 1 => select(SeatKind::ALL)];
    let best_of = proptest::option::weighted(0.3, select(&BestOf::OFFERED[..]));
    let start = (mode, seat(), seat(), select(First::ALL), best_of).prop_map(
        |(mode, x, o, first, best_of)| Start(Setup { mode, first, ..setup(x, o) }, best_of),
    );
    let name =
        || select(&["Fox", "Owl", "Ann", "\"'); --"][..]).prop_map(|it| Name::new(it).unwrap());
    let seating = (select(Mark::ALL), proptest::option::weighted(0.8, name()));
    let just = |command| Just(Step::Just(command));
    prop_oneof![
        12 => (any::<Index>(), prop_oneof![1..4_usize, Just(225)]).prop_map(|(pick, most)| Step::Play(pick, most)),
        4 => just(Undo),
        3 => just(Redo),
        1 => just(Command::Resign),
        4 => just(PlayAgain),
        3 => start.prop_map(Step::Just),
        3 => seating.prop_map(|(mark, name)| Step::Just(Command::Seat(mark, name))),
        1 => name().prop_map(|name| Step::Just(Command::Choose(name))),
        1 => select(vec![ResetScore, Command::ResetScores]).prop_map(Step::Just),
        1 => (0..12_usize).prop_map(Step::Practise),
        2 => any::<Index>().prop_map(Step::Continue),
        1 => any::<Index>().prop_map(Step::Delete),
        1 => any::<Index>().prop_map(Step::PasteKept),
        1 => (any::<Index>(), name()).prop_map(|(pick, name)| Step::Rename(pick, name)),
        1 => any::<Index>().prop_map(Step::DeletePlayer),
    ]
}

pub fn any_steps() -> impl Strategy<Value = Vec<Step>> {
    proptest::collection::vec(any_step(), 0..30)
}

fn pick<T: Clone>(index: &Index, from: &[T]) -> Option<T> {
    (!from.is_empty()).then(|| index.get(from).clone())
}

impl Step {
    /// Whether it takes away results that were fairly won.
    pub fn drops_results(&self) -> bool {
        matches!(self, Self::Just(ResetScore | Command::ResetScores) | Self::DeletePlayer(_))
    }

    pub fn take(&self, session: &mut Session) -> Vec<SessionEvent> {
        let count = if let Self::Play(_, most) = *self { most } else { 1 };
        let commands = std::iter::from_fn(|| self.command(session).map(|it| session.apply(it)));
        commands.take(count).flatten().collect()
    }

    fn command(&self, session: &Session) -> Option<Command> {
        let players: Vec<_> = session.record().players.0.keys().copied().collect();
        Some(match self {
            Self::Just(command) => command.clone(),
            Self::Play(index, _) => {
                make_move(session, pick(index, &session.game().position().legal_moves())?)
            }
            Self::Practise(played) => Practise(session.game().clone().into(), *played),
            Self::Continue(index) => Continue(pick(index, kept(session))?.into()),
            Self::Delete(index) => Delete(pick(index, kept(session))?.into()),
            Self::PasteKept(index) => {
                let line = pick(index, kept(session)).map(|it| it.to_line(&session.names(&it)))?;
                Command::Paste(NamedGame::from_line(&line, session.game()).unwrap().into())
            }
            Self::Rename(index, name) => {
                Command::Rename(pick(index, &players)?, Some(name.clone()))
            }
            Self::DeletePlayer(index) => Command::DeletePlayer(pick(index, &players)?),
        })
    }
}

/// The board is what the moves say, the turn follows from it, and the game is not stuck.
pub fn assert_consistent(session: &Session) {
    let game = session.game();
    let mut position = Position::new(game.setup().mode, game.starter());
    game.moves().iter().for_each(|&mv| position.play(mv).unwrap());
    assert_eq!(&position, game.position());
    assert_eq!(position.turn(), game.mover(game.moves().len()));
    game.undone().iter().for_each(|&mv| position.play(mv).unwrap());
    let is_paused = !game.setup().has_human() && session.can_redo() || game.link().is_some();
    assert!(
        game.is_over() || game.awaits_human() || session.computer_to_move().is_some() || is_paused
    );
    assert!(game.seats.x != game.seats.o || !game.setup().has_human(), "{game:?}");
}

/// Counts these games from scratch, and compares every score and total with the count.
#[track_caller]
pub fn assert_recount(results: &Results, games: &[Game]) {
    let scored: Vec<_> = games.iter().filter_map(|game| Some((game, game.result()?))).collect();
    for player in games.iter().flat_map(Game::players).chain(results.players()) {
        let own = Seat::Player(player);
        let (mut scores, mut count, mut won) = (std::collections::BTreeMap::new(), 0, 0);
        for (game, outcome) in &scored {
            let Some(mark) = Mark::BOTH.into_iter().find(|&it| game.seats[it] == own) else {
                continue;
            };
            let opponent = game.seats[mark.other()];
            let score: &mut Score = scores.entry((game.setup().mode, opponent)).or_default();
            match outcome.winner() {
                Some(winner) if winner == mark => score.wins.x += 1,
                Some(_) => score.wins.o += 1,
                None => score.draws += 1,
            }
            count += 1;
            won += u32::from(opponent.player().is_none() && outcome.winner() == Some(mark));
        }
        let derived = results.scores_of(player).map(|(mode, seat, score)| ((mode, seat), score));
        assert_eq!(scores, derived.collect(), "{player:?}");
        assert_eq!((results.totals(player).games, results.totals(player).won), (count, won));
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn the_scores_and_totals_are_those_of_the_kept_games(steps in any_steps()) {
        let mut session = friends();
        for step in steps.iter().filter(|it| !it.drops_results() && !matches!(it, Step::Delete(_))) {
            step.take(&mut session);
            assert_consistent(&session);
            assert_recount(&session.record().results, kept(&session));
        }
    }

    #[test]
    fn only_a_move_or_a_delete_changes_a_kept_game(steps in any_steps()) {
        let history = |game: &Game| (game.id, game.setup(), game.starter(), game.all_moves().to_vec());
        let mut session = friends();
        for step in &steps {
            let before = kept(&session).to_vec();
            step.take(&mut session);
            assert_consistent(&session);
            let after: Vec<_> = kept(&session).iter().map(history).collect();
            // Some are kept only for their match, which a reset or a newcomer starts again.
            let is_lost = |game: &&Game| !after.contains(&history(game)) && (*game).clone().best_of(None).is_worth_keeping();
            let lost: Vec<_> = before.iter().filter(is_lost).collect();
            match step {
                Step::Play(..) | Step::Just(Command::Resign) | Step::PasteKept(_) => prop_assert!(lost.iter().all(|it| it.id == session.game().id)),
                Step::Delete(_) => prop_assert!(lost.len() <= 1),
                Step::DeletePlayer(_) => prop_assert!(lost.iter().all(|it| it.players().count() > 0)),
                _ => prop_assert_eq!(lost, Vec::<&Game>::new()),
            }
        }
    }

    #[test]
    fn undo_and_redo_round_trip_in_every_mode(mode in any_mode(), pick: Index) {
        let mut session = seeded_session(Setup { mode, ..Setup::default() }, 0);
        Step::Play(pick, 225).take(&mut session);
        let (finished, results) = (session.game().clone(), session.record().results.clone());
        while session.ok(Undo) {}
        prop_assert_eq!(session.game().position(), &Position::new(mode, Mark::X));
        while session.ok(Redo) {}
        prop_assert!(session.game().is_like(&finished) && session.game().id == finished.id);
        prop_assert_eq!(&session.record().results, &results);
    }
}
