//! The console, running beside a test that types to it and reads along.

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::sync::{Arc, Mutex};
use std::thread::JoinHandle;

use crate::desktop::*;

pub const CONSOLE: &str = env!("CARGO_BIN_EXE_tictactoe-console");

pub struct Console {
    pub process: Process,
    lines: Arc<Mutex<Vec<String>>>,
    reader: JoinHandle<()>,
    /// How many of the lines have been waited for, or passed over.
    read: usize,
}

impl Console {
    /// A program that sees no setting of the real user's, and has this server.
    pub fn command(program: &str, server: &str) -> Command {
        let mut command = Command::new(program);
        command.env_clear().envs(std::env::var_os("PATH").map(|path| ("PATH", path)));
        command.env("TICTACTOE_SERVER", server);
        command
    }

    pub fn launch(server: &str, flags: &str) -> Self {
        Self::launch_by(Self::command(CONSOLE, server).args(flags.split_whitespace()))
    }

    /// Runs a command that the console has printed. It has to name the server itself.
    pub fn resume(line: &str) -> Self {
        Self::launch("http://127.0.0.1:9", line.strip_prefix("tictactoe-console").unwrap())
    }

    pub fn launch_by(command: &mut Command) -> Self {
        let mut process =
            Process(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap());
        let (output, lines) = (process.0.stdout.take().unwrap(), Arc::<Mutex<Vec<_>>>::default());
        let own = Arc::clone(&lines);
        let reader = std::thread::spawn(move || {
            for line in BufReader::new(output).lines().map_while(Result::ok) {
                own.lock().unwrap().push(line);
            }
        });
        Self { process, lines, reader, read: 0 }
    }

    /// Types each of `lines`, which are separated by `/`.
    pub fn types(&mut self, lines: &str) {
        writeln!(self.process.0.stdin.as_ref().unwrap(), "{}", lines.replace('/', "\n")).unwrap();
    }

    pub fn end_input(&mut self) {
        self.process.0.stdin = None;
    }

    /// Waits for the next line that holds these words.
    #[track_caller]
    pub fn says(&mut self, words: &str) -> String {
        let found = poll(|| {
            let lines = self.lines.lock().unwrap();
            let mut unread = lines.iter().enumerate().skip(self.read);
            unread.find(|(_, line)| line.contains(words)).map(|(at, line)| (at, line.clone()))
        });
        let Some((at, line)) = found else { panic!("no {words:?} in:\n{}", self.output()) };
        self.read = at + 1;
        line.trim().into()
    }

    #[track_caller]
    pub fn code(&mut self) -> String {
        self.says("type the code:").rsplit(' ').next().unwrap().into()
    }

    #[track_caller]
    pub fn way_back(&mut self) -> String {
        self.says(" --seat ")
    }

    pub fn output(&self) -> String {
        self.lines.lock().unwrap().join("\n")
    }

    pub fn kill(mut self) {
        self.process.0.kill().unwrap();
        self.process.0.wait().unwrap();
    }

    /// Returns all that it printed.
    #[track_caller]
    pub fn exits_with(mut self, status: i32) -> String {
        let ended =
            poll(|| self.process.0.try_wait().unwrap().filter(|_| self.reader.is_finished()));
        assert_eq!(ended.and_then(|it| it.code()), Some(status), "{}", self.output());
        self.output()
    }

    /// Waits for it to leave with everything sent, after exactly these results.
    #[track_caller]
    pub fn ends_after(self, results: &[&str]) -> String {
        let output = self.exits_with(0);
        let is_result =
            |line: &&str| ["X wins", "O wins", "draw"].iter().any(|it| line.contains(it));
        assert_eq!(output.lines().filter(is_result).collect::<Vec<_>>(), results, "{output}");
        // The status may change while the question stands, but nothing is left to resume.
        let ending = output.rsplit_once("Play again? (Y/N)").expect(&output).1;
        assert!(ending.ends_with("\n\nThanks for playing. Goodbye!"), "{output}");
        assert!(!ending.contains(" --seat "), "{output}");
        output
    }
}
