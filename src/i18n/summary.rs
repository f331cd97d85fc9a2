//! What the summary of a review says.

use super::coach::Voice;
use super::{Words, accessibility, say};
use crate::coach::Grade;
use crate::rules::{Mark, Outcome};
use crate::session::Game;

/// How the game went.
pub fn headline(voice: &Voice, game: &Game) -> String {
    let (words, name) = (voice.words, |mark: Mark| voice.names[mark].clone());
    match (game.outcome(), voice.you) {
        (None, _) => say!(words, "headline-so-far"),
        (Some(Outcome::Draw), Some(you)) => {
            say!(words, "headline-you-drew", level = name(you.other()))
        }
        (Some(Outcome::Draw), None) => {
            say!(words, "headline-drawn", x = name(Mark::X), o = name(Mark::O))
        }
        (Some(Outcome::Win(mark)), you) => {
            let (winner, loser) = (name(mark), name(mark.other()));
            match you.map(|you| you == mark) {
                Some(true) => say!(words, "headline-you-won", level = loser),
                Some(false) => say!(words, "headline-you-lost", level = winner),
                None => say!(words, "headline-won", winner = winner),
            }
        }
    }
}

/// What goes under a count of the moves of a grade.
pub fn counted(words: Words, grade: Grade, count: usize) -> String {
    match grade {
        Grade::Best | Grade::Good => say!(words, "count-good", count = count),
        Grade::Mistake => say!(words, "count-mistakes", count = count),
        Grade::Blunder => say!(words, "count-blunders", count = count),
    }
}

pub fn best_moment(voice: &Voice, mover: Mark) -> String {
    let words = voice.words;
    match voice.you {
        Some(_) => say!(words, "card-your-best"),
        None => say!(words, "card-best", player = voice.names[mover].clone()),
    }
}

/// "Moves 17, 29 and 31", or `None` if there are none.
pub fn move_numbers(words: Words, numbers: &[usize]) -> Option<String> {
    Some(match *numbers {
        [] => return None,
        [number] => say!(words, "card-one-move", number = number),
        [first, ref middle @ .., last] => {
            let middle = middle.iter().map(usize::to_string);
            let list = accessibility::list(words, first.to_string(), middle);
            say!(words, "card-moves", list = list, last = last)
        }
    })
}

/// The button that goes through the mistakes.
pub fn try_mistakes(voice: &Voice, count: usize) -> String {
    let words = voice.words;
    match voice.you {
        Some(_) => say!(words, "try-your-mistakes", count = count),
        None => say!(words, "try-the-mistakes", count = count),
    }
}
