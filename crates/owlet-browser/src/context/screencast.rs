//! Live pictures of the active tab, for as long as anyone watches.

use std::{sync::Arc, time::Duration};

use base64::prelude::*;
use bytes::Bytes;
use owlet_cdp::{
    Event, Session,
    protocol::page::{
        ScreencastFrameAckParams, StartScreencastFormat, StartScreencastParams,
        StopScreencastParams,
    },
};
use serde::Deserialize;
use tokio::{
    sync::watch,
    time::{sleep, timeout},
};

use super::{Context, State};
use crate::{Area, ImageFormat, Page, Picture};

/// Chromium keeps three frames in flight, so this allows about 30 a second.
const FRAME_PAUSE: Duration = Duration::from_millis(80);
const FIRST_FRAME: Duration = Duration::from_millis(150);
const RETRY: Duration = Duration::from_millis(500);

/// The latest picture as a JPEG; empty until there is one.
pub type Screen = watch::Receiver<Bytes>;

impl Context {
    /// There is one cast for all watchers, at the best quality that any has asked for.
    pub fn watch_screen(self: &Arc<Self>, quality: u8) -> Screen {
        self.update(|state| {
            if state.cast_quality.is_none() {
                self.screen.send_replace(Bytes::new());
                tokio::spawn(self.clone().cast());
            }
            state.cast_quality = state.cast_quality.max(Some(quality));
            let mut screen = self.screen.subscribe();
            screen.mark_changed();
            screen
        })
    }

    async fn cast(self: Arc<Self>) {
        let is_over = |state: &mut State| {
            state.cast_quality.take_if(|_| state.closed || self.screen.is_closed()).is_some()
        };
        while !self.update(is_over) {
            let wanted = |state: &State| (state.active.clone(), state.cast_quality);
            let (casting, tab) = self.read(|state| {
                let tab = state.tab(&state.active);
                (wanted(state), tab.map(|tab| (Page::new(&self, tab), tab.session.clone())))
            });
            let Some((page, session)) = tab else {
                sleep(RETRY).await;
                continue;
            };
            session.tell(StartScreencastParams {
                format: Some(StartScreencastFormat::Jpeg),
                quality: casting.1.map(i64::from),
                ..Default::default()
            });
            let outdated = async {
                self.ensure_frame(&page, casting.1).await;
                self.until(|state| (wanted(state) != casting).then_some(())).await
            };
            tokio::select! {
                () = self.screen.closed() => {}
                _ = outdated => {}
            }
            session.tell(StopScreencastParams::default());
            if self.root().is_closed() {
                sleep(RETRY).await;
            }
        }
    }

    /// A page that stands still casts nothing.
    async fn ensure_frame(&self, page: &Page, quality: Option<u8>) {
        if timeout(FIRST_FRAME, self.screen.subscribe().changed()).await.is_err() {
            let picture = Picture { format: ImageFormat::Jpeg, quality, ..Picture::default() };
            if let Ok(Ok(data)) = timeout(RETRY * 4, page.capture(&Area::Viewport, picture)).await {
                self.show(&data);
            }
        }
    }

    fn show(&self, base64: &str) {
        if let Ok(jpeg) = BASE64_STANDARD.decode(base64) {
            self.screen.send_replace(jpeg.into());
        }
    }

    pub(super) fn on_screen_frame(&self, tab: &str, session: &Session, event: &Event) {
        #[derive(Deserialize)]
        struct Cast {
            data: String,
            #[serde(rename = "sessionId")]
            cast: i64,
        }
        let Some(Cast { data, cast }) = event.parse() else { return };
        if self.read(|state| state.active == tab) {
            self.show(&data);
        }
        let session = session.clone();
        tokio::spawn(async move {
            sleep(FRAME_PAUSE).await;
            session.tell(ScreencastFrameAckParams::new(cast));
        });
    }
}
