//! Whatever else a player does leaves an online game whole, and its friend elsewhere.

use proptest::prelude::*;
use proptest::sample::select;

use super::*;
use crate::rules::keyword::Keyword;
use crate::rules::tests::conformance::seeded;
use crate::session::tests::random::{Step, any_step, assert_recount};

#[test]
fn no_game_at_this_keyboard_seats_the_friend() {
    let commands: [fn(&Session) -> Command; _] = [
        |_| leave(),
        |it| Practise(it.game().clone().into(), 2),
        |it| Delete(it.game().clone().into()),
        |it| Command::DeletePlayer(it.player()),
        |_| Command::Choose(Name::new("Bo").unwrap()),
    ];
    for (command, mark) in commands.iter().flat_map(|it| Mark::BOTH.map(|mark| (it, mark))) {
        let mut pair = Pair::after(STARTER_WINS);
        let session = pair.side(mark);
        let friend = session.game().seats[mark.other()].player().unwrap();
        for command in [command(session), PlayAgain] {
            assert!(session.ok(command));
            assert!(!session.game().is_online() && !session.game().has_player(friend));
        }
    }
}

#[test]
fn undo_after_a_new_game_brings_back_the_online_one() {
    let mut pair = Pair::after("1");
    pair.host.ok(PlayAgain);
    pair.run(Mark::O, Command::Play(cell("2")));
    assert!(pair.host.ok(Undo) && pair.host.game().awaits_human());
    assert_eq!(moves(&pair.host), "1 2");
}

#[test]
fn a_deleted_game_is_no_longer_heard() {
    let mut pair = Pair::after("1");
    pair.host.ok(Delete(pair.host.game().clone().into()));
    play(&mut pair.guest, "2");
    assert_eq!((pair.host.apply(hear(pair.guest.links())), pair.host.links().count()), (vec![], 0));
}

/// The next start may open on it, if another window heard of the rematch.
#[test]
fn a_game_whose_link_has_passed_on_is_still_no_local_game() {
    let mut pair = Pair::after(STARTER_WINS);
    let (record, lineup) = (pair.rematch().host.record().clone(), pair.host.lineup);
    let first = record.games.iter().find(|game| game.is_over()).unwrap().clone();
    let bookmark = Bookmark { board: Some(first.clone()), way_back: None, lineup };
    let mut session = Session::new(record, bookmark, 0, fastrand::Rng::with_seed(9));
    assert!(!session.can_undo() && !session.ok(Undo) && session.ok(PlayAgain));
    assert_ne!(session.game().seats.o, first.seats.o);
}

fn any_online_step() -> impl Strategy<Value = Option<Step>> {
    let answers = select(vec![Action::Grant, Action::Decline, Action::Resign, Action::Rematch]);
    prop_oneof![
        3 => any_step().prop_map(Some),
        4 => any::<prop::sample::Index>().prop_map(|pick| Some(Step::Play(pick, 1))),
        3 => answers.prop_map(|action| Some(Step::Just(act(action)))),
        2 => Just(None),
    ]
}

fn assert_whole(session: &Session) {
    for game in kept(session).iter().chain([session.game()]).filter(|game| game.is_online()) {
        assert!(game.seats.x != game.seats.o && game.undone().is_empty());
        match game.link().and_then(Link::round) {
            Some(round) => {
                assert_eq!((game.moves(), game.outcome()), (&round.moves()[..], round.outcome()))
            }
            None => assert!(game.is_over()),
        }
    }
    assert!(session.links().count() <= 1 && session.links().all(|link| link.problem.is_none()));
}

proptest! {
    #![proptest_config(seeded(150))]

    /// A step of `None` returns to the online game.
    #[test]
    fn random_commands_never_part_the_two_sides(
        steps in prop::collection::vec((select(Mark::ALL), any_online_step(), any::<bool>()), 0..80),
    ) {
        let mut pair = Pair::after("1");
        let has_link = |session: &Session| kept(session).iter().any(|game| game.link().is_some());
        let (mut has_dropped, mut has_deleted) = (false, false);
        for (mark, step, is_heard) in steps {
            let session = pair.side(mark);
            match step {
                Some(step) => {
                    has_deleted |= matches!(step, Step::Delete(_) | Step::DeletePlayer(_));
                    has_dropped |= has_deleted || step.drops_results();
                    step.take(session);
                }
                None if has_link(session) => _ = session.ok(Continue(linked(session).into())),
                None => {}
            }
            if is_heard {
                pair.talk();
            }
            for session in [&pair.host, &pair.guest] {
                assert_whole(session);
                prop_assert!(has_deleted || has_link(session));
                if !has_dropped {
                    assert_recount(&session.record().results, kept(session));
                }
            }
        }
        if has_link(&pair.host) && has_link(&pair.guest) {
            for session in [&mut pair.host, &mut pair.guest] {
                session.ok(Continue(linked(session).into()));
            }
            pair.talk();
            prop_assert_eq!(pair.host.game().position(), pair.guest.game().position());
            prop_assert_eq!(pair.host.score(), pair.guest.score());
        }
    }
}
