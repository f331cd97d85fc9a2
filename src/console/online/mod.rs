//! A game at the prompt with a friend who is elsewhere.

mod commands;
mod connection;
mod display;
mod inbox;
mod plan;
mod view;
mod visit;

use std::io::{self, Write};
use std::process::ExitCode;

use super::command::yes_or_no;
use super::play::Console;
use super::screen::wrap;
use crate::i18n::{self, say};
use crate::session::online::Server;
use inbox::{Inbox, Input};
pub use plan::Plan;
use visit::Visit;

pub fn play(mut console: Console<impl Write>, plan: Plan) -> io::Result<ExitCode> {
    let mut inbox = Inbox::new();
    if let Some(server) = &plan.other_server
        && !may_contact(server, &mut console, &mut inbox)?
    {
        console.screen.say(&say!(console.words, "console-online-not-contacted"))?;
        return Ok(ExitCode::FAILURE);
    }
    inbox.catch_interrupts();
    Visit::new(console, inbox, plan).play()
}

fn may_contact(
    server: &Server,
    Console { words, screen, .. }: &mut Console<impl Write>,
    inbox: &mut Inbox,
) -> io::Result<bool> {
    screen.say(&wrap(&i18n::online::other_server(*words, server), 0).join("\n"))?;
    screen.ask(&say!(*words, "console-online-ask-server"))?;
    inbox.want_line();
    let Some(Input::Line(answer)) = inbox.next(None) else { return Ok(false) };
    Ok(answer?.and_then(|line| yes_or_no(&line.ok()?, *words)) == Some(true))
}
