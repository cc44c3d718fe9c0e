//! Opens a PDF as its text, in place of a viewer that headless Chromium lacks.

use std::{io::Read, process::Stdio, time::Duration};

use base64::prelude::*;
use nix::{
    sys::resource::{Resource, setrlimit},
    unistd::{Uid, setgid, setuid},
};
use owlet_cdp::{
    Session,
    protocol::{fetch::*, io::ReadParams, network::ErrorReason},
};
use tokio::{
    io::AsyncWriteExt,
    process::Command,
    sync::{Semaphore, SemaphorePermit},
    time::timeout,
};

use super::intercept::Paused;
use crate::chromium::scratch::NOBODY;

/// The hidden command of our own binary that runs [`run_pdf_command`]. The parser may panic or loop on
/// a damaged file, so it gets a process of its own.
pub const PDF_COMMAND: &str = "pdf-as-html";
const DEADLINE: Duration = Duration::from_secs(15);
/// Larger ones are downloaded instead.
const LARGEST: u64 = 50 << 20;
const MOST_MEMORY: u64 = 2 << 30;

/// A page may hold any number of PDFs.
static CONVERTERS: Semaphore = Semaphore::const_new(4);
/// The bytes of all that are being read or converted.
static ROOM: Semaphore = Semaphore::const_new(256 << 20);

pub(super) fn on_document(session: &Session, paused: Paused) {
    let header = |name: &str| {
        let found = paused.response_headers.iter().find(|it| it.name.eq_ignore_ascii_case(name));
        found.map_or_default(|it| it.value.to_lowercase())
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
    if !is_small {
        return session.tell(ContinueResponseParams {
            response_code: Some(200),
            response_headers: Some(response_headers),
            ..ContinueResponseParams::new(request_id)
        });
    }
    let Some((pdf, _room)) = body_of(&session, &request_id).await else {
        return session.tell(FailRequestParams::new(request_id, ErrorReason::Failed));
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

/// In pieces, since a server need not say how much it will send.
async fn body_of(session: &Session, request: &str) -> Option<(Vec<u8>, SemaphorePermit<'static>)> {
    let stream = session.send(TakeResponseBodyAsStreamParams::new(request.to_owned()));
    let read = ReadParams { size: Some(1 << 20), ..ReadParams::new(stream.await.ok()?.stream) };
    let (mut body, mut room) = (Vec::new(), ROOM.try_acquire_many(0).ok()?);
    while body.len() as u64 <= LARGEST {
        let piece = session.send(read.clone()).await.ok()?;
        room.merge(ROOM.try_acquire_many(piece.data.len().try_into().ok()?).ok()?);
        body.extend(crate::bytes_of(&piece).ok()?);
        if piece.eof {
            return Some((body, room));
        }
    }
    None
}

async fn convert(pdf: &[u8]) -> Option<Vec<u8>> {
    let _turn = CONVERTERS.acquire().await.ok()?;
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

/// Reads a PDF on standard input and prints its HTML, with limits that hold even if the server dies.
pub fn run_pdf_command() -> Option<()> {
    setrlimit(Resource::RLIMIT_CPU, DEADLINE.as_secs(), DEADLINE.as_secs()).ok()?;
    // macOS has no such limit.
    let _ = setrlimit(Resource::RLIMIT_AS, MOST_MEMORY, MOST_MEMORY);
    if Uid::effective().is_root() {
        setgid(NOBODY.into()).and_then(|()| setuid(NOBODY.into())).ok()?;
    }
    let mut pdf = Vec::new();
    std::io::stdin().read_to_end(&mut pdf).ok()?;
    print!("{}", pdf_as_html(&pdf)?);
    Some(())
}

/// A heading for each page and a paragraph for each block of text; none if the file has no text.
fn pdf_as_html(pdf: &[u8]) -> Option<String> {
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
