//! Names, matches, the win, and the games that are kept.

use super::*;
use crate::rules::Mode;
use crate::session::Timestamp;
use crate::settings::Theme;
use crate::ui::page::role::Role;

const X_WINS: &str = "1 4 2 5 3";

impl Player {
    fn paste(&mut self, text: &str) -> &mut Self {
        assert_eq!(self.keys("ctrl+v").requests.pop(), Some(Request::Paste));
        self.send(Event::Pasted(text.into()));
        self
    }

    pub(super) fn copied(&self) -> String {
        let text =
            |it: &Request| if let Request::Copy(text) = it { Some(text.clone()) } else { None };
        self.requests.iter().rev().find_map(text).unwrap()
    }
}

#[test]
fn a_name_is_typed_on_its_card_and_used_for_the_person() {
    let mut player = Player::new();
    player.click("Player 1").keys("N u 5 x Backspace Space Я Enter").sees("Nu5 Я to move");
    assert_eq!(player.moves(), "", "no key was a shortcut");
    assert_eq!(player.wait(500).click("Player 2").click_cells("5").moves(), "");
    player.keys("Tab Tab Enter O w l Tab 1 4 2 5 9 6").sees("Owl wins!");
    assert_eq!(player.log.last().unwrap(), "O wins");
    player.wait(500).click("Owl").keys("x Esc").sees("Owl wins!");
    player.wait(500).click("Owl").keys("Backspace").click_cells("7").sees("Player 2");
    let Saved { record, bookmark, .. } = player.stored();
    assert_eq!(record.players.name(bookmark.lineup.player).unwrap().as_str(), "Nu5 Я");
}

#[test]
fn a_name_stops_at_twenty_characters_and_stays_text() {
    let mut player = Player::new();
    player
        .click("Player 1")
        .paste("{ $x }\u{1b}\n\u{202e}e\u{301}".repeat(9).as_str())
        .keys("Enter");
    let name = player.context().names().x.unwrap().to_string();
    assert_eq!(name, "{ $x } e\u{301}{ $x } e\u{301}{");
    assert!(player.app.page().node("status".into()).unwrap().name.starts_with(&name));
}

#[test]
fn a_match_has_stars_a_winner_and_a_rematch() {
    let mut player = Player::new();
    player.keys("m").press("terms", 0).press("match", 1).keys("Enter").sees("best of 3");
    let stars = |player: &Player| {
        let card = |node: page::Node| {
            if let Role::Player(it) = node.role { Some((it.points, it.goal)) } else { None }
        };
        player.app.page().nodes.into_iter().filter_map(card).collect::<Vec<_>>()
    };
    player.keys(X_WINS).sees("X wins!").wait(500).click("Next game").keys("1 2 3 5 4 6 8 7 9 n");
    assert_eq!(stars(&player), [(1, Some(2)), (0, Some(2))]);
    player.keys(X_WINS).sees("X wins the match!");
    assert_eq!(player.wait(2000).app.pace(), Pace::Animating, "it is a longer celebration");
    player.click("Rematch");
    assert_eq!(stars(&player), [(0, Some(2)), (0, Some(2))]);
}

#[test]
fn only_a_persons_win_is_celebrated_and_never_over_the_board() {
    for theme in [Theme::Light, Theme::Turbo] {
        let extra = |flags, keys| {
            let mut player = Player::with(flags);
            player.app.context_mut().settings.theme = theme;
            let during = player.keys(keys).think().wait(400).think().wait(700).scene().primitives;
            let (after, board) = (player.wait(5000).scene().primitives, player.grid().rect);
            let is_on_board = |primitive: &&Primitive| match **primitive {
                Primitive::Line { from: at, .. } | Primitive::Arc { centre: at, .. } => {
                    board.contains(at)
                }
                Primitive::Fill { rect, .. } | Primitive::Outline { rect, .. } => {
                    board.contains(rect.centre())
                }
                Primitive::Text(_) => false,
            };
            assert_eq!(
                during.iter().filter(is_on_board).count(),
                after.iter().filter(is_on_board).count()
            );
            during.len() - after.len()
        };
        assert!(extra("--o easy --moves 1,4,2,5", "3") > 20);
        assert_eq!(extra("--o expert --moves 9,5,8,7", "2"), 0);
    }
}

#[test]
fn three_wins_running_offer_the_next_level() {
    let mut player = Player::with("--o easy --first x");
    while player.context().session.totals().streak < 3 {
        assert!(!player.reads().contains("Try Level 4"));
        player.keys("n");
        while !player.context().game().is_over() {
            player
                .keys("Esc h")
                .think()
                .keys("Enter")
                .click_at(Point::default())
                .keys("Enter Enter")
                .think()
                .wait(400);
        }
    }
    player.think().click("Try Level 4").sees("Level 4").sees("Your move");
}

#[test]
fn friends_are_not_offered_the_computer_between_games() {
    assert!(!Player::new().keys(X_WINS).keys("n").reads().contains("Play the computer"));
}

#[test]
fn one_score_can_be_reset_without_the_others() {
    let mut player = Player::new();
    player.keys(X_WINS).keys("m").click("Misère").keys("Enter").keys(X_WINS).keys("s End");
    player.wait(500).click("Reset this score").wait(500).click("Yes, reset it");
    let results = player.stored().record.results;
    let modes: Vec<_> =
        results.scores_of(player.context().session.player()).map(|it| it.0).collect();
    assert_eq!(modes, [Mode::Classic]);
}

#[test]
fn a_modes_card_offers_its_unfinished_game() {
    let mut player = Player::with("--mode ultimate");
    player.keys("5 3 5 m").click("Classic").keys("Enter 5 m").sees("continue, move 3");
    assert_eq!(player.wait(500).click("Ultimate").keys("Enter").moves(), "53 35");
    assert_eq!(player.keys("g").wait(500).click("Classic with a friend").moves(), "5");
}

#[test]
fn an_old_game_is_not_offered_in_place_of_the_one_that_was_just_chosen() {
    let mut player = Player::with("--first x");
    player.keys("5 n m").sees("Continue").press("opponent", 2);
    assert!(!player.reads().contains("ontinue"));
    player.keys("Esc").keys(X_WINS).keys("m");
    assert!(!player.reads().contains("ontinue"), "a later game has been finished");
}

#[test]
fn a_stray_n_says_how_to_go_back_and_loses_nothing() {
    let mut player = Player::with("--mode gomoku");
    player
        .click_cells("h8 i9")
        .keys("n")
        .sees("Undo brings it back")
        .keys("8")
        .sees("is kept")
        .click_cells("a1");
    assert_eq!(player.keys("g").press("game", 1).moves(), "h8 i9");
}

#[test]
fn a_move_can_be_typed() {
    let mut player = Player::with("--mode gomoku");
    player.keys("/ h 8 Enter / H 8 Enter").sees("taken").keys("z 9 Enter").sees("a1 to o15");
    assert_eq!(
        player.keys("n 8 Enter 5 g 7 Enter / a Esc").sees("O to move Teach me").moves(),
        "h8 n8 g7"
    );
    let mut keypad = Player::new();
    assert_eq!(keypad.keys("s").click("7 8 9 on top").keys("Esc / 7 Enter").moves(), "1");
}

#[test]
fn a_game_is_copied_and_pasted_as_one_line() {
    let line = Player::with("--mode ultimate --moves 53,35").keys("ctrl+c").sees("copied").copied();
    let mut player = Player::new();
    player.keys("5").paste("Dear Sir").paste("").paste("5 5").sees("already taken");
    assert_eq!(player.moves(), "5");
    assert_eq!(player.paste(&line).sees("centre board").moves(), "53 35");
    player.paste(&line).sees("That is the game on the board").keys("g").paste("53 99").sees("move");
    assert_eq!(player.paste("1. 53 35 2. 51").moves(), "53 35 51");
}

#[test]
fn past_games_are_listed_reviewed_copied_and_deleted() {
    let folder = TempDir::new().unwrap();
    let mut player = Player::in_folder(&folder, "--first x");
    player.send(Event::Clock("2030-03-09T10:00:00Z".parse::<Timestamp>().unwrap()));
    (0..62).for_each(|_| _ = player.keys(X_WINS).keys("n"));
    player.send(Event::Clock("2030-03-10T10:00:00Z".parse().unwrap()));
    player.keys("g").sees("Player 1 won").sees("Yesterday");
    player.press("game", 0).think().sees("of 5").keys("Esc").press("copy", 1);
    assert!(player.copied().ends_with("1 4 2 5 3"));

    let rows = |player: &Player| player.reads().matches("Player 1 won").count();
    player.keys("End").press("older", 0).keys("End").press("older", 0);
    assert_eq!(rows(&player), 2);
    assert_eq!(rows(player.press("delete", 0).sees("press again").press("delete", 0)), 1);
    player.keys("m").sees("Opponent").keys("g g").sees("to move");
}

#[test]
fn while_nothing_is_saved_every_screen_says_so() {
    let mut player = Player::new();
    player.send(Event::Store(StoreEvent::NotSaving(StoreError::NoHome)));
    for keys in ["5 1", "r", "m", "g", "F1"] {
        player.wait(60_000).keys(keys).sees("Nothing is being saved");
    }
    player.send(Event::Store(StoreEvent::SavingAgain));
    assert!(!player.keys("s").reads().contains("sav"));
}

#[test]
fn other_peoples_game_is_pasted_beside_ours_and_scores_nothing() {
    let mut player = Player::with("--best-of 3");
    player.keys("Tab Enter F o x Enter");
    player
        .keys("5")
        .paste(r#"tictactoe classic, X "Ann", O "Bob", X first: 5 2 1 9 7 3 4"#)
        .sees("Ann wins!");
    let session = &player.context().session;
    assert_eq!((session.totals().games, session.unfinished().count()), (0, 1));
}

#[test]
fn a_finished_game_outlives_an_undo_and_another_move() {
    let kept = |keys| {
        let games = Player::new().keys(X_WINS).keys(keys).stored().record.games;
        games
            .iter()
            .filter(|it| it.is_over())
            .map(|it| Mode::Classic.name_moves(it.moves()))
            .collect::<Vec<_>>()
    };
    assert_eq!(kept("u u 9 8"), [X_WINS]);
    assert_eq!(kept("u 3 n"), [X_WINS], "the same ending is the same game");
}

#[test]
fn a_game_is_as_long_as_its_winners_moves() {
    Player::with("--x easy --moves 1,4,2,5,9").keys("6 g").sees("you won in 3 moves");
    Player::with("--mode misere --o easy --moves 1,4,2,5").keys("3 g").sees("you lost in 2 moves");
}

#[test]
fn the_totals_are_those_of_one_mode_or_of_all() {
    let mut player = Player::with("--first x");
    assert!(!player.keys(X_WINS).keys("g").reads().contains("streak"), "all would be nought");
    player.keys("m").press("opponent", 2).press("start", 0).play_out(X_WINS);
    player.keys("g").sees("Classic 2 games 1 won");
    player.keys("m").click("Misère").keys("Enter").play_out(X_WINS).keys("g").sees("1 game 0 won");
    player.press("totals-of", 0).sees("2 games").click("All modes").sees("3 games");
}

#[test]
fn a_refused_paste_gives_an_example_that_this_mode_reads() {
    for mode in ["classic", "ultimate", "vanishing", "misere", "gomoku", "custom --size 4 --line 3"]
    {
        let mut player = Player::with(&format!("--mode {mode}"));
        let setup = player.paste("Dear Sir").context().game().setup();
        let example = crate::i18n::moves::example(setup.mode);
        player.sees(&example).paste(&format!("{example} 1-0"));
        assert_eq!((player.moves(), player.context().game().setup().mode), (example, setup.mode));
    }
}
