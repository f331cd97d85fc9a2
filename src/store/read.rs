//! Reading a save file that a person may have edited. Each field stands or falls alone.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use serde_json::Value;
use serde_json_lenient::from_str_lenient;

use super::{Damage, Saved, VERSION};
use crate::keyword::Keyword;
use crate::rules::{Mode, PerMark, Shape, plain};
use crate::session::{Game, Record, Score, Scores, Seat, Setup};
use crate::settings::{Settings, WindowSize};

pub const LARGEST: usize = 1 << 20;

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Reading {
    pub saved: Saved,
    /// Set if anything in the file is missing from `saved`.
    pub damage: Option<Damage>,
    pub is_newer: bool,
}

impl From<Damage> for Reading {
    fn from(damage: Damage) -> Self {
        Self { damage: Some(damage), ..Self::default() }
    }
}

pub fn load(path: &Path) -> Reading {
    let mut bytes = Vec::new();
    match File::open(path).and_then(|file| file.take(LARGEST as u64 + 1).read_to_end(&mut bytes)) {
        Ok(length) if length > LARGEST => Damage::TooLarge.into(),
        Ok(_) => parse(&bytes),
        Err(error) if error.kind() == io::ErrorKind::NotFound => Reading::default(),
        Err(error) => Damage::Unreadable(error.kind()).into(),
    }
}

pub fn parse(bytes: &[u8]) -> Reading {
    // Deleting a last field leaves a comma behind, which strict JSON refuses.
    let file: Value = match from_str_lenient(decode(bytes).trim_start_matches('\u{feff}')) {
        Ok(file @ Value::Object(_)) => file,
        Ok(_) => return Damage::NotJson { line: 1 }.into(),
        Err(error) => return Damage::NotJson { line: error.line() }.into(),
    };
    let mut reader = Reader::default();
    if reader.field(&file, "version", number).is_some_and(|it| it > f64::from(VERSION)) {
        return Reading { is_newer: true, ..Reading::default() };
    }
    let saved = Saved {
        record: reader.record(&file),
        settings: reader.settings(&file),
        window: reader.window(&file),
    };
    Reading {
        saved,
        damage: reader.bad_fields.first().map(|&name| Damage::Field(name)),
        is_newer: false,
    }
}

/// UTF-8, or what Notepad may make of it: UTF-16 either way round, or Latin-1.
fn decode(bytes: &[u8]) -> String {
    let utf16 = |unit: fn([u8; 2]) -> u16| {
        let units: Vec<_> = bytes.as_chunks().0.iter().copied().map(unit).collect();
        String::from_utf16_lossy(&units)
    };
    match bytes {
        [0xFF, 0xFE, ..] | [1..=0x7F, 0, ..] => utf16(u16::from_le_bytes),
        [0xFE, 0xFF, ..] | [0, 1..=0x7F, ..] => utf16(u16::from_be_bytes),
        _ => String::from_utf8(bytes.to_vec())
            .unwrap_or_else(|_| bytes.iter().copied().map(char::from).collect()),
    }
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
        let game = self.game(file, "game").unwrap_or_else(|| Record::default().game);
        Record {
            scored: self.field(file, "scored", switch).unwrap_or(true) && game.is_over(),
            replaced: self.game(file, "replaced").filter(Game::is_under_way),
            scores: self.scores(file),
            game,
        }
    }

    fn game(&mut self, file: &Value, name: &'static str) -> Option<Game> {
        let fields = self.field(file, name, object)?;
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
        Some(game)
    }

    /// `None` for a mode that is named but unknown: its moves and points fit no other.
    fn mode(&mut self, fields: &Value) -> Option<Mode> {
        let faults = self.bad_fields.len();
        let mut mode = self.field(fields, "mode", keyword).unwrap_or_default();
        if let Mode::Custom(usual) = mode {
            let size = self.field(fields, "size", whole).unwrap_or(usual.size());
            let line = self.field(fields, "line", whole).unwrap_or(usual.line().min(size));
            mode = Mode::Custom(self.check("size", Shape::new(size, line).ok())?);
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
                let is_first = scores.get(setup) == Score::default();
                self.check("scores", is_first.then(|| scores.set(setup, score)));
            }
        }
        scores
    }

    fn score(&mut self, entry: &Value) -> Option<(Setup, Score)> {
        let faults = self.bad_fields.len();
        let fields = self.check("scores", object(entry))?;
        let setup =
            Setup { mode: self.mode(fields)?, seats: self.seats(fields), ..Setup::default() };
        // Points under an unknown seat would land on another pairing.
        (self.bad_fields.len() == faults).then(|| {
            let [x, o, draws] = ["x_wins", "o_wins", "draws"]
                .map(|name| self.field(fields, name, whole).unwrap_or(0));
            (setup, Score { wins: PerMark { x, o }, draws })
        })
    }

    fn settings(&mut self, file: &Value) -> Settings {
        let fields = self.field(file, "settings", object).unwrap_or(&Value::Null);
        let usual = Settings::default();
        Settings {
            theme: self.field(fields, "theme", keyword).unwrap_or(usual.theme),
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
