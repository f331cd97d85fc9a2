//! `convert`: the games of a record, in another format.

use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

use super::record;
use crate::cli::flags::OutputFormat;
use crate::formats::{self, psq, sgf};
use crate::i18n::{self, Words, records, say};
use crate::rules::Rule;
use crate::session::NamedGame;

/// Returns whether every game could be read and written. The others are named on standard error.
pub fn convert(
    words: Words,
    file: &Path,
    to: OutputFormat,
    rule: Option<Rule>,
    mut output: impl Write,
) -> io::Result<bool> {
    let text = if file == Path::new("-") {
        formats::load(Ok(io::stdin()))
    } else {
        formats::load(File::open(file))
    };
    let games = text.map_or_else(|error| vec![Err(error)], |text| formats::read(&text, rule));
    let mut all_went_well = true;
    for game in games {
        let game = game.map_err(|error| records::refusal(words, &error));
        match game.and_then(|it| written(words, &it, to)) {
            Ok(text) => output.write_all(text.as_bytes())?,
            Err(cause) => {
                writeln!(io::stderr(), "{}: {cause}", i18n::inert(&file.to_string_lossy())).ok();
                all_went_well = false;
            }
        }
    }
    output.flush().map(|()| all_went_well)
}

fn written(
    words: Words,
    NamedGame { game, names }: &NamedGame,
    to: OutputFormat,
) -> Result<String, String> {
    match to {
        OutputFormat::Line => Ok(game.to_line(names) + "\n"),
        OutputFormat::Json => Ok(format!("{}\n", record::game(game, names))),
        OutputFormat::Sgf => Ok(sgf::write(game, names)),
        OutputFormat::Psq => psq::write(game, names).ok_or_else(|| {
            say!(words, "record-not-for-psq", mode = i18n::mode(words, game.setup().mode))
        }),
    }
}
