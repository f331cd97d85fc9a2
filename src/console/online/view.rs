//! What there is to say of an online game as it stands.

use std::io::Write;

use super::commands::Question;
use super::display::{Board, View};
use super::plan;
use crate::console::play::Console;
use crate::console::screen::wrap;
use crate::i18n::{self, Words, console as tell, say};
use crate::relay::Delivery;
use crate::rules::Mark;
use crate::session::online::Link;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    /// The host has not been heard.
    Joining,
    /// The game is as a token had it, and may have gone on since.
    CatchingUp,
    /// No guest has been heard.
    Inviting,
    Playing,
}

pub struct Situation {
    pub link: Link,
    pub stage: Stage,
    pub question: Option<Question>,
    pub delivery: Delivery,
    pub is_cut_off: bool,
}

impl Situation {
    /// `opening` is what was said at the start, for as long as it is to stay on show.
    pub fn view(&self, console: &Console<impl Write>, opening: &[String]) -> View {
        let (words, game) = (console.words, console.session.game());
        let (is_inviting, is_playing) =
            (self.stage == Stage::Inviting, self.stage == Stage::Playing);
        // On a terminal, help and reviews need every row.
        let page_prompt = console.page_prompt().filter(|_| console.screen.redraws());
        let prompt = self.question.map(|question| match question {
            Question::Move => tell::prompt(words, game.position()),
            Question::TakeBack => say!(words, "console-online-ask-take-back"),
            Question::PlayAgain => say!(words, "console-ask-again"),
            Question::Paste => say!(words, "console-online-ask-paste"),
        });
        let (board, names) = (is_playing.then(|| Board::of(game)), console.names());
        if page_prompt.is_some() {
            return View { board, names, prompt: page_prompt, ..View::default() };
        }
        let invitation = is_inviting.then(|| {
            let line = i18n::online::invitation(words, &self.link);
            format!("{}\n\n{line}\n", paragraph(say!(words, "console-online-invite")))
        });
        let header = invitation.into_iter().chain(opening.iter().cloned()).collect();
        View { header, board, names, footer: self.footer(console), prompt }
    }

    fn footer(&self, console: &Console<impl Write>) -> Vec<String> {
        let (words, link) = (console.words, &self.link);
        if self.stage == Stage::Joining {
            return vec![paragraph(i18n::online::joining(words, link, self.delivery))];
        }
        let is_worth_saying = match self.delivery {
            Delivery::Failed(_) => true,
            Delivery::Connecting => self.stage != Stage::Playing,
            // It is over in a moment, and only a terminal can take it back.
            Delivery::Sending if !console.screen.redraws() => false,
            _ => {
                self.stage == Stage::Playing && self.question.is_none_or(|it| it == Question::Paste)
            }
        };
        let status = i18n::online::delivery(words, self.delivery, &link.address.server);
        let problem = link.problem.map(|it| i18n::online::problem(words, it));
        let sentences = [problem, self.state(words), is_worth_saying.then_some(status)];
        let line =
            line_to_send(console).filter(|_| self.is_cut_off && self.stage == Stage::Playing);
        sentences.into_iter().flatten().map(paragraph).chain(line).collect()
    }

    /// What is being waited for, or what the friend has said.
    fn state(&self, words: Words) -> Option<String> {
        let (round, own) = (self.link.round()?, self.link.mark);
        Some(match self.stage {
            Stage::Joining | Stage::CatchingUp => return None,
            Stage::Inviting => say!(words, "console-online-wait-join"),
            _ if round.wants_rematch(own) => say!(words, "console-online-wait-rematch"),
            _ if round.wants_rematch(own.other()) => match round.mode_wish() {
                Some((_, it)) => {
                    say!(words, "console-online-mode-offered", mode = i18n::mode(words, it))
                }
                None => say!(words, "console-online-rematch-offered"),
            },
            _ if round.outcome().is_some() || round.asker() == Some(own.other()) => return None,
            _ if round.asker() == Some(own) => say!(words, "console-online-wait-take-back"),
            _ if round.was_declined(own) => say!(words, "console-online-declined"),
            _ if round.awaits(own) => return None,
            _ => say!(words, "console-online-wait-move"),
        })
    }
}

/// The game as a line for the friend to paste, if its last move was this side's.
pub fn line_to_send(console: &Console<impl Write>) -> Option<String> {
    let game = console.session.game();
    let last = game.moves().len().checked_sub(1)?;
    (game.you() == Some(game.mover(last)) && game.details.forfeit.is_none()).then(|| {
        // A name that could pass for a result is left out. Made harmless, it would be another's.
        let mut names = console.session.names(game);
        for mark in Mark::BOTH {
            names[mark].take_if(|it| console.screen.surface.harmless(it.as_str()) != it.as_str());
        }
        to_copy(say!(console.words, "console-online-send-line"), &game.to_line(&names))
    })
}

pub fn way_back(words: Words, link: &Link) -> String {
    to_copy(say!(words, "console-resume"), &plan::resuming(link))
}

pub fn paragraph(text: String) -> String {
    wrap(&text, 0).join("\n")
}

/// The line is not wrapped, so that it is copied whole.
fn to_copy(heading: String, line: &str) -> String {
    format!("{}\n  {line}", paragraph(heading))
}
