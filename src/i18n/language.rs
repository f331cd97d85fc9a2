//! The languages that the game speaks: one for each file in `assets/locales`.

use std::fmt;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Language(usize);

struct Locale {
    tag: &'static str,
    name: &'static str,
    name_in_english: &'static str,
    /// Deflated Fluent.
    messages: &'static [u8],
}

/// `build.rs` lists them, with English first. As a constant it would be in the program three times.
static LOCALES: &[Locale] = include!(concat!(env!("OUT_DIR"), "/locales.rs"));

impl Language {
    pub const ENGLISH: Self = Self(0);
    pub const COUNT: usize = LOCALES.len();

    pub fn all() -> impl Iterator<Item = Self> {
        (0..Self::COUNT).map(Self)
    }

    /// The nearest to a tag such as `es`, `pt-PT` or `zh_CN.UTF-8`, if one is the same language.
    pub fn from_tag(tag: &str) -> Option<Self> {
        let wanted = tag.trim().split(['-', '_', '.', '@']);
        let shared = |language: &Self| {
            let subtags = language.tag().split('-').zip(wanted.clone());
            subtags.take_while(|(own, wanted)| own.eq_ignore_ascii_case(wanted)).count()
        };
        // Of equals the first wins, which is the one with the shortest tag.
        Self::all().filter(|it| shared(it) > 0).min_by_key(|it| std::cmp::Reverse(shared(it)))
    }

    /// A tag or, for no choice, the word `system`.
    pub fn choice(text: &str) -> Option<Option<Self>> {
        let follows_system = text.trim().eq_ignore_ascii_case("system");
        if follows_system { Some(None) } else { Self::from_tag(text).map(Some) }
    }

    /// The first of the system's preferred languages that the game has.
    pub fn of_system() -> Self {
        Self::first_of(sys_locale::get_locales())
    }

    fn first_of(tags: impl IntoIterator<Item = String>) -> Self {
        // The C locale asks for no translation.
        let mut tags = tags.into_iter().take_while(|tag| tag != "C" && tag != "POSIX");
        tags.find_map(|tag| Self::from_tag(&tag)).unwrap_or(Self::ENGLISH)
    }

    /// Its place among [`all`](Self::all).
    pub fn index(self) -> usize {
        self.0
    }

    pub fn tag(self) -> &'static str {
        LOCALES[self.0].tag
    }

    /// In its own script.
    pub fn name(self) -> &'static str {
        LOCALES[self.0].name
    }

    pub fn name_in_english(self) -> &'static str {
        LOCALES[self.0].name_in_english
    }

    pub fn is_right_to_left(self) -> bool {
        runs_right_to_left(self.name())
    }

    /// The text of its file.
    pub fn messages(self) -> String {
        let bytes = miniz_oxide::inflate::decompress_to_vec(LOCALES[self.0].messages);
        String::from_utf8(bytes.unwrap_or_default()).unwrap_or_default()
    }
}

impl fmt::Debug for Language {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(self.tag())
    }
}

/// Whether any of its letters do.
pub fn runs_right_to_left(text: &str) -> bool {
    use unicode_bidi::BidiClass::{AL, R};
    !text.is_ascii() && text.chars().any(|it| matches!(unicode_bidi::bidi_class(it), AL | R))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_tag_finds_the_nearest_language() {
        let found = [
            ("es", "es"),
            ("ES-mx", "es"),
            ("pt", "pt-BR"),
            ("pt_PT.UTF-8", "pt-BR"),
            ("zh-CN", "zh-Hans"),
            ("zh-Hans-SG", "zh-Hans"),
            ("de_DE@euro", "de"),
            ("en-GB", "en"),
        ];
        for (asked, given) in found {
            assert_eq!(Language::from_tag(asked).map(Language::tag), Some(given), "{asked}");
        }
        for asked in ["", "-", "e", "est", "tlh", "BR", "Hans"] {
            assert_eq!(Language::from_tag(asked), None, "{asked}");
        }
    }

    #[test]
    fn the_system_gets_its_first_language_that_the_game_has() {
        let first = |tags: &str| Language::first_of(tags.split(' ').map(String::from)).tag();
        let firsts = ["ca-ES es-ES en", "en-US fr", "fi", "C de-DE"].map(first);
        assert_eq!(firsts, ["es", "en", "en", "en"]);
    }

    #[test]
    fn only_arabic_runs_right_to_left() {
        let tags: Vec<_> =
            Language::all().filter(|it| it.is_right_to_left()).map(Language::tag).collect();
        assert_eq!(tags, ["ar"]);
    }
}
