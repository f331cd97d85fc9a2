//! Opening another program's record: asking for its rule, and choosing among its games.

use crate::formats::{self, Cause, Reading};
use crate::i18n::{games, records, say, window};
use crate::rules::Rule;
use crate::rules::keyword::Keyword;
use crate::session::{Command, NamedGame, PlayerId};
use crate::ui::context::Context;
use crate::ui::event::FileEvent;
use crate::ui::page::Page;
use crate::ui::page::role::{Label, Role};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet, card};

/// How many games are listed at once.
const ROWS: usize = 30;

pub struct RecordScreen {
    text: String,
    games: Vec<Reading>,
    /// The row of the first game that is listed.
    first: usize,
}

#[derive(Clone)]
pub enum Action {
    Rule(Rule),
    Open(usize),
    ListFrom(usize),
    Close,
}

/// The screen that a record leads to: its one game, or else this one.
pub fn open(text: &str, rule: Option<Rule>, context: &mut Context) -> Result<Screen, String> {
    match &formats::read(text, rule)[..] {
        [Ok(game)] => Ok(import(game, context)),
        [Err(error)] if error.cause != Cause::RuleNeeded => {
            Err(records::refusal(context.words, error))
        }
        _ => Ok(Screen::Record(text.into(), rule)),
    }
}

/// What follows the dialog that asked for one.
pub fn opened(event: FileEvent, context: &mut Context) -> Result<Flow, String> {
    let FileEvent::Opened(text) = event else { return Ok(Flow::Stay) };
    open(&text.map_err(|error| records::refusal(context.words, &error))?, None, context)
        .map(Flow::Replace)
}

fn import(game: &NamedGame, context: &mut Context) -> Screen {
    context.send(Command::Import(game.clone().into()));
    Screen::Explore(None, game.game.moves().to_vec())
}

impl RecordScreen {
    pub fn new(text: String, rule: Option<Rule>) -> Self {
        Self { games: formats::read(&text, rule), text, first: 0 }
    }

    fn list(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let words = context.words;
        for (index, game) in self.games.iter().enumerate().skip(self.first).take(ROWS) {
            match game {
                Err(error) => sheet.text(
                    ("refusal", index),
                    Label::Meaning,
                    records::refusal(words, error),
                    0.0,
                    GAP,
                ),
                Ok(NamedGame { game, names }) => {
                    let role = Role::Card {
                        picture: context.thumbnail(game),
                        detail: games::state(words, game, names, PlayerId::NOBODY),
                        aside: Some((index + 1).to_string()),
                        is_news: false,
                        is_option: false,
                    };
                    let title = games::title(words, game, names);
                    sheet.cards(
                        vec![card(("game", index), role, title, Action::Open(index))],
                        1,
                        64.0,
                        8.0,
                    );
                }
            }
        }
        if self.games.len() > ROWS {
            let (earlier, later) = (self.first.saturating_sub(ROWS), self.first + ROWS);
            let earlier =
                button("earlier", say!(words, "review-previous"), Action::ListFrom(earlier));
            let next = button("later", say!(words, "review-next"), Action::ListFrom(later));
            sheet.buttons(
                vec![earlier.enabled(self.first > 0), next.enabled(later < self.games.len())],
                4.0,
            );
        }
    }
}

impl Controller for RecordScreen {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let needs_rule =
            self.games.iter().any(|it| it.as_ref().is_err_and(|it| it.cause == Cause::RuleNeeded));
        let title = if needs_rule {
            say!(words, "record-which-rule")
        } else {
            say!(words, "record-which-game")
        };
        let mut sheet = Sheet::new(context, title, None);
        if needs_rule {
            sheet.text("why", Label::Meaning, say!(words, "record-rule-why"), 0.0, 2.0 * GAP);
            for (index, &rule) in Rule::ALL.iter().enumerate() {
                sheet.buttons(
                    vec![button(("rule", index), window::rule(words, rule), Action::Rule(rule))],
                    GAP,
                );
            }
        } else {
            self.list(&mut sheet, context);
        }
        sheet.finish(vec![button("close", say!(words, "done"), Action::Close)])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Rule(rule) => {
                self.games = formats::read(&self.text, Some(rule));
                let [Ok(only)] = &self.games[..] else { return Flow::Stay };
                Flow::Replace(import(only, context))
            }
            Action::Open(index) => {
                self.games[index].as_ref().map_or(Flow::Stay, |it| Flow::Push(import(it, context)))
            }
            Action::ListFrom(first) => {
                self.first = first;
                Flow::Reveal(("game", first).into())
            }
            Action::Close => Flow::Home,
        }
    }
}
