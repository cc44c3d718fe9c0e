//! The network log in the HTTP Archive format, version 1.2.

use owlet_browser::{Exchange, Headers};
use serde_json::{Value, json};
use url::Url;

pub(super) fn of(log: &[Exchange]) -> Value {
    let creator = json!({ "name": "Owlet", "version": env!("CARGO_PKG_VERSION") });
    json!({ "log": { "version": "1.2", "creator": creator, "entries": log.iter().map(entry).collect::<Vec<_>>() } })
}

fn pair(name: &str, value: &str) -> Value {
    json!({ "name": name, "value": value })
}

fn listed(headers: &Headers) -> Vec<Value> {
    headers
        .iter()
        .flat_map(|(name, values)| values.split('\n').map(|value| pair(name, value)))
        .collect()
}

fn header<'a>(headers: &'a Headers, name: &str) -> &'a str {
    headers.iter().find(|(key, _)| key.eq_ignore_ascii_case(name)).map_or("", |(_, value)| value)
}

fn cookies<'a>(parts: impl Iterator<Item = &'a str>) -> Vec<Value> {
    parts
        .filter_map(|part| part.trim().split_once('='))
        .map(|(name, value)| pair(name, value))
        .collect()
}

fn entry(it: &Exchange) -> Value {
    let url = Url::parse(&it.url).ok();
    let query: Vec<_> =
        url.iter().flat_map(Url::query_pairs).map(|(name, value)| pair(&name, &value)).collect();
    let (version, time) = (it.protocol.to_uppercase(), it.duration_ms.unwrap_or_default());
    let started = jiff::Timestamp::from_millisecond((it.started * 1e3) as i64).unwrap_or_default();
    let set = header(&it.response_headers, "set-cookie")
        .lines()
        .filter_map(|line| line.split(';').next());
    let mut entry = json!({
        "startedDateTime": format!("{started:.3}"),
        "time": time,
        "request": {
            "method": it.method, "url": it.url, "httpVersion": version, "queryString": query,
            "cookies": cookies(header(&it.request_headers, "cookie").split(';')),
            "headers": listed(&it.request_headers),
            "headersSize": -1, "bodySize": it.post_data.as_ref().map_or(0, String::len),
        },
        "response": {
            "status": it.status.unwrap_or(0), "statusText": it.status_text, "httpVersion": version,
            "cookies": cookies(set), "headers": listed(&it.response_headers),
            "content": { "size": it.size, "mimeType": it.mime_type },
            "redirectURL": header(&it.response_headers, "location"),
            "headersSize": -1, "bodySize": -1, "_transferSize": it.size, "_error": it.error,
        },
        "cache": {},
        "timings": { "send": 0, "wait": time, "receive": 0 },
        "_resourceType": it.kind,
    });
    if let Some(text) = &it.post_data {
        entry["request"]["postData"] =
            json!({ "mimeType": header(&it.request_headers, "content-type"), "text": text });
    }
    if let Some(body) = &it.body {
        let content = &mut entry["response"]["content"];
        (content["text"], content["size"]) = (json!(*body.text), json!(body.text.len()));
        if body.is_base64 {
            content["encoding"] = json!("base64");
            content["size"] = json!(body.text.trim_end_matches('=').len() * 3 / 4);
        }
    }
    entry
}
