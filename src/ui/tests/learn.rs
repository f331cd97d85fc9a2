//! Lessons, puzzles and mistakes, as a player meets them.

use super::*;
use crate::coach::Theme;
use crate::learn::{Course, Item, Lesson, Progress};
use crate::rules::Move;
use crate::ui::board::view::Guide;

const DAY: &str = "2027-03-04T10:00:00+01:00";

impl Player {
    fn stored_progress(&self) -> Progress {
        self.stored().progress.remove(&self.context().session.player()).unwrap_or_default()
    }

    /// Presses keys, and lets the computer think and answer after each.
    fn study(&mut self, keys: &str) -> &mut Self {
        keys.split_whitespace().for_each(|key| _ = self.keys(key).settle());
        self
    }

    fn settle(&mut self) -> &mut Self {
        self.think();
        while self.app.pace() != Pace::Resting {
            self.wait(1000).think();
        }
        self
    }

    fn pick(&mut self, mv: Move) -> &mut Self {
        self.click_at(self.grid().cell(mv).centre()).settle()
    }

    pub fn use_control(&mut self, id: &'static str, index: usize) -> &mut Self {
        let rect = self.app.page().node((id, index).into()).expect(id).rect;
        self.wait(1000).click_at(rect.centre()).settle()
    }

    /// Asks for both hints and plays the cell that they show, until the exercise is solved.
    pub fn follow_hints(&mut self) -> &mut Self {
        while self.app.page().default.is_none() {
            self.use_control("hint", 0).use_control("hint", 0).wait(1000);
            let guides = self.app.page().board.unwrap().guides;
            let hinted = |it| if let Guide::Hint(mv) = it { Some(mv) } else { None };
            self.pick(guides.into_iter().find_map(hinted).unwrap());
        }
        self
    }

    fn marks(&self) -> usize {
        self.app.page().board.unwrap().marks.len()
    }
}

/// Has just lost a game by leaving a line open, and has opened the Learn tab.
fn loser() -> Player {
    let mut player = Player::new();
    player.send(Event::Clock(DAY.parse().unwrap()));
    player.study("1 4 2 5 9 8 7 6 l");
    player
}

/// For the tests of text and colour.
pub fn screens() -> Vec<Player> {
    let flags_and_keys = [
        ("", "l"),
        ("", "l Tab Tab Tab Tab Enter"),
        ("", "l Tab Tab Tab Tab Tab Enter"),
        ("", "l Enter h h"),
        ("", "l Enter 3 Enter 8 Enter 3 Enter 5"),
        ("--mode ultimate", "l Enter 3 Enter 1 Enter 2"),
        ("--mode ultimate", "l Enter"),
        ("--mode gomoku", "l Enter h"),
        ("--mode vanishing", "l Enter 3"),
    ];
    let mut screens = Vec::from(flags_and_keys.map(|(flags, keys)| {
        let mut player = Player::with(flags);
        player.study(keys);
        player
    }));
    screens.push(loser());
    screens.last_mut().unwrap().use_control("mistakes", 0).study("6");
    screens
}

#[test]
fn every_lesson_can_be_finished_by_the_mouse_and_its_hints() {
    for course in Course::ALL {
        let mut player = Player::new();
        player.keys("l").use_control("course", course as usize).use_control("continue", 0);
        for lesson in course.lessons() {
            player.sees(&format!("lesson {} of", lesson.number));
            (1..lesson.steps()).for_each(|_| _ = player.follow_hints().use_control("next", 0));
            assert!(!player.stored_progress().has_done(Item::Lesson(lesson)));
            player.follow_hints().sees("Lesson done!").use_control("next", 0);
            assert!(player.stored_progress().has_done(Item::Lesson(lesson)));
        }
        player.sees("puzzle 1 of").follow_hints().sees("Solved!");
    }
}

#[test]
fn a_game_that_was_set_up_ready_made_has_its_mistakes_too() {
    let mut player = Player::with("--o easy --moves 1,4,2,5,9,8,7,6");
    player.study("l");
    assert!(!player.stored_progress().mistakes.is_empty());
}

#[test]
fn a_theme_opens_its_next_unsolved_puzzle_and_counts_the_solved() {
    let mut player = Player::new();
    player.keys("l").use_control("course", Course::Vanishing as usize).sees("0 of 48 puzzles");
    let open = |player: &mut Player| _ = player.use_control("theme", Theme::Finish as usize);
    open(&mut player);
    player.sees("Finishing a line, puzzle 1 of 4").follow_hints().use_control("next", 0);
    player.sees("puzzle 2 of 4").study("Esc").sees("1 of 48 puzzles").sees("1 of 4");
    open(&mut player);
    player.sees("Finishing a line, puzzle 2 of 4");
}

#[test]
fn a_wrong_move_is_refuted_on_the_board_and_tried_again() {
    let mut player = Player::new();
    player.keys("l").use_control("course", 0).use_control("lesson", 2).sees("Block it");
    player.keys("2").think().sees("You left O's line unblocked");
    assert_eq!(player.marks(), 4);
    assert_eq!(player.settle().app.page().board.unwrap().lines.len(), 1);
    assert_eq!(player.keys("Enter").sees("Block it").marks(), 3);
    player.study("5").sees("taken").study("6").sees("Yes! It blocks");
}

#[test]
fn a_double_click_does_not_wipe_the_answer() {
    let mut player = Player::new();
    let slower = Move::new(1, 1);
    let cell = player.study("l Enter").grid().cell(slower).centre();
    player.click_at(cell).think().wait(200).click_at(cell).sees("would win in the end");
    player.wait(1000).click_at(cell).sees("Finish the top row");
}

#[test]
fn the_keyboard_alone_plays_a_lettered_board() {
    let mut player = Player::with("--mode gomoku");
    player.study("l Enter Down Down Enter").sees("It makes five in a row");
    player.study("Enter").sees("diagonally").study("/ j 1 0 Enter").sees("Yes!");
    player.study("Esc Esc").sees("Undo");
}

#[test]
fn the_first_hint_gives_the_idea_and_only_the_second_the_cell() {
    let mut player = Player::new();
    let is_marked = |player: &Player| {
        player.app.page().board.unwrap().guides.iter().any(|it| matches!(it, Guide::Hint(_)))
    };
    assert!(!is_marked(player.study("l Enter h").sees("needs just one more mark")));
    assert!(is_marked(player.study("h").sees("Play 3.")));
}

#[test]
fn learning_leaves_the_game_the_scores_and_the_log_alone() {
    let mut player = Player::new();
    player.study("5 1");
    let before = (player.context().session.record().clone(), player.log.clone());
    player.study("l Enter 3 Enter 8 Enter 3 Enter 5").sees("Lesson done!").study("n u Esc");
    player.sees("1 of 6 lessons").sees("Next: Blocking").study("Esc");
    assert_eq!((player.context().session.record().clone(), player.log.clone()), before);
}

#[test]
fn todays_puzzle_is_solved_for_the_day_and_another_comes_tomorrow() {
    let mut player = loser();
    player
        .use_control("daily", 0)
        .sees("Today's puzzle")
        .follow_hints()
        .use_control("next", 0)
        .sees("solved");
    let puzzle = |player: &Player| player.stored_progress().today.unwrap().1;
    let first = puzzle(&player);
    assert!(player.stored_progress().has_done(Item::Puzzle(first)));
    player.use_control("daily", 0).sees("Today's puzzle: Classic").study("Esc");
    assert_eq!(puzzle(&player), first);
    player.send(Event::Clock("2027-03-09T10:00:00+01:00".parse().unwrap()));
    assert!(!player.study("Tab").reads().contains("solved"));
    assert_ne!(puzzle(&player), first);
}

#[test]
fn todays_puzzle_is_in_the_mode_that_has_been_played() {
    let mut player = Player::with("--mode ultimate");
    player.study("5 5 l").use_control("daily", 0).sees("Today's puzzle: Ultimate");
}

#[test]
fn a_mistake_comes_back_until_it_is_solved() {
    let mut player = loser();
    player
        .sees("2 to try again")
        .use_control("mistakes", 0)
        .study("6")
        .sees("Not that one")
        .study("Esc");
    player.sees("2 to try again").use_control("mistakes", 0).follow_hints().use_control("next", 0);
    player.follow_hints().use_control("next", 0).sees("none to try again");
    assert!(player.job.is_none() && player.stored_progress().mistakes.is_empty());
}

#[test]
fn mistakes_are_only_looked_for_in_the_learn_tab() {
    let mut player = Player::new();
    player.study("1 5 2 3 4 7 n");
    assert!(player.context().progress.examined.is_empty());
    assert_eq!(player.app.pace(), Pace::Resting);
}

#[test]
fn an_unfamiliar_mode_offers_its_lesson_once() {
    let offers = |player: &Player| player.reads().contains("Teach me");
    assert!(!offers(&Player::with("--o easy")));
    let mut player = Player::with("--mode ultimate");
    let lesson = |player: &Player| player.context().offer.map(|it: Lesson| it.id);
    assert_eq!(lesson(&player), Some("ultimate-sending"));
    assert!(offers(player.click("Teach me").sees("lesson 1 of").keys("Esc")));
    assert!(!offers(player.keys("5 1 5 2 5 3 5")));
    assert!(!offers(player.keys("n u n")));
}
