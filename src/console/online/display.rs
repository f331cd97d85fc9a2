//! Showing a game that changes by itself. A terminal is redrawn only when there is news, which
//! spares what is being typed, and a pipe is told each thing once.

use std::io::{self, Write};

use crate::console::play::Console;
use crate::console::screen::{Surface, wrap};
use crate::i18n::console::Names;
use crate::i18n::{self, Words, say};
use crate::rules::{Mark, Move, Outcome};
use crate::session::{Ending, Game, GameId};

/// All that is on show. Each string of the header and footer is a paragraph that is ready to print.
#[derive(Clone, Default, PartialEq)]
pub struct View {
    pub header: Vec<String>,
    /// `None` until there is a game to play.
    pub board: Option<Board>,
    pub names: Names,
    pub footer: Vec<String>,
    pub prompt: Option<String>,
}

/// What makes a board worth printing again. A game's revision also changes with every request.
#[derive(Clone, PartialEq)]
pub struct Board {
    id: GameId,
    moves: Vec<Move>,
    outcome: Option<Outcome>,
}

impl Board {
    pub fn of(game: &Game) -> Self {
        Self { id: game.id, moves: game.moves().to_vec(), outcome: game.outcome() }
    }
}

#[derive(Default)]
pub struct Display {
    shown: View,
    /// The notes under the board. On a terminal they last until the next move or answer.
    notes: Vec<String>,
    is_answered: bool,
}

impl Display {
    /// The player has ended a line, so the prompt is used up.
    pub fn answer(&mut self) {
        self.is_answered = true;
    }

    pub fn show(&mut self, console: &mut Console<impl Write>, view: View) -> io::Result<()> {
        let is_answered = std::mem::take(&mut self.is_answered);
        if view == self.shown && !is_answered && console.notes.is_empty() {
            return Ok(());
        }
        let old = std::mem::replace(&mut self.shown, view.clone());
        let (changed, redraws) = (view.board != old.board, console.screen.redraws());
        let is_watched = console.screen.surface != Surface::Pipe;
        if is_watched && old.prompt.is_some() && !is_answered {
            console.screen.say("")?;
        }
        if changed {
            console.notes.extend(news(console.words, console.session.game(), old.board.as_ref()));
            console.remark_on_position()?;
        }
        if changed || is_answered || !redraws {
            self.notes.clear();
        }
        self.notes.extend(console.notes.drain(..).flat_map(|note| wrap(&note, 0)));
        let unsaid = |new: &[String], old: &[String]| -> Vec<String> {
            let unsaid = new.iter().filter(|it| redraws || !old.contains(it));
            unsaid.flat_map(|it| it.split('\n')).map(String::from).collect()
        };
        let header = unsaid(&view.header, &old.header);
        let footer = unsaid(&view.footer, if changed { &[] } else { &old.footer });
        let below = [self.notes.clone(), footer].concat();
        match view.board {
            Some(_) => console.draw(changed, &header, below)?,
            None if redraws => console.screen.new_page_under(&header, below)?,
            None => header.iter().chain(&below).try_for_each(|it| console.screen.say(it))?,
        }
        // A script may answer each prompt that it sees, so it is not asked twice.
        let is_new = changed || is_answered || view.prompt != old.prompt;
        view.prompt.filter(|_| is_new || is_watched).map_or(Ok(()), |it| console.screen.ask(&it))
    }
}

/// What has happened since the board was last shown.
fn news(words: Words, game: &Game, before: Option<&Board>) -> Vec<String> {
    let (mode, moves, own) = (game.setup().mode, game.moves(), game.you().unwrap_or(Mark::X));
    let earlier = before.filter(|it| it.id == game.id).map_or(&[][..], |it| &it.moves);
    let mut news = Vec::new();
    if before.is_none() {
        news.push(i18n::rule(words, mode));
        news.push(say!(words, "console-online-welcome", mark = own.to_string()));
    }
    if !moves.starts_with(earlier) {
        news.push(say!(words, "online-taken-back"));
    }
    if let Some(&last) = moves.last()
        && !earlier.starts_with(moves)
        && game.mover(moves.len()) == own
    {
        let (mark, cell) = (own.other().to_string(), mode.name_move(last));
        news.push(say!(words, "console-computer-played", mark = mark, cell = cell));
    }
    if let Some((Ending::Resigned, winner)) = game.details.forfeit {
        news.push(say!(words, "console-online-resigned", mark = winner.other().to_string()));
        news.push(say!(words, "console-offer-review"));
    }
    news
}
