//! Gives files to a file input.

use std::{
    io,
    path::{Path, PathBuf},
};

use owlmark::NodeId;
use serde_json::{Value, json};

use super::{Outcome, Page};
use crate::{Error, Result, Selector, chromium::scratch::hand_over};

impl Page {
    /// `selector` is a file input, its label, or a control that opens a file chooser.
    pub async fn upload(&self, selector: &Selector, files: Vec<PathBuf>) -> Result<Outcome> {
        let element = self.element(selector).await?;
        let input: Option<NodeId> =
            self.ask_about(&element, "fileInputIn", (element.id, files.len())).await?;
        let (session, mut params) = if let Some(input) = input {
            let node = element
                .world
                .call("(id) => owlet.nodeOf(id)", json!([{ "value": input }]), json!({}))
                .await?;
            (element.world.session.clone(), json!({ "objectId": node["objectId"] }))
        } else {
            self.update(|tab| tab.file_chooser = None)?;
            self.tap(&element).await?;
            let unfit = |why: &str| Error::NotInteractable {
                target: element.label.clone(),
                why: why.to_owned(),
            };
            let chooser = self.update(|tab| tab.file_chooser.take())?;
            let chooser = chooser
                .ok_or_else(|| unfit("is no file input, and clicking it opened no file chooser"))?;
            if files.len() > 1 && !chooser.takes_many {
                return Err(unfit("takes only one file"));
            }
            (chooser.session, json!({ "backendNodeId": chooser.backend_node }))
        };
        let scratch = self.context.scratch.path().to_owned();
        let staging = tokio::task::spawn_blocking(move || {
            let stage = |path: PathBuf| {
                stage(&path, &scratch).map_err(|cause| owlet_store::Error::Io { path, cause })
            };
            files.into_iter().map(stage).collect::<Result<Vec<_>, _>>()
        });
        params["files"] = json!(staging.await.map_err(|_| Error::Closed)??);
        let action = self.begin_now(&element.world).await?;
        let set = session.send_raw::<Value, _>("DOM.setFileInputFiles".into(), params);
        action.finish(async { self.unless_stuck(set).await.map(drop) }).await
    }
}

/// Copies a file to where the browser's user can read it, for as long as the context lasts.
fn stage(file: &Path, scratch: &Path) -> io::Result<String> {
    let folder = tempfile::tempdir_in(scratch)?.keep();
    let copy = folder.join(file.file_name().unwrap_or_default());
    std::fs::copy(file, &copy)?;
    hand_over(&copy)?;
    hand_over(&folder)?;
    Ok(copy.display().to_string())
}
