//! Hints, remarks and summaries, each of one or two whole sentences.

use super::voice::{Subject, Voice};
use crate::coach::{
    Annotation, Attempt, Claim, Combination, Forecast, Grade, Purpose, Remark, Remedy, Summary,
    WinMethod,
};
use crate::engine::ExpectedResult;
use crate::i18n::say;
use crate::rules::Mark;
use crate::rules::keyword::Keyword;

/// A hint for a place with room for a heading.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct HintCard {
    /// Names the move: "i8 wins in three".
    pub heading: String,
    /// Does not name it again.
    pub text: String,
}

impl Voice {
    /// A suggestion, which names its move: "3 completes the diagonal."
    pub fn suggestion(&self, remark: &Remark) -> String {
        self.sentences(remark, Subject::Suggested(remark.mv))
    }

    /// The same, after "Hint:".
    pub fn hint(&self, remark: &Remark) -> String {
        say!(self.words, "hint-line", sentence = self.suggestion(remark))
    }

    pub fn hint_card(&self, remark: &Remark) -> HintCard {
        let voice = self.about(remark.mover, Subject::Suggested(remark.mv));
        let heading = match remark.claim {
            Claim::Does { forecast: Some(Forecast::Wins(turns)), .. } => {
                say!(voice, "hint-heading-win", turns = turns)
            }
            Claim::Does { forecast: Some(Forecast::Loses), .. } => say!(voice, "hint-heading-loss"),
            _ => say!(voice, "hint-heading"),
        };
        let text = match remark.untold_forecast() {
            Some(Forecast::Wins(_)) => self.first_sentence(remark, Subject::It),
            _ => self.sentences(remark, Subject::It),
        };
        HintCard { heading, text }
    }

    /// What there is to say of a move that was played.
    pub fn remark(&self, remark: &Remark) -> String {
        self.sentences(remark, Subject::Played)
    }

    /// Only what was wrong with it, which keeps the better move secret.
    pub fn fault(&self, remark: &Remark) -> String {
        self.first_sentence(remark, Subject::Played)
    }

    /// Only what the better move does, for a reader who has just been told the fault.
    pub fn remedy(&self, remark: &Remark) -> String {
        let Claim::Allows { better, remedy, win, .. } = remark.claim else {
            return self.remark(remark);
        };
        let voice = self.about(remark.mover, Subject::Better(better));
        let forecast = win
            .filter(|_| remedy != Remedy::Wins)
            .map(|turns| say!(voice, "forecast-win", turns = turns));
        forecast.into_iter().fold(voice.explain(remedy), |first, second| self.both(first, second))
    }

    /// "Move 23 of 30: a mistake"
    pub fn heading(&self, annotation: &Annotation, moves: usize) -> String {
        let grade = annotation.grade().map_or("none", Grade::keyword);
        say!(self.words, "review-heading", number = annotation.number, moves = moves, grade = grade)
    }

    pub fn progress(&self, percent: usize) -> String {
        say!(self.words, "review-progress", percent = percent)
    }

    /// What a cell of a 3×3 board leads to.
    pub fn label(&self, result: ExpectedResult) -> String {
        match result {
            ExpectedResult::Win => say!(self.words, "label-win"),
            ExpectedResult::Draw => say!(self.words, "label-draw"),
            ExpectedResult::Loss => say!(self.words, "label-loss"),
        }
    }

    /// The verdict on a game. It names no cell, so it needs no board beside it.
    pub fn summary(&self, summary: Summary) -> String {
        let voice = self.about(self.you.unwrap_or(Mark::X), Subject::Played);
        let with_reason = |first, mistake: &Annotation| match mistake.remark() {
            Some(remark) => self.both(first, self.fault(remark)),
            None => first,
        };
        match summary {
            Summary::Won(win_method) => voice.explain(win_method),
            Summary::Turned(it) => {
                with_reason(say!(voice, "summary-turned", number = it.number), it)
            }
            Summary::Overlooked(it) => {
                let voice = self.about(it.mover(), Subject::Played);
                let remedy =
                    |&mv| self.about(it.mover(), Subject::Better(mv)).explain(Remedy::Blocks);
                let first = say!(voice, "summary-overlooked", number = it.number);
                it.better().first().map(remedy).into_iter().fold(first, |a, b| self.both(a, b))
            }
            Summary::Slipped(it) => {
                with_reason(say!(voice, "summary-slipped", number = it.number), it)
            }
            Summary::Flawless => say!(voice, "summary-flawless"),
            Summary::Foregone(mover) => {
                let voice = self.about(mover, Subject::Played);
                say!(voice, "summary-foregone")
            }
            Summary::NothingClear => say!(voice, "summary-nothing-clear"),
        }
    }

    /// What the winner did well.
    pub fn praise(&self, winner: Mark, win_method: WinMethod) -> String {
        self.about(winner, Subject::Played).explain(win_method)
    }

    /// The answer to a second try, which keeps the better move secret.
    pub fn attempt(&self, Attempt { works, remark }: &Attempt) -> String {
        let words = self.words;
        let why = match remark.claim {
            Claim::Does { .. } => self.sentences(remark, Subject::It),
            Claim::Allows { .. } => self.first_sentence(remark, Subject::It),
            Claim::Misses { win: Some(_), .. } => say!(words, "attempt-misses-win"),
            Claim::Misses { win: None, .. } => say!(words, "attempt-misses-better"),
        };
        self.judgement(*works, why)
    }

    /// Whether a move works, and then a sentence that says why.
    pub fn judgement(&self, works: bool, why: String) -> String {
        let words = self.words;
        let answer =
            if works { say!(words, "attempt-works") } else { say!(words, "attempt-fails") };
        self.both(answer, why)
    }

    /// The first sentence of a remark, which names no other move.
    fn first_sentence(&self, remark: &Remark, subject: Subject) -> String {
        let voice = self.about(remark.mover, subject);
        match remark.claim {
            Claim::Does { purpose, .. } => voice.explain(purpose),
            Claim::Allows { fault, .. } => voice.explain(fault),
            Claim::Misses { purpose: Purpose::Combine(Combination::Fork), .. } => {
                say!(voice, "missed-fork")
            }
            Claim::Misses { win: Some(turns), .. } => say!(voice, "missed-win", turns = turns),
            Claim::Misses { win: None, .. } => say!(voice, "missed-stronger"),
        }
    }

    fn sentences(&self, remark: &Remark, subject: Subject) -> String {
        let (first_sentence, voice) =
            (self.first_sentence(remark, subject), self.about(remark.mover, subject));
        let of = |better| self.about(remark.mover, Subject::Better(better));
        // The computer needs no advice.
        let is_opponents = self.you == Some(remark.mover.other());
        match (remark.claim, remark.untold_forecast()) {
            (Claim::Does { purpose, .. }, Some(Forecast::Wins(turns))) if purpose.concedes() => {
                self.both(first_sentence, say!(voice, "forecast-win-anyway", turns = turns))
            }
            (_, Some(Forecast::Wins(turns))) => {
                self.both(first_sentence, say!(voice, "forecast-win", turns = turns))
            }
            (_, Some(Forecast::Loses)) => self.both(first_sentence, say!(voice, "forecast-loss")),
            (Claim::Does { .. }, None) => first_sentence,
            (Claim::Allows { .. }, _) if is_opponents => first_sentence,
            (Claim::Allows { better, remedy, .. }, _) => {
                self.both(first_sentence, of(better).explain(remedy))
            }
            (Claim::Misses { win: Some(_), .. }, _) if is_opponents => {
                self.both(first_sentence, say!(voice, "missed-lucky-escape"))
            }
            (Claim::Misses { .. }, _) if is_opponents => say!(voice, "missed-in-your-favour"),
            (Claim::Misses { better, purpose, win: Some(_) }, _) => {
                self.both(first_sentence, of(better).explain(purpose))
            }
            (Claim::Misses { better, purpose, win: None }, _) => {
                let (voice, it) = (of(better), self.about(remark.mover, Subject::It));
                self.both(say!(voice, "missed-better"), it.explain(purpose))
            }
        }
    }
}
