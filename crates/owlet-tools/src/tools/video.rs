//! Recordings and live streams of the active tab.

use owlet_browser::{Area, ImageFormat, Picture};

use super::prelude::*;
use crate::{
    Right,
    video::{Codec, LINK_LIFE, LiveStream, Recording, RecordingStats, StreamStats, Video},
};

pub fn register(tools: &mut Registry) {
    tools
        .add::<StartVideoRecording>()
        .add::<PauseVideoRecording>()
        .add::<ResumeVideoRecording>()
        .add::<StopVideoRecording>()
        .add::<GetVideoRecordingStats>()
        .add::<DownloadVideoRecording>()
        .add::<StartLiveStream>()
        .add::<StopLiveStream>()
        .add::<GetLiveStreamStats>()
        .add::<ListLiveStreams>()
        .add::<GetLiveFrame>();
}

fn recording(call: &Call) -> Result<Arc<Recording>> {
    let found = Video::of(call.lease()?).recording.lock().clone();
    found.ok_or_else(|| {
        ToolError::Failed(
            "this context has no recording; call browser_start_video_recording".into(),
        )
    })
}

fn stream(call: &Call) -> Result<Arc<LiveStream>> {
    let found = Video::of(call.lease()?).stream.lock().clone();
    found.ok_or_else(|| {
        ToolError::Failed("this context has no live stream; call browser_start_live_stream".into())
    })
}

/// Records the screen to a file among yours, until it is stopped or the context closes. The server
/// needs ffmpeg.
#[derive(Deserialize, ToSchema)]
struct StartVideoRecording {
    /// 30 by default.
    #[schema(minimum = 1, maximum = 60)]
    fps: Option<u32>,
    /// libx264 by default. VP8 and VP9 give WebM, copy gives Motion JPEG in MKV, and the rest MP4.
    codec: Option<Codec>,
}

impl Tool for StartVideoRecording {
    const SPEC: Spec = Spec::new("browser_start_video_recording");
    type On = Page;
    type Output = Done<RecordingStats>;

    async fn run(self, _: &Page, call: &Call) -> Result<Done<RecordingStats>> {
        if recording(call).is_ok_and(|it| !it.stats().has_ended()) {
            return Err(ToolError::Failed(
                "this context is being recorded; stop that first".into(),
            ));
        }
        let started =
            Recording::start(call, self.codec.unwrap_or_default(), self.fps.unwrap_or(30)).await?;
        *Video::of(call.lease()?).recording.lock() = Some(started.clone());
        Ok(done_with("Recording", started.stats()))
    }
}

/// Leaves what follows out of the recording, until it is resumed.
#[derive(Deserialize, ToSchema)]
struct PauseVideoRecording {}

impl Tool for PauseVideoRecording {
    const SPEC: Spec = Spec::new("browser_pause_video_recording");
    type On = Arc<Context>;
    type Output = Done<RecordingStats>;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done<RecordingStats>> {
        Ok(done_with("Paused the recording", recording(call)?.pause(true)?))
    }
}

/// Goes on with a paused recording.
#[derive(Deserialize, ToSchema)]
struct ResumeVideoRecording {}

impl Tool for ResumeVideoRecording {
    const SPEC: Spec = Spec::new("browser_resume_video_recording");
    type On = Arc<Context>;
    type Output = Done<RecordingStats>;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done<RecordingStats>> {
        Ok(done_with("Recording", recording(call)?.pause(false)?))
    }
}

/// Ends the recording, and saves its file.
#[derive(Deserialize, ToSchema)]
struct StopVideoRecording {}

impl Tool for StopVideoRecording {
    const SPEC: Spec = Spec::new("browser_stop_video_recording").ends_work();
    type On = Arc<Context>;
    type Output = Done<RecordingStats>;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done<RecordingStats>> {
        Ok(done_with("Saved the recording", recording(call)?.stop().await?))
    }
}

/// The state, length and file of the running recording, or else of the last one.
#[derive(Deserialize, ToSchema)]
struct GetVideoRecordingStats {}

impl Tool for GetVideoRecordingStats {
    const SPEC: Spec = Spec::new("browser_get_video_recording_stats").ends_work();
    type On = Arc<Context>;
    type Output = RecordingStats;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<RecordingStats> {
        Ok(recording(call)?.stats())
    }
}

/// A link to the stopped recording, which needs no token and is good for an hour.
#[derive(Deserialize, ToSchema)]
struct DownloadVideoRecording {}

impl Tool for DownloadVideoRecording {
    const SPEC: Spec = Spec::new("browser_download_video_recording");
    type On = Arc<Context>;
    type Output = Download;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Download> {
        let recording = recording(call)?;
        if !recording.stats().has_ended() {
            return Err(ToolError::Failed(
                "the recording is running; call browser_stop_video_recording".into(),
            ));
        }
        let file = call.service.videos.insert(&call.caller, recording.stop().await?.path.into())?;
        let (url, expires_ms) =
            call.service.link("video/download", &file.id, Right::Video, LINK_LIFE)?;
        Ok(Download { url, expires_ms })
    }
}

#[derive(Serialize, ToSchema)]
struct Download {
    url: String,
    expires_ms: u64,
}

/// Streams the screen as Motion JPEG at the returned `url`. It replaces any earlier stream.
#[derive(Deserialize, ToSchema)]
struct StartLiveStream {
    /// At most; 15 by default.
    #[schema(minimum = 1, maximum = 60)]
    fps: Option<u32>,
    /// 75 by default.
    #[schema(minimum = 1, maximum = 100)]
    quality: Option<u8>,
}

impl Tool for StartLiveStream {
    const SPEC: Spec = Spec::new("browser_start_live_stream");
    type On = Arc<Context>;
    type Output = Done<StreamStats>;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done<StreamStats>> {
        let live = LiveStream::new(
            &call.service,
            call.lease()?,
            self.fps.unwrap_or(15),
            self.quality.unwrap_or(75),
        )?;
        let earlier = Video::of(call.lease()?).stream.lock().replace(live.clone());
        earlier.into_iter().for_each(|it| it.ended.cancel());
        Ok(done_with("Streaming", live.stats()))
    }
}

/// Ends the live stream, for all its viewers.
#[derive(Deserialize, ToSchema)]
struct StopLiveStream {}

impl Tool for StopLiveStream {
    const SPEC: Spec = Spec::new("browser_stop_live_stream").ends_work();
    type On = Arc<Context>;
    type Output = Done<StreamStats>;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done<StreamStats>> {
        let live = stream(call)?;
        live.ended.cancel();
        Video::of(call.lease()?).stream.lock().take_if(|it| Arc::ptr_eq(it, &live));
        Ok(done_with("Stopped the stream", live.stats()))
    }
}

/// The live stream's link, its viewers, and what it has sent.
#[derive(Deserialize, ToSchema)]
struct GetLiveStreamStats {}

impl Tool for GetLiveStreamStats {
    const SPEC: Spec = Spec::new("browser_get_live_stream_stats");
    type On = Arc<Context>;
    type Output = StreamStats;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<StreamStats> {
        Ok(stream(call)?.stats())
    }
}

/// The live streams of all your contexts.
#[derive(Deserialize, ToSchema)]
struct ListLiveStreams {}

impl Tool for ListLiveStreams {
    const SPEC: Spec = Spec::new("browser_list_live_streams").on(Reach::EveryNode);
    type On = Server;
    type Output = Vec<StreamStats>;

    async fn run(self, _: &Server, call: &Call) -> Result<Vec<StreamStats>> {
        let leases = call.service.contexts.of(&call.caller).into_iter();
        Ok(leases
            .filter_map(|lease| Video::of(&lease).stream.lock().as_ref().map(|it| it.stats()))
            .collect())
    }
}

/// The screen as it is now, as a JPEG in base64. It does not wait for other calls.
#[derive(Deserialize, ToSchema)]
struct GetLiveFrame {}

impl Tool for GetLiveFrame {
    const SPEC: Spec = Spec::new("browser_get_live_frame");
    type On = Arc<Context>;
    type Output = String;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<String> {
        let quality = stream(call).ok().map(|it| it.quality());
        let picture = Picture { format: ImageFormat::Jpeg, quality, ..Picture::default() };
        Ok(context.page().await?.capture(&Area::Viewport, picture).await?)
    }
}
