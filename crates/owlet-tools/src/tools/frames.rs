//! Frames. Views and handles cross them, so switching is only for other selectors and scripts.

use owlet_browser::FrameInfo;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<ListFrames>().add::<SwitchToFrame>().add::<SwitchToMainFrame>();
}

/// The active tab's frames, the main one first.
#[derive(Deserialize, ToSchema)]
struct ListFrames {}

impl Tool for ListFrames {
    const SPEC: Spec = Spec::new("browser_list_frames");
    type On = Page;
    type Output = Vec<FrameInfo>;

    async fn run(self, page: &Page, _: &Call) -> Result<Vec<FrameInfo>> {
        Ok(page.frames()?)
    }
}

/// Runs selectors and scripts in a frame until you switch back. Handles need no switch.
#[derive(Deserialize, ToSchema)]
struct SwitchToFrame {
    /// The frame's id, name or index among the current frame's children, or a selector for its
    /// element.
    frame_selector: Option<String>,
    /// The same as `frame_selector`.
    frame_id: Option<String>,
    /// The same.
    frame: Option<String>,
    /// The same.
    id: Option<String>,
}

impl Tool for SwitchToFrame {
    const SPEC: Spec = Spec::new("browser_switch_to_frame");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        let wanted = self.frame_selector.or(self.frame_id).or(self.frame).or(self.id);
        let wanted = wanted.ok_or_else(|| ToolError::needs("frame_selector"))?;
        page.switch_to_frame(&wanted).await?;
        Ok(done("Switched to the frame"))
    }
}

/// Runs selectors and scripts in the main frame again.
#[derive(Deserialize, ToSchema)]
struct SwitchToMainFrame {}

impl Tool for SwitchToMainFrame {
    const SPEC: Spec = Spec::new("browser_switch_to_main_frame");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        page.switch_to_main_frame()?;
        Ok(done("Switched to the main frame"))
    }
}
