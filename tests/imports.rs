//! Imports point one way: down the layers, and never in a circle of files.
//!
//! A file imports the file that defines a name which it mentions, in a `use` item or in a path.
//! Declaring a module is no import, and method calls are not followed.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use proc_macro2::{TokenStream, TokenTree};
use quote::ToTokens;
use syn::{Item, UseTree};

/// Each may import only itself and those after it. A file is in the longest that it starts with.
const LAYERS: &[&str] = &[
    "bin",
    "lib.rs",
    "window",
    "ui",
    "console",
    "cli",
    "i18n",
    "relay",
    "store",
    "learn",
    "formats",
    "settings",
    "session",
    "i18n/language",
    "coach",
    "engine",
    "rules",
];

/// The segments of a path, such as `crate::rules::Move`.
type Segments = Vec<String>;

/// The files that each file imports, all named from `src`.
type Graph = BTreeMap<String, BTreeSet<String>>;

#[derive(Default)]
struct Module {
    file: String,
    /// What each name that a `use` item brings in stands for.
    aliases: BTreeMap<String, Segments>,
    /// Every path that it mentions.
    paths: Vec<Segments>,
}

impl Module {
    fn read_items(&mut self, items: &[Item]) {
        for item in items {
            let tokens = item.to_token_stream();
            match item {
                _ if is_for_tests(&tokens) => {}
                Item::Use(item) => self.read_use(&item.tree, Vec::new()),
                Item::Mod(item) => {
                    let mut inline = Self::default();
                    item.content.iter().for_each(|(_, items)| inline.read_items(items));
                    // In an inline module, the first `super` is this very file.
                    let outside = inline.paths.iter().map(|path| match path[0].as_str() {
                        "super" => path[1..].to_vec(),
                        _ => path.clone(),
                    });
                    self.paths.extend(outside);
                }
                _ => self.read_tokens(tokens),
            }
        }
    }

    fn read_use(&mut self, tree: &UseTree, mut path: Segments) {
        let (name, alias) = match tree {
            UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.read_use(&step.tree, path);
            }
            UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.read_use(tree, path.clone()));
            }
            UseTree::Glob(_) => return self.paths.push(path),
            UseTree::Name(leaf) => (&leaf.ident, None),
            UseTree::Rename(leaf) => (&leaf.ident, Some(leaf.rename.to_string())),
        };
        path.extend((name != "self").then(|| name.to_string()));
        self.aliases.insert(alias.unwrap_or_else(|| path[path.len() - 1].clone()), path.clone());
        self.paths.push(path);
    }

    /// Reads tokens and not syntax, so that the paths inside macro calls count too.
    fn read_tokens(&mut self, tokens: TokenStream) {
        let (mut path, mut colons) = (Vec::new(), 0);
        let tokens = Vec::from_iter(tokens);
        for (index, token) in tokens.iter().enumerate() {
            match token {
                TokenTree::Punct(punct) if punct.as_char() == ':' => {
                    colons += 1;
                    continue;
                }
                TokenTree::Ident(name) if name == "use" => {
                    let end = tokens[index..].iter().position(|token| token.to_string() == ";");
                    let item = tokens[index..=index + end.unwrap_or(0)].iter().cloned().collect();
                    if let Ok(syn::ItemUse { tree, .. }) = syn::parse2(item) {
                        self.read_use(&tree, Vec::new());
                    }
                }
                TokenTree::Ident(name) if colons == 2 => {
                    path.push(name.to_string());
                    self.paths.extend((path.len() > 1).then(|| path.clone()));
                }
                TokenTree::Ident(name) => path = vec![name.to_string()],
                TokenTree::Group(group) => self.read_tokens(group.stream()),
                _ => path.clear(),
            }
            colons = 0;
        }
    }
}

fn is_for_tests(item: &TokenStream) -> bool {
    let tokens = Vec::from_iter(item.clone());
    let mut attributes = tokens.chunks(2).take_while(|pair| pair[0].to_string() == "#");
    attributes.any(|pair| pair[1].to_string().replace(' ', "") == "[cfg(test)]")
}

/// Every file's module, by its path from the crate's root.
struct Crate(BTreeMap<Segments, Module>);

impl Crate {
    fn parse(sources: &[(impl AsRef<str>, impl AsRef<str>)]) -> Self {
        let parse = |(file, source): (&str, &str)| {
            let mut module = Module { file: file.into(), ..Module::default() };
            module.read_items(&syn::parse_file(source).expect(file).items);
            let path = file.trim_end_matches(".rs").split('/');
            (path.filter(|&it| it != "mod" && it != "lib").map(String::from).collect(), module)
        };
        Self(sources.iter().map(|(file, source)| parse((file.as_ref(), source.as_ref()))).collect())
    }

    /// The module that `path` names, or else the one that defines what it names. A path into
    /// another crate stays at `from`.
    fn resolve(&self, from: &[String], path: &[String]) -> Segments {
        let Some((name, rest)) = path.split_first() else { return from.to_vec() };
        let child = [from, &path[..1]].concat();
        match (name.as_str(), self.0.get(from).and_then(|module| module.aliases.get(name))) {
            ("crate", _) => self.resolve(&[], rest),
            ("self", _) => self.resolve(from, rest),
            ("super", _) => self.resolve(&from[..from.len() - 1], rest),
            _ if self.0.contains_key(&child) => self.resolve(&child, rest),
            (_, Some(alias)) if alias[0] != *name => self.resolve(from, &[alias, rest].concat()),
            _ => from.to_vec(),
        }
    }

    fn graph(&self) -> Graph {
        let imports = |(name, module): (&Segments, &Module)| {
            let targets = module.paths.iter().map(|path| self.resolve(name, path));
            let others = targets.filter(|it| it != name).filter_map(|it| self.0.get(&it));
            (module.file.clone(), others.map(|other| other.file.clone()).collect())
        };
        self.0.iter().map(imports).collect()
    }
}

/// The shortest circle through each file that is on one, written from its first file by name.
fn circles(graph: &Graph) -> BTreeSet<String> {
    let through = |start: &String| {
        let (mut trails, mut seen) = (vec![vec![start]], BTreeSet::new());
        for index in 0.. {
            let mut trail = trails.get(index)?.clone();
            let imports = &graph[trail[trail.len() - 1]];
            if imports.contains(start) {
                let first = (0..trail.len()).min_by_key(|&at| trail[at])?;
                trail.rotate_left(first);
                trail.push(trail[0]);
                return Some(Vec::from_iter(trail.into_iter().cloned()).join(" -> "));
            }
            let unseen = imports.iter().filter(|&next| seen.insert(next));
            trails.extend(unseen.map(|next| [&trail[..], &[next]].concat()));
        }
        None
    };
    graph.keys().filter_map(through).collect()
}

fn upward_imports(graph: &Graph) -> Vec<String> {
    let depth = |file: &str| {
        let layers = (0..LAYERS.len()).filter(|&depth| file.starts_with(LAYERS[depth]));
        let depth = layers.max_by_key(|&depth| LAYERS[depth].len());
        depth.unwrap_or_else(|| panic!("{file} is in none of the LAYERS"))
    };
    let pairs = graph.iter().flat_map(|(file, imports)| imports.iter().map(move |it| (file, it)));
    let upward = pairs.filter(|(file, import)| depth(import) < depth(file));
    upward.map(|(file, import)| format!("{file} -> {import}")).collect()
}

/// The name and the text of each file under `folder`, leaving out the tests.
fn sources(folder: &Path, prefix: &str) -> Vec<(String, String)> {
    let read = |entry: fs::DirEntry| match entry.file_name().to_str().unwrap() {
        "tests" | "tests.rs" => Vec::new(),
        name if entry.path().is_dir() => sources(&entry.path(), &format!("{prefix}{name}/")),
        name if name.ends_with(".rs") => {
            vec![(format!("{prefix}{name}"), fs::read_to_string(entry.path()).unwrap())]
        }
        _ => Vec::new(),
    };
    fs::read_dir(folder).unwrap().map(Result::unwrap).flat_map(read).collect()
}

fn real_graph() -> Graph {
    let graph =
        Crate::parse(&sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "")).graph();
    assert!(graph["engine/value.rs"].contains("rules/moves.rs"), "a known import was not found");
    graph
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let circles = circles(&real_graph());
    assert!(circles.is_empty(), "{circles:#?}");
}

#[test]
fn imports_point_down_the_layers() {
    let upward = upward_imports(&real_graph());
    assert!(upward.is_empty(), "{upward:#?}");
}

/// A crate in which `ui/app.rs` imports `rules/board.rs`, which holds this source.
fn planted(source: &str) -> Graph {
    let sources = [
        ("lib.rs", "mod rules; mod ui;"),
        ("ui/mod.rs", "pub mod app; pub use app::{App, run as start};"),
        ("ui/app.rs", "use crate::rules::Board; pub struct App; pub fn run() {}"),
        ("rules/mod.rs", "mod board; pub use board::Board;"),
        ("rules/board.rs", source),
    ];
    Crate::parse(&sources).graph()
}

#[test]
fn a_planted_circle_is_named_however_it_is_spelt() {
    for source in [
        "use crate::ui::app::App;",
        "use crate::ui::{App as Window};",
        "use super::super::ui::app::*;",
        "fn f() { crate::ui::app::run() }",
        "fn f() { use crate::{ui::App}; }",
        "use crate::ui::{self}; fn f() { dbg!(ui::start()); }",
        "mod inline { use super::super::super::ui::App; }",
    ] {
        let graph = planted(source);
        assert!(
            circles(&graph).contains("rules/board.rs -> ui/app.rs -> rules/board.rs"),
            "{source}"
        );
        assert!(upward_imports(&graph).contains(&"rules/board.rs -> ui/app.rs".into()), "{source}");
    }
}

#[test]
fn tests_comments_and_other_crates_are_no_imports() {
    for source in [
        "#[cfg(test)] mod tests { use crate::ui::App; }",
        "/// See [`crate::ui::App`].\npub struct Board;",
        "use other::ui::App; mod inline { use super::App; }",
    ] {
        assert_eq!(planted(source)["rules/board.rs"], BTreeSet::new(), "{source}");
    }
}
