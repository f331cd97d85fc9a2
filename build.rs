//! Packs the translations, gives the Windows programs their icon and version, and lets the macOS
//! ones start before 14.2.

use std::error::Error;
use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::{env, fs};

const ICON: &str = "assets/icon/icon.ico";
const LOCALES: &str = "assets/locales";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={ICON}");
    println!("cargo::rerun-if-changed={LOCALES}");
    // A program that uses only `rules` must not be given this game's icon.
    if !cfg!(feature = "_app") {
        return Ok(());
    }
    pack_locales(&PathBuf::from(env::var("OUT_DIR")?))?;
    // `cfg!(windows)` would describe the machine that builds, not the one that plays.
    let system = env::var("CARGO_CFG_TARGET_OS").unwrap_or_default();
    if system == "macos" {
        // cpal refers to CoreAudio's process taps, which came with macOS 14.2, but only to record.
        println!("cargo::rustc-link-arg=-Wl,-weak_framework,CoreAudio");
    }
    if system == "windows" {
        let embedded = winresource::WindowsResource::new()
            .set_icon(ICON)
            .set("ProductName", "Tic-Tac-Toe")
            .set("FileDescription", "Tic-Tac-Toe")
            .set("LegalCopyright", "Copyright (c) 2026 The tictactoe contributors")
            .compile();
        // The game plays without them, so a missing resource compiler does not stop an install.
        if let Err(error) = embedded {
            println!("cargo::warning=the programs will have no icon or version: {error}");
        }
    }
    Ok(())
}

/// Writes the table that `src/i18n/language.rs` includes, so that a new language is only a new file.
fn pack_locales(out: &Path) -> Result<(), Box<dyn Error>> {
    let names = fs::read_dir(LOCALES)?.filter_map(|it| it.ok()?.file_name().into_string().ok());
    let mut tags: Vec<_> =
        names.filter_map(|it| Some(it.strip_suffix(".ftl")?.to_owned())).collect();
    tags.sort_by_key(|tag| (tag != "en", tag.clone()));
    let mut rows = String::new();
    for tag in tags {
        let text = fs::read_to_string(format!("{LOCALES}/{tag}.ftl"))?;
        let message = |id: &str| {
            let line = text.lines().find_map(|it| it.strip_prefix(id)?.strip_prefix(" = "));
            line.ok_or(format!("{LOCALES}/{tag}.ftl has no line `{id} = ...`"))
        };
        let (name, english) = (message("language-name")?, message("language-name-in-english")?);
        let packed = out.join(format!("{tag}.deflate"));
        fs::write(&packed, miniz_oxide::deflate::compress_to_vec(text.as_bytes(), 6))?;
        writeln!(
            rows,
            "Locale {{ tag: {tag:?}, name: {name:?}, name_in_english: {english:?}, \
             messages: include_bytes!({packed:?}) }},"
        )?;
    }
    Ok(fs::write(out.join("locales.rs"), format!("&[{rows}]"))?)
}
