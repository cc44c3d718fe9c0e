//! Links to the viewer.

use super::prelude::*;
use crate::Right;

pub fn register(tools: &mut Registry) {
    tools.add::<GetViewerUrl>();
}

/// A link at which a person can watch this context, with no token. With `control` they can also take
/// over, for a login, a second factor or a CAPTCHA; your calls wait until they hand back.
#[derive(Deserialize, ToSchema)]
struct GetViewerUrl {
    control: Option<bool>,
    /// Seconds; 3600 by default.
    #[schema(minimum = 1, maximum = 86400)]
    expires_in: Option<u64>,
}

#[derive(Serialize, ToSchema)]
struct ViewerUrl {
    url: String,
    expires_ms: u64,
}

impl Tool for GetViewerUrl {
    const SPEC: Spec = Spec::new("browser_get_viewer_url").for_agents(&["control"]);
    type On = Arc<Context>;
    type Output = ViewerUrl;

    async fn run(self, _: &Arc<Context>, call: &Call) -> Result<ViewerUrl> {
        let right = if self.control == Some(true) { Right::Control } else { Right::View };
        let life = Duration::from_secs(self.expires_in.unwrap_or(3600));
        let (url, expires_ms) = call.service.link("", &call.lease()?.id, right, life)?;
        Ok(ViewerUrl { url, expires_ms })
    }
}
