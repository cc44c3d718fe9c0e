//! Pictures of the page.

use owlet_cdp::protocol::page::{CaptureScreenshotParams, GetLayoutMetricsParams, Viewport};

use super::{Bounds, Page};
use crate::{Error, Result, Selector};

const LONGEST_SIDE: f64 = 32_000.0;
const MOST_PIXELS: f64 = 64e6;

pub enum Area {
    Viewport,
    FullPage,
    Element(Selector),
}

impl Page {
    /// A PNG in base64. `scale` 1 is the context's own resolution.
    pub async fn screenshot(&self, area: &Area, scale: f64) -> Result<String> {
        self.main_world().await?;
        let element = match area {
            Area::Element(selector) => Some(self.bounds_in_view(selector).await?),
            _ => None,
        };
        let is_plain = matches!(area, Area::Viewport) && scale == 1.0;
        let mut capture =
            CaptureScreenshotParams { optimize_for_speed: Some(true), ..Default::default() };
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
            self.check_size(width * scale, height * scale)?;
            let fits =
                x >= 0.0 && y >= 0.0 && x + width <= screen.width && y + height <= screen.height;
            capture.capture_beyond_viewport = Some(!fits);
            capture.clip =
                Some(Viewport { x: x + view.page_x, y: y + view.page_y, width, height, scale });
        }
        Ok(self.send(capture).await?.data.into())
    }

    pub fn pixel_ratio(&self) -> f64 {
        self.context.read(|state| state.emulation.device_scale_factor)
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

    async fn bounds_in_view(&self, selector: &Selector) -> Result<Bounds> {
        self.scroll_to(selector).await?;
        Ok(self.inspect(selector).await?.bounds)
    }
}
