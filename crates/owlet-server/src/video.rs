//! `/video`: live streams and saved recordings, by signed link.

use std::sync::Arc;

use axum::{
    body::{Body, Bytes},
    extract::{Request, State},
    http::{StatusCode, Uri, header},
    response::{IntoResponse, Response},
};
use futures_util::{StreamExt, stream::iter};
use owlet_tools::{Right, Service, ToolError};

use crate::{envelope::Failure, files, link};

fn gone(error: ToolError) -> Failure {
    Failure::from(error).at_least(StatusCode::GONE)
}

pub(crate) async fn stream(
    State(service): State<Arc<Service>>,
    uri: Uri,
) -> Result<Response, Failure> {
    let link = link::checked(&service, &uri, &[Right::Stream])?;
    let parts = service.live_frames(&link.id).map_err(gone)?.flat_map(|jpeg| {
        let head = format!(
            "--frame\r\nContent-Type: image/jpeg\r\nContent-Length: {}\r\n\r\n",
            jpeg.len()
        );
        iter([head.into(), jpeg, Bytes::from_static(b"\r\n")].map(Ok::<_, !>))
    });
    let headers = [
        (header::CONTENT_TYPE, "multipart/x-mixed-replace; boundary=frame"),
        (header::CACHE_CONTROL, "no-store"),
    ];
    let body = Body::from_stream(parts.take_until(tokio::time::sleep(link.time_left())));
    Ok((headers, [("x-accel-buffering", "no")], body).into_response())
}

pub(crate) async fn download(
    State(service): State<Arc<Service>>,
    request: Request,
) -> Result<Response, Failure> {
    let link = link::checked(&service, request.uri(), &[Right::Video])?;
    Ok(files::attachment(&service.video_file(&link.id).map_err(gone)?, request).await)
}
