//! The draw loop: events, update, requests, scene, paint.

use std::cell::RefCell;
use std::io::Write;
use std::rc::Rc;
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use macroquad::miniquad::{CursorIcon, window};

use super::accessibility::Reader;
use super::alarm::Alarm;
use super::appearance::Appearance;
use super::clipboard::Clipboard;
use super::desktop::Desktop;
use super::files::{self, Files};
use super::input::Input;
use super::paint::Painter;
use super::search_thread::SearchThread;
use super::sound::Speaker;
use crate::relay::{Relay, RelayEvent};
use crate::session::Timestamp;
use crate::store::{Store, StoreEvent};
use crate::ui::{App, Event, Pace, Request, Viewport, picture, scene};

/// There may be no vsync to hold the rate down.
const ANIMATING: Duration = Duration::from_millis(16);
const WAITING: Duration = Duration::from_millis(32);
/// How long a frame will wait for answers that are only a look-up away.
const PATIENCE: Duration = Duration::from_millis(4);

pub struct Shell {
    app: App,
    store: Rc<RefCell<Store>>,
    desktop: Desktop,
    appearance: Appearance,
    input: Input,
    painter: Painter,
    search: SearchThread,
    relay: Relay,
    relay_events: Receiver<RelayEvent>,
    speaker: Speaker,
    clipboard: Clipboard,
    files: Files,
    alarm: Alarm,
    reader: Reader,
    /// As the game was last told.
    viewport: Option<Viewport>,
    is_full_screen: bool,
    is_desktop_dark: bool,
    logs: bool,
    opened: Instant,
}

impl Shell {
    /// To be called once the window exists.
    pub fn new(
        app: App,
        store: Rc<RefCell<Store>>,
        desktop: Desktop,
        appearance: Appearance,
        logs: bool,
    ) -> Self {
        desktop.adopt_window();
        // A failed save is tried again while the window sleeps.
        store.borrow_mut().wake_with(desktop.waker());
        appearance.wake_with(desktop.waker());
        let ((post, relay_events), wake) = (mpsc::channel(), Mutex::new(desktop.waker()));
        let relay = Relay::new(move |event| {
            post.send(event).ok();
            wake.lock().iter().for_each(|wake| wake());
        });
        Self {
            app,
            store,
            desktop,
            appearance,
            input: Input::subscribe(),
            painter: Painter::new(),
            search: SearchThread::default(),
            relay,
            relay_events,
            speaker: Speaker::default(),
            clipboard: Clipboard::default(),
            files: Files::new(),
            alarm: Alarm::default(),
            reader: Reader::new(),
            viewport: None,
            is_full_screen: false,
            is_desktop_dark: false,
            logs,
            opened: Instant::now(),
        }
    }

    pub async fn run(mut self) {
        let mut due = Instant::now();
        let mut was_pointing = false;
        loop {
            let events = self.input.drain(&self.desktop);
            if events.is_empty() {
                self.doze_until(due);
            }
            let started = Instant::now();
            let must_look_again = self.desktop.take_stirred();

            self.clipboard.settle();
            self.update(Event::Clock(Timestamp::now()));
            self.follow_the_window();
            self.catch_up(events);
            self.alarm.set(self.app.next_tick(), || self.desktop.waker());
            self.painter.paint(&scene(&self.app));
            self.reader.tell(&self.app, &self.desktop);

            let is_pointing = self.app.is_pointing_at_something();
            if std::mem::replace(&mut was_pointing, is_pointing) != is_pointing {
                window::set_mouse_cursor(if is_pointing {
                    CursorIcon::Pointer
                } else {
                    CursorIcon::Default
                });
            }
            let awaits_news = self.store.borrow().is_busy()
                || self.desktop.may_owe_news()
                || self.clipboard.is_busy();
            let interval = match self.app.pace() {
                Pace::Animating => Some(ANIMATING),
                Pace::Waiting => Some(WAITING),
                Pace::Resting if must_look_again => Some(Duration::ZERO),
                Pace::Resting => awaits_news.then_some(ANIMATING),
            };
            due = started + interval.unwrap_or_default();
            if interval.is_some() {
                window::schedule_update();
            }
            macroquad::window::next_frame().await;
        }
    }

    /// Sleeps until then, or until there is input or an answer: a review is a chain of short jobs.
    fn doze_until(&mut self, due: Instant) {
        while Instant::now() < due && !self.desktop.is_stirred() && !self.search.is_done() {
            std::thread::sleep(Duration::from_millis(1));
        }
    }

    /// Only changes are told, or a window that is about to shrink would seem to be screen-sized.
    fn follow_the_window(&mut self) {
        if let Some(on) = self.desktop.is_full_screen()
            && std::mem::replace(&mut self.is_full_screen, on) != on
        {
            self.update(Event::FullScreen(on));
        }
        let is_dark = self.appearance.is_dark();
        if std::mem::replace(&mut self.is_desktop_dark, is_dark) != is_dark {
            self.update(Event::DarkDesktop(is_dark));
        }
        let viewport = viewport();
        if self.viewport.replace(viewport) != Some(viewport) {
            self.update(Event::Resized(viewport));
        }
    }

    /// Input comes before the tick, so that a press made in the computer's turn stays in it.
    fn catch_up(&mut self, input: Vec<Event>) {
        self.finish_pasting();
        for event in input {
            self.update(event);
            self.finish_pasting();
        }
        while let Some(event) = self.reader.next_event(&self.app) {
            self.update(event);
        }
        if self.desktop.take_pointer_left() {
            self.update(Event::PointerLeft);
        }
        if macroquad::input::is_quit_requested() {
            self.update(Event::CloseRequested);
        }
        let store = Rc::clone(&self.store);
        for event in std::iter::from_fn(|| store.borrow_mut().poll()).flatten() {
            // Elsewhere a held-back close would not wake the loop, so `exit` reports the loss.
            if cfg!(target_os = "linux") && matches!(event, StoreEvent::NotSaving(_)) {
                macroquad::input::prevent_quit();
            }
            self.update(Event::Store(event));
        }
        while let Ok(event) = self.relay_events.try_recv() {
            self.update(Event::Relay(event));
        }
        while let Some(event) = self.files.poll() {
            self.update(Event::File(event));
        }
        let deadline = Instant::now() + PATIENCE;
        while let Some(result) = self.search.collect(deadline) {
            self.update(result);
        }
        self.update(Event::Tick);
    }

    /// The frame is then painted over, so the picture is never on show.
    fn save_picture(&mut self, name: &str) {
        let Some((scene, area)) = picture(&self.app) else { return };
        self.painter.paint(&scene);
        if let Some(bytes) = files::screenshot(area) {
            self.files.save(name, bytes, self.desktop.waker());
        }
    }

    fn finish_pasting(&mut self) {
        if let Some(text) = self.clipboard.take_pasted() {
            self.update(Event::Pasted(text));
        }
    }

    fn update(&mut self, event: Event) {
        self.reader.notice(&event);
        for request in self.app.update(event, self.opened.elapsed()) {
            match request {
                Request::Store(request) => self.store.borrow_mut().request(request),
                Request::Follow(links) => self.relay.follow(links),
                Request::Search(job) => self.search.assign(job),
                Request::Sound(cue) => self.speaker.play(cue),
                Request::Log(line) if self.logs => _ = writeln!(std::io::stdout(), "{line}"),
                Request::Log(_) => {}
                Request::Copy(text) => self.clipboard.copy(text),
                Request::Paste => self.clipboard.paste(),
                Request::OpenFile => self.files.open(self.desktop.waker()),
                Request::SaveFile(name, bytes) => {
                    self.files.save(&name, bytes, self.desktop.waker())
                }
                Request::SavePicture(name) => self.save_picture(&name),
                Request::FullScreen(on) => {
                    // The game takes it as done, and must be told if it comes out otherwise.
                    self.is_full_screen = on;
                    self.desktop.set_full_screen(on);
                }
                Request::Quit => {
                    // The player has been asked about any loss already.
                    self.store.borrow_mut().close();
                    self.relay.close();
                    window::order_quit();
                }
            }
        }
    }
}

fn viewport() -> Viewport {
    let (width, height) = window::screen_size();
    Viewport { width, height, dpi: super::desktop::sane_dpi(window::dpi_scale()) }
}
