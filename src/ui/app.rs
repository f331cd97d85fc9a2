//! The way of an event: to the screen on top, then as commands to the session, then to the store.

use std::mem::{self, Discriminant};
use std::time::Duration;

use fastrand::Rng;

use super::context::Context;
use super::event::{Event, Request};
use super::feedback;
use super::jobs::Job;
use super::keys::KeyCommand;
use super::layer::Layer;
use super::layout::geometry::{Rect, Viewport};
use super::page::Page;
use super::page::role::Role;
use super::saver::Saver;
use super::scene::{self, Scene};
use super::screen::{Flow, Pace, Screen};
use super::screens;
use super::widgets::double_click::DoubleClickGuard;
use crate::cli::flags::Start;
use crate::cli::online::OnlineStart;
use crate::cli::script;
use crate::i18n::language::Language;
use crate::i18n::saving;
use crate::relay::RelayEvent;
use crate::session::online::Server;
use crate::session::{Command, OnlineCommand, Session, SessionEvent, Timestamp, shown_seconds};
use crate::settings::{Settings, TextSize, WindowSize};
use crate::store::{Saved, StoreEvent, StoreRequest};

/// A running clock wakes the window every second, so a gap this long means that the computer slept.
const SLEEP: Duration = Duration::from_secs(5);

type OpenScreen = (Discriminant<Screen>, Box<dyn Layer>);

pub struct App {
    context: Context,
    game: Box<dyn Layer>,
    /// What is open over the game, lowest first. No kind of screen is open twice.
    stack: Vec<OpenScreen>,
    /// The tabs that were left for others, with what was chosen on them.
    hidden_tabs: Vec<OpenScreen>,
    pointer: DoubleClickGuard,
    job: Option<Job>,
    is_full_screen: bool,
    saver: Saver,
}

/// What the command line and the system add to what was saved.
pub struct Launch {
    pub settings: Settings,
    pub system_language: Language,
    /// It stands in for the setting, and is not saved.
    pub server: Option<Server>,
    /// It is carried out at the first event.
    pub start: Start,
    /// For the computer's play.
    pub seed: u64,
    /// For the ids of games and players.
    pub ids: Rng,
    pub now: Timestamp,
}

impl App {
    pub fn new(saved: Saved, launch: Launch, viewport: Viewport) -> Self {
        let Launch { settings, system_language, server, start, seed, ids, now } = launch;
        let mut session = Session::new(saved.record, saved.bookmark, seed, ids);
        session.set_clock(now);
        let saver = Saver::new(saved.settings, saved.progress);
        let progress = saver.progress(session.player());
        let mut context = Context::new(session, settings, progress, system_language, viewport);
        (context.commands, context.given_server) = (start.commands, server);
        let mut app = Self {
            game: screens::open(Screen::Game, &context),
            context,
            stack: Vec::new(),
            hidden_tabs: Vec::new(),
            pointer: DoubleClickGuard::default(),
            job: None,
            is_full_screen: false,
            saver,
        };
        if let Some((text, rule)) = start.record {
            let screen = screens::record::open(&text, rule, &mut app.context);
            screen.into_iter().for_each(|screen| app.push(screen));
        }
        start.online.into_iter().for_each(|online| app.go_online(online));
        app
    }

    fn go_online(&mut self, start: OnlineStart) {
        match start {
            OnlineStart::Host(game) => {
                self.context.host(*game);
                self.context.send(OnlineCommand::Share);
                self.push(Screen::Online(None));
            }
            OnlineStart::Join(invitation) => {
                self.context.join(&invitation);
                self.push(Screen::Online(Some(invitation)));
            }
        }
    }

    /// `now` is the time since the window opened.
    pub fn update(&mut self, event: Event, now: Duration) -> Vec<Request> {
        let passed = now.saturating_sub(mem::replace(&mut self.context.now, now));
        if self.persons_clock().is_some() && passed < SLEEP {
            self.apply(Command::Elapse(passed));
        }
        match event {
            Event::Store(event) => self.hear_from_store(event),
            Event::Relay(RelayEvent::Received(code, batch)) => {
                self.context.send(OnlineCommand::Receive(code, batch));
            }
            Event::Relay(RelayEvent::Status(code, status)) => {
                self.context.network.set_status(code, status)
            }
            _ if self.observe(&event) => self.route(event),
            _ => {}
        }
        self.apply_commands();
        if self.top().is_done(&self.context) {
            self.close_above(0);
        }
        self.request_following();
        self.context.update_offer();
        self.request_saving();
        let (top, _, context) = self.top_mut();
        top.catch_up(context);
        self.request_search();
        mem::take(&mut self.context.requests)
    }

    pub fn pace(&self) -> Pace {
        match self.top().pace() {
            Pace::Resting if self.job.is_some() => Pace::Waiting,
            pace => pace,
        }
    }

    /// How long it is until a clock's face changes, if one is running.
    pub fn next_tick(&self) -> Option<Duration> {
        let left = self.persons_clock()?;
        Some(left - Duration::from_secs(shown_seconds(left).saturating_sub(1)))
    }

    /// The time left to the person to move, while it runs down. The computer is charged only for its searches.
    fn persons_clock(&self) -> Option<Duration> {
        // Explore shows no clock, so nobody may lose on time there.
        let stops =
            [Screen::Paused, Screen::Explore(None, Vec::new())].map(|it| mem::discriminant(&it));
        let is_paused = self.stack.iter().any(|(open, _)| stops.contains(open));
        self.context
            .session
            .running_clock()
            .filter(|_| self.context.game().awaits_human() && !is_paused)
    }

    /// Whether a click would do something where the pointer is.
    pub fn is_pointing_at_something(&self) -> bool {
        let page = self.page();
        page.interaction.hovered.and_then(|id| page.node(id)).is_some_and(|node| match node.role {
            Role::Cell { is_legal, .. } => is_legal,
            _ => true,
        })
    }

    pub(super) fn page(&self) -> Page {
        self.top().page(&self.context)
    }

    /// Whether the player has said that there is a screen reader, which may not be detected.
    pub fn asks_for_reader(&self) -> bool {
        self.context.settings.screen_reader
    }

    /// Which screen is open over the game, if any is.
    pub(super) fn top_screen(&self) -> Option<Discriminant<Screen>> {
        self.stack.last().map(|&(kind, _)| kind)
    }

    pub(super) fn context(&self) -> &Context {
        &self.context
    }

    #[cfg(test)]
    pub(super) fn context_mut(&mut self) -> &mut Context {
        &mut self.context
    }

    fn top(&self) -> &dyn Layer {
        self.stack.last().map_or(&*self.game, |(_, layer)| &**layer)
    }

    fn top_mut(&mut self) -> (&mut dyn Layer, &mut DoubleClickGuard, &mut Context) {
        let top = self.stack.last_mut().map_or(&mut self.game, |(_, layer)| layer);
        (&mut **top, &mut self.pointer, &mut self.context)
    }

    /// Takes in what an event tells of the window. Returns whether a screen should hear of it.
    fn observe(&mut self, event: &Event) -> bool {
        let context = &mut self.context;
        match event {
            Event::PointerMoved(point) | Event::PointerDown(point) => {
                context.pointer = Some(*point)
            }
            Event::PointerLeft | Event::Reader(..) => context.pointer = None,
            // The keyboard has taken over, and two ghost marks would be one too many.
            Event::Key(keystroke) if keystroke.command().is_some() => context.pointer = None,
            Event::Resized(viewport) => self.resize(*viewport),
            Event::FullScreen(on) => self.is_full_screen = *on,
            Event::DarkDesktop(is_dark) => context.is_desktop_dark = *is_dark,
            Event::Clock(now) => context.session.set_clock(*now),
            Event::CloseRequested => self.handle_global_key(KeyCommand::Quit),
            Event::SearchDone(job, _) => return self.job.take_if(|wanted| wanted == job).is_some(),
            _ => {}
        }
        true
    }

    fn route(&mut self, event: Event) {
        let command = if let Event::Key(keystroke) = event { keystroke.command() } else { None };
        let (top, pointer, context) = self.top_mut();
        match (top.update(event, pointer, context), command) {
            (Some(Flow::Push(screen)), _) => self.push(screen),
            (Some(Flow::Swap(screen)), _) => {
                self.stack.pop();
                self.push(screen);
            }
            (Some(Flow::SwitchTab(screen)), _) => self.switch_tab(screen),
            (Some(Flow::Replace(screen)), _) => {
                self.stack.clear();
                self.push(screen);
            }
            (Some(Flow::Pop), _) => self.close_above(self.stack.len().saturating_sub(1)),
            (Some(Flow::Home), _) => self.close_above(0),
            (None, Some(command)) => self.handle_global_key(command),
            (Some(Flow::Stay | Flow::Reveal(_)) | None, _) => {}
        }
    }

    fn apply_commands(&mut self) {
        for command in mem::take(&mut self.context.commands) {
            self.apply(command);
        }
    }

    /// The only place where the window changes the session.
    fn apply(&mut self, command: Command) {
        let Self { context, saver, .. } = self;
        if !matches!(command, Command::Reload(_)) {
            saver.queue_progress(context.session.player(), &context.progress);
        }
        let events = context.session.apply(command);
        let lines = events.iter().filter_map(|it| feedback::log_line(it, context.session.game()));
        context.requests.extend(lines.map(Request::Log));
        if let Some(cue) = events.iter().rev().find_map(|it| feedback::cue(it, &context.session)) {
            context.sound(cue);
        }
        for event in events {
            if let SessionEvent::Changed(change) = event {
                saver.queue_change(change);
                continue;
            }
            let top = self.stack.last_mut().map(|(_, layer)| layer);
            [&mut self.game].into_iter().chain(top).for_each(|it| it.follow(&event, context));
        }
        context.progress = saver.progress(context.session.player());
    }

    fn hear_from_store(&mut self, event: StoreEvent) {
        let is_quitting = self.top_screen() == Some(mem::discriminant(&Screen::Unsaved));
        let Context { words, now, save_status, requests, .. } = &mut self.context;
        let mut log = |text: String| requests.push(Request::Log(script::comment(&text)));
        match event {
            StoreEvent::NotSaving(why) => {
                log(saving::not_saving(*words, &why));
                save_status.set_failure(Some(why), *now);
            }
            StoreEvent::SavingAgain => {
                log(saving::saving_again(*words));
                save_status.set_failure(None, *now);
                requests.extend(is_quitting.then_some(Request::Store(StoreRequest::Flush)));
            }
            StoreEvent::Notice(notice) => {
                log(saving::notice(*words, &notice));
                save_status.add_notice(notice, *now);
            }
            StoreEvent::Games(games) => self.context.listed_games = games,
            StoreEvent::Reloaded(saved) => {
                self.saver.reload(saved.progress);
                self.apply(Command::Reload(saved.record.into()));
            }
            StoreEvent::Flushed { would_lose_something: true } => self.push(Screen::Unsaved),
            StoreEvent::Flushed { .. } => requests.push(Request::Quit),
        }
    }

    fn handle_global_key(&mut self, command: KeyCommand) {
        let text_size = &mut self.context.settings.text_size;
        match command {
            KeyCommand::LargerText => *text_size = text_size.larger(),
            KeyCommand::SmallerText => *text_size = text_size.smaller(),
            KeyCommand::UsualText => *text_size = TextSize::USUAL,
            KeyCommand::Play => self.open(Screen::Play),
            KeyCommand::Learn => self.open(Screen::Learn),
            KeyCommand::Games => self.open(Screen::Games),
            KeyCommand::Progress => self.open(Screen::Progress),
            KeyCommand::Settings => self.open(Screen::Settings),
            KeyCommand::Help => self.open(Screen::Help),
            KeyCommand::FullScreen => {
                self.is_full_screen = !self.is_full_screen;
                self.context.requests.push(Request::FullScreen(self.is_full_screen));
            }
            KeyCommand::Quit => self.context.requests.push(Request::Store(StoreRequest::Flush)),
            _ => {}
        }
    }

    /// A screen that is open already is gone back to. The key that opens one closes it too.
    fn open(&mut self, screen: Screen) {
        let kind = mem::discriminant(&screen);
        match self.stack.iter().position(|&(open, _)| open == kind) {
            Some(place) if place + 1 == self.stack.len() => self.close_above(place),
            Some(place) => self.close_above(place + 1),
            None => self.push(screen),
        }
    }

    pub(super) fn push(&mut self, screen: Screen) {
        match &screen {
            Screen::Summary(game) | Screen::Review(game, _) => {
                self.context.send(Command::Help(game.clone()))
            }
            Screen::Explore(game, _) => {
                // It may open on a game that is only now being put on the board.
                self.apply_commands();
                self.apply(Command::Help(
                    game.clone().unwrap_or_else(|| self.context.game().clone().into()),
                ));
            }
            _ => {}
        }
        let kind = mem::discriminant(&screen);
        self.stack.retain(|&(open, _)| open != kind);
        self.hidden_tabs.retain(|&(hidden, _)| hidden != kind);
        self.stack.push((kind, screens::open(screen, &self.context)));
        self.context.check_other_windows();
    }

    fn switch_tab(&mut self, screen: Screen) {
        let kind = mem::discriminant(&screen);
        let hidden = self.hidden_tabs.iter().position(|&(hidden, _)| hidden == kind);
        let hidden = hidden.map(|place| self.hidden_tabs.remove(place));
        self.hidden_tabs.extend(self.stack.pop());
        match hidden {
            Some(tab) => {
                self.stack.push(tab);
                self.context.check_other_windows();
            }
            None => self.push(screen),
        }
    }

    fn close_above(&mut self, kept: usize) {
        if kept < self.stack.len() {
            self.stack.truncate(kept);
            self.hidden_tabs.retain(|_| kept > 0);
            let (top, _, context) = self.top_mut();
            top.uncover(context);
        }
    }

    fn resize(&mut self, viewport: Viewport) {
        let Viewport { width, height, dpi } = viewport;
        self.context.viewport = viewport;
        // Windows reports a minimised window as having no size.
        if !self.is_full_screen && width > 1.0 && height > 1.0 {
            self.context.settings.window = WindowSize::nearest(width / dpi, height / dpi);
        }
    }

    fn request_search(&mut self) {
        let wanted = self.top().job(&self.context);
        if wanted != self.job {
            self.job.clone_from(&wanted);
            self.context.requests.push(Request::Search(wanted));
        }
    }

    /// The lobby lasts as long as the screen that shows it.
    fn request_following(&mut self) {
        let online = mem::discriminant(&Screen::Online(None));
        let has_lobby = self.context.session.lobby().links().next().is_some();
        if has_lobby && self.stack.iter().all(|&(open, _)| open != online) {
            self.apply(OnlineCommand::LeaveLobby.into());
        }
        let Context { session, network, requests, .. } = &mut self.context;
        requests.extend(network.requests(session));
    }

    fn request_saving(&mut self) {
        let Context { session, settings, progress, requests, .. } = &mut self.context;
        self.saver.queue_settings(settings);
        self.saver.queue_progress(session.player(), progress);
        let edits = self.saver.take_edits();
        if !edits.is_empty() {
            // First, so that a request to list games or to quit finds them saved.
            requests.insert(0, Request::Store(StoreRequest::Save(edits)));
        }
    }
}

/// What the window shows now.
pub fn scene(app: &App) -> Scene {
    scene::draw(&app.page(), app.context.palette(), app.context.viewport.rect())
}

/// The board on its own, and the part of the window that it takes up.
pub fn picture(app: &App) -> Option<(Scene, Rect)> {
    let mut page = app.page();
    page.nodes.clear();
    let board = page.board.as_mut()?;
    board.guides.clear();
    board.highlights.clear();
    let area = board.grid.rect.inset(-(1.6 * board.grid.margin).max(page.scale.of(10.0)));
    Some((scene::draw(&page, app.context.palette(), app.context.viewport.rect()), area))
}
