//! Tools that a page itself declares. Their descriptions and answers are the page's words.

use std::collections::BTreeMap;

use owlet_browser::PageTool;

use super::prelude::*;

pub fn register(tools: &mut Registry) {
    tools.add::<GetTools>().add::<RefreshTools>().add::<CallTool>().add::<GetAllTools>();
}

/// The tools that the page declares with WebMCP, by script or as forms.
#[derive(Deserialize, ToSchema)]
struct GetTools {}

impl Tool for GetTools {
    const SPEC: Spec = Spec::new("browser_webmcp_get_tools");
    type On = Page;
    type Output = Vec<PageTool>;

    async fn run(self, page: &Page, _: &Call) -> Result<Vec<PageTool>> {
        Ok(page.declared_tools().await?)
    }
}

/// The same as browser_webmcp_get_tools, whose list is always current.
#[derive(Deserialize, ToSchema)]
struct RefreshTools {}

impl Tool for RefreshTools {
    const SPEC: Spec = Spec::new("browser_webmcp_refresh_tools").paced(Pace::Running);
    type On = Page;
    type Output = Vec<PageTool>;

    async fn run(self, page: &Page, _: &Call) -> Result<Vec<PageTool>> {
        Ok(page.declared_tools().await?)
    }
}

/// Runs one of the page's tools and returns its answer. A form is filled in and sent.
#[derive(Deserialize, ToSchema)]
struct CallTool {
    tool_name: String,
    /// As its inputSchema asks.
    #[schema(value_type = Option<Object>)]
    input: Option<Value>,
}

impl Tool for CallTool {
    const SPEC: Spec = Spec::new("browser_webmcp_call_tool").paced(Pace::Running).verbatim();
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        Ok(page.call_tool(&self.tool_name, self.input.unwrap_or(json!({}))).await?)
    }
}

/// The page tools of each of your contexts that has any, by context id.
#[derive(Deserialize, ToSchema)]
struct GetAllTools {}

impl Tool for GetAllTools {
    const SPEC: Spec = Spec::new("browser_webmcp_get_all_tools").on(Reach::EveryNode).verbatim();
    type On = Server;
    type Output = BTreeMap<String, Vec<PageTool>>;

    async fn run(self, _: &Server, call: &Call) -> Result<BTreeMap<String, Vec<PageTool>>> {
        let leases = call.service.contexts.of(&call.caller).into_iter();
        Ok(leases
            .map(|it| (it.id.clone(), it.context.page_tools()))
            .filter(|it| !it.1.is_empty())
            .collect())
    }
}
