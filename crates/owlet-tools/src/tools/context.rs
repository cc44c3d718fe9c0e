//! Opening, listing and closing contexts.

use owlet_browser::{Emulation, TabInfo};
use owlet_net::{Access, Domains};
use owlet_store::{Fingerprint, Profile};

use super::{
    profile::{Loaded, load},
    proxy::ProxyChoice,
};

use super::prelude::*;
use crate::{Recorder, Service};

pub fn register(tools: &mut Registry) {
    tools
        .add::<CreateContext>()
        .add::<CloseContext>()
        .add::<CloseAllContexts>()
        .add::<ListContexts>()
        .add::<GetContextInfo>();
}

/// Opens an isolated browser session with its own cookies and storage. Pass the returned
/// `context_id` to the other tools.
#[derive(Deserialize, ToSchema)]
struct CreateContext {
    /// Text views and screenshots work in every mode.
    #[expect(dead_code, reason = "checked, and every mode then allows everything")]
    render_mode: Option<RenderMode>,
    /// The name of a saved profile, a Playwright storage state or a cookies.txt. If there is none,
    /// a new profile of that name is made.
    profile_path: Option<String>,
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
    /// Block adverts and trackers, if the server has filter lists. true by default.
    resource_blocking: Option<bool>,
    /// Reach only these hosts and their subdomains, such as ["example.com"].
    allowed_domains: Option<Vec<String>>,
    /// Accept any certificate, for a self-signed test site.
    ignore_https_errors: Option<bool>,
    /// Freeze the pages between calls. Each action then returns a screenshot and its events.
    step_mode: Option<bool>,
    /// Keep each action in the history, with pictures. By default, only in step mode.
    record: Option<bool>,
    #[serde(flatten)]
    proxy: ProxyChoice,
    #[serde(flatten)]
    model: ModelChoice,
    /// A PEM file with the authority of an https proxy's own certificate.
    proxy_ca_cert_path: Option<String>,
    /// The same as `timezone`.
    proxy_timezone_override: Option<String>,
}

impl Tool for CreateContext {
    const SPEC: Spec =
        Spec::new("browser_create_context").on(Reach::NodeWithRoom).for_agents(&["profile_path"]);
    type On = Server;
    type Output = Created;

    async fn run(self, _: &Server, call: &Call) -> Result<Created> {
        let domains = self.allowed_domains.as_deref().map(Domains::parse).transpose();
        let domains = domains.map_err(|_| {
            ToolError::invalid("allowed_domains", "list bare hosts, such as [\"example.com\"]")
        })?;
        let asked = self.fingerprint()?;
        let proxy = self.proxy.resolve(call, self.proxy_ca_cert_path.as_deref())?;
        if self
            .model
            .llm_endpoint
            .as_ref()
            .is_some_and(|it| !owlet_net::page_url(it).is_ok_and(|it| it.has_host()))
        {
            return Err(ToolError::invalid("llm_endpoint", "it must be an http or https URL"));
        }
        let file =
            self.profile_path.as_deref().and_then(|name| call.files().existing_profile(name).ok());
        let saved = match &file {
            Some(file) => Profile::read(file).await?,
            None => Profile::default(),
        };
        let mut emulation =
            Emulation::default().with(saved.fingerprint.clone().unwrap_or_default()).with(asked);
        emulation.first_viewport = emulation.viewport;
        emulation.ignore_https_errors = self.ignore_https_errors == Some(true);

        let access = Access { domains, proxy, ..call.access() };
        let (context, seat) =
            call.open_context(access, self.resource_blocking != Some(false)).await?;
        context.emulate(emulation).await?;
        context.download_to(call.files(), &owlet_store::own_part_of("downloads"));
        let profile = match (file, self.profile_path) {
            (Some(file), _) => Some(load(&context, file, saved).await?),
            (None, Some(name)) => Some(Loaded::new_profile(&context, &name, call).await?),
            (None, None) => None,
        };
        if self.step_mode == Some(true) {
            context.enter_step_mode().await?;
        }
        let Service { browser, history, contexts, .. } = &*call.service;
        let version = browser.version().await?;
        let recorder = |id: &str| {
            let records = self.record.or(self.step_mode) == Some(true);
            records.then(|| Recorder::new(history.clone(), id, &call.caller, &context, version))
        };
        let lease = contexts.insert(&call.caller, context.clone(), seat, recorder);
        lease.attached.put(self.model);
        Ok(Created { context_id: lease.id.clone(), profile })
    }
}

/// The language model that a context's tasks use.
#[derive(Default, Deserialize, ToSchema)]
pub struct ModelChoice {
    /// false means that no model is used.
    pub llm_enabled: Option<bool>,
    /// An OpenAI-compatible server, with or without /v1. By default, the server's own setting.
    pub llm_endpoint: Option<String>,
    /// For that endpoint. By default, the first that it lists.
    pub llm_model: Option<String>,
    /// For that endpoint.
    pub llm_api_key: Option<String>,
    /// false rules out the server's built-in model.
    pub llm_use_builtin: Option<bool>,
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
    #[serde(skip_serializing_if = "Option::is_none")]
    profile: Option<Loaded>,
}

impl CreateContext {
    fn fingerprint(&self) -> Result<Fingerprint> {
        if self.latitude.is_some() != self.longitude.is_some() {
            return Err(ToolError::invalid("latitude", "latitude and longitude go together"));
        }
        let scheme =
            |it: &ColorScheme| if matches!(it, ColorScheme::Dark) { "dark" } else { "light" };
        Ok(Fingerprint {
            viewport: self.screen_size.as_deref().map(viewport).transpose()?,
            device_scale_factor: self.device_scale_factor,
            timezone: self.timezone.clone().or(self.proxy_timezone_override.clone()),
            locale: self.locale.clone(),
            user_agent: self.user_agent.clone(),
            color_scheme: self.color_scheme.as_ref().map(|it| scheme(it).to_owned()),
            location: self.latitude.zip(self.longitude),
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
    const SPEC: Spec = Spec::new("browser_close_context").ends_work().for_agents(&[]);
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<Done> {
        call.service.contexts.close(call.lease()?);
        Ok(done("Closed the context"))
    }
}

/// Closes all your contexts. The operator's call closes every tenant's too.
#[derive(Deserialize, ToSchema)]
struct CloseAllContexts {}

impl Tool for CloseAllContexts {
    const SPEC: Spec = Spec::new("browser_close_all_contexts").on(Reach::EveryNode).ends_work();
    type On = Server;
    type Output = Done<Closed>;

    async fn run(self, _: &Server, call: &Call) -> Result<Done<Closed>> {
        let closed = call.service.contexts.close_all(&call.caller);
        Ok(done_with("Closed the contexts", Closed { closed }))
    }
}

#[derive(Serialize, ToSchema)]
struct Closed {
    closed: usize,
}

/// Lists your open contexts, oldest first.
#[derive(Deserialize, ToSchema)]
struct ListContexts {}

impl Tool for ListContexts {
    const SPEC: Spec = Spec::new("browser_list_contexts").on(Reach::EveryNode);
    type On = Server;
    type Output = Vec<Listed>;

    async fn run(self, _: &Server, call: &Call) -> Result<Vec<Listed>> {
        let leases = call.service.contexts.of(&call.caller).into_iter();
        Ok(leases
            .map(|it| Listed {
                context_id: it.id.clone(),
                url: it.context.url(),
                created_ms: it.created_ms,
                step_mode: it.context.is_stepped(),
                record: it.recorder.is_some(),
                taken_over: it.is_taken_over(),
            })
            .collect())
    }
}

#[derive(Serialize, ToSchema)]
struct Listed {
    context_id: String,
    url: String,
    created_ms: u64,
    step_mode: bool,
    record: bool,
    /// A person has control in the viewer, and calls wait.
    taken_over: bool,
}

/// A context's settings and tabs. Like any call, it keeps the context from closing as idle.
#[derive(Deserialize, ToSchema)]
struct GetContextInfo {}

impl Tool for GetContextInfo {
    const SPEC: Spec = Spec::new("browser_get_context_info");
    type On = Arc<Context>;
    type Output = Info;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Info> {
        let Emulation {
            viewport: (width, height),
            zoom_percent,
            device_scale_factor,
            timezone,
            locale,
            user_agent,
            color_scheme,
            location,
            ignore_https_errors,
            ..
        } = context.emulation();
        let (latitude, longitude) = location.unzip();
        Ok(Info {
            context_id: call.lease()?.id.clone(),
            created_ms: call.lease()?.created_ms,
            idle_timeout_secs: call.service.config.context_idle.map(|it| it.as_secs()),
            browser: call.service.browser.version().await?,
            url: context.url(),
            tabs: context.tabs().await,
            viewport: json!({ "width": width, "height": height }),
            step_mode: context.is_stepped(),
            record: call.lease()?.recorder.is_some(),
            taken_over: call.lease()?.is_taken_over(),
            zoom_percent,
            device_scale_factor,
            timezone,
            locale,
            user_agent,
            color_scheme,
            latitude,
            longitude,
            ignore_https_errors,
            resource_blocking: context.blocker_stats().enabled,
            uses_proxy: context.gate().proxy().is_some(),
            profile: context.profile_file().map(|it| it.display().to_string()),
        })
    }
}

/// A setting that is null has the browser's own value.
#[derive(Serialize, ToSchema)]
struct Info {
    context_id: String,
    created_ms: u64,
    idle_timeout_secs: Option<u64>,
    browser: String,
    url: String,
    tabs: Vec<TabInfo>,
    viewport: Value,
    step_mode: bool,
    record: bool,
    /// A person has control in the viewer, and calls wait.
    taken_over: bool,
    zoom_percent: u32,
    device_scale_factor: f64,
    timezone: Option<String>,
    locale: Option<String>,
    user_agent: Option<String>,
    color_scheme: Option<String>,
    latitude: Option<f64>,
    longitude: Option<f64>,
    ignore_https_errors: bool,
    resource_blocking: bool,
    uses_proxy: bool,
    profile: Option<String>,
}
