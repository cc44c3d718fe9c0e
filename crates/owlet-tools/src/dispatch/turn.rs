//! A turn of step mode: resume, act, settle, freeze, and show what came of it.

use base64::prelude::*;
use owlet_browser::{Area, ImageFormat, Overlay, PageEvent, Picture};

use crate::{prelude::*, registry::Parsed};

/// What a picture shows, and how.
#[derive(Clone)]
pub(crate) struct Framing {
    pub area: Area,
    pub picture: Picture,
    pub overlays: Vec<Overlay>,
}

impl Default for Framing {
    fn default() -> Self {
        let picture = Picture { format: ImageFormat::Jpeg, ..Picture::default() };
        Self { area: Area::Viewport, picture, overlays: Vec::new() }
    }
}

impl Framing {
    pub fn is_plain_screen(&self) -> bool {
        matches!(self.area, Area::Viewport) && self.overlays.is_empty()
    }

    /// In base64.
    pub async fn shoot(&self, page: &Page) -> Result<String> {
        Ok(match self.overlays.is_empty() {
            true => page.screenshot(&self.area, self.picture).await?,
            false => page.marked_screenshot(self.picture, self.overlays.clone()).await?,
        })
    }

    async fn described(&self, page: &Page) -> Result<Value> {
        let data = self.shoot(page).await?;
        let size = owlet_store::picture_size(&BASE64_STANDARD.decode(&data).unwrap_or_default());
        let (width, height) = size.unzip();
        let mut described = json!({ "data": null, "format": self.picture.format, "width": width, "height": height });
        described["data"] = data.into();
        Ok(described)
    }
}

/// Runs a tool, as a turn if its context is in step mode.
pub(crate) async fn take(tool: Box<dyn Parsed>, call: &Call) -> Result<Value> {
    let pace = tool.pace();
    let context = call.lease.get().map(|lease| &lease.context);
    let Some(context) = context.filter(|it| pace != Pace::Still && it.is_stepped()) else {
        return tool.run(call).await;
    };
    let running = context.thaw().await;
    let mut outcome = tool.run(call).await;
    let page = if pace == Pace::Turn { context.page().await.ok() } else { None };
    if let Some(page) = &page {
        // The action has happened, so nothing from here on fails the call.
        let _ = page.reload_if_lost().await;
        let _ = page.start_up().await;
    }
    running.freeze().await;
    if let (Ok(Value::Object(result)), Some(page)) = (&mut outcome, page) {
        let framing = call.framing.get_or_init(Framing::default);
        let (picture, scroll, select) =
            tokio::join!(framing.described(&page), page.scroll_state(), page.open_select());
        let mut events = context.take_events();
        events.extend(
            select.ok().flatten().map(|it| PageEvent { r#type: "select_open", data: json!(it) }),
        );
        result.insert("events".into(), json!(events));
        result.extend(scroll.map(|it| ("scroll".into(), it)));
        match picture {
            Ok(picture) => result.insert("screenshot".into(), picture),
            Err(error) => result.insert("screenshot_error".into(), error.to_string().into()),
        };
    }
    outcome
}
