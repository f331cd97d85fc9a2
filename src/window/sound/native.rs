//! Sound on Windows and macOS.

use std::error::Error;
use std::sync::{Once, mpsc};
use std::time::Duration;

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};

use super::synth;
use crate::ui::Cue;

/// Time for the device's buffer to empty.
const TAIL: Duration = Duration::from_millis(150);

pub fn play(cue: Cue) -> Result<(), Box<dyn Error>> {
    if cfg!(windows) {
        keep_com_alive();
    }
    let device = cpal::default_host().default_output_device().ok_or("no sound device")?;
    let config = device.default_output_config()?.config();
    let channels = usize::from(config.channels).max(1);
    let mut samples = synth::samples(cue, config.sample_rate).into_iter();
    let length = Duration::from_secs_f64(samples.len() as f64 / f64::from(config.sample_rate));
    let fill = move |buffer: &mut [f32], _: &cpal::OutputCallbackInfo| {
        buffer.chunks_mut(channels).for_each(|frame| frame.fill(samples.next().unwrap_or(0.0)));
    };
    let stream = device.build_output_stream(config, fill, drop, None)?;
    stream.play()?;
    std::thread::sleep(length + TAIL);
    Ok(())
}

/// cpal keeps one list of devices for the whole process, but it dies with the thread that made it,
/// and the next sound would crash (RustAudio/cpal#1302). So a thread that never ends makes it.
fn keep_com_alive() {
    static KEEPER: Once = Once::new();
    KEEPER.call_once(|| {
        let (made, wait) = mpsc::channel();
        std::thread::spawn(move || {
            drop(cpal::default_host().devices());
            made.send(()).ok();
            loop {
                std::thread::park();
            }
        });
        wait.recv().ok();
    });
}
