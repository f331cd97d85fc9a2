//! `games` and `players`: what the window has saved, as lines of JSON.

use std::collections::BTreeSet;
use std::io::{self, BufWriter, Write};
use std::path::Path;

use serde_json::{Map, Value, json};

use crate::cli::script;
use crate::i18n::{Words, saving};
use crate::rules::keyword::{Keyword, spell_mode};
use crate::rules::{Mark, Mode};
use crate::session::{Game, Name, Names, PlayerId, Seat, Totals};
use crate::store::{Database, Saved, StoreError};

#[derive(Clone, Copy)]
pub enum Listing {
    Games,
    Players,
}

/// Returns whether all of it could be read. What could not is named on standard error.
pub fn list(
    words: Words,
    listing: Listing,
    folder: Option<&Path>,
    output: impl Write,
) -> io::Result<bool> {
    let (mut output, mut complaints) = (BufWriter::new(output), Vec::new());
    let failure = match Database::inspect(folder) {
        Ok(mut database) => {
            let failure = print(listing, &mut database, &mut output)?;
            complaints.extend(database.take_notices().iter().map(|it| saving::notice(words, it)));
            failure
        }
        Err(error) => Some(error),
    };
    output.flush()?;
    complaints.extend(failure.map(|error| saving::unreadable(words, &error)));
    for complaint in &complaints {
        writeln!(io::stderr(), "{complaint}").ok();
    }
    Ok(complaints.is_empty())
}

/// Returns why the database could not be read to its end.
fn print(
    listing: Listing,
    database: &mut Database,
    output: &mut impl Write,
) -> io::Result<Option<StoreError>> {
    let saved = match database.load() {
        Ok(saved) => saved,
        Err(error) => return Ok(Some(error)),
    };
    if let Listing::Players = listing {
        return everyone(&saved)
            .try_for_each(|it| writeln!(output, "{}", player(&saved, it)))
            .map(|()| None);
    }
    for read in database.all_games() {
        match read {
            Ok(it) => writeln!(output, "{}", game(&it, &saved.record.players.names(it.seats)))?,
            Err(error) => return Ok(Some(error)),
        }
    }
    Ok(None)
}

pub fn game(game: &Game, names: &Names) -> Value {
    let (setup, details) = (game.setup(), game.details);
    let mut fields = json!({ "id": game.id.0 });
    if let Some(date) = details.date {
        fields["date"] = date.to_string().into();
    }
    add_mode(&mut fields, setup.mode);
    for mark in Mark::BOTH {
        fields[mark.keyword()] = setup.seats[mark].keyword().into();
        if let Some(name) = &names[mark] {
            fields[format!("{}_name", mark.keyword())] = name.as_str().into();
        }
    }
    // `first` is as `analyze` and `--first` take it, so that the moves can be played again.
    fields["first"] = game.starter().keyword().into();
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
    if let Some(clock) = setup.clock {
        fields["clock"] = clock.to_string().into();
    }
    if !game.variations().is_empty() {
        let lines = game.tree().lines().into_iter().filter(|line| line != game.moves());
        fields["variations"] = lines.map(|line| setup.mode.name_moves(&line)).collect();
    }
    fields["status"] = script::status(game.outcome()).into();
    fields["ending"] = game.ending().map(Keyword::keyword).into();
    fields
}

/// Those who have a name, and the guests who have a result, have learnt something, or are playing.
fn everyone(Saved { record, progress, bookmark, .. }: &Saved) -> impl Iterator<Item = PlayerId> {
    let learners = progress.iter().filter(|(_, it)| !it.done.is_empty()).map(|(&player, _)| player);
    let guests: BTreeSet<_> = (record.results.players().chain(learners))
        .chain(bookmark.board.iter().flat_map(Game::players))
        .filter(|&it| it != PlayerId::NOBODY && record.players.name(it).is_none())
        .collect();
    record.players.sorted().into_iter().map(|(player, _)| player).chain(guests)
}

fn player(Saved { record, progress, .. }: &Saved, player: PlayerId) -> Value {
    let name = |player| record.players.name(player).map(Name::as_str);
    let scores = record.results.scores_of(player).map(|(mode, opponent, score)| {
        let mut fields = json!({});
        add_mode(&mut fields, mode);
        fields["opponent"] = match opponent {
            Seat::Player(other) => name(other).into(),
            Seat::Computer(level) => level.keyword().into(),
        };
        fields["wins"] = score.wins.x.into();
        fields["draws"] = score.draws.into();
        fields["losses"] = score.wins.o.into();
        fields
    });
    let levels = record.results.ratings(player).map(|rating| {
        let mode = match rating.mode() {
            Mode::Gomoku => "gomoku".into(),
            Mode::Renju => "renju".into(),
            mode => spell_mode(mode),
        };
        (mode, rating.level().number().into())
    });
    let Totals { games, won, streak, best_streak, .. } = record.results.totals(player);
    json!({
        "name": name(player),
        "totals": { "games": games, "won": won, "streak": streak, "best_streak": best_streak },
        "done": progress.get(&player).map(|it| it.done.clone()).unwrap_or_default(),
        "levels": levels.collect::<Map<_, _>>(),
        "scores": scores.collect::<Vec<_>>(),
    })
}

fn add_mode(fields: &mut Value, mode: Mode) {
    fields["mode"] = mode.keyword().into();
    if let Some(rule) = mode.rule() {
        fields["rule"] = rule.keyword().into();
    }
    if let Mode::Custom(shape) = mode {
        fields["size"] = shape.size().into();
        fields["line"] = shape.line().into();
    }
}
