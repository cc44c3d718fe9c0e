//! Opens a PDF as its text, in place of a viewer that headless Chromium lacks.

use std::{process::Stdio, time::Duration};

use base64::prelude::*;
use owlet_cdp::{
    Event, Session,
    protocol::{fetch::*, network::ResourceType},
};
use serde::Deserialize;
use tokio::{io::AsyncWriteExt, process::Command, time::timeout};

/// The hidden command of our own binary that runs [`pdf_as_html`]. The parser may panic or loop on
/// a damaged file, so it gets a process of its own.
pub const PDF_COMMAND: &str = "pdf-as-html";
const DEADLINE: Duration = Duration::from_secs(15);
/// Larger ones are downloaded instead.
const LARGEST: u64 = 50 << 20;

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Paused {
    request_id: String,
    response_status_code: Option<u16>,
    #[serde(default)]
    response_headers: Vec<HeaderEntry>,
}

pub(super) fn intercept_documents() -> EnableParams {
    let documents = RequestPattern {
        url_pattern: None,
        resource_type: Some(ResourceType::Document),
        request_stage: Some(RequestStage::Response),
    };
    EnableParams { patterns: Some(vec![documents]), handle_auth_requests: None }
}

pub(super) fn on_document(session: &Session, event: &Event) {
    let Some(paused) = event.parse::<Paused>() else { return };
    let header = |name: &str| {
        let found = paused.response_headers.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        found.map(|it| it.value.to_lowercase()).unwrap_or_default()
    };
    let is_pdf = paused.response_status_code == Some(200)
        && header("content-type").starts_with("application/pdf")
        && !header("content-disposition").starts_with("attachment");
    if !is_pdf {
        return session.tell(ContinueRequestParams::new(paused.request_id));
    }
    let is_small = header("content-length").parse().unwrap_or(0) <= LARGEST;
    tokio::spawn(answer(session.clone(), paused, is_small));
}

async fn answer(session: Session, paused: Paused, is_small: bool) {
    let Paused { request_id, mut response_headers, .. } = paused;
    // A file with no text to show is still of use as a download, and of none in a viewer.
    response_headers.retain(|it| !it.name.eq_ignore_ascii_case("content-disposition"));
    response_headers.push(HeaderEntry::new("Content-Disposition", "attachment"));
    let pdf = if is_small { body_of(&session, &request_id).await } else { None };
    let Some(pdf) = pdf else {
        return session.tell(ContinueResponseParams {
            response_code: Some(200),
            response_headers: Some(response_headers),
            ..ContinueResponseParams::new(request_id)
        });
    };
    let html = timeout(DEADLINE, convert(&pdf)).await.ok().flatten();
    if html.is_some() {
        response_headers = vec![
            HeaderEntry::new("Content-Type", "text/html; charset=utf-8"),
            HeaderEntry::new("Content-Security-Policy", "default-src 'none'"),
        ];
    }
    session.tell(FulfillRequestParams {
        response_headers: Some(response_headers),
        body: Some(BASE64_STANDARD.encode(html.unwrap_or(pdf)).into()),
        ..FulfillRequestParams::new(request_id, 200)
    });
}

async fn body_of(session: &Session, request: &str) -> Option<Vec<u8>> {
    let body = session.send(GetResponseBodyParams::new(request.to_owned())).await.ok()?;
    if body.base64_encoded {
        BASE64_STANDARD.decode(body.body).ok()
    } else {
        Some(body.body.into())
    }
}

async fn convert(pdf: &[u8]) -> Option<Vec<u8>> {
    let mut child = Command::new(std::env::current_exe().ok()?)
        .arg(PDF_COMMAND)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .ok()?;
    child.stdin.take()?.write_all(pdf).await.ok()?;
    let output = child.wait_with_output().await.ok()?;
    output.status.success().then_some(output.stdout)
}

/// A heading for each page and a paragraph for each block of text; none if the file has no text.
pub fn pdf_as_html(pdf: &[u8]) -> Option<String> {
    let pages = pdf_extract::extract_text_from_mem_by_pages(pdf).ok()?;
    let mut html = "<!doctype html><title>PDF document</title>".to_owned();
    for (index, page) in pages.iter().enumerate() {
        html.push_str(&format!("<h2>Page {} of {}</h2>", index + 1, pages.len()));
        for block in page.split("\n\n").map(str::trim).filter(|block| !block.is_empty()) {
            let text = block.replace('&', "&amp;").replace('<', "&lt;").replace('\n', "<br>");
            html.push_str(&format!("<p>{text}</p>"));
        }
    }
    pages.iter().any(|page| !page.trim().is_empty()).then_some(html)
}
