//! A desktop of our own, and a game running on it.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use rusqlite::OpenFlags;
use tempfile::TempDir;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ClientMessageEvent, ConnectionExt,
    EventMask, ImageFormat, KEY_PRESS_EVENT, KEY_RELEASE_EVENT, KeyButMask, MOTION_NOTIFY_EVENT,
};
use x11rb::protocol::xtest;
use x11rb::rust_connection::RustConnection;

pub const GAME: &str = env!("CARGO_BIN_EXE_tictactoe");

/// The probe's first answer. The limit is only there so that a failure ends.
pub fn poll<T>(mut probe: impl FnMut() -> Option<T>) -> Option<T> {
    let started = Instant::now();
    while started.elapsed() < Duration::from_secs(30) {
        if let Some(answer) = probe() {
            return Some(answer);
        }
        pause(3);
    }
    None
}

#[track_caller]
pub fn wait_for<T>(what: &str, probe: impl FnMut() -> Option<T>) -> T {
    let Some(answer) = poll(probe) else { panic!("gave up waiting for {what}") };
    answer
}

#[track_caller]
pub fn wait_until(what: &str, mut probe: impl FnMut() -> bool) {
    wait_for(what, || probe().then_some(()));
}

pub fn pause(milliseconds: u64) {
    std::thread::sleep(Duration::from_millis(milliseconds));
}

/// A child that ends with the test.
pub struct Process(pub Child);

impl Process {
    /// The entries of one of its folders under `/proc`.
    pub fn proc_entries(&self, folder: &str) -> Vec<PathBuf> {
        let entries = fs::read_dir(format!("/proc/{}/{folder}", self.0.id())).unwrap();
        entries.flatten().map(|entry| entry.path()).collect()
    }

    /// Waits for half a second in which none of its threads runs at all.
    pub fn comes_to_rest(&self) {
        let switches = || -> Vec<String> {
            let statuses = self
                .proc_entries("task")
                .into_iter()
                .filter_map(|task| fs::read_to_string(task.join("status")).ok());
            statuses
                .flat_map(|status| {
                    status
                        .lines()
                        .filter(|it| it.contains("ctxt"))
                        .map(String::from)
                        .collect::<Vec<_>>()
                })
                .collect()
        };
        wait_until("the program to rest", || {
            let before = switches();
            pause(500);
            before == switches()
        });
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        if let Ok(None) = self.0.try_wait() {
            Command::new("sh").args(["-c", &format!("kill {}", self.0.id())]).status().ok();
            // Openbox now and then sleeps through that signal.
            if poll(|| self.0.try_wait().ok().flatten()).is_none() {
                self.0.kill().ok();
                self.0.wait().ok();
            }
        }
    }
}

pub struct Desktop {
    x: RustConnection,
    display: String,
    /// The window manager comes first, so that it ends first.
    servers: Vec<Process>,
    pub home: TempDir,
}

impl Desktop {
    pub fn new() -> Self {
        Self::with(&[])
    }

    pub fn with(server_flags: &[&str]) -> Self {
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-screen", "0", "1600x1500x24", "-nolisten", "tcp"])
            .args(server_flags);
        let mut server =
            Process(server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb"));
        let number =
            BufReader::new(server.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        let display = format!(":{number}");
        let (x, _) = x11rb::connect(Some(&display)).unwrap();
        let mut desktop = Self { x, display, servers: vec![server], home: TempDir::new().unwrap() };
        let manager = desktop
            .command("openbox")
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .spawn()
            .expect("openbox");
        desktop.servers.insert(0, Process(manager));
        wait_until("the window manager", || {
            !desktop.property(desktop.root(), "_NET_SUPPORTING_WM_CHECK").is_empty()
        });
        // Openbox announces itself a moment before it handles new windows, or any request.
        wait_until("the window manager to obey", || {
            desktop.run("wmctrl -n 1");
            desktop.property(desktop.root(), "_NET_NUMBER_OF_DESKTOPS") == [1]
        });
        desktop.run("xdotool mousemove 0 0");
        desktop
    }

    /// A program that sees this desktop and nothing of the real one.
    pub fn command(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("DISPLAY", &self.display).env("LANG", "C.UTF-8").current_dir(self.home.path());
        command.env("HOME", self.home.path()).env("XDG_RUNTIME_DIR", self.home.path());
        command.env("DBUS_SESSION_BUS_ADDRESS", self.bus_address());
        // A closed port, so that nothing can reach the default server.
        command.env("TICTACTOE_SERVER", "http://127.0.0.1:9");
        command
    }

    /// A session bus, where a program on this desktop looks for one. It starts no service.
    pub fn session_bus(&self) -> Process {
        let configuration = format!(
            "<busconfig><listen>{}</listen><policy context='default'><allow own='*'/>\
             <allow send_destination='*'/><allow receive_sender='*'/></policy></busconfig>",
            self.bus_address()
        );
        fs::write(self.home.path().join("bus.conf"), configuration).unwrap();
        let mut daemon = self.command("dbus-daemon");
        daemon.args(["--config-file=bus.conf", "--print-address"]);
        let mut daemon =
            Process(daemon.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap());
        BufReader::new(daemon.0.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        daemon
    }

    pub fn bus_address(&self) -> String {
        format!("unix:path={}/bus", self.home.path().display())
    }

    pub fn run(&self, line: &str) -> String {
        let ran = self.command("sh").args(["-c", line]).output().unwrap();
        assert!(ran.status.success(), "{line}: {}", String::from_utf8_lossy(&ran.stderr));
        String::from_utf8(ran.stdout).unwrap()
    }

    pub fn keys(&self, names: &str) {
        self.run(&format!("xdotool key --delay 0 {names}"));
    }

    /// Presses these keys together, by their codes. xdotool would switch to the first layout.
    pub fn chord(&self, codes: &[u8]) {
        let presses = codes.iter().map(|&code| (KEY_PRESS_EVENT, code));
        for (kind, code) in presses.chain(codes.iter().rev().map(|&it| (KEY_RELEASE_EVENT, it))) {
            xtest::fake_input(&self.x, kind, code, 0, self.root(), 0, 0, 0)
                .unwrap()
                .check()
                .unwrap();
        }
    }

    /// Which of the keyboard's layouts is in use, from 0.
    pub fn layout_in_use(&self) -> usize {
        let state = self.x.query_pointer(self.root()).unwrap().reply().unwrap().mask;
        usize::from(u16::from(state) >> 13 & 3)
    }

    pub fn data_folder(&self) -> PathBuf {
        self.home.path().join(".local/share/tictactoe")
    }

    /// The first value that a query finds in the game's database, as text.
    pub fn saved(&self, query: &str) -> Option<String> {
        let (file, flags) =
            (self.data_folder().join("tictactoe.db"), OpenFlags::SQLITE_OPEN_READ_WRITE);
        let database = rusqlite::Connection::open_with_flags(file, flags).ok()?;
        database.query_row(&format!("SELECT CAST(({query}) AS TEXT)"), [], |row| row.get(0)).ok()
    }

    /// The moves of the game that the next start would open on.
    pub fn saved_moves(&self) -> Option<String> {
        self.saved("SELECT moves FROM games JOIN bookmark ON id = board")
    }

    /// Starts the game, and waits until it is painted and has the keyboard.
    pub fn launch(&self, flags: &str) -> Game<'_> {
        self.launch_with(&[], flags)
    }

    pub fn launch_with(&self, variables: &[(&str, &str)], flags: &str) -> Game<'_> {
        let mut command = self.command(GAME);
        command.envs(variables.iter().copied());
        self.launch_by(command, flags)
    }

    /// `command` is the game, or a program that becomes it.
    pub fn launch_by(&self, mut command: Command, flags: &str) -> Game<'_> {
        command.arg("--log").args(flags.split_whitespace()).stdout(Stdio::piped());
        command.stderr(fs::File::create(self.home.path().join("errors")).unwrap());
        let mut process = Process(command.spawn().unwrap());
        let (output, log) = (process.0.stdout.take().unwrap(), Arc::<Mutex<Vec<_>>>::default());
        let lines = Arc::clone(&log);
        std::thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                lines.lock().unwrap().push((line, Instant::now()));
            }
        });
        let window = wait_for("the window", || {
            let active = *self.property(self.root(), "_NET_ACTIVE_WINDOW").first()?;
            (self.property(active, "_NET_WM_PID") == [process.0.id()]).then_some(active)
        });
        let game = Game { desktop: self, process, window, log };
        wait_until("the first frame", || game.pixel(0.01, 0.5).is_some_and(|it| it != [0; 3]));
        wait_until("the keyboard", || game.has_focus());
        game
    }

    fn root(&self) -> u32 {
        self.x.setup().roots[0].root
    }

    fn atom(&self, name: &str) -> u32 {
        self.x.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    fn property(&self, window: u32, name: &str) -> Vec<u32> {
        let atom = self.atom(name);
        let reply = self.x.get_property(false, window, atom, AtomEnum::ANY, 0, 64).unwrap().reply();
        reply.ok().and_then(|reply| reply.value32().map(Iterator::collect)).unwrap_or_default()
    }
}

pub struct Game<'a> {
    desktop: &'a Desktop,
    pub process: Process,
    pub window: u32,
    /// Each line, and when it was read.
    pub log: Arc<Mutex<Vec<(String, Instant)>>>,
}

pub const PAPER: [u8; 3] = [0xf7, 0xf4, 0xee];
pub const X_RED: [u8; 3] = [0xd1, 0x43, 0x2b];

impl Game<'_> {
    pub fn size(&self) -> (u16, u16) {
        let geometry = self.desktop.x.get_geometry(self.window).unwrap().reply().unwrap();
        (geometry.width, geometry.height)
    }

    pub fn has_focus(&self) -> bool {
        self.desktop.x.get_input_focus().unwrap().reply().unwrap().focus == self.window
    }

    pub fn resize(&self, width: u16, height: u16) {
        self.desktop.run(&format!("xdotool windowsize {} {width} {height}", self.window));
        wait_until("the new size", || self.size() == (width, height));
    }

    /// The colour at these shares of the width and height, if the window can be seen.
    pub fn pixel(&self, across: f32, down: f32) -> Option<[u8; 3]> {
        let (width, height) = self.size();
        let (x, y) = ((f32::from(width) * across) as i16, (f32::from(height) * down) as i16);
        let image =
            self.desktop.x.get_image(ImageFormat::Z_PIXMAP, self.window, x, y, 1, 1, !0).unwrap();
        image.reply().ok().map(|image| [image.data[2], image.data[1], image.data[0]])
    }

    pub fn picture(&self) -> Vec<u8> {
        let ((width, height), x) = (self.size(), &self.desktop.x);
        let image = x.get_image(ImageFormat::Z_PIXMAP, self.window, 0, 0, width, height, !0);
        image.unwrap().reply().unwrap().data
    }

    #[track_caller]
    pub fn shows_in_the_middle(&self, colour: [u8; 3]) {
        wait_until("the middle to be painted", || self.pixel(0.5, 0.5) == Some(colour));
    }

    /// Clicks each of these pixels, as fast as X allows and without waiting for the game.
    pub fn click(&self, points: &[(u16, u16)]) {
        let (x, root) = (&self.desktop.x, self.desktop.root());
        let corner = x.translate_coordinates(self.window, root, 0, 0).unwrap().reply().unwrap();
        for &(across, down) in points {
            let (across, down) = (corner.dst_x + across as i16, corner.dst_y + down as i16);
            let fake = |kind, button| xtest::fake_input(x, kind, button, 0, root, across, down, 0);
            let is_held = || {
                let pointer = x.query_pointer(root).unwrap().reply().unwrap();
                pointer.mask.contains(KeyButMask::BUTTON1)
            };
            fake(MOTION_NOTIFY_EVENT, 0).unwrap();
            fake(BUTTON_PRESS_EVENT, 1).unwrap();
            fake(BUTTON_RELEASE_EVENT, 1).unwrap();
            // X misplaces made-up clicks that queue behind one that the window manager holds.
            wait_until("the click to be let through", || !is_held());
        }
    }

    /// Sends these of the window manager's messages all at once.
    pub fn tell(&self, messages: &[&str]) {
        let Desktop { x, .. } = self.desktop;
        let kind = self.desktop.atom("WM_PROTOCOLS");
        for message in messages.iter().map(|it| self.desktop.atom(it)).collect::<Vec<_>>() {
            let event = ClientMessageEvent::new(32, self.window, kind, [message, 0, 0, 0, 0]);
            x.send_event(false, self.window, EventMask::NO_EVENT, event).unwrap();
        }
        x.flush().unwrap();
    }

    /// The moves and results logged so far.
    pub fn events(&self) -> Vec<String> {
        let log = self.log.lock().unwrap();
        log.iter().map(|(line, _)| line.clone()).filter(|line| !line.starts_with('#')).collect()
    }

    /// Waits for exactly these events, separated by commas.
    #[track_caller]
    pub fn logs(&self, expected: &str) {
        let count = expected.split(", ").count();
        poll(|| (self.events().len() >= count).then_some(()));
        assert_eq!(self.events().join(", "), expected);
    }

    #[track_caller]
    pub fn notes(&self, words: &str) {
        wait_until(words, || self.log.lock().unwrap().iter().any(|(line, _)| line.contains(words)));
    }

    pub fn kill(mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    #[track_caller]
    pub fn exits_cleanly(mut self) {
        assert!(wait_for("the game to exit", || self.process.0.try_wait().unwrap()).success());
        assert_eq!(fs::read_to_string(self.desktop.home.path().join("errors")).unwrap(), "");
    }

    pub fn proc_entries(&self, folder: &str) -> Vec<PathBuf> {
        self.process.proc_entries(folder)
    }

    pub fn comes_to_rest(&self) {
        self.process.comes_to_rest();
    }
}

/// The middle of a classic cell, in a window of the usual size.
pub fn cell(number: u16) -> (u16, u16) {
    (123 + (number - 1) % 3 * 137, 213 + (number - 1) / 3 * 137)
}
