//! The address of an ntfy server.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use ureq::http::Uri;

/// An HTTP or HTTPS address with no final slash. It is plain ASCII, so it is safe to show, and to
/// put in a command for any shell.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Server(Arc<str>);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotAServer;

impl Server {
    pub const LONGEST: usize = 200;

    pub fn url(&self) -> &str {
        &self.0
    }

    /// As a player knows it. Only HTTPS goes without saying.
    pub fn name(&self) -> &str {
        self.0.strip_prefix("https://").unwrap_or(&self.0)
    }
}

impl Default for Server {
    fn default() -> Self {
        Self("https://ntfy.sh".into())
    }
}

/// With no scheme it is HTTPS. A user name is refused, since it could pass for the host's.
impl FromStr for Server {
    type Err = NotAServer;

    fn from_str(text: &str) -> Result<Self, NotAServer> {
        let text = text.trim();
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._~:/[]".contains(c);
        if text.len() > Self::LONGEST || !text.chars().all(is_plain) {
            return Err(NotAServer);
        }
        let (scheme, rest) = text.split_once("://").unwrap_or(("https", text));
        let uri: Uri = format!("{}://{rest}", scheme.to_lowercase()).parse().or(Err(NotAServer))?;
        let (Some(scheme @ ("http" | "https")), Some(authority)) =
            (uri.scheme_str(), uri.authority())
        else {
            return Err(NotAServer);
        };
        let has_bad_port = authority.port_u16().is_none() && authority.as_str() != authority.host();
        let (authority, path) =
            (authority.as_str().to_lowercase(), uri.path().trim_end_matches('/'));
        let url = format!("{scheme}://{authority}{path}");
        // In an invitation, a final full stop would be taken for the sentence's.
        let is_fit = url.len() <= Self::LONGEST && !url.ends_with('.');
        if has_bad_port || uri.host().is_none_or(str::is_empty) || !is_fit {
            return Err(NotAServer);
        }
        Ok(Self(url.into()))
    }
}

impl fmt::Display for NotAServer {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("not a server's address")
    }
}

impl From<Server> for String {
    fn from(server: Server) -> Self {
        server.url().into()
    }
}

impl TryFrom<String> for Server {
    type Error = NotAServer;

    fn try_from(text: String) -> Result<Self, NotAServer> {
        text.parse()
    }
}
