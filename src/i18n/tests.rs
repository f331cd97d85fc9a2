//! Holds the code and the messages to each other.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_syntax::ast::Entry;

use super::*;
use crate::i18n::language::Language;
use crate::rules::Cell;
use crate::rules::keyword::Keyword;

type Names = BTreeSet<String>;

fn sources(folder: &Path) -> Vec<String> {
    let read = |path: std::path::PathBuf| match path.file_name().unwrap().to_str().unwrap() {
        "tests" | "tests.rs" | "messages.rs" => Vec::new(),
        _ if path.is_dir() => sources(&path),
        _ => vec![String::from_utf8_lossy(&fs::read(path).unwrap()).into_owned()],
    };
    fs::read_dir(folder).unwrap().flat_map(|entry| read(entry.unwrap().path())).collect()
}

/// The id and the argument names of each use of `say!`.
fn uses(source: &str) -> Vec<(String, Names)> {
    let read = |call: &str| {
        let mut depth = 1;
        let outermost = call.chars().map_while(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            (depth > 0).then_some(if depth == 1 { c } else { ' ' })
        });
        let call: String = outermost.collect();
        let names = call.split(',').filter_map(|it| Some(it.split_once(" =")?.0.trim().into()));
        // A coach's `MoveVoice` tells every message who is who.
        let implied = call.trim_start().starts_with("voice,").then_some(coach::IMPLIED);
        let names = names.chain(implied.into_iter().flatten().map(String::from));
        (call.split('"').nth(1).unwrap().to_owned(), names.collect())
    };
    source.split("say!(").skip(1).map(read).collect()
}

#[derive(Default)]
struct Message {
    variables: Names,
    /// Other messages that it includes.
    references: Names,
    /// The keywords that it has variants for.
    keys: Names,
    /// Its own words, without what is filled in.
    texts: Names,
}

fn messages(language: Language) -> BTreeMap<String, Message> {
    let text = language.messages();
    let resource = fluent_syntax::parser::parse(text.as_str())
        .unwrap_or_else(|(_, errors)| panic!("{language:?} is not sound Fluent: {errors:?}"));
    let mut messages = BTreeMap::new();
    for entry in resource.body {
        let Entry::Message(message) = entry else { continue };
        let (id, tree) = (message.id.name, format!("{:?}", message.value));
        let named = |node| {
            tree.split(node).skip(1).map(|it| it.split('"').nth(1).unwrap().into()).collect()
        };
        let message = Message {
            variables: named("VariableReference"),
            references: named("MessageReference"),
            keys: named("key: Identifier"),
            texts: named("TextElement"),
        };
        assert!(messages.insert(id.to_owned(), message).is_none(), "{id} is twice in {language:?}");
    }
    messages
}

/// The ids of a message and of all that it includes.
fn included(messages: &BTreeMap<String, Message>, id: &str) -> Names {
    let references = messages.get(id).into_iter().flat_map(|it| &it.references);
    references.flat_map(|it| included(messages, it)).chain([id.into()]).collect()
}

/// What the code says, and what is read without it: by `build.rs`, and into the packages.
fn wanted() -> Vec<(String, Names)> {
    let sources = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
    let english = messages(Language::ENGLISH).into_keys();
    let unsaid =
        english.filter(|id| id.starts_with("language-name") || id.starts_with("launcher-"));
    sources
        .iter()
        .flat_map(|source| uses(source))
        .chain(coach::tests::derived_messages())
        .chain(unsaid.map(|id| (id, Names::new())))
        .collect()
}

#[test]
fn in_no_language_is_a_message_missing_unused_or_short_of_an_argument() {
    let (wanted, mut faults) = (wanted(), Names::new());
    for language in Language::all() {
        let messages = messages(language);
        let mut unused: Names = messages.keys().cloned().collect();
        for (said, given) in &wanted {
            for id in included(&messages, said) {
                unused.remove(&id);
                let fault = match messages.get(&id) {
                    None => "is missing".into(),
                    Some(it) if given.is_superset(&it.variables) => continue,
                    Some(it) => format!("needs {:?}, and {said} is given {given:?}", it.variables),
                };
                faults.insert(format!("{language:?}: {id} {fault}"));
            }
        }
        faults.extend(unused.iter().map(|id| format!("{language:?}: {id} is unused")));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// A selector that lacks a keyword falls back silently, on another's text.
#[test]
fn no_translation_lacks_a_variant_or_has_a_sentence_left_in_english() {
    // Grammar decides whether these are told apart.
    let optional = ["one", "other", "mover", "nobody"].map(String::from);
    let (english, wanted, mut faults) = (messages(Language::ENGLISH), wanted(), Names::new());
    for language in Language::all().filter(|&it| it != Language::ENGLISH) {
        let own = messages(language);
        for (id, _) in &wanted {
            let all = |messages: &BTreeMap<String, Message>, part: fn(&Message) -> &Names| {
                let included = included(messages, id);
                Names::from_iter(
                    included.iter().filter_map(|it| messages.get(it)).flat_map(part).cloned(),
                )
            };
            let lost = &all(&english, |it| &it.keys) - &all(&own, |it| &it.keys);
            let lost = lost.iter().filter(|key| own.contains_key(id) && !optional.contains(key));
            faults.extend(lost.map(|key| format!("{language:?}: {id} has no [{key}]")));
            let same = &all(&english, |it| &it.texts) & &all(&own, |it| &it.texts);
            // A command is typed in English.
            let same = if id == "console-commands" { Names::new() } else { same };
            let same = same
                .iter()
                .filter(|text| text.split_whitespace().filter(|it| it.len() > 2).count() > 3);
            faults.extend(same.map(|text| format!("{language:?}: {id} still says {text:?}")));
        }
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

#[test]
fn a_use_is_read_however_it_is_laid_out() {
    let source = "say!(\n  self.words(),\n  \"one\",\n  a = f(b, c == 1),\n  d = 2,\n); x = 3";
    assert_eq!(uses(source), [("one".into(), Names::from(["a".into(), "d".into()]))]);
}

#[test]
fn every_small_board_has_a_name_of_its_own() {
    for words in Language::all().map(Words) {
        let name = |board: Cell| say!(words, "board-picked", board = board.keyword());
        assert_eq!(Cell::all().map(name).collect::<Names>().len(), 9, "{words:?}");
    }
}
