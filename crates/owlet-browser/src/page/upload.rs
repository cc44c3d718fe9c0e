//! Gives files to a file input.

use std::{
    io,
    path::{Path, PathBuf},
};

use owlet_cdp::Session;
use owlmark::NodeId;
use serde_json::{Value, json};

use super::{Outcome, Page};
use crate::{Error, Result, Selector, chromium::scratch::hand_over, context::World};

impl Page {
    /// `selector` is a file input, its label, or a control that opens a file chooser.
    pub async fn upload(&self, selector: &Selector, files: Vec<PathBuf>) -> Result<Outcome> {
        let element = self.element(selector).await?;
        let input: Option<NodeId> =
            self.ask_about(&element, "fileInputIn", (element.id, files.len())).await?;
        let (session, params) = if let Some(input) = input {
            let node = element
                .world
                .call("(id) => owlet.nodeOf(id)", json!([{ "value": input }]), json!({}))
                .await?;
            (element.world.session.clone(), json!({ "objectId": node["objectId"] }))
        } else {
            self.update(|tab| tab.file_chooser = None)?;
            self.tap(&element).await?;
            let chooser = self.update(|tab| tab.file_chooser.take())?;
            let chooser = chooser.ok_or_else(|| {
                element.unfit("is no file input, and clicking it opened no file chooser")
            })?;
            if files.len() > 1 && !chooser.takes_many {
                return Err(element.unfit("takes only one file"));
            }
            (chooser.session, json!({ "backendNodeId": chooser.backend_node }))
        };
        self.give_files(&element.world, &session, params, files).await
    }

    /// Answers a file chooser that the page has opened. With no files, it cancels it.
    pub async fn choose_files(&self, id: &str, files: Vec<PathBuf>) -> Result<Outcome> {
        let hint = "take the id from the latest file_chooser event";
        let chooser = self.read(|tab| tab.file_chooser.clone())?.filter(|it| it.id() == id);
        let chooser = chooser.ok_or_else(|| Error::Unknown {
            what: "file chooser",
            id: id.chars().take(100).collect(),
            hint,
        })?;
        if files.len() > 1 && !chooser.takes_many {
            return Err(Error::Invalid("this chooser takes only one file".to_owned()));
        }
        let world = self.frame(&chooser.frame)?.probe.ok_or(Error::DocumentGone)?;
        let outcome = if files.is_empty() {
            let input = world.reference(&chooser.backend_node.into()).await?;
            let action = self.begin_now(&world).await?;
            let cancel = world.call(
                "(input) => void input.dispatchEvent(new Event('cancel', { bubbles: true }))",
                json!([input]),
                json!({}),
            );
            action.finish(async { self.unless_stuck(cancel).await.map(drop) }).await?
        } else {
            self.give_files(
                &world,
                &chooser.session,
                json!({ "backendNodeId": chooser.backend_node }),
                files,
            )
            .await?
        };
        let _ = self.update(|tab| tab.file_chooser.take_if(|it| it.at == chooser.at));
        Ok(outcome)
    }

    /// `params` name the input.
    async fn give_files(
        &self,
        world: &World,
        session: &Session,
        mut params: Value,
        files: Vec<PathBuf>,
    ) -> Result<Outcome> {
        let scratch = self.context.scratch.path().to_owned();
        let staging = tokio::task::spawn_blocking(move || {
            let stage = |path: PathBuf| {
                stage(&path, &scratch).map_err(|cause| owlet_store::Error::Io { path, cause })
            };
            files.into_iter().map(stage).collect::<Result<Vec<_>, _>>()
        });
        params["files"] = json!(staging.await.map_err(|_| Error::Closed)??);
        let action = self.begin_now(world).await?;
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
