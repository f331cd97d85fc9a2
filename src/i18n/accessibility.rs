//! What only a screen reader says.

use super::{Words, say};
use crate::rules::keyword::Keyword;
use crate::rules::{Forbidden, Mode, Move, Notation};
use crate::settings::Numbers;

/// A cell's name, with the number that it shows and that plays it.
pub fn place(words: Words, mode: Mode, numbers: Numbers, mv: Move) -> String {
    let number = || numbers.translate(mv.cell()).number();
    match mode.notation() {
        Notation::Digit => number().to_string(),
        Notation::BoardAndCell => {
            say!(words, "reader-small-cell", number = number(), board = mv.board().keyword())
        }
        Notation::Coordinates => mode.name_move(mv),
    }
}

pub fn forbidden(words: Words, black: String, why: Forbidden) -> String {
    let cause = super::moves::forbidden(why);
    say!(words, "reader-cell-forbidden", mark = black, cause = cause)
}

pub fn list(words: Words, first: String, rest: impl IntoIterator<Item = String>) -> String {
    rest.into_iter().fold(first, |all, it| say!(words, "reader-and", first = all, second = it))
}

/// Sentences and headlines, to be spoken in one breath.
pub fn passage(words: Words, sentences: Vec<String>) -> Option<String> {
    let stopped = |text: String| match text
        .ends_with(['.', '!', '?', '…', '。', '！', '？', '।', '؟'])
    {
        true => text,
        false => say!(words, "reader-stop", text = text),
    };
    let join = |all: String, it: String| say!(words, "two-sentences", first = all, second = it);
    sentences.into_iter().map(stopped).reduce(join)
}
