//! Saved sessions: cookies, local storage, IndexedDB and settings.

use std::path::PathBuf;

use base64::prelude::*;
use owlet_browser::Emulation;
use owlet_store::{Kept, Profile};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<CreateProfile>()
        .add::<LoadProfile>()
        .add::<SaveProfile>()
        .add::<DownloadProfile>()
        .add::<GetProfile>()
        .add::<UpdateProfileCookies>();
}

/// What a profile brought.
#[derive(Default, Serialize, ToSchema)]
pub(super) struct Loaded {
    path: String,
    /// There was no such profile, so an empty one was made.
    created: bool,
    cookies: usize,
    expired_cookies: usize,
    /// The names of those that the browser would not take.
    refused_cookies: Vec<String>,
    origins: usize,
}

pub(super) async fn load(
    context: &Arc<Context>,
    file: PathBuf,
    mut profile: Profile,
) -> Result<Loaded> {
    let now = crate::now_ms() as f64 / 1e3;
    let expired_cookies =
        profile.cookies.extract_if(.., |it| (0.0..now).contains(&it.expires)).count();
    let refused_cookies = context.load(&profile).await?;
    let (cookies, origins) = (profile.cookies.len() - refused_cookies.len(), profile.origins.len());
    let path = file.display().to_string();
    context.bind(file, profile);
    Ok(Loaded { path, created: false, cookies, expired_cookies, refused_cookies, origins })
}

impl Loaded {
    pub(super) async fn new_profile(
        context: &Arc<Context>,
        name: &str,
        call: &Call,
    ) -> Result<Self> {
        // That is somebody's own file, which was not found, and no name for a new profile.
        if name.ends_with(".txt") {
            call.files().existing_profile(name)?;
        }
        Ok(Self {
            path: save(context, name, call).await?.kept.path,
            created: true,
            ..Self::default()
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Saved {
    filename: String,
    #[serde(flatten)]
    kept: Kept,
    /// What could not be saved.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    notes: Vec<String>,
}

async fn save(context: &Arc<Context>, name: &str, call: &Call) -> Result<Saved> {
    let file = call.files().place_for_profile(name)?;
    let (mut profile, notes) = context.profile().await?;
    let filename = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
    profile.name = filename.trim_end_matches(".json").to_owned();
    let kept = call.files().save_profile(file.clone(), &profile).await?;
    context.bind(file, profile);
    Ok(Saved { filename, kept, notes })
}

/// Returns a new, empty profile. Nothing is saved: browser_save_profile does that.
#[derive(Deserialize, ToSchema)]
struct CreateProfile {
    name: Option<String>,
    /// Take this context's settings.
    #[expect(dead_code, reason = "dispatch looks it up")]
    context_id: Option<String>,
}

impl Tool for CreateProfile {
    const SPEC: Spec = Spec::new("browser_create_profile").verbatim();
    type On = Server;
    type Output = Value;

    async fn run(self, _: &Server, call: &Call) -> Result<Value> {
        let emulation =
            call.lease().map_or_else(|_| Emulation::default(), |it| it.context.emulation());
        let (name, fingerprint) = (self.name.unwrap_or_default(), Some(emulation.fingerprint()));
        Ok(Profile { name, fingerprint, ..Profile::default() }.to_json())
    }
}

/// Adds a profile's cookies, storage and settings to a context. Reload the page for it to notice.
#[derive(Deserialize, ToSchema)]
struct LoadProfile {
    /// The name of a saved profile, a Playwright storage state or a cookies.txt.
    profile_path: String,
}

impl Tool for LoadProfile {
    const SPEC: Spec = Spec::new("browser_load_profile").paced(Pace::Running);
    type On = Page;
    type Output = Done<Loaded>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Loaded>> {
        let file = call.files().existing_profile(&self.profile_path)?;
        let (profile, context) = (Profile::read(&file).await?, page.context());
        context
            .emulate(context.emulation().with(profile.fingerprint.clone().unwrap_or_default()))
            .await?;
        Ok(done_with("Loaded the profile", load(context, file, profile).await?))
    }
}

/// Saves the context's cookies, local storage, IndexedDB and settings, to be loaded by that name as
/// `profile_path`.
#[derive(Deserialize, ToSchema)]
struct SaveProfile {
    /// It replaces any profile of that name.
    profile_name: String,
}

impl Tool for SaveProfile {
    const SPEC: Spec = Spec::new("browser_save_profile").leaves_page();
    type On = Page;
    type Output = Done<Saved>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Saved>> {
        Ok(done_with("Saved the profile", save(page.context(), &self.profile_name, call).await?))
    }
}

/// A saved profile, in base64. It is not encrypted, and holds logins.
#[derive(Deserialize, ToSchema)]
struct DownloadProfile {
    profile_name: String,
    /// Not needed.
    #[expect(dead_code, reason = "dispatch looks it up")]
    context_id: Option<String>,
}

impl Tool for DownloadProfile {
    const SPEC: Spec = Spec::new("browser_download_profile");
    type On = Server;
    type Output = String;

    async fn run(self, _: &Server, call: &Call) -> Result<String> {
        let profile = Profile::read(&call.files().existing_profile(&self.profile_name)?).await?;
        Ok(BASE64_STANDARD.encode(profile.to_json().to_string()))
    }
}

/// What browser_save_profile would save now.
#[derive(Deserialize, ToSchema)]
struct GetProfile {}

impl Tool for GetProfile {
    const SPEC: Spec = Spec::new("browser_get_profile").verbatim().leaves_page();
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        Ok(page.context().profile().await?.0.to_json())
    }
}

/// Writes the current cookies into the profile that the context last loaded or saved. The rest of
/// it stays.
#[derive(Deserialize, ToSchema)]
struct UpdateProfileCookies {}

impl Tool for UpdateProfileCookies {
    const SPEC: Spec = Spec::new("browser_update_profile_cookies").leaves_page();
    type On = Page;
    type Output = Done<Kept>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Kept>> {
        let none = || {
            ToolError::Failed(
                "the context has no profile of Owlet's own; call browser_save_profile".into(),
            )
        };
        let file =
            page.context().profile_file().filter(|it| call.files().owns(it)).ok_or_else(none)?;
        let mut profile = Some(Profile::read(&file).await?)
            .filter(|it| it.fingerprint.is_some())
            .ok_or_else(none)?;
        profile.cookies = page.context().cookies().await?;
        Ok(done_with(
            "Updated the profile's cookies",
            call.files().save_profile(file, &profile).await?,
        ))
    }
}
