//! Noticing a challenge, so that it can be handed to a person.

use owlet_browser::Captcha;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<DetectCaptcha>().add::<ClassifyCaptcha>();
}

#[derive(Serialize, ToSchema)]
struct Verdict {
    has_captcha: bool,
    #[serde(flatten)]
    #[schema(ignore)]
    captcha: Option<Captcha>,
}

async fn verdict(page: &Page) -> Result<Verdict> {
    let captcha = page.captcha().await?;
    Ok(Verdict { has_captcha: captcha.is_some(), captcha })
}

/// Whether the page shows a CAPTCHA, with a confidence from 0 to 1. Owlet solves none: ask a
/// person.
#[derive(Deserialize, ToSchema)]
struct DetectCaptcha {}

impl Tool for DetectCaptcha {
    const SPEC: Spec = Spec::new("browser_detect_captcha");
    type On = Page;
    type Output = Verdict;

    async fn run(self, page: &Page, _: &Call) -> Result<Verdict> {
        verdict(page).await
    }
}

/// The `provider` and `type` of the page's CAPTCHA, and `selectors` for its parts.
#[derive(Deserialize, ToSchema)]
struct ClassifyCaptcha {}

impl Tool for ClassifyCaptcha {
    const SPEC: Spec = Spec::new("browser_classify_captcha");
    type On = Page;
    type Output = Verdict;

    async fn run(self, page: &Page, _: &Call) -> Result<Verdict> {
        verdict(page).await
    }
}
