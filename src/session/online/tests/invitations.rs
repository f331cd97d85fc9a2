//! Finding an invitation in a pasted message.

use super::*;

/// `#` stands for the code.
#[track_caller]
fn assert_found(message: &str, server: Option<&str>) {
    for code in (0..300).map(code) {
        let text = message.replace('#', &code.to_string());
        let server = server.map(|it| it.parse().unwrap());
        assert_eq!(Invitation::read(&text), Ok(Invitation { code, server }), "{text}");
    }
}

#[test]
fn a_code_is_found_in_a_message_in_any_script() {
    for message in [
        "Play with me! Type the code: #",
        "[10:42, 3/1/2026] Ann: (#). See you",
        "コード「#」を入力してください。",
        "输入代码#就可以了",
        "اكتب الرمز: \u{2066}#\u{2069}",
        "Введите код «#», пожалуйста",
    ] {
        assert_found(message, None);
    }
}

#[test]
fn a_code_survives_what_messaging_programs_do_to_it() {
    let (code, text) = (code(1), code(1).to_string());
    let wide = |c: char| char::from_u32(c as u32 + 0xfee0).unwrap();
    let dashes = ["\u{2011}", "\u{2013}", "\u{2014}", "\u{2212}", "-\u{200b}"];
    let spellings = dashes.map(|dash| text.replace('-', dash));
    for spelling in spellings.into_iter().chain([text.chars().map(wide).collect()]) {
        let found = Invitation::read(&format!("Type {spelling} to join")).map(|it| it.code);
        assert_eq!(found, Ok(code), "{spelling}");
    }
}

#[test]
fn a_dash_may_join_a_code_to_the_words_around_it() {
    assert_found("Here is the code\u{2014}#\u{2014}have fun", None);
    assert_found("-#-", None);
}

#[test]
fn long_words_and_other_links_are_not_taken_for_the_code() {
    for other in [
        "conversation INTERNATIONAL ABBREVIATION well-made-game",
        "https://example.org/watch/3f9a1c07be42",
        "https://example.org/join?server=eu&room=7",
        "+1 555 0100 123456789012",
    ] {
        assert_found(&format!("{other} # {other}"), None);
    }
}

#[test]
fn a_mistyped_code_is_not_passed_over_for_a_word_that_happens_to_check() {
    let word = (0..).map(|seed| code(seed).to_string().replace('-', "").to_lowercase());
    let word = word.into_iter().find(|it| !it.contains(|c: char| c.is_ascii_digit())).unwrap();
    let text = format!("{word} 0000-0000-0001 {word}");
    assert_eq!(Invitation::read(&text), Err(InvitationError::Mistyped));
}

#[test]
fn a_message_with_no_code_says_so() {
    let huge = format!("{} {}", code(0), "x".repeat(1 << 14));
    for text in ["", "Hello there", "0000-0000", "server=example.org", &huge] {
        assert_eq!(Invitation::read(text), Err(InvitationError::NoCode));
    }
}

#[test]
fn a_server_is_found_by_its_label() {
    for message in [
        "#\nserver=https://example.org:8443",
        "(server=<example.org:8443>). The code is #",
        "#，server=https://example.org:8443。好",
        "server=example.net invites you: # server=example.org:8443 https://example.com/?server=a",
    ] {
        assert_found(message, Some("example.org:8443"));
    }
}

#[test]
fn a_bad_server_never_falls_back_to_another() {
    for url in ["", "ftp://example.org", "https://example.org@example.net"] {
        let text = format!("{} server={url}", code(0));
        assert_eq!(Invitation::read(&text), Err(InvitationError::BadServer), "{url}");
    }
}

#[test]
fn only_a_server_that_the_player_has_not_chosen_is_asked_about() {
    let (host, chosen) = (address(0), "example.org".parse().unwrap());
    let named = format!("{} {}", host.code, host.server_label().unwrap());
    let named = Invitation::read(&named).unwrap();
    assert_eq!(named.other_server(&chosen), Some(&host.server));
    assert_eq!(named.other_server(&host.server), None);
    assert_eq!(named.address(&chosen), host);

    let bare = Invitation::read(&host.code.to_string()).unwrap();
    assert_eq!((bare.other_server(&chosen), bare.address(&chosen).server), (None, chosen.clone()));
    assert_eq!(Address { server: Server::default(), ..host }.server_label(), None);
}
