//! Reading codes and servers' addresses.

use super::*;

const ALPHABET: &str = "0123456789ABCDEFGHJKMNPQRSTVWXYZ";

fn letters(code: Code) -> Vec<char> {
    code.to_string().replace('-', "").chars().collect()
}

fn read(letters: &[char]) -> Option<Code> {
    String::from_iter(letters).parse().ok()
}

#[test]
fn a_code_is_read_however_it_is_typed() {
    for code in (0..200).map(code) {
        let text = code.to_string();
        assert_eq!(text.split('-').map(str::len).collect::<Vec<_>>(), [4, 4, 4]);
        for typed in [
            text.to_lowercase(),
            text.replace('-', ""),
            format!(" {} \n", text.replace('-', " ")),
            text.replace('0', "O").replace('1', "I"),
            text.replace('0', "o").replace('1', "l"),
            text,
        ] {
            assert_eq!(typed.parse(), Ok(code), "{typed}");
            assert_eq!(Invitation::read(&typed), Ok(Invitation { code, server: None }), "{typed}");
        }
    }
}

#[test]
fn every_slip_of_one_letter_is_caught() {
    for right in (0..20).map(code).map(letters) {
        for place in 0..Code::LENGTH {
            let mut typed = right.clone();
            for wrong in ALPHABET.chars().chain(['U']).filter(|&it| it != right[place]) {
                typed[place] = wrong;
                assert_eq!(read(&typed), None, "{typed:?}");
            }
            typed.remove(place);
            assert_eq!(read(&typed), None);
            typed.splice(place..place, [right[place]; 2]);
            assert_eq!(read(&typed), None);
        }
    }
}

#[test]
fn every_swap_of_two_letters_is_caught() {
    for right in (0..100).map(code).map(letters) {
        for (one, other) in (0..Code::LENGTH).flat_map(|it| (0..it).map(move |other| (it, other))) {
            let mut typed = right.clone();
            typed.swap(one, other);
            assert_eq!(read(&typed).is_some(), typed == right, "{typed:?}");
        }
    }
}

#[test]
fn random_codes_use_every_letter_in_every_place() {
    let codes: Vec<_> = (0..2000).map(|_| letters(Code::random())).collect();
    assert!(codes.iter().all(|it| read(it).is_some()));
    for place in 0..Code::LENGTH {
        assert!(ALPHABET.chars().all(|letter| codes.iter().any(|it| it[place] == letter)));
    }
}

#[test]
fn a_server_has_one_spelling() {
    for (typed, url, name) in [
        ("example.org", "https://example.org", "example.org"),
        (" HTTPS://Example.ORG/ ", "https://example.org", "example.org"),
        ("example.org:8443/Ntfy//", "https://example.org:8443/Ntfy", "example.org:8443/Ntfy"),
        ("http://127.0.0.1:8080", "http://127.0.0.1:8080", "http://127.0.0.1:8080"),
        ("http://[::1]:80", "http://[::1]:80", "http://[::1]:80"),
    ] {
        let server: Server = typed.parse().expect(typed);
        assert_eq!((server.url(), server.name()), (url, name));
    }
}

#[test]
fn what_is_no_plain_web_address_is_no_server() {
    for text in [
        "",
        "https://",
        "https://:80",
        "/path",
        "ftp://example.org",
        "file:///notes",
        "https://example.org@example.net",
        "example.org:",
        "example.org/ntfy./",
        "example.org:65536",
        "example.org:port",
        "example.org/?auth=1",
        "example.org/#top",
        "example.org/a b",
        "example.org/$(id)",
        "example.org\r\nHost: example.net",
        "ex\u{430}mple.org",
        &"a".repeat(Server::LONGEST),
    ] {
        assert_eq!(text.parse::<Server>().ok(), None, "{text}");
    }
}
