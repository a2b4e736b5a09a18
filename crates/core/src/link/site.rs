//! The address at which the game is published.

use std::fmt;
use std::str::FromStr;

use crate::i18n::say;

/// An http or https address, without a fragment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Site(String);

pub(super) fn after_scheme(address: &str) -> Option<&str> {
    let (scheme, rest) = address.split_once("://")?;
    ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known)).then_some(rest)
}

impl Site {
    /// Returns the address that the site's own paths follow. It ends with a slash.
    pub fn folder(&self) -> String {
        let page = self.0.split('?').next().unwrap_or_default();
        format!("{}/", page.trim_end_matches("index.html").trim_end_matches('/'))
    }
}

impl FromStr for Site {
    type Err = String;

    /// People leave `https://` out, and copy an address with its fragment.
    fn from_str(typed: &str) -> Result<Site, String> {
        let typed = typed.split('#').next().unwrap_or_default().trim();
        let (scheme, rest) = after_scheme(typed).map_or(("https://", typed), |rest| ("", rest));
        let authority = rest.split(['/', '?']).next().unwrap_or_default();
        let (host, port) = match authority.rsplit_once(':') {
            Some(parts) if !authority.ends_with(']') => parts,
            _ => (authority, "0"),
        };
        let is_host = host.contains(char::is_alphanumeric)
            && (host.contains('.') || scheme.is_empty())
            && host.chars().all(|c| c.is_alphanumeric() || "-._[]:".contains(c));
        if !is_host || port.parse::<u16>().is_err() || typed.contains(char::is_control) {
            return Err(say!("site-invalid"));
        }
        Ok(Site(format!("{scheme}{}", typed.replace(' ', "%20"))))
    }
}

impl fmt::Display for Site {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(f)
    }
}
