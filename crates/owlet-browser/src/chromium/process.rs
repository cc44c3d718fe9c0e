//! Starts and stops the browser's process.

use std::{collections::VecDeque, io, path::PathBuf, process::Stdio, time::Duration};

use command_fds::{CommandFdExt, FdMapping};
use nix::{
    sys::signal::{Signal, killpg},
    unistd::{Pid, Uid},
};
use owlet_cdp::{Connection, Session};
use tempfile::TempDir;
use tokio::{
    io::{AsyncBufReadExt, BufReader},
    net::unix::pipe,
    process::{Child, ChildStderr, Command},
    task::JoinHandle,
    time::timeout,
};

use super::scratch::{NOBODY, Root};
use crate::Error;

/// The `tracing` target of the browser's own log.
pub const LOG_TARGET: &str = "chromium";

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-pipe",
    "--no-startup-window",
    "--no-first-run",
    // Warnings and worse. Below that are pages' console messages.
    "--log-level=1",
    "--hide-scrollbars",
    "--mute-audio",
    "--force-color-profile=srgb",
    "--password-store=basic",
    "--use-mock-keychain",
    // A container's /dev/shm is often too small for a browser.
    "--disable-dev-shm-usage",
    // The browser makes no requests of its own.
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-component-extensions-with-background-pages",
    "--disable-default-apps",
    "--disable-extensions",
    "--disable-sync",
    "--disable-breakpad",
    "--disable-field-trial-config",
    // Only a context's egress resolves and connects. What would go round it finds no host.
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--disable-quic",
    "--force-webrtc-ip-handling-policy=disable_non_proxied_udp",
    "--webrtc-ip-handling-policy=disable_non_proxied_udp",
    // Every tab runs at full speed, and a scroll ends when it is asked for.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    "--disable-smooth-scrolling",
    "--disable-hang-monitor",
    "--disable-popup-blocking",
    "--allow-pre-commit-input",
    // Pages lay themselves out for a mouse.
    "--blink-settings=primaryHoverType=2,availableHoverTypes=2,primaryPointerType=4,availablePointerTypes=4",
    // The last spares drawing what is off screen ahead of a scroll.
    "--enable-features=NetworkServiceInProcess2,WebMCP,SmallerInterestArea:size_in_pixels/0",
    "--disable-features=RenderDocument,BackForwardCache,PaintHolding,ProactivelySwapBrowsingInstance,\
     SpareRendererForSitePerProcess,DeferRendererTasksAfterInput,Translate,MediaRouter,\
     WebRtcHideLocalIpsWithMdns,OptimizationHints,AutofillServerCommunication,HttpsUpgrades,NetworkTimeServiceQuerying",
];

/// How to start the browser.
#[derive(Clone, Debug)]
pub struct Launch {
    pub program: PathBuf,
    pub sandbox: bool,
    /// A page's process that holds more bytes than this is ended.
    pub most_page_memory: u64,
}

pub(crate) struct Process {
    pub session: Session,
    _scratch: TempDir,
    child: Child,
    last_words: JoinHandle<String>,
}

impl Process {
    pub fn spawn(launch: &Launch, root: &Root) -> io::Result<Self> {
        let scratch = root.folder()?;
        let (to_browser, browser_reads) = pipe::pipe()?;
        let (browser_writes, from_browser) = pipe::pipe()?;
        let mut command = Command::new(&launch.program);
        command
            .args(FLAGS)
            .arg(format!("--user-data-dir={}", scratch.path().join("profile").display()))
            .args((!launch.sandbox).then_some("--no-sandbox"))
            // The server's environment holds its secrets.
            .env_clear()
            .envs(std::env::vars_os().filter(|(name, _)| name.to_str().is_some_and(is_passed_on)))
            .envs(["HOME", "TMPDIR"].map(|name| (name, scratch.path())))
            .current_dir(scratch.path())
            .stdin(Stdio::null())
            .stdout(Stdio::null())
            .stderr(Stdio::piped())
            .process_group(0)
            .fd_mappings(vec![
                FdMapping { parent_fd: browser_reads.into_blocking_fd()?, child_fd: 3 },
                FdMapping { parent_fd: browser_writes.into_blocking_fd()?, child_fd: 4 },
            ])
            .map_err(io::Error::other)?;
        // Chromium has no sandbox as root.
        if Uid::effective().is_root() {
            command.uid(NOBODY).gid(NOBODY);
        }
        let mut child = command.spawn()?;
        let last_words = tokio::spawn(last_lines(child.stderr.take()));
        let session = Connection::open(from_browser, to_browser);
        Ok(Self { session, _scratch: scratch, child, last_words })
    }

    /// Stops a browser that never answered, and says why from what it printed.
    pub async fn explain_failure(mut self, launch: &Launch) -> Error {
        self.kill();
        let said = timeout(Duration::from_secs(1), &mut self.last_words).await;
        let said = said.ok().and_then(Result::ok).unwrap_or_default();
        let blames_sandbox = ["sandbox", "namespace"].iter().any(|word| said.contains(word));
        if launch.sandbox && blames_sandbox {
            return Error::Sandbox(said);
        }
        let why = if said.is_empty() { "it did not answer as Chromium would".into() } else { said };
        Error::Launch { program: launch.program.clone(), why }
    }

    /// Nothing in the profile is kept, so there is no need to ask.
    pub fn kill(&self) {
        if let Some(group) = self.child.id().and_then(|id| i32::try_from(id).ok()) {
            let _ = killpg(Pid::from_raw(group), Signal::SIGKILL);
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}

fn is_passed_on(name: &str) -> bool {
    ["PATH", "LANG", "TZ", "LD_LIBRARY_PATH", "CHROME_DEVEL_SANDBOX"].contains(&name)
        || ["LC_", "FONTCONFIG_"].iter().any(|prefix| name.starts_with(prefix))
}

async fn last_lines(stderr: Option<ChildStderr>) -> String {
    let Some(stderr) = stderr else { return String::new() };
    let mut lines = BufReader::new(stderr).split(b'\n');
    let mut last = VecDeque::new();
    while let Ok(Some(line)) = lines.next_segment().await {
        let line = String::from_utf8_lossy_owned(line);
        log(&line);
        // Stack frames and registers would push out the message that precedes them.
        if !line.starts_with(['#', ' ']) {
            last.push_back(line);
            last.drain(..last.len().saturating_sub(5));
        }
    }
    Vec::from(last).join(" ")
}

fn log(line: &str) {
    let severity = line.split(']').next().unwrap_or_default();
    // A URL may hold secrets.
    let line: String = line.split("://").next().unwrap_or_default().chars().take(500).collect();
    if severity.contains(":ERROR:") || severity.contains(":FATAL:") {
        tracing::error!(target: LOG_TARGET, "{line}");
    } else if severity.contains(":WARNING:") {
        tracing::warn!(target: LOG_TARGET, "{line}");
    }
}
