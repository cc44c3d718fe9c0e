//! Changing a live context's screen, place and clock.

use owlet_browser::Emulation;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<SetViewport>()
        .add::<ResetViewport>()
        .add::<ZoomIn>()
        .add::<ZoomOut>()
        .add::<ZoomReset>()
        .add::<SetTimezone>()
        .add::<SetLocation>()
        .add::<GetDatetime>();
}

async fn change(page: &Page, change: impl FnOnce(&mut Emulation)) -> Result<Emulation> {
    let mut emulation = page.context().emulation();
    change(&mut emulation);
    page.emulate(emulation.clone()).await?;
    Ok(emulation)
}

async fn zoom(page: &Page, to: impl FnOnce(u32) -> u32) -> Result<Done<Zoom>> {
    let zoomed = change(page, |it| it.zoom_percent = to(it.zoom_percent).clamp(10, 300)).await?;
    let zoom_percent = zoomed.zoom_percent;
    Ok(done_with(format!("The zoom is {zoom_percent}%"), Zoom { zoom_percent }))
}

#[derive(Serialize, ToSchema)]
struct Zoom {
    zoom_percent: u32,
}

/// Resizes the screen of every tab in the context.
#[derive(Deserialize, ToSchema)]
struct SetViewport {
    #[schema(minimum = 50, maximum = 8192)]
    width: u32,
    #[schema(minimum = 50, maximum = 8192)]
    height: u32,
}

impl Tool for SetViewport {
    const SPEC: Spec = Spec::action("browser_set_viewport");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        change(page, |it| it.viewport = (self.width, self.height)).await?;
        Ok(done("Set the viewport"))
    }
}

/// Goes back to the screen size that the context was made with.
#[derive(Deserialize, ToSchema)]
struct ResetViewport {}

impl Tool for ResetViewport {
    const SPEC: Spec = Spec::action("browser_reset_viewport");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        change(page, |it| it.viewport = it.first_viewport).await?;
        Ok(done("Reset the viewport"))
    }
}

/// Zooms in by 10 points, up to 300%. The zoom lasts across pages.
#[derive(Deserialize, ToSchema)]
struct ZoomIn {}

impl Tool for ZoomIn {
    const SPEC: Spec = Spec::action("browser_zoom_in");
    type On = Page;
    type Output = Done<Zoom>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Zoom>> {
        zoom(page, |percent| percent + 10).await
    }
}

/// Zooms out by 10 points, down to 10%, so that a view holds more of the page.
#[derive(Deserialize, ToSchema)]
struct ZoomOut {}

impl Tool for ZoomOut {
    const SPEC: Spec = Spec::action("browser_zoom_out");
    type On = Page;
    type Output = Done<Zoom>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Zoom>> {
        zoom(page, |percent| percent - 10).await
    }
}

/// Sets the zoom to 100%.
#[derive(Deserialize, ToSchema)]
struct ZoomReset {}

impl Tool for ZoomReset {
    const SPEC: Spec = Spec::action("browser_zoom_reset");
    type On = Page;
    type Output = Done<Zoom>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Zoom>> {
        zoom(page, |_| 100).await
    }
}

/// Changes the time zone that pages see.
#[derive(Deserialize, ToSchema)]
struct SetTimezone {
    /// An IANA name, such as Europe/Oslo.
    timezone: String,
}

impl Tool for SetTimezone {
    const SPEC: Spec = Spec::new("browser_set_timezone").paced(Pace::Running);
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        change(page, |it| it.timezone = Some(self.timezone)).await?;
        Ok(done("Set the time zone"))
    }
}

/// Sets the position that pages get when they ask for one, and lets them ask.
#[derive(Deserialize, ToSchema)]
struct SetLocation {
    #[schema(minimum = -90, maximum = 90)]
    latitude: f64,
    #[schema(minimum = -180, maximum = 180)]
    longitude: f64,
}

impl Tool for SetLocation {
    const SPEC: Spec = Spec::new("browser_set_location").paced(Pace::Running);
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        change(page, |it| it.location = Some((self.latitude, self.longitude))).await?;
        Ok(done("Set the location"))
    }
}

/// The date and time on the server.
#[derive(Deserialize, ToSchema)]
struct GetDatetime {}

impl Tool for GetDatetime {
    const SPEC: Spec = Spec::new("browser_get_datetime");
    type On = Server;
    type Output = Now;

    async fn run(self, _: &Server, _: &Call) -> Result<Now> {
        let now = jiff::ZonedDateTime::now();
        let written = |format: &str| now.strftime(format).to_string();
        Ok(Now {
            datetime: written("%Y-%m-%dT%H:%M:%S%:z"),
            date: written("%Y-%m-%d"),
            time: written("%H:%M:%S"),
            day_of_week: written("%A"),
            timezone: written("%:Q"),
            unix_timestamp: now.timestamp().as_second(),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Now {
    datetime: String,
    date: String,
    time: String,
    day_of_week: String,
    timezone: String,
    unix_timestamp: i64,
}
