//! What a context's pages are told about their screen, place and browser.

use futures_util::future::{BoxFuture, FutureExt, try_join_all};
use owlet_cdp::{
    Command, Session,
    protocol::{browser::*, emulation::*, security::SetIgnoreCertificateErrorsParams},
};

use super::Context;
use crate::{Error, Result};

#[derive(Clone, Debug, PartialEq)]
pub struct Emulation {
    pub viewport: (u32, u32),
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
    sent.map(move |answer| answer.map(drop).map_err(blame)).boxed()
}

impl Emulation {
    pub(super) fn apply(&self, session: &Session, is_tab: bool) -> Vec<Applied> {
        let mut applied = Vec::new();
        if is_tab {
            let (width, height) = self.viewport;
            let metrics = SetDeviceMetricsOverrideParams {
                screen_width: Some(width.into()),
                screen_height: Some(height.into()),
                ..SetDeviceMetricsOverrideParams::new(
                    width,
                    height,
                    self.device_scale_factor,
                    false,
                )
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
    /// Applies to the tabs that are open and to all later ones.
    pub async fn emulate(&self, emulation: Emulation) -> Result<()> {
        let mut applied = self.update(|state| {
            if state.emulation == emulation {
                return Vec::new();
            }
            state.emulation = emulation.clone();
            state.tabs.iter().flat_map(|tab| emulation.apply(&tab.session, true)).collect()
        });
        if emulation.location.is_some() {
            applied.push(self.grant("geolocation"));
        }
        try_join_all(applied).await.map(drop)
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
