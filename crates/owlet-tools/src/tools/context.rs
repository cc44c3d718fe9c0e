//! Opening, listing and closing contexts.

use owlet_browser::Emulation;
use owlet_net::{Access, Domains};

use super::prelude::*;

/// How long a full server waits for a context to close.
const SEAT_WAIT: Duration = Duration::from_secs(9);

pub fn register(tools: &mut Registry) {
    tools.add::<CreateContext>().add::<CloseContext>().add::<ListContexts>();
}

/// Opens an isolated browser session with its own cookies and storage. Pass the returned
/// `context_id` to the other tools.
#[derive(Deserialize, ToSchema)]
struct CreateContext {
    /// Text views and screenshots work in every mode.
    #[expect(dead_code, reason = "checked, and every mode then allows everything")]
    render_mode: Option<RenderMode>,
    /// The viewport, as WIDTHxHEIGHT. 1280x720 by default.
    screen_size: Option<String>,
    #[schema(minimum = 0.25, maximum = 4)]
    device_scale_factor: Option<f64>,
    /// An IANA name, such as Europe/Oslo.
    timezone: Option<String>,
    /// A language tag, such as de-DE.
    locale: Option<String>,
    user_agent: Option<String>,
    color_scheme: Option<ColorScheme>,
    #[schema(minimum = -90, maximum = 90)]
    latitude: Option<f64>,
    #[schema(minimum = -180, maximum = 180)]
    longitude: Option<f64>,
    /// Reach only these hosts and their subdomains, such as ["example.com"].
    allowed_domains: Option<Vec<String>>,
    /// Accept any certificate, for a self-signed test site.
    ignore_https_errors: Option<bool>,
    /// Not supported: refused, so that traffic never goes direct by mistake.
    proxy_host: Option<String>,
    /// Not supported.
    proxy_id: Option<String>,
    /// Not supported.
    is_tor: Option<bool>,
    /// Not supported.
    profile_path: Option<String>,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "lowercase")]
enum RenderMode {
    Pixel,
    Agent,
    Both,
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "kebab-case")]
enum ColorScheme {
    Light,
    Dark,
    NoPreference,
}

#[derive(Serialize, ToSchema)]
struct Created {
    context_id: String,
}

impl Tool for CreateContext {
    const SPEC: Spec = Spec::new("browser_create_context");
    type On = Server;
    type Output = Created;

    async fn run(self, _: &Server, call: &Call) -> Result<Created> {
        if self.proxy_host.is_some() || self.proxy_id.is_some() || self.is_tor == Some(true) {
            return Err(ToolError::Unsupported(
                "proxies are not supported; leave out the proxy settings to connect directly"
                    .into(),
            ));
        }
        if self.profile_path.is_some() {
            return Err(ToolError::Unsupported(
                "profiles are not supported; leave out profile_path to start empty".into(),
            ));
        }
        let domains = self.allowed_domains.as_deref().map(Domains::parse).transpose();
        let domains = domains.map_err(|_| {
            ToolError::invalid("allowed_domains", "list bare hosts, such as [\"example.com\"]")
        })?;
        let emulation = self.emulation()?;
        let seat = call.service.seats.take(&call.caller, SEAT_WAIT.min(call.limit / 2)).await?;
        let context = call.service.browser.new_context(Access { domains, ..call.access() }).await?;
        context.emulate(emulation).await?;
        context.download_to(call.files(), "downloads");
        Ok(Created { context_id: call.service.contexts.insert(&call.caller, context, seat) })
    }
}

impl CreateContext {
    fn emulation(self) -> Result<Emulation> {
        let usual = Emulation::default();
        if self.latitude.is_some() != self.longitude.is_some() {
            return Err(ToolError::invalid("latitude", "latitude and longitude go together"));
        }
        Ok(Emulation {
            viewport: self
                .screen_size
                .as_deref()
                .map(viewport)
                .transpose()?
                .unwrap_or(usual.viewport),
            device_scale_factor: self.device_scale_factor.unwrap_or(usual.device_scale_factor),
            timezone: self.timezone,
            locale: self.locale,
            user_agent: self.user_agent,
            color_scheme: matches!(self.color_scheme, Some(ColorScheme::Dark))
                .then(|| "dark".to_owned()),
            location: self.latitude.zip(self.longitude),
            ignore_https_errors: self.ignore_https_errors == Some(true),
        })
    }
}

fn viewport(size: &str) -> Result<(u32, u32)> {
    let side = |text: &str| text.trim().parse().ok().filter(|side| (50..=8192).contains(side));
    let sides =
        size.split_once(['x', 'X']).and_then(|(width, height)| side(width).zip(side(height)));
    sides.ok_or_else(|| {
        ToolError::invalid("screen_size", "write it like 1280x720, each side from 50 to 8192")
    })
}

/// Closes a context and discards all that it held. Its running calls end at once.
#[derive(Deserialize, ToSchema)]
struct CloseContext {}

impl Tool for CloseContext {
    const SPEC: Spec = Spec::new("browser_close_context").ends_work();
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done> {
        call.service.contexts.close(call.lease()?);
        Ok(done("Closed the context"))
    }
}

/// Lists your open contexts, oldest first.
#[derive(Deserialize, ToSchema)]
struct ListContexts {}

#[derive(Serialize, ToSchema)]
struct Listed {
    context_id: String,
    url: String,
    created_ms: u64,
}

impl Tool for ListContexts {
    const SPEC: Spec = Spec::new("browser_list_contexts");
    type On = Server;
    type Output = Vec<Listed>;

    async fn run(self, _: &Server, call: &Call) -> Result<Vec<Listed>> {
        let leases = call.service.contexts.of(&call.caller).into_iter();
        Ok(leases
            .map(|it| Listed {
                context_id: it.id.clone(),
                url: it.context.url(),
                created_ms: it.created_ms,
            })
            .collect())
    }
}
