//! Recordings and live streams of a context's screen.

mod encoder;
mod recording;
mod stream;

use std::{path::PathBuf, sync::Arc, time::Duration};

pub(crate) use encoder::Codec;
use parking_lot::Mutex;
pub(crate) use recording::{Recording, RecordingStats};
pub(crate) use stream::{LiveStream, StreamStats};

use crate::{Caller, Kind, Lease, Service, error::Result};

pub(crate) const LINK_LIFE: Duration = Duration::from_secs(3600);
/// What download links name. They outlast their contexts.
pub(crate) const FILES: Kind = Kind { name: "video", prefix: "video", most: 1000, gives_way: true };

/// A context's stream, and its last recording.
#[derive(Default)]
pub(crate) struct Video {
    pub recording: Mutex<Option<Arc<Recording>>>,
    pub stream: Mutex<Option<Arc<LiveStream>>>,
}

impl Video {
    pub fn of(lease: &Lease) -> Arc<Self> {
        lease.attached.get_or_default()
    }
}

/// Saves a recording that is still running.
pub(crate) async fn finish(lease: &Lease) {
    let recording = Video::of(lease).recording.lock().clone();
    if let Some(recording) = recording {
        let _ = recording.stop().await;
    }
}

impl Service {
    /// The file that a checked link names.
    pub fn video_file(&self, id: &str) -> Result<PathBuf> {
        Ok(self.videos.get(&Caller::Operator, id)?.value.clone())
    }
}
