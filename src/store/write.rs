//! The save file's layout, as written. `docs/command-line.md` describes it.

use serde_json::{Value, json};

use super::{Saved, VERSION};
use crate::keyword::Keyword;
use crate::rules::Mode;
use crate::session::{Game, Score, Setup};

pub fn to_json(Saved { record, settings, window }: &Saved) -> String {
    let scores = record.scores.iter().map(|(setup, points)| score(setup, points));
    let file = json!({
        "version": VERSION,
        "game": game(&record.game),
        "scored": record.scored,
        "replaced": record.replaced.as_ref().map(game),
        "scores": scores.collect::<Vec<_>>(),
        "settings": {
            "theme": settings.theme.keyword(),
            "sound": settings.sound,
            "reduced_motion": settings.reduced_motion,
            "numbers": settings.numbers.keyword(),
        },
        "window": { "width": window.width, "height": window.height },
    });
    format!("{file:#}\n")
}

fn pairing(Setup { mode, seats, .. }: Setup) -> Value {
    let mut fields = json!({ "mode": mode.keyword() });
    if let Mode::Custom(shape) = mode {
        fields["size"] = shape.size().into();
        fields["line"] = shape.line().into();
    }
    fields["x"] = seats.x.keyword().into();
    fields["o"] = seats.o.keyword().into();
    fields
}

fn game(game: &Game) -> Value {
    let setup = game.setup();
    let mut fields = pairing(setup);
    fields["first"] = setup.first.keyword().into();
    fields["starter"] = game.starter().keyword().into();
    fields["moves"] = setup.mode.name_moves(game.moves()).into();
    fields["undone"] = setup.mode.name_moves(game.undone()).into();
    fields
}

fn score(setup: Setup, score: Score) -> Value {
    let mut fields = pairing(setup);
    fields["x_wins"] = score.wins.x.into();
    fields["o_wins"] = score.wins.o.into();
    fields["draws"] = score.draws.into();
    fields
}
