//! The page as a picture or a PDF.

use owlet_browser::{Area, ImageFormat, Paper, Picture, Printing};
use owlet_store::Kept;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Screenshot>().add::<Pdf>();
}

/// A picture of the page, in base64. To read a page or find its controls, browser_observe is far
/// cheaper.
#[derive(Deserialize, ToSchema)]
struct Screenshot {
    /// viewport by default, or element if a selector is given.
    mode: Option<Mode>,
    selector: Option<Selector>,
    /// png by default.
    format: Option<ImageFormat>,
    /// For jpeg and webp; 80 by default.
    #[schema(minimum = 1, maximum = 100)]
    quality: Option<u8>,
    /// Size in percent; 100 by default.
    #[schema(minimum = 1, maximum = 400)]
    scale: Option<u32>,
    /// Picture pixels for each CSS pixel, if `scale` is not given.
    #[schema(minimum = 0.1, maximum = 4)]
    device_scale_factor: Option<f64>,
    /// Scale the picture down until neither side has more pixels.
    #[schema(minimum = 16, maximum = 32000)]
    max_size: Option<u32>,
}

impl Tool for Screenshot {
    const SPEC: Spec = Spec::new("browser_screenshot").for_agents(&["mode", "selector"]);
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        let area = match (self.mode, self.selector) {
            (None | Some(Mode::Element), Some(selector)) => Area::Element(selector),
            (Some(Mode::Element), None) => {
                return Err(ToolError::missing(vec!["selector".into()], Vec::new()));
            }
            (Some(Mode::Fullpage), _) => Area::FullPage,
            (None | Some(Mode::Viewport), _) => Area::Viewport,
        };
        let by_density = self.device_scale_factor.map(|density| density / page.pixel_ratio());
        let scale = self.scale.map(|percent| f64::from(percent) / 100.0).or(by_density);
        let picture = Picture {
            format: self.format.unwrap_or_default(),
            quality: self.quality,
            scale,
            longest_side: self.max_size,
        };
        Ok(page.screenshot(&area, picture).await?)
    }
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Viewport,
    Element,
    Fullpage,
}

/// Prints the page to a PDF among your files. Fetch it with `GET /files/<file>`.
#[derive(Deserialize, ToSchema)]
struct Pdf {
    /// Its name. By default, a new one in `pdfs`.
    path: Option<String>,
    /// By default, the size that the page's CSS asks for, or else A4.
    format: Option<Paper>,
    landscape: Option<bool>,
    /// true by default.
    print_background: Option<bool>,
    #[schema(minimum = 0.1, maximum = 2)]
    scale: Option<f64>,
    /// Such as 1-3,5.
    page_ranges: Option<String>,
}

impl Tool for Pdf {
    const SPEC: Spec = Spec::new("browser_pdf");
    type On = Page;
    type Output = Kept;

    async fn run(self, page: &Page, call: &Call) -> Result<Kept> {
        let draft = call.draft(self.path.as_deref(), "pdfs", "page.pdf")?;
        let printing = Printing {
            paper: self.format,
            is_landscape: self.landscape == Some(true),
            has_backgrounds: self.print_background != Some(false),
            scale: self.scale,
            pages: self.page_ranges,
        };
        Ok(page.print(printing, draft).await?)
    }
}
