//! Answers to what a page has opened: a dialog, a file chooser, or a select's list.

use base64::prelude::*;
use owlet_browser::Dialog as Open;

use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<Dialog>().add::<Files>().add::<SelectPicker>();
}

/// Checks for an open alert, confirm or prompt, or answers it.
#[derive(Deserialize, ToSchema)]
struct Dialog {
    /// check by default.
    action: Option<Verdict>,
    /// What to answer a prompt with.
    prompt_text: Option<String>,
}

#[derive(Clone, Copy, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "lowercase")]
enum Verdict {
    Check,
    Accept,
    Dismiss,
}

impl Tool for Dialog {
    const SPEC: Spec = Spec::new("browser_dialog").ends_work();
    type On = Arc<Context>;
    type Output = Value;

    fn pace(&self) -> Pace {
        if self.action.is_none_or(|it| it == Verdict::Check) { Pace::Still } else { Pace::Turn }
    }

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Value> {
        Ok(match (self.action.unwrap_or(Verdict::Check), context.pending_dialog()) {
            (Verdict::Check, None) => json!({ "present": false }),
            (Verdict::Check, Some(Open { id, r#type, message, default_value, .. })) => {
                json!({ "present": true, "id": id, "dialog_type": r#type, "message": message, "default_prompt": default_value })
            }
            (_, None) => return Err(ToolError::Failed("no dialog is open".into())),
            (verdict, Some(open)) => {
                call.require_no_takeover()?;
                let outcome = context
                    .handle_dialog(&open.id, verdict == Verdict::Accept, self.prompt_text)
                    .await?;
                json!(done_with("Answered the dialog", outcome))
            }
        })
    }
}

/// Answers a file chooser that an action opened.
#[derive(Deserialize, ToSchema)]
struct Files {
    /// From the file_chooser event.
    chooser_id: String,
    /// Files on the server, in your own folder or one of OWL_FILE_ROOTS.
    files: Option<Vec<String>>,
    /// One such file.
    path: Option<String>,
    /// Files given here.
    content_files: Option<Vec<Content>>,
    cancel: Option<bool>,
}

#[derive(Deserialize, ToSchema)]
struct Content {
    /// Its ending gives its type.
    filename: String,
    /// In base64.
    data: String,
}

impl Tool for Files {
    const SPEC: Spec = Spec::action("browser_files");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, call: &Call) -> Result<Done<Outcome>> {
        if self.cancel == Some(true) {
            return Ok(done_with(
                "Cancelled the chooser",
                page.choose_files(&self.chooser_id, Vec::new()).await?,
            ));
        }
        let (files, names) = (call.files(), self.files.into_iter().flatten().chain(self.path));
        let mut paths = names.map(|name| files.existing(&name)).collect::<Result<Vec<_>, _>>()?;
        let mut folders = Vec::new();
        for Content { filename, data } in self.content_files.into_iter().flatten() {
            let data: Vec<u8> = data.bytes().filter(|it| !it.is_ascii_whitespace()).collect();
            let bytes = BASE64_STANDARD
                .decode(data)
                .map_err(|_| ToolError::invalid("content_files", "data must be base64"))?;
            let folder = files.temporary_folder()?;
            paths.push(
                files
                    .draft_in(&folder.path().to_string_lossy(), &filename)?
                    .holding(&bytes)
                    .await?
                    .path
                    .into(),
            );
            folders.push(folder);
        }
        if paths.is_empty() {
            return Err(ToolError::invalid("files", "give files or content_files, or cancel"));
        }
        Ok(done_with(
            "Gave the files to the page",
            page.choose_files(&self.chooser_id, paths).await?,
        ))
    }
}

/// Picks from a select's open list, which takes no clicks.
#[derive(Deserialize, ToSchema)]
struct SelectPicker {
    /// From the select_open event.
    popup_id: String,
    /// The `index` of each item to pick.
    indices: Option<Vec<u32>>,
    cancel: Option<bool>,
}

impl Tool for SelectPicker {
    const SPEC: Spec = Spec::action("browser_select_picker");
    type On = Page;
    type Output = Done<Outcome>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<Outcome>> {
        let indices = match self.cancel {
            Some(true) => None,
            _ => Some(self.indices.ok_or_else(|| ToolError::needs("indices"))?),
        };
        Ok(done_with(
            "Answered the list",
            page.answer_select(&self.popup_id, indices.as_deref()).await?,
        ))
    }
}
