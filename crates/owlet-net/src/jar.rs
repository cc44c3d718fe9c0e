//! The cookies of the server's own HTTP requests.

use std::sync::Arc;

use cookie::time::OffsetDateTime;
use cookie_store::{CookieDomain, CookieExpiration, RawCookie};
use owlet_store::Cookie;
use reqwest_cookie_store::CookieStoreMutex;
use url::Url;

#[derive(Clone, Default)]
pub struct Jar(pub(crate) Arc<CookieStoreMutex>);

impl Jar {
    /// Says how many it took: one that has expired is not.
    pub fn add(&self, cookies: &[Cookie]) -> usize {
        let Ok(mut store) = self.0.lock() else { return 0 };
        let add = |cookie: &Cookie| {
            let url =
                Url::parse(&format!("https://{}/", cookie.domain.trim_start_matches('.'))).ok()?;
            let mut raw = RawCookie::new(&cookie.name, &cookie.value);
            raw.set_path(&cookie.path);
            raw.set_secure(cookie.secure);
            raw.set_http_only(cookie.http_only);
            if cookie.domain.starts_with('.') {
                raw.set_domain(&cookie.domain);
            }
            if cookie.expires > 0.0 {
                raw.set_expires(OffsetDateTime::from_unix_timestamp(cookie.expires as i64).ok());
            }
            store.insert_raw(&raw, &url).ok()
        };
        cookies.iter().filter_map(add).count()
    }

    pub fn all(&self) -> Vec<Cookie> {
        let Ok(store) = self.0.lock() else { return Vec::new() };
        let plain = |cookie: &cookie_store::Cookie| Cookie {
            name: cookie.name().to_owned(),
            value: cookie.value().to_owned(),
            domain: match &cookie.domain {
                CookieDomain::Suffix(domain) => format!(".{domain}"),
                other => String::from(other),
            },
            path: String::from(&cookie.path),
            expires: match cookie.expires {
                CookieExpiration::AtUtc(at) => at.unix_timestamp() as f64,
                CookieExpiration::SessionEnd => -1.0,
            },
            http_only: cookie.http_only() == Some(true),
            secure: cookie.secure() == Some(true),
            same_site: cookie.same_site().map(|it| it.to_string()),
            partition_key: None,
        };
        store.iter_unexpired().map(plain).collect()
    }
}
