//! Who the coach is talking to, and how it points at a cell.

use fluent_bundle::{FluentArgs, FluentValue};

use super::reasons::Reason;
use crate::i18n::{Words, say};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, Move, Notation, PerMark};
use crate::settings::Numbers;

/// The arguments that a [`MoveVoice`] gives to every message.
pub const IMPLIED: [&str; 7] = ["mover", "other", "you", "game", "subject", "cell", "place"];

/// All that the coach's sentences depend on, besides what they say.
#[derive(Clone)]
pub struct Voice {
    pub words: Words,
    pub mode: Mode,
    pub cells: CellNames,
    /// What each side is called when it is not "you": a name, a level, or X and O.
    pub names: PerMark<String>,
    /// The person who plays the computer, if one does.
    pub you: Option<Mark>,
}

/// Which names the reader knows the cells by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum CellNames {
    /// As they are typed in a move list.
    Typed,
    /// As the window shows them. Ultimate's have no name there, since one digit plays a move.
    Shown(Numbers),
}

/// How a sentence refers to the move that it is about.
#[derive(Clone, Copy)]
pub(super) enum Subject {
    Played,
    /// It has just been named.
    It,
    Suggested(Move),
    Better(Move),
}

/// A voice, speaking of one move.
#[derive(Clone, Copy)]
pub(super) struct MoveVoice<'a> {
    base: &'a Voice,
    mover: Mark,
    subject: Subject,
}

impl Voice {
    /// For readers who know the players only as X and O, and the cells as they are typed.
    pub fn neutral(words: Words, mode: Mode) -> Self {
        let names = PerMark { x: Mark::X.to_string(), o: Mark::O.to_string() };
        Self { words, mode, cells: CellNames::Typed, names, you: None }
    }

    /// A move's short name for a list, or `None` where the cells show none.
    pub fn name(&self, mv: Move) -> Option<String> {
        match (self.cells, self.mode.notation()) {
            (CellNames::Typed, _) | (_, Notation::Coordinates) => Some(self.mode.name_move(mv)),
            (CellNames::Shown(Numbers::Hidden), _) | (_, Notation::BoardAndCell) => None,
            (CellNames::Shown(numbers), Notation::Digit) => {
                Some(numbers.translate(mv.cell()).number().to_string())
            }
        }
    }

    pub(super) fn about(&self, mover: Mark, subject: Subject) -> MoveVoice<'_> {
        MoveVoice { base: self, mover, subject }
    }

    /// Two whole sentences, one after the other.
    pub fn both(&self, first: String, second: String) -> String {
        say!(self.words, "two-sentences", first = first, second = second)
    }

    fn subject(&self, subject: Subject) -> &'static str {
        let is_typed = self.cells == CellNames::Typed;
        match (subject, self.mode.notation()) {
            (Subject::Played, _) => "played",
            (Subject::It, _) => "it",
            (_, Notation::Coordinates) => "name",
            (Subject::Suggested(_), _) if is_typed => "name",
            // It follows another sentence, which may end in a number.
            (Subject::Better(_), _) if is_typed => "number",
            (Subject::Suggested(_), Notation::BoardAndCell) => "marked",
            (Subject::Better(_), Notation::BoardAndCell) => "ticked",
            _ if self.cells == CellNames::Shown(Numbers::Hidden) => "place",
            _ => "number",
        }
    }
}

impl MoveVoice<'_> {
    pub fn explain(self, reason: impl Reason) -> String {
        let mut arguments = FluentArgs::new();
        reason.set_arguments(&mut arguments);
        self.format(reason.id(), arguments)
    }

    /// Called through `say!`.
    pub fn say(self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.format(id, arguments.iter().cloned().collect())
    }

    pub fn format(self, id: &str, mut arguments: FluentArgs) -> String {
        let Self { base: voice, mover, subject } = self;
        let mv = match subject {
            Subject::Suggested(mv) | Subject::Better(mv) => Some(mv),
            Subject::Played | Subject::It => None,
        };
        let you = match voice.you {
            Some(you) if you == mover => "mover",
            Some(_) => "other",
            None => "nobody",
        };
        let game = match voice.mode {
            Mode::Gomoku | Mode::GomokuExact | Mode::Renju => "five",
            Mode::Custom(shape) if shape.line() == 5 => "five",
            Mode::Misere => "misere",
            _ => "other",
        };
        let values: [String; IMPLIED.len()] = [
            voice.names[mover].clone(),
            voice.names[mover.other()].clone(),
            you.into(),
            game.into(),
            voice.subject(subject).into(),
            mv.and_then(|mv| voice.name(mv)).unwrap_or_default(),
            mv.map_or("", |mv| mv.cell().keyword()).into(),
        ];
        IMPLIED.into_iter().zip(values).for_each(|(name, value)| arguments.set(name, value));
        voice.words.format(id, arguments)
    }
}
