//! The protocol of online play, as a state machine with no I/O. docs/protocol.md describes it.

mod code;
mod identity;
mod invitation;
mod link;
mod message;
mod round;
mod series;
mod server;
mod spelling;
#[cfg(test)]
pub mod tests;

pub use code::Code;
pub use identity::{Identity, PublicKey, random_bytes};
pub use invitation::{Address, Invitation, InvitationError};
pub use link::Link;
pub use message::{Edition, Message, Received};
pub use round::{Action, Problem, Round};
pub use series::Series;
pub use server::Server;
