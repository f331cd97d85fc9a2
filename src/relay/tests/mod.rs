//! The relay, with no real server.

mod client;
mod mock;
mod retries;
mod sealing;
mod simulation;
mod worker;
mod world;
