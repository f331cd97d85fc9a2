//! Sound on Linux, through PulseAudio or PipeWire. cpal would need ALSA's headers to build.

use std::error::Error;
use std::ffi::CString;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;

use futures_lite::{future, io::Cursor};
use pulseaudio::{Client, protocol};

use super::synth;
use crate::i18n::TITLE;
use crate::ui::Cue;

const RATE: u32 = 44_100;

pub fn play(cue: Cue) -> Result<(), Box<dyn Error>> {
    let socket = UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no sound server")?)?;
    let played = future::block_on(stream(cue, socket.try_clone()?));
    // Dropping the client does not wake its thread, which would keep the connection open.
    socket.shutdown(Shutdown::Both)?;
    played
}

async fn stream(cue: Cue, socket: UnixStream) -> Result<(), Box<dyn Error>> {
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    // The server insists on the length even when it trusts the user without a cookie.
    let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
    let client = Client::new_unix(CString::new(TITLE)?, socket, Some(cookie))?;
    let bytes: Vec<u8> = synth::samples(cue, RATE).into_iter().flat_map(f32::to_le_bytes).collect();
    let parameters = protocol::PlaybackStreamParams {
        sample_spec: protocol::SampleSpec {
            format: protocol::SampleFormat::Float32Le,
            channels: 1,
            sample_rate: RATE,
        },
        channel_map: protocol::ChannelMap::mono(),
        sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
        // Room for the whole cue and its end, and it starts with the first sample.
        buffer_attr: protocol::stream::BufferAttr {
            target_length: bytes.len() as u32 + 4,
            pre_buffering: 4,
            ..Default::default()
        },
        ..Default::default()
    };
    Ok(client.create_playback_stream(parameters, Cursor::new(bytes)).await?.play_all().await?)
}
