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
    let is_shown_pdf = paused.response_status_code == Some(200)
        && header("content-type").starts_with("application/pdf")
        && !header("content-disposition").starts_with("attachment")
        && header("content-length").parse().unwrap_or(0) <= LARGEST;
    if is_shown_pdf {
        tokio::spawn(show_as_text(session.clone(), paused.request_id));
    } else {
        session.tell(ContinueRequestParams::new(paused.request_id));
    }
}

async fn show_as_text(session: Session, request: String) {
    let html = timeout(DEADLINE, convert(&session, &request)).await.ok().flatten();
    // A file with no text to show is still of use as a download.
    let Some(html) = html else { return session.tell(ContinueRequestParams::new(request)) };
    let headers = [
        ("Content-Type", "text/html; charset=utf-8"),
        ("Content-Security-Policy", "default-src 'none'"),
    ];
    session.tell(FulfillRequestParams {
        response_headers: Some(headers.map(|(name, value)| HeaderEntry::new(name, value)).into()),
        body: Some(BASE64_STANDARD.encode(html).into()),
        ..FulfillRequestParams::new(request, 200)
    });
}

async fn convert(session: &Session, request: &str) -> Option<Vec<u8>> {
    let body = session.send(GetResponseBodyParams::new(request.to_owned())).await.ok()?;
    let pdf = if body.base64_encoded {
        BASE64_STANDARD.decode(body.body).ok()?
    } else {
        body.body.into()
    };
    let mut child = Command::new(std::env::current_exe().ok()?)
        .arg(PDF_COMMAND)
        .env_clear()
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .kill_on_drop(true)
        .spawn()
        .ok()?;
    child.stdin.take()?.write_all(&pdf).await.ok()?;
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
