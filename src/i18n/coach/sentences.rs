//! Hints, remarks and summaries, each of one or two whole sentences.

use super::reasons;
use super::voice::{Subject, Voice};
use crate::coach::{
    Annotation, Attempt, Combination, Feat, Forecast, Grade, Point, Purpose, Remark, Summary,
};
use crate::engine::Prospect;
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
        self.told(remark, Subject::Suggested(remark.mv))
    }

    /// The same, after "Hint:".
    pub fn hint(&self, remark: &Remark) -> String {
        say!(self.words, "hint-line", sentence = self.suggestion(remark))
    }

    pub fn hint_card(&self, remark: &Remark) -> HintCard {
        let scene = self.scene(remark.mover, Subject::Suggested(remark.mv));
        let heading = match remark.point {
            Point::Does { forecast: Some(Forecast::Wins(turns)), .. } => {
                say!(scene, "hint-heading-win", turns = turns)
            }
            Point::Does { forecast: Some(Forecast::Loses), .. } => say!(scene, "hint-heading-loss"),
            _ => say!(scene, "hint-heading"),
        };
        let text = match remark.untold_forecast() {
            Some(Forecast::Wins(_)) => self.gist(remark, Subject::It),
            _ => self.told(remark, Subject::It),
        };
        HintCard { heading, text }
    }

    /// What there is to say of a move that was played.
    pub fn remark(&self, remark: &Remark) -> String {
        self.told(remark, Subject::Played)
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
    pub fn label(&self, prospect: Prospect) -> String {
        match prospect {
            Prospect::Win => say!(self.words, "label-win"),
            Prospect::Draw => say!(self.words, "label-draw"),
            Prospect::Loss => say!(self.words, "label-loss"),
        }
    }

    /// The verdict on a game. It names no cell, so it needs no board beside it.
    pub fn summary(&self, summary: Summary) -> String {
        let scene = self.scene(self.you.unwrap_or(Mark::X), Subject::Played);
        let with_reason = |first, mistake: &Annotation| match mistake.remark() {
            Some(remark) => self.both(first, self.gist(remark, Subject::Played)),
            None => first,
        };
        match summary {
            Summary::Won(feat) => reasons::feat(scene, feat),
            Summary::Turned(it) => {
                with_reason(say!(scene, "summary-turned", number = it.number), it)
            }
            Summary::Slipped(it) => {
                with_reason(say!(scene, "summary-slipped", number = it.number), it)
            }
            Summary::Flawless => say!(scene, "summary-flawless"),
            Summary::Foregone(mover) => {
                let scene = self.scene(mover, Subject::Played);
                say!(scene, "summary-foregone")
            }
            Summary::NothingClear => say!(scene, "summary-nothing-clear"),
        }
    }

    /// A true word on what the winner did well.
    pub fn praise(&self, winner: Mark, feat: Feat) -> String {
        reasons::feat(self.scene(winner, Subject::Played), feat)
    }

    /// The answer to a second try, which keeps the better move secret.
    pub fn attempt(&self, Attempt { works, remark }: &Attempt) -> String {
        let words = self.words;
        let why = match remark.point {
            Point::Does { .. } => self.told(remark, Subject::It),
            Point::Allows { .. } => self.gist(remark, Subject::It),
            Point::Misses { win: Some(_), .. } => say!(words, "attempt-misses-win"),
            Point::Misses { win: None, .. } => say!(words, "attempt-misses-better"),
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
    fn gist(&self, remark: &Remark, subject: Subject) -> String {
        let scene = self.scene(remark.mover, subject);
        match remark.point {
            Point::Does { purpose, .. } => reasons::purpose(scene, purpose),
            Point::Allows { fault, .. } => reasons::fault(scene, fault),
            Point::Misses { purpose: Purpose::Combines(Combination::Fork), .. } => {
                say!(scene, "missed-fork")
            }
            Point::Misses { win: Some(turns), .. } => say!(scene, "missed-win", turns = turns),
            Point::Misses { win: None, .. } => say!(scene, "missed-stronger"),
        }
    }

    fn told(&self, remark: &Remark, subject: Subject) -> String {
        let (gist, scene) = (self.gist(remark, subject), self.scene(remark.mover, subject));
        let of = |better| self.scene(remark.mover, Subject::Better(better));
        // The computer needs no advice.
        let is_opponents = self.you == Some(remark.mover.other());
        match (remark.point, remark.untold_forecast()) {
            (Point::Does { purpose, .. }, Some(Forecast::Wins(turns))) if purpose.concedes() => {
                self.both(gist, say!(scene, "forecast-win-anyway", turns = turns))
            }
            (_, Some(Forecast::Wins(turns))) => {
                self.both(gist, say!(scene, "forecast-win", turns = turns))
            }
            (_, Some(Forecast::Loses)) => self.both(gist, say!(scene, "forecast-loss")),
            (Point::Does { .. }, None) => gist,
            (Point::Allows { .. }, _) if is_opponents => gist,
            (Point::Allows { better, remedy, .. }, _) => {
                self.both(gist, reasons::remedy(of(better), remedy))
            }
            (Point::Misses { win: Some(_), .. }, _) if is_opponents => {
                self.both(gist, say!(scene, "missed-lucky-escape"))
            }
            (Point::Misses { .. }, _) if is_opponents => say!(scene, "missed-in-your-favour"),
            (Point::Misses { better, purpose, win: Some(_) }, _) => {
                self.both(gist, reasons::purpose(of(better), purpose))
            }
            (Point::Misses { better, purpose, win: None }, _) => {
                let (scene, it) = (of(better), self.scene(remark.mover, Subject::It));
                self.both(say!(scene, "missed-better"), reasons::purpose(it, purpose))
            }
        }
    }
}
