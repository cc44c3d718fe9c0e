//! A context's cookies.

use futures_util::future::join_all;
use owlet_cdp::protocol::storage::GetCookiesParams;
use owlet_store::Cookie;
use serde::{Deserialize, de::IgnoredAny};
use serde_json::json;

use super::Context;
use crate::Result;

impl Context {
    pub async fn cookies(&self) -> Result<Vec<Cookie>> {
        #[derive(Deserialize)]
        struct Jar {
            cookies: Vec<Cookie>,
        }
        let ask = GetCookiesParams { browser_context_id: self.id() };
        Ok(self.root().send_raw::<Jar, _>("Storage.getCookies".into(), ask).await?.cookies)
    }

    /// Returns the names of those that the browser would not take.
    pub async fn set_cookies(&self, cookies: &[Cookie]) -> Result<Vec<String>> {
        // One at a time, or one bad cookie would cost them all.
        let set = cookies.iter().map(|cookie| {
            let one = json!({ "cookies": [cookie], "browserContextId": self.id() });
            self.root().send_raw::<IgnoredAny, _>("Storage.setCookies".into(), one)
        });
        let mut refused = Vec::new();
        for (cookie, outcome) in cookies.iter().zip(join_all(set).await) {
            match outcome {
                Err(owlet_cdp::Error::Refused { .. }) => refused.push(cookie.name.clone()),
                other => drop(other?),
            }
        }
        Ok(refused)
    }

    /// Returns how many there were.
    pub async fn delete_cookies(&self, fits: impl Fn(&Cookie) -> bool) -> Result<usize> {
        // Setting a cookie that has expired removes its namesake.
        let doomed = self.cookies().await?.into_iter().filter(fits);
        let expired: Vec<_> = doomed.map(|cookie| Cookie { expires: 1.0, ..cookie }).collect();
        Ok(expired.len() - self.set_cookies(&expired).await?.len())
    }
}
