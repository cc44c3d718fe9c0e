//! What a context does with its pages' requests: the caller's rules, then the filter lists.

use std::{sync::Arc, time::Duration};

use futures_util::future::join_all;
use owlet_net::{Blocker, UrlPattern};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::Context;
use crate::{Error, Result};

const MOST_RULES: usize = 500;
const MOST_MOCK_BYTES: usize = 64 << 20;

#[derive(Clone, Copy, Debug, Deserialize, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "lowercase")]
pub enum RuleAction {
    Allow,
    Block,
    Mock,
    Redirect,
}

#[derive(Clone, Debug, Serialize, ToSchema)]
pub struct Rule {
    pub id: String,
    pub url_pattern: String,
    pub action: RuleAction,
    pub is_regex: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub redirect_url: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mock_body: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mock_status: Option<u16>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub mock_content_type: Option<String>,
    #[serde(skip)]
    pub pattern: UrlPattern,
}

#[derive(Clone, Copy, Debug, Default, Serialize, ToSchema)]
pub struct BlockerStats {
    /// Whether this context blocks anything.
    pub enabled: bool,
    pub total_blocked: u64,
    pub total_allowed: u64,
}

#[derive(Default)]
pub(crate) struct Rules {
    /// Oldest first.
    list: Vec<Arc<Rule>>,
    is_off: bool,
    pub blocker: Option<Arc<Blocker>>,
    pub stats: BlockerStats,
}

impl Rules {
    pub fn apply(&self) -> bool {
        !self.is_off && !self.list.is_empty()
    }

    /// The newest that matches. A redirect's own target passes, or it would go round for ever.
    pub fn matching(&self, url: &str) -> Option<Arc<Rule>> {
        let fits = |rule: &&Arc<Rule>| {
            rule.pattern.matches(url) && rule.redirect_url.as_deref() != Some(url)
        };
        self.list.iter().rev().filter(|_| !self.is_off).find(fits).cloned()
    }
}

impl Context {
    /// Oldest first.
    pub fn rules(&self) -> Vec<Rule> {
        self.read(|state| state.rules.list.iter().map(|rule| Rule::clone(rule)).collect())
    }

    pub fn has_rule(&self, id: &str) -> bool {
        self.read(|state| state.rules.list.iter().any(|rule| rule.id == id))
    }

    pub async fn add_rule(&self, rule: Rule) -> Result<()> {
        self.change_rules(|rules| {
            let bodies = rules.list.iter().map(|it| &it.mock_body).chain([&rule.mock_body]);
            if rules.list.len() >= MOST_RULES
                || bodies.flatten().map(String::len).sum::<usize>() > MOST_MOCK_BYTES
            {
                let most = MOST_MOCK_BYTES >> 20;
                return Err(Error::Invalid(format!(
                    "a context holds {MOST_RULES} rules and {most} MB of mocks; remove some"
                )));
            }
            rules.list.push(rule.into());
            Ok(())
        })
        .await
    }

    pub async fn remove_rule(&self, id: &str) {
        self.change_rules(|rules| rules.list.retain(|rule| rule.id != id)).await;
    }

    pub async fn set_interception(&self, is_on: bool) {
        self.change_rules(|rules| rules.is_off = !is_on).await;
    }

    pub async fn block_with(&self, blocker: Arc<Blocker>) {
        self.change_rules(|rules| (rules.blocker, rules.stats.enabled) = (Some(blocker), true))
            .await;
    }

    pub fn blocker_stats(&self) -> BlockerStats {
        self.read(|state| state.rules.stats)
    }

    async fn change_rules<T>(&self, change: impl FnOnce(&mut Rules) -> T) -> T {
        let (changed, told) = self.update(|state| {
            let changed = change(&mut state.rules);
            let sessions = state
                .tabs
                .iter()
                .flat_map(|tab| tab.sessions().into_iter().map(|it| (tab.is_offline, it)));
            let sessions =
                sessions.chain(state.workers.iter().map(|it| (false, it.session.clone())));
            (
                changed,
                join_all(
                    sessions.map(|(is_offline, session)| state.intercept(is_offline, &session)),
                ),
            )
        });
        // A busy tab takes them when it can.
        let _ = tokio::time::timeout(Duration::from_secs(2), told).await;
        changed
    }
}
