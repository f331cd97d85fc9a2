use proptest::prelude::*;
use proptest::sample::select;

use super::ReadError::*;
use super::*;
use crate::rules::tests::conformance::{any_game, any_mode, seeded};

fn read(mode: Mode, list: &str) -> Result<String, (usize, ReadError)> {
    let played = Position::new(mode, Mark::X).play_list(list);
    played.map(|moves| mode.name_moves(&moves)).map_err(|it| (it.played.len() + 1, it.cause))
}

/// Each of `ways` is separated from the next by ` ~ `.
#[track_caller]
fn all_mean(mode: Mode, moves: &str, ways: &str) {
    for way in ways.split('~') {
        assert_eq!(read(mode, way).as_deref(), Ok(moves), "{way:?}");
    }
}

#[test]
fn a_3x3_list_is_read_however_it_is_written() {
    let ways = r#"1. 5 2. 1 3. 9 ~ 1. 5 1 2. 9 ~ 1.5 2.1 3.9 ~ 1) 5 2) 1 3) 9 ~ 1: 5, 2: 1, 3: 9
        ~ 1. 5 1... 1 2. 9 ~ X5 O1 X9 ~ x5o1x9 ~ X: 5, O: 1, X: 9 ~ 1. X5 2. O1 3. X9. ~ X(5) O(1) X(9)
        ~ ×5 ○1 ×9 ~ [5, 1, 9] ~ ["5","1","9"] ~ “5 1 9” ~ b2 a3 c1 ~ B2A3C1 ~ Xb2 Oa3 Xc1 ~ 5 a3 9
        ~ 5/1/9 ~ 5 / 1 / 9 ~ 5 -> 1 → 9 ~ 5|1|9 ~ 5 1 9. ~ 5! 1? 9!? ~ ٥، ١، ٩ ~ ५ १ ९ ~ ５、１、９。
        ~ ５ー１ー９ ~ ５・１・９ ~ Ｘｂ２　Ｏａ３　Ｘｃ１"#;
    all_mean(Mode::Classic, "5 1 9", ways);
    all_mean(Mode::Classic, "5 1", "\u{202a}5\u{200b} 1\u{202c} ~ X 5\r\nO 1\r\n ~ 1. 5 2. 1.");
    all_mean(Mode::Classic, "", " ~ [] ~ \"\"");
}

#[test]
fn an_ultimate_list_is_read_however_it_is_written() {
    let ways = "5/3 3/5 ~ 5.3 3.5 ~ 5335 ~ 5:3 3:5 ~ 5-3 3-5 ~ 5,3 3,5 ~ 5 3 3 5 ~ 5.3,3.5. ~ 53/35
        ~ (5, 3) (3, 5) ~ [[5,3],[3,5]] ~ 1. 53 2. 35 ~ 1.53 35. ~ 1. 5.3 2. 3.5 ~ 1.5/3 2.3/5
        ~ X53 O35 ~ X 5 3 O 3 5 ~ 53 3,5";
    all_mean(Mode::Ultimate, "53 35", ways);
    all_mean(Mode::Ultimate, "12 23", "1.2 2.3");
}

#[test]
fn a_lettered_list_is_read_however_it_is_written() {
    let ways =
        "h8i9j10 ~ h8_i9_j10 ~ 1. h8 i9 2. j10 ~ 1.H8 2.I9 3.J10 ~ 1 h8 2 i9 3 j10 ~ h8.i9.j10.
        ~ h 8, i 9, j 10 ~ H-8 I-9 J-10 ~ X h8 O i9 X j10 ~ Xh8 Oi9 Xj10 ~ ['h8', 'i9', 'j10']";
    all_mean(Mode::Gomoku, "h8 i9 j10", ways);
    all_mean(Mode::Gomoku, "o1 o15", "O1 O15 ~ o 1 o 15 ~ Xo1 Oo15 ~ X o1 O o15 ~ X O 1 O O 15");
}

#[test]
fn a_list_may_end_in_a_result() {
    let games = [(Mode::Classic, "5 1 9"), (Mode::Ultimate, "53 35"), (Mode::Gomoku, "h8 i9 j10")];
    for (mode, moves) in games {
        for result in ["1-0", "0-1", "1/2-1/2", "½–½", "*", "1 - 0", "(0-1)", "1-0.", "１－０"]
        {
            all_mean(mode, moves, &format!("{moves} {result} ~ [{moves}],{result}\n"));
            all_mean(mode, "", result);
        }
        assert!(read(mode, &format!("1-0 {moves}")).is_err(), "only the end is a result");
    }
    all_mean(Mode::Gomoku, "h8 i9 j10", "1. h8 i9 2. j10 1-0 ~ \"h8 i9 j10 0-1\"");
    assert_eq!(read(Mode::Classic, "5-1-0"), Err((3, NO_SUCH_CELL)));
    assert_eq!(read(Mode::Gomoku, "h8 i1-0"), Err((3, NO_SUCH_CELL)));
}

#[test]
fn what_could_be_misread_is_refused_with_its_cause() {
    let cases = [
        (Mode::Classic, "O5 X1", 1, OutOfTurn(Mark::X)),
        (Mode::Classic, "X5 X1", 2, OutOfTurn(Mark::O)),
        (Mode::Classic, "1. 5 3. 9", 2, Misnumbered),
        (Mode::Classic, "1. 5 2.", 2, NoMove),
        (Mode::Classic, "5. 1. 9.", 1, NoMove),
        (Mode::Classic, "1.1 2.2 3.3", 1, RowOrNumber),
        (Mode::Classic, "1 b2 2 c3", 1, CellOrNumber),
        (Mode::Classic, "(1) 5 (2) 9", 2, Bracketed),
        (Mode::Classic, "5 ... 9", 2, NO_SUCH_CELL),
        (Mode::Classic, "5 1st", 2, NO_SUCH_CELL),
        (Mode::Classic, "510", 3, NO_SUCH_CELL),
        (Mode::Classic, "d1", 1, NO_SUCH_CELL),
        (Mode::Ultimate, "53 3 5", 2, HalfAMove),
        (Mode::Ultimate, "5 3 3", 2, HalfAMove),
        (Mode::Ultimate, "533", 1, NO_SUCH_CELL),
        (Mode::Ultimate, "e5", 1, NO_SUCH_CELL),
        (Mode::Gomoku, "3. h8 i9", 1, Misnumbered),
        (Mode::Gomoku, "1... h8", 1, Misnumbered),
        (Mode::Gomoku, "1. h8 i9 2. j10 3. k11", 4, Misnumbered),
        (Mode::Gomoku, "h1 2 i9", 2, NO_SUCH_CELL),
        (Mode::Gomoku, "h8 (i9) j10", 2, Bracketed),
        (Mode::Gomoku, "h8...j10", 1, NO_SUCH_CELL),
        (Mode::Gomoku, "7,7", 1, NO_SUCH_CELL),
    ];
    for (mode, list, place, cause) in cases {
        assert_eq!(read(mode, list), Err((place, cause)), "{list:?}");
    }
}

#[test]
fn a_list_too_long_for_any_game_is_refused() {
    for word in ["1", "x", "1.", "h8", "5.3", "("] {
        for mode in [Mode::Vanishing, Mode::Ultimate, Mode::Gomoku] {
            assert!(read(mode, &(word.repeat(30_000) + "z")).is_err(), "{word}");
        }
    }
}

#[test]
fn one_move_is_read_at_the_prompt() {
    let typed = |mode: Mode, list, text| {
        let mut position = Position::new(mode, Mark::X);
        position.play_list(list).unwrap();
        position.read_move(text).map(|mv| mode.name_move(mv))
    };
    for text in ["5", "X5", "x 5", "b2", "B 2", "[5]", "5.", "3. 5"] {
        assert_eq!(typed(Mode::Classic, "", text).as_deref(), Ok("5"), "{text}");
    }
    for text in ["35", "3 5", "3,5", "3.5", "3/5", "(3, 5)", "5", "O5", "2. 35"] {
        assert_eq!(typed(Mode::Ultimate, "53", text).as_deref(), Ok("35"), "{text}");
    }
    assert_eq!(typed(Mode::Gomoku, "h8", "O 8").as_deref(), Ok("o8"));
    assert_eq!(typed(Mode::Ultimate, "53", "5. 3"), Err(NO_SUCH_CELL));
    assert_eq!(typed(Mode::Ultimate, "", "5"), Err(HalfAMove));
    assert_eq!(typed(Mode::Ultimate, "53", "X5"), Err(OutOfTurn(Mark::O)));
    for (text, cause) in [("1 2", Several), ("2,2", Several), ("5.1", RowOrNumber)] {
        assert_eq!(typed(Mode::Classic, "", text), Err(cause), "{text}");
    }
    for text in ["", "-1", "+1", "10", "five"] {
        assert_eq!(typed(Mode::Classic, "", text), Err(NO_SUCH_CELL), "{text}");
    }
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn any_game_is_read_back_in_any_dress(
        (start, moves) in any_game(),
        moves_to_a_number in 0..=2_usize,
        mark_gap in select(&[None, Some(""), Some(" "), Some(": ")][..]),
        separator in select(&[" ", ", ", ";", "\r\n", " - ", "_"][..]),
        (open, close) in select(&[("", ""), ("[", "]"), ("\"", "\"")][..]),
    ) {
        let marks = [start.turn(), start.turn().other()];
        let written = moves.iter().enumerate().map(|(index, &mv)| {
            let is_numbered = index.checked_rem(moves_to_a_number) == Some(0);
            let number = is_numbered.then(|| format!("{}. ", index / moves_to_a_number + 1));
            let mark = mark_gap.map(|gap| format!("{}{gap}", marks[index % 2]));
            [number, mark, Some(start.mode().name_move(mv))].into_iter().flatten().collect()
        });
        let list = format!("{open}{}{close}", written.collect::<Vec<String>>().join(separator));
        prop_assert_eq!(start.clone().play_list(&list), Ok(moves), "{}", list);
    }

    #[test]
    fn a_typed_move_means_what_it_does_in_a_list(
        mode in any_mode(),
        text in "[0-9abhoxXO .,:/()\"…×é]{0,6}",
    ) {
        let start = Position::new(mode, Mark::X);
        if let (Ok(mv), Ok(list)) = (start.read_move(&text), start.clone().play_list(&text)) {
            prop_assert_eq!(list, [mv]);
        }
    }
}
