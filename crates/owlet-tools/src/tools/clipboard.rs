//! The clipboard. Each context has its own.

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<ClipboardRead>()
        .add::<ClipboardWrite>()
        .add::<ClipboardClear>()
        .add::<ClipboardPaste>();
}

/// The text that was last copied in this context, by the page or by you.
#[derive(Deserialize, ToSchema)]
struct ClipboardRead {}

impl Tool for ClipboardRead {
    const SPEC: Spec = Spec::new("browser_clipboard_read");
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        Ok(page.clipboard().await?)
    }
}

/// Puts text on this context's clipboard.
#[derive(Deserialize, ToSchema)]
struct ClipboardWrite {
    text: String,
}

impl Tool for ClipboardWrite {
    const SPEC: Spec = Spec::new("browser_clipboard_write");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        page.set_clipboard(self.text).await?;
        Ok(done("Wrote to the clipboard"))
    }
}

/// Empties this context's clipboard.
#[derive(Deserialize, ToSchema)]
struct ClipboardClear {}

impl Tool for ClipboardClear {
    const SPEC: Spec = Spec::new("browser_clipboard_clear");
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        page.set_clipboard(String::new()).await?;
        Ok(done("Cleared the clipboard"))
    }
}

/// Pastes the clipboard into the focused element.
#[derive(Deserialize, ToSchema)]
struct ClipboardPaste {}

impl Tool for ClipboardPaste {
    const SPEC: Spec = Spec::action("browser_clipboard_paste");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        Ok(done_with("Pasted", page.paste().await?))
    }
}
