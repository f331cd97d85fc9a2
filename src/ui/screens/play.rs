//! The choice of a game: its mode, the opponent, and who starts.

use super::friends;
use super::tabs::Tab;
use crate::engine::{Ladder, Level};
use crate::i18n::{self, Words, progress, say, window};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode, PerMark, Rule, Shape};
use crate::session::{BestOf, Command, First, Game, SeatKind, Setup, TimeControl};
use crate::ui::context::Context;
use crate::ui::keys::KeyCommand;
use crate::ui::page::Page;
use crate::ui::page::role::{Face, Icon, Label, Role, SWITCH, Thumbnail};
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
    /// Kept while a friend is picked.
    level: Level,
    shows_terms: bool,
    /// Whether the friend is to be invited, rather than sit at this keyboard.
    is_online: bool,
}

#[derive(Clone)]
pub enum Action {
    Mode(Mode),
    /// The chosen mode, with another size or rule.
    Board(Mode),
    Friend,
    Computer,
    Level(Level),
    ToggleMatching,
    Online,
    Host,
    /// Goes on with an online game, or offers its friend another.
    Rejoin(Box<Game>),
    BestOf(Option<BestOf>),
    Clock(Option<TimeControl>),
    ToggleTerms,
    /// The person's mark, or `None` to watch two computers.
    Side(Option<Mark>),
    First(First),
    /// With stones: who is Black, or `None` to watch.
    Colour(Option<First>),
    Start,
    Continue,
    GoTo(Screen),
    Close,
}

impl Play {
    pub fn new(context: &Context) -> Self {
        let mut setup = context.game().setup();
        let opponent = setup.seats.x.max(setup.seats.o);
        // Somebody who has picked no level is offered their own.
        setup.is_matched |= opponent == SeatKind::Human;
        let mut play = Self {
            setup,
            best_of: context.game().standing().map(|it| it.best_of),
            shape: Shape::SUGGESTED,
            rule: Rule::default(),
            is_customised: false,
            level: if let SeatKind::Computer(level) = opponent { level } else { Level::EASY },
            shows_terms: false,
            is_online: context.game().link().is_some(),
        };
        play.pick(setup.mode);
        play
    }

    /// The level that a game against the computer would have.
    fn level(&self, context: &Context) -> Level {
        if self.is_matched() { context.session.level(self.setup.mode) } else { self.level }
    }

    fn is_matched(&self) -> bool {
        self.setup.is_matched && self.setup.lone_human().is_some()
    }

    fn pick(&mut self, mode: Mode) {
        self.setup.mode = mode;
        self.rule = mode.rule().unwrap_or(self.rule);
        if let Mode::Custom(shape) = mode {
            self.shape = shape;
        }
    }

    fn pick_level(&mut self, level: Level, is_matched: bool) {
        (self.level, self.setup.is_matched) = (level, is_matched);
        self.seat(SeatKind::Computer(level), self.side());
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

    /// A mode's unfinished game, unless that is on the board or another game has been described.
    fn waiting<'a>(&self, context: &'a Context, mode: Mode) -> Option<&'a Game> {
        let game = context.session.unfinished_in(mode)?;
        (game.id != context.game().id && !self.is_customised && !self.is_online).then_some(game)
    }

    fn modes(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let words = context.words;
        let cards =
            Mode::ALL.iter().map(|&mode| self.offer(mode)).enumerate().map(|(index, mode)| {
                let waiting = self.waiting(context, mode);
                let rating = context.session.rating(mode).filter(|_| mode == self.setup.mode);
                let own_level =
                    rating.map(|it| say!(words, "tagline-level", number = it.level().number()));
                let is_news = waiting.is_some() || own_level.is_some();
                let detail = match waiting {
                    Some(game) => say!(words, "tagline-continue", number = game.moves().len() + 1),
                    None => own_level.unwrap_or_else(|| window::tagline(words, mode)),
                };
                let picture = Thumbnail::of_mode(mode);
                let role = Role::Card { picture, detail, aside: None, is_news, is_option: true };
                let card = card(("mode", index), role, i18n::mode(words, mode), Action::Mode(mode));
                Card { is_chosen: mode == self.setup.mode, ..card }
            });
        sheet.cards(cards.collect(), 2, 66.0, 8.0);
    }

    fn opponents(&self, sheet: &mut Sheet<Action>, words: Words) {
        let is_computer = self.opponent() != SeatKind::Human;
        let opponents = [
            (say!(words, "opponent-here"), Action::Friend, !is_computer && !self.is_online),
            (say!(words, "opponent-online"), Action::Online, self.is_online),
            (say!(words, "opponent-computer"), Action::Computer, is_computer),
        ];
        let choice = |(name, action, is_chosen)| Choice {
            name,
            icon: None,
            action: Some(action),
            is_chosen,
        };
        sheet.options("opponent", say!(words, "opponent"), opponents.map(choice));
    }

    fn levels(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let (words, level, scale) = (context.words, self.level(context), sheet.page.scale);
        let detail = match context.session.rating(self.setup.mode) {
            _ if !self.is_matched() => {
                Level::NAMED.contains(&level).then(|| i18n::level(words, level))
            }
            Some(_) => Some(say!(words, "level-even")),
            None => Some(say!(words, "level-finding")),
        };
        let (name, matching) = (progress::numbered(words, level), say!(words, "level-match"));
        sheet.panel("levels", name.clone(), |sheet| {
            let mut row = sheet.row_for(scale.room(46.0), 0.0, 2.0);
            let need =
                sheet.page.text_width(&matching, Label::Heading.size()) + scale.of(SWITCH + 12.0);
            let switch = self.setup.has_human().then(|| match scale.is_enlarged() {
                true => sheet.row_for(sheet.control_height(), 0.0, 4.0),
                false => row.cut_right(need.min(row.width / 2.0)),
            });
            let face = Role::Picture(Icon::Face(SeatKind::Computer(level)));
            sheet.page.add("face", face, name.clone(), row.cut_left(scale.of(44.0)));
            row.cut_left(scale.of(8.0));
            let heading = if detail.is_some() { row.cut_top(row.height * 0.55) } else { row };
            sheet.page.add("level-name", Role::Label(Label::Lead), name, heading);
            if let Some(detail) = detail {
                sheet.page.add("level-detail", Role::Label(Label::Heading), detail, row);
            }
            if let Some(rect) = switch {
                let role = Role::Switch { is_on: self.is_matched() };
                sheet.page.add("matching", role, matching, rect).action =
                    Some(Action::ToggleMatching);
            }
            sheet.slider(words, &Ladder::of(self.setup.mode).stops(), level, Action::Level);
        });
    }

    /// The match and the sides. Online, the host is X and the two take turns to start.
    fn terms(&self, sheet: &mut Sheet<Action>, context: &Context) {
        let (words, has_stones) = (context.words, context.settings.stones.show_in(self.setup.mode));
        let setup = Some(self.setup).filter(|_| !self.is_online);
        let terms = window::terms(words, self.best_of, setup, has_stones);
        sheet.disclosure("terms", terms, self.shows_terms, Action::ToggleTerms);
        if !self.shows_terms {
            return;
        }
        let mut lengths: Vec<_> = [None].into_iter().chain(BestOf::OFFERED.map(Some)).collect();
        // A flag can ask for any length.
        lengths.extend(Some(self.best_of).filter(|it| !lengths.contains(it)));
        let lengths =
            choices(&lengths, self.best_of, |it| window::match_length(words, it), Action::BestOf);
        sheet.options("match", say!(words, "match"), lengths);
        if self.is_online {
            return;
        }
        let mut clocks = Vec::from_iter([None].into_iter().chain(TimeControl::OFFERED.map(Some)));
        clocks.extend(Some(self.setup.clock).filter(|it| !clocks.contains(it)));
        let clocks =
            choices(&clocks, self.setup.clock, |it| window::clock(words, it), Action::Clock);
        sheet.options("clock", say!(words, "clock"), clocks);
        if has_stones { self.colours(sheet, words) } else { self.marks(sheet, words) }
    }

    /// Whoever starts is Black, so with stones one choice stands for both the side and who starts.
    fn colours(&self, sheet: &mut Sheet<Action>, words: Words) {
        if self.opponent() == SeatKind::Human {
            return;
        }
        let own = self.side().unwrap_or(Mark::X);
        let name = |first| match first {
            Some(First::Always(black)) => window::side(words, Some(black), own),
            Some(First::Alternate) => say!(words, "first-alternate"),
            None => say!(words, "side-watch"),
        };
        let [black, white] = [own, own.other()].map(|mark| Some(First::Always(mark)));
        let chosen = self.side().map(|_| self.setup.first);
        let colours = [black, white, Some(First::Alternate), None];
        sheet.options(
            "first",
            say!(words, "side"),
            choices(&colours, chosen, name, Action::Colour),
        );
    }

    fn marks(&self, sheet: &mut Sheet<Action>, words: Words) {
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
        let can_continue = self.waiting(context, self.setup.mode).is_some();
        let friends = match self.is_online {
            true => friends::cards(context, self.setup.mode, Action::Rejoin),
            false => Vec::new(),
        };
        let has_friends = !friends.is_empty();
        let default = match self.is_online {
            true => friends.first().map_or(Action::Host, |card| card.action.clone()),
            false if can_continue => Action::Continue,
            false => Action::Start,
        };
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
            mode => sheet.text("teaser", Label::Aside, i18n::rule(words, mode), 46.0, 0.0),
        }
        self.opponents(&mut sheet, words);
        if self.opponent() != SeatKind::Human {
            self.levels(&mut sheet, context);
        } else if has_friends {
            sheet.cards(friends, 1, 64.0, 8.0);
            // The choice of a match under this is only for a new invitation.
            sheet.heading("new-friend", say!(words, "online-someone-else"));
        }
        self.terms(&mut sheet, context);

        let mut footer = vec![button("back", say!(words, "back"), Action::Close)];
        if can_continue {
            footer.push(button("start", say!(words, "new-game"), Action::Start));
            footer.push(button("continue", say!(words, "continue"), Action::Continue).primary());
        } else if has_friends {
            let host = button("start", say!(words, "online-someone-else"), Action::Host);
            footer.push(host.face(Face::Beside(Icon::Globe)).weight(2.0));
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
        self.is_customised |= !matches!(
            action,
            Action::Mode(_) | Action::Continue | Action::GoTo(_) | Action::ToggleTerms
        );
        match action {
            Action::Mode(mode) | Action::Board(mode) => self.pick(mode),
            Action::Friend | Action::Computer => {
                let is_friend = matches!(action, Action::Friend);
                let seat = if is_friend { SeatKind::Human } else { SeatKind::Computer(self.level) };
                self.seat(seat, self.side());
                self.is_online = false;
            }
            Action::Level(level) if level == self.level(context) => {}
            Action::Level(level) => self.pick_level(level, false),
            Action::ToggleMatching => self.pick_level(self.level(context), !self.is_matched()),
            Action::Online => (self.setup.seats, self.is_online) = (PerMark::default(), true),
            Action::Host => {
                context.host(Game::new(self.setup, Mark::X).best_of(self.best_of));
                return Flow::Swap(Screen::Online(None));
            }
            Action::Rejoin(game) => {
                friends::rejoin(context, game, self.setup.mode);
                return Flow::Home;
            }
            Action::BestOf(best_of) => self.best_of = best_of,
            Action::Clock(clock) => self.setup.clock = clock,
            Action::Side(side) => self.seat(self.opponent(), side),
            Action::First(first) => self.setup.first = first,
            Action::Colour(first) => {
                self.seat(self.opponent(), first.map(|_| self.side().unwrap_or(Mark::X)));
                self.setup.first = first.unwrap_or(self.setup.first);
            }
            Action::ToggleTerms => {
                self.shows_terms = !self.shows_terms;
                return Flow::Reveal((if self.is_online { "match" } else { "first" }, 0).into());
            }
            Action::GoTo(screen) => return Flow::SwitchTab(screen),
            Action::Close => return Flow::Pop,
            Action::Start => {
                context.send(Command::Start(
                    Setup { is_matched: self.is_matched(), ..self.setup },
                    self.best_of,
                ));
                return Flow::Home;
            }
            Action::Continue => {
                if let Some(game) = self.waiting(context, self.setup.mode).cloned() {
                    context.send(Command::Continue(game.into()));
                }
                return Flow::Home;
            }
        }
        Flow::Stay
    }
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
