//! Waits for conditions, across navigations.

use std::time::Duration;

use serde::Deserialize;
use serde_json::Value;
use tokio::time::{sleep, timeout};
use utoipa::ToSchema;

use super::Page;
use crate::{Error, Result, Selector};

const POLL: Duration = Duration::from_millis(25);

#[derive(Clone, Copy, Debug, Default, Deserialize, PartialEq, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum Presence {
    #[default]
    Visible,
    Hidden,
    Attached,
    Detached,
}

/// Asks until there is an answer. A missing element or a changing document only means "not yet".
async fn poll<T, F: Future<Output = Result<Option<T>>>>(
    every: Duration,
    ask: impl Fn() -> F,
) -> Result<T> {
    loop {
        let began = tokio::time::Instant::now();
        match ask().await {
            Ok(Some(answer)) => return Ok(answer),
            // A costly question is asked less often, so that the page still gets to run.
            Ok(None) | Err(Error::NotFound { .. } | Error::DocumentGone | Error::StillLoading) => {
                sleep(every.max(began.elapsed().min(every * 10))).await
            }
            Err(error) => return Err(error),
        }
    }
}

async fn within<T>(
    what: impl FnOnce() -> String,
    limit: Duration,
    wait: impl Future<Output = Result<T>>,
) -> Result<T> {
    // Time for one question, even with a limit of zero.
    let outcome = timeout(limit.max(POLL * 4), wait).await;
    outcome.map_err(|_| Error::WaitTimeout { what: what(), ms: limit.as_millis() })?
}

impl Page {
    pub async fn wait_for_selector(
        &self,
        selector: &Selector,
        wanted: Presence,
        limit: Duration,
    ) -> Result<()> {
        let is_so = || async {
            let is_there = match self.without_waiting().elements(selector).await {
                Err(Error::Stale { .. })
                    if matches!(wanted, Presence::Hidden | Presence::Detached) =>
                {
                    false
                }
                Err(error) => return Err(error),
                Ok((_, ids)) if matches!(wanted, Presence::Attached | Presence::Detached) => {
                    !ids.is_empty()
                }
                Ok((world, ids)) => {
                    self.ask(&world, &selector.to_string(), "isAnyShown", [ids]).await?
                }
            };
            Ok((is_there == matches!(wanted, Presence::Visible | Presence::Attached)).then_some(()))
        };
        let what = || format!("{selector} becoming {}", format!("{wanted:?}").to_lowercase());
        within(what, limit, poll(POLL, is_so)).await
    }

    /// Waits for text in an element, or anywhere in the page and its frames.
    pub async fn wait_for_text(
        &self,
        text: &str,
        inside: Option<&Selector>,
        limit: Duration,
    ) -> Result<()> {
        let squash = |text: &str| text.split_whitespace().collect::<Vec<_>>().join(" ");
        let (page, wanted) = (self.without_waiting(), squash(text));
        let has_it = || async {
            let mut texts = page.texts(inside).await?;
            for world in self.worlds()?.iter().skip(1).filter(|_| inside.is_none()) {
                texts.extend(self.ask(world, "a frame", "pageText", ()).await.ok());
            }
            Ok(texts.iter().any(|text| squash(text).contains(&wanted)).then_some(()))
        };
        within(|| format!("the text {} appearing", owlmark::quote(text)), limit, poll(POLL, has_it))
            .await
    }

    /// Returns the first truthy value.
    pub async fn wait_for_function(
        &self,
        source: &str,
        every: Duration,
        limit: Duration,
    ) -> Result<Value> {
        let thrown = parking_lot::Mutex::new(None);
        let truthy = || async {
            let value = self.evaluate(source, &[]).await?;
            *thrown.lock() = value.clone().err();
            let is_falsy =
                |it: &Value| it.is_null() || *it == false || *it == "" || it.as_f64() == Some(0.0);
            Ok(value.ok().filter(|it| !is_falsy(it)))
        };
        let what = || match thrown.lock().take() {
            Some(error) => format!("a truthy result (it throws {error})"),
            None => "a truthy result".to_owned(),
        };
        within(what, limit, poll(every, truthy)).await
    }

    pub async fn wait_for_url(
        &self,
        fits: impl Fn(&str) -> bool,
        limit: Duration,
    ) -> Result<String> {
        let what = || format!("a matching URL (it is {})", self.url());
        within(what, limit, self.within(Duration::MAX, |tab| fits(&tab.url()))).await?;
        Ok(self.url())
    }

    pub async fn wait_for_network_idle(&self, idle: Duration, limit: Duration) -> Result<()> {
        within(
            || format!("{} ms without requests", idle.as_millis()),
            limit,
            self.network_idle(idle),
        )
        .await
    }
}
