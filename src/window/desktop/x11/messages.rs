//! Hears the window manager's messages to the window, of which the close button is one.
//!
//! They go only to the connection that made the window, which is miniquad's. But the RECORD
//! extension sends a copy, and is asked for nothing else.

use std::io::IoSlice;

use x11rb::connection::RequestConnection;
use x11rb::protocol::xproto::{CLIENT_MESSAGE_EVENT, Window};
use x11rb::x11_utils::Serialize;
use x11rb::{connect, connection::Connection};

use super::Attempt;

const CREATE_CONTEXT: u8 = 1;
const ENABLE_CONTEXT: u8 = 5;
/// Where a range of things to record has its first and last delivered event.
const DELIVERED_EVENTS: usize = 16;

/// Calls `hear` once when it starts to listen, and then after every message.
pub fn listen(window: Window, mut hear: impl FnMut() -> Attempt) -> Attempt {
    // A connection that is recording can do nothing else.
    let (server, _) = connect(None)?;
    let record = server.extension_information("RECORD")?.ok_or("the server cannot record")?;
    let request = |kind: u8, body: &[u8]| {
        let words = (1 + body.len() / 4) as u16;
        [&(record.major_opcode, kind, words).serialize(), body].concat()
    };

    let context = server.generate_id()?;
    let (headers, clients, ranges) = (0_u32, 1_u32, 1_u32);
    let mut body = (context, headers, clients, ranges, window).serialize();
    let mut range = [0; 24];
    range[DELIVERED_EVENTS..][..2].fill(CLIENT_MESSAGE_EVENT);
    body.extend(range);
    let create = request(CREATE_CONTEXT, &body);
    server.send_request_without_reply(&[IoSlice::new(&create)], Vec::new())?.check()?;

    let enable = request(ENABLE_CONTEXT, &context.serialize());
    let replies = server.send_request_with_reply::<u8>(&[IoSlice::new(&enable)], Vec::new())?;
    loop {
        server.wait_for_reply_or_error(replies.sequence_number())?;
        hear()?;
    }
}
