//! A game at a prompt.

use std::io::{self, BufRead, Write};

use anstyle::Style;

use super::board;
use super::coaching::{self, Answer, Coach};
use super::command::{Change, Command, Wanted};
use super::lines::Lines;
use super::screen::{Screen, wrap};
use crate::cli::flags;
use crate::engine::{self, Level, Limits};
use crate::i18n::console::{self as tell, Names};
use crate::i18n::{self, Words, coach::Voice, say};
use crate::rules::{Mark, PerMark, Shape};
use crate::session::{
    self, BestOf, Name, NameError, REPLY_PAUSE, Refusal, Revision, SeatKind, Session, SessionEvent,
};

pub struct Console<Output> {
    pub words: Words,
    pub session: Session,
    pub screen: Screen<Output>,
    /// The position last printed. A pipe is not sent it twice.
    shown: Option<Revision>,
    /// Made when it is first wanted, and dropped when the position changes.
    coach: Option<Coach>,
    /// What to say under the next board.
    pub notes: Vec<String>,
    /// The pages that stand in place of the game: help, or a review. The first is showing.
    pub pages: Vec<Vec<String>>,
}

impl<Output: Write> Console<Output> {
    pub fn new(words: Words, session: Session, screen: Screen<Output>) -> Self {
        let (notes, pages) = Default::default();
        Self { words, session, screen, shown: None, coach: None, notes, pages }
    }

    pub fn play(mut self, input: impl BufRead, seed: Option<u64>) -> io::Result<()> {
        let (words, mut lines) = (self.words, Lines::new(input));
        let game = self.session.game();
        self.notes = vec![i18n::rule(words, game.setup().mode), tell::welcome(words, game)];
        loop {
            if let Some(level) = self.session.computer_to_move() {
                if self.screen.redraws() || !self.session.game().setup().has_human() {
                    self.show()?;
                }
                self.let_computer_move(level);
                continue;
            }
            self.show()?;
            let position = self.session.game().position();
            self.screen
                .ask(&self.page_prompt().unwrap_or_else(|| tell::prompt(words, position)))?;
            match lines.read()?.map(|line| line.map(|it| Command::parse(&it, position, words))) {
                Some(Ok(Command::Quit)) | None => break,
                Some(Ok(command)) => self.obey(command)?,
                Some(Err(cause)) => self.note(i18n::moves::unreadable(words, cause)),
            }
        }
        self.screen.say("")?;
        if self.session.game().is_under_way() {
            let flags = flags::resuming(
                self.session.game(),
                &self.session.names(self.session.game()),
                seed,
            );
            self.screen.say(&say!(words, "console-resume"))?;
            self.screen.say(&format!("  tictactoe-console {flags}"))?;
        }
        self.screen.say(&say!(words, "console-goodbye"))
    }

    /// What to ask while help or a review stands in place of the game.
    pub fn page_prompt(&self) -> Option<String> {
        match self.pages.len() {
            0 => None,
            1 => Some(say!(self.words, "console-ask-back")),
            _ => Some(say!(self.words, "console-ask-more")),
        }
    }

    fn show(&mut self) -> io::Result<()> {
        let revision = self.session.game().revision;
        let changed = self.shown.replace(revision) != Some(revision);
        if changed {
            self.remark_on_position()?;
        }
        let notes = self.notes.drain(..).flat_map(|note| wrap(&note, 0)).collect();
        self.draw(changed, &[], notes)
    }

    /// Draws the game or the page in its place, between these lines. A pipe gets the game only if
    /// it has `changed`.
    pub fn draw(&mut self, changed: bool, header: &[String], notes: Vec<String>) -> io::Result<()> {
        let page = match self.pages.first() {
            Some(page) => page.clone(),
            None if changed || self.screen.redraws() => self.page(),
            None => return header.iter().chain(&notes).try_for_each(|note| self.screen.say(note)),
        };
        // Only a screen that is redrawn has to be left again.
        if !self.screen.redraws() {
            self.pages.clear();
        }
        self.screen.new_page_under(header, [page, notes].concat())
    }

    fn page(&self) -> Vec<String> {
        let (words, game, surface) = (self.words, self.session.game(), self.screen.surface);
        let (names, blank) = (self.names(), String::new());
        let state = surface.styled(&tell::state(words, game, &names), Style::new().bold());
        [
            wrap(&tell::title(words, game), 0),
            wrap(&tell::score(words, game, &names, self.session.score()), 0),
            wrap(&state, 0),
            vec![blank.clone()],
            board::draw(game.position(), game.moves().last().copied(), surface),
            vec![blank],
        ]
        .concat()
    }

    pub fn remark_on_position(&mut self) -> io::Result<()> {
        self.coach = None;
        let (game, voice) = (self.session.game(), self.voice());
        self.notes.extend(tell::marks_left(self.words, game.position()));
        self.notes.extend(tell::made_line(self.words, game.position()));
        if game.position().outcome().is_some() {
            let coach = self.coach.insert(Coach::new(game));
            self.notes.extend(coach.closing_remarks(&voice, game, &mut self.screen)?);
        }
        self.notes.extend(tell::match_won(&voice, game));
        Ok(())
    }

    fn let_computer_move(&mut self, level: Level) {
        let (pause, limits) = (Limits::new(REPLY_PAUSE), Limits::new(Limits::USUAL));
        let position = self.session.game().position();
        if let Some(mv) = engine::choose(position, level, &limits, self.session.seed()) {
            let (mark, cell) = (position.turn().to_string(), position.mode().name_move(mv));
            self.note(say!(self.words, "console-computer-played", mark = mark, cell = cell));
            self.screen.linger(pause.left());
            self.apply(session::Command::Reply(self.session.game().revision, mv));
        }
    }

    pub fn obey(&mut self, command: Command) -> io::Result<()> {
        let (words, voice) = (self.words, self.voice());
        let pages = std::mem::take(&mut self.pages);
        let game = self.session.game();
        match command {
            Command::Nothing | Command::Quit => self.pages = pages.into_iter().skip(1).collect(),
            Command::Play(_) if game.is_over() => self.note(say!(words, "console-yes-or-no")),
            Command::Play(Ok(mv)) => self.apply(session::Command::Play(mv)),
            Command::Play(Err(error)) => self.note(i18n::moves::refusal(words, voice.mode, error)),
            Command::Undo => self.apply(session::Command::Undo),
            Command::Redo => self.apply(session::Command::Redo),
            Command::Hint => {
                self.notes.extend(coaching::hint(&voice, game.position(), self.session.seed()));
            }
            Command::Review(request) => {
                let coach = self.coach.get_or_insert_with(|| Coach::new(game));
                match coach.review(request, &voice, &mut self.screen)? {
                    Answer::Note(note) => {
                        self.pages = pages;
                        self.note(note);
                    }
                    Answer::Text(lines) => self.open(&lines),
                    Answer::Board(page) => self.pages = vec![page],
                }
            }
            Command::PractiseFrom(number) => self.practise_from(number),
            Command::New => {
                self.apply(session::Command::PlayAgain);
                self.offer_way_back();
            }
            Command::Change(change) => self.change(change),
            Command::Name(mark, text) => self.rename(mark, &text),
            Command::ResetScore => {
                self.apply(session::Command::ResetScore);
                self.note(say!(words, "console-score-reset"));
            }
            Command::Help => {
                let rules = i18n::rules(words, game.setup().mode);
                self.open(&wrap(&format!("{rules}\n\n{}", say!(words, "console-commands")), 0));
            }
            Command::Unclear(wanted) => self.note(usage(words, wanted)),
        }
        Ok(())
    }

    fn apply(&mut self, command: session::Command) {
        let (words, mode) = (self.words, self.session.game().setup().mode);
        for event in self.session.apply(command) {
            let SessionEvent::Refused(refusal) = event else { continue };
            self.note(match refusal {
                Refusal::ComputersTurn => say!(words, "computers-paused"),
                Refusal::Illegal(_, error) => i18n::moves::refusal(words, mode, error),
                Refusal::NothingToUndo => say!(words, "nothing-to-undo"),
                Refusal::NothingToRedo => say!(words, "nothing-to-redo"),
                _ => continue,
            });
        }
    }

    fn practise_from(&mut self, number: usize) {
        let (words, moves) = (self.words, self.session.game().moves().len());
        if moves == 0 {
            self.note(say!(words, "console-nothing-to-review"));
        } else if (1..=moves).contains(&number) {
            self.apply(session::Command::Practise(self.session.game().clone().into(), number - 1));
            self.note(say!(words, "console-practice"));
        } else {
            self.note(say!(words, "console-which-move", moves = moves));
        }
    }

    fn change(&mut self, change: Change) {
        let game = self.session.game();
        let (mut setup, mut best_of) = (game.setup(), game.standing().map(|it| it.best_of));
        match change {
            Change::Mode(mode) => setup.mode = mode,
            Change::Seat(mark, seat) => setup.seats[mark] = seat,
            Change::Match(length) => best_of = length,
            Change::Opponent(seat) => {
                let person = setup.lone_human().unwrap_or(Mark::X);
                (setup.seats[person], setup.seats[person.other()]) = (SeatKind::Human, seat);
            }
        }
        self.apply(session::Command::Start(setup, best_of));
        if let Change::Mode(mode) = change {
            self.note(i18n::rule(self.words, mode));
        }
        self.offer_way_back();
    }

    fn offer_way_back(&mut self) {
        if self.session.way_back().is_some() {
            self.note(say!(self.words, "console-way-back"));
        }
    }

    pub fn rename(&mut self, mark: Option<Mark>, text: &str) {
        let (words, setup) = (self.words, self.session.game().setup());
        let note = match (mark.or(setup.lone_human()), Name::new(text)) {
            (None, _) => say!(words, "console-which-person"),
            (Some(mark), _) if !setup.is_human(mark) => say!(words, "console-computer-has-no-name"),
            (_, Err(error @ NameError::TooLong)) => i18n::saving::bad_name(words, error),
            (Some(mark), name) => {
                let (name, players) = (name.ok(), &self.session.record().players);
                let is_known = name.as_ref().is_some_and(|name| players.find(name).is_some());
                // Nothing is saved here, so a new name is the same person's, and keeps the score.
                self.apply(match self.session.game().seats[mark].player() {
                    Some(player) if !is_known => session::Command::Rename(player, name),
                    _ => session::Command::Seat(mark, name),
                });
                let player = tell::player(words, self.session.game(), &self.names(), mark);
                say!(words, "console-named", mark = mark.to_string(), player = player)
            }
        };
        self.note(note);
    }

    pub fn open(&mut self, lines: &[String]) {
        self.pages = lines.chunks(self.screen.rows()).map(<[_]>::to_vec).collect();
    }

    pub fn names(&self) -> Names {
        let printed = |name: &Name| self.screen.surface.harmless(name.as_str());
        let names = self.session.names(self.session.game());
        let [x, o] = Mark::BOTH.map(|mark| names[mark].as_ref().map(printed));
        PerMark { x, o }
    }

    fn voice(&self) -> Voice {
        tell::voice(self.words, self.session.game(), &self.names())
    }

    pub fn note(&mut self, text: String) {
        self.notes.push(text);
    }
}

fn usage(words: Words, wanted: Wanted) -> String {
    let (least, size, line) = (Shape::MIN, Shape::MAX_SIZE, Shape::MAX_LINE);
    match wanted {
        Wanted::Mode => say!(words, "console-which-mode"),
        Wanted::Shape => {
            say!(words, "console-which-shape", least = least, size = size, line = line)
        }
        Wanted::Opponent => say!(words, "console-which-opponent"),
        Wanted::MatchLength => say!(words, "console-which-length", most = BestOf::MOST),
    }
}
