//! The window's behaviour, driven through `update` and read back from `scene`.

mod accessibility;
mod club;
mod computer;
mod evening;
mod everyone;
mod fit;
mod learn;
mod levels;
mod looks;
mod online;
mod play;
mod players;
mod random;
mod review;
mod saving;
mod screens;
mod sheets;
mod summary;
mod text;

use std::path::Path;
use std::time::Duration;

use tempfile::TempDir;

use super::board::grid::BoardGrid;
use super::context::Context;
use super::layout::InfoBar;
use super::text::typeface::Typeface;
use super::widgets::board_page::lay_out;
use super::*;
use crate::cli::flags::WindowFlags;
use crate::engine::Limits;
use crate::i18n::Words;
use crate::i18n::language::Language;
use crate::store::tests::settle;
use crate::store::{Database, Saved, Store, StoreError, StoreEvent, StoreRequest};

const USUAL: Viewport = Viewport { width: 520.0, height: 700.0, dpi: 1.0 };

fn keystroke(name: &str) -> Keystroke {
    let key = match name.rsplit('+').next().unwrap() {
        "Up" => Key::Arrow(Arrow::Up),
        "Down" => Key::Arrow(Arrow::Down),
        "Left" => Key::Arrow(Arrow::Left),
        "Right" => Key::Arrow(Arrow::Right),
        "Enter" => Key::Enter,
        "Space" => Key::Typed(' '),
        "Tab" => Key::Tab,
        "Esc" => Key::Escape,
        "Backspace" => Key::Backspace,
        "Home" => Key::Home,
        "End" => Key::End,
        "PageUp" => Key::PageUp,
        "PageDown" => Key::PageDown,
        "Delete" => Key::Delete,
        "F1" => Key::F1,
        "F11" => Key::F11,
        letter => Key::Typed(letter.parse().unwrap()),
    };
    let (control, shift, repeat) =
        (name.contains("ctrl+"), name.contains("shift+"), name.contains("held+"));
    let text = if let (Key::Typed(it), false) = (key, control) { Some(it) } else { None };
    Keystroke { key, text, control, shift, repeat }
}

/// Stands in for the person and the window.
struct Player {
    app: App,
    now: Duration,
    job: Option<Job>,
    log: Vec<String>,
    /// All but the log and the jobs.
    requests: Vec<Request>,
    /// Most tests need none.
    store: Option<Store>,
}

impl Player {
    fn new() -> Self {
        Self::with("")
    }

    /// Opens the game with these flags. Commas separate the moves of a list.
    fn with(flags: &str) -> Self {
        Self::launch(Saved::default(), flags, Language::ENGLISH, None)
    }

    /// The same, with a real store in this folder.
    fn in_folder(folder: impl AsRef<Path>, flags: &str) -> Self {
        let (mut store, _, await_saved) = Store::open(Some(folder.as_ref()));
        store.wake_with(|| {});
        Self::launch(await_saved(), flags, Language::ENGLISH, Some(store))
    }

    fn launch(saved: Saved, flags: &str, system_language: Language, store: Option<Store>) -> Self {
        let flags: WindowFlags =
            clap::Parser::parse_from(["tictactoe"].into_iter().chain(flags.split_whitespace()));
        // No test has a relay, but even so none may name the default server.
        let closed_port =
            (saved.settings.server == Default::default()).then(|| "http://127.0.0.1:9".into());
        let launch = Launch {
            settings: flags.settings(saved.settings.clone()),
            system_language,
            now: Default::default(),
            server: flags.online.server.clone().or(closed_port).map(|url| url.parse().unwrap()),
            start: flags.start(Words::english()).unwrap(),
            seed: 1,
            ids: crate::store::tests::ids(),
        };
        let app = App::new(saved, launch, USUAL);
        let mut player = Self {
            app,
            now: Duration::ZERO,
            job: None,
            log: Vec::new(),
            requests: Vec::new(),
            store,
        };
        player.send(Event::Tick);
        player
    }

    fn send(&mut self, event: Event) {
        for request in self.app.update(event, self.now) {
            match request {
                Request::Search(job) => self.job = job,
                Request::Log(line) if line.starts_with('#') => {}
                Request::Log(line) => self.log.push(line),
                other => {
                    if let (Request::Store(request), Some(store)) = (&other, &mut self.store) {
                        store.request(request.clone());
                    }
                    self.requests.push(other);
                }
            }
        }
        for event in self.store.as_mut().map(settle).unwrap_or_default() {
            self.send(Event::Store(event));
        }
    }

    fn wait(&mut self, milliseconds: u64) -> &mut Self {
        self.now += Duration::from_millis(milliseconds);
        self.send(Event::Tick);
        self
    }

    /// Does every job that is asked for, hastily.
    fn think(&mut self) -> &mut Self {
        while let Some(job) = self.job.take() {
            let result = job.run(&Limits::nodes(2_000)).unwrap();
            self.send(Event::SearchDone(job, result));
        }
        self
    }

    /// Presses keys such as `5 Left ctrl+z shift+Tab held+Enter`.
    fn keys(&mut self, names: &str) -> &mut Self {
        names.split_whitespace().for_each(|name| self.send(Event::Key(keystroke(name))));
        self
    }

    fn click_at(&mut self, point: Point) -> &mut Self {
        for event in [Event::PointerMoved, Event::PointerDown, Event::PointerUp] {
            self.send(event(point));
        }
        self
    }

    fn context(&self) -> &Context {
        self.app.context()
    }

    /// What a new folder would hold after all that the store has been asked to save.
    fn stored(&self) -> Saved {
        let edits = self.requests.iter().flat_map(|request| match request {
            Request::Store(StoreRequest::Save(edits)) => edits.clone(),
            _ => Vec::new(),
        });
        let folder = TempDir::new().unwrap();
        let mut database = Database::open(Some(folder.path()));
        database.save(edits.collect()).unwrap();
        database.load().unwrap()
    }

    /// Clicks a control, late enough not to be half of a double click.
    fn press(&mut self, name: &'static str, index: usize) -> &mut Self {
        let rect = self.app.page().node((name, index).into()).expect(name).rect;
        self.wait(500).click_at(rect.centre())
    }

    /// Where the board is, or would be if no sheet hid it.
    fn grid(&self) -> BoardGrid {
        let (context, mode) = (self.context(), self.context().game().setup().mode);
        let (.., hidden) = lay_out::<()>(context, mode, InfoBar::Scores, 5);
        self.app.page().board.map_or(hidden, |it| it.grid)
    }

    fn control(&self, id: &'static str) -> Rect {
        self.app.page().node(id.into()).expect(id).rect
    }

    fn cell(&self, name: &str) -> Rect {
        self.grid().cell(self.context().game().setup().mode.parse_move(name).unwrap())
    }

    fn click_cells(&mut self, names: &str) -> &mut Self {
        for name in names.split_whitespace() {
            self.click_at(self.cell(name).centre());
        }
        self
    }

    /// Clicks where these words are drawn.
    fn click(&mut self, words: &str) -> &mut Self {
        let text = self.texts().into_iter().find(|text| text.line.text == words).expect(words);
        self.click_at(text.origin + Point::new(2.0, -2.0))
    }

    fn click_control(&mut self, id: &'static str) -> &mut Self {
        self.click_at(self.control(id).centre())
    }

    fn scene(&self) -> Scene {
        scene(&self.app)
    }

    fn texts(&self) -> Vec<Text> {
        let text =
            |primitive| if let Primitive::Text(text) = primitive { Some(text) } else { None };
        self.scene().primitives.into_iter().filter_map(text).collect()
    }

    fn reads(&self) -> String {
        self.texts().into_iter().map(|text| text.line.text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn sees(&mut self, words: &str) -> &mut Self {
        assert!(self.reads().contains(words), "no {words:?} in {:?}", self.reads());
        self
    }

    /// The shapes that lie wholly within a cell.
    fn primitives_in(&self, name: &str) -> Vec<Primitive> {
        let cell = self.cell(name);
        let is_inside = |primitive: &Primitive| match primitive {
            Primitive::Line { from, to, .. } => cell.contains(*from) && cell.contains(*to),
            Primitive::Arc { centre, .. } => cell.contains(*centre),
            Primitive::Fill { rect, .. } | Primitive::Outline { rect, .. } => {
                cell.contains(rect.centre()) && rect.width <= cell.width + 1.0
            }
            Primitive::Text(text) => cell.contains(text.origin),
        };
        self.scene().primitives.into_iter().filter(is_inside).collect()
    }

    fn text_in(&self, name: &str) -> String {
        let text = |primitive| {
            if let Primitive::Text(text) = primitive { Some(text.line.text) } else { None }
        };
        self.primitives_in(name).into_iter().filter_map(text).collect()
    }

    fn moves(&self) -> String {
        self.context().game().setup().mode.name_moves(self.context().game().moves())
    }

    fn sounds(&self) -> Vec<Cue> {
        self.requests
            .iter()
            .filter_map(|it| if let Request::Sound(cue) = it { Some(*cue) } else { None })
            .collect()
    }
}
