//! Pictures of the page.

use owlet_cdp::protocol::page::{
    BringToFrontParams, CaptureScreenshotFormat, CaptureScreenshotParams, GetLayoutMetricsParams,
    Viewport,
};
use owlet_store::ImageFormat;

use super::{Bounds, Page};
use crate::{Error, Result, Selector};

const LONGEST_SIDE: f64 = 32_000.0;
const MOST_PIXELS: f64 = 64e6;

#[derive(Clone, Default)]
pub enum Area {
    #[default]
    Viewport,
    FullPage,
    Element(Selector),
}

/// How a screenshot is made.
#[derive(Clone, Copy, Debug, Default)]
pub struct Picture {
    pub format: ImageFormat,
    pub quality: Option<u8>,
    /// 1, as by default, is the context's own resolution.
    pub scale: Option<f64>,
    /// It is scaled down until neither side has more pixels.
    pub longest_side: Option<u32>,
}

impl Page {
    /// In base64.
    pub async fn screenshot(&self, area: &Area, picture: Picture) -> Result<String> {
        self.main_world().await?;
        if let (Area::Element(selector), false) = (area, self.is_frozen()) {
            self.scroll_to(selector).await?;
        }
        self.capture(area, picture).await
    }

    /// The page as it is now, without waiting for it.
    pub async fn capture(&self, area: &Area, picture: Picture) -> Result<String> {
        let fitted = |width: f64, height: f64| {
            let longest = width.max(height) * self.pixel_ratio();
            let most = picture.longest_side.map_or(f64::MAX, |side| f64::from(side) / longest);
            picture.scale.unwrap_or(1.0).min(most)
        };
        let (width, height) = self.context.emulation().css_viewport();
        let element = match area {
            Area::Element(selector) => Some(self.inspect(selector).await?.bounds),
            _ => None,
        };
        let is_plain = matches!(area, Area::Viewport) && fitted(width.into(), height.into()) == 1.0;
        let mut capture = CaptureScreenshotParams {
            format: Some(match picture.format {
                ImageFormat::Png => CaptureScreenshotFormat::Png,
                ImageFormat::Jpeg => CaptureScreenshotFormat::Jpeg,
                ImageFormat::Webp => CaptureScreenshotFormat::Webp,
            }),
            quality: (picture.format != ImageFormat::Png)
                .then(|| picture.quality.unwrap_or(80).into()),
            optimize_for_speed: Some(true),
            ..Default::default()
        };
        if !is_plain {
            let metrics = self.send(GetLayoutMetricsParams::default()).await?;
            let (view, page) = (metrics.css_visual_viewport, metrics.css_content_size);
            let screen =
                Bounds { x: 0.0, y: 0.0, width: view.client_width, height: view.client_height };
            let Bounds { x, y, width, height } = match area {
                Area::FullPage => Bounds {
                    x: -view.page_x,
                    y: -view.page_y,
                    width: page.width,
                    height: page.height,
                },
                _ => element.unwrap_or(screen),
            };
            let scale = fitted(width, height);
            self.check_size(width * scale, height * scale)?;
            let fits =
                x >= 0.0 && y >= 0.0 && x + width <= screen.width && y + height <= screen.height;
            capture.capture_beyond_viewport = Some(!fits);
            capture.clip =
                Some(Viewport { x: x + view.page_x, y: y + view.page_y, width, height, scale });
        }
        self.bring_to_front();
        Ok(self.send(capture).await?.data.into())
    }

    /// Full Chromium draws only a window's front tab, and a picture of another would never come.
    pub(crate) fn bring_to_front(&self) {
        if self.context.read(|state| state.tabs.len() > 1) {
            self.session.tell(BringToFrontParams::default());
        }
    }

    pub fn pixel_ratio(&self) -> f64 {
        self.context.read(|state| state.emulation.pixel_ratio())
    }

    fn check_size(&self, width: f64, height: f64) -> Result<()> {
        let (width, height) = (width * self.pixel_ratio(), height * self.pixel_ratio());
        if width.min(height) >= 1.0
            && width.max(height) <= LONGEST_SIDE
            && width * height <= MOST_PIXELS
        {
            return Ok(());
        }
        Err(Error::Invalid(format!(
            "the picture would be {width:.0}x{height:.0}; change scale to keep each side between 1 \
             and {LONGEST_SIDE} pixels, and the whole under 64 megapixels"
        )))
    }
}
