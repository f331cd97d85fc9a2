//! Hints and reviews at the prompt.

use std::io::{self, Write};
use std::time::Duration;

use super::board;
use super::command::Reviewing;
use super::screen::{Screen, Surface, wrap};
use crate::coach::{self, Annotation, Commentary, Job};
use crate::engine::{self, Limits};
use crate::i18n::{self, coach::Voice, console as tell, say};
use crate::rules::{Outcome, Position};
use crate::session::Game;

/// How long `review` may keep a player waiting. Asking again looks more closely.
const REVIEW_TIME: Duration = Duration::from_millis(2500);

pub enum Answer {
    /// A few words, to go under whatever is showing.
    Note(String),
    /// Lines that take the place of the game, on as many pages as they need.
    Text(Vec<String>),
    /// A board that takes its place.
    Board(Vec<String>),
}

/// The review of the game on the board.
pub struct Coach {
    commentary: Commentary,
    /// The number of the move that was last shown, or 0.
    shown: usize,
}

pub fn hint(voice: &Voice, position: &Position, seed: u64) -> Vec<String> {
    let Some(remark) = coach::advise(position, &Limits::new(Limits::USUAL), seed) else {
        return vec![say!(voice.words, "console-no-hint")];
    };
    [voice.hint(&remark)]
        .into_iter()
        .chain(tell::variation(voice, &remark.picture.variation))
        .collect()
}

impl Coach {
    pub fn new(game: &Game) -> Self {
        Self { commentary: Commentary::new(&game.empty_board(), game.moves()), shown: 0 }
    }

    /// What to say under a finished game. A script is not kept waiting for it.
    pub fn closing_remarks(
        &mut self,
        voice: &Voice,
        game: &Game,
        screen: &mut Screen<impl Write>,
    ) -> io::Result<Vec<String>> {
        let is_solved = engine::is_solved(game.position());
        let is_wanted = self.commentary.summary(voice.you).is_none();
        if is_wanted && (is_solved || screen.surface != Surface::Pipe) {
            self.think(voice, screen, Duration::ZERO)?;
        }
        let summary = self.commentary.summary(voice.you).map(|summary| voice.summary(summary));
        let offer = (!is_solved).then(|| say!(voice.words, "console-offer-review"));
        // For one person the summary is the praise. Between friends at one keyboard each gets a word.
        let are_friends = game.setup().has_human() && voice.you.is_none();
        let winner = game.outcome().and_then(Outcome::winner).filter(|_| are_friends);
        let feat = winner.zip(coach::win_method(&game.empty_board(), game.moves()));
        let praise = feat.map(|(winner, feat)| voice.praise(winner, feat));
        Ok([praise, summary, offer].into_iter().flatten().collect())
    }

    pub fn review(
        &mut self,
        request: Reviewing,
        voice: &Voice,
        screen: &mut Screen<impl Write>,
    ) -> io::Result<Answer> {
        let (words, moves) = (voice.words, self.commentary.moves().len());
        let refusal = match request {
            _ if moves == 0 => Some(say!(words, "console-nothing-to-review")),
            Reviewing::Move(number) if !(1..=moves).contains(&number) => {
                Some(say!(words, "console-which-move", moves = moves))
            }
            _ => None,
        };
        if let Some(refusal) = refusal {
            return Ok(Answer::Note(refusal));
        }
        self.think(
            voice,
            screen,
            if request == Reviewing::List { REVIEW_TIME } else { Duration::ZERO },
        )?;
        let before = if self.shown == 0 { moves + 1 } else { self.shown };
        let wanted = match request {
            Reviewing::List => return Ok(Answer::Text(self.list(voice))),
            Reviewing::Try(text) => return Ok(self.retry(voice, &text, screen.surface)),
            Reviewing::Move(number) => self.commentary.get(number),
            Reviewing::NextMistake => self.commentary.next_mistake(self.shown, voice.you),
            Reviewing::PreviousMistake => self.commentary.previous_mistake(before, voice.you),
        };
        let Some(number) = wanted.map(|it| it.number) else {
            return Ok(Answer::Note(say!(words, "console-no-more-mistakes")));
        };
        self.shown = number;
        self.run(self.commentary.closer_look(number));
        Ok(Answer::Board(self.page(&self.commentary.moves()[number - 1], voice, screen.surface)))
    }

    fn run(&mut self, job: Option<Job>) {
        if let Some(job) = job
            && let Some(judgement) = job.run(&Limits::new(job.time()))
        {
            self.commentary.record(&job, judgement);
        }
    }

    /// Finishes the first pass, and goes on with whatever fits in this much time.
    fn think(
        &mut self,
        voice: &Voice,
        screen: &mut Screen<impl Write>,
        time: Duration,
    ) -> io::Result<()> {
        let limits = Limits::new(time);
        while let Some(job) = self.commentary.job(None)
            && (self.commentary.progress() < 100 || job.time() <= limits.left())
            && let Some(judgement) = job.run(&Limits::new(job.time()))
        {
            self.commentary.record(&job, judgement);
            if !job.is_instant() {
                screen.flash(&voice.progress(self.commentary.progress()))?;
            }
        }
        Ok(())
    }

    fn list(&self, voice: &Voice) -> Vec<String> {
        let summary = self.commentary.summary(voice.you).map(|summary| voice.summary(summary));
        let top = summary.into_iter().chain([say!(voice.words, "console-review-commands")]);
        let entry =
            |it: &Annotation| Some(format!("{:>3}. {}", it.number, tell::entry(voice, it)?));
        let entries = self.commentary.moves().iter().filter_map(entry).flat_map(|it| wrap(&it, 5));
        top.flat_map(|text| wrap(&text, 0)).chain([String::new()]).chain(entries).collect()
    }

    fn page(&self, it: &Annotation, voice: &Voice, surface: Surface) -> Vec<String> {
        let words = voice.words;
        let key = if it.labels().is_empty() {
            tell::better(voice, it)
        } else {
            Some(say!(words, "console-letters"))
        };
        let facts = tell::played(voice, it).into_iter().chain(key).reduce(|a, b| voice.both(a, b));
        let notes = [
            facts,
            it.remark().map(|remark| voice.remark(remark)),
            it.remark().and_then(|remark| tell::variation(voice, &remark.picture.variation)),
            Some(say!(words, "console-move-commands", number = it.number)),
        ];
        let heading = voice.heading(it, self.commentary.moves().len());
        page(heading, board::draw_annotation(it, words, surface), notes)
    }

    fn retry(&mut self, voice: &Voice, text: &str, surface: Surface) -> Answer {
        let words = voice.words;
        let Some(it) = self.commentary.get(self.shown) else {
            return Answer::Note(say!(words, "console-review-first"));
        };
        let mut after = it.position.clone();
        let mv = it.position.read_move(text).and_then(|mv| Ok(after.play(mv).map(|()| mv)?));
        let mv = match mv {
            Ok(mv) => mv,
            Err(error) => return Answer::Note(i18n::moves::refusal(words, voice.mode, error)),
        };
        self.run(it.retry(mv));
        let attempt = self.commentary.get(self.shown).and_then(|it| it.attempt(mv));
        let notes = [
            attempt.as_ref().map(|attempt| voice.attempt(attempt)),
            attempt.and_then(|it| tell::variation(voice, &it.remark.picture.variation)),
            Some(say!(words, "console-move-commands", number = self.shown)),
        ];
        let heading = say!(words, "console-second-try", number = self.shown);
        Answer::Board(page(heading, board::draw(&after, Some(mv), surface), notes))
    }
}

fn page(
    heading: String,
    board: Vec<String>,
    notes: impl IntoIterator<Item = Option<String>>,
) -> Vec<String> {
    let notes = notes.into_iter().flatten().flat_map(|note| wrap(&note, 0)).collect();
    [wrap(&heading, 0), vec![String::new()], board, vec![String::new()], notes].concat()
}
