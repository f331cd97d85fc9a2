//! Where in a game's tree the board is, and what moves and buttons do there.

use std::time::Duration;

use crate::coach::Remark;
use crate::engine::{self, Analysis, Level};
use crate::formats::sgf;
use crate::i18n::say;
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, Move, MoveError, PerMark, Position, Rule};
use crate::session::{Command, Game, NamedGame, Names, SeatKind, Setup, Tree};
use crate::ui::context::Context;
use crate::ui::event::Request;
use crate::ui::screen::Flow;
use crate::ui::widgets::board_input::{self, BoardInput, Gesture};

/// Each search is longer than the last, and after these the engine stops.
const PASSES: [Duration; 4] = [
    Duration::from_millis(60),
    Duration::from_millis(400),
    Duration::from_millis(1_500),
    Duration::from_secs(5),
];

pub struct Explore {
    pub game: Game,
    pub tree: Tree,
    /// The moves on the board.
    pub path: Vec<Move>,
    pub position: Position,
    /// The line that Next follows. It begins with `path`.
    pub line: Vec<Move>,
    pub input: BoardInput,
    pub findings: Findings,
    pub answer: Option<Answer>,
    pub sheet: Option<OpenSheet>,
    /// For playing on.
    pub level: Level,
}

/// What the engine has found in the position on the board.
#[derive(Default)]
pub struct Findings {
    pub passes: usize,
    pub lines: Vec<Analysis>,
    /// What the best move is for.
    pub remark: Option<Box<Remark>>,
}

pub enum Answer {
    Refused(Move, MoveError),
    Said(String),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum OpenSheet {
    More,
    PlayOn,
}

#[derive(Clone)]
pub enum Action {
    Board(Gesture),
    /// Goes to the position after this many moves of the present line.
    Show(usize),
    /// Tries this in place of the last move.
    Instead(Move),
    Promote,
    Delete,
    Engine(bool),
    Open(Option<OpenSheet>),
    Level(Level),
    PlayOn,
    Copy,
    SaveRecord,
    SavePicture,
    Close,
}

impl Explore {
    /// With no game it is the one on the board.
    pub fn new(game: Option<Game>, path: Vec<Move>, context: &Context) -> Self {
        let game = game.unwrap_or_else(|| context.game().clone());
        // A list on the screen may hold an older copy.
        let game = context.session.record().game(game.id).cloned().unwrap_or(game);
        let level = game.setup().person_and_level().map(|(_, level)| level);
        let mut explore = Self {
            tree: game.tree(),
            path: Vec::new(),
            position: game.empty_board(),
            line: Vec::new(),
            input: BoardInput::default(),
            findings: Findings::default(),
            answer: None,
            sheet: None,
            level: level.unwrap_or_else(|| context.session.level(game.setup().mode)),
            game,
        };
        explore.go_to(path);
        explore
    }

    /// The time for the engine's next search, if it has any more to find.
    pub fn next_pass(&self) -> Option<Duration> {
        let Findings { passes, lines, .. } = &self.findings;
        let is_settled =
            engine::is_solved(&self.position) || lines.iter().all(|it| it.value.is_proven());
        let is_wanted = self.position.outcome().is_none() && (*passes == 0 || !is_settled);
        PASSES.get(*passes).copied().filter(|_| is_wanted)
    }

    /// Whether the board has left the game's own moves.
    pub fn is_variation(&self) -> bool {
        !self.game.moves().starts_with(&self.path)
    }

    /// All that has been tried at the last move, that move included.
    pub fn alternatives(&self) -> Vec<Move> {
        self.path.split_last().map_or_else(Vec::new, |(_, before)| self.tree.moves_at(before))
    }

    /// The game's own moves always stay the main line.
    pub fn promoted(&self) -> Option<Tree> {
        let mut tree = self.tree.clone();
        tree.promote(&self.path);
        tree.promote(self.game.moves());
        (tree != self.tree).then_some(tree)
    }

    pub fn play(&mut self, mv: Move, context: &mut Context) {
        let path = [&self.path[..], &[mv]].concat();
        if self.tree.at(&path).is_none() {
            if self.tree.len() >= Tree::MOST_MOVES {
                self.say(say!(context.words, "record-too-many-moves", most = Tree::MOST_MOVES));
                return;
            }
            self.tree.add(&path);
            self.keep(context);
        }
        self.go_to(path);
    }

    pub fn say(&mut self, text: String) {
        self.answer = Some(Answer::Said(text));
    }

    pub fn act(&mut self, action: Action, context: &mut Context) -> Flow {
        let sheet = self.sheet.take();
        match action {
            Action::Board(gesture) => self.obey(gesture, context),
            Action::Show(played) => self.go_to(self.line[..played.min(self.line.len())].to_vec()),
            Action::Instead(mv) => {
                self.go_to([&self.path[..self.path.len().saturating_sub(1)], &[mv]].concat())
            }
            Action::Promote => {
                self.tree = self.promoted().unwrap_or_else(|| self.tree.clone());
                self.keep(context);
                self.say(say!(context.words, "explore-promoted"));
            }
            Action::Delete if self.is_variation() => {
                self.tree.delete(&self.path);
                self.keep(context);
                self.line.clear();
                self.go_to(self.path[..self.path.len() - 1].to_vec());
            }
            Action::Delete => {}
            Action::Engine(is_on) => (context.settings.engine, self.sheet) = (is_on, sheet),
            Action::Open(sheet) => self.sheet = sheet,
            Action::Level(level) => (self.level, self.sheet) = (level, sheet),
            Action::PlayOn => {
                let mut seats = PerMark::default();
                seats[self.position.turn().other()] = SeatKind::Computer(self.level);
                // The games that follow it keep the player's clock and Match my level.
                let mut game = self.on_show(Setup { seats, ..context.game().setup() });
                (game.details.is_practice, game.details.time_left) = (true, None);
                context.send(Command::Import(NamedGame { game, names: Names::default() }.into()));
                return Flow::Home;
            }
            Action::Copy => {
                let line = self
                    .on_show(Setup { seats: self.game.setup().seats, ..Setup::default() })
                    .to_line(&context.session.names(&self.game));
                context.requests.push(Request::Copy(line));
                self.say(say!(context.words, "copied"));
            }
            Action::SaveRecord => {
                let text = sgf::write(&self.game, &context.session.names(&self.game));
                context
                    .requests
                    .push(Request::SaveFile(self.file_name("sgf", context), text.into()));
            }
            Action::SavePicture => {
                context.requests.push(Request::SavePicture(self.file_name("png", context)))
            }
            Action::Close => return Flow::Pop,
        }
        Flow::Stay
    }

    fn obey(&mut self, gesture: Gesture, context: &mut Context) {
        let start = board_input::home(&self.position, self.path.last().copied());
        self.answer = None;
        match self.input.apply(gesture, &self.position, start, context.settings.numbers) {
            Some((mv, Ok(()))) => self.play(mv, context),
            Some((mv, Err(error))) if error != MoveError::GameOver => {
                self.answer = Some(Answer::Refused(mv, error))
            }
            _ => {}
        }
    }

    /// It goes only as far as the tree does.
    fn go_to(&mut self, mut path: Vec<Move>) {
        while self.tree.at(&path).is_none() {
            path.pop();
        }
        if !self.line.starts_with(&path) || self.line.len() == path.len() {
            self.line = self.tree.line_through(&path);
        }
        let replay = |position: Position, &mv| position.after(mv).unwrap_or(position);
        let position = path.iter().fold(self.game.empty_board(), replay);
        if position != self.position {
            self.findings = Findings::default();
        }
        self.input.follow(&position, path.last().copied());
        (self.path, self.position, self.answer) = (path, position, None);
    }

    fn keep(&mut self, context: &mut Context) {
        context.send(Command::Vary(self.game.clone().into(), self.tree.clone()));
        self.game.set_tree(self.tree.clone());
    }

    /// A game of the moves that are on the board.
    fn on_show(&self, setup: Setup) -> Game {
        let mode = self.position.mode();
        let mut game = Game::new(Setup { mode, ..setup }, self.game.starter());
        game.play_list(&mode.name_moves(&self.path)).ok();
        game
    }

    fn file_name(&self, extension: &str, context: &Context) -> String {
        let day = self.game.details.date.unwrap_or(context.session.now()).day();
        let mode = self.position.mode();
        let name = if mode == Mode::Renju { Rule::Renju.keyword() } else { mode.keyword() };
        format!("{name}-{day}.{extension}")
    }
}
