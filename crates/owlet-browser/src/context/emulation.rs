//! What a context's pages are told about their screen, place and browser.

use std::{sync::Arc, time::Duration};

use futures_util::future::{BoxFuture, FutureExt, try_join_all};
use owlet_cdp::{
    Command, Session,
    protocol::{browser::*, emulation::*, security::SetIgnoreCertificateErrorsParams},
};

use owlet_store::Fingerprint;

use tokio::time::{sleep, timeout};

use super::{Context, Tab};
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Emulation {
    pub viewport: (u32, u32),
    /// The one that the context was made with.
    pub first_viewport: (u32, u32),
    pub zoom_percent: u32,
    pub device_scale_factor: f64,
    pub timezone: Option<String>,
    pub locale: Option<String>,
    pub user_agent: Option<String>,
    pub color_scheme: Option<String>,
    /// Latitude and longitude.
    pub location: Option<(f64, f64)>,
    pub ignore_https_errors: bool,
}

impl Default for Emulation {
    fn default() -> Self {
        Self {
            viewport: (1280, 720),
            first_viewport: (1280, 720),
            zoom_percent: 100,
            device_scale_factor: 1.0,
            timezone: None,
            locale: None,
            user_agent: None,
            color_scheme: None,
            location: None,
            ignore_https_errors: false,
        }
    }
}

type Applied = BoxFuture<'static, Result<()>>;

/// Sends a command at once; a refusal is blamed on the parameter `name`.
fn set<C: Command + 'static>(session: &Session, name: &'static str, command: C) -> Applied {
    let blame = move |error| match error {
        owlet_cdp::Error::Refused { message, .. } => Error::Invalid(format!("{name}: {message}")),
        other => other.into(),
    };
    let sent = session.send_raw::<serde::de::IgnoredAny, _>(
        command.identifier().into(),
        serde_json::json!(command),
    );
    sent.map(move |answer| match answer {
        // Another session of the same process has set it.
        Err(owlet_cdp::Error::Refused { message, .. }) if message.contains("already in effect") => {
            Ok(())
        }
        answer => answer.map(drop).map_err(blame),
    })
    .boxed()
}

impl Emulation {
    pub fn fingerprint(&self) -> Fingerprint {
        let Self {
            viewport,
            device_scale_factor,
            timezone,
            locale,
            user_agent,
            color_scheme,
            location,
            ..
        } = self.clone();
        let (viewport, device_scale_factor) = (Some(viewport), Some(device_scale_factor));
        Fingerprint {
            viewport,
            device_scale_factor,
            timezone,
            locale,
            user_agent,
            color_scheme,
            location,
        }
    }

    /// With each setting that `other` has.
    pub fn with(self, other: Fingerprint) -> Self {
        Self {
            viewport: other.viewport.unwrap_or(self.viewport),
            device_scale_factor: other.device_scale_factor.unwrap_or(self.device_scale_factor),
            timezone: other.timezone.or(self.timezone),
            locale: other.locale.or(self.locale),
            user_agent: other.user_agent.or(self.user_agent),
            color_scheme: other.color_scheme.or(self.color_scheme),
            location: other.location.or(self.location),
            ..self
        }
    }

    /// As in a browser, zooming in leaves fewer and larger CSS pixels on the same screen.
    pub fn css_viewport(&self) -> (u32, u32) {
        let zoomed = |side: u32| (side * 100 + self.zoom_percent / 2) / self.zoom_percent;
        (zoomed(self.viewport.0), zoomed(self.viewport.1))
    }

    pub fn pixel_ratio(&self) -> f64 {
        self.device_scale_factor * f64::from(self.zoom_percent) / 100.0
    }

    fn check(&self) -> Result<()> {
        // Chromium checks only the first one that it is given.
        if self
            .timezone
            .as_ref()
            .is_some_and(|it| jiff::tz::TimeZoneDatabase::bundled().get(it).is_err())
        {
            return Err(Error::Invalid(
                "timezone must be an IANA name, such as Europe/Oslo".to_owned(),
            ));
        }
        let are_sides_fit =
            [self.viewport.0, self.viewport.1].iter().all(|it| (50..=8192).contains(it));
        if are_sides_fit && (0.25..=4.0).contains(&self.device_scale_factor) {
            return Ok(());
        }
        let why = "each side of the viewport must be from 50 to 8192, and device_scale_factor from 0.25 to 4";
        Err(Error::Invalid(why.to_owned()))
    }

    pub(crate) fn draws_like(&self, other: &Self) -> bool {
        let looks = |it: &Self| (it.css_viewport(), it.pixel_ratio(), it.color_scheme.clone());
        looks(self) == looks(other)
    }

    pub(super) fn apply(&self, session: &Session, is_tab: bool) -> Vec<Applied> {
        let mut applied = Vec::new();
        if is_tab {
            let (width, height) = self.css_viewport();
            let metrics = SetDeviceMetricsOverrideParams {
                screen_width: Some(self.viewport.0.into()),
                screen_height: Some(self.viewport.1.into()),
                ..SetDeviceMetricsOverrideParams::new(width, height, self.pixel_ratio(), false)
            };
            applied.push(set(session, "screen_size", metrics));
            session.tell(SetFocusEmulationEnabledParams::new(true));
        }
        if self.ignore_https_errors {
            session.tell(SetIgnoreCertificateErrorsParams::new(true));
        }
        if let Some(timezone) = &self.timezone {
            applied.push(set(session, "timezone", SetTimezoneOverrideParams::new(timezone)));
        }
        if self.locale.is_some() {
            let locale = SetLocaleOverrideParams { locale: self.locale.clone() };
            applied.push(set(session, "locale", locale));
        }
        if self.user_agent.is_some() || self.locale.is_some() {
            let agent = SetUserAgentOverrideParams {
                accept_language: self.locale.clone(),
                ..SetUserAgentOverrideParams::new(self.user_agent.clone().unwrap_or_default())
            };
            applied.push(set(session, "user_agent", agent));
        }
        if let Some(scheme) = &self.color_scheme {
            let features = Some(vec![MediaFeature::new("prefers-color-scheme", scheme)]);
            applied.push(set(
                session,
                "color_scheme",
                SetEmulatedMediaParams { media: None, features },
            ));
        }
        if let Some((latitude, longitude)) = self.location {
            let place = SetGeolocationOverrideParams {
                latitude: Some(latitude),
                longitude: Some(longitude),
                accuracy: Some(10.0),
                ..Default::default()
            };
            applied.push(set(session, "latitude and longitude", place));
        }
        applied
    }
}

impl Context {
    pub fn emulation(&self) -> Emulation {
        self.read(|state| state.emulation.clone())
    }

    /// Applies to the tabs that are open and to all later ones. If any part is refused, none applies.
    pub async fn emulate(&self, emulation: Emulation) -> Result<()> {
        emulation.check()?;
        let before = self.emulation();
        if before == emulation {
            return Ok(());
        }
        let applied = self.apply_emulation(emulation).await;
        if matches!(applied, Err(Error::Invalid(_))) {
            self.apply_emulation(before).await?;
        }
        applied
    }

    pub(super) async fn apply_emulation(&self, emulation: Emulation) -> Result<()> {
        let mut applied: Vec<_> = self.update(|state| {
            state.emulation = emulation.clone();
            let in_tab = |tab: &Tab| {
                let apply = |it: &Session| emulation.apply(it, it.id() == tab.session.id());
                let applied: Vec<_> = tab.sessions().iter().flat_map(apply).collect();
                // Another tab may be too busy to answer, and takes them when it can.
                if tab.id == state.active { applied } else { Vec::new() }
            };
            state.tabs.iter().flat_map(in_tab).collect()
        });
        if emulation.location.is_some() {
            applied.push(self.grant("geolocation"));
        }
        try_join_all(applied).await.map(drop)
    }

    /// Tabs that share a process share its time zone and locale, which go with the tab that set them.
    fn has_process_overrides(&self) -> bool {
        self.read(|it| it.emulation.timezone.is_some() || it.emulation.locale.is_some())
    }

    fn override_in_tabs_but(&self, id: &str) {
        self.read(|state| {
            let others = state.tabs.iter().filter(|tab| tab.id != id);
            others.for_each(|tab| drop(state.emulation.apply(&tab.session, false)));
        });
    }

    /// For a tab that is about to be closed.
    pub(super) async fn hand_on_overrides(&self, id: &str) {
        let session = self.read(|state| Some(state.tab(id)?.session.clone()));
        if let Some(session) = session.filter(|_| self.has_process_overrides()) {
            session.tell(SetLocaleOverrideParams::default());
            let _ =
                timeout(Duration::from_secs(1), session.send(SetTimezoneOverrideParams::new("")))
                    .await;
            self.override_in_tabs_but(id);
        }
    }

    /// For a tab that has closed itself. Nothing tells when its process lets go of them.
    pub(super) fn renew_overrides(self: &Arc<Self>) {
        if self.has_process_overrides() {
            let context = self.clone();
            tokio::spawn(async move {
                for pause in [0, 20, 200, 1000] {
                    sleep(Duration::from_millis(pause)).await;
                    context.override_in_tabs_but("");
                }
            });
        }
    }

    pub(crate) fn grant(&self, permission: &'static str) -> Applied {
        let grant = SetPermissionParams {
            browser_context_id: self.id(),
            ..SetPermissionParams::new(
                PermissionDescriptor::new(permission),
                PermissionSetting::Granted,
            )
        };
        set(&self.root(), permission, grant)
    }
}
