//! JavaScript dialogs. These tools answer even while another call holds the context.

use owlet_browser::{Dialog, DialogAction, DialogKind};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<SetDialogAction>()
        .add::<GetPendingDialog>()
        .add::<GetDialogs>()
        .add::<WaitForDialog>()
        .add::<HandleDialog>();
}

/// Says how dialogs of one type are answered from now on. By default alerts and unload warnings are
/// accepted, and confirms and prompts dismissed.
#[derive(Deserialize, ToSchema)]
struct SetDialogAction {
    dialog_type: DialogKind,
    /// wait keeps the dialog open for browser_handle_dialog.
    action: DialogAction,
    /// What to answer a prompt with.
    prompt_text: Option<String>,
}

impl Tool for SetDialogAction {
    const SPEC: Spec = Spec::new("browser_set_dialog_action").for_agents(&["prompt_text"]);
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        context.set_dialog_action(self.dialog_type, self.action, self.prompt_text);
        Ok(done("Set the dialog action"))
    }
}

/// The dialog that is open, or null.
#[derive(Deserialize, ToSchema)]
struct GetPendingDialog {}

impl Tool for GetPendingDialog {
    const SPEC: Spec = Spec::new("browser_get_pending_dialog");
    type On = Arc<Context>;
    type Output = Option<Dialog>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Option<Dialog>> {
        Ok(context.pending_dialog())
    }
}

/// The last 100 dialogs, oldest first, with how each was answered.
#[derive(Deserialize, ToSchema)]
struct GetDialogs {}

impl Tool for GetDialogs {
    const SPEC: Spec = Spec::new("browser_get_dialogs");
    type On = Arc<Context>;
    type Output = Vec<Dialog>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<Dialog>> {
        Ok(context.dialogs())
    }
}

/// Waits for a dialog: an open one, or else one that this tool has not yet returned.
#[derive(Deserialize, ToSchema)]
struct WaitForDialog {
    /// Milliseconds; 5000 by default.
    timeout: Option<u64>,
}

impl Tool for WaitForDialog {
    const SPEC: Spec = Spec::new("browser_wait_for_dialog");
    type On = Arc<Context>;
    type Output = Dialog;

    fn waits(&self) -> Duration {
        millis(self.timeout, 0)
    }

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Dialog> {
        Ok(context.wait_for_dialog(call.timeout(self.timeout, 5_000)).await?)
    }
}

/// Answers an open dialog, and waits for what the page does next.
#[derive(Deserialize, ToSchema)]
struct HandleDialog {
    dialog_id: String,
    accept: bool,
    /// For a prompt.
    response_text: Option<String>,
}

impl Tool for HandleDialog {
    const SPEC: Spec =
        Spec::new("browser_handle_dialog").ends_work().for_agents(&["response_text"]);
    type On = Server;
    type Output = Done<Outcome>;

    async fn run(self, _: &Server, call: &Call) -> Result<Done<Outcome>> {
        let id = &self.dialog_id;
        let context = call.context_holding("dialog", id, |context| {
            context.dialogs().iter().any(|it| it.id == *id)
        })?;
        call.require_no_takeover()?;
        let outcome = context.handle_dialog(id, self.accept, self.response_text).await?;
        Ok(done_with("Answered the dialog", outcome))
    }
}
