//! How long the solved modes take to give Expert's move and the reason for it, which is a hint.
//!
//! The engine is private, so this asks `tictactoe-console analyze`. The pipe's cost is in every
//! figure, and `rules_only` shows it alone.

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, ChildStdout, Command, Stdio};

use divan::Bencher;

const SOLVED: [&str; 3] = ["classic", "misere", "vanishing"];
/// The empty board has the most moves to weigh.
const EMPTY_BOARD: &str = "";
/// A game that is over in each of the modes, and so needs no search.
const FINISHED: &str = "1 4 2 5 3";

struct Analyzer {
    process: Child,
    answers: BufReader<ChildStdout>,
}

impl Analyzer {
    /// Up and answering, with nothing solved yet.
    fn start(flags: &[&str]) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_tictactoe-console"));
        command.arg("analyze").args(flags).stdin(Stdio::piped()).stdout(Stdio::piped());
        let mut process = command.spawn().unwrap();
        let mut analyzer =
            Self { answers: BufReader::new(process.stdout.take().unwrap()), process };
        analyzer.ask(FINISHED);
        analyzer
    }

    fn ask(&mut self, moves: &str) -> String {
        self.process.stdin.as_ref().unwrap().write_all(format!("{moves}\n").as_bytes()).unwrap();
        let mut answer = String::new();
        self.answers.read_line(&mut answer).unwrap();
        answer
    }
}

impl Drop for Analyzer {
    fn drop(&mut self) {
        self.process.wait().unwrap();
    }
}

#[divan::bench(sample_count = 1000)]
fn rules_only(bencher: Bencher) {
    let mut analyzer = Analyzer::start(&["--think-ms", "0"]);
    bencher.bench_local(|| analyzer.ask(EMPTY_BOARD));
}

/// It includes solving the game.
#[divan::bench(args = SOLVED, sample_size = 1)]
fn first_answer(bencher: Bencher, mode: &str) {
    bencher
        .with_inputs(|| Analyzer::start(&["--mode", mode]))
        .bench_local_refs(|analyzer| analyzer.ask(EMPTY_BOARD));
}

#[divan::bench(args = SOLVED, sample_count = 1000)]
fn later_answer(bencher: Bencher, mode: &str) {
    let mut analyzer = Analyzer::start(&["--mode", mode]);
    analyzer.ask(EMPTY_BOARD);
    bencher.bench_local(|| analyzer.ask(EMPTY_BOARD));
}

fn main() {
    divan::main();
}
