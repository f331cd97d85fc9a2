//! How the game's values are spelt in the database, in both directions.

use rusqlite::types::{Assign, FromSql, FromSqlError, FromSqlResult, ValueRef};
use rusqlite::{Result, ToSql};

use crate::coach::Theme;
use crate::i18n::language::Language;
use crate::learn::{Course, Exercise, Progress, Puzzle, Task};
use crate::rules::keyword::{Keyword, read_mode, spell_mode};
use crate::rules::{Mode, Position};
use crate::session::{PlayerId, Rated, Revision, Seat};
use crate::settings::{Settings, TextSize, WindowSize};

/// A column that holds a keyword.
pub struct Word<T>(pub T);

impl<T: Keyword> FromSql for Word<T> {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        T::from_keyword(value.as_str()?).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

/// A column that holds a mode with its rule or size, such as `custom 7 4`.
pub struct FullMode(pub Mode);

impl FromSql for FullMode {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        read_mode(value.as_str()?).map(Self).ok_or(FromSqlError::InvalidType)
    }
}

impl ToSql for Seat {
    fn to_sql(&self, slot: Assign) -> Result<()> {
        match *self {
            Self::Player(PlayerId(id)) => id.to_sql(slot),
            Self::Computer(level) => level.keyword().to_sql(slot),
        }
    }
}

impl FromSql for Seat {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        let player = u32::column_result(value).map(|id| Self::Player(PlayerId(id)));
        player.or_else(|_| Word::column_result(value).map(|Word(level)| Self::Computer(level)))
    }
}

impl ToSql for Rated {
    fn to_sql(&self, slot: Assign) -> Result<()> {
        let word = match *self {
            Self::ByResult => None,
            Self::Abandoned => Some("abandoned"),
            Self::Helped => Some("helped"),
            Self::Settled(outcome) => Some(outcome.keyword()),
        };
        word.to_sql(slot)
    }
}

impl FromSql for Rated {
    fn column_result(value: ValueRef) -> FromSqlResult<Self> {
        Ok(match value.as_str_or_null()? {
            None => Self::ByResult,
            Some("abandoned") => Self::Abandoned,
            Some("helped") => Self::Helped,
            Some(_) => Self::Settled(Word::column_result(value)?.0),
        })
    }
}

/// The rows of the `settings` table.
pub fn settings_rows(settings: &Settings) -> [(&'static str, String); 13] {
    [
        ("language", settings.language.map_or("system", Language::tag).into()),
        ("theme", settings.theme.keyword().into()),
        ("text_size", settings.text_size.percent().to_string()),
        ("sound", settings.sound.to_string()),
        ("reduced_motion", settings.reduced_motion.to_string()),
        ("numbers", settings.numbers.keyword().into()),
        ("stones", settings.stones.keyword().into()),
        ("move_numbers", settings.move_numbers.to_string()),
        ("engine", settings.engine.to_string()),
        ("screen_reader", settings.screen_reader.to_string()),
        ("width", settings.window.width.to_string()),
        ("height", settings.window.height.to_string()),
        ("server", settings.server.url().into()),
    ]
}

/// `None` if the value makes no sense. A name that is not known is passed over.
pub fn read_setting(settings: &mut Settings, name: &str, value: &str) -> Option<()> {
    let WindowSize { width, height } = settings.window;
    match name {
        "language" => settings.language = Language::choice(value)?,
        "theme" => settings.theme = Keyword::from_keyword(value)?,
        "text_size" => settings.text_size = TextSize::new(value.parse().ok()?)?,
        "sound" => settings.sound = value.parse().ok()?,
        "reduced_motion" => settings.reduced_motion = value.parse().ok()?,
        "numbers" => settings.numbers = Keyword::from_keyword(value)?,
        "stones" => settings.stones = Keyword::from_keyword(value)?,
        "move_numbers" => settings.move_numbers = value.parse().ok()?,
        "engine" => settings.engine = value.parse().ok()?,
        "screen_reader" => settings.screen_reader = value.parse().ok()?,
        "width" => settings.window = WindowSize::nearest(value.parse().ok()?, height.into()),
        "height" => settings.window = WindowSize::nearest(width.into(), value.parse().ok()?),
        "server" => settings.server = value.parse().ok()?,
        _ => {}
    }
    Some(())
}

/// One player's rows of the `learning` table, oldest first.
pub fn learning_rows(progress: &Progress) -> Vec<(&'static str, String)> {
    let mode = |course: &Course| course.keyword().to_owned();
    let mistake = |it: &Exercise| {
        let (mode, (goal, turns)) = (it.mode(), it.task().goal().unwrap_or_default());
        let (first, moves) = (it.first().keyword(), mode.name_moves(it.moves()));
        let played = mode.name_moves(it.mistake().as_slice());
        format!("{}|{first}|{moves}|{goal}|{turns}|{played}", spell_mode(mode))
    };
    let review = |(revision, themes): (&Revision, &Vec<Theme>)| {
        let themes = themes.iter().map(|theme| format!(" {}", theme.keyword()));
        format!("{}{}", revision.0, String::from_iter(themes))
    };
    (progress.done.iter().map(|id| ("done", id.clone())))
        .chain(progress.offered.iter().map(|it| ("offered", mode(it))))
        .chain(progress.course.iter().map(|it| ("course", mode(it))))
        .chain(progress.today.iter().map(|(day, it)| ("today", format!("{day}|{}", it.id()))))
        .chain(progress.daily.iter().map(|day| ("daily", day.to_string())))
        .chain(progress.mistakes.iter().rev().map(|it| ("mistake", mistake(it))))
        .chain(progress.examined.iter().map(|it| ("examined", it.0.to_string())))
        .chain(progress.reviews.iter().map(|it| ("review", review(it))))
        .collect()
}

/// `None` if the row makes no sense.
pub fn read_learning(progress: &mut Progress, kind: &str, value: &str) -> Option<()> {
    let course = || Course::of(Mode::from_keyword(value)?);
    match kind {
        "done" => _ = progress.done.insert(value.into()),
        "offered" => _ = progress.offered.insert(course()?),
        "course" => progress.course = Some(course()?),
        "today" => {
            let (day, id) = value.split_once('|')?;
            progress.today = Some(day.parse().ok()?).zip(Puzzle::named(id));
        }
        "daily" => progress.daily = Some(value.parse().ok()?),
        "mistake" => progress.mistakes.insert(0, read_mistake(value)?),
        "examined" => _ = progress.examined.insert(Revision(value.parse().ok()?)),
        "review" => {
            let mut words = value.split(' ');
            let revision = Revision(words.next()?.parse().ok()?);
            progress
                .reviews
                .insert(revision, words.map(Theme::from_keyword).collect::<Option<_>>()?);
        }
        _ => return None,
    }
    Some(())
}

fn read_mistake(value: &str) -> Option<Exercise> {
    let [mode, first, moves, goal, turns, played] =
        Vec::from_iter(value.split('|')).try_into().ok()?;
    let (mode, first) = (read_mode(mode)?, Keyword::from_keyword(first)?);
    let moves = Position::new(mode, first).play_list(moves).ok()?;
    let exercise = Exercise::new(mode, first, &moves, Task::from_goal(goal, turns.parse().ok()?)?)?;
    match played {
        // Formats 1 and 2 did not keep the move.
        "" => Some(exercise),
        _ => exercise.instead_of(mode.parse_move(played).ok()?),
    }
}
