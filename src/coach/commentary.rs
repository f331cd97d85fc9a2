//! Going over a game, finished or not, to find where it turned.

use std::time::Duration;

use super::job::ReviewPass;
use super::play::Play;
use super::{Annotation, Claim, Fault, Grade, Job, Judgement, Variation, WinMethod, win_method};
use crate::engine::{self, Analysis, ExpectedResult, Limits, Value};
use crate::rules::{Mark, Move, Outcome, Position};

/// What the first pass over a whole game may take, and the least and most for one move.
const FIRST_PASS: Duration = Duration::from_millis(1500);
const QUICK_TIME: (Duration, Duration) = (Duration::from_millis(10), Duration::from_millis(60));
const CAREFUL_TIME: Duration = Duration::from_millis(200);
const DEEP_TIME: Duration = Duration::from_millis(800);

/// A move that costs less than this percentage of the point is never blamed for a loss.
const LEAST_BLAMED: u8 = 5;

/// With less of the point than this to expect, a game is as good as lost.
const HOPELESS_BELOW: u8 = 20;

/// A review that fills in, and then sharpens, one [`Job`] at a time.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Commentary {
    moves: Vec<Annotation>,
    end: Position,
    win_method: Option<WinMethod>,
}

/// The one thing to say of a whole game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Summary<'a> {
    /// The person beat the computer like this.
    Won(WinMethod),
    /// The mistake that the result rests on.
    Turned(&'a Annotation),
    /// The loser's last move, which left a line open that one mark would have blocked.
    Overlooked(&'a Annotation),
    /// The costliest mistake of a game that is not over, or that the person drew all the same.
    Slipped(&'a Annotation),
    /// Proven: nobody made a mistake, or at least the person did not.
    Flawless,
    /// Proven: this player could force a win from the first move on.
    Foregone(Mark),
    /// No mistake showed, but not every move could be proven.
    NothingClear,
}

impl Commentary {
    pub fn new(start: &Position, moves: &[Move]) -> Self {
        let plays = Play::along(start, moves);
        let end = plays.last().map_or(start, |play| &play.after).clone();
        let annotate = |(play, number)| Annotation::new(number, play);
        Self {
            moves: plays.into_iter().zip(1..).map(annotate).collect(),
            end,
            win_method: win_method(start, moves),
        }
    }

    pub fn moves(&self) -> &[Annotation] {
        &self.moves
    }

    /// What the winner did well, if the game was won.
    pub fn win_method(&self) -> Option<WinMethod> {
        self.win_method
    }

    /// A move by its number, counted from 1.
    pub fn get(&self, number: usize) -> Option<&Annotation> {
        self.moves.get(number.checked_sub(1)?)
    }

    /// The next search worth running, or `None` once there is none. `shown` is the number of the
    /// move on screen, which goes first. Otherwise the end does, since proofs spread back from it.
    pub fn job(&self, shown: Option<usize>) -> Option<Job> {
        let shown = shown.and_then(|number| self.get(number));
        let wants = |pass| move |it: &&Annotation| it.pass() < Some(pass) || self.is_outdated(it);
        let from_the_end = || self.moves.iter().rev();
        let mistakes = || from_the_end().filter(|it| it.is_mistake());
        let next = |pass| match pass {
            ReviewPass::Quick => shown.into_iter().chain(from_the_end()).find(wants(pass)),
            _ if engine::is_solved(&self.end) => None,
            ReviewPass::Careful => {
                shown.into_iter().chain(mistakes()).chain(from_the_end()).find(wants(pass))
            }
            ReviewPass::Deep => mistakes().find(wants(pass)),
        };
        if let Some(job) = shown.and_then(|it| self.closer_look(it.number))
            && self.progress() == 100
        {
            return Some(job);
        }
        let mut passes = [ReviewPass::Quick, ReviewPass::Careful, ReviewPass::Deep].into_iter();
        let (pass, it) = passes.find_map(|pass| Some((pass, next(pass)?)))?;
        let time = match pass {
            ReviewPass::Quick => {
                (FIRST_PASS / self.moves.len() as u32).clamp(QUICK_TIME.0, QUICK_TIME.1)
            }
            ReviewPass::Careful => CAREFUL_TIME,
            ReviewPass::Deep => DEEP_TIME,
        };
        Some(self.job_for(it, pass, time))
    }

    /// The search that a mistake still needs before its better move can be trusted.
    pub fn closer_look(&self, number: usize) -> Option<Job> {
        let it = self.get(number).filter(|it| it.is_mistake() && !it.is_settled())?;
        Some(self.job_for(it, ReviewPass::Deep, DEEP_TIME))
    }

    /// Takes in the answer to a job. One that belongs to another game is dropped.
    pub fn record(&mut self, job: &Job, judgement: Judgement) {
        let belongs = |it: &Annotation| it.position == job.position && it.played == job.played;
        if self.get(job.number).is_some_and(belongs) {
            self.moves[job.number - 1].record(job.pass, judgement);
            // So that no move is blamed for a game that was already proven to be lost.
            for index in (job.number - 1).max(1)..self.moves.len() {
                if let Some(best) = self.proven_best_line(index) {
                    self.moves[index].adopt_best_line(best);
                }
            }
            self.assign_blame();
        }
    }

    /// Searches every move once, here and now, each within new limits.
    pub fn fill(&mut self, limits: impl Fn() -> Limits, seed: u64) {
        for index in (0..self.moves.len()).rev() {
            let job = Job { seed, ..self.job_for(&self.moves[index], ReviewPass::Deep, DEEP_TIME) };
            if let Some(judgement) = job.run(&limits()) {
                self.record(&job, judgement);
            }
        }
    }

    /// The percentage of moves that have a grade. At 100 there is a summary.
    pub fn progress(&self) -> usize {
        let graded = self.moves.iter().filter(|it| it.grade().is_some()).count();
        (100 * graded).checked_div(self.moves.len()).unwrap_or(100)
    }

    /// The mistakes so far found, in order: one player's, or with `None` both players'.
    pub fn mistakes(&self, whose: Option<Mark>) -> impl DoubleEndedIterator<Item = &Annotation> {
        let counts = move |it: &&Annotation| whose.is_none_or(|mark| it.mover() == mark);
        self.moves.iter().filter(|it| it.is_mistake()).filter(counts)
    }

    pub fn next_mistake(&self, after: usize, whose: Option<Mark>) -> Option<&Annotation> {
        self.mistakes(whose).find(|it| it.number > after)
    }

    pub fn previous_mistake(&self, before: usize, whose: Option<Mark>) -> Option<&Annotation> {
        self.mistakes(whose).rfind(|it| it.number < before)
    }

    /// The last mistake that the result rests on. In a game that is not over, it is the last one
    /// of the player who is behind.
    pub fn turning_point(&self) -> Option<&Annotation> {
        let loser = self.leader().map(Mark::other);
        let had_hope = |it: &&Annotation| {
            it.judgement().is_some_and(|it| it.best().value.share() >= HOPELESS_BELOW)
        };
        self.mistakes(loser)
            .rfind(had_hope)
            .or_else(|| self.mistakes(loser).max_by_key(|it| it.cost()))
    }

    /// `None` until the first pass is over. `you` is the person who played the computer, if one did.
    pub fn summary(&self, you: Option<Mark>) -> Option<Summary<'_>> {
        let winner = self.end.outcome().and_then(Outcome::winner);
        if let Some(win_method) = self.win_method.filter(|_| you == winner) {
            return Some(Summary::Won(win_method));
        }
        if self.progress() < 100 {
            return None;
        }
        if let Some(it) = self.oversight().filter(|it| you.is_none_or(|you| it.mover() == you)) {
            return Some(Summary::Overlooked(it));
        }
        let turn = self.turning_point().filter(|it| you.is_none_or(|you| it.mover() == you));
        let is_proven = |it: &Annotation| {
            it.judgement().is_some_and(|it| it.outlook().value.is_proven())
                && it.analysis().is_some_and(|it| it.value.is_proven())
        };
        let slip = self.mistakes(you).max_by_key(|it| it.cost()).filter(|_| winner.is_none());
        Some(match (turn.filter(|_| self.end.outcome().is_some()), slip) {
            (Some(mistake), _) => Summary::Turned(mistake),
            (_, Some(mistake)) => Summary::Slipped(mistake),
            _ if !self.moves.iter().all(is_proven) => Summary::NothingClear,
            _ => winner.map_or(Summary::Flawless, Summary::Foregone),
        })
    }

    /// The last move but one, if it is all that lost the game. An earlier mistake may have allowed
    /// a forced win, but that is not what happened.
    fn oversight(&self) -> Option<&Annotation> {
        let was_unforced =
            matches!(self.win_method, Some(WinMethod::Spotted | WinMethod::Defended(_)));
        let it = self.moves.iter().nth_back(1).filter(|it| was_unforced && !it.is_mistake())?;
        matches!(it.remark()?.claim, Claim::Allows { fault: Fault::LeftLine, .. }).then_some(it)
    }

    /// The winner, or the player who is clearly ahead in a game that is not over.
    fn leader(&self) -> Option<Mark> {
        let last = self.moves.last()?;
        match last.analysis()?.value.expected_result() {
            ExpectedResult::Win => Some(last.mover()),
            ExpectedResult::Draw => None,
            ExpectedResult::Loss => Some(last.mover().other()),
        }
    }

    fn job_for(&self, it: &Annotation, pass: ReviewPass, time: Duration) -> Job {
        let is_as_close = self.get(it.number + 1).is_some_and(|next| next.pass() >= Some(pass));
        let hindsight = self.hindsight(it).filter(|it| is_as_close || it.value.is_proven());
        Job { hindsight, ..it.job(pass, time) }
    }

    /// What the search of the next position makes of a move.
    fn hindsight(&self, it: &Annotation) -> Option<Analysis> {
        Some(self.get(it.number + 1)?.judgement()?.outlook().a_move_earlier(it.played))
    }

    /// The best play in a position that is not proven, if the search of the move before proved it.
    fn proven_best_line(&self, index: usize) -> Option<Analysis> {
        let it = &self.moves[index];
        it.judgement().filter(|own| !own.outlook().value.is_proven())?;
        let Analysis { value, line, .. } = self.moves[index - 1].analysis()?;
        let value = match *value {
            Value::Win(plies) => Value::Loss(plies.checked_sub(1)?),
            Value::Loss(plies) => Value::Win(plies.checked_sub(1)?),
            Value::Draw | Value::Estimate(_) => return None,
        };
        let variation = Variation { start: it.position.clone(), moves: line.get(1..)?.to_vec() };
        variation.end().outcome()?;
        Some(Analysis { mv: *variation.moves.first()?, value, line: variation.moves })
    }

    /// Whether a move's worth has been proven since it was guessed.
    fn is_outdated(&self, it: &Annotation) -> bool {
        it.analysis().is_some_and(|own| !own.value.is_proven())
            && self.hindsight(it).is_some_and(|known| known.value.is_proven())
    }

    /// A game can be lost with no single move bad enough to be a mistake. Then the loser's
    /// costliest move is graded as one, so that the review has something to show.
    fn assign_blame(&mut self) {
        let winner = self.end.outcome().and_then(Outcome::winner);
        let Some(winner) = winner.filter(|_| self.progress() == 100) else { return };
        let losers = || self.moves.iter().filter(|it| it.mover() != winner);
        let erred = |it: &Annotation| {
            it.judgement().and_then(|own| own.grade(it.played)).is_some_and(Grade::is_mistake)
        };
        let costs = losers().map(|it| (it.cost(), it.number));
        let culprit = costs.max().filter(|&(cost, _)| cost >= LEAST_BLAMED && !losers().any(erred));
        for it in &mut self.moves {
            it.blame(culprit.is_some_and(|(_, number)| number == it.number));
        }
    }
}
