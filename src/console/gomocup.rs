//! `gomocup`: Expert as a brain for Piskvork, and for the other managers that speak its protocol.

use std::io::{self, BufRead, Write};
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::lines::Lines;
use crate::engine::{Limits, Search};
use crate::rules::{Grid, Mark, Move, Rule, Shape};

const OWN: Mark = Mark::X;
const LINE: u8 = 5;
/// Each move may take this fraction of the time that is left for the match.
const MATCH_SHARES: u32 = 16;
/// Kept back from each move, with a twentieth of its time, for the pipes and a busy computer.
const MARGIN: Duration = Duration::from_millis(15);
/// More bytes than the program ever holds.
const MEMORY: u64 = 24 << 20;

/// The text of an `ERROR`.
type Refusal = String;

struct Brain {
    /// `None` before `START`.
    shape: Option<Shape>,
    /// In the order of play, so that in renju the first is Black's.
    stones: Vec<(Mark, Move)>,
    info: Info,
    rng: Rng,
}

/// What the manager has said with `INFO`.
#[derive(Default)]
struct Info {
    rule: u64,
    turn_time: Option<Duration>,
    match_time: Option<Duration>,
    time_left: Option<Duration>,
    memory: Option<u64>,
    nodes: Option<u64>,
}

pub fn serve(input: impl BufRead, mut output: impl Write, seed: u64) -> io::Result<()> {
    let rng = Rng::with_seed(seed);
    let mut brain = Brain { shape: None, stones: Vec::new(), info: Info::default(), rng };
    let mut lines = Lines::new(input);
    while let Some(line) = lines.read()? {
        let (started, line) = (Instant::now(), line.unwrap_or_else(|_| "unreadable".into()));
        let (command, rest) = line.trim().split_once(' ').unwrap_or((line.trim(), ""));
        let answer = match command.to_ascii_uppercase().as_str() {
            "" => continue,
            "END" => break,
            "INFO" => {
                brain.info.set(rest);
                continue;
            }
            "ABOUT" => Ok(format!(r#"name="tictactoe", version="{}""#, env!("CARGO_PKG_VERSION"))),
            "START" => brain.start(rest),
            "RECTSTART" => match rest.split_once(',') {
                Some((width, height)) if width.trim() == height.trim() => brain.start(width),
                _ => Err("the board must be square".into()),
            },
            "RESTART" => brain.restart(),
            "BEGIN" => brain.reply(started),
            "TURN" => brain.place(OWN.other(), rest).and_then(|_| brain.reply(started)),
            "BOARD" => brain.set_up(&block(&mut lines)?).and_then(|()| brain.reply(started)),
            "PLAY" => brain.place(OWN, rest).map(coordinates),
            "TAKEBACK" => brain.take_back(rest),
            "SWAP2BOARD" => block(&mut lines).map(|_| Ok("UNKNOWN Swap2 is not played".into()))?,
            _ => Ok("UNKNOWN command".into()),
        };
        writeln!(output, "{}", answer.unwrap_or_else(|cause| format!("ERROR {cause}")))?;
        output.flush()?;
    }
    Ok(())
}

/// The lines up to `DONE`. Of more than a board can hold, only enough are kept to be refused.
fn block(lines: &mut Lines<impl BufRead>) -> io::Result<Vec<String>> {
    let mut block = Vec::new();
    while let Some(line) = lines.read()? {
        match line.as_deref().map_or("unreadable", str::trim) {
            done if done.eq_ignore_ascii_case("DONE") => return Ok(block),
            line if line.is_empty() || block.len() > usize::from(Shape::MAX_SIZE).pow(2) => {}
            line => block.push(line.into()),
        }
    }
    Err(io::ErrorKind::UnexpectedEof.into())
}

impl Brain {
    fn start(&mut self, size: &str) -> Result<String, Refusal> {
        self.shape = size.trim().parse().ok().and_then(|size| Shape::new(size, LINE).ok());
        self.restart().or(Err(format!("the board must be {LINE} to {} wide", Shape::MAX_SIZE)))
    }

    fn restart(&mut self) -> Result<String, Refusal> {
        self.stones.clear();
        self.info.time_left = self.info.match_time;
        self.shape().map(|_| "OK".into())
    }

    fn shape(&self) -> Result<Shape, Refusal> {
        self.shape.ok_or("START must come first".into())
    }

    fn cell(&self, text: &str) -> Result<Move, Refusal> {
        let size = self.shape()?.size();
        let number = |text: &str| text.trim().parse().ok().filter(|&it| it < size);
        let cell = text.split_once(',').and_then(|(x, y)| Some(Move::new(number(y)?, number(x)?)));
        cell.ok_or(format!("a move must be X,Y, each from 0 to {}", size - 1))
    }

    /// Whether a stone was allowed is for the manager to judge.
    fn place(&mut self, mark: Mark, text: &str) -> Result<Move, Refusal> {
        let mv = self.cell(text)?;
        if self.stones.iter().any(|&(_, taken)| taken == mv) {
            return Err(format!("{} is taken", coordinates(mv)));
        }
        self.stones.push((mark, mv));
        Ok(mv)
    }

    fn take_back(&mut self, text: &str) -> Result<String, Refusal> {
        let mv = self.cell(text)?;
        let place = self.stones.iter().position(|&(_, taken)| taken == mv);
        self.stones.remove(place.ok_or(format!("{} is empty", coordinates(mv)))?);
        Ok("OK".into())
    }

    fn set_up(&mut self, lines: &[String]) -> Result<(), Refusal> {
        self.stones.clear();
        for line in lines {
            match line.rsplit_once(',').map(|(cell, field)| (cell, field.trim())) {
                Some((cell, "1")) => self.place(OWN, cell)?,
                Some((cell, "2")) => self.place(OWN.other(), cell)?,
                _ => return Err("a stone must be X,Y,1 or X,Y,2".into()),
            };
        }
        Ok(())
    }

    fn reply(&mut self, started: Instant) -> Result<String, Refusal> {
        if self.info.memory.is_some_and(|bytes| bytes < MEMORY) {
            return Err(format!("max_memory must be {MEMORY} or more"));
        }
        let first = self.stones.first().map_or(OWN, |&(mark, _)| mark);
        let empty = Grid::new(self.shape()?, self.info.rule()?, first).board;
        let board = self.stones.iter().fold(empty, |board, &(mark, mv)| board.with(mark, mv));
        let game = Grid::set_up(board, OWN);
        if game.outcome().is_some() {
            return Err("the game is over".into());
        }
        let mv = game.analyze(&self.info.limits(started), &mut self.rng).mv;
        self.stones.push((OWN, mv));
        // A manager need not say so before every move.
        self.info.time_left = self.info.time_left.map(|it| it.saturating_sub(started.elapsed()));
        Ok(coordinates(mv))
    }
}

impl Info {
    /// The protocol has unknown keys ignored, and allows no answer.
    fn set(&mut self, text: &str) {
        let Some((key, value)) = text.trim().split_once(' ') else { return };
        let Ok(value) = value.trim().parse::<i64>() else { return };
        // The time that is left can be negative.
        let value = value.max(0).unsigned_abs();
        let limit = Some(value).filter(|&it| it > 0);
        match key.to_ascii_lowercase().as_str() {
            "rule" => self.rule = value,
            "timeout_turn" => self.turn_time = Some(Duration::from_millis(value)),
            "timeout_match" => {
                self.match_time = limit.map(Duration::from_millis);
                self.time_left = self.match_time;
            }
            "time_left" => self.time_left = Some(Duration::from_millis(value)),
            "max_memory" => self.memory = limit,
            "max_node" => self.nodes = limit,
            _ => {}
        }
    }

    fn rule(&self) -> Result<Rule, Refusal> {
        match self.rule {
            0 => Ok(Rule::Freestyle),
            1 => Ok(Rule::Exact),
            // It is a sum of flags, and renju has its own word on exact fives.
            4 | 5 => Ok(Rule::Renju),
            _ => Err("the rule must be 0, 1 or 4".into()),
        }
    }

    fn time(&self) -> Duration {
        let share = self.time_left.map_or(Duration::MAX, |left| left / MATCH_SHARES);
        let time = self.turn_time.unwrap_or(Limits::USUAL).min(share);
        time.saturating_sub(MARGIN + time / 20)
    }

    fn limits(&self, started: Instant) -> Limits {
        let limits = Limits::new(self.time().saturating_sub(started.elapsed()));
        self.nodes.map_or_else(|| limits.clone(), |nodes| limits.at_most(nodes))
    }
}

fn coordinates(mv: Move) -> String {
    format!("{},{}", mv.column(), mv.row())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn answers(script: &str) -> Vec<String> {
        let (script, mut output) = (script.replace('|', "\r\n"), Vec::new());
        serve(format!("INFO max_node 500\n{script}").as_bytes(), &mut output, 1).unwrap();
        String::from_utf8(output).unwrap().lines().map(String::from).collect()
    }

    fn board(own: &str, theirs: &str) -> String {
        let stones = |list: &str, field| -> String {
            list.split_whitespace().map(|cell| format!("{cell},{field}|")).collect()
        };
        format!("BOARD|{}{}DONE", stones(own, 1), stones(theirs, 2))
    }

    #[test]
    fn it_blocks_wins_and_takes_back() {
        let position = board("2,5 9,9", "3,5 4,5 5,5 6,5");
        let script = format!("START 15|{position}|TAKEBACK 7,5|TAKEBACK 6,5|TURN 7,5|END|ABOUT");
        assert_eq!(answers(&script), ["OK", "7,5", "OK", "OK", "6,5"]);
        let position = board("0,0 0,1 0,2 0,3", "3,5 4,5 5,5 6,5");
        assert_eq!(answers(&format!("start 9||{position}|RESTART")), ["OK", "0,4", "OK"]);
    }

    #[test]
    fn six_wins_by_rule_0_and_for_white_in_renju() {
        let (six, scattered) = ("2,7 3,7 4,7 6,7 7,7", "0,0 0,2 0,4 14,0 14,2");
        let wins = |rule, position: &str| {
            answers(&format!("START 15|INFO rule {rule}|{position}"))[1] == "5,7"
        };
        let position = board(six, scattered);
        assert_eq!([0, 1, 4].map(|rule| wins(rule, &position)), [true, false, false]);
        assert!(wins(4, &position.replace("BOARD|", "BOARD|14,14,2|")));
    }

    #[test]
    fn what_it_cannot_do_is_named_and_it_goes_on() {
        let five = board("0,0", "3,5 4,5 5,5 6,5 7,5");
        for (script, cause) in [
            ("BEGIN", "ERROR START must come first"),
            ("START 20", "ERROR the board must be 5 to 15 wide"),
            ("RECTSTART 15,10", "ERROR the board must be square"),
            ("START 15|TURN 15,0", "ERROR a move must be X,Y, each from 0 to 14"),
            ("START 15|PLAY 1,2|TURN 1,2", "ERROR 1,2 is taken"),
            ("START 15|TAKEBACK 1,2", "ERROR 1,2 is empty"),
            ("START 15|BOARD|1,2,3|4,4,1|DONE", "ERROR a stone must be X,Y,1 or X,Y,2"),
            ("START 15|INFO rule 8|BEGIN", "ERROR the rule must be 0, 1 or 4"),
            ("START 15|INFO max_memory 1000|BEGIN", "ERROR max_memory must be 25165824 or more"),
            (&format!("START 15|{five}"), "ERROR the game is over"),
            ("SWAP2BOARD|7,7|DONE", "UNKNOWN Swap2 is not played"),
            ("INFO folder C:\\é|INFO|YXBOARD", "UNKNOWN command"),
        ] {
            assert!(answers(&format!("{script}|START 15")).ends_with(&[cause.into(), "OK".into()]));
        }
    }

    #[test]
    fn a_move_keeps_within_the_turn_and_the_match() {
        let millis = |lines: &[&str]| {
            let mut info = Info::default();
            lines.iter().for_each(|line| info.set(line));
            info.time().as_millis()
        };
        assert_eq!(millis(&["timeout_turn 2000", "timeout_match 0", "time_left 2147483647"]), 1885);
        assert_eq!(millis(&["timeout_turn 2000", "timeout_match 1600"]), 80);
        assert_eq!(millis(&["timeout_turn 2000", "time_left -5"]), 0);
        assert_eq!(millis(&["timeout_turn 0"]), 0);
        assert_eq!(millis(&[]), 935);
    }
}
