//! The viewer: a page with no build step (`page/`), and a socket for each context that it shows.

mod socket;

use axum::{
    extract::Path,
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
pub(crate) use socket::{check_link, socket};

use crate::{envelope::Failure, link};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; \
                      connect-src 'self'; base-uri 'none'; form-action 'none'";

#[derive(rust_embed::Embed)]
#[folder = "src/viewer/page"]
struct Files;

/// A link may be shown in a frame. The page that takes a token may not.
pub(crate) async fn page(uri: Uri) -> Result<Response, Failure> {
    let framing = if link::is_signed(&uri) { "" } else { "; frame-ancestors 'none'" };
    file("index.html", format!("{POLICY}{framing}"))
}

pub(crate) async fn asset(Path(name): Path<String>) -> Result<Response, Failure> {
    file(&name, "sandbox".to_owned())
}

fn file(name: &str, policy: String) -> Result<Response, Failure> {
    let found = Files::get(name)
        .ok_or_else(|| Failure::new(StatusCode::NOT_FOUND, "no such file; the viewer is at /"))?;
    let headers = [
        (header::CONTENT_TYPE, found.metadata.mimetype()),
        (header::CONTENT_SECURITY_POLICY, &policy),
        (header::REFERRER_POLICY, "no-referrer"),
        (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (header::CACHE_CONTROL, "no-cache"),
    ];
    Ok((headers, found.data.clone()).into_response())
}
