//! Moves through a tab's history.

use std::time::Duration;

use owlet_cdp::protocol::page::NavigateToHistoryEntryParams;
use serde::{Deserialize, Serialize};
use serde_json::json;
use tokio::time::timeout;
use utoipa::ToSchema;

use super::{Arrival, Page, WaitUntil};
use crate::{Error, Result};

#[derive(Debug, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PageInfo {
    pub url: String,
    pub title: String,
    pub can_go_back: bool,
    pub can_go_forward: bool,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct History {
    current_index: usize,
    entries: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    id: i64,
    url: String,
    title: String,
}

impl History {
    /// The blank page that a tab opens with is not a place to go back to.
    fn neighbour(&self, step: isize) -> Option<&Entry> {
        let index = self.current_index.checked_add_signed(step)?;
        self.entries.get(index).filter(|entry| index > 0 || entry.url != "about:blank")
    }
}

impl Page {
    /// Goes back for -1, and forward for 1.
    pub async fn step(
        &self,
        step: isize,
        until: Option<WaitUntil>,
        limit: Duration,
    ) -> Result<Arrival> {
        let (history, _) = self.history().await?;
        let entry = history.neighbour(step).ok_or(Error::NoHistory(if step < 0 {
            "back"
        } else {
            "forward"
        }))?;
        let start = async {
            Ok(self.session.send(NavigateToHistoryEntryParams::new(entry.id)).await.map(drop)?)
        };
        self.travel(&entry.url, until, limit, start).await
    }

    /// Also the page's title, if it can answer. The browser holds that question back until a new
    /// document is in the history, which is later than the page reports it.
    async fn history(&self) -> Result<(History, Option<String>)> {
        let asked =
            async { self.ask(&self.world_now(&self.tab).await?, "the page", "title", ()).await };
        let title = timeout(Duration::from_secs(1), self.unless_leaving(&self.tab, asked)).await;
        let history = self.session.send_raw("Page.getNavigationHistory".into(), json!({})).await?;
        Ok((history, title.ok().and_then(Result::ok)))
    }

    pub async fn info(&self) -> Result<PageInfo> {
        let (history, title) = self.history().await?;
        // The history's title trails the page's.
        let recorded = history.entries.get(history.current_index).map(|it| it.title.clone());
        let title = title.or(recorded).unwrap_or_default();
        let [can_go_back, can_go_forward] = [-1, 1].map(|step| history.neighbour(step).is_some());
        Ok(PageInfo { url: self.url(), title, can_go_back, can_go_forward })
    }
}
