//! The real window, on a private X display. `.ci/run` installs what these need and runs them:
//!
//!     cargo test --test window -- --ignored --test-threads 1

#![cfg(target_os = "linux")]

mod appearance;
mod clipboard;
mod closing;
mod console;
mod desktop;
mod failing;
mod input;
mod keys;
mod languages;
mod ntfy;
mod online;
mod proxy;
mod reader;
mod resting;
mod saving;
mod sound;
