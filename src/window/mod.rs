//! The macroquad window: events in, strokes and text out. It decides nothing about the game.

mod accessibility;
mod alarm;
mod appearance;
mod clipboard;
mod desktop;
mod exit;
mod failure;
mod files;
mod glyphs;
mod input;
mod keys;
mod mesh;
mod paint;
mod search_thread;
mod shell;
mod sound;

use std::process::ExitCode;

use fastrand::Rng;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::conf::{self, Icon, Platform};
use macroquad::texture::Image;

use crate::cli::alert;
use crate::cli::flags::{self, WindowFlags};
use crate::i18n::language::Language;
use crate::i18n::{self, Words};
use crate::session::Timestamp;
use crate::settings::{Settings, Theme};
use crate::store::Store;
use crate::ui::{self, App, Launch, Viewport};
use appearance::Appearance;
use desktop::Desktop;
use shell::Shell;

pub fn run() -> ExitCode {
    let flags: WindowFlags = match flags::parse() {
        Ok(flags) => flags,
        Err(status) => return status,
    };
    let system_language = Language::of_system();
    let words = |it: &Settings| Words(it.language.unwrap_or(system_language));
    let first_words = words(&flags.settings(Settings::default()));
    let start = flags.online.server(first_words).and_then(|it| Ok((it, flags.start(first_words)?)));
    let (server, start) = match start {
        Ok(start) => start,
        Err(message) => return flags::refuse(first_words, &message),
    };
    let appearance = Appearance::watch();
    let (store, saved_settings, await_saved) = Store::open(flags.data_dir.as_deref());
    let settings = flags.settings(saved_settings);
    let (words, theme, window_size) = (words(&settings), settings.theme, settings.window);
    let seed = flags::seed_or_fresh(flags.game.seed);
    // Two windows with one `--seed` must not give their games the same ids.
    let ids = Rng::with_seed(flags::seed_or_fresh(None));
    let launch =
        Launch { settings, system_language, server, start, seed, ids, now: Timestamp::now() };
    let await_fonts = ui::prepare_fonts(words.0);
    let desktop = Desktop::connect();
    let viewport = desktop.first_viewport(window_size);

    let ran = exit::closing(store, words, |store| {
        let frames = async move {
            failure::window_has_opened();
            await_fonts();
            let app = App::new(await_saved(), launch, viewport);
            if theme == Theme::System {
                appearance.wait_until_known();
            }
            Shell::new(app, store, desktop, appearance, flags.log).run().await;
        };
        let window = || macroquad::Window::from_config(configuration(viewport), frames);
        failure::catch(words, window)
    });
    match ran {
        Ok(()) => ExitCode::SUCCESS,
        Err(message) => {
            alert::show(&message);
            ExitCode::FAILURE
        }
    }
}

fn configuration(viewport: Viewport) -> Conf {
    Conf {
        miniquad_conf: conf::Conf {
            window_title: i18n::TITLE.into(),
            window_width: viewport.width as i32,
            window_height: viewport.height as i32,
            high_dpi: true,
            // The meshes bring their own soft edges, at a quarter of multisampling's cost.
            // Windows takes even 1 to mean multisampling.
            sample_count: 0,
            // On macOS it would replace the bundle's larger one in the Dock.
            icon: if cfg!(target_os = "macos") { None } else { icon() },
            platform: Platform {
                blocking_event_loop: true,
                linux_wm_class: desktop::CLASS,
                ..Platform::default()
            },
            ..conf::Conf::default()
        },
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            // The game has no use for sideways scrolling, so on X11 that wakes the loop.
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
