//! Wakes the draw loop on X11 when it would sleep through something.
//!
//! Before it sleeps, miniquad's blocking loop counts the events that are waiting, and then waits
//! for one more than that. So whatever arrived during the last frame is not acted on until
//! something else arrives. Nor does it repaint an uncovered window. This watches the same window,
//! and after each event nudges the loop until it has looked.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, OnceLock};
use std::time::Duration;

use accesskit::Rect;
use x11rb::connection::Connection;
use x11rb::properties::{WmClass, WmSizeHints};
use x11rb::protocol::res::{self, ClientIdMask, ClientIdSpec};
use x11rb::protocol::xproto::{
    self, AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent,
    ConnectionExt as _, EventMask, NotifyMode, PropMode, Window,
};
use x11rb::protocol::{Event, xinput};
use x11rb::rust_connection::RustConnection;
use x11rb::wrapper::ConnectionExt as _;

use super::accents::Accents;
use super::messages;
use crate::settings::WindowSize;
use crate::window::desktop::common::CLASS;

type Attempt<T = ()> = Result<T, Box<dyn Error>>;

x11rb::atom_manager! {
    Atoms: AtomsCookie { _NET_FRAME_EXTENTS, _NET_WM_PID, _NET_WM_STATE, _NET_WM_STATE_FULLSCREEN, }
}

/// Sideways scrolling: it wakes the loop and means nothing to the game.
const NUDGE_BUTTON: u8 = 6;
const NUDGE_INTERVAL: Duration = Duration::from_millis(2);

pub struct Watcher {
    pub server: RustConnection,
    pub screen: usize,
    /// Set here, and cleared by the loop when it has looked.
    pub stirred: AtomicBool,
    pub pointer_left: AtomicBool,
    pub is_button_down: AtomicBool,
    pub accents: Mutex<Accents>,
    atoms: Atoms,
    window: OnceLock<Window>,
}

impl Watcher {
    pub fn connect() -> Attempt<Self> {
        let (server, screen) = x11rb::connect(None)?;
        let atoms = Atoms::new(&server)?.reply()?;
        Ok(Self {
            server,
            screen,
            stirred: false.into(),
            pointer_left: false.into(),
            is_button_down: false.into(),
            accents: Mutex::default(),
            atoms,
            window: OnceLock::new(),
        })
    }

    pub fn run(self: Arc<Self>, dpi: f32) -> Attempt {
        let window = self.find_window()?;
        self.window.get_or_init(|| window);
        self.listen(window)?;
        let watcher = Arc::clone(&self);
        std::thread::spawn(move || messages::listen(window, || watcher.nudge(window)).ok());
        self.describe(window, dpi)?;
        let mut is_inside = true;
        let mut must_look = true;
        loop {
            if must_look {
                self.nudge(window)?;
            }
            must_look = false;
            let mut next = Some(self.server.wait_for_event()?);
            while let Some(event) = next {
                match event {
                    Event::DestroyNotify(_) => return Ok(()),
                    Event::EnterNotify(crossing) | Event::LeaveNotify(crossing) => {
                        // A window manager's grab is no real leaving.
                        is_inside = matches!(event, Event::EnterNotify(_))
                            || crossing.mode == NotifyMode::GRAB;
                        self.pointer_left.store(!is_inside, Ordering::SeqCst);
                        must_look = true;
                    }
                    Event::XinputRawButtonPress(_) | Event::XinputRawButtonRelease(_) => {
                        let is_press = matches!(event, Event::XinputRawButtonPress(_));
                        self.is_button_down.store(is_press && is_inside, Ordering::SeqCst);
                        must_look |= is_inside;
                    }
                    Event::KeyPress(press) => {
                        self.accents.lock().map(|mut accents| accents.hear(press)).ok();
                        must_look = true;
                    }
                    Event::Error(_) | Event::MappingNotify(_) => {}
                    _ => must_look = true,
                }
                next = self.server.poll_for_event()?;
            }
        }
    }

    /// Has the watcher's own thread nudge the loop, by adding nothing to a property that it hears.
    pub fn stir(&self) -> Attempt {
        let (window, pid) = (self.window()?, self.atoms._NET_WM_PID);
        self.server.change_property32(PropMode::APPEND, window, pid, AtomEnum::CARDINAL, &[])?;
        Ok(self.server.flush()?)
    }

    pub fn is_full_screen(&self) -> Attempt<bool> {
        let (window, state) = (self.window()?, self.atoms._NET_WM_STATE);
        let states =
            self.server.get_property(false, window, state, AtomEnum::ATOM, 0, 64)?.reply()?;
        Ok(states
            .value32()
            .into_iter()
            .flatten()
            .any(|it| it == self.atoms._NET_WM_STATE_FULLSCREEN))
    }

    pub fn has_focus(&self) -> Attempt<bool> {
        Ok(self.server.get_input_focus()?.reply()?.focus == self.window()?)
    }

    pub fn bounds(&self) -> Attempt<(Rect, Rect)> {
        let (window, extents) = (self.window()?, self.atoms._NET_FRAME_EXTENTS);
        let corner = self.server.translate_coordinates(window, self.root(), 0, 0)?;
        let size = self.server.get_geometry(window)?;
        let frame = self.server.get_property(false, window, extents, AtomEnum::CARDINAL, 0, 4)?;
        let (corner, size, frame) = (corner.reply()?, size.reply()?, frame.reply()?);
        let (x, y) = (f64::from(corner.dst_x), f64::from(corner.dst_y));
        let inner = Rect::new(x, y, x + f64::from(size.width), y + f64::from(size.height));
        let frame: Vec<_> = frame.value32().into_iter().flatten().map(f64::from).collect();
        let [left, right, top, bottom] = frame.try_into().unwrap_or_default();
        Ok((Rect::new(x - left, y - top, inner.x1 + right, inner.y1 + bottom), inner))
    }

    pub fn set_full_screen(&self, on: bool) -> Attempt {
        let window = self.window()?;
        let change = [on.into(), self.atoms._NET_WM_STATE_FULLSCREEN, 0, 1, 0];
        let request = ClientMessageEvent::new(32, window, self.atoms._NET_WM_STATE, change);
        let manager = EventMask::SUBSTRUCTURE_REDIRECT | EventMask::SUBSTRUCTURE_NOTIFY;
        Ok(self.server.send_event(false, self.root(), manager, request)?.check()?)
    }

    /// A nudge can be slept through like any other event, so it is repeated until answered.
    fn nudge(&self, window: Window) -> Attempt {
        let event = ButtonPressEvent {
            response_type: xproto::BUTTON_PRESS_EVENT,
            detail: NUDGE_BUTTON,
            event: window,
            ..ButtonPressEvent::default()
        };
        self.stirred.store(true, Ordering::SeqCst);
        loop {
            std::thread::sleep(NUDGE_INTERVAL);
            if !self.stirred.load(Ordering::SeqCst) {
                return Ok(());
            }
            self.server.send_event(false, window, EventMask::BUTTON_PRESS, event)?.check()?;
        }
    }

    fn listen(&self, window: Window) -> Attempt {
        let events = EventMask::EXPOSURE
            | EventMask::STRUCTURE_NOTIFY
            | EventMask::PROPERTY_CHANGE
            | EventMask::FOCUS_CHANGE
            | EventMask::KEY_PRESS
            | EventMask::POINTER_MOTION
            | EventMask::ENTER_WINDOW
            | EventMask::LEAVE_WINDOW;
        self.server.change_window_attributes(
            window,
            &ChangeWindowAttributesAux::new().event_mask(events),
        )?;
        // Only one client may hear a window's clicks, but any may hear the device's.
        let clicks = xinput::EventMask {
            deviceid: xinput::Device::ALL_MASTER.into(),
            mask: vec![
                xinput::XIEventMask::RAW_BUTTON_PRESS | xinput::XIEventMask::RAW_BUTTON_RELEASE,
            ],
        };
        if xinput::xi_query_version(&self.server, 2, 2).is_ok() {
            xinput::xi_select_events(&self.server, self.root(), &[clicks])?;
        }
        Ok(())
    }

    /// Gives the window manager what miniquad leaves out: a least size, and the process.
    fn describe(&self, window: Window, dpi: f32) -> Attempt {
        let WindowSize { width, height } = WindowSize::SMALLEST;
        let mut hints =
            WmSizeHints::get_normal_hints(&self.server, window)?.reply()?.unwrap_or_default();
        hints.min_size = Some(((f32::from(width) * dpi) as i32, (f32::from(height) * dpi) as i32));
        hints.set_normal_hints(&self.server, window)?;
        let (pid, process) = (self.atoms._NET_WM_PID, [std::process::id()]);
        Ok(self
            .server
            .change_property32(PropMode::REPLACE, window, pid, AtomEnum::CARDINAL, &process)?
            .check()?)
    }

    /// miniquad does not say which window is its own. A search can miss it while the window
    /// manager is moving it into a frame, so there are several.
    fn find_window(&self) -> Attempt<Window> {
        let owners = self.own_connections().ok();
        for _ in 0..50 {
            let mut windows = vec![self.root()];
            while let Some(window) = windows.pop() {
                let owner = window & !self.server.setup().resource_id_mask;
                if owners.as_ref().is_none_or(|ours| ours.contains(&owner))
                    && self.is_unclaimed(window).unwrap_or(false)
                {
                    return Ok(window);
                }
                windows.extend(
                    self.server
                        .query_tree(window)?
                        .reply()
                        .map(|tree| tree.children)
                        .unwrap_or_default(),
                );
            }
            std::thread::sleep(Duration::from_millis(20));
        }
        Err("the window was not found".into())
    }

    /// The connections that come from the same process as this one, as the server sees it.
    fn own_connections(&self) -> Attempt<Vec<u32>> {
        let everyone = [ClientIdSpec { client: 0, mask: ClientIdMask::LOCAL_CLIENT_PID }];
        let clients = res::query_client_ids(&self.server, &everyone)?.reply()?.ids;
        let own = clients
            .iter()
            .find(|client| client.spec.client == self.server.setup().resource_id_base);
        let process = &own.ok_or("the server does not know this process")?.value;
        Ok(clients
            .iter()
            .filter(|client| client.value == *process)
            .map(|client| client.spec.client)
            .collect())
    }

    /// Whether it is a window of this game that no watcher has described yet.
    fn is_unclaimed(&self, window: Window) -> Attempt<bool> {
        let class = WmClass::get(&self.server, window)?.reply()?;
        if class.is_none_or(|class| class.class() != CLASS.as_bytes()) {
            return Ok(false);
        }
        let pid =
            self.server.get_property(false, window, self.atoms._NET_WM_PID, AtomEnum::ANY, 0, 1)?;
        Ok(pid.reply()?.value.is_empty())
    }

    fn root(&self) -> Window {
        self.server.setup().roots[self.screen].root
    }

    fn window(&self) -> Attempt<Window> {
        Ok(*self.window.get().ok_or("the window has not been found")?)
    }
}
