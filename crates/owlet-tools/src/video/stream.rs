//! A live stream: the screen's latest picture, for each viewer at a steady rate.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use bytes::Bytes;
use futures_util::{Stream, StreamExt, stream::unfold};
use owlet_browser::{Screen, Usage};
use tokio::time::{Instant, sleep, timeout};
use tokio_util::sync::CancellationToken;

use super::Video;
use crate::{Caller, Lease, Right, Service, prelude::*};

const LINK_LIFE: Duration = Duration::from_secs(24 * 3600);
const FIRST_FRAME: Duration = Duration::from_secs(5);
/// A still screen is sent again this often, since players show a frame only once the next begins.
const REPEAT: Duration = Duration::from_secs(1);
const MOST_VIEWERS: usize = 20;

pub struct LiveStream {
    /// What its link names.
    id: String,
    context: Arc<Context>,
    context_id: String,
    url: String,
    fps: u32,
    quality: u8,
    began: Instant,
    viewers: Usage,
    frames_sent: AtomicU64,
    bytes_sent: AtomicU64,
    pub ended: CancellationToken,
}

#[derive(Serialize, ToSchema)]
pub struct StreamStats {
    context_id: String,
    /// Motion JPEG, for an img element or a player. It needs no token, and is good for a day.
    url: String,
    fps: u32,
    quality: u8,
    viewers: usize,
    frames_sent: u64,
    bytes_sent: u64,
    duration_ms: u64,
}

pub(super) async fn first_frame(screen: &mut Screen) -> Result<Bytes> {
    let frame = timeout(FIRST_FRAME, screen.wait_for(|it| !it.is_empty())).await;
    let frame = frame.ok().and_then(|it| Some(it.ok()?.clone()));
    frame.ok_or_else(|| {
        ToolError::Failed("the page draws nothing; answer its dialog, or load it again".into())
    })
}

impl LiveStream {
    pub fn new(service: &Service, lease: &Lease, fps: u32, quality: u8) -> Result<Arc<Self>> {
        // A stream that is started again has a new link.
        let id = format!("{}.{}", lease.id, owlet_store::new_id("stream"));
        Ok(Arc::new(Self {
            context: lease.context.clone(),
            context_id: lease.id.clone(),
            url: service.link("video/stream", &id, Right::Stream, LINK_LIFE)?.0,
            id,
            fps,
            quality,
            began: Instant::now(),
            viewers: Usage::default(),
            frames_sent: AtomicU64::default(),
            bytes_sent: AtomicU64::default(),
            ended: lease.closed.child_token(),
        }))
    }

    pub fn stats(&self) -> StreamStats {
        StreamStats {
            context_id: self.context_id.clone(),
            url: self.url.clone(),
            fps: self.fps,
            quality: self.quality,
            viewers: self.viewers.count(),
            frames_sent: self.frames_sent.load(Relaxed),
            bytes_sent: self.bytes_sent.load(Relaxed),
            duration_ms: self.began.elapsed().as_millis() as u64,
        }
    }

    pub fn quality(&self) -> u8 {
        self.quality
    }

    fn frames(self: Arc<Self>) -> impl Stream<Item = Bytes> {
        let (ended, screen) = (self.ended.clone(), self.context.watch_screen(self.quality));
        let frames =
            unfold((self.viewers.begin(), self, screen), |(viewer, live, mut screen)| async move {
                let _ = tokio::join!(
                    sleep(Duration::from_secs(1) / live.fps),
                    timeout(REPEAT, screen.changed())
                );
                let frame = screen.wait_for(|it| !it.is_empty()).await.ok()?.clone();
                live.frames_sent.fetch_add(1, Relaxed);
                live.bytes_sent.fetch_add(frame.len() as u64, Relaxed);
                Some((frame, (viewer, live, screen)))
            });
        frames.take_until(ended.cancelled_owned())
    }
}

impl Service {
    /// The JPEGs of the stream that a checked link names.
    pub fn live_frames(&self, id: &str) -> Result<impl Stream<Item = Bytes> + use<>> {
        let lease =
            self.contexts.get(&Caller::Operator, id.split('.').next().unwrap_or_default())?;
        let live = Video::of(&lease).stream.lock().clone().filter(|it| it.id == id);
        let live = live.ok_or_else(|| ToolError::Gone("this stream has been stopped".into()))?;
        if live.viewers.count() >= MOST_VIEWERS {
            return Err(ToolError::TooMany {
                limit: MOST_VIEWERS,
                what: "are watching this stream".into(),
                remedy: "try later".into(),
            });
        }
        Ok(live.frames().take_until(self.stopped.clone().cancelled_owned()))
    }
}
