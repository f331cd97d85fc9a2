//! A game as one line of text, to keep or to send:
//! `tictactoe gomoku exact, X "Fox", O hard, X first: h8 i9 j10`.
//!
//! It is made of keywords, so that it reads the same in every language.

use super::{Game, Name, NameError, Names, SeatKind, Setup};
use crate::rules::keyword::{Keyword, custom_board};
use crate::rules::{ListError, Mark, Mode, MoveError, PerMark, Rule, plain};

const OPENING: &str = "tictactoe";
/// Far more than the longest game takes, in any spelling.
const LONGEST: usize = 1 << 14;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LineError {
    Empty,
    NotAGame,
    /// A word before the moves that means nothing there.
    UnknownWord(String),
    BadShape,
    NameTooLong,
    BadMove(Mode, ListError),
    /// Bare moves that do not fit the mode in hand, and fit both of these.
    Ambiguous(Mode, Mode),
}

/// A game from outside, whose people are known only by their names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NamedGame {
    pub game: Game,
    pub names: Names,
}

impl Game {
    pub fn to_line(&self, names: &Names) -> String {
        let mode = self.setup().mode;
        let board = match (mode, mode.rule()) {
            (Mode::Custom(it), _) => format!("custom {0}x{0} line {1}", it.size(), it.line()),
            (_, Some(rule)) => format!("gomoku {}", rule.keyword()),
            _ => mode.keyword().into(),
        };
        let [x, o] = Mark::BOTH.map(|mark| match &names[mark] {
            Some(name) => serde_json::Value::from(name.as_str()).to_string(),
            None => self.setup().seats[mark].keyword().into(),
        });
        let (starter, moves) = (self.starter(), mode.name_moves(self.moves()));
        format!("{OPENING} {board}, X {x}, O {o}, {starter} first: {moves}").trim_end().into()
    }
}

impl NamedGame {
    /// Reads what [`Game::to_line`] wrote, or a bare move list, which is taken to be
    /// between the players of `current`.
    pub fn from_line(text: &str, current: &Game) -> Result<Self, LineError> {
        if text.len() > LONGEST {
            return Err(LineError::NotAGame);
        }
        // A message may have a greeting before the line.
        let opening = text.to_ascii_lowercase().find(OPENING).map(|place| place + OPENING.len());
        let line = &text[opening.unwrap_or(0)..];
        let (heading, moves) = split_heading(line);
        match heading.first() {
            Some(Token::Word(word)) if Mode::from_keyword(word).is_some() => {
                let Self { game, names } = read_heading(&heading, current.setup())?;
                Ok(Self { game: with_moves(game, moves)?, names })
            }
            Some(Token::Word(word)) if opening.is_some() && !moves.is_empty() => {
                Err(LineError::UnknownWord(word.clone()))
            }
            _ if plain(text).is_empty() => Err(LineError::Empty),
            _ => Ok(Self { game: read_bare(text, current)?, names: Names::default() }),
        }
    }
}

enum Token {
    Word(String),
    Quoted(String),
}

/// The tokens before the first colon that is outside a name, and the text after it.
fn split_heading(line: &str) -> (Vec<Token>, &str) {
    let (mut tokens, mut word, mut chars) = (Vec::new(), String::new(), line.chars());
    loop {
        let next = chars.next();
        if let Some(c) = next.filter(|&c| !c.is_whitespace() && !",;:：\"“„".contains(c)) {
            word.push(c);
            continue;
        }
        if !word.is_empty() {
            tokens.push(Token::Word(plain(&std::mem::take(&mut word)).to_lowercase()));
        }
        match next {
            None | Some(':' | '：') => return (tokens, chars.as_str()),
            Some('"') => tokens.push(quoted(&mut chars, "\"")),
            // Messaging programs curl quotation marks.
            Some('“' | '„') => tokens.push(quoted(&mut chars, "”“\"")),
            Some(_) => {}
        }
    }
}

fn quoted(chars: &mut std::str::Chars, closers: &str) -> Token {
    let mut text = String::new();
    while let Some(c) = chars.next().filter(|&c| !closers.contains(c)) {
        text.extend(if c == '\\' { chars.next() } else { Some(c) });
    }
    Token::Quoted(text)
}

fn read_heading(heading: &[Token], usual: Setup) -> Result<NamedGame, LineError> {
    let mut setup = Setup { seats: PerMark::default(), is_matched: false, clock: None, ..usual };
    let (mut starter, mut names) = (Mark::X, Names::default());
    let (mut size, mut line) = (None, None);
    let mut tokens = heading.iter().enumerate();
    while let Some((place, Token::Word(word) | Token::Quoted(word))) = tokens.next() {
        let unknown = |word: &String| LineError::UnknownWord(word.clone());
        let is_custom = matches!(setup.mode, Mode::Custom(_));
        if place == 0 {
            setup.mode = Mode::from_keyword(word).ok_or_else(|| unknown(word))?;
        } else if let (Some(rule), Some(_)) = (Rule::from_keyword(word), setup.mode.rule()) {
            setup.mode = rule.gomoku();
        } else if let Some(mark) = Mark::from_keyword(word) {
            match tokens.next().ok_or_else(|| unknown(word))?.1 {
                Token::Word(word) if word == "first" => starter = mark,
                Token::Word(word) => {
                    setup.seats[mark] =
                        SeatKind::from_keyword(word).ok_or_else(|| unknown(word))?;
                }
                Token::Quoted(name) => match Name::new(name) {
                    Err(NameError::TooLong) => return Err(LineError::NameTooLong),
                    name => names[mark] = name.ok(),
                },
            }
        } else if is_custom && word == "line" {
            let Some((_, Token::Word(length))) = tokens.next() else { return Err(unknown(word)) };
            line = Some(length.parse().map_err(|_| unknown(length))?);
        } else if let (true, Some((across, down))) = (is_custom, word.split_once(['x', '×'])) {
            size = Some(across.parse().ok().filter(|_| across == down).ok_or(LineError::BadShape)?);
        } else {
            return Err(unknown(word));
        }
    }
    if let Mode::Custom(_) = setup.mode {
        setup.mode = custom_board(size, line).map_err(|_| LineError::BadShape)?;
    }
    Ok(NamedGame { game: Game::new(setup, starter), names })
}

fn with_moves(mut game: Game, moves: &str) -> Result<Game, LineError> {
    game.play_list(moves).map_err(|error| LineError::BadMove(game.setup().mode, error))?;
    Ok(game)
}

fn read_bare(moves: &str, current: &Game) -> Result<Game, LineError> {
    let read = |mode| {
        let started_by = |mark| {
            let setup = Setup { mode, clock: None, ..current.setup() };
            let game = with_moves(Game::new(setup, mark), moves)?;
            if game.is_over() || game.awaits_human() {
                return Ok(game);
            }
            // The list names no computer, so none may add a move to it.
            with_moves(Game::new(Setup { seats: PerMark::default(), ..setup }, mark), moves)
        };
        match started_by(current.starter()) {
            Ok(game) if game.goes_on_from(current) => Ok(game),
            // A list may say whose each move is.
            _ => started_by(Mark::X).or_else(|error| started_by(Mark::O).or(Err(error))),
        }
    };
    let mode = current.setup().mode;
    let refusal = match read(mode) {
        Ok(game) if game.moves().is_empty() => return Err(LineError::NotAGame),
        Ok(game) => return Ok(game),
        Err(refusal) => refusal,
    };
    // A list that is spelt as this mode's are has a slip in it: it is no game of another mode.
    let has_pairs = moves.split_whitespace().any(|word| word.matches(char::is_numeric).count() > 1);
    let is_spelt_apart = |other: &Mode| {
        other.notation() != mode.notation() && (*other != Mode::Ultimate || has_pairs)
    };
    let others = [Mode::Classic, Mode::Ultimate, Mode::Gomoku].into_iter();
    let others: Vec<_> = others.filter(is_spelt_apart).map(read).collect();
    match others.iter().flatten().collect::<Vec<_>>()[..] {
        [one, other, ..] => Err(LineError::Ambiguous(one.setup().mode, other.setup().mode)),
        [game] => Ok(game.clone()),
        [] => {
            let refusals = others.into_iter().filter_map(Result::err).chain([refusal]);
            let furthest = refusals.max_by_key(moves_understood);
            Err(furthest.filter(|it| moves_understood(it) > 0).unwrap_or(LineError::NotAGame))
        }
    }
}

fn moves_understood(error: &LineError) -> usize {
    let LineError::BadMove(_, error) = error else { return 0 };
    error.played.len() + usize::from(error.cause != MoveError::NoSuchCell.into())
}
