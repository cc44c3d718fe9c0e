//! Reading, which leaves a step-mode page frozen.

use crate::{prelude::*, tools::tabs::tab_named};

pub fn register(tools: &mut Registry) {
    tools.add::<Javascript>().add::<Text>();
}

/// Evaluates JavaScript to read data from the page. A thrown error comes back as {"error": "..."}.
/// To interact, use browser_action.
#[derive(Deserialize, ToSchema)]
struct Javascript {
    expression: String,
    /// By default, the active tab.
    tab_id: Option<String>,
}

impl Tool for Javascript {
    const SPEC: Spec = Spec::new("browser_javascript").verbatim();
    type On = Page;
    type Output = Value;

    async fn run(self, page: &Page, _: &Call) -> Result<Value> {
        let outcome =
            tab_named(page, self.tab_id.as_deref()).await?.read_script(&self.expression).await?;
        Ok(outcome.unwrap_or_else(|thrown| json!({ "error": thrown })))
    }
}

/// The visible text of the page, or of what a selector matches.
#[derive(Deserialize, ToSchema)]
struct Text {
    selector: Option<Selector>,
    /// By default, the active tab.
    tab_id: Option<String>,
}

impl Tool for Text {
    const SPEC: Spec = Spec::new("browser_text");
    type On = Page;
    type Output = String;

    async fn run(self, page: &Page, _: &Call) -> Result<String> {
        Ok(tab_named(page, self.tab_id.as_deref())
            .await?
            .texts(self.selector.as_ref())
            .await?
            .join("\n"))
    }
}
