//! Two windows that play each other, with the test as their relay.

use super::*;
use crate::relay::{NetworkError, RelayEvent, Status};
use crate::rules::Mode;
use crate::session::online::{Code, Link, Received};

impl Player {
    /// What the relay was last asked to follow.
    fn links(&self) -> Vec<Link> {
        let links =
            |it: &Request| if let Request::Follow(it) = it { Some(it.clone()) } else { None };
        self.requests.iter().rev().find_map(links).unwrap_or_default()
    }

    fn code(&self) -> Code {
        self.links()[0].address.code
    }

    fn pastes(&mut self, text: &str) -> &mut Self {
        self.send(Event::Pasted(text.into()));
        self
    }

    fn report(&mut self, error: Option<NetworkError>) -> &mut Self {
        for link in self.links() {
            let sent = Some(link.message().edition()).filter(|_| error.is_none());
            let status = Status { sent, is_caught_up: true, error };
            self.send(Event::Relay(RelayEvent::Status(link.address.code, status)));
        }
        self
    }

    fn hears(&mut self, other: &Self) -> &mut Self {
        for link in other.links() {
            let received =
                Received { sender: link.identity.public_key(), message: Some(link.message()) };
            self.send(Event::Relay(RelayEvent::Received(link.address.code, vec![received])));
        }
        self
    }
}

fn exchange(host: &mut Player, guest: &mut Player) {
    for _ in 0..2 {
        guest.hears(host).report(None);
        host.hears(guest).report(None);
    }
}

fn guest_of(host: &Player, flags: &str) -> Player {
    Player::with(&format!("--join {} {flags}", host.code()))
}

/// Fox and Ana, who have made these moves in turn.
fn friends(flags: &str, moves: &str) -> (Player, Player) {
    let mut host = Player::with(&format!("--host --x-name Fox {flags}"));
    let mut guest = guest_of(&host, "--o-name Ana");
    exchange(&mut host, &mut guest);
    for (played, mv) in moves.split_whitespace().enumerate() {
        if played % 2 == 0 { &mut host } else { &mut guest }.wait(500).click_cells(mv);
        exchange(&mut host, &mut guest);
    }
    (host, guest)
}

/// Fox has won at classic, played something else, and then offered Ana a game of Ultimate.
fn offered_ultimate() -> (Player, Player) {
    let (mut host, mut guest) = friends("", "1 4 2 5 3");
    host.keys("m").press("opponent", 0).press("start", 0);
    host.keys("m").press("opponent", 1).press("mode", 1).sees("Ultimate online with Ana");
    exchange(host.press("friend", 0), &mut guest);
    (host, guest)
}

pub fn screens() -> Vec<Player> {
    let sheet = |keys: &str, error| {
        let mut player = Player::with("");
        player.press("online", 0).report(error).keys(keys);
        player
    };
    let mut screens = vec![
        sheet("", None),
        sheet("a b Enter", Some(NetworkError::BadCertificate)),
        sheet("ctrl+c Tab", None),
        sheet("Enter", None),
        sheet("Enter 5", Some(NetworkError::DailyLimit)),
    ];
    let code = screens[0].code();
    screens.push(Player::with(&format!("--join {code}")));
    screens.last_mut().unwrap().report(None);
    screens.push(Player::with(""));
    screens.last_mut().unwrap().pastes(&format!("server=https://ntfy.example.org {code}"));
    for keys in ["", "x Space y Enter"] {
        screens.push(Player::new());
        screens.last_mut().unwrap().keys("s").app.push(screen::Screen::Server);
        screens.last_mut().unwrap().keys(keys);
    }
    for (moves, host_keys, guest_keys) in [
        ("5", "u", ""),
        ("5", "u", "Esc"),
        ("5 1", "ctrl+r", "h"),
        ("5 1", "ctrl+r y", "n"),
        ("5 1", "n", "g"),
        ("5", "n 5", "1"),
        ("", "", "m"),
        ("5 1", "ctrl+r y m", ""),
    ] {
        let (mut host, mut guest) = friends("", moves);
        exchange(host.keys(host_keys), &mut guest);
        exchange(&mut host, guest.keys(guest_keys));
        screens.extend([host, guest]);
    }
    let (host, mut guest) = offered_ultimate();
    screens.push(host);
    guest.keys("m");
    screens.extend([guest, offered_ultimate().1]);
    let (mut host, mut guest) = offered_ultimate();
    exchange(&mut host, guest.keys("n"));
    screens.push(guest);
    let mut nameless = Player::with("--host");
    let mut guest = guest_of(&nameless, "");
    exchange(&mut nameless, &mut guest);
    screens.push(nameless);
    for player in &mut screens {
        player.think().app.context_mut().settings.reduced_motion = true;
        player.send(Event::Tick);
    }
    screens
}

#[test]
fn nothing_is_followed_until_the_player_hosts_and_back_withdraws_the_code() {
    let mut player = Player::new();
    player.keys("m Esc g Esc s Esc");
    assert!(!player.requests.iter().any(|it| matches!(it, Request::Follow(_))));

    let code = player.press("online", 0).code();
    player.sees(&code.to_string()).sees("Connecting").sees("sees your internet address");
    player.report(None).sees("Waiting for your friend to join").keys("Esc");
    assert_eq!(player.links(), []);
    assert!(player.stored().record.games.iter().all(|game| game.link().is_none()));
}

#[test]
fn a_copied_invitation_is_kept_and_pasting_it_on_any_board_joins() {
    let mut host = Player::with("--mode ultimate");
    host.keys("m").press("opponent", 1).press("start", 0).press("copy", 0).keys("Esc");
    assert_eq!(host.stored().bookmark.board.unwrap().link().unwrap().address.code, host.code());

    let mut guest = Player::new();
    guest.pastes(&format!("[21:04] Fox: {}", host.copied())).report(None).sees("No answer yet");
    exchange(&mut host, &mut guest);
    assert_eq!(guest.context().game().setup().mode, crate::rules::Mode::Ultimate);
    guest.sees("Friend to move");
    host.sees("Your move");
    assert_eq!(host.sounds(), [Cue::Friend]);
}

#[test]
fn a_code_is_typed_in_any_case_and_a_slip_or_the_players_own_is_named() {
    let (mut host, mut guest) = (Player::new(), Player::new());
    let code = host.press("online", 0).code().to_string().to_lowercase().replace('-', "");
    let keys = |code: &str| code.chars().map(|it| format!("{it} ")).collect::<String>() + "Enter";
    host.keys(&keys(&code)).sees("your own code");

    let slip = format!("{}{}", if code.starts_with('2') { 3 } else { 2 }, &code[1..]);
    guest.press("online", 0).keys(&keys(&slip)).sees("has a slip");
    guest.keys("ctrl+a").keys(&keys(&code));
    exchange(&mut host, &mut guest);
    host.sees("Your move");
    // The code that the guest was offering has gone.
    assert_eq!(guest.links().iter().map(|it| it.address.code).collect::<Vec<_>>(), [host.code()]);
}

#[test]
fn another_server_is_contacted_only_after_a_yes() {
    let mut host = Player::with("--server http://127.0.0.1:8 --host");
    let invitation = host.keys("ctrl+c").copied();
    let mut guest = Player::new();
    guest.pastes(&invitation).sees("another server").keys("Enter Esc Esc");
    assert_eq!(guest.links(), []);
    guest.pastes(&invitation).press("use-server", 0);
    assert_eq!(guest.links()[0].address, host.links()[0].address);
}

#[test]
fn a_long_word_that_passes_the_check_is_not_joined_from_the_board() {
    let word = Code::random().to_string().replace('-', "");
    let mut player = Player::new();
    player.pastes(&format!("dear {word}, hello")).sees("not a game");
    assert_eq!(player.links(), []);
}

#[test]
fn a_whole_game_has_names_sounds_a_score_and_a_rematch_that_the_other_starts() {
    let (mut host, mut guest) = friends("", "1 4 2 5");
    guest.sees("Fox to move").keys("3");
    exchange(host.keys("3"), &mut guest);
    assert_eq!(guest.log.join(", "), "X 1, O 4, X 2, O 5, X 3, X wins");
    assert_eq!(guest.log, host.log);
    assert_eq!(guest.sounds()[1], Cue::Mark(crate::rules::Mark::X));
    assert_eq!((host.sounds().last(), guest.sounds().last()), (Some(&Cue::Win), Some(&Cue::Loss)));
    assert_eq!(host.app.pace(), Pace::Animating);

    exchange(&mut host, guest.press("new-game", 0));
    exchange(host.sees("Ana would like another game").keys("n"), &mut guest);
    guest.sees("Your move");
    assert_eq!(
        (host.context().session.score().wins.x, guest.context().session.score().wins.x),
        (1, 1)
    );
    assert_eq!(guest.stored().record.games.len(), 2);
}

#[test]
fn friends_change_mode_under_the_same_code_and_keep_their_score() {
    let (mut host, mut guest) = offered_ultimate();
    host.sees("You have offered a game of Ultimate");
    guest.sees("Fox would like to play Ultimate").wait(500).click("Accept");
    exchange(&mut host, &mut guest);
    for player in [&host, &guest] {
        let session = &player.context().session;
        assert_eq!((session.game().setup().mode, session.score().wins.x), (Mode::Ultimate, 1));
    }
    exchange(&mut host, guest.sees("Fox chose Ultimate").wait(500).click_cells("55"));
    assert_eq!(host.moves(), "55");
}

#[test]
fn the_play_tab_leads_back_to_a_game_under_way() {
    let (mut host, _) = friends("", "5 1");
    host.keys("m").press("opponent", 2).press("start", 0).sees("Your move in your other game");
    host.keys("m").press("opponent", 1).sees("your move, 2 played").press("friend", 0);
    assert_eq!(host.moves(), "5 1");
}

#[test]
fn the_coach_waits_until_the_game_is_over() {
    let (mut host, mut guest) = friends("", "1 2");
    for key in ["h", "r"] {
        host.keys(key).sees("wait until");
        assert_eq!((&host.job, host.app.top_screen()), (&None, None));
    }
    assert!(host.keys("g").app.page().node("review".into()).is_none());
    exchange(host.keys("Esc ctrl+r ctrl+r"), &mut guest);
    guest.sees("Fox resigned. You win!").keys("r").think();
    assert!(guest.app.top_screen().is_some());
}

#[test]
fn a_take_back_is_asked_for_and_then_granted_or_declined() {
    let (mut host, mut guest) = friends("", "1 2");
    exchange(host.keys("u 5"), &mut guest);
    exchange(&mut host, guest.sees("Let Fox take a move back?").press("no", 0));
    exchange(host.sees("Ana would rather play on").keys("u 5 u"), &mut guest);
    assert_eq!(guest.moves(), "1 2 5");
    exchange(&mut host, guest.press("yes", 0));
    assert_eq!([host.moves(), guest.moves()], ["1 2", "1 2"]);
}

#[test]
fn resigning_is_asked_about_first() {
    let (mut host, _) = friends("", "1 2");
    host.press("new-game", 0).sees("Resign this game?").keys("Enter Esc y");
    assert!(!host.context().game().is_over());
    host.press("new-game", 0).press("yes", 0).sees("You resigned");
}

#[test]
fn a_move_is_sent_only_once_the_relay_says_so_and_can_go_by_paste_instead() {
    let (mut host, mut guest) = friends("", "1 2");
    host.keys("5").sees("Sending").report(Some(NetworkError::DailyLimit)).sees("Today's limit");
    let line = host.press("copy", 0).copied();
    assert!(!line.contains(&host.code().to_string()));
    guest.pastes(&line).keys("9 ctrl+c");
    host.pastes(&guest.copied());
    exchange(host.keys("3"), &mut guest);
    assert_eq!([host.moves(), guest.moves()], ["1 2 5 9 3", "1 2 5 9 3"]);
    host.sees("Sent");
}

#[test]
fn a_move_lands_in_a_waiting_game_which_is_then_marked_and_offered() {
    let (mut host, mut guest) = friends("", "1");
    host.keys("n g").sees("their move").keys("Esc 5");
    exchange(&mut host, guest.keys("2"));
    assert_eq!((host.moves(), host.sounds().last()), ("5".into(), Some(&Cue::Friend)));
    host.keys("g").sees("Classic online with Ana").sees("your move").keys("Esc");
    host.sees("Your move in your other game, Classic with Ana").press("offer", 0);
    assert_eq!(host.moves(), "1 2");
}

#[test]
fn a_game_that_ends_off_the_board_is_offered_until_it_has_been_seen() {
    let (mut host, mut guest) = friends("", "1 4 2 5 9");
    exchange(host.keys("n 5"), guest.keys("6"));
    host.sees("Your other game, Classic with Ana, has ended").press("offer", 0);
    exchange(&mut host, guest.wait(1000).keys("n"));
    host.sees("Ana would like another game");
    assert!(host.app.context_mut().session.game_needing_attention().is_none());
}

#[test]
fn paste_stays_on_offer_after_a_copy_and_a_take_back_is_told() {
    let (mut host, mut guest) = friends("", "1");
    host.report(Some(NetworkError::Unreachable)).press("copy", 0).sees("Copied").press("paste", 0);
    assert!(host.requests.iter().any(|it| matches!(it, Request::Paste)));
    exchange(host.keys("u"), &mut guest);
    exchange(&mut host, guest.keys("y"));
    host.sees("The move was taken back");
}

#[test]
fn a_third_person_is_told_that_the_seat_is_taken() {
    let (host, _) = friends("", "1");
    let mut third = guest_of(&host, "");
    third.hears(&host).sees("Somebody else joined");
    assert_eq!((third.links(), third.stored().record.games), (vec![], vec![]));
}

#[test]
fn the_server_is_a_setting_and_a_flag_wins_over_it_without_being_saved() {
    let mut player = Player::new();
    player
        .keys("s")
        .press("server", 0)
        .pastes("not a server")
        .keys("Enter")
        .sees("not a server's address");
    player.keys("ctrl+a").pastes("http://127.0.0.1:7/").keys("Enter");
    let hosting = Player::launch(player.stored(), "--host", Language::ENGLISH, None);
    assert_eq!(hosting.links()[0].address.server.url(), "http://127.0.0.1:7");

    let mut next = Player::launch(
        player.stored(),
        "--server http://127.0.0.1:9 --host",
        Language::ENGLISH,
        None,
    );
    assert_eq!(next.links()[0].address.server.url(), "http://127.0.0.1:9");
    assert_eq!(next.wait(0).context().settings.server.url(), "http://127.0.0.1:7");
}
