//! The choice of a game: its mode, the opponent, and who starts.

use super::tabs::Tab;
use crate::i18n::{self, Words, say, window};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, PerMark, Rule, Shape};
use crate::session::{BestOf, Command, First, Game, SeatKind, Setup};
use crate::ui::context::Context;
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label, Role, Thumbnail};
use crate::ui::screen::{Controller, Flow, Screen};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{Card, Choice, Sheet, Stepper, card, choices};

pub struct Play {
    setup: Setup,
    best_of: Option<BestOf>,
    /// Kept while another mode is picked, as is the rule.
    shape: Shape,
    rule: Rule,
    /// Whether more than a mode has been picked, which shows that a new game is wanted.
    is_customised: bool,
    shows_sides: bool,
    /// Whether the friend is to be invited, rather than sit at this keyboard.
    is_online: bool,
}

#[derive(Clone)]
pub enum Action {
    Mode(Mode),
    /// The chosen mode, with another size or rule.
    Board(Mode),
    Opponent(SeatKind),
    Online,
    Host,
    BestOf(Option<BestOf>),
    ToggleSides,
    /// The person's mark, or `None` to watch two computers.
    Side(Option<Mark>),
    First(First),
    Start,
    Continue,
    GoTo(Screen),
    Close,
}

impl Play {
    pub fn new(context: &Context, opponent: Option<SeatKind>) -> Self {
        let setup = context.game().setup();
        let mut play = Self {
            setup,
            best_of: context.game().standing().map(|it| it.best_of),
            shape: Shape::SUGGESTED,
            rule: Rule::default(),
            is_customised: opponent.is_some(),
            shows_sides: false,
            is_online: opponent.is_none() && context.game().link().is_some(),
        };
        play.pick(setup.mode);
        if let Some(opponent) = opponent {
            play.seat(opponent, play.side());
        }
        play
    }

    fn pick(&mut self, mode: Mode) {
        self.setup.mode = mode;
        self.rule = mode.rule().unwrap_or(self.rule);
        if let Mode::Custom(shape) = mode {
            self.shape = shape;
        }
    }

    /// `mode`, with the board or the rule last chosen for it.
    fn offer(&self, mode: Mode) -> Mode {
        match mode {
            Mode::Custom(_) => Mode::Custom(self.shape),
            Mode::Gomoku => self.rule.gomoku(),
            _ => mode,
        }
    }

    fn opponent(&self) -> SeatKind {
        self.setup.seats.x.max(self.setup.seats.o)
    }

    fn side(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.setup.is_human(mark))
    }

    fn seat(&mut self, opponent: SeatKind, side: Option<Mark>) {
        self.setup.seats = PerMark { x: opponent, o: opponent };
        if let Some(mark) = side {
            self.setup.seats[mark] = SeatKind::Human;
        }
    }

    fn modes(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let words = context.words;
        let cards =
            Mode::ALL.iter().map(|&mode| self.offer(mode)).enumerate().map(|(index, mode)| {
                let waiting = waiting(context, mode);
                let detail = match waiting {
                    Some(game) => say!(words, "tagline-continue", number = game.moves().len() + 1),
                    None => window::tagline(words, mode),
                };
                let (picture, is_news) = (Thumbnail::of_mode(mode), waiting.is_some());
                let role = Role::Card { picture, detail, aside: None, is_news, is_option: true };
                let card = card(("mode", index), role, i18n::mode(words, mode), Action::Mode(mode));
                Card { is_chosen: mode == self.setup.mode, ..card }
            });
        sheet.cards(cards.collect(), 2, 72.0, 8.0);
    }

    fn opponents(&self, sheet: &mut Sheet<Action>, words: Words) {
        let here = |&seat: &SeatKind| Choice {
            name: window::opponent(words, seat),
            icon: Some(Icon::Face(seat)),
            action: Some(Action::Opponent(seat)),
            is_chosen: seat == self.opponent() && !self.is_online,
        };
        let mut opponents: Vec<_> = SeatKind::ALL.iter().map(here).collect();
        let (name, icon) = (say!(words, "opponent-online"), Some(Icon::Globe));
        opponents.insert(
            1,
            Choice { name, icon, action: Some(Action::Online), is_chosen: self.is_online },
        );
        sheet.options("opponent", say!(words, "opponent"), opponents);
    }

    fn sides(&self, sheet: &mut Sheet<Action>, words: Words) {
        sheet.row(4.0, 0.0);
        sheet.disclosure(
            "sides",
            window::sides(words, self.setup),
            self.shows_sides,
            Action::ToggleSides,
        );
        if !self.shows_sides {
            return;
        }
        if self.opponent() != SeatKind::Human {
            let name = |side: Option<Mark>| {
                side.map_or_else(|| say!(words, "side-watch"), |it| it.to_string())
            };
            let sides =
                choices(&[Some(Mark::X), Some(Mark::O), None], self.side(), name, Action::Side);
            sheet.options("side", say!(words, "side"), sides);
        }
        let firsts =
            choices(First::ALL, self.setup.first, |it| window::first(words, it), Action::First);
        sheet.options("first", say!(words, "first"), firsts);
    }
}

impl Controller for Play {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let can_continue = !self.is_online && waiting(context, self.setup.mode).is_some();
        let continues = can_continue && !self.is_customised;
        let start = if self.is_online { Action::Host } else { Action::Start };
        let default = if continues { Action::Continue } else { start };
        let mut sheet = Sheet::tabbed(context, Tab::Play.row(words, Action::GoTo), Some(default));
        self.modes(&mut sheet, context);
        match self.setup.mode {
            Mode::Custom(shape) => steppers(&mut sheet, words, shape),
            Mode::Gomoku | Mode::GomokuExact | Mode::Renju => {
                let rules = choices(
                    Rule::ALL,
                    self.rule,
                    |it| window::rule(words, it),
                    |it| Action::Board(it.gomoku()),
                );
                sheet.track("rule", say!(words, "rule"), rules);
            }
            mode => sheet.text("teaser", Label::Aside, i18n::rule(words, mode), 46.0, 8.0),
        }
        self.opponents(&mut sheet, words);
        let mut lengths: Vec<_> = [None].into_iter().chain(BestOf::OFFERED.map(Some)).collect();
        // A flag can ask for any length.
        lengths.extend(Some(self.best_of).filter(|it| !lengths.contains(it)));
        let lengths =
            choices(&lengths, self.best_of, |it| window::match_length(words, it), Action::BestOf);
        sheet.options("match", say!(words, "match"), lengths);
        // Online, the host is X and the two take turns to start.
        if !self.is_online {
            self.sides(&mut sheet, words);
        }

        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        if can_continue {
            footer.push(
                button("start", say!(words, "new-game"), Action::Start).primary_if(!continues),
            );
            footer.push(
                button("continue", say!(words, "continue"), Action::Continue).primary_if(continues),
            );
        } else if self.is_online {
            let host = button("start", say!(words, "play-online"), Action::Host);
            footer.push(host.face(Face::Beside(Icon::Globe)).primary().weight(2.0));
        } else {
            let start = button("start", say!(words, "play"), Action::Start);
            footer.push(start.face(Face::Beside(Icon::Play)).primary().weight(2.0));
        }
        sheet.finish(footer)
    }

    fn shortcut(&self, command: KeyCommand, _: &Context) -> Option<Action> {
        Tab::Play.other(command).map(Action::GoTo)
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        self.is_customised |= !matches!(action, Action::Mode(_));
        match action {
            Action::Mode(mode) | Action::Board(mode) => self.pick(mode),
            Action::Opponent(seat) => {
                self.seat(seat, self.side());
                self.is_online = false;
            }
            Action::Online => (self.setup.seats, self.is_online) = (PerMark::default(), true),
            Action::Host => {
                context.host(Game::new(self.setup, Mark::X).best_of(self.best_of));
                return Flow::Swap(Screen::Online(None));
            }
            Action::BestOf(best_of) => self.best_of = best_of,
            Action::Side(side) => self.seat(self.opponent(), side),
            Action::First(first) => self.setup.first = first,
            Action::ToggleSides => {
                self.shows_sides = !self.shows_sides;
                return Flow::Reveal(("first", 0).into());
            }
            Action::GoTo(screen) => return Flow::Swap(screen),
            Action::Close => return Flow::Pop,
            Action::Start => {
                context.send(Command::Start(self.setup, self.best_of));
                return Flow::Home;
            }
            Action::Continue => {
                if let Some(game) = waiting(context, self.setup.mode).cloned() {
                    context.send(Command::Continue(game.into()));
                }
                return Flow::Home;
            }
        }
        Flow::Stay
    }
}

/// A mode's unfinished game, unless that is the one on the board.
fn waiting(context: &Context, mode: Mode) -> Option<&Game> {
    context.session.unfinished_in(mode).filter(|&game| game.id != context.game().id)
}

fn steppers(sheet: &mut Sheet<Action>, words: Words, shape: Shape) {
    let (size, line) = (shape.size(), shape.line());
    // A smaller board takes its line down with it.
    let resized = |size: u8| Shape::new(size, line.min(size)).ok();
    let relined = |line| Shape::new(size, line).ok();
    let step = |id, name, next: Option<Shape>| {
        button(id, name, Action::Board(Mode::Custom(next.unwrap_or(shape)))).enabled(next.is_some())
    };
    let steppers = [
        Stepper {
            less: step("smaller", say!(words, "board-smaller"), resized(size - 1)),
            value: say!(words, "board-size", size = size),
            more: step("larger", say!(words, "board-larger"), resized(size + 1)),
        },
        Stepper {
            less: step("shorter", say!(words, "line-shorter"), relined(line - 1)),
            value: say!(words, "line-length", line = line),
            more: step("longer", say!(words, "line-longer"), relined(line + 1)),
        },
    ];
    for (index, (stepper, track)) in steppers.into_iter().zip(sheet.pair()).enumerate() {
        sheet.stepper(index, stepper.value.clone(), stepper, track);
    }
}
