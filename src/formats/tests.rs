use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::rules::tests::conformance::{any_mode, seeded};
use crate::rules::{Mode, Move, Outcome, PerMark};
use crate::session::{Ending, Name, Names, Tree};

const SGF: &str = "(;GM[4]FF[4]SZ[15]RU[Renju]PB[Fox]PW[Owl]RE[W+R]\n;B[hh];W[ig]\n(;B[ii]C[a (comment\\]])\n(;B[gg];W[aa]))";
const PSQ: &str =
    "Piskvorky 15x15, 11:11, 0\r\n8,8,0\r\n9,9,10\r\n9,7,5\r\nFox\r\nOwl\r\n-1\r\n2,Renju\r\n";
const PGN: &str = "[Black \"Fox\"]\n[White \"Owl\"]\n[Result \"0-1\"]\n[GameType \"61,15\"]\n\n1. h8 i9 {a comment}\n2. i7 0-1\n";

fn one(text: &str) -> NamedGame {
    let [game] = <[_; 1]>::try_from(read(text, None)).unwrap();
    game.unwrap()
}

fn line(text: &str) -> String {
    let NamedGame { game, names } = one(text);
    game.to_line(&names)
}

fn refusal(text: &str) -> (usize, Cause) {
    let error = read(text, None).remove(0).unwrap_err();
    (error.line, error.cause)
}

/// Gomoku moves as SGF, with no rule.
fn ruleless(list: &str) -> String {
    let node = |(ply, name): (usize, &str)| {
        let mv = Mode::Gomoku.parse_move(name).unwrap();
        format!(
            ";{}[{}{}]",
            ["B", "W"][ply % 2],
            char::from(b'a' + mv.column()),
            char::from(b'a' + mv.row())
        )
    };
    format!("(;GM[4]{})", String::from_iter(list.split(' ').enumerate().map(node)))
}

#[test]
fn one_game_reads_the_same_in_each_format() {
    for (text, rule) in [(SGF, "renju"), (PSQ, "renju"), (PGN, "exact")] {
        assert_eq!(
            line(text),
            format!("tictactoe gomoku {rule}, X \"Fox\", O \"Owl\", X first: h8 i9 i7")
        );
        let game = one(text).game;
        let resigned = (Outcome::Win(Mark::O), Ending::Resigned);
        assert_eq!(game.outcome().zip(game.ending()), (text != PSQ).then_some(resigned));
        assert_eq!(game.result(), None, "it counts in no score");
        assert_eq!(
            read(&format!("From a friend:\n{text}\n{text}"), None),
            [Ok(one(text)), Ok(one(text))]
        );
    }
    assert_eq!(one(SGF).game.tree().to_text(Mode::Renju), "h8 i9 i7\nh8 i9 g9 a15");
}

#[test]
fn a_file_is_read_in_the_encoding_that_it_names() {
    let utf16 = Vec::from_iter(format!("\u{feff}{SGF}").encode_utf16().flat_map(u16::to_le_bytes));
    assert_eq!(one(&load(Ok(&utf16[..])).unwrap()), one(SGF));
    let latin = b"(;GM[4]CA[ISO-8859-1]PB[Zo\xeb];B[hh])";
    assert_eq!(one(&load(Ok(&latin[..])).unwrap()).names.x, Name::new("Zoë").ok());
}

#[test]
fn set_up_stones_a_swap_and_a_foul_are_understood() {
    assert!(line("(;GM[4]AB[hh][ii]AW[ig];W[aa])").ends_with("h8 i9 i7 a15"));
    let swapped = "[Black \"Fox\"] [White \"Owl\"]\n1. h8 i9 2. i7 black 3. a1 a2";
    assert!(line(swapped).ends_with("X \"Owl\", O \"Fox\", X first: h8 i9 i7 a1 a2"));
    let foul =
        one(&ruleless("f8 a1 g8 a3 h9 a5 h10 a7 h8").replace("GM[4]", "GM[4]RU[renju]")).game;
    assert_eq!((foul.moves().len(), foul.outcome()), (8, Some(Outcome::Win(Mark::O))));
}

#[test]
fn the_rule_is_asked_for_only_where_it_matters() {
    let six = "a8 a1 b8 a3 c8 a5 e8 c1 f8 c3 d8";
    assert_eq!(refusal(&ruleless(six)).1, Cause::RuleNeeded);
    let outcome = |rule| read(&ruleless(six), Some(rule)).remove(0).unwrap().game.outcome();
    assert_eq!([Rule::Freestyle, Rule::Exact].map(outcome), [Some(Outcome::Win(Mark::X)), None]);
    assert_eq!(one(&ruleless(&format!("{six} o15"))).game.setup().mode, Mode::GomokuExact);
    assert_eq!(one(&ruleless("h8 i9")).game.setup().mode, Mode::Gomoku);
    assert_eq!(read(SGF, Some(Rule::Exact)), [Ok(one(SGF))], "a stated rule stands");
}

#[test]
fn a_refusal_names_the_line_and_the_cause() {
    let other = |name: &str| Cause::OtherGame(name.into());
    for (text, line, cause) in [
        ("(;GM[1]SZ[19];B[dd])", 1, other("Go")),
        ("(;FF[4]SZ[9];B[dd])", 1, other("Go")),
        ("[White \"a\"]\n1. e4 e5 2. Nf3", 2, other("chess")),
        ("(;GM[4]\nSZ[20])", 2, Cause::Board("20×20".into())),
        ("(;GM[4]SZ[13]RU[Renju])", 1, Cause::Board("13×13 renju".into())),
        ("Piskvorky 20x20, 11:11, 0\n1,1,0", 1, Cause::Board("20×20".into())),
        ("(;GM[4];B[hh]\n;B[ii])", 2, Cause::OutOfTurn(2)),
        ("(;GM[4]AB[aa][bb])", 1, Cause::SetUp),
        ("(;GM[4];B[hh]\n;W[ii", 2, Cause::CutShort),
        ("(;GM[4];B[hh]\n\n?)", 3, Cause::Unexpected("?)".into())),
        ("Piskvorky 15x15, 11:11, 0\n8,8,0\n9,x,0\n7,7,0", 3, Cause::Unexpected("9,x,0".into())),
        ("Dear Owl", 0, Cause::NoGame),
    ] {
        assert_eq!(refusal(text), (line, cause), "{text}");
    }
    assert!(matches!(refusal("(;GM[4];B[hh]\n(;W[aa])\n(;W[hh]))"), (3, Cause::BadMove(..))));
}

#[test]
fn what_is_past_a_limit_is_refused() {
    assert_eq!(load(Ok(std::io::repeat(b' '))).unwrap_err().cause, Cause::TooLarge);
    assert_eq!(refusal(&format!("(;GM[4]{}", "(;".repeat(500_000))).1, Cause::TooDeep);
    assert_eq!(refusal(&"(;GM[4])".repeat(MOST_GAMES + 1)).1, Cause::TooManyGames);
    assert_eq!(
        refusal(&format!("(;GM[4]{})", "(;B[hh])".repeat(Tree::MOST_MOVES + 1))).1,
        Cause::TooManyMoves
    );
    assert!(one(&format!("(;GM[4]{})", ";".repeat(500_000))).game.moves().is_empty());
}

/// Plays on from the start of `path`, by these picks among the legal moves.
fn wander(game: &Game, path: &[Move], picks: &[Index]) -> Vec<Move> {
    let mut position = path.iter().fold(game.empty_board(), |it, &mv| it.after(mv).unwrap());
    let next = |pick: &Index| {
        let mv = *Some(position.legal_moves())
            .filter(|it| !it.is_empty())
            .as_ref()
            .map(|it| pick.get(it))?;
        position.play(mv).ok().map(|()| mv)
    };
    path.iter().copied().chain(picks.iter().map_while(next)).collect()
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back_as_the_same_tree(
        mode in any_mode(),
        starter in select(&Mark::BOTH[..]),
        moves in prop::collection::vec(any::<Index>(), 0..30),
        variations in prop::collection::vec((any::<Index>(), any::<Index>(), prop::collection::vec(any::<Index>(), 1..5)), 0..8),
        names in ["[a-z\\]\\\\:;()\\[é漢]{1,12}", "[a-z\\]\\\\]{0,3}"],
    ) {
        let mut game = Game::new(Setup { mode, ..Setup::default() }, starter);
        game.play_list(&mode.name_moves(&wander(&game, &[], &moves))).unwrap();
        let mut tree = game.tree();
        for (line, ply, picks) in variations {
            let lines = [tree.lines(), vec![Vec::new()]].concat();
            let line = line.get(&lines);
            tree.add(&wander(&game, &line[..ply.index(line.len() + 1)], &picks));
        }
        game.set_tree(tree);
        let names: Names = PerMark { x: Name::new(&names[0]).ok(), o: Name::new(&names[1]).ok() };
        let written = NamedGame { game, names };
        prop_assert_eq!(&one(&sgf::write(&written.game, &written.names)), &written);
        if let Some(text) = psq::write(&written.game, &written.names) {
            let read = one(&text).game;
            prop_assert_eq!(read.moves(), written.game.moves());
        }
    }
}

proptest! {
    #![proptest_config(seeded(5_000))]

    #[test]
    fn a_spoilt_record_is_refused_or_is_a_game_that_can_be_written(
        text in select(&[SGF, PSQ, PGN][..]),
        edits in prop::collection::vec((any::<Index>(), 0..4_usize, "[\\]\\[();\\\\\"{},.\\n\\ra-pBWA0-9é×“-]{0,3}"), 1..5),
    ) {
        let mut chars = Vec::from_iter(text.chars());
        for (place, cut, put) in edits {
            let at = place.index(chars.len());
            chars.splice(at..(at + cut).min(chars.len()), put.chars());
        }
        let games = read(&String::from_iter(chars), None);
        prop_assert!(!games.is_empty());
        for NamedGame { game, names } in games.into_iter().flatten() {
            prop_assert_eq!(one(&sgf::write(&game, &names)).game.tree(), game.tree());
        }
    }
}
