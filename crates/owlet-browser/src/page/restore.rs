//! Gives a tab back its storage and its page.

use std::time::Duration;

use owlet_cdp::protocol::{
    network::SetBypassServiceWorkerParams, page::ResetNavigationHistoryParams,
};
use serde_json::{Value, json};

use super::{Page, WaitUntil};
use crate::{Error, Result, context::Items, scripts};

const RELOAD_CAP: Duration = Duration::from_secs(10);

impl Page {
    /// Loads the page that a crash took. It is fetched with GET, so no form is posted again.
    pub async fn reload_if_lost(&self) -> Result<()> {
        let Some(url) = self.read(|tab| tab.owed.clone())? else { return Ok(()) };
        self.context.update(|state| state.recovered = true);
        let url = owlet_net::page_url(&url).or_else(|_| owlet_net::page_url("about:blank"))?;
        match self.watched(Box::pin(self.navigate(&url, None, RELOAD_CAP))).await {
            // The tab then shows why it failed.
            Ok(_) | Err(Error::Navigation { .. }) => self.update(|tab| tab.owed = None),
            Err(error) => Err(error),
        }
    }

    /// Writes the local and session storage of several origins, and leaves the tab blank.
    pub(crate) async fn seed_storage(
        &self,
        local: Vec<(String, Items)>,
        session: Vec<(String, Items)>,
    ) -> Result<()> {
        let mut origins = std::collections::BTreeMap::<String, Value>::new();
        for (area, stored) in [("localStorage", local), ("sessionStorage", session)] {
            for (origin, items) in stored {
                let items =
                    items.iter().map(|(name, value)| json!({ "name": name, "value": value }));
                origins.entry(origin).or_default()[area] = items.collect();
            }
        }
        if origins.is_empty() {
            return Ok(());
        }
        for (origin, stored) in origins {
            match self.at_origin(&origin, scripts::WRITE_STORAGE, stored).await {
                // One origin that will not take its data must not keep the context from returning.
                Err(Error::Script(_) | Error::Navigation { .. }) => {
                    tracing::warn!("lost some storage")
                }
                other => drop(other?),
            }
        }
        self.visit("about:blank").await?;
        self.set_offline(false).await?;
        self.send(ResetNavigationHistoryParams::default()).await.map(drop)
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
        let options = json!({ "awaitPromise": true, "returnByValue": true });
        let world = self.world_now(&self.tab).await?;
        let called = world.call(function, json!([{ "value": argument }]), options);
        Ok(self.unless_stuck(called).await?["value"].take())
    }

    async fn visit(&self, url: &str) -> Result<()> {
        let url = owlet_net::page_url(url)?;
        self.navigate(&url, Some(WaitUntil::Load), RELOAD_CAP).await.map(drop)
    }

    async fn set_offline(&self, is_offline: bool) -> Result<()> {
        let interception = self.update(|tab| {
            tab.is_offline = is_offline;
            tab.interception()
        })?;
        self.session.tell(SetBypassServiceWorkerParams::new(is_offline));
        self.send(interception).await.map(drop)
    }
}
