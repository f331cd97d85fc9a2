//! The reasons that hints have given in this game's opening, so that each is said once.

use std::mem::{self, Discriminant};

use crate::coach::{self, Claim, Purpose, Remark};
use crate::session::{Game, GameId};

/// How many marks count as the opening.
const OPENING: usize = 20;

/// Each kind of reason, with the game and the number of marks at which it was given.
#[derive(Default)]
pub struct Explained(Vec<(Discriminant<Purpose>, GameId, usize)>);

impl Explained {
    pub fn add(&mut self, hint: &Remark, game: &Game) {
        self.0.retain(|&(_, id, _)| id == game.id);
        self.0.extend(routine_reason(hint, game).map(|it| (it, game.id, game.moves().len())));
    }

    /// Whether the hint for an earlier move gave this one's reason.
    pub fn contains(&self, hint: &Remark, game: &Game) -> bool {
        let (reason, marks) = (routine_reason(hint, game), game.moves().len());
        self.0.iter().any(|&(it, id, at)| Some(it) == reason && id == game.id && at < marks)
    }
}

/// The reason for a quiet opening move. A threat, a block or a forecast is always worth saying.
fn routine_reason(hint: &Remark, game: &Game) -> Option<Discriminant<Purpose>> {
    let Claim::Does { purpose, forecast: None } = &hint.claim else { return None };
    let is_quiet =
        hint.picture.dots.is_empty() && coach::facts(game.position(), hint.mv).is_empty();
    (is_quiet && game.moves().len() < OPENING).then(|| mem::discriminant(purpose))
}
