//! Hears the window manager's messages to the window, of which the close button is one.
//!
//! They go only to the connection that made the window, which is miniquad's. But the RECORD
//! extension sends a copy, and is asked for nothing else.

use std::error::Error;

use x11rb::connection::Connection;
use x11rb::protocol::record::{self, Range, Range8};
use x11rb::protocol::xproto::{CLIENT_MESSAGE_EVENT, Window};

/// Calls `hear` once when it starts to listen, and then after every message.
pub fn listen(
    window: Window,
    mut hear: impl FnMut() -> Result<(), Box<dyn Error>>,
) -> Result<(), Box<dyn Error>> {
    // A connection that is recording can do nothing else.
    let (server, _) = x11rb::connect(None)?;
    let context = server.generate_id()?;
    let messages = Range {
        delivered_events: Range8 { first: CLIENT_MESSAGE_EVENT, last: CLIENT_MESSAGE_EVENT },
        ..Range::default()
    };
    record::create_context(&server, context, 0, &[window], &[messages])?.check()?;
    for copy in record::enable_context(&server, context)? {
        copy?;
        hear()?;
    }
    Ok(())
}
