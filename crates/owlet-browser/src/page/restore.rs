//! Gives a tab back its storage and its page.

use std::time::Duration;

use owlet_cdp::protocol::page::ResetNavigationHistoryParams;
use owlet_store::Origin;
use serde_json::{Value, json};

use super::{Page, WaitUntil};
use crate::{
    Error, Result,
    context::{Items, listed},
    scripts,
};

const RELOAD_CAP: Duration = Duration::from_secs(10);

impl Page {
    /// Loads the page that a crash took. It is fetched with GET, so no form is posted again.
    pub async fn reload_if_lost(&self) -> Result<()> {
        let Some(url) = self.read(|tab| tab.owed.clone())? else { return Ok(()) };
        let (has_crashed, main) = (self.read(|tab| tab.crashed)?, self.frame(&self.tab)?);
        if main.navigation.is_some() {
            // It has been asked for, and its site is slow.
            return Ok(());
        }
        let _running = self.context.thaw().await;
        self.context.update(|state| state.recovered |= has_crashed);
        let url = owlet_net::page_url(&url).or_else(|_| owlet_net::page_url("about:blank"))?;
        let load = async {
            // Only a reload leaves the history as it was.
            match has_crashed && main.response.is_some_and(|it| !it.answers_post) {
                true => self.reload(false, None, RELOAD_CAP).await,
                false => self.navigate(&url, None, RELOAD_CAP).await,
            }
        };
        match self.watched(Box::pin(load)).await {
            Ok(arrival) if !arrival.settled => Ok(()),
            // The tab then shows why it failed.
            Ok(_) | Err(Error::Navigation { .. }) => self.update(|tab| tab.owed = None),
            Err(error) => Err(error),
        }
    }

    /// Writes the lasting and the session storage of several origins, and leaves the tab blank.
    pub(crate) async fn seed_storage(
        &self,
        lasting: Vec<Origin>,
        session: Vec<(String, Items)>,
    ) -> Result<()> {
        let lasting = lasting.into_iter().map(|stored| (stored, Items::new()));
        let session = session
            .into_iter()
            .map(|(origin, items)| (Origin { origin, ..Origin::default() }, items));
        let all: Vec<_> = lasting.chain(session).collect();
        if all.is_empty() {
            return Ok(());
        }
        for (stored, session) in all {
            match self.write_storage(&stored, session).await {
                // One origin that will not take its data must not keep the context from returning.
                Err(Error::Invalid(_) | Error::Navigation { .. }) => {
                    tracing::warn!("lost some storage")
                }
                other => other?,
            }
        }
        self.visit("about:blank").await?;
        self.set_offline(false).await?;
        self.send(ResetNavigationHistoryParams::default()).await.map(drop)
    }

    /// Gives this tab the active one's session storage, in which some sites keep their login.
    pub async fn copy_session(&self) -> Result<()> {
        let session = self
            .context
            .read(|state| Some(state.storage.of(Some(state.tab(&state.active)?.number))));
        self.seed_storage(Vec::new(), session.unwrap_or_default()).await
    }

    pub(crate) async fn write_storage(&self, stored: &Origin, session: Items) -> Result<()> {
        let mut all = json!(stored);
        all["sessionStorage"] = json!(listed(session));
        let written =
            self.at_origin(&stored.origin, scripts::WRITE_STORAGE, all.to_string().into()).await?;
        written.as_str().map_or(Ok(()), |why| {
            Err(Error::Invalid(format!(
                "the storage of {} could not be written: {why}",
                stored.origin
            )))
        })
    }

    /// Runs a function in an empty page of an origin, which is sent no request.
    pub(crate) async fn at_origin(
        &self,
        origin: &str,
        function: &str,
        argument: Value,
    ) -> Result<Value> {
        self.set_offline(true).await?;
        self.visit(origin).await?;
        self.call_here(function, argument).await
    }

    /// Runs a function in the main frame, where the page cannot see it.
    pub(crate) async fn call_here(&self, function: &str, argument: Value) -> Result<Value> {
        self.check()?;
        let options = json!({ "awaitPromise": true, "returnByValue": true });
        let world = self.world_now(&self.tab).await?;
        let called = world.call(function, json!([{ "value": argument }]), options);
        Ok(self.unless_leaving(&self.tab, self.unless_stuck(called)).await?["value"].take())
    }

    async fn visit(&self, url: &str) -> Result<()> {
        let url = owlet_net::page_url(url)?;
        self.navigate(&url, Some(WaitUntil::Load), RELOAD_CAP).await.map(drop)
    }

    async fn set_offline(&self, is_offline: bool) -> Result<()> {
        self.update(|tab| tab.is_offline = is_offline)?;
        let told = self.context.read(|state| state.intercept(is_offline, &self.session));
        self.unless_stuck(told).await
    }
}
