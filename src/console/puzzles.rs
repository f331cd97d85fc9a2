//! `puzzles` lists the built-in puzzles as JSON, and `puzzle` plays them at a prompt.

use std::io::{self, BufRead, BufWriter, Write};

use anstyle::Style;
use chrono::NaiveDate;
use serde_json::{Value, json};

use super::board;
use super::command::{Command, yes_or_no};
use super::lines::Lines;
use super::screen::{Screen, wrap};
use crate::i18n::{self, Words, console as tell, learn, say};
use crate::learn::{Course, Exercise, Puzzle, Verdict};
use crate::rules::keyword::Keyword;
use crate::rules::{Mode, Move, Position, plain};

pub fn list(output: impl Write) -> io::Result<()> {
    let mut output = BufWriter::new(output);
    Puzzle::all().filter_map(fields).try_for_each(|fields| writeln!(output, "{fields}"))?;
    output.flush()
}

fn fields(puzzle: Puzzle) -> Option<Value> {
    let exercise = puzzle.exercise()?;
    let (mode, (goal, turns)) = (exercise.mode(), exercise.task().goal()?);
    let answers: Vec<_> = puzzle.answers()?.into_iter().map(|mv| mode.name_move(mv)).collect();
    Some(json!({
        "id": puzzle.id(),
        "mode": puzzle.course.keyword(),
        "rule": mode.rule().map(Keyword::keyword),
        "first": exercise.first().keyword(),
        "moves": mode.name_moves(exercise.moves()),
        "goal": goal,
        "turns": turns,
        "theme": puzzle.theme()?.keyword(),
        "answers": answers,
    }))
}

/// The puzzle that `today`, a mode or an id stands for. The error is the message to show.
pub fn find(words: Words, name: &str, today: NaiveDate) -> Result<Puzzle, String> {
    let puzzle = match Mode::from_keyword(name).and_then(Course::of) {
        Some(course) => course.puzzles().next(),
        None if name.eq_ignore_ascii_case("today") => Puzzle::of_the_day(today),
        None => Puzzle::named(name),
    };
    puzzle.ok_or_else(|| match Puzzle::is_retired(name) {
        true => say!(words, "console-puzzle-retired", name = name),
        false => say!(words, "console-puzzle-unknown", name = i18n::excerpt(name)),
    })
}

/// Plays puzzles with someone at a terminal.
pub struct PuzzlePrompt<Input, Output> {
    words: Words,
    lines: Lines<Input>,
    screen: Screen<Output>,
}

/// How a puzzle was left.
#[derive(PartialEq, Eq)]
enum Ending {
    Solved,
    Skipped,
    Quit,
}

impl<Input: BufRead, Output: Write> PuzzlePrompt<Input, Output> {
    pub fn new(words: Words, input: Input, screen: Screen<Output>) -> Self {
        Self { words, lines: Lines::new(input), screen }
    }

    /// Plays this puzzle, and those after it for as long as they are wanted.
    pub fn play(mut self, first: Puzzle) -> io::Result<()> {
        let words = self.words;
        for puzzle in first.course.puzzles().skip(first.number - 1) {
            let ending = self.solve(puzzle)?;
            if ending != Ending::Quit && puzzle.number == first.course.puzzles().count() {
                self.screen.say(&say!(words, "console-puzzle-last"))?;
            } else if ending == Ending::Quit || (ending == Ending::Solved && !self.wants_more()?) {
                break;
            }
        }
        self.screen.say("")?;
        self.screen.say(&say!(words, "console-goodbye"))
    }

    fn solve(&mut self, puzzle: Puzzle) -> io::Result<Ending> {
        let words = self.words;
        let Some(mut exercise) = puzzle.exercise() else { return Ok(Ending::Skipped) };
        let (voice, welcome) =
            (learn::voice(words, &exercise), say!(words, "console-puzzle-welcome"));
        let mut notes = vec![learn::setting(words, &exercise), welcome.clone()];
        let (mut is_new, mut has_idea) = (true, false);
        loop {
            if std::mem::take(&mut is_new) || self.screen.redraws() {
                let task = learn::task(words, &exercise);
                self.show(puzzle, &task, exercise.position(), exercise.last_move(), &notes)?;
            } else {
                notes.iter().flat_map(|it| wrap(it, 0)).try_for_each(|it| self.screen.say(&it))?;
            }
            self.screen.ask(&tell::prompt(words, exercise.position()))?;
            let line = match self.lines.read()? {
                None => return Ok(Ending::Quit),
                Some(Ok(line)) => line,
                Some(Err(cause)) => {
                    notes = vec![i18n::moves::unreadable(words, cause)];
                    continue;
                }
            };
            notes = match Command::parse(&line, exercise.position(), words) {
                _ if plain(&line).eq_ignore_ascii_case("skip") => return Ok(Ending::Skipped),
                Command::Quit => return Ok(Ending::Quit),
                Command::Hint => {
                    Vec::from_iter(exercise.hint().map(|hint| {
                        match std::mem::replace(&mut has_idea, true) {
                            true => learn::hinted_cell(&voice, hint.mv),
                            false => learn::idea(words, &exercise, hint.idea),
                        }
                    }))
                }
                Command::Play(Ok(mv)) => match exercise.judge(mv) {
                    Some(verdict) if verdict.is_solved() => {
                        let (play, solved) =
                            (&verdict.picture.variation, say!(words, "exercise-solved"));
                        let last = play.moves.last().copied().unwrap_or(mv);
                        let notes = self.explain(&exercise, &verdict);
                        self.show(puzzle, &solved, &play.end(), Some(last), &notes)?;
                        return Ok(Ending::Solved);
                    }
                    Some(verdict) => {
                        let notes = self.explain(&exercise, &verdict);
                        if let Some(next) = verdict.next {
                            (exercise, is_new, has_idea) = (next, true, false);
                        }
                        notes
                    }
                    None => {
                        let error = exercise.position().clone().play(mv).err();
                        Vec::from_iter(error.map(|it| i18n::moves::refusal(words, voice.mode, it)))
                    }
                },
                Command::Play(Err(error)) => vec![i18n::moves::refusal(words, voice.mode, error)],
                _ => vec![welcome.clone()],
            };
        }
    }

    /// The verdict, and the computer's reply or the line that refutes the move.
    fn explain(&self, exercise: &Exercise, verdict: &Verdict) -> Vec<String> {
        let (words, play) = (self.words, &verdict.picture.variation);
        let voice = learn::voice(words, exercise);
        let mut notes = vec![learn::verdict(&voice, exercise, verdict)];
        if let [reply] = play.moves[..] {
            let (mark, cell) = (play.start.turn().to_string(), voice.mode.name_move(reply));
            notes.push(match verdict.is_right {
                true => say!(words, "console-computer-played", mark = mark, cell = cell),
                false => say!(words, "console-puzzle-reply", mark = mark, cell = cell),
            });
        } else {
            notes.extend(tell::variation(&voice, play));
        }
        notes.extend((!verdict.is_right).then(|| say!(words, "console-puzzle-again")));
        notes
    }

    fn show(
        &mut self,
        puzzle: Puzzle,
        status: &str,
        position: &Position,
        last_move: Option<Move>,
        notes: &[String],
    ) -> io::Result<()> {
        let (words, surface) = (self.words, self.screen.surface);
        let heading = learn::puzzle_heading(words, puzzle);
        let title = say!(words, "console-puzzle-title", heading = heading, id = puzzle.id());
        let mut page = wrap(&title, 0);
        page.extend(wrap(status, 0).iter().map(|line| surface.styled(line, Style::new().bold())));
        page.push(String::new());
        page.extend(board::draw(position, last_move, surface));
        page.push(String::new());
        page.extend(notes.iter().flat_map(|note| wrap(note, 0)));
        self.screen.new_page(page)
    }

    fn wants_more(&mut self) -> io::Result<bool> {
        loop {
            self.screen.ask(&say!(self.words, "console-puzzle-ask-next"))?;
            let Some(line) = self.lines.read()? else { return Ok(false) };
            let answer = line.ok().and_then(|line| match plain(&line).to_lowercase().as_str() {
                "" => Some(true),
                "quit" | "exit" | "q" => Some(false),
                other => yes_or_no(other, self.words),
            });
            match answer {
                Some(answer) => return Ok(answer),
                None => self.screen.say(&say!(self.words, "console-yes-or-no"))?,
            }
        }
    }
}
