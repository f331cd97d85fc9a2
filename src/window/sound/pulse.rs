//! Sound on Linux, spoken straight to PulseAudio or PipeWire, so that building needs no C library.

use std::error::Error;
use std::io::BufReader;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use pulseaudio::protocol::{self, Command};

use super::synth;
use crate::ui::Cue;

const RATE: u32 = 44_100;
/// A server that has stopped answering must not keep the thread.
const TIMEOUT: Duration = Duration::from_secs(5);

type Attempt<T = ()> = Result<T, Box<dyn Error>>;

pub fn play(cue: Cue) -> Attempt {
    let mut server = Server::connect()?;
    let bytes: Vec<u8> = synth::samples(cue, RATE).into_iter().flat_map(f32::to_le_bytes).collect();
    let stream: protocol::CreatePlaybackStreamReply =
        server.ask(&Command::CreatePlaybackStream(protocol::PlaybackStreamParams {
            sample_spec: protocol::SampleSpec {
                format: protocol::SampleFormat::Float32Le,
                channels: 1,
                sample_rate: RATE,
            },
            channel_map: protocol::ChannelMap::mono(),
            sink_name: Some(protocol::DEFAULT_SINK.to_owned()),
            // Room for the whole cue, which starts as soon as it arrives.
            buffer_attr: protocol::stream::BufferAttr {
                target_length: bytes.len() as u32,
                pre_buffering: 4,
                ..Default::default()
            },
            ..Default::default()
        }))?;
    for block in bytes.chunks(16 * 1024) {
        protocol::write_memblock(server.socket.get_mut(), stream.channel, block, 0)?;
    }
    server.send(&Command::DrainPlaybackStream(stream.channel))?;
    // The reply comes when the last sample has been played, after any number of notices.
    loop {
        let (_, message) = protocol::read_command_message(&mut server.socket, server.version)?;
        if matches!(message, Command::Reply | Command::Error(_)) {
            return Ok(());
        }
    }
}

struct Server {
    socket: BufReader<UnixStream>,
    version: u16,
    commands_sent: u32,
}

impl Server {
    fn connect() -> Attempt<Self> {
        let socket =
            UnixStream::connect(pulseaudio::socket_path_from_env().ok_or("no sound server")?)?;
        socket.set_read_timeout(Some(TIMEOUT))?;
        socket.set_write_timeout(Some(TIMEOUT))?;
        let mut server = Self {
            socket: BufReader::new(socket),
            version: protocol::MAX_VERSION,
            commands_sent: 0,
        };

        let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
        let welcome: protocol::AuthReply = server.ask(&Command::Auth(protocol::AuthParams {
            version: server.version,
            supports_shm: false,
            supports_memfd: false,
            // The server insists on the length even when it trusts the user without a cookie.
            cookie: cookie.unwrap_or_else(|| vec![0; 256]),
        }))?;
        server.version = server.version.min(welcome.version);

        let mut about = protocol::Props::new();
        about.set(protocol::Prop::ApplicationName, std::ffi::CString::new(crate::i18n::TITLE)?);
        server.ask::<protocol::SetClientNameReply>(&Command::SetClientName(about))?;
        Ok(server)
    }

    fn send(&mut self, command: &Command) -> Attempt {
        self.commands_sent += 1;
        Ok(protocol::write_command_message(
            self.socket.get_mut(),
            self.commands_sent,
            command,
            self.version,
        )?)
    }

    fn ask<Reply: protocol::CommandReply>(&mut self, command: &Command) -> Attempt<Reply> {
        self.send(command)?;
        Ok(protocol::read_reply_message(&mut self.socket, self.version)?.1)
    }
}
