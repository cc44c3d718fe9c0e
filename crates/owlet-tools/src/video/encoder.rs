//! Feeds pictures to `ffmpeg`.

use std::{path::Path, process::Stdio};

use tempfile::TempDir;
use tokio::{
    io::AsyncWriteExt,
    process::{Child, Command},
};

use crate::prelude::*;

#[derive(Clone, Copy, Default, Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Codec {
    #[default]
    Libx264,
    H264,
    Libx265,
    Hevc,
    Vp8,
    Libvpx,
    Vp9,
    #[serde(rename = "libvpx-vp9")]
    LibvpxVp9,
    Mpeg4,
    Copy,
}

impl Codec {
    /// The file's ending, and ffmpeg's options.
    pub fn output(self) -> (&'static str, &'static str) {
        match self {
            Self::Libx264 | Self::H264 => ("mp4", "libx264 -preset superfast -movflags +faststart"),
            Self::Libx265 | Self::Hevc => {
                ("mp4", "libx265 -preset ultrafast -x265-params log-level=error")
            }
            Self::Vp8 | Self::Libvpx => ("webm", "libvpx -deadline realtime -cpu-used 8 -b:v 2M"),
            Self::Vp9 | Self::LibvpxVp9 => {
                ("webm", "libvpx-vp9 -deadline realtime -cpu-used 8 -b:v 2M")
            }
            Self::Mpeg4 => ("mp4", "mpeg4 -q:v 4"),
            Self::Copy => ("mkv", "copy"),
        }
    }
}

pub(super) struct Encoder {
    ffmpeg: Child,
    folder: TempDir,
    name: String,
}

fn failed(why: impl std::fmt::Display) -> ToolError {
    ToolError::Failed(format!("ffmpeg could not encode the video: {why}"))
}

impl Encoder {
    /// Pictures of another size are fitted into the first one's. It stops at `most_bytes`.
    pub fn start(
        program: &Path,
        codec: Codec,
        fps: u32,
        (width, height): (usize, usize),
        most_bytes: u64,
    ) -> Result<Self> {
        let (folder, (ending, options)) = (tempfile::tempdir().map_err(failed)?, codec.output());
        let (name, size) = (format!("video.{ending}"), format!("{}:{}", width & !1, height & !1));
        let fit = match codec {
            Codec::Copy => String::new(),
            _ => format!(
                "-vf scale={size}:force_original_aspect_ratio=decrease:force_divisible_by=2,pad={size},format=yuv420p"
            ),
        };
        let input = format!("-f image2pipe -c:v mjpeg -framerate {fps} -probesize 32 -i -");
        let all = format!("-v fatal {input} {fit} -c:v {options} -threads 2 -fs {most_bytes}");
        let mut command = Command::new(program);
        command.args(all.split_whitespace()).arg(folder.path().join(&name));
        command.env_clear().envs(crate::environment_for_child());
        // In a group of its own, so that Ctrl-C leaves it to be finished.
        command
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .process_group(0)
            .kill_on_drop(true);
        let ffmpeg = command.spawn().map_err(|cause| {
            ToolError::Unsupported(format!("recording needs ffmpeg, and {} cannot be run ({cause}); install it, or set OWL_FFMPEG", program.display()))
        })?;
        Ok(Self { ffmpeg, folder, name })
    }

    /// False once it takes no more.
    pub async fn add(&mut self, jpeg: &[u8]) -> bool {
        let Some(input) = &mut self.ffmpeg.stdin else { return false };
        input.write_all(jpeg).await.is_ok()
    }

    pub fn size(&self) -> u64 {
        self.folder.path().join(&self.name).metadata().map_or(0, |it| it.len())
    }

    pub async fn save(self, draft: owlet_store::Draft) -> Result<owlet_store::Kept> {
        let ended = self.ffmpeg.wait_with_output().await.map_err(failed)?;
        if !ended.status.success() {
            return Err(failed(format!(
                "{} ({})",
                String::from_utf8_lossy(&ended.stderr).trim(),
                ended.status
            )));
        }
        Ok(draft.copy_of(&self.folder.path().join(&self.name)).await?)
    }
}
