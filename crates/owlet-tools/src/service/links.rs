//! Expiring links, for what a browser or a player must fetch without a token.
//!
//! The key lasts only as long as the process, like all that a link can name.

use std::time::Duration;

use aws_lc_rs::hmac;
use base64::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{Service, ToolError, error::Result, now_ms};

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Right {
    View,
    Control,
    Stream,
    Video,
}

/// A link's query.
#[derive(Deserialize)]
pub struct Link {
    pub id: String,
    pub right: Right,
    /// In seconds since 1970.
    expires: u64,
    sig: String,
}

#[derive(Debug, thiserror::Error)]
pub enum Refusal {
    #[error("this link is not valid; ask for a new one")]
    Forged,
    #[error("this link has expired; ask for a new one")]
    Expired,
    #[error("this link is for something else")]
    Elsewhere,
}

pub(crate) struct Signer(hmac::Key);

impl Default for Signer {
    fn default() -> Self {
        Self(hmac::Key::new(hmac::HMAC_SHA256, owlet_store::new_id("key").as_bytes()))
    }
}

fn signed_text(id: &str, right: Right, expires: u64) -> String {
    format!("{right:?} {expires} {id}")
}

impl Link {
    pub fn time_left(&self) -> Duration {
        Duration::from_secs(self.expires).saturating_sub(Duration::from_millis(now_ms()))
    }
}

impl Service {
    /// The URL, and when it expires in milliseconds. `route` has no leading slash.
    pub(crate) fn link(
        &self,
        route: &str,
        id: &str,
        right: Right,
        life: Duration,
    ) -> Result<(String, u64)> {
        let none = || {
            ToolError::Unsupported(
                "links need a server; run `owlet serve`, and set OWL_API_ENDPOINT to it".into(),
            )
        };
        let base = self.config.base_url.as_deref().ok_or_else(none)?.trim_end_matches('/');
        let expires = now_ms().div_ceil(1000) + life.as_secs();
        let sig = BASE64_URL_SAFE_NO_PAD
            .encode(hmac::sign(&self.signer.0, signed_text(id, right, expires).as_bytes()));
        let right = format!("{right:?}").to_lowercase();
        Ok((
            format!("{base}/{route}?id={id}&right={right}&expires={expires}&sig={sig}"),
            expires * 1000,
        ))
    }

    /// Passes if the link is ours, is still good, and gives one of these rights.
    pub fn check_link(&self, link: &Link, rights: &[Right]) -> Result<(), Refusal> {
        let sig = BASE64_URL_SAFE_NO_PAD.decode(&link.sig).unwrap_or_default();
        let text = signed_text(&link.id, link.right, link.expires);
        hmac::verify(&self.signer.0, text.as_bytes(), &sig).map_err(|_| Refusal::Forged)?;
        if link.time_left().is_zero() {
            return Err(Refusal::Expired);
        }
        rights.contains(&link.right).ok_or(Refusal::Elsewhere)
    }
}
