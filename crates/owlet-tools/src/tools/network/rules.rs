//! Blocking, mocking and redirecting a context's requests.

use owlet_browser::{BlockerStats, Rule, RuleAction};
use owlet_net::UrlPattern;

use crate::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<AddNetworkRule>()
        .add::<RemoveNetworkRule>()
        .add::<GetNetworkRules>()
        .add::<EnableNetworkInterception>()
        .add::<DisableNetworkInterception>()
        .add::<GetBlockerStats>();
}

/// Blocks, mocks or redirects the requests whose URL matches. The newest matching rule wins; allow
/// exempts from older rules and the filter lists.
#[derive(Deserialize, ToSchema)]
struct AddNetworkRule {
    /// Part of the URL, or a glob for all of it if it holds `*`.
    url_pattern: String,
    action: RuleAction,
    /// Read the pattern as a regular expression.
    is_regex: Option<bool>,
    redirect_url: Option<String>,
    mock_body: Option<String>,
    /// 200 by default.
    #[schema(minimum = 200, maximum = 599)]
    mock_status: Option<u16>,
    /// text/plain by default.
    mock_content_type: Option<String>,
}

impl Tool for AddNetworkRule {
    const SPEC: Spec = Spec::new("browser_add_network_rule");
    type On = Arc<Context>;
    type Output = Done<Added>;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Done<Added>> {
        let Self {
            url_pattern,
            action,
            is_regex,
            redirect_url,
            mock_body,
            mock_status,
            mock_content_type,
        } = self;
        let is_regex = is_regex == Some(true);
        let pattern =
            if is_regex { UrlPattern::regex(&url_pattern) } else { UrlPattern::new(&url_pattern) };
        let pattern = pattern.map_err(|why| ToolError::invalid("url_pattern", why))?;
        let redirect_url = match (action, redirect_url) {
            (RuleAction::Redirect, Some(url)) => Some(call.page_url(&url).await?.into()),
            (RuleAction::Redirect, None) => {
                return Err(ToolError::needs("redirect_url"));
            }
            _ => None,
        };
        if mock_content_type.as_ref().is_some_and(|it| it.contains(char::is_control)) {
            return Err(ToolError::invalid("mock_content_type", "it must be one line"));
        }
        let id = owlet_store::new_owned_id("rule");
        let rule_id = id.clone();
        context
            .add_rule(Rule {
                id,
                url_pattern,
                action,
                is_regex,
                redirect_url,
                mock_body,
                mock_status,
                mock_content_type,
                pattern,
            })
            .await?;
        Ok(done_with("Added the rule", Added { rule_id }))
    }
}

#[derive(Serialize, ToSchema)]
struct Added {
    rule_id: String,
}

/// Removes a rule.
#[derive(Deserialize, ToSchema)]
struct RemoveNetworkRule {
    rule_id: String,
    #[expect(dead_code, reason = "dispatch looks it up")]
    context_id: Option<String>,
}

impl Tool for RemoveNetworkRule {
    const SPEC: Spec = Spec::new("browser_remove_network_rule");
    type On = Server;
    type Output = Done;

    async fn run(self, _: &Server, call: &Call) -> Result<Done> {
        let context =
            call.context_holding("rule", &self.rule_id, |it| it.has_rule(&self.rule_id))?;
        context.remove_rule(&self.rule_id).await;
        Ok(done("Removed the rule"))
    }
}

/// The context's rules, oldest first.
#[derive(Deserialize, ToSchema)]
struct GetNetworkRules {}

impl Tool for GetNetworkRules {
    const SPEC: Spec = Spec::new("browser_get_network_rules");
    type On = Arc<Context>;
    type Output = Vec<Rule>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<Rule>> {
        Ok(context.rules())
    }
}

/// Turns the rules on, as they are from the start, or off.
#[derive(Deserialize, ToSchema)]
struct EnableNetworkInterception {
    /// true by default.
    enable: Option<bool>,
    /// The same as `enable`.
    enabled: Option<bool>,
}

impl Tool for EnableNetworkInterception {
    const SPEC: Spec = Spec::new("browser_enable_network_interception");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        let is_on = self.enable.or(self.enabled) != Some(false);
        context.set_interception(is_on).await;
        Ok(done(if is_on { "The rules apply" } else { "The rules are off" }))
    }
}

/// Turns the rules off, and keeps them.
#[derive(Deserialize, ToSchema)]
struct DisableNetworkInterception {}

impl Tool for DisableNetworkInterception {
    const SPEC: Spec = Spec::new("browser_disable_network_interception");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        context.set_interception(false).await;
        Ok(done("The rules are off"))
    }
}

/// How many requests the filter lists have blocked and let through, and whether the server has any.
#[derive(Deserialize, ToSchema)]
struct GetBlockerStats {}

impl Tool for GetBlockerStats {
    const SPEC: Spec = Spec::new("browser_get_blocker_stats");
    type On = Arc<Context>;
    type Output = Blocking;

    async fn run(self, context: &Arc<Context>, call: &Call) -> Result<Blocking> {
        Ok(Blocking {
            list_loaded: call.service.config.blocker.is_some(),
            stats: context.blocker_stats(),
        })
    }
}

#[derive(Serialize, ToSchema)]
struct Blocking {
    /// Set by OWL_FILTER_LISTS.
    list_loaded: bool,
    #[serde(flatten)]
    stats: BlockerStats,
}
