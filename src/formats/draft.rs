//! What every format gives, and making a game of it by playing it through the rules.

use unicode_segmentation::UnicodeSegmentation;

use super::error::{Cause, Failure};
use crate::rules::keyword::Keyword;
use crate::rules::{ListError, Mark, Mode, Move, MoveError, PerMark, Position, Rule, Shape};
use crate::session::{Ending, Game, Name, NamedGame, SeatKind, Setup, Tree};

/// Black moves first.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Colour {
    Black,
    White,
}

/// A move as a record has it.
#[derive(Clone, Debug)]
pub struct Entry {
    /// How many moves come before it. It follows the latest entry that has one fewer.
    pub ply: usize,
    /// `None` if it names no cell.
    pub mv: Option<Move>,
    /// As it is written, for a message.
    pub text: String,
    pub line: usize,
}

#[derive(Clone, Debug)]
pub struct Draft {
    /// Where it begins.
    pub line: usize,
    pub size: u8,
    pub rule: Option<Rule>,
    /// Only this game's own records can be of a mode other than gomoku.
    pub mode: Option<Mode>,
    /// Black's mark.
    pub starter: Mark,
    /// Black's, and then White's.
    pub names: [String; 2],
    pub seats: [SeatKind; 2],
    /// The game's own moves, and then the variations'.
    pub entries: Vec<Entry>,
    /// How many are the game's own.
    pub played: usize,
    /// It counts only if the moves leave the game unfinished.
    pub winner: Option<(Colour, Ending)>,
}

impl Colour {
    pub const BOTH: [Self; 2] = [Self::Black, Self::White];

    pub fn mark(self, starter: Mark) -> Mark {
        if self == Self::Black { starter } else { starter.other() }
    }
}

/// The side of a square board, if it is one that this game has.
pub fn board_size(across: &str, down: &str) -> Result<u8, Cause> {
    let size =
        across.trim().parse().ok().filter(|size| (Shape::MIN..=Shape::MAX_SIZE).contains(size));
    size.filter(|_| across.trim() == down.trim())
        .ok_or_else(|| Cause::Board(format!("{across}×{down}")))
}

impl Draft {
    pub fn new(line: usize, size: u8) -> Self {
        let (rule, mode, names, seats, entries, played, winner) = Default::default();
        Self { line, size, rule, mode, starter: Mark::X, names, seats, entries, played, winner }
    }

    /// Adds the game's next move.
    pub fn play(&mut self, mv: Option<Move>, text: &str, line: usize) {
        self.entries.push(Entry { ply: self.played, mv, text: text.into(), line });
        self.played += 1;
    }

    /// Takes in a rule as programs and tournaments name it. "Gomoku" and the openings' names say nothing.
    pub fn state_rule(&mut self, text: &str) -> Result<(), Cause> {
        let name = text.trim().to_lowercase();
        let has = |words: &[&str]| words.iter().any(|word| name.contains(word));
        self.rule = match name.as_str() {
            _ if has(&["caro", "pente", "connect6", "ninuki"]) => {
                return Err(Cause::OtherGame(text.into()));
            }
            _ if has(&["无禁", "無禁"]) => Some(Rule::Freestyle),
            _ if has(&["renju", "yamaguchi", "soosyrv", "taraguchi", "连珠", "連珠", "禁手"]) => {
                Some(Rule::Renju)
            }
            _ if has(&["standard", "exact"]) => Some(Rule::Exact),
            _ if has(&["free", "fastgame"]) => Some(Rule::Freestyle),
            "rif" | "4" => Some(Rule::Renju),
            "1" => Some(Rule::Exact),
            "0" => Some(Rule::Freestyle),
            _ => self.rule,
        };
        Ok(())
    }

    /// With no rule stated or given, it is the first that the moves allow, unless they would end
    /// differently under another.
    pub fn finish(self, given: Option<Rule>) -> Result<NamedGame, Failure> {
        if self.entries.len() > Tree::MOST_MOVES {
            return Err((self.line, Cause::TooManyMoves));
        }
        let rule =
            self.rule.or(given).or((self.size != Shape::GOMOKU.size()).then_some(Rule::Freestyle));
        if let Some(mode) = self.mode.map(Ok).or(rule.map(|rule| self.mode_under(rule))) {
            return self.game(mode?, true);
        }
        let mut readings = Rule::ALL.iter().map(|rule| self.game(rule.gomoku(), false));
        let first = readings.next().expect("there are three rules");
        let mut games = first.iter().cloned().chain(readings.flatten());
        match games.next() {
            Some(game)
                if games.all(|other| {
                    other.game.position().outcome() == game.game.position().outcome()
                }) =>
            {
                Ok(game)
            }
            Some(_) => Err((self.line, Cause::RuleNeeded)),
            None => first.clone(),
        }
    }

    fn mode_under(&self, rule: Rule) -> Result<Mode, Failure> {
        let size = self.size;
        match Shape::new(size, Shape::GOMOKU.line()) {
            Ok(Shape::GOMOKU) => Ok(rule.gomoku()),
            Ok(shape) if rule == Rule::Freestyle => Ok(Mode::Custom(shape)),
            _ => Err((self.line, Cause::Board(format!("{size}×{size} {}", rule.keyword())))),
        }
    }

    /// Elsewhere Black may play on a forbidden point, and loses. If `knows_fouls`, that is read as resigning.
    fn game(&self, mode: Mode, knows_fouls: bool) -> Result<NamedGame, Failure> {
        let (mut tree, mut own, mut winner) = (Tree::default(), Vec::new(), self.winner);
        let (mut path, mut positions) = (Vec::new(), vec![Position::new(mode, self.starter)]);
        for (index, Entry { ply, mv, text, line }) in self.entries.iter().enumerate() {
            path.truncate(*ply);
            positions.truncate(ply + 1);
            let mut position = positions[*ply].clone();
            let is_last = self.entries.get(index + 1).is_none_or(|next| next.ply <= *ply);
            match mv.ok_or(MoveError::NoSuchCell).and_then(|mv| position.play(mv).map(|()| mv)) {
                Ok(mv) => path.push(mv),
                Err(MoveError::Forbidden(_)) if knows_fouls && is_last => {
                    winner = (index < self.played)
                        .then_some((Colour::White, Ending::Resigned))
                        .or(winner);
                    continue;
                }
                Err(error) => {
                    let error = ListError { played: path, text: text.clone(), cause: error.into() };
                    return Err((*line, Cause::BadMove(mode, error)));
                }
            }
            positions.push(position);
            tree.add(&path);
            if index < self.played {
                own.clone_from(&path);
            }
        }
        let (mut seats, mut names) = (PerMark::default(), PerMark::default());
        for colour in Colour::BOTH {
            let (mark, seat) = (colour.mark(self.starter), self.seats[colour as usize]);
            seats[mark] = seat;
            names[mark] =
                shortened(&self.names[colour as usize]).filter(|_| seat == SeatKind::Human);
        }
        let mut game = Game::new(Setup { mode, seats, ..Setup::default() }, self.starter);
        game.play_list(&mode.name_moves(&own))
            .map_err(|error| (self.line, Cause::BadMove(mode, error)))?;
        game.set_tree(tree);
        let forfeit = winner.map(|(colour, ending)| (ending, colour.mark(self.starter)));
        game.details.forfeit = forfeit.filter(|_| !game.is_over() && !own.is_empty());
        Ok(NamedGame { game, names })
    }
}

/// A long name is no reason to refuse a game.
fn shortened(name: &str) -> Option<Name> {
    Name::new(&String::from_iter(name.trim().graphemes(true).take(Name::LONGEST))).ok()
}
