//! Looking messages up. They are in `assets/locales`, written in Fluent.

use std::sync::OnceLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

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
        $words.format($id, fluent_bundle::FluentArgs::from_iter::<[(&str, fluent_bundle::FluentValue); _]>(
            [$((stringify!($name), $value.into())),*],
        ))
    };
}
pub(crate) use say;

impl Words {
    pub fn english() -> Self {
        Self(Language::ENGLISH)
    }

    /// Called through [`say!`]. What a translation lacks is said in English.
    pub fn format(self, id: &str, arguments: FluentArgs) -> String {
        let found = [self, Self::english()]
            .into_iter()
            .map(Self::bundle)
            .find_map(|bundle| Some((bundle, bundle.get_message(id)?.value()?)));
        let Some((bundle, pattern)) = found else { return id.into() };
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert_eq!(errors, [], "in {id} of {self:?}");
        text.into_owned()
    }

    fn bundle(self) -> &'static Bundle {
        static BUNDLES: [OnceLock<Bundle>; Language::COUNT] = [const { OnceLock::new() }; _];
        BUNDLES[self.0.index()].get_or_init(|| {
            let mut bundle = Bundle::new_concurrent(vec![self.0.tag().parse().unwrap_or_default()]);
            // The marks that isolate an argument's direction would show in a terminal.
            bundle.set_use_isolating(false);
            let messages = FluentResource::try_new(self.0.messages());
            bundle.add_resource_overriding(messages.unwrap_or_else(|(sound_part, _)| sound_part));
            bundle
        })
    }
}
