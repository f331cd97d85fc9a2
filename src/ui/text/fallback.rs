//! The order in which the system's fonts are tried for a glyph that the embedded ones lack.

use cosmic_text::fontdb::Database;
use cosmic_text::{Fallback, FontSystem, PlatformFallback};
use unicode_script::Script;

use crate::i18n::language::Language;

/// The platform's order, with the language's Han font added for what belongs to no script.
///
/// cosmic-text would look for a mark such as `。` in every font in turn, and keep them all loaded.
struct WithHanFont {
    common: Vec<&'static str>,
}

pub fn font_system(language: Language, database: Database) -> FontSystem {
    let han = PlatformFallback.script_fallback(Script::Han, language.tag());
    let fallback = WithHanFont { common: [PlatformFallback.common_fallback(), han].concat() };
    FontSystem::new_with_locale_and_db_and_fallback(language.tag().into(), database, fallback)
}

impl Fallback for WithHanFont {
    fn common_fallback(&self) -> &[&'static str] {
        &self.common
    }

    fn forbidden_fallback(&self) -> &[&'static str] {
        PlatformFallback.forbidden_fallback()
    }

    fn script_fallback(&self, script: Script, locale: &str) -> &[&'static str] {
        PlatformFallback.script_fallback(script, locale)
    }
}
