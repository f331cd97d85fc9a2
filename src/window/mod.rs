//! The macroquad window: events in, strokes and text out. It decides nothing about the game.

mod desktop;
mod glyphs;
mod input;
mod mesh;
mod paint;
mod shell;
mod sound;
mod thinker;

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::sync::atomic::{AtomicBool, Ordering};

use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Icon, Platform};
use macroquad::texture::Image;

use crate::alert;
use crate::flags::{self, WindowFlags};
use crate::session::{First, Session};
use crate::settings::Settings;
use crate::store::Store;
use crate::ui::{App, Viewport};
use crate::words::{self, window as say};
use desktop::Desktop;
use shell::Shell;

/// The name by which a desktop matches the window to its launcher.
const CLASS: &str = "tictactoe";

pub fn run() -> ExitCode {
    let flags: WindowFlags = match flags::parse() {
        Ok(flags) => flags,
        Err(status) => return status,
    };
    let game = match flags.game.game(First::Alternate) {
        Ok(game) => game,
        Err(message) => return flags::refuse(&message),
    };
    let (store, saved) = Store::open(flags.data_dir.as_deref());
    let mut session = Session::new(saved.record.clone(), flags::seed_or_fresh(flags.game.seed));
    if flags.game.describe_a_game() {
        session.replace(game);
    }
    let settings =
        Settings { theme: flags.theme.unwrap_or(saved.settings.theme), ..saved.settings };
    let desktop = Desktop::connect();
    let viewport = desktop.first_viewport(saved.window);
    let app = App::new(saved, session, settings, viewport);

    match open(viewport, move || Shell::new(app, store, desktop, flags.log)) {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            alert::show(&message);
            ExitCode::FAILURE
        }
    }
}

/// Runs the window until it closes. macroquad panics when it cannot open one, so that is caught.
fn open(viewport: Viewport, shell: impl FnOnce() -> Shell + 'static) -> Result<(), String> {
    static OPENED: AtomicBool = AtomicBool::new(false);
    let usual_hook = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if OPENED.load(Ordering::Relaxed) {
            usual_hook(info);
        }
    }));
    let frames = async {
        OPENED.store(true, Ordering::Relaxed);
        shell().run().await;
    };
    let window = || macroquad::Window::from_config(configuration(viewport), frames);
    panic::catch_unwind(AssertUnwindSafe(window)).map_err(|payload| {
        let text = payload.downcast_ref::<String>().map(String::as_str);
        let fault = text.or(payload.downcast_ref::<&str>().copied()).unwrap_or_default();
        if OPENED.load(Ordering::Relaxed) {
            say::crashed(fault)
        } else {
            say::cannot_open(&cause(fault))
        }
    })
}

/// What one of miniquad's start-up panics comes down to.
fn cause(fault: &str) -> String {
    let mut words = fault.split(|c: char| c.is_whitespace() || "\"():".contains(c));
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => say::missing_library(library),
        None if fault.contains("XOpenDisplay") => say::NO_DISPLAY.into(),
        None => say::NO_OPENGL.into(),
    }
}

fn configuration(viewport: Viewport) -> Conf {
    Conf {
        miniquad_conf: conf::Conf {
            window_title: words::TITLE.into(),
            window_width: viewport.width as i32,
            window_height: viewport.height as i32,
            high_dpi: true,
            // The meshes bring their own soft edges, at a quarter of multisampling's cost.
            sample_count: 1,
            icon: icon(),
            platform: Platform {
                blocking_event_loop: true,
                linux_wm_class: CLASS,
                ..Platform::default()
            },
            ..conf::Conf::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            // The game has no use for the wheel, which leaves it free to wake the loop with.
            mouse_wheel: true,
            ..UpdateTrigger::default()
        }),
        draw_call_vertex_capacity: paint::VERTEX_CAPACITY,
        draw_call_index_capacity: paint::INDEX_CAPACITY,
        ..Conf::default()
    }
}

fn icon() -> Option<Icon> {
    fn pixels<const BYTES: usize>(png: &[u8]) -> Option<[u8; BYTES]> {
        Image::from_file_with_format(png, None).ok()?.bytes.try_into().ok()
    }
    Some(Icon {
        small: pixels(include_bytes!("../../assets/icon/16.png"))?,
        medium: pixels(include_bytes!("../../assets/icon/32.png"))?,
        big: pixels(include_bytes!("../../assets/icon/64.png"))?,
    })
}
