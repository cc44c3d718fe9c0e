//! Tabs and popups. Every other tool acts on the active tab.

use owlet_browser::{PopupPolicy, TabInfo};

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools
        .add::<GetTabs>()
        .add::<GetActiveTab>()
        .add::<GetTabCount>()
        .add::<NewTab>()
        .add::<SwitchTab>()
        .add::<CloseTab>()
        .add::<SetPopupPolicy>()
        .add::<GetBlockedPopups>();
}

/// The tab that a caller named, which becomes the active one, or else the active one.
pub(super) async fn activate_tab(page: &Page, tab_id: Option<&str>) -> Result<Page> {
    let Some(tab_id) = tab_id else { return Ok(page.clone()) };
    page.context().switch_tab(tab_id)?;
    tab_named(page, Some(tab_id)).await
}

pub(super) async fn tab_named(page: &Page, tab_id: Option<&str>) -> Result<Page> {
    let Some(tab_id) = tab_id else { return Ok(page.clone()) };
    let page = page.context().page_of(tab_id)?;
    page.reload_if_lost().await?;
    Ok(page)
}

pub(super) async fn active_tab(context: &Arc<Context>) -> Result<TabInfo> {
    context.page().await?;
    let active = context.tabs().await.into_iter().find(|tab| tab.active);
    Ok(active.ok_or(owlet_browser::Error::TabClosed)?)
}

/// The open tabs, oldest first.
#[derive(Deserialize, ToSchema)]
struct GetTabs {}

impl Tool for GetTabs {
    const SPEC: Spec = Spec::new("browser_get_tabs").for_agents(&[]);
    type On = Arc<Context>;
    type Output = Vec<TabInfo>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<TabInfo>> {
        Ok(context.tabs().await)
    }
}

/// The tab that the tools act on.
#[derive(Deserialize, ToSchema)]
struct GetActiveTab {}

impl Tool for GetActiveTab {
    const SPEC: Spec = Spec::new("browser_get_active_tab");
    type On = Arc<Context>;
    type Output = TabInfo;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<TabInfo> {
        active_tab(context).await
    }
}

/// How many tabs are open.
#[derive(Deserialize, ToSchema)]
struct GetTabCount {}

impl Tool for GetTabCount {
    const SPEC: Spec = Spec::new("browser_get_tab_count");
    type On = Arc<Context>;
    type Output = usize;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<usize> {
        Ok(context.tabs().await.len())
    }
}

/// Opens a tab and makes it the active one.
#[derive(Deserialize, ToSchema)]
pub(super) struct NewTab {
    pub url: Option<String>,
}

impl Tool for NewTab {
    const SPEC: Spec = Spec::action("browser_new_tab").for_agents(&["url"]).leaves_page();
    type On = Page;
    type Output = TabInfo;

    async fn run(self, page: &Page, call: &Call) -> Result<TabInfo> {
        let url = match &self.url {
            Some(url) => Some(call.page_url(url).await?),
            None => None,
        };
        let (context, before) = (page.context(), active_tab(page.context()).await?);
        let tab = context.new_tab().await?;
        if let Some(url) = url
            && let Err(error) = tab.navigate(&url, None, Duration::MAX).await
        {
            context.close_tab(&active_tab(context).await?.tab_id).await?;
            context.switch_tab(&before.tab_id)?;
            return Err(error.into());
        }
        active_tab(context).await
    }
}

/// Makes a tab the active one.
#[derive(Deserialize, ToSchema)]
struct SwitchTab {
    tab_id: String,
}

impl Tool for SwitchTab {
    const SPEC: Spec = Spec::action("browser_switch_tab").for_agents(&[]).leaves_page();
    type On = Page;
    type Output = Done<TabInfo>;

    async fn run(self, page: &Page, _: &Call) -> Result<Done<TabInfo>> {
        page.context().switch_tab(&self.tab_id)?;
        Ok(done_with("Switched tabs", active_tab(page.context()).await?))
    }
}

/// Closes a tab. If it was active, its opener or the newest tab takes over; the last tab gives way
/// to a blank one.
#[derive(Deserialize, ToSchema)]
struct CloseTab {
    tab_id: String,
}

impl Tool for CloseTab {
    const SPEC: Spec = Spec::action("browser_close_tab").for_agents(&[]).leaves_page();
    type On = Page;
    type Output = Done;

    async fn run(self, page: &Page, _: &Call) -> Result<Done> {
        page.context().close_tab(&self.tab_id).await?;
        Ok(done("Closed the tab"))
    }
}

/// Says what happens when a page opens a window.
#[derive(Deserialize, ToSchema)]
struct SetPopupPolicy {
    /// new_tab (default) and allow: a tab that your action opens becomes active. background: it
    /// does not. block: it never loads.
    policy: PopupPolicy,
}

impl Tool for SetPopupPolicy {
    const SPEC: Spec = Spec::new("browser_set_popup_policy");
    type On = Arc<Context>;
    type Output = Done;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Done> {
        context.set_popup_policy(self.policy);
        Ok(done("Set the popup policy"))
    }
}

/// The URLs of the popups that were blocked.
#[derive(Deserialize, ToSchema)]
struct GetBlockedPopups {}

impl Tool for GetBlockedPopups {
    const SPEC: Spec = Spec::new("browser_get_blocked_popups");
    type On = Arc<Context>;
    type Output = Vec<String>;

    async fn run(self, context: &Arc<Context>, _: &Call) -> Result<Vec<String>> {
        Ok(context.blocked_popups())
    }
}
