//! Reading files that a person may have edited. Each field stands or falls alone.

use serde_json::Value;

use super::{Damage, Saved, VERSION, json};
use crate::i18n::language::Language;
use crate::learn::{Course, Exercise, Progress, Task};
use crate::rules::keyword::{Keyword, custom_board};
use crate::rules::{Mode, PerMark, Position, Rule, plain};
use crate::session::{
    BestOf, Details, Game, Match, Name, NameError, People, Record, Run, Scoreline, Scores, Seat,
    Setup, Totals,
};
use crate::settings::{Settings, TextSize, WindowSize};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub saved: Saved,
    /// Counts the saves, and so tells which of two copies is the newer.
    pub serial: u64,
    /// The first field that is in the file and missing from `saved`.
    pub bad_field: Option<&'static str>,
    pub is_newer: bool,
}

pub fn state(bytes: &[u8]) -> Result<Reading, Damage> {
    let file = json::parse(bytes).map_err(|line| Damage::NotJson { line })?;
    let file = object(&file).ok_or(Damage::NotJson { line: 1 })?;
    let mut reader = Reader::default();
    if reader.field(file, "version", number).is_some_and(|it| it > f64::from(VERSION)) {
        return Ok(Reading { is_newer: true, ..Reading::default() });
    }
    Ok(Reading {
        saved: Saved {
            record: reader.record(file),
            settings: reader.settings(file),
            window: reader.window(file),
            progress: reader.progress(file),
        },
        serial: reader.field(file, "serial", whole).unwrap_or(0),
        bad_field: reader.bad_fields.first().copied(),
        is_newer: false,
    })
}

/// `None` for a line that is torn, or holds no game.
pub fn history_line(line: &[u8]) -> Option<Game> {
    let fields = json::parse(line).ok()?;
    Reader::default().game(object(&fields)?).filter(Game::is_worth_keeping)
}

#[derive(Default)]
struct Reader {
    bad_fields: Vec<&'static str>,
}

impl Reader {
    /// A missing or null field is no fault. One that `read` can make nothing of is.
    fn field<'a, T>(
        &mut self,
        parent: &'a Value,
        name: &'static str,
        read: impl FnOnce(&'a Value) -> Option<T>,
    ) -> Option<T> {
        let mut fields = parent.as_object()?.iter();
        let (_, value) = fields
            .find(|(key, value)| key.trim().eq_ignore_ascii_case(name) && !value.is_null())?;
        self.check(name, read(value))
    }

    fn check<T>(&mut self, name: &'static str, value: Option<T>) -> Option<T> {
        if value.is_none() {
            self.bad_fields.push(name);
        }
        value
    }

    fn record(&mut self, file: &Value) -> Record {
        let mut game_in = |name| self.field(file, name, object).and_then(|it| self.game(it));
        let game = game_in("game").unwrap_or_else(|| Record::default().game);
        let replaced = game_in("replaced").filter(|it| it.is_worth_keeping() && !it.is_over());
        let scored = self.field(file, "scored", switch).unwrap_or(true) && game.is_over();
        let mut record = Record {
            scored: scored && !game.is_practice(),
            replaced,
            shelf: self.shelf(file),
            scores: self.scores(file),
            people: self.people(file),
            ..game.into()
        };
        let totals_before = self.totals(file, "totals_before");
        if let Some(totals) = self.totals(file, "totals") {
            record.totals = totals;
            record.totals_before = totals_before.filter(|_| record.game.is_over());
        } else {
            record.total_the_scores();
        }
        record
    }

    fn shelf(&mut self, file: &Value) -> Vec<Game> {
        let entries = self.field(file, "shelf", Value::as_array).into_iter().flatten();
        let games =
            entries.filter_map(|it| self.check("shelf", object(it)).and_then(|it| self.game(it)));
        games.filter(Game::is_worth_keeping).collect()
    }

    fn game(&mut self, fields: &Value) -> Option<Game> {
        let setup = Setup {
            mode: self.mode(fields)?,
            seats: self.seats(fields),
            first: self.field(fields, "first", keyword).unwrap_or_default(),
        };
        let mut game =
            Game::new(setup, self.field(fields, "starter", keyword).unwrap_or(setup.opener()));
        // A list is kept up to its first illegal move, and what was undone hangs on all of it.
        let faults = self.bad_fields.len();
        self.field(fields, "moves", |moves| game.play_list(&move_list(moves)?).ok());
        if self.bad_fields.len() == faults {
            self.field(fields, "undone", |moves| game.queue_list(&move_list(moves)?).ok());
        }
        Some(game.with_details(self.details(fields)))
    }

    fn details(&mut self, fields: &Value) -> Details {
        let [x, o] = ["x_name", "o_name"].map(|key| self.field(fields, key, name).flatten());
        let best_of = self.field(fields, "best_of", |games| BestOf::new(whole(games)?));
        Details {
            names: PerMark { x, o },
            match_before: best_of.map(|best_of| {
                let wins = |wins| whole(wins).filter(|&wins| wins <= best_of.to_win());
                let [x, o] = ["x_wins", "o_wins"].map(|key| self.field(fields, key, wins));
                Match { best_of, wins: PerMark { x: x.unwrap_or(0), o: o.unwrap_or(0) } }
            }),
            given: self.field(fields, "given", whole).unwrap_or(0),
            is_practice: self.field(fields, "practice", switch).unwrap_or(false),
            date: self.field(fields, "date", |date| date.as_str()?.parse().ok()),
        }
    }

    /// `None` for a mode that is named but unknown: its moves and points fit no other.
    fn mode(&mut self, fields: &Value) -> Option<Mode> {
        let faults = self.bad_fields.len();
        let mut mode = self.field(fields, "mode", keyword).unwrap_or_default();
        if let Mode::Custom(_) = mode {
            let [size, line] = ["size", "line"].map(|name| self.field(fields, name, whole));
            mode = self.check("size", custom_board(size, line).ok())?;
        } else if mode.rule().is_some() {
            mode = self.field(fields, "rule", keyword::<Rule>).unwrap_or_default().gomoku();
        }
        (self.bad_fields.len() == faults).then_some(mode)
    }

    fn seats(&mut self, fields: &Value) -> PerMark<Seat> {
        let [x, o] = ["x", "o"].map(|name| self.field(fields, name, keyword).unwrap_or_default());
        PerMark { x, o }
    }

    fn scores(&mut self, file: &Value) -> Scores {
        let mut scores = Scores::default();
        for entry in self.field(file, "scores", Value::as_array).into_iter().flatten() {
            if let Some((setup, score)) = self.score(entry) {
                // A second entry for one pairing must not silently replace the first.
                let is_first = scores.get(setup) == Scoreline::default();
                self.check("scores", is_first.then(|| scores.set(setup, score)));
            }
        }
        scores
    }

    fn score(&mut self, entry: &Value) -> Option<(Setup, Scoreline)> {
        let faults = self.bad_fields.len();
        let fields = self.check("scores", object(entry))?;
        let setup =
            Setup { mode: self.mode(fields)?, seats: self.seats(fields), ..Setup::default() };
        // Points under an unknown seat would land on another pairing.
        (self.bad_fields.len() == faults).then(|| {
            let [x, o, draws] = ["x_wins", "o_wins", "draws"]
                .map(|name| self.field(fields, name, whole).unwrap_or(0));
            (setup, Scoreline { wins: PerMark { x, o }, draws })
        })
    }

    fn totals(&mut self, file: &Value, name: &'static str) -> Option<Totals> {
        let fields = self.field(file, name, object)?;
        let [games, won, streak, best_streak] = ["games", "won", "streak", "best_streak"]
            .map(|name| self.field(fields, name, whole).unwrap_or(0));
        let best_beaten = self.field(fields, "best_beaten", keyword);
        Some(Totals { games, won, streak, best_streak, best_beaten, run: self.run(fields) })
    }

    fn run(&mut self, totals: &Value) -> Option<Run> {
        let fields = self.field(totals, "run", object)?;
        Some(Run {
            mode: self.mode(fields)?,
            level: self.field(fields, "level", keyword)?,
            wins: self.field(fields, "wins", whole)?,
        })
    }

    fn people(&mut self, file: &Value) -> People {
        let fields = self.field(file, "names", object).unwrap_or(&Value::Null);
        let [player, friend] =
            ["player", "friend"].map(|it| self.field(fields, it, name).flatten());
        People { player, friend }
    }

    fn progress(&mut self, file: &Value) -> Progress {
        let fields = self.field(file, "learn", object).unwrap_or(&Value::Null);
        let course = |value: &Value| Course::of(keyword(value)?);
        Progress {
            done: self.list(fields, "done", |_, id| text(id)),
            course: self.field(fields, "course", course),
            offered: self.list(fields, "offered", |_, mode| course(mode)),
            daily: self.field(fields, "daily", |day| day.as_str()?.parse().ok()),
            examined: self.field(fields, "examined", |date| date.as_str()?.parse().ok()),
            mistakes: self.list(fields, "mistakes", Self::mistake),
        }
    }

    fn mistake(&mut self, entry: &Value) -> Option<Exercise> {
        let fields = object(entry)?;
        let (mode, first) = (self.mode(fields)?, self.field(fields, "first", keyword)?);
        let play = |moves| Position::new(mode, first).play_list(&move_list(moves)?).ok();
        let (goal, turns) =
            (self.field(fields, "goal", text)?, self.field(fields, "turns", whole)?);
        Exercise::new(
            mode,
            first,
            &self.field(fields, "moves", play)?,
            Task::from_goal(&goal, turns)?,
        )
    }

    /// The entries that `read` can make something of.
    fn list<T, All: FromIterator<T>>(
        &mut self,
        parent: &Value,
        name: &'static str,
        read: impl Fn(&mut Self, &Value) -> Option<T>,
    ) -> All {
        let entries = self.field(parent, name, Value::as_array).into_iter().flatten();
        let entries = entries.filter_map(|entry| {
            let value = read(self, entry);
            self.check(name, value)
        });
        entries.collect()
    }

    fn settings(&mut self, file: &Value) -> Settings {
        let fields = self.field(file, "settings", object).unwrap_or(&Value::Null);
        let usual = Settings::default();
        Settings {
            language: self.field(fields, "language", language).flatten(),
            theme: self.field(fields, "theme", keyword).unwrap_or(usual.theme),
            text_size: self.field(fields, "text_size", text_size).unwrap_or(usual.text_size),
            screen_reader: self
                .field(fields, "screen_reader", switch)
                .unwrap_or(usual.screen_reader),
            sound: self.field(fields, "sound", switch).unwrap_or(usual.sound),
            reduced_motion: self
                .field(fields, "reduced_motion", switch)
                .unwrap_or(usual.reduced_motion),
            numbers: self.field(fields, "numbers", keyword).unwrap_or(usual.numbers),
        }
    }

    fn window(&mut self, file: &Value) -> WindowSize {
        let fields = self.field(file, "window", object).unwrap_or(&Value::Null);
        let usual = WindowSize::default();
        let mut side =
            |name, usual: u16| self.field(fields, name, number).unwrap_or(usual.into()) as f32;
        WindowSize::nearest(side("width", usual.width), side("height", usual.height))
    }
}

fn object(value: &Value) -> Option<&Value> {
    value.is_object().then_some(value)
}

fn keyword<Choice: Keyword>(value: &Value) -> Option<Choice> {
    Choice::from_keyword(value.as_str()?)
}

/// An empty name is no name, and no fault.
fn name(value: &Value) -> Option<Option<Name>> {
    match Name::new(&text(value)?) {
        Err(NameError::TooLong) => None,
        name => Some(name.ok()),
    }
}

fn number(value: &Value) -> Option<f64> {
    value.as_f64().or_else(|| plain(value.as_str()?).parse().ok()).filter(|it| it.is_finite())
}

fn whole<T: TryFrom<i64>>(value: &Value) -> Option<T> {
    T::try_from(number(value).filter(|it| it.fract() == 0.0)? as i64).ok()
}

fn switch(value: &Value) -> Option<bool> {
    match text(value)?.trim().to_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Some(true),
        "false" | "off" | "no" | "0" => Some(false),
        _ => None,
    }
}

/// `"5 1 9"` as it is written, or `[5, 1, 9]` as a person might write it.
fn move_list(value: &Value) -> Option<String> {
    match value {
        Value::Array(moves) => Some(moves.iter().map(text).collect::<Option<Vec<_>>>()?.join(" ")),
        _ => text(value),
    }
}

fn text(value: &Value) -> Option<String> {
    match value {
        Value::String(text) => Some(text.clone()),
        Value::Number(_) | Value::Bool(_) => Some(value.to_string()),
        _ => None,
    }
}

/// The inner `None` follows the system.
fn language(value: &Value) -> Option<Option<Language>> {
    Language::choice(value.as_str()?)
}

fn text_size(value: &Value) -> Option<TextSize> {
    TextSize::new(whole(value)?)
}
