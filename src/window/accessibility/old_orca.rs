//! Orca 43, which Debian 12 has, ignores announcements and cannot hear this window's keys.
//!
//! It does speak the description of what has the focus. So while such a reader listens, that
//! carries the news, and what a key has just chosen or typed.

use std::error::Error;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, mpsc};
use std::time::Duration;

use accesskit::{NodeId, Role, Toggled, TreeUpdate};
use futures_lite::{StreamExt, future};
use zbus::{Connection, Proxy, connection};

use crate::ui::Narration;

const REGISTRY: &str = "org.a11y.atspi.Registry";
/// A description that comes just after the first tree is spoken twice, so that waits a little.
const PATIENCE: Duration = Duration::from_millis(100);

pub struct OldOrca {
    is_listening: Arc<AtomicBool>,
    focus: Option<NodeId>,
    echo: Option<String>,
    /// What stands in for the description, until the focus moves.
    said: Option<String>,
}

impl OldOrca {
    pub fn watch(wake: impl Fn() + Send + 'static) -> Self {
        let is_listening = Arc::<AtomicBool>::default();
        let (answer, (answered, first_answer)) = (Arc::clone(&is_listening), mpsc::channel());
        let hear = move |is_old| {
            if answer.swap(is_old, Ordering::SeqCst) != is_old {
                wake();
            }
            answered.send(()).ok();
        };
        std::thread::spawn(move || future::block_on(follow_registry(hear)).ok());
        first_answer.recv_timeout(PATIENCE).ok();
        Self { is_listening, focus: None, echo: None, said: None }
    }

    pub fn amend(&mut self, Narration { tree, news }: &mut Narration) {
        let echo = echo(tree);
        let has_changed = std::mem::replace(&mut self.echo, echo.clone()) != echo;
        let Some((_, node)) = tree.nodes.iter_mut().find(|it| it.0 == tree.focus) else { return };
        let has_moved = self.focus.replace(tree.focus) != Some(tree.focus);
        let lead = match has_moved {
            true => node.description().filter(|_| news.is_some()).map(String::from),
            false => echo.filter(|_| has_changed),
        };
        let parts: Vec<_> = lead.into_iter().chain(news.clone()).collect();
        if has_moved || !parts.is_empty() {
            self.said = Some(parts.join("\n")).filter(|it| !it.is_empty());
        }
        if let Some(said) = self.said.clone().filter(|_| self.is_listening.load(Ordering::SeqCst)) {
            node.set_description(said);
        }
    }
}

/// The text of the field that has the focus, or the name of the option, if that is chosen.
fn echo(tree: &TreeUpdate) -> Option<String> {
    let node = |id| tree.nodes.iter().find(|it| it.0 == id).map(|it| &it.1);
    let focus = node(tree.focus)?;
    match (focus.role(), focus.toggled()) {
        (Role::TextInput, _) => node(*focus.children().first()?)?.value().map(String::from),
        (Role::RadioButton, Some(Toggled::True)) => focus.label().map(String::from),
        _ => None,
    }
}

/// The registry knows which events are being listened for, and signals each change.
async fn follow_registry(hear: impl Fn(bool)) -> Result<(), Box<dyn Error>> {
    let address = match std::env::var("AT_SPI_BUS_ADDRESS") {
        Ok(address) if !address.is_empty() => address,
        _ => {
            let session = Connection::session().await?;
            let launcher = Proxy::new(&session, "org.a11y.Bus", "/org/a11y/bus", "org.a11y.Bus");
            launcher.await?.call("GetAddress", &()).await?
        }
    };
    let bus = connection::Builder::address(address.as_str())?.build().await?;
    let registry = Proxy::new(&bus, REGISTRY, "/org/a11y/atspi/registry", REGISTRY).await?;
    // A call that is made while signals go unread can wait behind them, so none is left unread.
    let mut changes = registry.receive_all_signals().await?;
    loop {
        let listing = registry.call::<_, _, Vec<(String, String)>>("GetRegisteredEvents", &());
        let changed = async { changes.next().await.map(|_| None).ok_or(zbus::Error::InvalidReply) };
        let Some(listeners) = future::or(changed, async { listing.await.map(Some) }).await? else {
            continue;
        };
        let is_heard = |event| listeners.iter().any(|(_, it)| it.starts_with(event));
        hear(
            is_heard("Object:PropertyChange:AccessibleDescription")
                && !is_heard("Object:Announcement"),
        );
        if changes.next().await.is_none() {
            return Ok(());
        }
    }
}
