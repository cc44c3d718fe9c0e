//! The page as a picture or a PDF.

use owlet_browser::{Area, ImageFormat, Overlay, Paper, Picture, Printing};
use owlet_store::Kept;

use super::{prelude::*, tabs::activate_tab};
use crate::dispatch::Framing;

pub fn register(tools: &mut Registry) {
    tools.add::<Screenshot>().add::<Pdf>();
}

/// A picture of the page, in base64. To read a page or find its controls, browser_observe is far
/// cheaper. In step mode it is a turn with no action, in which the page gets on with its work.
#[derive(Deserialize, ToSchema)]
struct Screenshot {
    /// viewport by default, or element if a selector is given.
    mode: Option<Mode>,
    selector: Option<Selector>,
    #[serde(flatten)]
    style: Style,
    /// By default, the active tab.
    tab_id: Option<String>,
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

/// What ABP's tools let a caller say of a picture.
#[derive(Default, Deserialize, ToSchema)]
pub(super) struct Style {
    /// png by default, and jpeg in step mode.
    format: Option<ImageFormat>,
    /// Overlays: outlines of what is clickable (green), typeable (orange), scrollable (purple) or
    /// selected (blue); a grid of coordinates; each control's handle.
    markup: Option<Vec<Overlay>>,
    /// Overlays to leave out. Given alone, it turns on the others.
    disable_markup: Option<Vec<Overlay>>,
}

impl Style {
    pub fn framing(self, page: &Page) -> Framing {
        let rest = self.disable_markup.as_ref().map(|_| Overlay::ALL.to_vec());
        let mut overlays = self.markup.or(rest).unwrap_or_default();
        overlays.retain(|it| {
            self.disable_markup.as_ref().is_none_or(|left_out| !left_out.contains(it))
        });
        let usual = if page.context().is_stepped() { ImageFormat::Jpeg } else { ImageFormat::Png };
        let picture = Picture { format: self.format.unwrap_or(usual), ..Picture::default() };
        Framing { area: Area::Viewport, picture, overlays }
    }
}

#[derive(Serialize, ToSchema)]
#[serde(untagged)]
enum Taken {
    Picture(String),
    /// In step mode, with `screenshot`, `scroll` and `events`.
    Turn(#[schema(inline)] Box<Done<Outcome>>),
}

impl Tool for Screenshot {
    const SPEC: Spec =
        Spec::new("browser_screenshot").for_agents(&["mode", "selector"]).paced(Pace::Turn);
    type On = Page;
    type Output = Taken;

    async fn run(self, page: &Page, call: &Call) -> Result<Taken> {
        let page = &activate_tab(page, self.tab_id.as_deref()).await?;
        let area = match (self.mode, self.selector) {
            (None | Some(Mode::Element), Some(selector)) => Area::Element(selector),
            (Some(Mode::Element), None) => {
                return Err(ToolError::needs("selector"));
            }
            (Some(Mode::Fullpage), _) => Area::FullPage,
            (None | Some(Mode::Viewport), _) => Area::Viewport,
        };
        let by_density = self.device_scale_factor.map(|density| density / page.pixel_ratio());
        let scale = self.scale.map(|percent| f64::from(percent) / 100.0).or(by_density);
        let Framing { picture, overlays, .. } = self.style.framing(page);
        let picture =
            Picture { quality: self.quality, scale, longest_side: self.max_size, ..picture };
        if !overlays.is_empty() && !matches!(area, Area::Viewport) {
            return Err(ToolError::invalid("markup", "overlays are drawn only in viewport mode"));
        }
        let framing = Framing { area, picture, overlays };
        if !page.context().is_stepped() {
            return Ok(Taken::Picture(framing.shoot(page).await?));
        }
        if let Area::Element(selector) = &framing.area {
            page.scroll_to(selector).await?;
        }
        call.framing.get_or_init(|| framing);
        Ok(Taken::Turn(done_with("Let the page run for a turn", page.catch_up().await?).into()))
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
    const SPEC: Spec = Spec::new("browser_pdf").paced(Pace::Running);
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
