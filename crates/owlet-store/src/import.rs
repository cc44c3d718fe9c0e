//! Reads profiles and cookies in the forms in which browsers and tools save them.
//!
//! An error names the place and the cause, and never repeats a value.

use base64::prelude::*;
use serde_json::Value;
use url::Url;

use crate::{Cookie, Origin, Profile, profile::VERSION};

type Result<T> = std::result::Result<T, String>;

/// UTF-8, or UTF-16 with a byte order mark.
pub fn text_of(bytes: &[u8]) -> Result<String> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.into_owned()),
        _ => Err("it is not UTF-8 text; save it as UTF-8".to_owned()),
    }
}

pub(crate) fn profile_from(bytes: &[u8]) -> Result<Profile> {
    let mut text = text_of(bytes)?;
    // What browser_download_profile returns: `{` in base64.
    if text.trim_start().starts_with("ew") || text.trim_start().starts_with("ey") {
        let packed: String = text.split_whitespace().collect();
        text = BASE64_STANDARD.decode(packed).map_or(Ok(text), |json| text_of(&json))?;
    }
    if !text.trim_start().starts_with('{') {
        return Ok(Profile { cookies: cookies_from(&text, None)?, ..Profile::default() });
    }
    let mut saved = json(&text)?;
    // Owl's SDK puts all but the cookies of a storage state under this key.
    if saved["_owlProfile"]["owlet_profile"].is_number() {
        saved = saved["_owlProfile"].take();
    }
    match saved.get("owlet_profile").map(Value::as_f64) {
        Some(None) => return Err("its version, owlet_profile, is not a number".to_owned()),
        Some(Some(version)) if version > VERSION as f64 => {
            return Err("it was saved by a newer Owlet; upgrade this server".to_owned());
        }
        _ => {}
    }
    if !["cookies", "origins"].iter().any(|key| saved[key].is_array()) {
        return Err("it has no list of cookies or origins".to_owned());
    }
    let is_ours = saved.get("owlet_profile").is_some();
    let mut origins: Vec<Origin> = part(&mut saved, "origins")?.unwrap_or_default();
    for (index, Origin { origin, .. }) in origins.iter_mut().enumerate() {
        let url = Url::parse(origin).ok().filter(|url| matches!(url.scheme(), "http" | "https"));
        let url = url.ok_or(format!("origin {} is not an http or https URL", index + 1))?;
        *origin = url.origin().ascii_serialization();
    }
    Ok(Profile {
        name: saved["name"].as_str().unwrap_or_default().to_owned(),
        fingerprint: if is_ours { part(&mut saved, "fingerprint")? } else { None },
        cookies: listed_cookies(&saved["cookies"], None)?,
        origins,
    })
}

fn json(text: &str) -> Result<Value> {
    serde_json::from_str(text).map_err(|error| format!("it is not valid JSON: {error}"))
}

fn part<T: serde::de::DeserializeOwned>(saved: &mut Value, key: &str) -> Result<Option<T>> {
    serde_path_to_error::deserialize(saved[key].take())
        .map_err(|error| format!("{key} has a missing or mistyped field at {}", error.path()))
}

/// A JSON list, or the lines of a `cookies.txt`. `host` is for cookies that name none.
pub fn cookies_from(text: &str, host: Option<&str>) -> Result<Vec<Cookie>> {
    if text.trim().is_empty() {
        return Err("it is empty".to_owned());
    }
    if text.trim_start().starts_with('[') {
        return listed_cookies(&json(text)?, host);
    }
    let text = text.replace("\r\n", "\n");
    let lines = text.split(['\n', '\r']).map(str::trim).enumerate();
    let is_cookie =
        |line: &str| line.starts_with("#HttpOnly_") || !(line.is_empty() || line.starts_with('#'));
    let cookie =
        |(index, line)| netscape_cookie(line).map_err(|why| format!("line {} {why}", index + 1));
    lines.filter(|(_, line)| is_cookie(line)).map(cookie).collect()
}

fn listed_cookies(list: &Value, host: Option<&str>) -> Result<Vec<Cookie>> {
    let Some(list) = list.as_array() else {
        return if list.is_null() {
            Ok(Vec::new())
        } else {
            Err("cookies is not a list".to_owned())
        };
    };
    let cookie =
        |(index, it)| json_cookie(it, host).map_err(|why| format!("cookie {} {why}", index + 1));
    list.iter().enumerate().map(cookie).collect()
}

/// Takes the field names of Playwright, Puppeteer, Selenium and browsers' extensions.
fn json_cookie(cookie: &Value, host: Option<&str>) -> Result<Cookie> {
    let field = |names: &[&str]| names.iter().map(|name| &cookie[name]).find(|it| !it.is_null());
    let text = |name: &str| cookie[name].as_str().filter(|it| !it.is_empty());
    let flag = |names: &[&str]| match field(names) {
        None => Ok(false),
        Some(flag) => flag.as_bool().ok_or(format!("has a {} that is not true or false", names[0])),
    };
    let url = text("url").and_then(|url| Url::parse(url).ok());
    let domain =
        text("domain").or(url.as_ref().and_then(Url::host_str)).or(host).ok_or("has no domain")?;
    let expires = field(&["expires", "expirationDate", "expiry"]).map(|expires| {
        expires.as_f64().ok_or("has an expiry that is not a number of seconds since 1970")
    });
    let same_site = match text("sameSite").map(str::to_lowercase).as_deref() {
        Some("strict") => Some("Strict"),
        Some("lax") => Some("Lax"),
        Some("none" | "no_restriction") => Some("None"),
        _ => None,
    };
    let secure = flag(&["secure"])?;
    let site = cookie["partitionKey"].as_str().or(cookie["partitionKey"]["topLevelSite"].as_str());
    let is_crossed = cookie["partitionKey"]["hasCrossSiteAncestor"].as_bool();
    let is_crossed = is_crossed.or(cookie["_crHasCrossSiteAncestor"].as_bool()).unwrap_or(true);
    Ok(Cookie {
        name: cookie["name"].as_str().ok_or("has no name")?.trim().to_owned(),
        value: cookie["value"].as_str().ok_or("has no text as its value")?.trim().to_owned(),
        domain: scoped(domain, cookie["hostOnly"].as_bool().map(|is_host_only| !is_host_only)),
        path: text("path").unwrap_or("/").to_owned(),
        expires: expires.transpose()?.filter(|at| *at > 0.0).unwrap_or(-1.0),
        http_only: flag(&["httpOnly", "http_only", "httponly"])?,
        secure,
        // Firefox writes None for a cookie that set nothing; Chromium would refuse it.
        same_site: same_site.filter(|it| secure || *it != "None").map(str::to_owned),
        partition_key: site.map(
            |it| serde_json::json!({ "topLevelSite": it, "hasCrossSiteAncestor": is_crossed }),
        ),
    })
}

fn netscape_cookie(line: &str) -> Result<Cookie> {
    // Pasting often turns the tabs into spaces.
    let mut fields: Vec<&str> = line.splitn(7, '\t').collect();
    if fields.len() == 1 {
        let mut rest = line;
        fields = std::iter::from_fn(|| {
            let field;
            (field, rest) = rest.trim_start().split_once(' ').unwrap_or((rest.trim_start(), ""));
            Some(field).filter(|it| !it.is_empty())
        })
        .take(6)
        .collect();
        fields.push(rest.trim_start());
    }
    let [domain, subdomains, path, secure, expires, name, ..] = fields[..] else {
        return Err(
            "begins no JSON, and is no cookies.txt line, which has 7 fields with tabs between them"
                .to_owned(),
        );
    };
    let flag = |field: &str| {
        field
            .trim()
            .to_lowercase()
            .parse::<bool>()
            .map_err(|_| "lacks TRUE or FALSE in its second or fourth field")
    };
    let (subdomains, secure) = (flag(subdomains)?, flag(secure)?);
    let expires =
        if expires.trim().is_empty() { Some(0.0) } else { expires.trim().parse::<f64>().ok() };
    let expires = expires
        .filter(|at| at.is_finite())
        .ok_or("has an expiry that is not a number of seconds since 1970")?;
    Ok(Cookie {
        name: name.trim().to_owned(),
        value: fields.get(6).map_or_default(|it| it.trim()).to_owned(),
        domain: scoped(domain.trim().trim_start_matches("#HttpOnly_"), Some(subdomains)),
        path: path.trim().to_owned(),
        expires: if expires > 0.0 { expires } else { -1.0 },
        http_only: domain.starts_with("#HttpOnly_"),
        secure,
        same_site: None,
        partition_key: None,
    })
}

/// A leading dot is how Chromium is told that a cookie goes to subdomains.
fn scoped(domain: &str, reaches_subdomains: Option<bool>) -> String {
    let bare = domain.trim_start_matches('.');
    let is_name = bare.contains('.') && bare.parse::<std::net::IpAddr>().is_err();
    let has_dot = is_name && reaches_subdomains.unwrap_or(domain.starts_with('.'));
    format!("{}{bare}", if has_dot { "." } else { "" })
}

#[cfg(test)]
mod tests {
    use proptest::{prelude::*, test_runner::RngSeed};

    use super::*;

    fn cookies() -> impl Strategy<Value = Cookie> {
        let parts = (
            "[a-z_]{1,6}",
            "([!-~é]([ -~]{0,8}[!-~])?)?",
            r"\.?[a-z]{1,5}\.test",
            0..4_000_000_000u32,
        );
        (parts, any::<(bool, bool)>()).prop_map(
            |((name, value, domain, at), (http_only, secure))| {
                let (path, expires) = ("/".to_owned(), if at == 0 { -1.0 } else { at.into() });
                Cookie {
                    name,
                    value,
                    domain,
                    path,
                    expires,
                    http_only,
                    secure,
                    same_site: None,
                    partition_key: None,
                }
            },
        )
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn a_cookies_txt_reads_the_same_however_it_was_saved(
            cookies in prop::collection::vec(cookies(), 1..4),
            gap in "\t| {1,4}",
            end in " ?(\n|\r\n|\r)",
            is_utf16: bool,
        ) {
            let line = |it: &Cookie| {
                let domain = format!("{}{}", if it.http_only { "#HttpOnly_" } else { "" }, it.domain);
                let [wide, secure] = [it.domain.starts_with('.'), it.secure].map(|it| it.to_string().to_uppercase());
                [domain, wide, it.path.clone(), secure, it.expires.max(0.0).to_string(), it.name.clone(), it.value.clone()].join(&gap) + &end
            };
            let text = format!("\u{feff}# Netscape HTTP Cookie File{end}{end}{}", cookies.iter().map(line).collect::<String>());
            let bytes = if is_utf16 { text.encode_utf16().flat_map(u16::to_le_bytes).collect() } else { text.into_bytes() };
            prop_assert_eq!(profile_from(&bytes).unwrap().cookies, cookies);
        }

        #[test]
        fn a_profile_reads_back_whole_and_never_when_cut_short(cookies in prop::collection::vec(cookies(), 0..4), cut: prop::sample::Index) {
            let profile = Profile { name: "a".into(), cookies, ..Profile::default() };
            let text = profile.to_json().to_string().into_bytes();
            prop_assert_eq!(profile_from(BASE64_STANDARD.encode(&text).as_bytes()), Ok(profile.clone()));
            prop_assert_eq!(profile_from(&text), Ok(profile));
            prop_assert!(profile_from(&text[..cut.index(text.len())]).is_err());
        }
    }
}
