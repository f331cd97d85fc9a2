//! Looking messages up. They are in `assets/locales`, written in Fluent.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource};

pub(super) const ENGLISH: &str = include_str!("../../assets/locales/en.ftl");

/// The messages of one language. Whatever speaks is handed these, so no language is global.
#[derive(Clone, Copy)]
pub struct Words(&'static FluentBundle<FluentResource>);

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
        static BUNDLE: LazyLock<FluentBundle<FluentResource>> = LazyLock::new(|| {
            let mut bundle = FluentBundle::new_concurrent(vec!["en".parse().unwrap_or_default()]);
            // The marks that isolate an argument's direction would show in a terminal.
            bundle.set_use_isolating(false);
            let messages = FluentResource::try_new(ENGLISH.into());
            bundle.add_resource_overriding(messages.unwrap_or_else(|(sound_part, _)| sound_part));
            bundle
        });
        Self(&BUNDLE)
    }

    /// Called through [`say!`].
    pub fn format(self, id: &str, arguments: FluentArgs) -> String {
        let Some(pattern) = self.0.get_message(id).and_then(|message| message.value()) else {
            return id.into();
        };
        let mut errors = Vec::new();
        let text = self.0.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert_eq!(errors, [], "in {id}");
        text.into_owned()
    }
}
