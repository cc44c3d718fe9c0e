//! A context's cookies.

use owlet_store::Cookie;
use url::Url;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<GetCookies>().add::<SetCookie>().add::<DeleteCookies>();
}

/// A cookie as Owl's clients read it.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub(super) struct ShownCookie {
    name: String,
    value: String,
    domain: String,
    path: String,
    secure: bool,
    http_only: bool,
    same_site: String,
    /// Seconds since 1970, or -1 for a session cookie.
    expires: i64,
}

/// Those that a request to `url` would carry, or all.
pub(super) fn shown(cookies: Vec<Cookie>, url: Option<&str>) -> Result<Vec<ShownCookie>> {
    let url = url.map(owlet_net::page_url).transpose()?;
    let wanted =
        cookies.into_iter().filter(|cookie| url.as_ref().is_none_or(|url| cookie.goes_to(url)));
    let show =
        |Cookie { name, value, domain, path, expires, http_only, secure, same_site, .. }| {
            let same_site = same_site.map_or("lax".to_owned(), |it| it.to_lowercase());
            ShownCookie {
                name,
                value,
                domain,
                path,
                secure,
                http_only,
                same_site,
                expires: expires as i64,
            }
        };
    Ok(wanted.map(show).collect())
}

/// The context's cookies, HttpOnly ones included.
#[derive(Deserialize, ToSchema)]
struct GetCookies {
    /// Only those that a request to this URL would carry.
    url: Option<String>,
}

impl Tool for GetCookies {
    const SPEC: Spec = Spec::new("browser_get_cookies").leaves_page();
    type On = Page;
    type Output = Vec<ShownCookie>;

    async fn run(self, page: &Page, _: &Call) -> Result<Vec<ShownCookie>> {
        shown(page.context().cookies().await?, self.url.as_deref())
    }
}

/// Sets a cookie.
#[derive(Deserialize, ToSchema)]
struct SetCookie {
    name: String,
    value: String,
    /// The site that it is for. By default, that of `domain`, or else of the current page.
    url: Option<String>,
    /// With a leading dot, it goes to subdomains too.
    domain: Option<String>,
    /// / by default.
    path: Option<String>,
    secure: Option<bool>,
    #[serde(rename = "httpOnly")]
    is_http_only: Option<bool>,
    /// The same as `httpOnly`.
    http_only: Option<bool>,
    /// lax by default. none needs `secure`.
    #[serde(rename = "sameSite")]
    same_site: Option<SameSite>,
    /// Seconds since 1970. By default, or at -1, it lasts as long as the context.
    expires: Option<f64>,
}

impl Tool for SetCookie {
    const SPEC: Spec = Spec::new("browser_set_cookie").leaves_page();
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        let url = owlet_net::page_url(&self.url.unwrap_or_else(|| page.url()))?;
        let domain = self.domain.or(url.host_str().map(str::to_owned));
        let cookie = Cookie {
            name: self.name,
            value: self.value,
            domain: domain
                .ok_or_else(|| ToolError::invalid("url", "no site is open; give url or domain"))?,
            path: self.path.unwrap_or("/".to_owned()),
            expires: self.expires.filter(|at| *at > 0.0).unwrap_or(-1.0),
            http_only: self.is_http_only.or(self.http_only) == Some(true),
            secure: self.secure == Some(true),
            same_site: self.same_site.map(|it| format!("{it:?}")),
            partition_key: None,
        };
        let context = page.context();
        let is_refused = !context.set_cookies(std::slice::from_ref(&cookie)).await?.is_empty();
        let has_expired = (0.0..crate::now_ms() as f64 / 1e3).contains(&cookie.expires);
        // Chromium drops some cookies without a word.
        let is_kept =
            |it: &Cookie| it.name == cookie.name.trim() && it.value == cookie.value.trim();
        if is_refused || !(has_expired || context.cookies().await?.iter().any(is_kept)) {
            let why = "the browser would not take the cookie: it may hold no semicolon or control character and at most 4,096 bytes, \
           and sameSite none and the __Secure- and __Host- prefixes need secure:true";
            return Err(ToolError::Failed(why.to_owned()));
        }
        Ok(done("Set the cookie"))
    }
}

#[derive(Debug, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum SameSite {
    None,
    Lax,
    Strict,
}

/// Deletes cookies: all of them, unless a site or a name is given.
#[derive(Deserialize, ToSchema)]
struct DeleteCookies {
    /// Only those of this site, on any path.
    url: Option<String>,
    /// Only those of this domain and its subdomains.
    domain: Option<String>,
    /// Only those with just this path.
    path: Option<String>,
    cookie_name: Option<String>,
    /// The same as `cookie_name`.
    name: Option<String>,
}

impl Tool for DeleteCookies {
    const SPEC: Spec = Spec::new("browser_delete_cookies").leaves_page();
    type On = Page;
    type Output = Done<Deleted>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Deleted>> {
        let url = self.url.as_deref().map(owlet_net::page_url).transpose()?;
        let name = self.cookie_name.or(self.name);
        let suffix =
            self.domain.map(|it| format!(".{}", it.trim_start_matches('.').to_lowercase()));
        let is_of = |cookie: &Cookie, url: &Url| {
            Cookie { path: "/".into(), secure: false, ..cookie.clone() }.goes_to(url)
        };
        let fits = |it: &Cookie| {
            self.path.as_ref().is_none_or(|path| *path == it.path)
                && suffix.as_ref().is_none_or(|suffix| format!(".{}", it.domain).ends_with(suffix))
                && name.as_ref().is_none_or(|name| *name == it.name)
                && url.as_ref().is_none_or(|url| is_of(it, url))
        };
        Ok(done_with(
            "Deleted the cookies",
            Deleted { deleted: page.context().delete_cookies(fits).await? },
        ))
    }
}

#[derive(Serialize, ToSchema)]
struct Deleted {
    deleted: usize,
}
