//! The summary that a review opens on, and trying the mistakes in turn.

use super::review::ULTIMATE_LOST;
use super::*;
use crate::rules::{Mark, Move};
use crate::ui::board::view::Guide;
use crate::ui::page::role::Role;
use crate::ui::screen::Screen;

/// X misses a five on moves 9 and 11, and O never blocks.
pub const MISSED_WINS: &str = "--mode gomoku --moves h8,g8,i8,a1,j8,a4,k8,a7,o15,a10,o11,a13,l8";

impl Player {
    fn has(&self, id: &'static str) -> bool {
        self.app.page().node(id.into()).is_some()
    }

    fn counts(&self) -> Vec<usize> {
        let count = |role| if let Role::Count { count, .. } = role { Some(count) } else { None };
        self.app.page().nodes.into_iter().filter_map(|node| count(node.role)).collect()
    }

    /// The number and the better moves of each of the learner's mistakes.
    fn mistakes(&self) -> Vec<(usize, Vec<Move>)> {
        let game = self.context().game();
        let mistakes = self.context().commentary(game).unwrap().mistakes(game.setup().lone_human());
        mistakes.map(|it| (it.number, it.better())).collect()
    }

    /// Whether a lettered board or its words point at a move as the one to play.
    fn gives_away(&self, mv: Move, mover: Mark) -> bool {
        let page = self.app.page();
        let points = |guide: &Guide| match *guide {
            Guide::Better { .. } | Guide::Rating(..) => true,
            Guide::Dot(at, mark) | Guide::Step { mv: at, mark, number: 1, .. } => {
                (at, mark) == (mv, mover)
            }
            _ => false,
        };
        page.board.iter().flat_map(|it| &it.guides).any(points)
            || self.reads().contains(&self.context().game().setup().mode.name_move(mv))
    }
}

#[test]
fn a_review_opens_on_how_the_game_went() {
    let mut player = Player::with(ULTIMATE_LOST);
    player.keys("r").sees("You lost to Medium").sees("0%");
    assert!(
        !player.has("turned") && player.app.page().node("try".into()).unwrap().action.is_none()
    );
    let (counts, mistakes) = (player.think().counts(), player.mistakes());
    assert_eq!((counts.iter().sum::<usize>(), counts[1] + counts[2]), (15, mistakes.len()));
    assert_eq!(player.app.pace(), Pace::Resting);

    let commentary = player.context().commentary(player.context().game()).unwrap();
    let turn = commentary.turning_point().unwrap().number;
    player.sees(&format!("Move {turn}.")).press("turned", 0).sees(&format!("Move {turn} of 30"));
    player.keys("Esc").press("every-move", 0).sees("Move 1 of 30");
    player.keys("Esc End").sees("Move 30 of 30").keys("r").press("slice", 7).sees("Move 7 of 30");
    player.keys("Esc PageDown").sees(&format!("Move {} of 30", mistakes[0].0));
    player.keys("Esc ctrl+c").sees("copied").press("close-summary", 0).sees("Play again");
}

#[test]
fn the_summary_suits_whoever_played() {
    let summary = |flags: &str| {
        let mut player = Player::with(flags);
        player.keys("r").think();
        player
    };
    let mut friends = summary(&format!("{MISSED_WINS} --x-name Fox --o-name Owl"));
    friends.sees("Fox won").sees("Owl").sees("Try the");
    assert_eq!(
        friends.counts().chunks(3).map(|it| it.iter().sum()).collect::<Vec<usize>>(),
        [7, 5],
        "a move that was made with the game lost is not counted"
    );

    summary(&format!("{MISSED_WINS} --x easy --o easy")).sees("X won");
    summary(&format!("{MISSED_WINS} --o easy")).sees("You beat Easy").sees("Try your");

    let open_four = "--mode gomoku --x-name Fox --moves h8,a1,i8,a4,j8,a7,k8,g8,l8";
    summary(open_four).sees("Fox's best moment").press("best", 0).sees("of 9").sees("Fox's move");

    let mut unfinished = summary("--mode gomoku --moves h8");
    unfinished.sees("The game so far").sees("No move stands out as a mistake");
    assert!(!["best", "turned", "others", "try"].into_iter().any(|id| unfinished.has(id)));
    unfinished.keys("Enter").sees("Move 1 of 1");
}

#[test]
fn the_mistakes_are_tried_in_turn_and_each_asks_before_it_shows() {
    let mut player = Player::with(&format!("{MISSED_WINS} --o easy"));
    let mistakes = player.keys("r").think().mistakes();
    assert!(mistakes.len() >= 2, "{mistakes:?}");
    assert!(!mistakes.iter().any(|(_, better)| player.gives_away(better[0], Mark::X)));
    player.press("try", 0);
    for (number, better) in &mistakes {
        player.sees("Find a better move for X").sees(&format!("Move {number} of 13"));
        assert!(!player.gives_away(better[0], Mark::X), "{}", player.reads());
        assert!(player.press("show", 0).sees("A better move for X").gives_away(better[0], Mark::X));
        player.keys("Enter");
    }
    player.sees("You beat Easy").keys("Enter").press("next", 0);
    player.sees(&format!("Move {} of 13", mistakes[1].0));
    let answer = player.context().game().setup().mode.name_move(mistakes[1].1[0]);
    player.wait(500).click_cells(&answer).think().sees("You found it!");
}

#[test]
fn enter_goes_on_from_a_mistake_that_a_closer_look_has_cleared() {
    let mut player = Player::with(&format!("{MISSED_WINS} --o easy"));
    let (next, _) = player.keys("r").think().mistakes()[0];
    let game = player.context().game().clone();
    let cleared = player.context().commentary(&game).unwrap().get(1).unwrap().clone();
    player.app.push(Screen::Retry(game.into(), cleared.into(), vec![1, next]));
    player.keys("Enter").sees("Find a better move for X").sees(&format!("Move {next} of 13"));
}

#[test]
fn no_move_of_a_review_answers_a_mistake_before_it_is_tried_or_asked_for() {
    let mut player = Player::with(&format!("{MISSED_WINS} --o easy"));
    let mistakes = player.keys("r").think().mistakes();
    for (number, better) in &mistakes {
        player.press("slice", number - 1);
        assert!(!player.gives_away(better[0], Mark::X), "the move before {number}");
        assert!(!player.keys("Right").gives_away(better[0], Mark::X), "move {number}");
        player.keys("Esc");
    }
    let [(first, asked), (second, tried), ..] = &mistakes[..] else { panic!("{mistakes:?}") };
    assert!(player.press("slice", *first).wait(500).click("Show me").gives_away(asked[0], Mark::X));
    player.press("slice", *second).press("retry", 0).wait(500).click_cells("b15").think();
    assert!(!player.sees("Not that one").gives_away(tried[0], Mark::X));
    assert!(player.keys("Esc").gives_away(tried[0], Mark::X));
}

#[test]
fn the_move_under_review_is_always_drawn_as_its_mark() {
    for flags in [ULTIMATE_LOST, &format!("{MISSED_WINS} --x easy"), "--x easy --moves 1,4,5,9,6"] {
        let mut player = Player::with(flags);
        let game = player.keys("r").think().keys("Home").context().game().clone();
        for (played, &mv) in game.moves().iter().enumerate() {
            let mark = game.mover(played);
            if player.context().is_question(&game, played + 1) {
                player.keys("h");
            }
            let board = player.app.page().board.unwrap();
            let is_placed = board.marks.iter().any(|it| it.area.contains(mv) && it.mark == mark);
            let is_ghost = board.guides.contains(&Guide::Ghost(mv, mark));
            assert!(is_placed || is_ghost && game.setup().is_human(mark), "{flags}: {played}");
            player.keys("Right");
        }
    }
}
