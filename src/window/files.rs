//! The desktop's file dialogs. Each waits on a thread of its own, so the window goes on.

use std::fs::{self, File};
use std::sync::mpsc::{self, Receiver, Sender};

use futures_lite::future::block_on;
use macroquad::texture::get_screen_data;
use rfd::AsyncFileDialog;

use crate::formats;
use crate::ui::{FileEvent, Rect};

pub struct Files {
    post: Sender<FileEvent>,
    events: Receiver<FileEvent>,
    /// A dialog does not block the window, so its button can be pressed again. That does nothing.
    is_open: bool,
}

impl Files {
    pub fn new() -> Self {
        let (post, events) = mpsc::channel();
        Self { post, events, is_open: false }
    }

    pub fn open(&mut self, wake: impl Fn() + Send + 'static) {
        if self.is_open {
            return;
        }
        let choice = AsyncFileDialog::new().pick_file();
        self.finish(wake, || {
            Some(FileEvent::Opened(formats::load(File::open(block_on(choice)?.path()))))
        });
    }

    pub fn save(&mut self, name: &str, bytes: Vec<u8>, wake: impl Fn() + Send + 'static) {
        if self.is_open {
            return;
        }
        let choice = AsyncFileDialog::new().set_file_name(name).save_file();
        self.finish(wake, || {
            let path = block_on(choice)?.path().to_owned();
            Some(FileEvent::Saved(
                fs::write(&path, bytes).map(|()| path).map_err(|error| error.kind()),
            ))
        });
    }

    pub fn poll(&mut self) -> Option<FileEvent> {
        self.events.try_recv().ok().inspect(|_| self.is_open = false)
    }

    fn finish(
        &mut self,
        wake: impl Fn() + Send + 'static,
        work: impl FnOnce() -> Option<FileEvent> + Send + 'static,
    ) {
        self.is_open = true;
        let post = self.post.clone();
        std::thread::spawn(move || {
            post.send(work().unwrap_or(FileEvent::Cancelled)).ok();
            wake();
        });
    }
}

/// A part of what has been painted so far in this frame, as a PNG.
pub fn screenshot(area: Rect) -> Option<Vec<u8>> {
    let screen = get_screen_data();
    let span =
        |from: f32, to: f32, most: u16| from.max(0.0) as usize..(to as usize).min(most.into());
    let (columns, rows) =
        (span(area.x, area.right(), screen.width), span(area.y, area.bottom(), screen.height));
    // OpenGL's rows run upwards.
    let lines = screen.get_image_data().chunks(usize::from(screen.width).max(1)).rev();
    let pixels = lines
        .skip(rows.start)
        .take(rows.len())
        .flat_map(|line| line.get(columns.clone()).unwrap_or_default());
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, columns.len() as u32, rows.len() as u32);
    encoder.set_color(png::ColorType::Rgb);
    let colours = Vec::from_iter(pixels.flat_map(|&[red, green, blue, _]| [red, green, blue]));
    encoder.write_header().and_then(|mut it| it.write_image_data(&colours)).ok()?;
    Some(bytes)
}
