//! Looking messages up. They are in `assets/locales`, written in Fluent.

use std::cell::RefCell;
use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};

use crate::i18n::language::Language;

type Bundle = FluentBundle<FluentResource>;

/// The messages of one language. Whatever speaks is handed these, so no language is global.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Words(pub Language);

/// A message, filled in: `say!(words, "undo")` or `say!(words, "line-length", line = 5)`.
///
/// The id is a literal, so that a test can hold the code and the messages to each other. An
/// argument is a number, a name, or a keyword for the message to select on: never part of a sentence.
macro_rules! say {
    ($words:expr, $id:literal $(, $name:ident = $value:expr)* $(,)?) => {
        $words.say($id, &[$((stringify!($name), $value.into())),*])
    };
}
pub(crate) use say;

impl Words {
    pub fn english() -> Self {
        Self(Language::ENGLISH)
    }

    /// Called through [`say!`], which has hundreds of uses: too many to repeat this code at each.
    #[inline(never)]
    pub fn say(self, id: &str, arguments: &[(&str, FluentValue)]) -> String {
        self.format(id, arguments.iter().cloned().collect())
    }

    /// What a translation lacks is said in English.
    pub fn format(self, id: &str, arguments: FluentArgs) -> String {
        let say_in = |bundle: &Bundle| {
            let (pattern, mut errors) = (bundle.get_message(id)?.value()?, Vec::new());
            let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
            debug_assert_eq!(errors, [], "in {id} of {self:?}");
            Some(text.into_owned())
        };
        let translated = (self != Self::english()).then(|| {
            TRANSLATION.with_borrow_mut(|kept| {
                kept.take_if(|(language, _)| *language != self.0);
                say_in(&kept.get_or_insert_with(|| (self.0, parse(self.0))).1)
            })
        });
        translated.flatten().or_else(|| say_in(&ENGLISH)).unwrap_or_else(|| id.into())
    }
}

static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| parse(Language::ENGLISH));

thread_local! {
    /// Only the language last used is kept, since each takes about a megabyte.
    static TRANSLATION: RefCell<Option<(Language, Bundle)>> = const { RefCell::new(None) };
}

fn parse(language: Language) -> Bundle {
    let mut bundle = Bundle::new_concurrent(vec![language.tag().parse().unwrap_or_default()]);
    // The marks that isolate an argument's direction would show in a terminal.
    bundle.set_use_isolating(false);
    let messages = FluentResource::try_new(language.messages());
    bundle.add_resource_overriding(messages.unwrap_or_else(|(sound_part, _)| sound_part));
    bundle
}
