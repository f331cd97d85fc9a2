//! The relay, with no real server.
