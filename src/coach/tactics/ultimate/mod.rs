//! Ultimate, where a move matters as much for where it sends the opponent as for its own board.

mod effects;
mod faults;
mod purposes;

use super::interface::{BestPlay, Comparison, MoveRole, Tactics};
use crate::coach::boards::board_wins;
use crate::coach::picture::Illustrated;
use crate::coach::play::Play;
use crate::coach::{Fact, FactKind, Fault, Purpose, Remedy, Variation};
use crate::rules::{Area, Choices, Line, Move, Position, Ultimate};
use effects::Effects;
use faults::{Contrast, Future};

/// Explains an Ultimate move by the small boards that it wins, saves or gives away.
pub struct UltimateTactics<'a> {
    play: &'a Play,
    effects: Effects,
}

impl<'a> UltimateTactics<'a> {
    pub fn new(play: &'a Play, before: Ultimate, after: Ultimate) -> Self {
        Self { play, effects: Effects { before, mv: play.mv, after } }
    }

    fn contrast<'b>(&self, comparison: Comparison<'b>) -> Option<Contrast<'b>> {
        let better = Effects::new(self.effects.before, comparison.better.mv)?;
        Some(Contrast {
            played: Future::new(self.effects, comparison.after_played),
            better: Future::new(better, comparison.after_better),
        })
    }
}

impl Tactics for UltimateTactics<'_> {
    fn facts(&self) -> Vec<Option<Fact>> {
        let Self { play, effects } = self;
        let here = |line: Option<Choices>| {
            line.into_iter()
                .flat_map(Choices::iter)
                .map(|cell| Move::in_board(play.mv.board(), cell))
        };
        let board_wins = board_wins(&effects.after);
        let closed = Area::board(play.mv.cell()).cells();
        vec![
            FactKind::TakesBoard.at(here(effects.line_here(play.mover()))),
            FactKind::SavesBoard.at(here(effects.line_here(play.other()))),
            FactKind::ThreatensBoard.at(here(effects.threat().map(|(_, line)| line))),
            FactKind::GivesBoard.at(board_wins.iter().map(|win| win.mv)),
            FactKind::GivesGame.at(board_wins.iter().filter(|it| it.wins_game()).map(|it| it.mv)),
            FactKind::Frees.at(closed).filter(|_| effects.target().is_none()),
        ]
    }

    fn purpose(&self, role: MoveRole, expected: BestPlay) -> Illustrated<Purpose> {
        let Self { play, effects } = self;
        match effects.after.won[play.mover()].lines().next() {
            Some(line) => {
                Illustrated::from(Purpose::CompleteBoards(line)).lines(play.after.lines())
            }
            None if play.after.outcome().is_some() => Purpose::LastCell.into(),
            None => purposes::purpose(effects, role, expected),
        }
    }

    fn plan(&self, purpose: Purpose, line: &[Move]) -> Option<Illustrated<Purpose>> {
        let explains = matches!(
            purpose,
            Purpose::Corner
                | Purpose::Squeeze(_)
                | Purpose::Take(_)
                | Purpose::TakeSecond { .. }
                | Purpose::ThreatenGame { .. }
        );
        let (line, drawn) = final_line(&self.play.before, line).filter(|_| !explains)?;
        Some(self.effects.sending(Purpose::HeadFor(line)).lines(vec![drawn]))
    }

    fn fault(&self, comparison: Comparison) -> Option<Illustrated<Fault>> {
        self.contrast(comparison)?.fault().or_else(|| {
            let BestPlay { loses_in, line: moves } = comparison.after_played;
            let (turns, (line, drawn)) = loses_in.zip(final_line(&self.play.after, moves))?;
            let shown = self.effects.sending(Fault::AllowedBoards { line, turns });
            Some(shown.lines(vec![drawn]).then(moves))
        })
    }

    fn remedy(&self, fault: Fault, comparison: Comparison) -> Option<Illustrated<Remedy>> {
        self.contrast(comparison)?.remedy(fault)
    }
}

/// The line of boards that these moves end the game with.
fn final_line(position: &Position, moves: &[Move]) -> Option<(Choices, Line)> {
    let line = Variation { start: position.clone(), moves: moves.to_vec() }.end().lines().pop()?;
    Some((line.areas.iter().map(|area| area.corner.board()).collect(), line))
}
