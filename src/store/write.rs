//! The files' layout, as written. `docs/saving.md` describes it.

use serde_json::{Value, json};

use super::{Saved, VERSION};
use crate::cli::script;
use crate::i18n::language::Language;
use crate::learn::{Course, Exercise, Progress};
use crate::rules::keyword::Keyword;
use crate::rules::{Mark, Mode};
use crate::session::{Filing, Game, Name, Scoreline, Setup, Totals};

pub fn state(Saved { record, settings, window, progress }: &Saved, serial: u64) -> String {
    let scores = record.scores.iter().map(|(setup, points)| score(setup, points));
    let name = |name: &Option<Name>| json!(name.as_ref().map(Name::as_str));
    let file = json!({
        "version": VERSION,
        "serial": serial,
        "game": game(&record.game),
        "scored": record.scored,
        "replaced": record.replaced.as_ref().map(game),
        "shelf": record.shelf.iter().map(game).collect::<Vec<_>>(),
        "scores": scores.collect::<Vec<_>>(),
        "totals": totals(record.totals),
        "totals_before": record.totals_before.map(totals),
        "names": { "player": name(&record.people.player), "friend": name(&record.people.friend) },
        "settings": {
            "theme": settings.theme.keyword(),
            "sound": settings.sound,
            "reduced_motion": settings.reduced_motion,
            "numbers": settings.numbers.keyword(),
            "language": settings.language.map(Language::tag),
            "text_size": settings.text_size.percent(),
            "screen_reader": settings.screen_reader,
        },
        "window": { "width": window.width, "height": window.height },
        "learn": learning(progress),
    });
    format!("{file:#}\n")
}

/// The date comes first, where the history's index looks for it.
pub fn history_line(filing: &Filing) -> String {
    match filing {
        Filing::Keep(kept) => {
            let mut fields = game(kept);
            fields["status"] = script::status(kept.position().outcome()).into();
            fields.to_string()
        }
        Filing::Remove(game) => json!({ "deleted": history_key(game) }).to_string(),
    }
}

/// What the history knows a game by: its date or, if it has none, as in version 1, its moves.
pub fn history_key(game: &Game) -> String {
    let mode = game.setup().mode;
    let by_moves = || format!("{} {}", mode.keyword(), mode.name_moves(game.moves()));
    game.date().map_or_else(by_moves, |date| date.to_string())
}

/// What a game has none of is left out.
pub fn game(game: &Game) -> Value {
    let (setup, details) = (game.setup(), game.details());
    let mut fields = json!({});
    if let Some(date) = details.date {
        fields["date"] = date.to_string().into();
    }
    let mut fields = pairing(fields, setup);
    for mark in Mark::BOTH {
        if let Some(name) = game.name(mark) {
            fields[format!("{}_name", mark.keyword())] = name.as_str().into();
        }
    }
    fields["first"] = setup.first.keyword().into();
    fields["starter"] = game.starter().keyword().into();
    fields["moves"] = setup.mode.name_moves(game.moves()).into();
    fields["undone"] = setup.mode.name_moves(game.undone()).into();
    if details.given > 0 {
        fields["given"] = details.given.into();
    }
    if details.is_practice {
        fields["practice"] = true.into();
    }
    if let Some(before) = details.match_before {
        fields["best_of"] = before.best_of.games().into();
        fields["x_wins"] = before.wins.x.into();
        fields["o_wins"] = before.wins.o.into();
    }
    fields
}

fn board(mut fields: Value, mode: Mode) -> Value {
    fields["mode"] = mode.keyword().into();
    if let Some(rule) = mode.rule() {
        fields["rule"] = rule.keyword().into();
    }
    if let Mode::Custom(shape) = mode {
        fields["size"] = shape.size().into();
        fields["line"] = shape.line().into();
    }
    fields
}

fn pairing(fields: Value, Setup { mode, seats, .. }: Setup) -> Value {
    let mut fields = board(fields, mode);
    fields["x"] = seats.x.keyword().into();
    fields["o"] = seats.o.keyword().into();
    fields
}

fn score(setup: Setup, score: Scoreline) -> Value {
    let mut fields = pairing(json!({}), setup);
    fields["x_wins"] = score.wins.x.into();
    fields["o_wins"] = score.wins.o.into();
    fields["draws"] = score.draws.into();
    fields
}

fn learning(progress: &Progress) -> Value {
    let mode = |course: &Course| course.mode().keyword();
    json!({
        "done": progress.done,
        "course": progress.course.as_ref().map(mode),
        "offered": progress.offered.iter().map(mode).collect::<Vec<_>>(),
        "daily": progress.daily.map(|day| day.to_string()),
        "examined": progress.examined.map(|date| date.to_string()),
        "mistakes": progress.mistakes.iter().map(mistake).collect::<Vec<_>>(),
    })
}

fn mistake(exercise: &Exercise) -> Value {
    let (mode, (goal, turns)) = (exercise.mode(), exercise.task().goal().unwrap_or_default());
    let mut fields = board(json!({}), mode);
    fields["first"] = exercise.first().keyword().into();
    fields["moves"] = mode.name_moves(exercise.moves()).into();
    fields["goal"] = goal.into();
    fields["turns"] = turns.into();
    fields
}

fn totals(totals: Totals) -> Value {
    let run = totals.run;
    json!({
        "games": totals.games,
        "won": totals.won,
        "streak": totals.streak,
        "best_streak": totals.best_streak,
        "best_beaten": totals.best_beaten.map(Keyword::keyword),
        "run": run.map(|it| board(json!({ "wins": it.wins, "level": it.level.keyword() }), it.mode)),
    })
}
