//! The choice of a game: its mode, the opponent, and who starts.

use crate::keyword::Keyword;
use crate::rules::{Mark, Mode, PerMark, Rule, Shape};
use crate::session::{First, Seat, Setup};
use crate::ui::context::Context;
use crate::ui::page::{Icon, Label, Page, Role, Sketch};
use crate::ui::screen::{Controller, Flow};
use crate::ui::widgets::buttons::button;
use crate::ui::widgets::sheet::{GAP, Sheet};
use crate::words::{self, Words, say, window};

pub struct Play {
    setup: Setup,
    /// Kept while another mode is picked, as is the rule.
    shape: Shape,
    rule: Rule,
}

#[derive(Clone)]
pub enum Action {
    Mode(Mode),
    Opponent(Seat),
    /// The person's mark, or `None` to watch two computers.
    Side(Option<Mark>),
    First(First),
    Start,
    Close,
}

impl Play {
    pub fn new(context: &Context, opponent: Option<Seat>) -> Self {
        let setup = context.game().setup();
        let mut play = Self { setup, shape: Shape::SUGGESTED, rule: Rule::default() };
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

    fn opponent(&self) -> Seat {
        self.setup.seats.x.max(self.setup.seats.o)
    }

    fn side(&self) -> Option<Mark> {
        Mark::BOTH.into_iter().find(|&mark| self.setup.is_human(mark))
    }

    fn seat(&mut self, opponent: Seat, side: Option<Mark>) {
        self.setup.seats = PerMark { x: opponent, o: opponent };
        if let Some(mark) = side {
            self.setup.seats[mark] = Seat::Human;
        }
    }

    fn modes(&self, sheet: &mut Sheet<Action>, words: Words) {
        let mut modes = Mode::ALL.iter().map(|&mode| self.offer(mode)).enumerate().peekable();
        while modes.peek().is_some() {
            let slots = sheet.row(72.0, 8.0).columns(&[1.0, 1.0], sheet.page.scale.of(GAP));
            for (rect, (index, mode)) in slots.into_iter().zip(&mut modes) {
                let role =
                    Role::Card { picture: sketch(mode), detail: window::tagline(words, mode) };
                let card =
                    sheet.page.add(("mode", index), role, words::mode(words, mode), rect.snapped());
                (card.action, card.is_chosen) = (Some(Action::Mode(mode)), mode == self.setup.mode);
            }
        }
    }
}

impl Controller for Play {
    type Action = Action;

    fn page(&self, context: &Context) -> Page<Action> {
        let words = context.words;
        let mut sheet = Sheet::new(context, say!(words, "new-game"), Action::Start);
        self.modes(&mut sheet, words);
        match self.setup.mode {
            Mode::Custom(shape) => steppers(&mut sheet, words, shape),
            Mode::Gomoku | Mode::GomokuExact => {
                sheet.track("rule", say!(words, "rule"), Rule::ALL, self.rule, |it| {
                    (window::rule(words, it), Some(Action::Mode(it.gomoku())))
                });
            }
            mode => sheet.text("teaser", Label::Aside, words::rule(words, mode), 46.0, 6.0),
        }
        sheet.options("opponent", say!(words, "opponent"), Seat::ALL, self.opponent(), |it| {
            (window::opponent(words, it), Some(Action::Opponent(it)))
        });
        let sides = [Some(Mark::X), Some(Mark::O), None];
        sheet.options("side", say!(words, "side"), &sides, self.side(), |it| {
            let name = it.map_or_else(|| say!(words, "side-watch"), |mark| mark.to_string());
            (name, (self.opponent() != Seat::Human).then_some(Action::Side(it)))
        });
        sheet.options("first", say!(words, "first"), First::ALL, self.setup.first, |it| {
            (window::first(words, it), Some(Action::First(it)))
        });
        sheet.finish(vec![
            button("back", say!(words, "back"), Action::Close),
            button("start", say!(words, "play"), Action::Start).primary().weight(2.0),
        ])
    }

    fn handle(&mut self, action: Action, context: &mut Context) -> Flow {
        match action {
            Action::Mode(mode) => self.pick(mode),
            Action::Opponent(seat) => self.seat(seat, self.side()),
            Action::Side(side) => self.seat(self.opponent(), side),
            Action::First(first) => self.setup.first = first,
            Action::Close => return Flow::Pop,
            Action::Start => {
                context.session.start(self.setup);
                context.note("new game");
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
    let step = |id, name, icon, next: Option<Shape>| {
        let action = Action::Mode(Mode::Custom(next.unwrap_or(shape)));
        button(id, name, action).icon(icon).enabled(next.is_some())
    };
    let steppers = [
        (
            say!(words, "board-size", size = size),
            step("smaller", say!(words, "board-smaller"), Icon::Minus, resized(size - 1)),
            step("larger", say!(words, "board-larger"), Icon::Plus, resized(size + 1)),
        ),
        (
            say!(words, "line-length", line = line),
            step("shorter", say!(words, "line-shorter"), Icon::Minus, relined(line - 1)),
            step("longer", say!(words, "line-longer"), Icon::Plus, relined(line + 1)),
        ),
    ];
    let tracks = sheet.row(46.0, 6.0).columns(&[1.0, 1.0], sheet.page.scale.of(GAP));
    for (index, ((value, less, more), mut track)) in steppers.into_iter().zip(tracks).enumerate() {
        sheet.page.add(("stepper", index), Role::Track, value.clone(), track);
        sheet.page.button(less, track.cut_left(track.height));
        sheet.page.button(more, track.cut_right(track.height));
        sheet.page.add(("value", index), Role::Label(Label::Value), value, track);
    }
}

fn sketch(mode: Mode) -> Sketch {
    Sketch(match mode {
        Mode::Classic => &["X.O", ".XO", "..X"],
        Mode::Ultimate => &["##O", "#X#", "###"],
        Mode::Vanishing => &["x.O", ".oX", "X.O"],
        Mode::Misere => &["O..", "XXX-", ".O."],
        Mode::Gomoku | Mode::GomokuExact => &["....X", ".O.X.", ".OXO.", ".X.O.", "X...."],
        Mode::Custom(_) => &["O...", ".XX.", ".O..", "...."],
    })
}
