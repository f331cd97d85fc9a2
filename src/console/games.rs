//! `games`: each kept game as a line of JSON.

use std::io::{self, BufWriter, Write};
use std::path::Path;

use crate::cli::script;
use crate::i18n::{self, Words};
use crate::rules::keyword::Keyword;
use crate::store;

/// Returns whether all of them could be read. What could not is named on standard error.
pub fn list(words: Words, folder: Option<&Path>, output: impl Write) -> io::Result<bool> {
    let mut output = BufWriter::new(output);
    let troubles = store::each_game(folder, |game| {
        let mut fields = store::game_json(&game);
        // As `analyze` and `--first` take it, so that the moves can be played again.
        fields["first"] = game.starter().keyword().into();
        fields["status"] = script::status(game.position().outcome()).into();
        writeln!(output, "{fields}")
    })?;
    output.flush()?;
    for trouble in &troubles {
        writeln!(io::stderr(), "{}", i18n::saving::notice(words, trouble)).ok();
    }
    Ok(troubles.is_empty())
}
