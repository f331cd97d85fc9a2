//! Whatever the coach says is true, and whatever it shows can be played.

use super::claims::{can_combine, combines, is_at_stake, is_fair, owner};
use super::plain::{
    Square, at, board_wins, gifts, replies, safe_cells, safe_moves, winner, winning_moves,
};
use super::*;
use crate::coach::play::Play;
use crate::coach::tactics::{self, BestPlay, MoveRole};
use crate::coach::*;
use crate::engine::{ExpectedResult, Value};
use crate::i18n::Words;
use crate::i18n::coach::{CellNames, Voice};
use crate::rules::{Cell, Choices, LINES};
use crate::settings::Numbers;

fn dots(picture: &Picture) -> Vec<Move> {
    picture.dots.iter().map(|&(_, mv)| mv).collect()
}

fn is_true(purpose: Purpose, dots: &[Move], Play { before, mv, after }: &Play) -> bool {
    let (mover, other, kinds) = (before.turn(), after.turn(), plain::kinds(before, *mv));
    let has = |kind| kinds.contains(kind);
    let (blocks, threatens) = (has("blocks") || has("guards"), has("threatens") || has("lines_up"));
    let (was, is) = (Square::of(before), Square::of(after));
    let loses_at_once = || match before.mode().size() {
        3 => !winning_moves(after).is_empty(),
        _ => !is.wins(other).is_empty(),
    };
    let gives = |board| gifts(after).iter().any(|mv| mv.board() == board);
    let sends = |board| after.only_board() == Some(board) && !has("gives_board");
    let takes = |board| has("takes_board") && mv.board() == board;
    match purpose {
        Purpose::Complete(_) | Purpose::CompleteBoards(_) => has("wins"),
        Purpose::Combine(it) => combines(&was, at(*mv), mover, it) && !loses_at_once(),
        Purpose::Block => (blocks || was.wins_at(at(*mv), other)) && !loses_at_once(),
        Purpose::BlockAndThreaten => {
            blocks && !loses_at_once() && (threatens || !is.wins(mover).is_empty())
        }
        Purpose::BlockOne => blocks && loses_at_once(),
        Purpose::CannotBlock => was.wins(other).iter().any(|&it| was.is_forbidden(it, mover)),
        Purpose::Threaten(_) => (threatens || !is.wins(mover).is_empty()) && !loses_at_once(),
        Purpose::ThreatenFirst => {
            !is.wins(mover).is_empty()
                && can_combine(&was, &before.legal_moves(), other, Combination::Fork)
        }
        Purpose::BlockThree | Purpose::BlockOneThree => has("blocks_three"),
        Purpose::BlockThreeWithThree => has("blocks_three") && has("open_three"),
        // It is no threat if the opponent makes an open four first.
        Purpose::OpenThree(_) => has("open_three") && !is.has_any_open_three(other),
        Purpose::Prevent(it) => can_combine(&was, &[dots, &[*mv]].concat(), other, it),
        Purpose::Prepare(it) => can_combine(&is, dots, mover, it),
        Purpose::LastCell => after.outcome().is_some() && winner(after).is_none(),

        Purpose::NoSafeCell => safe_cells(before) == 0,
        Purpose::LeaveNoSafeCell => has("leaves_no_safe_cell"),
        Purpose::OnlySafeCell => has("only_safe_cell"),
        Purpose::Mirror | Purpose::StartMirror => winner(after).is_none(),
        Purpose::KeepSafeCells { theirs, .. } => usize::from(theirs) == safe_cells(after),
        Purpose::MakeLine => has("loses"),

        Purpose::Trap => has("traps") && !loses_at_once(),
        Purpose::IgnoreFadingLine => !is.wins(other).is_empty() && !loses_at_once(),
        Purpose::Uncover => winning_moves(after).first().copied() == before.fading(),

        Purpose::Corner => replies(after).all(|(_, next)| !winning_moves(&next).is_empty()),
        Purpose::Squeeze(board) => {
            after.only_board() == Some(board) && safe_moves(after).is_empty()
        }
        Purpose::Take(stake) => takes(stake.board) && is_at_stake(before, mover, stake),
        Purpose::TakeSecond { board, last } => {
            let completes =
                |line: Choices| line.iter().all(|it| it == last || owner(after, it) == Some(mover));
            takes(board) && owner(after, last).is_none() && LINES.into_iter().any(completes)
        }
        Purpose::TakeNeeded { board, line } => {
            takes(board)
                && line.contains(board)
                && line.iter().any(|it| owner(before, it) == Some(other))
        }
        Purpose::TakeButFree(board) => takes(board) && has("frees"),
        Purpose::Trade { taken, given } => {
            takes(taken) && gives(given.board) && is_at_stake(after, other, given)
        }
        Purpose::Save(stake) => {
            has("saves_board") && mv.board() == stake.board && is_at_stake(before, other, stake)
        }
        Purpose::Give(stake) | Purpose::Sacrifice(stake) => {
            gives(stake.board) && is_at_stake(after, other, stake)
        }
        Purpose::Decoy(board) => {
            !gives(board) && board_wins(after).iter().any(|it| it.board() == board)
        }
        Purpose::MustGive(board) => {
            gives(board) && replies(before).all(|(_, next)| !gifts(&next).is_empty())
        }
        Purpose::SaveButGive { given, .. } => has("saves_board") && gives(given),
        Purpose::Free => has("frees"),
        Purpose::FreeHarmlessly => has("frees") && !has("gives_board"),
        Purpose::ThreatenGame { board, line } => {
            has("threatens_board")
                && line.iter().all(|it| it == board || owner(after, it) == Some(mover))
        }
        Purpose::ThreatenBoard(stake) => {
            has("threatens_board") && mv.board() == stake.board && is_at_stake(after, mover, stake)
        }
        Purpose::ShutOut(stake) => {
            let all =
                |it| Cell::all().map(|board| plain::open_lines(it, board, other)).sum::<usize>();
            is_at_stake(before, other, stake)
                && all(before) >= all(after) + 2 * usize::from(stake.lines)
        }
        Purpose::ThreatenButGive { given, .. } => has("threatens_board") && gives(given),
        Purpose::OnlySafeBoard => safe_moves(before) == [*mv],
        Purpose::SteerClear(Stake { board, .. }) => {
            !gives(board)
                && replies(before)
                    .any(|(_, next)| gifts(&next).iter().any(|it| it.board() == board))
        }
        Purpose::SendToEmpty(board) => sends(board) && after.legal_moves().len() == 9,
        Purpose::SendToBarren(board) => {
            sends(board)
                && replies(after)
                    .all(|(it, _)| !plain::kinds(after, it).contains("threatens_board"))
        }
        Purpose::SendToUseless(board) => {
            sends(board) && plain::open_lines(after, board, other) == 0
        }
        Purpose::Send(board) => sends(board),
        Purpose::ClaimCentre => {
            mv.board() == Cell::CENTRE && plain::open_lines(before, Cell::CENTRE, mover) == 4
        }
        Purpose::GainFoothold(board) => mv.board() == board && !has("gives_board") && !has("frees"),

        // Only a search can lead to these.
        Purpose::BuildUpTo(_)
        | Purpose::Bait(_)
        | Purpose::Offer(_)
        | Purpose::StartFours
        | Purpose::PrepareTrap
        | Purpose::ForceIntoTrap
        | Purpose::HeadFor(_) => false,

        // These claim only that the move is none of the above.
        Purpose::BuildAndHinder
        | Purpose::BuildLines(_)
        | Purpose::Build { .. }
        | Purpose::Hinder { .. }
        | Purpose::TakeCentre
        | Purpose::TakeCorner
        | Purpose::HaveRoom(_)
        | Purpose::Wait => after.outcome().is_none() && (loses_at_once() || !(blocks || threatens)),
    }
}

fn small_moves(count: usize) -> impl Iterator<Item = (Position, Move)> {
    let modes = [Mode::Classic, Mode::Misere, Mode::Vanishing];
    modes.into_iter().flat_map(move |mode| random_moves(mode, count))
}

#[test]
fn every_purpose_is_true() {
    let large = [
        (Mode::Ultimate, 2000),
        (Mode::Gomoku, 300),
        (Mode::GomokuExact, 300),
        (Mode::Renju, 600),
        (custom(7, 4), 300),
    ];
    let large = large.into_iter().flat_map(|(mode, count)| random_moves(mode, count));
    for (position, mv) in small_moves(3000).chain(large) {
        let play = Play::new(&position, mv).unwrap();
        let purposes = [MoveRole::Hint, MoveRole::Played]
            .map(|role| tactics::of(&play).purpose(role, BestPlay::default()).on(&position));
        for (purpose, picture) in purposes.iter().skip(usize::from(purposes[0] == purposes[1])) {
            assert!(
                is_true(*purpose, &dots(picture), &play),
                "{purpose:?} of {mv:?} in {position:?}"
            );
        }
    }
}

/// Plays a remark's variation move by move, and holds the remark to where it leads.
pub fn replay(remark: &Remark, before: &Position) {
    let Variation { start, moves } = &remark.picture.variation;
    let after = before.after(remark.mv).unwrap();
    assert!(start == before || *start == after);
    let mut end = start.clone();
    moves.iter().for_each(|&mv| end.play(mv).unwrap());
    let mover = remark.mover;
    let wins_within =
        |mark, turns: u8| winner(&end) == Some(mark) && moves.len() <= 2 * usize::from(turns);
    let holds = match remark.claim {
        Claim::Does { forecast: Some(Forecast::Wins(turns)), .. }
        | Claim::Misses { win: Some(turns), .. } => moves.is_empty() || wins_within(mover, turns),
        Claim::Does { .. } | Claim::Misses { .. } => moves.is_empty(),
        Claim::Allows { fault, better, remedy, .. } => {
            is_fair(fault, better, remedy, remark, before)
        }
    };
    assert!(holds, "{remark:?}");

    // A loser who did not try to block would look like a fool, and prove nothing to a beginner.
    if let Some([defence, win]) = Play::along(start, moves).last_chunk()
        && win.wins()
        && let Some(threatened) = defence.before.passed()
    {
        let mut threats = winning_moves(&threatened);
        threats.retain(|&block| defence.before.allows(block));
        assert!(threats.is_empty() || threats.contains(&defence.mv), "no block in {remark:?}");
    }
}

pub fn window_voice(mode: Mode, you: Mark) -> Voice {
    let mut voice = Voice::neutral(Words::english(), mode);
    voice.names[you.other()] = "Medium".into();
    Voice { cells: CellNames::Shown(Numbers::Reading), you: Some(you), ..voice }
}

/// Whole sentences that fit the caption's three lines of 60 letters.
pub fn assert_readable(text: &str) {
    assert!(text.len() <= 3 * 60 && text.ends_with('.') && !text.contains(['{', '\n']), "{text}");
    assert!(!text.contains("likely") && !text.contains("  "), "{text}");
}

#[test]
fn on_3x3_a_move_is_a_mistake_exactly_when_it_changes_the_result() {
    for (position, mv) in small_moves(1000) {
        let judgement = Judgement::of(&position, &engine::Effort::nodes(1), 0).unwrap();
        let worth =
            |mv| engine::value_of(&position, mv, &Limits::nodes(1)).map(Value::expected_result);
        let best = position.legal_moves().into_iter().map(worth).max().unwrap();
        let (grade, remark) = (judgement.grade(mv).unwrap(), judgement.remark(mv).unwrap());
        assert_eq!(grade.is_mistake(), worth(mv) < best);
        assert_eq!(
            grade == Grade::Blunder,
            worth(mv) < best && worth(mv) == Some(ExpectedResult::Loss)
        );
        assert_eq!(remark.better().map(worth), grade.is_mistake().then_some(best));
        replay(&remark, &position);
        assert_readable(&window_voice(position.mode(), position.turn()).remark(&remark));
    }
}

fn hint_after(mode: Mode, list: &str) -> Remark {
    advise(&after(mode, list), &Limits::nodes(3000), 0).unwrap()
}

#[test]
fn a_hint_gives_the_reason_that_a_teacher_would() {
    for (mode, list, said) in [
        (Mode::Classic, "9 5 8 7 2", "3 completes the diagonal."),
        (Mode::Classic, "1 5 2", "3 blocks X's line"),
        (Mode::Classic, "1 4 5 9", "makes a fork"),
        (Mode::Classic, "1 5 9", "X must block and cannot make a fork"),
        (Mode::Classic, "5", "takes a corner"),
        (Mode::Misere, "", "5 takes the centre"),
        (Mode::Gomoku, "h8 a1 i8 a15 j8", "blocks X's open three"),
        (Mode::Gomoku, "h8 a1 i8 a15 j8 o1", "makes an open four"),
        (
            Mode::Gomoku,
            "f8 e8 g8 a1 h8 a15 i9 o1 i7 o15",
            "i8 makes a four, which O must block, and an open three",
        ),
    ] {
        let hint = Voice::neutral(Words::english(), mode).suggestion(&hint_after(mode, list));
        assert!(hint.contains(said), "{list}: {hint}");
    }
}

#[test]
fn a_forced_win_is_counted_in_the_heading_and_drawn_to_its_end() {
    let hint = hint_after(Mode::Gomoku, "f8 e8 g8 a1 h8 a15 i9 o1 i7 o15");
    let card = window_voice(Mode::Gomoku, Mark::X).hint_card(&hint);
    assert_eq!(card.heading, "i8 wins in three");
    assert!(card.text.starts_with("It makes a four, which Medium must block"));
    let Picture { highlights, variation, .. } = &hint.picture;
    assert_eq!((highlights.len(), variation.moves.len()), (2, 5));
    assert_eq!(winner(&variation.end()), Some(Mark::X));
}

#[test]
fn the_window_names_a_cell_only_by_what_it_shows() {
    let hint = hint_after(Mode::Ultimate, "55 57 79 91 13 33 37 74 48 86");
    let voice = window_voice(Mode::Ultimate, Mark::X);
    let card = voice.hint_card(&hint);
    assert!(![voice.hint(&hint), card.heading, card.text].concat().contains(char::is_numeric));

    let hint = hint_after(Mode::Classic, "9 5 8 7 2");
    let shown = |numbers| Voice {
        cells: CellNames::Shown(numbers),
        ..window_voice(Mode::Classic, Mark::O)
    };
    assert_eq!(shown(Numbers::Keypad).suggestion(&hint), "Cell 9 completes the diagonal.");
    assert_eq!(
        shown(Numbers::Hidden).suggestion(&hint),
        "The top right cell completes the diagonal."
    );
}
