//! The language, encoding and width of standard output.

use std::io::{self, IsTerminal};

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::i18n::Words;
use crate::i18n::language::Language;

/// One less than the usual terminal's width, so that a full line does not wrap.
pub const COLUMNS: usize = 79;

/// The language to print when none is asked for. A script gets English, and so does a terminal
/// that could not show another.
pub fn words() -> Words {
    if io::stdout().is_terminal() && shows_unicode() {
        Words(Language::of_system())
    } else {
        Words::english()
    }
}

/// Whether the terminal takes UTF-8. Some locales, such as `hi_IN`, do not name their encoding, and
/// then the terminal's own setting decides.
#[cfg(unix)]
pub fn shows_unicode() -> bool {
    use rustix::termios::{InputModes, tcgetattr};

    let locale = crate::i18n::language::posix_locale("LC_CTYPE").to_ascii_lowercase();
    let is_utf8_terminal =
        || tcgetattr(io::stdout()).is_ok_and(|it| it.input_modes.contains(InputModes::IUTF8));
    locale.replace('-', "").contains("utf8") || !locale.contains('.') && is_utf8_terminal()
}

/// Windows' console is written to in UTF-16, whatever its code page.
#[cfg(windows)]
pub fn shows_unicode() -> bool {
    true
}

/// Text as lines of this many columns at most. Those after the first are indented this far.
pub fn wrap(text: &str, columns: usize, indent: usize) -> Vec<String> {
    // Unicode's line breaking would also split Korean words, flags and commands.
    let is_chinese_or_japanese = text.contains(|it| ('\u{3040}'..='\u{9fff}').contains(&it));
    let breaks = match is_chinese_or_japanese {
        true => WordSeparator::Custom(unicode_words),
        false => WordSeparator::AsciiSpace,
    };
    let indent = " ".repeat(indent);
    let options = Options::new(columns).subsequent_indent(&indent).word_separator(breaks);
    let lines = textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation));
    lines.into_iter().map(String::from).collect()
}

/// Splits at Unicode's line breaks. textwrap's own feature would add a second copy of the tables.
fn unicode_words(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}
