//! One recording: the screen's latest picture, sampled at a steady rate.

use owlet_browser::Screen;
use owlet_store::{Draft, Kept};
use tokio::sync::watch;
use tokio_util::sync::CancellationToken;

use super::{Codec, encoder::Encoder, stream::first_frame};
use crate::prelude::*;

const QUALITY: u8 = 85;

#[derive(Clone, Copy, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RecordingState {
    Recording,
    Paused,
    Stopped,
    Failed,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct RecordingStats {
    pub state: RecordingState,
    /// Where the server keeps it, once it has stopped.
    pub path: String,
    /// Its name for `GET /files/<name>`.
    file: Option<String>,
    size: u64,
    fps: u32,
    frames: u64,
    duration_ms: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    error: Option<String>,
}

impl RecordingStats {
    pub fn has_ended(&self) -> bool {
        matches!(self.state, RecordingState::Stopped | RecordingState::Failed)
    }
}

pub struct Recording {
    stats: watch::Sender<RecordingStats>,
    stop: CancellationToken,
}

impl Recording {
    /// It is saved when it is stopped, when its context closes, or when its file is full.
    pub async fn start(call: &Call, codec: Codec, fps: u32) -> Result<Arc<Self>> {
        let (lease, files) = (call.lease()?, call.files());
        let mut screen = lease.context.watch_screen(QUALITY);
        let size =
            owlet_store::picture_size(&first_frame(&mut screen).await?).ok_or(ToolError::Bug)?;
        let encoder = Encoder::start(&call.service.config.ffmpeg, codec, fps, size, files.largest)?;
        let path = files.place(&format!(
            "videos/{}.{}",
            owlet_store::new_id("video"),
            codec.output().0
        ))?;
        let Kept { path: shown, file, size } = files.kept(&path, 0);
        let stats = RecordingStats {
            state: RecordingState::Recording,
            path: shown,
            file,
            size,
            fps,
            frames: 0,
            duration_ms: 0,
            error: None,
        };
        let recording =
            Arc::new(Self { stats: watch::Sender::new(stats), stop: lease.closed.child_token() });
        tokio::spawn(recording.clone().run(screen, encoder, files.draft_at(path, true)?));
        Ok(recording)
    }

    async fn run(self: Arc<Self>, screen: Screen, mut encoder: Encoder, draft: Draft) {
        let mut ticks = tokio::time::interval(Duration::from_secs(1) / self.stats().fps);
        loop {
            ticks.tick().await;
            // However short it is, a video has a frame.
            let RecordingStats { state, frames, .. } = self.stats();
            if state == RecordingState::Recording || frames == 0 {
                let frame = screen.borrow().clone();
                if !encoder.add(&frame).await {
                    break;
                }
                self.stats.send_modify(|it| {
                    (it.frames, it.size) = (it.frames + 1, encoder.size());
                    it.duration_ms = it.frames * 1000 / u64::from(it.fps);
                });
            }
            if self.stop.is_cancelled() {
                break;
            }
        }
        drop(screen);
        let saved = encoder.save(draft).await;
        self.stats.send_modify(|it| match saved {
            Ok(kept) => (it.state, it.size) = (RecordingState::Stopped, kept.size),
            Err(error) => (it.state, it.error) = (RecordingState::Failed, Some(error.to_string())),
        });
    }

    pub fn stats(&self) -> RecordingStats {
        self.stats.borrow().clone()
    }

    pub fn pause(&self, pauses: bool) -> Result<RecordingStats> {
        use RecordingState::{Paused, Recording};
        let (from, to, why) =
            if pauses { (Recording, Paused, "running") } else { (Paused, Recording, "paused") };
        let is_changed = self.stats.send_if_modified(|it| {
            let may = it.state == from;
            it.state = if may { to } else { it.state };
            may
        });
        is_changed
            .then(|| self.stats())
            .ok_or_else(|| ToolError::Failed(format!("the recording is not {why}")))
    }

    pub async fn stop(&self) -> Result<RecordingStats> {
        self.stop.cancel();
        let _ = self.stats.subscribe().wait_for(RecordingStats::has_ended).await;
        let stats = self.stats();
        stats.error.clone().map_or(Ok(stats), |why| Err(ToolError::Failed(why)))
    }
}
