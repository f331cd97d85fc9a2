//! What suits whoever is reading standard output.

use std::io::{self, IsTerminal};
use std::process::Command;

use textwrap::core::Word;
use textwrap::{Options, WordSeparator, WordSplitter};

use crate::i18n::Words;
use crate::i18n::language::Language;

/// Just inside the usual terminal.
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

/// Windows' console is written to in UTF-16, whatever its code page.
pub fn shows_unicode() -> bool {
    let set = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find_map(set);
    cfg!(windows) || locale.is_some_and(|it| is_utf8(&it) || is_utf8(&encoding()))
}

/// Some locales, such as `hi_IN`, are UTF-8 without saying so.
fn encoding() -> String {
    let said = Command::new("locale").arg("charmap").output();
    said.map(|it| String::from_utf8_lossy(&it.stdout).into()).unwrap_or_default()
}

fn is_utf8(locale: &str) -> bool {
    locale.to_ascii_lowercase().replace('-', "").contains("utf8")
}

/// Text as lines of this many columns at most. Those after the first are indented this far.
pub fn wrap(text: &str, columns: usize, indent: usize) -> Vec<String> {
    // Unicode's rules would also cut a Korean word, and what is to be typed.
    let is_chinese_or_japanese = text.contains(|it| ('\u{3040}'..='\u{9fff}').contains(&it));
    let breaks = match is_chinese_or_japanese {
        true => WordSeparator::Custom(unbreakables),
        false => WordSeparator::AsciiSpace,
    };
    let indent = " ".repeat(indent);
    let options = Options::new(columns).subsequent_indent(&indent).word_separator(breaks);
    let lines = textwrap::wrap(text, options.word_splitter(WordSplitter::NoHyphenation));
    lines.into_iter().map(String::from).collect()
}

/// textwrap can find these itself, but with tables that the window has a copy of already.
fn unbreakables(line: &str) -> Box<dyn Iterator<Item = Word<'_>> + '_> {
    let ends = unicode_linebreak::linebreaks(line).map(|(end, _)| end);
    Box::new(ends.scan(0, |start, end| Some(Word::from(&line[std::mem::replace(start, end)..end]))))
}
